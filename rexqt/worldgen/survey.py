"""What a builder knows of a map's ground before it places anything."""

from functools import cached_property

import numpy as np

from rexqt.core.grid import Tile
from rexqt.core.worldmap import Site, WorldMap
from rexqt.worldgen.geography import Geography, SiteKind, label_regions
from rexqt.worldgen.layers import Mask, Numbers, beside, grow, mask_of

EFFORT = 400_000
"""The tiles that a search may go over in its repeated attempts."""


def homes(world: WorldMap) -> list[Site]:
    """Where the seats begin: at the map's starts or, if it has none, its regions' headquarters."""
    cities = {site.tile: site for site in world.cities}
    return world.starts or [cities[r.headquarters] for r in world.regions if r.headquarters in cities]


def settled(world: WorldMap) -> list[Tile]:
    """Where its starts and its other cities stand."""
    return [site.tile for site in (*world.starts, *world.cities)]


class Survey(Geography):
    """A map's geography, with what its own cities add to it. `barren` ground holds no city."""

    def __init__(
        self, world: WorldMap, land: Mask, water: Mask | None = None, barren: Mask | None = None
    ) -> None:
        super().__init__(world.grid, land, water)
        self.world = world
        self.habitable: Mask = land if barren is None else land & ~barren
        self.vacant: Mask = ~grow(self.grid, mask_of(self.grid, settled(world)))
        """Neither under a feature nor next to one of the map's own cities."""
        self.vacant &= ~mask_of(self.grid, world.features)
        self.homeland: Mask = np.ones(self.grid.area, bool)
        """Where a new start may be."""

    def attempts(self, most: int) -> int:
        """How often a search may try. A huge map gets only one go, so that nothing takes long."""
        return min(most, 1 + EFFORT // self.grid.area)

    @cached_property
    def city_sites(self) -> dict[SiteKind, Mask]:
        """Where a new city of each kind could stand."""
        room = self.habitable & self.reachable & self.vacant
        sites = {kind: mask & room for kind, mask in self.sites.items()}
        if self.ocean.any():
            sites[SiteKind.COASTAL] &= self.seaboard  # A port on a lake builds ships that go nowhere.
        return sites

    @cached_property
    def waterways(self) -> Numbers:
        """A number for each body of water; 0 elsewhere."""
        return label_regions(self.grid, self.water)

    @cached_property
    def seaways(self) -> Mask:
        """Where a ship can get to from the ocean."""
        return np.isin(self.waterways, self.waterways[self.ocean][:1])

    def conquerable(self, start: Tile, cities: list[Tile]) -> Mask:
        """The land that troops from a start can get to, building ships in the `cities` that they take."""
        held = self.land & (self.landmass == self.landmass[start])
        ports = mask_of(self.grid, [start, *cities])
        while True:
            sailed = np.unique(self.waterways[beside(self.grid, held & ports)])
            shores = beside(self.grid, np.isin(self.waterways, sailed[sailed > 0])) & self.land
            if not (shores & ~held).any():
                return np.asarray(held)
            held |= np.isin(self.landmass, np.unique(self.landmass[shores]))
