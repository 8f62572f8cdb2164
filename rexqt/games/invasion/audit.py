"""What must hold of every state. Play keeps it; a file is checked against it before it is opened."""

from collections.abc import Iterator

from rexqt.core.worldmap import UNKNOWN
from rexqt.games.invasion.commands import SetCharter
from rexqt.games.invasion.ground import Terrain
from rexqt.games.invasion.rules import charters, works
from rexqt.games.invasion.state import LIVERIES, BuildBase, Load, Order, State, Unit
from rexqt.games.invasion.tables import Rules
from rexqt.games.invasion.view import View
from rexqt.staff import shelving
from rexqt.staff.missions import book as missions
from rexqt.staff.orders import GoTo, Patrol

_TERRAINS = bytes(list(Terrain))
_KNOWN_TERRAINS = _TERRAINS + bytes([UNKNOWN])


def faults(rules: Rules, state: State) -> Iterator[str]:
    """Broken invariants. Each check relies on those before it, so take only the first."""
    public, seats, area = state.public, range(len(state.sides)), state.public.grid.area
    if len(seats) < 2 or [standing.livery for standing in public.standings] != list(LIVERIES[: len(seats)]):
        yield "the sides and their colours differ"
    if [side.seat for side in state.sides] != list(seats) or len(public.standings) != len(seats):
        yield "the sides are out of order"
    if public.acting not in seats or (public.standings[public.acting].is_out and not public.outcome):
        yield "the seat to act is not in the game"
    if public.outcome and public.outcome.winner not in (*seats, None):
        yield "the winner is not in the game"
    if not 0 < len(state.dice.key) <= 64:
        yield "the dice are unusable"
    layers = [(state.terrain, _TERRAINS), (state.roads, b"\0\1")]
    layers += [
        each for side in state.sides for each in ((side.terrain, _KNOWN_TERRAINS), (side.roads, b"\0\1"))
    ]
    if any(len(layer) != area or layer.translate(None, allowed) for layer, allowed in layers):
        yield "the map is damaged"
    yield from _city_faults(rules, state)
    for side in state.sides:
        view = View(rules, public, side)
        yield from _knowledge_faults(view, state)
        yield from _stowage_faults(view)
        for tile, city in side.cities.items():
            if city.charter and charters.check_charter(view, SetCharter(tile, city.charter)):
                yield "a city has impossible plans"
            if city.is_due and not (city.charter and city.charter.policy):
                yield "a city waits for a governor that it does not have"
        yield from missions.faults(side.missions, area)
        for unit in side.units.values():
            yield from _unit_faults(view, unit)
    yield from _holder_faults(state)
    for side in state.sides:
        yield from _sight_faults(View(rules, public, side), state)


def _city_faults(rules: Rules, state: State) -> Iterator[str]:
    cities = [*state.neutral.items(), *(entry for side in state.sides for entry in side.cities.items())]
    if not len(dict(cities)) == len(cities) == state.public.city_count:
        yield "a city is missing"
    for tile, city in cities:
        if tile != city.tile or not state.public.grid.holds(tile) or city.industry < 1:
            yield "a city is misplaced"
        if city.product not in rules.products or (rules.units[city.product].is_ship and not city.is_port):
            yield "a city is building what it cannot"
    if any(city.charter for city in state.neutral.values()):
        yield "a neutral city has plans"


def _knowledge_faults(view: View, state: State) -> Iterator[str]:
    side, grid, seats = view.side, view.grid, range(len(state.sides))
    for tile in (*side.sightings, *side.towns, *side.cities, *side.board):
        if not grid.holds(tile) or side.terrain[tile] != state.terrain[tile]:
            yield "a side knows of something on a hex that it has not seen"
    for seen in side.sightings.values():
        if seen.kind not in view.rules.units or seen.owner not in seats or seen.owner == side.seat:
            yield "a sighting is of nothing"
        if not 0 < seen.hits <= view.spec(seen).hits:
            yield "a sighting has impossible hits"
    for tile, town in side.towns.items():
        holder = state.holders[tile] if tile < len(state.holders) else 0
        is_there = tile in state.neutral or (holder - 1 in seats and tile in state.sides[holder - 1].cities)
        if not is_there or tile in side.cities or town.owner not in (*seats, None):
            yield "a side knows of a city that is not there"
        if town.product not in (*view.rules.units, None):
            yield "a spy has learnt of an unknown product"
    if any(not grid.holds(tile) or mine.owner not in seats for tile, mine in side.mines.items()):
        yield "a mine is misplaced"
    if {tile: mine for tile, mine in side.mines.items() if mine.owner == side.seat} != {
        tile: mine for tile, mine in state.mines.items() if mine.owner == side.seat
    }:
        yield "a side has lost track of its mines"
    if not {*side.record.built, *side.record.killed, *side.record.lost} <= view.rules.units.keys():
        yield "a war report counts an unknown type"


