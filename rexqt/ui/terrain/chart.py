"""A seat's ground, and the painter's own copy of it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from rexqt.core.grid import Grid, Tile
from rexqt.core.worldmap import UNKNOWN
from rexqt.ui.terrain.styles import TerrainStyle, feature_style, terrain_style

Value = TypeVar("Value", bound=np.generic)


@dataclass(frozen=True)
class Ground:
    grid: Grid
    terrain: bytes | bytearray
    """A byte a tile: an index into `terrain_names`, or `UNKNOWN`."""
    terrain_names: Sequence[str]
    features: bytes | bytearray | None = None
    """A byte a tile: 0 for none, or one more than an index into `feature_names`."""
    feature_names: Sequence[str] = ()
    look: str = ""
    """A table of resources/art/looks.toml, such as an era. Any other name gives the usual look."""


class Chart:
    """A snapshot of a ground as arrays by row and column, with nothing left on tiles never seen."""

    def __init__(self, ground: Ground, towns: Collection[Tile] = ()) -> None:
        self.grid = grid = ground.grid
        self.is_hex = bool(grid.odd_row_shift)
        self.terrain_styles = [terrain_style(name, grid.kind, ground.look) for name in ground.terrain_names]
        self.feature_styles = [feature_style(name, grid.kind, ground.look) for name in ground.feature_names]
        self._feature_names = ground.feature_names
        self.terrain = self.layer(ground.terrain)
        self.known: NDArray[np.bool_] = self.terrain != UNKNOWN
        self.features: NDArray[np.uint8] = self.layer(ground.features or bytes(grid.area)) * self.known
        self.towns = np.zeros_like(self.known)
        self.settle(towns)

    def layer(self, values: bytes | bytearray) -> NDArray[np.uint8]:
        return np.frombuffer(bytearray(values), np.uint8).reshape(self.grid.height, self.grid.width)

    def style_of(self, tile: Tile) -> TerrainStyle:
        """For a known tile."""
        kind: int = self.terrain.item(tile)
        return self.terrain_styles[kind]

    def features_along(self, number: int) -> set[int]:
        """A line's own number, and those of the emblems that lie on it."""
        name = self._feature_names[number - 1]
        return {number} | {other for other, style in enumerate(self.feature_styles, 1) if style.on == name}

    def settle(self, towns: Collection[Tile]) -> None:
        """Say where the towns are: roads run to them, and nothing grows there."""
        self.towns.fill(False)
        self.towns.put(list(towns), True)

    def continues(self, earlier: "Chart") -> bool:
        """Whether this could be the same seat's knowledge of the same world, later."""
        return (
            self.grid == earlier.grid
            and self.terrain_styles == earlier.terrain_styles
            and self.feature_styles == earlier.feature_styles
            and not (earlier.known & ~self.known).any()
        )

    def retracts(self, earlier: "Chart") -> bool:
        """Whether something that the earlier chart showed is gone or has been replaced."""
        terrain_changed = earlier.known & (self.terrain != earlier.terrain)
        feature_changed = (earlier.features != 0) & (self.features != earlier.features)
        return bool(terrain_changed.any() or feature_changed.any())

    def cut(self, layer: NDArray[Value], columns: range, rows: range) -> NDArray[Value]:
        """A block of a layer. It may overhang: edges that wrap go round, and others repeat."""
        strip = layer.take(rows, axis=0, mode="wrap" if self.grid.wraps_y else "clip")
        return strip.take(columns, axis=1, mode="wrap" if self.grid.wraps_x else "clip")
