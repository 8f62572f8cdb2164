"""What the builder knows of a map's ground before it places anything."""

from functools import cached_property

import numpy as np

from rexqt.core.worldmap import WorldMap
from rexqt.games.rex.ground import Surface
from rexqt.worldgen.geography import Geography, SiteKind
from rexqt.worldgen.layers import Mask, grow, mask_of


class Survey(Geography):
    def __init__(self, world: WorldMap) -> None:
        surfaces = np.array(world.terrain, np.uint8)
        super().__init__(world.grid, surfaces != Surface.WATER)
        self.plain: Mask = surfaces == Surface.LAND
        settled = mask_of(world.grid, (site.tile for site in (*world.starts, *world.cities)))
        self.vacant: Mask = ~grow(world.grid, settled) & ~mask_of(world.grid, world.features)
        """Neither under a feature nor next to one of the map's own cities."""

    @cached_property
    def city_sites(self) -> dict[SiteKind, Mask]:
        """Where a new city of each kind could stand. One in the open sea raises its own tile."""
        sites = {kind: mask & self.reachable & self.vacant for kind, mask in self.sites.items()}
        sites[SiteKind.ISLAND] |= self.open_sea & self.vacant
        return sites
