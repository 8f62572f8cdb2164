"""Battles in Time in the conformance suite: a small, crowded map, so that much of the game is battles."""

from msgspec import structs

from rexqt.core.dice import Dice
from rexqt.games.in_time import estimates
from rexqt.games.in_time.battle import fire, manoeuvre
from rexqt.games.in_time.rules import buying, cities, retreats, routes, sight
from rexqt.games.in_time.rules.play import Play
from rexqt.games.in_time.state import Piece
from tests.games.trial import Trial


def disguise(match, seat, random):
    play = Play(match.rules, match.state)
    match.state.dice = Dice.from_seed(random.random(), "disguise")
    view = match.view(seat)
    for rival in play.rivals(seat):
        for unit in rival.units.values():
            if not _is_engaged(play, unit.tile):
                _change_what_does_not_show(play, unit, sight.level(view, unit.tile), random)
    _shuffle(play, seat, [tile for tile in range(play.grid.area) if not sight.level(view, tile)], random)


def disguise_out_of_sight(match, seat, random):
    play, view = Play(match.rules, match.state), match.view(seat)
    near = {tile for city in view.cities for tile in view.grid.within(city.tile, 4)}
    for unit in view.side.units.values():
        for end in [unit.tile, *routes.reachable(view, unit)]:
            near.update(view.grid.within(end, view.spec(unit).sight + 1))
    # The end of a battle may end a rival's phase, which shows how its cities fare.
    _shuffle(play, seat, [] if view.battle else sorted(set(range(play.grid.area)) - near), random)


def _is_engaged(play, tile):
    fronts = [*play.side.attacks, *([play.state.battle.tile] if play.state.battle else [])]
    return any(play.grid.distance(tile, front) <= 1 for front in fronts)


def _change_what_does_not_show(play, unit, level, random):
    if unit.false_roster or (unit.pieces and level == sight.UNSEEN):
        unit.pieces = play.fresh(
            tuple(random.choices(play.rules.on_sale(unit.owner), k=random.randint(1, 9)))
        )
    elif level == sight.BASIC:
        unit.pieces = [Piece(piece.kind, random.randint(1, 3)) for piece in unit.pieces]
    if unit.kind == "sdu":
        unit.kind = "army"


def _shuffle(play, seat, tiles, random):
    tiles = [tile for tile in tiles if not _is_engaged(play, tile)]
    taken = {unit.tile for side in play.state.sides for unit in side.units.values()}
    free = [tile for tile in tiles if tile not in taken]
    for rival in play.rivals(seat):
        rival.buy_points += 1 + random.randrange(50)
        rival.record = structs.replace(rival.record, victories=random.randrange(9))
        for unit in rival.units.values():
            unit.order = None
            if unit.tile in tiles and free:
                unit.tile = free.pop(random.randrange(len(free)))
        cities.end_vacated_occupations(play, rival)
    for rival in play.rivals(seat):
        sight.look_round(play, rival)


def previews(view, random):
    shown = [buying.sites(view), cities.income(view), sight.watched(view), retreats.exits(view)]
    if units := list(view.side.units.values()):
        unit = random.choice(units)
        shown += [routes.reachable(view, unit), routes.journey(view, unit, random.randrange(view.grid.area))]
        shown += [estimates.estimate(view, [unit], seen.tile) for seen in view.in_sight[:1]]
    for fighter in view.battle.standing(view.battle.acting)[:1] if view.battle else ():
        shown += [
            ask(view.rules, view.battle, fighter) for ask in (fire.targets, fire.threats, manoeuvre.reachable)
        ]
    return shown


TRIAL = Trial(
    rules={"era": "world_war", "turn_limit": 4, "buy_points.world_war": 110},
    size=(12, 10),
    turns=4,
    stride=11,
    disguise=disguise,
    disguise_out_of_sight=disguise_out_of_sight,
    previews=previews,
    fighters=lambda rules: rules.on_sale(0),
)
