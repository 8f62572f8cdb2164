"""Changing what a seat of Rex cannot know, to show that nothing it is told depends on it."""

from rexqt.core.dice import Dice
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.rex import lines, timetables
from rexqt.games.rex.ground import INFRASTRUCTURE, RESOURCES, TRAPS, YIELDS, Feature, Surface
from rexqt.games.rex.rules import economy, engineering, features, fuel, market, odds, routes, satellites
from rexqt.games.rex.rules.play import Play
from rexqt.games.rex.state import Broker, Letter, Unit
from rexqt.games.rex.view import View
from tests.games.rex.scenes import acting, put_in_orbit


def disguise(match, seat, random):
    match.state.dice = Dice(random.randbytes(16))
    _rearrange(match, seat, random, spared=set())


def disguise_out_of_sight(match, seat, random):
    """Submarines that it cannot see come as near as they like, and roll their own dice to see it.

    So do detectors.
    """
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
    for tile in sorted(in_sight)[::4]:
        _lay(play, random.choice(_rivals(match, seat)), Feature.DETECTOR, tile)


def previews(view, random):
    shown = []
    units = list(view.side.units.values())
    for unit in random.sample(units, min(3, len(units))):
        route = routes.find_route(view, unit, random.choice(view.grid.within(unit.tile, 6)))
        shown += [route, route and routes.plan_journey(view, unit, route), routes.reachable(view, unit)]
        shown += [fuel.is_low_on_fuel(view, unit), odds.targets_of(view, unit)]
        shown += [odds.attack_odds(view, unit, enemy, tile) for tile, enemy in view.side.sightings.items()]
        shown += [odds.bombing_odds(view, unit, enemy, tile) for tile, enemy in view.side.sightings.items()]
        shown += [odds.demolition_odds(view, unit, Feature.RAIL), satellites.targets_of(view, unit)]
    for unit in [unit for unit in units if engineering.is_constructor(view.spec(unit))][:1]:
        shown.append(lines.plan_line(view, unit, unit.tile, random.randrange(view.grid.area)))
    shown += [timetables.round_trip(view, "rail_transport", each) for each in view.side.schedules.values()]
    return [*shown, market.quote(view, {"grain": -3, "oil": 4}), economy.deposits_in_range(view)]


def _rivals(match, seat):
    return [side for side in match.state.sides if side.seat != seat and side.cities]


def _rearrange(match, seat, random, spared):
    state, play, own = match.state, Play(match.rules, match.state), match.state.sides[seat]
    hidden = [tile for tile in range(play.grid.area) if tile not in spared and tile not in own.sightings]
    for tile in hidden:
        if own.terrain[tile] == UNKNOWN and not play.occupant(tile):
            state.terrain[tile] = random.randrange(len(Surface))
        is_out_of_mind = not (own.is_neutral or play.occupant(tile))
        is_secret = state.features[tile] in TRAPS or (
            state.features[tile] in INFRASTRUCTURE and is_out_of_mind
        )
        if is_secret and state.builders.get(tile) != seat:
            features.clear(play, tile)
        elif not own.surveyed[tile] and state.features[tile] in (Feature.NONE, *YIELDS):
            state.features[tile] = random.choice([Feature.NONE, *YIELDS])
    state.broker = Broker(random.randrange(99), (random.choice(RESOURCES), 2))
    state.post, state.clashes = [], {seat: random.random() < 0.5}
    for side in _rivals(match, seat):
        state.post.append(Letter(play.turn, side.seat, seat, "Not yet delivered"))
        _stir_sky_and_ground(play, side, own, hidden, random)
        for piece in (*side.units.values(), *side.cities.values()):
            if piece.tile in hidden and play.spec(piece).is_base:
                piece.stock = {name: random.randrange(50) for name in piece.stock}
        side.trades = {random.choice(RESOURCES): random.randint(1, 5)}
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


def _stir_sky_and_ground(play, side, own, hidden, random):
    overhead = {seen.tile for each in play.state.sides for seen in each.overflights}
    clear_sky = [tile for tile in range(play.grid.area) if tile not in overhead]
    for satellite in side.satellites.values():
        satellite.heading, satellite.charges = (1, -1), random.randrange(6)
        satellite.tile = satellite.tile if satellite.tile in overhead else random.choice(clear_sky)
    put_in_orbit(play, side.seat, random.choice(clear_sky), (0, 1))
    for tile in random.sample(hidden, min(12, len(hidden))):
        may_lay_rail = not own.is_neutral and tile not in own.board
        _lay(play, side, random.choice([*TRAPS, Feature.RAIL] if may_lay_rail else TRAPS), tile)


def _lay(play, side, feature, tile):
    if not play.state.features[tile]:
        with acting(play.state, side.seat):
            features.place(play, tile, feature)


def _put(play, side, kind, tile):
    spec = play.rules.objects[kind]
    is_fit = play.rules.figures[kind][play.state.terrain[tile]].may_enter
    if is_fit and View(play.rules, play.state.public, side).may_enter(kind, tile) and not play.occupant(tile):
        unit = Unit(id=side.next_id(), owner=side.seat, kind=kind, tile=tile, hits=spec.hits, fuel=spec.fuel)
        side.units[unit.id] = unit
        side.sightings.pop(tile, None)
        play.put(unit, tile)
