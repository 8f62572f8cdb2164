"""What a game's terrains will bear."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

import numpy as np

from rexqt.core.worldmap import WorldMap
from rexqt.worldgen.layers import Field, Mask


class Zoning(NamedTuple):
    terrains: tuple[str, ...]
    waters: tuple[str, ...]
    barren: tuple[str, ...]
    """Those besides the waters on which no city stands."""
    road_costs: Mapping[str, float]
    """How hard it is to lay a road on each, with 2 for open ground. None is laid on one that is left out."""

    def where(self, world: WorldMap, terrains: Collection[str]) -> Mask:
        return np.array([name in terrains for name in self.terrains])[np.frombuffer(world.terrain, np.uint8)]

    def figures(self, world: WorldMap, by_terrain: Mapping[str, float]) -> Field:
        """For each tile. Infinite on a terrain that has none."""
        table: Field = np.array([by_terrain.get(name, np.inf) for name in self.terrains], float)
        return table[np.frombuffer(world.terrain, np.uint8)]

    def without_cities(self, world: WorldMap) -> Mask:
        return self.where(world, (*self.waters, *self.barren))
