"""Where field units stand: outside their city, since they cannot fire from it, and in nobody's way."""

from collections.abc import Callable, Iterable

from rexqt.core.grid import Grid, Tile
from rexqt.games.rex.ai.neutral.memory import Memory
from rexqt.games.rex.ai.neutral.ways import is_free, would_hover
from rexqt.games.rex.state import City, Unit
from rexqt.games.rex.view import View

_STEPS_OUT = 2
"""Under the guards' cover, yet clear of the gates."""


def grounds(view: View, city: City, kind: str) -> dict[Tile, int]:
    """The tiles near a city that a type can get to from it, each with its steps. A pond is of no use."""
    grid, radius = view.grid, max(_STEPS_OUT, view.rules.neutral.home_range)

    def is_open(tile: Tile) -> bool:
        return tile != city.tile and grid.distance(tile, city.tile) <= radius and view.may_enter(kind, tile)

    gates = [tile for tile in grid.neighbours(city.tile) if is_open(tile)]
    if view.rules.objects[kind].is_ship:
        waters: dict[Tile, bool] = {}
        for gate in gates:
            if gate not in waters:
                water = _flood(grid, [gate], is_open)
                waters |= dict.fromkeys(water, any(grid.distance(t, city.tile) == radius for t in water))
        gates = [gate for gate in gates if waters[gate]]
    return _flood(grid, gates, is_open)


def find_post(view: View, memory: Memory, city: City, unit: Unit) -> Tile | None:
    taken = {duty.post for duty in memory.duties.values()}
    steps = grounds(view, city, unit.kind)
    tiles = [tile for tile in steps if tile not in taken and (tile == unit.tile or is_free(view, unit, tile))]
    if not tiles:
        return None
    first = memory.cup.roll(len(tiles))
    tiles = tiles[first:] + tiles[:first]
    tiles.sort(key=lambda tile: (would_hover(view, unit, tile), abs(steps[tile] - _STEPS_OUT)))
    return next((tile for tile in tiles if not _is_passage(view, tile, taken)), None)


def _is_passage(view: View, tile: Tile, taken: set[Tile | None]) -> bool:
    """Whether standing there would part the tiles round it, for any type that may come that way."""
    around = [other for other in view.grid.neighbours(tile) if other not in taken]
    cities = {other for other in around if isinstance(view.at(other), City)}
    movers = {
        (spec.surfaces, spec.road_bonus): kind
        for kind, spec in view.rules.objects.items()
        if spec.neutral_builds and spec.is_mobile and view.may_enter(kind, tile)
    }
    for kind in movers.values():
        ways = [other for other in around if other in cities or view.may_enter(kind, other)]
        if len(_flood(view.grid, ways[:1], ways.__contains__)) < len(ways):
            return True
    return False


def _flood(grid: Grid, starts: Iterable[Tile], is_open: Callable[[Tile], bool]) -> dict[Tile, int]:
    steps = dict.fromkeys(starts, 1)
    queue = list(steps)
    for tile in queue:
        for onward in grid.neighbours(tile):
            if onward not in steps and is_open(onward):
                steps[onward] = steps[tile] + 1
                queue.append(onward)
    return steps
