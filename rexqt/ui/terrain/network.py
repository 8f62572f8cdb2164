"""Which neighbours a road or a river runs on to."""

from collections.abc import Callable

from rexqt.core.grid import Tile
from rexqt.ui.terrain.chart import Chart

Way = tuple[float, float]
"""The offset to a neighbour, in tile widths."""

_Rank = tuple[bool, bool, int, float, Tile, Tile]


class Network:
    """Links between the tiles that carry one kind of line.

    Of every loop of up to five links the weakest is left out, which never parts what was joined. That
    depends on nothing over three tiles away, so patches painted apart agree.
    """

    def __init__(self, chart: Chart, carries: Callable[[Tile], bool], serves_towns: bool = True) -> None:
        self._chart, self._carries, self._serves_towns = chart, carries, serves_towns
        self._links: dict[Tile, dict[Tile, Way]] = {}
        self._ranks: dict[tuple[Tile, Tile], _Rank] = {}

    def ways(self, tile: Tile) -> list[Way]:
        return [way for other, way in self._near(tile).items() if not self._is_spare(tile, other)]

    def _near(self, tile: Tile) -> dict[Tile, Way]:
        """A line cuts no corner that it can go round, and two towns alone make no line."""
        if tile not in self._links:
            chart = self._chart
            joined = {
                other: way_to(chart, tile, other)
                for other in chart.grid.neighbours(tile)
                if self._carries(other) or self._is_town(other)
            }
            self._links[tile] = {
                other: way
                for other, way in joined.items()
                if not cuts_corner(way, list(joined.values()))
                and not (self._is_town(tile) and self._is_town(other))
            }
        return self._links[tile]

    def _is_spare(self, start: Tile, end: Tile) -> bool:
        # Squares make tidy blocks, so there only the loops round a town are a blemish.
        if not self._chart.is_hex and not any(map(self._is_town, (*self._near(start), *self._near(end)))):
            return False
        rank, reached = self._rank(start, end), {start}
        for _ in range(4):
            reached = {far for near in reached for far in self._near(near) if self._rank(near, far) > rank}
            if end in reached:
                return True
        return False

    def _rank(self, one: Tile, other: Tile) -> _Rank:
        """A link amid a straight run is strongest, and then one to a town."""
        pair = one, other = min(one, other), max(one, other)
        if pair not in self._ranks:
            across, down = way_to(self._chart, one, other)
            run = self._goes_on(other, (across, down)) + self._goes_on(one, (-across, -down))
            to_town = self._is_town(one) or self._is_town(other)
            self._ranks[pair] = run == 2, to_town, run, across * down, one, other
        return self._ranks[pair]

    def _is_town(self, tile: Tile) -> bool:
        return self._serves_towns and bool(self._chart.towns.item(tile))

    def _goes_on(self, tile: Tile, way: Way) -> bool:
        return way in self._near(tile).values()


def way_to(chart: Chart, tile: Tile, other: Tile) -> Way:
    """Rounded, so that the same step on a hex grid is the same way in every row."""
    across, down = chart.grid.offset(tile, other)
    return across, round(down, 6)


def cuts_corner(way: Way, others: list[Way]) -> bool:
    across, down = way
    return abs(across) == abs(down) == 1 and ((across, 0) in others or (0, down) in others)
