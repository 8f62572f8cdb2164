"""How far a piece gets: in one turn, and on the fuel that it has."""

from collections.abc import Iterable
from heapq import heappop, heappush

from rexqt.core.grid import Grid, Tile
from rexqt.core.paths import StepCost

FRESH_TURNS = 1
"""An older sighting says too little of where an enemy is to reckon its reach from."""


def flood(grid: Grid, start: Tile, points: int, price: StepCost) -> dict[Tile, int]:
    """The points left on each tile that it comes to. With any left, it may try a step that costs more."""
    left, front = {start: points}, [(-points, start)]
    while front:
        _, origin = heappop(front)
        most = left[origin] - 1  # A step costs at least 1, so few need to be priced.
        for tile in grid.neighbours(origin) if most >= 0 else ():
            if (best := left.get(tile, -1)) >= most or not (cost := price(origin, tile)):
                continue
            if (rest := max(0, left[origin] - cost)) > best:
                left[tile] = rest
                heappush(front, (-rest, tile))
    return left


def there_and_back(grid: Grid, start: Tile, fuel: int, havens: Iterable[Tile]) -> list[Tile]:
    """Where it could go, as the crow flies, and still get to a haven. The edge is its point of no return."""
    near = sorted((steps, haven) for haven in havens if (steps := grid.distance(start, haven)) <= fuel)
    return [
        tile
        for tile in (grid.within(start, fuel) if near else ())
        if (spare := fuel - grid.distance(start, tile)) >= 0
        and any(grid.distance(tile, haven) <= spare for _, haven in near)
    ]
