"""What must hold of every state. Play keeps it; a file is checked against it before it is opened."""

from collections import Counter
from collections.abc import Iterator

from rexqt.core.game import PieceId
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.rex.commands import SetCharter
from rexqt.games.rex.ground import RESOURCES, Feature, Surface
from rexqt.games.rex.rules import charters, engineering, transport
from rexqt.games.rex.schedules import Call, Waypoint
from rexqt.games.rex.specs import TECHS, TOP_LEVEL
from rexqt.games.rex.state import LIVERIES, MOST_SIDES, NEUTRAL_LIVERY, City, State, Unit
from rexqt.games.rex.tables import Rules
from rexqt.games.rex.view import View
from rexqt.staff import shelving
from rexqt.staff.missions import book as missions
from rexqt.staff.orders import Defend, GoTo, Trace

_SURFACES, _FEATURES = bytes(list(Surface)), bytes(list(Feature))


def faults(rules: Rules, state: State) -> Iterator[str]:
    """Broken invariants. Each check relies on those before it, so take only the first."""
    public, count = state.public, len(state.sides)
    liveries = [*LIVERIES[: count - 1], NEUTRAL_LIVERY]
    if not 2 <= count <= MOST_SIDES or len(state.contacts) != count:
        yield "the number of sides is wrong"
    if [standing.livery for standing in public.standings] != liveries:
        yield "the sides and their colours differ"
    if not 0 <= public.acting < count or (public.standings[public.acting].is_out and not public.outcome):
        yield "the seat to act is not in the game"
    if public.outcome and public.outcome.winner not in range(count):
        yield "the winner is not in the game"
    if not 0 < len(state.dice.key) <= 64:
        yield "the dice are unusable"
    if _is_bad(state.terrain, public.grid.area, _SURFACES) or _is_bad(
        state.features, public.grid.area, _FEATURES
    ):
        yield "the map is damaged"
    if any(seat not in range(count) for seat in state.claims.values()):
        yield "a deposit is claimed by nobody"
    yield from _world_faults(rules, state)
    for seat, side in enumerate(state.sides):
        if side.seat != seat or side.is_neutral != (seat == count - 1):
            yield "the sides are out of order"
        view = View(rules, public, side)
        yield from _knowledge_faults(view)
        yield from missions.faults(side.missions, view.grid.area)
        yield from _holding_faults(view)
        yield from _schedule_faults(view)
        yield from _sky_faults(view, state)
    if any(n > 1 for n in Counter(tile for side in state.sides for tile in side.board).values()):
        yield "two sides stand on one tile"
    if sum(len(side.cities) for side in state.sides) != public.city_count:
        yield "a city is missing"


def _world_faults(rules: Rules, state: State) -> Iterator[str]:
    seats, packs = range(len(state.sides)), state.public.market.packs
    most = rules.market.most_packs
    if set(packs) != set(RESOURCES) or not all(0 <= count <= most for count in packs.values()):
        yield "the market is impossible"
    for tile, seat in state.builders.items():
        if not (state.public.grid.holds(tile) and seat in seats and state.features[tile]):
            yield "a feature that was laid is not there"
    letters = [*state.post, *(letter for side in state.sides for letter in side.letters)]
    if any(letter.sender not in seats or letter.recipient not in seats for letter in letters):
        yield "a letter is from or to nobody"


def _sky_faults(view: View, state: State) -> Iterator[str]:
    side, objects = view.side, view.rules.objects
    for id, satellite in side.satellites.items():
        is_known = satellite.kind in objects and view.grid.holds(satellite.tile) and satellite.charges >= 0
        if not (is_known and satellite.id == id <= side.pieces_made and satellite.owner == side.seat):
            yield f"satellite {id} is not what its side records"
    for seen in side.overflights:
        if not (view.grid.holds(seen.tile) and seen.kind in objects and 0 <= seen.owner < len(state.sides)):
            yield "a satellite was seen that cannot be"
    if view.is_acting and side.overflights:  # In its own round they are targets, so they must be there.
        in_orbit = Counter((s.tile, s.owner) for each in state.sides for s in each.satellites.values())
        if Counter((seen.tile, seen.owner) for seen in side.overflights) - in_orbit:
            yield "a satellite was seen that is not there"


def _schedule_faults(view: View) -> Iterator[str]:
    schedules = view.side.schedules
    for stop in (stop for schedule in schedules.values() for stop in schedule.stops):
        if isinstance(stop, Waypoint) and not view.grid.holds(stop.tile):
            yield "a schedule leads off the map"
        if isinstance(stop, Call) and view.find(stop.base) and not view.is_base(view.find(stop.base)):
            yield "a schedule calls at something that is no base"
    for train in view.side.units.values():
        if run := train.run:
            stops = schedules[run.schedule].stops if run.schedule in schedules else ()
            if not (view.spec(train).runs_on_rail and 0 <= run.stop < len(stops)):
                yield f"unit {train.id} runs to a stop that is in no schedule"
            cargo = view.find(run.consignment.cargo) if run.consignment else None
            if cargo and cargo.kind not in view.spec(train).carries:
                yield f"unit {train.id} is to fetch what it cannot carry"


def _is_bad(layer: bytearray, area: int, allowed: bytes) -> bool:
    return len(layer) != area or bool(layer.translate(None, allowed))


