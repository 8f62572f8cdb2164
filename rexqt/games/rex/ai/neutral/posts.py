"""Where field units stand: outside their city, since they cannot fire from it, and in nobody's way."""

from collections.abc import Callable, Iterable

from rexqt.core.grid import Grid, Tile
from rexqt.games.rex.ai.neutral.memory import Memory
from rexqt.games.rex.ai.neutral.ways import is_free, may_tread, would_hover
from rexqt.games.rex.specs import Spec
from rexqt.games.rex.state import City, Unit
from rexqt.games.rex.view import View

_STEPS_OUT = 2
"""Under the guards' cover, yet clear of the gates."""


def is_field_unit(spec: Spec) -> bool:
    is_special = spec.surveys or spec.lays == "mine" or spec.devastates
    return spec.role == "unit" and spec.is_armed and spec.is_mobile and not is_special


def grounds(view: View, city: City, kind: str) -> dict[Tile, int]:
    """The tiles near a city that a type can get to from it, each with its steps. A pond is of no use."""
    grid, radius = view.grid, max(_STEPS_OUT, view.rules.neutral.home_range)

    def is_open(tile: Tile) -> bool:
        return tile != city.tile and grid.distance(tile, city.tile) <= radius and may_tread(view, kind, tile)

    gates = [tile for tile in grid.neighbours(city.tile) if is_open(tile)]
    if view.rules.objects[kind].is_ship:
        waters: dict[Tile, bool] = {}
        for gate in gates:
            if gate not in waters:
                water = flood(grid, [gate], is_open)
                waters |= dict.fromkeys(water, any(grid.distance(t, city.tile) == radius for t in water))
        gates = [gate for gate in gates if waters[gate]]
    return flood(grid, gates, is_open)


def find_post(view: View, memory: Memory, city: City, unit: Unit) -> Tile | None:
    taken = {duty.post for duty in memory.duties.values()}
    steps = grounds(view, city, unit.kind)
    tiles = [t for t in steps if t not in taken and (t == unit.tile or is_free(view, unit.kind, t))]
    if not tiles:
        return None
    first = memory.cup.roll(len(tiles))
    tiles = tiles[first:] + tiles[:first]
    tiles.sort(key=lambda tile: (would_hover(view, unit, tile), abs(steps[tile] - _STEPS_OUT)))
    return next((tile for tile in tiles if not is_passage(view, tile, taken)), None)


def is_passage(view: View, tile: Tile, taken: set[Tile | None]) -> bool:
    """Whether blocking it would part the tiles round it, for any type that may come that way."""
    around = [other for other in view.grid.neighbours(tile) if other not in taken]
    cities = {other for other in around if isinstance(view.at(other), City)}
    movers = {
        (spec.surfaces, spec.road_bonus, spec.uses_canals, spec.hit_by_mines): kind
        for kind, spec in view.rules.objects.items()
        if spec.neutral_builds and spec.is_mobile and may_tread(view, kind, tile)
    }
    for kind in movers.values():
        ways = [other for other in around if other in cities or may_tread(view, kind, other)]
        if len(flood(view.grid, ways[:1], ways.__contains__)) < len(ways):
            return True
    return False


def flood(grid: Grid, starts: Iterable[Tile], is_open: Callable[[Tile], bool]) -> dict[Tile, int]:
    """Every open tile that is joined to the starts, with its steps. The starts are one step away."""
    steps = dict.fromkeys(starts, 1)
    queue = list(steps)
    for tile in queue:
        for onward in grid.neighbours(tile):
            if onward not in steps and is_open(onward):
                steps[onward] = steps[tile] + 1
                queue.append(onward)
    return steps
