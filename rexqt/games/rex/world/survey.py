"""What the builder knows of a map's ground before it places anything."""

from functools import cached_property

import numpy as np

from rexqt.core.grid import Tile
from rexqt.core.worldmap import Region, Site, WorldMap
from rexqt.games.rex.ground import Surface
from rexqt.worldgen.geography import Geography, SiteKind, label_regions
from rexqt.worldgen.layers import Mask, Numbers, beside, grow, mask_of

FARTHEST_ISLET = 12
"""From the shore, so that a scout can find one and come back."""
EFFORT = 400_000
"""The tiles that a search may go over in its repeated attempts."""


def homes(world: WorldMap) -> list[Site]:
    """Where the seats begin: at the map's starts or, if it has none, its regions' headquarters."""
    cities = {site.tile: site for site in world.cities}
    return world.starts or [cities[r.headquarters] for r in world.regions if r.headquarters in cities]


def owned(world: WorldMap, region: Region) -> list[Tile]:
    """The cities in a region, starts among them."""
    places = {site.tile: world.grid.column_row(site.tile) for site in (*world.starts, *world.cities)}
    return [
        tile
        for tile, (column, row) in places.items()
        if region.left <= column <= region.right and region.top <= row <= region.bottom
    ]


def collected_from(world: WorldMap, region: Region, collection_range: int) -> set[Tile]:
    return {tile for city in owned(world, region) for tile in world.grid.within(city, collection_range)}


class Survey(Geography):
    """A map's geography, with what Rex's surfaces and the map's own cities add to it."""

    def __init__(self, world: WorldMap) -> None:
        surfaces = np.array(world.terrain, np.uint8)
        super().__init__(world.grid, surfaces != Surface.WATER)
        self.world = world
        self.surfaces = surfaces
        self.plain: Mask = surfaces == Surface.LAND
        self.roads, self._canals = (
            mask_of(world.grid, (tile for tile, feature in world.features.items() if feature == work))
            for work in ("road", "canal")
        )
        settled = mask_of(world.grid, (site.tile for site in (*world.starts, *world.cities)))
        self.vacant: Mask = ~grow(world.grid, settled) & ~mask_of(world.grid, world.features)
        """Neither under a feature nor next to one of the map's own cities."""
        self.homeland: Mask = np.ones(world.grid.area, bool)
        """Where a new start may be."""

    def attempts(self, most: int) -> int:
        """How often a search may try. A huge map gets only one go, so that nothing takes long."""
        return min(most, 1 + EFFORT // self.grid.area)

    @cached_property
    def city_sites(self) -> dict[SiteKind, Mask]:
        """Where a new city of each kind could stand. One in the open sea raises its own tile."""
        sites = {kind: mask & self.reachable & self.vacant for kind, mask in self.sites.items()}
        if self.ocean.any():
            sites[SiteKind.COASTAL] &= self.seaboard  # A port on a lake builds ships that go nowhere.
        sites[SiteKind.ISLAND] |= self.open_sea & self.vacant & grow(self.grid, self.land, FARTHEST_ISLET)
        return sites

    @cached_property
    def waterways(self) -> Numbers:
        """A number for each body of water, with its canals and what they join to it; 0 elsewhere."""
        return label_regions(self.grid, ~self.land | self._canals)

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