def _knowledge_faults(view: View) -> Iterator[str]:
    side, area = view.side, view.grid.area
    if (
        _is_bad(side.terrain, area, _SURFACES + bytes([UNKNOWN]))
        or _is_bad(side.features, area, _FEATURES)
        or _is_bad(side.surveyed, area, b"\0\1")
    ):
        yield "a side's map is damaged"
    if not all(view.grid.holds(tile) and side.features[tile] == Feature.DETECTOR for tile in side.detectors):
        yield "a detector is not where its side records"
    for tile, sighting in side.sightings.items():
        is_enemy = sighting.owner != side.seat and 0 <= sighting.owner < len(view.public.standings)
        if not (
            view.grid.holds(tile) and is_enemy and sighting.kind in view.rules.objects and sighting.hits > 0
        ):
            yield "a sighting is of nothing"
        if tile in side.board:
            yield "an enemy is marked where the side itself stands"


def _holding_faults(view: View) -> Iterator[str]:
    side = view.side
    if set(side.stock) != set(RESOURCES) or min(side.credits, *side.stock.values()) < 0:
        yield "a side's stock is impossible"
    if side.headquarters is not None and side.headquarters not in side.cities:
        yield "a headquarters is no city"
    if any(not view.grid.holds(tile) or view.find(id) is None for tile, id in side.harvest.items()):
        yield "a deposit is collected by no base"
    pieces: dict[PieceId, Unit | City] = {**side.units, **side.cities}
    for id, piece in pieces.items():
        is_known = piece.kind in view.rules.objects and view.grid.holds(piece.tile)
        if not (is_known and piece.id == id <= side.pieces_made and piece.owner == side.seat):
            yield f"piece {id} is not what its side records"
        if piece.hits < 1 or piece.moves < 0:
            yield f"piece {id} has impossible figures"
        goods = RESOURCES if view.hauls and view.spec(piece).is_store else ()
        if set(piece.stock) != set(goods) or min(piece.stock.values(), default=0) < 0:
            yield f"piece {id} has an impossible stock"
        if any(held not in side.units or side.units[held].inside != id for held in piece.holds):
            yield f"piece {id} holds a unit that is not in it"
    in_the_open = [*side.cities.values(), *(unit for unit in side.units.values() if unit.inside is None)]
    if side.board != {piece.tile: piece.id for piece in in_the_open} or len(side.board) != len(in_the_open):
        yield "the board and the pieces disagree"
    for city in side.cities.values():
        yield from _city_faults(view, city)
        if city.charter and charters.check_charter(view, SetCharter(city.id, city.charter)):
            yield "a city has impossible plans"
    for unit in side.units.values():
        yield from _unit_faults(view, unit, None if unit.inside is None else pieces.get(unit.inside))


def _city_faults(view: View, city: City) -> Iterator[str]:
    if not view.spec(city).is_city or tuple(city.lines) != TECHS:
        yield f"city {city.id} is no city"
    for tech, line in city.lines.items():
        spec = view.rules.objects.get(line.job.kind) if line.job else None
        if not 1 <= line.level <= TOP_LEVEL or (line.job and (spec is None or spec.tech != tech)):
            yield f"city {city.id} has an impossible line of production"


def _unit_faults(view: View, unit: Unit, holder: Unit | City | None) -> Iterator[str]:
    spec = view.spec(unit)
    if spec.role != "unit" or unit.hits > spec.hits or not 0 <= unit.fuel <= spec.fuel:
        yield f"unit {unit.id} has impossible figures"
    if unit.inside is None and not _may_stand(view, unit):
        yield f"unit {unit.id} stands where it cannot"
    fewest = 1 if spec.ends_with_charges else 0
    if not fewest <= unit.charges <= spec.charges or (spec.shelters and unit.inside is not None):
        yield f"unit {unit.id} is not in a state that its type can be in"
    is_laying_amiss = isinstance(unit.order, Trace) and engineering.check_trace(view, unit, unit.order)
    if is_laying_amiss or (unit.auto_lays and not engineering.is_constructor(spec)):
        yield f"unit {unit.id} is ordered to lay what it cannot"
    if unit.inside is not None and not (
        holder and holder.holds.count(unit.id) == 1 and holder.tile == unit.tile
    ):
        yield f"unit {unit.id} has lost what held it"
    if isinstance(holder, Unit) and not view.is_base(holder) and transport.room_in(view, holder) < 0:
        yield f"unit {holder.id} is overloaded"
    if isinstance(holder, Unit) and not view.is_base(holder) and unit.kind not in view.spec(holder).carries:
        yield f"unit {holder.id} carries what it cannot"
    for order in (unit.order, unit.former):
        place = (
            order.tile if isinstance(order, GoTo) else order.post if isinstance(order, Defend) else unit.tile
        )
        if shelving.fault(view.grid, order) or not view.grid.holds(place):
            yield f"unit {unit.id} is ordered off the map"


def _may_stand(view: View, unit: Unit) -> bool:
    """It may have been founded there, or have had a road, rail or canal shot from under it."""
    spec, surface = view.spec(unit), view.side.terrain[unit.tile]
    is_marooned = surface != Surface.WATER and (spec.road_bonus or spec.runs_on_rail or spec.uses_canals)
    return view.may_enter(unit.kind, unit.tile) or spec.is_fixed or is_marooned
