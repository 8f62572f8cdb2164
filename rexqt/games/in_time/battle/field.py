"""A field's ground, and all that follows from it alone, worked out once for the battle."""

from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rexqt.core.grid import HexGrid, Tile
from rexqt.games.in_time.battle.lines import lines_of
from rexqt.games.in_time.battle.state import ATTACKER, Battle
from rexqt.games.in_time.specs import CATEGORIES, PieceSpec
from rexqt.games.in_time.tables import BattleTable, FieldTable, Rules

Mask = NDArray[np.bool_]
Numbers = NDArray[np.int64]


class Gunnery(NamedTuple):
    """What one type of piece can do, from any hex to any hex."""

    damage: Numbers
    """Of a direct hit, first by the target's class. It is 0 where there is no shot."""
    miss: Numbers
    aims: Mask
    """Where artillery may aim. Nowhere, for another piece."""
    splashes: Mask
    """The hexes beside those."""


class Field:
    def __init__(self, table: BattleTable, ground: tuple[FieldTable, ...], terrain: bytes) -> None:
        self.table = table
        self.grid = HexGrid(table.columns, table.rows)
        self.ground = [ground[index] for index in terrain]
        self.costs = [ground.cost for ground in self.ground]
        self.cover = np.array([ground.cover for ground in self.ground])
        self.distance = _distances(self.grid)
        self.neighbours = _neighbours(self.grid)
        self._gunnery: dict[PieceSpec, Gunnery] = {}

    def is_clear(self, start: Tile, end: Tile) -> bool:
        """Whether there is a line of fire."""
        return bool(self.clear[start, end])

    @cached_property
    def clear(self) -> Mask:
        high = sum(1 << tile for tile, ground in enumerate(self.ground) if ground.screen == "high")
        every = sum(1 << tile for tile, ground in enumerate(self.ground) if ground.screen != "none")
        is_raised = [ground.vantage for ground in self.ground]
        clear = [[True] * self.grid.area for _ in self.ground]
        for (start, end), line in lines_of(self.grid).items():
            if (line.crossed & every or line.edges) and not line.is_clear_of(every):
                is_overlooked = (is_raised[start] or is_raised[end]) and line.is_clear_of(high)
                clear[start][end] = is_overlooked and is_raised[start]
                clear[end][start] = is_overlooked and is_raised[end]
        return np.array(clear)

    @cached_property
    def centre(self) -> Mask:
        """The hexes whose survivors count in a tie."""
        columns = np.arange(self.grid.area) % self.grid.width
        return (columns >= self.table.back_columns) & (columns < self.grid.width - self.table.back_columns)

    def zone(self, camp: int) -> list[Tile]:
        """The hexes in which a camp may deploy."""
        return [tile for tile in shaded(self.table, camp) if self.costs[tile]]

    def gunnery(self, spec: PieceSpec) -> Gunnery:
        if (found := self._gunnery.get(spec)) is None:
            found = self._gunnery[spec] = self._work_out(spec)
        return found

    def _work_out(self, spec: PieceSpec) -> Gunnery:
        distance = self.distance
        ranges = range(int(distance.max()) + 1)
        bands = np.array([[spec.band(category).damage(at) for at in ranges] for category in CATEGORIES])
        full = bands[:, distance]
        is_far_enough = distance >= self.table.artillery_nearest
        has_shot = is_far_enough if spec.artillery else self.clear & (distance > 0)
        damage = np.where(has_shot & (full > 0), np.maximum(1, full - self.cover), 0)
        aims = is_far_enough & (distance <= spec.reach) & spec.artillery
        splashes = aims @ (distance == 1) if spec.artillery and self.table.splash else np.zeros_like(aims)
        return Gunnery(damage, np.where(distance >= spec.miss_from, spec.miss, 0), aims, splashes)


def field_of(rules: Rules, battle: Battle) -> Field:
    return _field(rules.battle, rules.field_terrains, battle.terrain)


def shaded(table: BattleTable, camp: int) -> list[Tile]:
    """A camp's end of the field, rock and all."""
    first = 0 if camp == ATTACKER else table.columns - table.defender_columns
    columns = range(first, table.attacker_columns if camp == ATTACKER else table.columns)
    return [Tile(row * table.columns + column) for row in range(table.rows) for column in columns]


_field = lru_cache(maxsize=4)(Field)


@lru_cache(maxsize=2)
def _distances(grid: HexGrid) -> Numbers:
    tiles = [Tile(tile) for tile in range(grid.area)]
    return np.array([[grid.distance(start, end) for end in tiles] for start in tiles])


@lru_cache(maxsize=2)
def _neighbours(grid: HexGrid) -> list[tuple[Tile, ...]]:
    return [grid.neighbours(Tile(tile)) for tile in range(grid.area)]
