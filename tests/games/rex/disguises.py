"""Changing what a seat of Rex cannot know, to show that nothing it is told depends on it."""

from rexqt.core.dice import Dice
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.rex.ground import RESOURCES, YIELDS, Feature, Surface
from rexqt.games.rex.rules import fuel, odds, routes
from rexqt.games.rex.rules.play import Play
from rexqt.games.rex.state import Unit
from rexqt.games.rex.view import View


def disguise(match, seat, random):
    match.state.dice = Dice(random.randbytes(16))
    _rearrange(match, seat, random, spared=set())


def disguise_out_of_sight(match, seat, random):
    """Submarines that it cannot see come as near as they like, and roll their own dice to see it."""
    view, play = match.view(seat), Play(match.rules, match.state)
    pieces = [view.side.piece(id) for id in view.side.board.values()]
    targets = [tile for piece in pieces for tile in odds.targets_of(view, piece)]
    prizes = [tile for tile in targets if view.side.sightings[tile].is_city]
    everyone = [*view.side.units.values(), *view.side.cities.values()]
    sonars = [piece.tile for piece in everyone if view.spec(piece).sees_submerged]

    def around(centres, radius):
        return {tile for centre in centres for tile in view.grid.within(centre, radius)}

    step_and_scan = 1 + match.rules.longest_scan
    in_sight = around([*view.side.board, *prizes], step_and_scan)
    _rearrange(match, seat, random, spared=in_sight)
    deep = in_sight - around([*sonars, *prizes], step_and_scan) - around(view.side.board, 1)
    for tile in sorted(deep - view.side.sightings.keys())[::3]:
        _put(play, random.choice(_rivals(match, seat)), "submarine", tile)


def previews(view, random):
    shown = []
    units = list(view.side.units.values())
    for unit in random.sample(units, min(3, len(units))):
        route = routes.find_route(view, unit, random.choice(view.grid.within(unit.tile, 6)))
        shown += [route, route and routes.plan_journey(view, unit, route), routes.reachable(view, unit)]
        shown += [fuel.is_low_on_fuel(view, unit), odds.targets_of(view, unit)]
        shown += [odds.attack_odds(view, unit, enemy, tile) for tile, enemy in view.side.sightings.items()]
    return shown


def _rivals(match, seat):
    return [side for side in match.state.sides if side.seat != seat and side.cities]


def _rearrange(match, seat, random, spared):
    state, play, own = match.state, Play(match.rules, match.state), match.state.sides[seat]
    hidden = [tile for tile in range(play.grid.area) if tile not in spared and tile not in own.sightings]
    for tile in hidden:
        if own.terrain[tile] == UNKNOWN and not play.occupant(tile):
            state.terrain[tile] = random.randrange(len(Surface))
        if not own.surveyed[tile] and state.features[tile] != Feature.ROAD:
            state.features[tile] = random.choice([Feature.NONE, *YIELDS])
    for side in _rivals(match, seat):
        side.credits, side.stock = random.randrange(999), {name: random.randrange(99) for name in RESOURCES}
        side.pieces_made += random.randrange(9)
        for unit in list(side.units.values()):
            unit.fuel = random.randint(0, play.spec(unit).fuel)
            is_unseen = unit.inside is not None or unit.tile in hidden
            if unit.id in side.units and is_unseen and random.random() < 0.5:
                play.destroy(unit, "disbanded")
        for city in side.cities.values():
            play.create(city, "army")
            city.hits += city.tile in hidden
            for line in city.lines.values():
                line.job = None
        for tile in random.sample(hidden, min(10, len(hidden))):
            _put(play, side, "gunship", tile)


def _put(play, side, kind, tile):
    spec = play.rules.objects[kind]
    is_fit = play.rules.figures[kind][play.state.terrain[tile]].may_enter
    if is_fit and View(play.rules, play.state.public, side).may_enter(kind, tile) and not play.occupant(tile):
        unit = Unit(id=side.next_id(), owner=side.seat, kind=kind, tile=tile, hits=spec.hits, fuel=spec.fuel)
        side.units[unit.id] = unit
        side.sightings.pop(tile, None)
        play.put(unit, tile)
