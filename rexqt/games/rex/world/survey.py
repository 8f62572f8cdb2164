"""What the builder knows of a map's ground before it places anything."""

from functools import cached_property

import numpy as np

from rexqt.core.worldmap import WorldMap
from rexqt.games.rex.ground import Surface
from rexqt.worldgen.geography import Geography, SiteKind
from rexqt.worldgen.layers import Mask, grow, mask_of

FARTHEST_ISLET = 12
"""From the shore, so that a scout can find one and come back."""
EFFORT = 400_000
"""The tiles that a search may go over in its repeated attempts."""


class Survey(Geography):
    """A map's geography, with what Rex's surfaces and the map's own cities add to it."""

    def __init__(self, world: WorldMap) -> None:
        surfaces = np.array(world.terrain, np.uint8)
        super().__init__(world.grid, surfaces != Surface.WATER)
        self.plain: Mask = surfaces == Surface.LAND
        settled = mask_of(world.grid, (site.tile for site in (*world.starts, *world.cities)))
        self.vacant: Mask = ~grow(world.grid, settled) & ~mask_of(world.grid, world.features)
        """Neither under a feature nor next to one of the map's own cities."""

    def attempts(self, most: int) -> int:
        """How often a search may try. A huge map gets only one go, so that nothing takes long."""
        return min(most, 1 + EFFORT // self.grid.area)

    @cached_property
    def city_sites(self) -> dict[SiteKind, Mask]:
        """Where a new city of each kind could stand. One in the open sea raises its own tile."""
        sites = {kind: mask & self.reachable & self.vacant for kind, mask in self.sites.items()}
        sites[SiteKind.ISLAND] |= self.open_sea & self.vacant & grow(self.grid, self.land, FARTHEST_ISLET)
        return sites
