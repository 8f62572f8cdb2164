import numpy as np
import pytest
from hypothesis import given

from rexqt.core.grid import HexGrid, SquareGrid
from rexqt.worldgen.geography import Geography, SiteKind, count_landmasses, label_regions, without_specks
from tests.worldgen.grids import drawn, masked_grids, quick, walks

ISLE_IN_A_LAKE = """
    ............
    .#######....
    .#.....#....
    .#..#..#..#.
    .#.....#....
    .#######....
    ............
"""


@quick
@given(masked_grids())
def test_a_region_is_what_a_walk_can_reach(scene):
    grid, mask = scene
    labels = label_regions(grid, mask)
    regions = {frozenset(walks(grid, tile, mask.__getitem__)) for tile in np.flatnonzero(mask).tolist()}
    assert {frozenset(np.flatnonzero(labels == n).tolist()) for n in range(1, labels.max() + 1)} == regions
    assert count_landmasses(grid, mask) == len(regions)


@pytest.mark.parametrize(("wraps", "count"), [(False, 2), (True, 1)])
def test_land_joins_across_the_seam_even_by_a_corner(wraps, count):
    assert count_landmasses(*drawn("#... ...#", wraps_x=wraps)) == count


def test_hexes_touch_along_only_one_diagonal():
    assert count_landmasses(*drawn(".# #.", HexGrid)) == 1
    assert count_landmasses(*drawn("#. .#", HexGrid)) == 2


def test_landmasses_can_be_counted_from_plain_lists():
    assert count_landmasses(SquareGrid(3, 1), [True, False, True]) == 2
    assert count_landmasses(SquareGrid(3, 1), bytearray([0, 0, 0])) == 0


def test_enclosed_water_is_a_lake_and_its_isle_is_out_of_reach():
    grid, land = drawn(ISLE_IN_A_LAKE)
    geography = Geography(grid, land)
    assert geography.ocean[0]
    assert geography.lakes.sum() == 14
    assert np.flatnonzero(land & ~geography.reachable).tolist() == [grid.at(4, 3)]
    assert not geography.seaboard[grid.at(4, 3)]


def test_small_landmasses_are_islands():
    grid, land = drawn(ISLE_IN_A_LAKE)
    assert np.flatnonzero(land & ~Geography(grid, land).continents).tolist() == [
        grid.at(4, 3),
        grid.at(10, 3),
    ]


def test_the_seam_joins_two_seas_into_one_ocean():
    assert Geography(*drawn("..##.")).lakes.sum() == 1
    assert not Geography(*drawn("..##.", wraps_x=True)).lakes.any()


def test_a_pond_is_no_ocean_but_a_strait_is():
    pond, strait = Geography(*drawn("#" * 40 + ".")), Geography(*drawn("#" * 20 + "." + "#" * 20))
    assert not pond.ocean.any()
    assert strait.ocean.any()
    assert pond.reachable.sum() == strait.reachable.sum() == 40


def test_sites_are_classed_by_the_water_next_to_them():
    sites = Geography(*drawn("###.#.")).sites
    assert {kind: np.flatnonzero(mask).tolist() for kind, mask in sites.items()} == {
        SiteKind.INLAND: [0, 1],
        SiteKind.COASTAL: [2],
        SiteKind.ISLAND: [4],
    }


def test_open_sea_is_clear_of_shores_and_edges():
    grid, land = drawn("#.... ..... .....")
    assert np.flatnonzero(Geography(grid, land).open_sea).tolist() == [grid.at(2, 1), grid.at(3, 1)]


def test_specks_are_cleared_away():
    assert without_specks(*drawn("#.##.###"), 3).tolist() == drawn(".....###")[1].tolist()
