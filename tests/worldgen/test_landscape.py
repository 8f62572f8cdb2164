from functools import cache
from statistics import mean

import numpy as np
import pytest

from rexqt.core.grid import HexGrid, SquareGrid
from rexqt.worldgen.geography import Geography, count_landmasses, label_regions, region_sizes
from rexqt.worldgen.landscape import shape_landscape
from rexqt.worldgen.layers import beside, grow, rim
from rexqt.worldgen.noise import noise, seeded
from rexqt.worldgen.presets import PRESETS

FLAT = SquareGrid(60, 40)
GRIDS = [FLAT, SquareGrid(60, 40, wraps_x=True), HexGrid(60, 40), HexGrid(60, 40, True, True)]


@cache
def landscapes(grid):
    return [shape_landscape(grid, PRESETS["continents"], seeded(seed, "test")) for seed in range(20)]


@pytest.mark.parametrize("grid", GRIDS)
def test_a_few_continents_lie_in_one_ocean(grid):
    worlds = [Geography(grid, landscape.land) for landscape in landscapes(grid)]
    assert sum(2 <= count_landmasses(grid, world.continents) <= 4 for world in worlds) >= 18
    for world in worlds:
        assert 0.38 < world.land.mean() < 0.48
        assert world.ocean[rim(grid)].all()
        assert world.reachable[world.continents].all()


def test_most_worlds_have_islands_and_lakes():
    worlds = [Geography(FLAT, landscape.land) for landscape in landscapes(FLAT)]
    assert sum((world.land & ~world.continents).any() for world in worlds) >= 16
    assert sum(world.lakes.any() for world in worlds) >= 16


@pytest.mark.parametrize("grid", GRIDS)
def test_rough_ground_lies_in_patches_and_leaves_most_land_plain(grid):
    for landscape in landscapes(grid):
        rough = np.array([landscape.mountains, landscape.swamp, landscape.forest])
        assert (rough.sum(axis=0) <= landscape.land).all()
        assert rough.sum() < 0.35 * landscape.land.sum()
        assert all(region_sizes(label_regions(grid, kind))[1:].min() >= 4 for kind in rough)


def test_swamps_lie_by_the_water_and_mountains_away_from_it():
    def by_water(kind):
        return mean(grow(FLAT, ~world.land)[getattr(world, kind)].mean() for world in landscapes(FLAT))

    assert by_water("mountains") < by_water("land") < by_water("swamp")


def test_mountains_run_in_ranges_rather_than_blocks():
    deep = [~grow(FLAT, ~world.mountains, 2) for world in landscapes(FLAT)]
    assert np.sum(deep) < 0.03 * sum(world.mountains.sum() for world in landscapes(FLAT))


def test_forest_keeps_to_the_tropics():
    by_row = sum(world.forest.reshape(40, 60).sum(axis=1) for world in landscapes(FLAT))
    assert by_row[10:30].sum() > 3 * (by_row[:10].sum() + by_row[30:].sum())


def test_the_seam_of_a_wrapped_world_does_not_show():
    grid = GRIDS[1]
    land = np.array([world.land.reshape(40, 60) for world in landscapes(grid)])
    shores = (land != np.roll(land, 1, axis=2)).sum(axis=(0, 1))
    assert shores[1:].min() / 2 < shores[0] < shores[1:].max() * 1.2
    assert land[:, :, 0].mean() > 0.2


def test_noise_is_smooth_and_standard():
    field = noise(FLAT, seeded(1, "test"), 20, 3)
    assert (field.mean(), field.std()) == pytest.approx((0, 1))
    assert not (beside(FLAT, field > 1) & (field < -1)).any()
