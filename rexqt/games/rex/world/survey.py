"""What the builder knows of a map's ground before it places anything."""

from functools import cached_property

import numpy as np

from rexqt.core.grid import Tile
from rexqt.core.worldmap import Region, WorldMap
from rexqt.games.rex.ground import Surface
from rexqt.worldgen import survey
from rexqt.worldgen.geography import SiteKind, label_regions
from rexqt.worldgen.layers import Mask, Numbers, grow, mask_of

FARTHEST_ISLET = 12
"""From the shore, so that a scout can find one and come back."""


def owned(world: WorldMap, region: Region) -> list[Tile]:
    """The cities in a region, starts among them."""
    return [tile for tile in survey.settled(world) if region.covers(world.grid, tile)]


def collected_from(world: WorldMap, region: Region, collection_range: int) -> set[Tile]:
    return {tile for city in owned(world, region) for tile in world.grid.within(city, collection_range)}


class Survey(survey.Survey):
    """A map's geography, with what Rex's surfaces and canals add to it."""

    def __init__(self, world: WorldMap) -> None:
        surfaces = np.array(world.terrain, np.uint8)
        super().__init__(world, surfaces != Surface.WATER)
        self.surfaces = surfaces
        self.plain: Mask = surfaces == Surface.LAND
        self.roads, self._canals = (
            mask_of(world.grid, (tile for tile, feature in world.features.items() if feature == work))
            for work in ("road", "canal")
        )

    @cached_property
    def city_sites(self) -> dict[SiteKind, Mask]:
        """Where a new city of each kind could stand. One in the open sea raises its own tile."""
        sites = dict(super().city_sites)
        sites[SiteKind.ISLAND] |= self.open_sea & self.vacant & grow(self.grid, self.land, FARTHEST_ISLET)
        return sites

    @cached_property
    def waterways(self) -> Numbers:
        """A number for each body of water, with its canals and what they join to it; 0 elsewhere."""
        return label_regions(self.grid, ~self.land | self._canals)