def _stowage_faults(view: View) -> Iterator[str]:
    side = view.side
    if any(
        id != unit.id or unit.owner != side.seat or id > side.units_made for id, unit in side.units.items()
    ):
        yield "a unit is misnumbered"
    if any(unit.kind not in view.rules.units for unit in side.units.values()):
        yield "a unit is of an unknown type"
    places = [(id, tile, None) for tile, stack in side.board.items() for id in stack]
    aboard = [(id, unit.tile, unit.id) for unit in side.units.values() for id in unit.holds]
    actual = {(unit.id, unit.tile, unit.inside) for unit in side.units.values()}
    if (
        {*places, *aboard} != actual
        or len(places) + len(aboard) != len(actual)
        or not all(side.board.values())
    ):
        yield "a unit is not where it is listed"


def _unit_faults(view: View, unit: Unit) -> Iterator[str]:
    spec, carrier, side = view.spec(unit), view.carrier(unit), view.side
    if not (0 < unit.hits <= spec.hits and 0 <= unit.mines <= spec.mines and 0 <= unit.fuel <= spec.range):
        yield "a unit has impossible figures"
    if not 0 <= unit.moves <= view.allowance(unit):
        yield "a unit has impossible movement points"
    if spec.flies and (unit.fuel == 0 or not (view.is_aloft(unit) or unit.fuel == spec.range)):
        yield "an aircraft has the wrong fuel"
    if carrier and unit.kind not in view.spec(carrier).carries:
        yield "a unit is aboard something that cannot carry it"
    if not (carrier or spec.is_base or view.entry(unit.kind, unit.tile, unit.tile)):
        yield "a unit stands where it cannot"
    if any(side.terrain[tile] == UNKNOWN for tile in view.grid.neighbours(unit.tile)):
        yield "a unit has not seen its surroundings"
    for order in (unit.order, unit.former):
        yield from _order_faults(view, order)
    match unit.order:
        case BuildBase() if works.check_base(view, unit) or (works.turns_for_base(view, unit) or 0) < 1:
            yield "a base cannot be built where it is begun"
        case Load() if not spec.carries:
            yield "a unit that carries nothing is loading"


def _sight_faults(view: View, state: State) -> Iterator[str]:
    """Commands are checked against what a side knows, so what is before its eyes must be true."""
    side, holders = view.side, state.holders
    cities = [*state.neutral, *(tile for other in state.sides if other is not side for tile in other.cities)]
    if any(tile not in side.towns and side.terrain[tile] != UNKNOWN for tile in cities):
        yield "a side has overlooked a city"
    if any(holders[tile] != seen.owner + 1 and view.enemy_at(tile) for tile, seen in side.sightings.items()):
        yield "a side sees an enemy that is not there"
    for tile, mine in side.mines.items():
        if state.mines.get(tile) != mine and any(
            eye.mines and eye.domain == mine.domain for eye in view.observers(tile)
        ):
            yield "a side sees a mine that is not there"


def _holder_faults(state: State) -> Iterator[str]:
    holders = bytearray(state.public.grid.area)
    for side in state.sides:
        for tile in side.board.keys() | side.cities.keys():
            if holders[tile] or tile in state.neutral:
                yield "two sides stand on one hex"
            holders[tile] = side.seat + 1
    if holders != state.holders:
        yield "the map and the sides differ on who holds a hex"
    if any(mine.owner not in range(len(state.sides)) for mine in state.mines.values()):
        yield "a mine is nobody's"


def _order_faults(view: View, order: Order | None) -> Iterator[str]:
    match order:
        case GoTo(tile) | Patrol(tile) if not view.grid.holds(tile):
            yield "an order leads off the map"
        case Patrol(_, back) if not view.grid.holds(back):
            yield "an order leads off the map"
    if shelving.fault(view.grid, order):
        yield "a duty is ill formed"
