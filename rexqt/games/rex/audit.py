"""What must hold of every state. Play keeps it; a file is checked against it before it is opened."""

from collections import Counter
from collections.abc import Iterator

from rexqt.core.game import PieceId
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.rex.ground import RESOURCES, Feature, Surface
from rexqt.games.rex.rules import transport
from rexqt.games.rex.schedules import Schedule, Waypoint
from rexqt.games.rex.specs import TECHS, TOP_LEVEL
from rexqt.games.rex.state import LIVERIES, MOST_SIDES, NEUTRAL_LIVERY, City, State, Unit
from rexqt.games.rex.tables import Rules
from rexqt.games.rex.view import View
from rexqt.staff.orders import GoTo, Trace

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
        yield from _holding_faults(view)
        yield from _business_faults(view)
    if any(n > 1 for n in Counter(tile for side in state.sides for tile in side.board).values()):
        yield "two sides stand on one tile"
    if sum(len(side.cities) for side in state.sides) != public.city_count:
        yield "a city is missing"


def _world_faults(rules: Rules, state: State) -> Iterator[str]:
    seats, packs = range(len(state.sides)), state.public.market.packs
    if set(packs) != set(RESOURCES) or not all(
        0 <= count <= rules.market.most_packs for count in packs.values()
    ):
        yield "the market is impossible"
    for tile, seat in state.builders.items():
        if not (state.public.grid.holds(tile) and seat in seats and state.features[tile]):
            yield "a feature that was laid is not there"
    if any(letter.sender not in seats or letter.recipient not in seats for letter in state.post):
        yield "a letter is from or to nobody"


def _business_faults(view: View) -> Iterator[str]:
    side, holds, seats = view.side, view.grid.holds, range(len(view.public.standings))
    has_own_stocks = not (view.rules.options.pooled or side.is_neutral)
    for piece in (*side.units.values(), *side.cities.values()):
        spec = view.spec(piece)
        is_store = has_own_stocks and (spec.is_base or spec.packs > 0 or spec.runs_on_rail)
        if (is_store and set(piece.stock) != set(RESOURCES)) or min(piece.stock.values(), default=0) < 0:
            yield f"piece {piece.id} has an impossible stock"
    for id, satellite in side.satellites.items():
        if not (satellite.id == id and satellite.kind in view.rules.objects and holds(satellite.tile)):
            yield f"satellite {id} is not what its side records"
    if not all(holds(tile) and side.features[tile] == Feature.DETECTOR for tile in side.detectors):
        yield "a detector is not where its side records"
    stops = [stop for schedule in side.schedules.values() for stop in schedule.stops]
    if not all(holds(stop.tile) for stop in stops if isinstance(stop, Waypoint)):
        yield "a schedule leads off the map"
    if not all(
        holds(seen.tile) and seen.kind in view.rules.objects and seen.owner in seats
        for seen in side.overflights
    ):
        yield "a satellite was seen that cannot be"
    if any(letter.sender not in seats or letter.recipient not in seats for letter in side.letters):
        yield "a letter is from or to nobody"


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
        if any(held not in side.units or side.units[held].inside != id for held in piece.holds):
            yield f"piece {id} holds a unit that is not in it"
    in_the_open = [*side.cities.values(), *(unit for unit in side.units.values() if unit.inside is None)]
    if side.board != {piece.tile: piece.id for piece in in_the_open} or len(side.board) != len(in_the_open):
        yield "the board and the pieces disagree"
    for city in side.cities.values():
        yield from _city_faults(view, city)
    for unit in side.units.values():
        yield from _unit_faults(view, unit, None if unit.inside is None else pieces.get(unit.inside))


def _city_faults(view: View, city: City) -> Iterator[str]:
    if view.spec(city).role not in ("city", "headquarters") or tuple(city.lines) != TECHS:
        yield f"city {city.id} is no city"
    for tech, line in city.lines.items():
        spec = view.rules.objects.get(line.job.kind) if line.job else None
        if not 1 <= line.level <= TOP_LEVEL or (line.job and (spec is None or spec.tech != tech)):
            yield f"city {city.id} has an impossible line of production"


def _unit_faults(view: View, unit: Unit, holder: Unit | City | None) -> Iterator[str]:
    spec = view.spec(unit)
    if spec.role != "unit" or unit.hits > spec.hits or not 0 <= unit.fuel <= spec.fuel:
        yield f"unit {unit.id} has impossible figures"
    if (  # Ashore, the road, rail or canal under it may have been destroyed.
        unit.inside is None
        and view.side.terrain[unit.tile] == Surface.WATER
        and not view.may_enter(unit.kind, unit.tile)
    ):
        yield f"unit {unit.id} stands where it cannot"
    if not 0 <= unit.charges <= spec.charges or (spec.shelters and unit.inside is not None):
        yield f"unit {unit.id} is not in a state that its type can be in"
    if unit.run and not 0 <= unit.run.stop < len(
        view.side.schedules.get(unit.run.schedule, Schedule("", ())).stops
    ):
        yield f"unit {unit.id} runs to a stop that is in no schedule"
    if isinstance(unit.order, Trace) and not (spec.lays and all(map(view.grid.holds, unit.order.tiles))):
        yield f"unit {unit.id} is ordered to lay what it cannot"
    if unit.inside is not None and not (
        holder and holder.holds.count(unit.id) == 1 and holder.tile == unit.tile
    ):
        yield f"unit {unit.id} has lost what held it"
    if isinstance(holder, Unit) and not view.is_base(holder) and transport.room_in(view, holder) < 0:
        yield f"unit {holder.id} is overloaded"
    if isinstance(holder, Unit) and not view.is_base(holder) and unit.kind not in view.spec(holder).carries:
        yield f"unit {holder.id} carries what it cannot"
    if isinstance(unit.order, GoTo) and not view.grid.holds(unit.order.tile):
        yield f"unit {unit.id} is ordered off the map"
