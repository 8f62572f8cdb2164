"""Where scouts go: over the ranges of the seat's cities first, and then into the unknown."""

import numpy as np
from numpy.typing import NDArray

from rexqt.core.fields import FAR
from rexqt.core.grid import Tile
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.rex.ai.normal import appraisal, charts, marching, supply
from rexqt.games.rex.ai.normal.memory import Memory, Script
from rexqt.games.rex.ground import Surface
from rexqt.games.rex.rules import fuel
from rexqt.games.rex.state import Unit
from rexqt.games.rex.view import View
from rexqt.worldgen.layers import Numbers, as_tiles, distances

_BLOCK = 5
"""The world is explored in squares of this side."""
_BLOCKS_WEIGHED = 300
_REVISIT = 30
"""Turns before a place is worth another look."""
_SPARE_FUEL = 3


def scout(view: View, memory: Memory, unit: Unit) -> Script:
    """A scout that has nowhere to go goes home."""
    grid, turn = view.grid, view.public.turn
    goal = memory.errands.get(unit.id)
    if goal is not None and grid.distance(unit.tile, goal) <= 1:
        memory.visited[goal], goal = turn, None
    if (unsurveyed := _to_survey(view, memory, unit)) is not None:
        goal = unsurveyed
    elif goal is None:
        goal = _to_explore(view, memory, unit)
    memory.errands.pop(unit.id, None)
    if goal is None:
        return supply.go_home(view, memory, unit)

    limit = min(FAR - 1, 32 * (1 + grid.distance(unit.tile, goal) // 10))
    reach = 0 if grid.distance(unit.tile, goal) == 1 else 1
    way = charts.way_to_any(view, memory, unit.kind, grid.within(goal, reach), limit)
    way_back = supply.gap_to_fuel(view, memory, goal) + _SPARE_FUEL
    is_one_way = 2 * way_back > supply.full_range(view.spec(unit)) + _SPARE_FUEL
    trip = supply.trip_of(view, memory, unit, way, 0 if is_one_way else way_back - 1)
    if trip and trip.stop is not None:
        return supply.fill_up(view, memory, unit, trip.stop)
    if trip and (script := marching.march(view, unit, way)):
        memory.errands[unit.id] = goal
        return script
    memory.visited[goal] = turn
    return supply.go_home(view, memory, unit)


def beyond_reach(view: View, memory: Memory, start: Tile) -> Tile | None:
    """The nearest unknown place that is too far from fuel for a scout to come back from."""
    scouts = [spec.fuel for spec in view.rules.objects.values() if spec.surveys and spec.burns_fuel]
    if not scouts or not memory.stations:
        return None
    middles, unknown, _ = _blocks(view)
    nearest = _nearest(view, start, middles, unknown > _BLOCK)
    from_fuel = distances(view.grid, memory.stations, middles[nearest]).min(axis=0)
    return next(iter(as_tiles(middles[nearest][2 * (from_fuel + _SPARE_FUEL) > max(scouts)])), None)


def _to_survey(view: View, memory: Memory, unit: Unit) -> Tile | None:
    """The nearest unsurveyed tile in a city's range, unless the city would survey it first."""
    grid, side, table = view.grid, view.side, view.rules.cities
    others = [goal for id, goal in memory.errands.items() if id != unit.id]
    tiles = []
    for city in side.cities.values():
        turns_left = city.held_since + table.self_survey_turns - view.public.turn
        is_in_time = grid.distance(unit.tile, city.tile) < (turns_left - 1) * view.spec(unit).speed
        if is_in_time and all(grid.distance(city.tile, goal) > table.collection_range for goal in others):
            tiles += [
                tile for tile in grid.within(city.tile, table.collection_range) if not side.surveyed[tile]
            ]
    tiles = [tile for tile in tiles if tile != unit.tile and tile not in memory.visited]
    return min(tiles, key=lambda tile: grid.distance(unit.tile, tile), default=None)


def _to_explore(view: View, memory: Memory, unit: Unit) -> Tile | None:
    """Unknown ground, along known land first. Failing that and any enemy city, it searches the land again."""
    middles, unknown, land = _blocks(view)
    goal = _best_block(view, memory, unit, middles, np.where(land > 0, 3.0, 1.0) * unknown.astype(float))
    if goal is None and not memory.prospects and not memory.campaigns:
        return _best_block(view, memory, unit, middles, np.where(land > 0, 1.0, 0.0))
    return goal


def _best_block(
    view: View, memory: Memory, unit: Unit, middles: Numbers, gain: NDArray[np.float64]
) -> Tile | None:
    """The one that shows most for the least flying, near fuel before far.

    With no enemy city known, a scout will even go where it cannot come back from.
    """
    grid, turn = view.grid, view.public.turn
    is_at_a_loss = not memory.prospects and not memory.campaigns
    patience = _REVISIT * (3 if is_at_a_loss else 1)
    gain[np.isin(middles, [tile for tile, when in memory.visited.items() if turn - when < patience])] = 0
    nearest = _nearest(view, unit.tile, middles, gain > 0)
    if not nearest.size or not memory.stations:
        return None
    middles, gain = middles[nearest], gain[nearest]
    away = distances(grid, [unit.tile], middles)[0]
    from_fuel = distances(grid, memory.stations, middles).min(axis=0)
    merit = gain / (3 + away + 2 * from_fuel) ** 2
    merit[away + from_fuel + _SPARE_FUEL > fuel.fuel_range(view, unit)] *= 0.1
    tank = supply.full_range(view.spec(unit))
    merit[2 * from_fuel + _SPARE_FUEL > tank] *= 0.5 if is_at_a_loss else 0
    merit[(from_fuel > tank) | (away <= 1)] = 0
    if cities := [tile for tile, seen in view.side.sightings.items() if seen.is_city]:
        merit[distances(grid, cities, middles).min(axis=0) < appraisal.standoff(view)] = 0
    if others := [goal for id, goal in memory.errands.items() if id != unit.id]:
        merit[distances(grid, others, middles).min(axis=0) <= 2 * _BLOCK] *= 0.2
    return Tile(int(middles[merit.argmax()])) if merit.any() else None


def _nearest(view: View, start: Tile, middles: Numbers, wanted: NDArray[np.bool_]) -> Numbers:
    """The indices of the nearest of the wanted blocks, in order."""
    indices = np.flatnonzero(wanted)
    away = distances(view.grid, [start], middles[indices])[0]
    nearest: Numbers = indices[away.argsort(kind="stable")[:_BLOCKS_WEIGHED]]
    return nearest


def _blocks(view: View) -> tuple[Numbers, Numbers, Numbers]:
    """For each block: its middle tile, and how many of its tiles are unknown, and known to be land."""
    grid = view.grid
    terrain = np.frombuffer(view.side.terrain, np.uint8).reshape(grid.height, grid.width)
    rows, columns = np.arange(0, grid.height, _BLOCK), np.arange(0, grid.width, _BLOCK)

    def count(mask: NDArray[np.bool_]) -> Numbers:
        padded = np.zeros((rows.size * _BLOCK, columns.size * _BLOCK), np.uint8)
        padded[: grid.height, : grid.width] = mask
        bands = padded.reshape(rows.size, _BLOCK, -1).sum(axis=1, dtype=np.uint8)
        blocks: Numbers = np.add.reduce([bands[:, shift::_BLOCK] for shift in range(_BLOCK)], dtype=np.intp)
        return blocks.ravel()

    middle_rows = np.minimum(rows + _BLOCK // 2, grid.height - 1)
    middle_columns = np.minimum(columns + _BLOCK // 2, grid.width - 1)
    middles = (middle_rows[:, None] * grid.width + middle_columns).ravel()
    return middles, count(terrain == UNKNOWN), count((terrain != UNKNOWN) & (terrain != Surface.WATER))
