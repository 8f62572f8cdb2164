"""Tau Seti in the conformance suite: small fleets, with the star bases in neighbouring quadrants."""

from rexqt.core.dice import Dice
from rexqt.games.tau_seti import designs, flags, odds
from rexqt.games.tau_seti.forecast import Forecast
from rexqt.games.tau_seti.levels import LEVEL_OF
from rexqt.games.tau_seti.rules import economy, gunnery, navigation, repairs, yard
from rexqt.games.tau_seti.ships import Accelerate, MoveTo, Ship
from rexqt.games.tau_seti.space import SPACE, centre_of
from tests.games.trial import Trial


def disguise(match, seat, random):
    """The enemy gets other money, orders, damage and ships, and the dice another key."""
    state, rules = match.state, match.rules
    enemy, known = state.sides[1 - seat], state.sides[seat]
    state.dice = Dice(random.randbytes(16))
    enemy.ru, enemy.record.earned = enemy.ru + 7, enemy.record.earned + 7
    enemy.marks, enemy.resolution = {}, []
    for ship in enemy.ships.values():
        ship.targets, ship.boarding = {}, None
        if ship.towed_by is None:
            ship.order = Accelerate(random.randrange(100), random.randrange(360))
        if (
            not ship.armies
            and ship.intact.get("rct") == 1
            and ship.intact.get("eng", 9) < ship.design.modules.get("eng", 0)
        ):
            ship.intact.update(rct=0, eng=ship.intact["eng"] + 1)
    for army in enemy.armies.values():
        if army.base not in known.reports:
            army.er = random.randint(1, rules.ground.top_er)
    if len(enemy.ships) < rules.limits.ships:
        enemy.ships_made += 1
        position = centre_of(match.view(seat).enemy_star_base)
        enemy.ships[enemy.ships_made] = Ship.launch(
            rules, enemy.ships_made, enemy.seat, designs.bomb(rules), position
        )


def previews(view, random):
    forecast, spot = Forecast(view, turns=4), (random.randrange(SPACE), random.randrange(SPACE))
    ships = list(view.side.ships.values())[:2]
    shots = gunnery.autoshoot(view, ships)[:1]
    return (
        forecast.under({ship.id: MoveTo(spot) for ship in ships if view.maxa(ship)}),
        forecast.enemies,
        navigation.berths(view, ships, view.enemy_star_base),
        [odds.expected(view, view.side.ships[shot.ship], shot.weapon, shot.target) for shot in shots],
        [(flags.flags(view, ship), repairs.check_dock(view, ship)) for ship in ships],
        [flags.base_status(view, base) for base in view.public.bases],
        economy.income(view),
        yard.slipway(view),
    )


TRIAL = Trial(
    rules={
        "start": {"star_base_from": 4, "star_base_to": 4, "repair_bases_from": 4},
        "limits.ships": 5,
        "limits.armies": 5,
        "victory.points": 1000,
        "bases": 3,
    },
    turns=22,
    stride=7,
    brief={bot: 4 for bot, level in LEVEL_OF.items() if level not in (5, 9)},
    disguise=disguise,
    disguise_out_of_sight=disguise,
    previews=previews,
    fighters=lambda rules: ["scout", "raider", "frigate"],
)
