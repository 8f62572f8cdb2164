"""Where the two maps meet: a battle's beginning, and what it leaves behind."""

from copy import deepcopy

from rexqt.core.book import tally
from rexqt.core.dice import Cup, Dice
from rexqt.core.grid import Tile
from rexqt.games.in_time.battle import deployment, landscaping, steps
from rexqt.games.in_time.battle.fight import Fight
from rexqt.games.in_time.battle.state import ATTACKER, DEFENDER, Battle
from rexqt.games.in_time.commands import BattleCommand
from rexqt.games.in_time.events import BattleBegan, BattleEnded, Fired
from rexqt.games.in_time.ground import TERRAINS, FieldTerrain
from rexqt.games.in_time.rules import casualties, retreats, sight
from rexqt.games.in_time.rules.play import Play
from rexqt.games.in_time.state import Piece, Public, Unit
from rexqt.games.in_time.tables import Rules


def field_shares(rules: Rules, public: Public, tile: Tile) -> dict[FieldTerrain, int]:
    """Percent of the field of a battle there."""
    return (
        rules.cities.field if tile in public.cities else rules.terrain[TERRAINS[public.terrain[tile]]].field
    )


def begin(play: Play, tile: Tile) -> None:
    """Every piece in the hex joins, and any false roster is found out."""
    rules, side = play.rules, play.side
    seats = side.seat, play.enemies_at(side.seat, tile)[0].owner
    camps = [_units(play, seat, tile) for seat in seats]
    attackers, defenders = ([piece for unit in units for piece in unit.pieces] for units in camps)
    cup = Cup(Dice.from_seed(play.state.dice.roll(2**62, "field", tile), "field"))
    terrain = landscaping.lay_out(rules, field_shares(rules, play.public, tile), cup)
    battle = play.state.battle = deployment.draw_up(rules, terrain, attackers, defenders, tile, seats)
    battle.is_commanded = play.view(side).is_commanded(tile)
    for unit in *camps[ATTACKER], *camps[DEFENDER]:
        unit.false_roster, unit.order = (), None
        sight.show(play, unit)
    began = BattleBegan(deepcopy(battle))
    for seat, enemies in zip(seats, (defenders, attackers), strict=True):
        tally(play.state.sides[seat].record.met, *(piece.kind for piece in enemies))
        play.tell(seat, began)


def fight(play: Play, command: BattleCommand) -> None:
    battle = play.state.battle
    assert battle
    was_decided = battle.verdict is not None
    bout = Fight(play.rules, battle, play.state.dice, (play.public.turn, play.public.phasing, battle.tile))
    steps.apply(bout, command)
    for event in bout.events:
        play.tell_both(battle, event)
        if not isinstance(event, Fired):
            continue
        for wound in event.wounds:
            if not wound.hits_left:
                owner, by = battle.seats[wound.camp], battle.seats[1 - wound.camp]
                casualties.count(play, owner, by, wound.kind, play.rules.pieces[wound.kind].cost)
    if battle.verdict and not was_decided:
        _conclude(play, battle)


def _conclude(play: Play, battle: Battle) -> None:
    verdict = battle.verdict
    assert verdict
    fallen = [
        tuple(each.kind for each in battle.fighters if each.camp == camp and not each.hits) for camp in (0, 1)
    ]
    ended = BattleEnded(battle.tile, battle.seats, verdict, (fallen[ATTACKER], fallen[DEFENDER]))
    play.tell_both(battle, ended)
    play.state.sides[battle.seats[verdict.winner]].record.victories += 1
    play.state.sides[battle.seats[1 - verdict.winner]].record.defeats += 1

    camps = [_units(play, seat, battle.tile) for seat in battle.seats]
    fighters = iter(battle.fighters)
    for unit in *camps[ATTACKER], *camps[DEFENDER]:
        own = [next(fighters) for _ in unit.pieces]
        unit.pieces = [Piece(fighter.kind, fighter.hits) for fighter in own if fighter.hits]
    for camp, units in enumerate(camps):
        is_overrun = not battle.standing(camp) and camp != verdict.winner
        for unit in units:
            holds = play.rules.units[unit.kind].holds
            if not unit.pieces and (holds or is_overrun):
                casualties.destroy(play, unit, battle.seats[1 - camp], "battle" if holds else "caught")
            else:
                sight.show(play, unit)
    retreats.settle(play, battle)


def _units(play: Play, seat: int, tile: Tile) -> list[Unit]:
    return play.view(play.state.sides[seat]).units_at(tile)
