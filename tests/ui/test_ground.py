import numpy as np
import pytest
from PySide6.QtCore import QRect, QSize

from rexqt.core.grid import HexGrid, SquareGrid
from rexqt.ui.ground import Ground, overview, picture
from rexqt.ui.terrain.chart import Chart
from rexqt.ui.terrain.painting import paint_ground
from rexqt.ui.terrain.thumbnail import retouch
from tests.ui.scenes import LAND, ROAD, WATER, ground_of, jumble, pixels, plain

pytestmark = pytest.mark.usefixtures("qapp")
both_grids = pytest.mark.parametrize("grid", [SquareGrid(12, 10), HexGrid(12, 10)], ids=["square", "hex"])


def paint(ground, scale=32, box=None, towns=()):
    width, height = ground.grid.extent
    box = box or QRect(0, 0, round(width * scale), round(height * scale))
    return pixels(paint_ground(Chart(ground, towns), scale, box))


def centres(image, grid, scale):
    return [image[int(y * scale), int(x * scale)] for x, y in map(grid.centre, range(grid.area))]


@both_grids
def test_worlds_that_differ_only_under_fog_are_painted_alike(grid):
    known, shared = set(grid.within(65, 2)), jumble(grid, 0)

    def world(seed):
        layer = [shared[tile] if tile in known else kind for tile, kind in enumerate(jumble(grid, seed))]
        return ground_of(grid, layer, layer, known)

    assert np.array_equal(paint(world(1)), paint(world(2)))
    assert overview(world(1)) == overview(world(2))


@both_grids
@pytest.mark.parametrize("kind", [LAND, WATER])
def test_the_frontier_grows_no_coast(grid, kind):
    foggy = paint(plain(grid, kind, known=set(grid.within(65, 2))))
    clear, cloud = paint(plain(grid, kind)), paint(plain(grid, known=set()))

    # Every pixel is the plain ground, grey cloud, or something between them.
    blueness = [image[..., 2] - image[..., 1] for image in (foggy, clear, cloud)]
    assert (blueness[0] <= np.maximum(blueness[1], blueness[2]) + 8).all()
    assert (blueness[0] >= np.minimum(blueness[1], blueness[2]) - 8).all()


@both_grids
@pytest.mark.parametrize("seed", range(4))
def test_a_tiles_centre_shows_whether_it_is_land_or_water(grid, seed):
    terrain = jumble(grid, seed, kinds=2)

    image = paint(ground_of(grid, terrain), scale=11)

    assert [WATER if blue > red else LAND for red, _, blue in centres(image, grid, 11)] == terrain


@both_grids
def test_a_lone_known_tile_shows_through_the_mist(grid):
    image = paint(plain(grid, known={65}))

    is_green = [green > blue + 15 for _, green, blue in centres(image, grid, 32)]
    assert np.flatnonzero(is_green).tolist() == [65]


@both_grids
def test_chunks_meet_without_a_seam(grid):
    ground = ground_of(grid, jumble(grid, 1), jumble(grid, 2), set(grid.within(65, 4)))

    whole, part = paint(ground), paint(ground, box=QRect(150, 101, 97, 90))

    assert (np.abs(whole[101:191, 150:247] - part) > 3).mean() < 0.002


def test_a_map_that_wraps_is_painted_the_same_each_time_round():
    grid = SquareGrid(12, 10, wraps_x=True)
    ground = ground_of(grid, jumble(grid, 1), jumble(grid, 2))

    west, east = (paint(ground, box=QRect(left - 100, 50, 200, 200)) for left in (0, 12 * 32))

    assert (np.abs(west - east) > 3).mean() < 0.002


def test_the_far_edge_of_a_flat_map_has_no_effect_on_the_near_one():
    grid, west = SquareGrid(12, 10), QRect(0, 0, 100, 320)
    eastern_sea = ground_of(grid, [WATER if tile % 12 == 11 else LAND for tile in range(grid.area)])

    assert np.array_equal(paint(eastern_sea, box=west), paint(plain(grid), box=west))


def test_a_road_runs_on_to_a_town():
    grid = SquareGrid(12, 10)
    ground = ground_of(grid, [LAND] * grid.area, [ROAD * (tile in (63, 64)) for tile in range(grid.area)])
    on_the_way = int(5.5 * 64), 5 * 64

    assert paint(ground, 64, towns=[65])[on_the_way].tolist() == [0xF1, 0xE2, 0xB8]
    assert paint(ground, 64)[on_the_way].tolist() != [0xF1, 0xE2, 0xB8]


@pytest.mark.parametrize("grid", [SquareGrid(12, 10), HexGrid(12, 10, wraps_x=True, wraps_y=True)])
@pytest.mark.parametrize("tile", [0, 65, 119])
def test_a_retouched_thumbnail_equals_a_fresh_one(grid, tile):
    before = plain(grid, WATER)
    after = ground_of(grid, [LAND if other == tile else WATER for other in range(grid.area)])
    image = overview(before)

    retouch(image, Chart(after), Chart(before))

    assert image == overview(after) != overview(before)


@pytest.mark.parametrize("grid", [SquareGrid(30, 20), SquareGrid(300, 200)])
def test_a_picture_fits_its_room_and_keeps_the_maps_shape(grid):
    assert picture(plain(grid), QSize(300, 300)).size() == QSize(300, 200)


def test_terrain_that_the_art_lacks_is_painted_all_the_same():
    grid = SquareGrid(4, 4)

    image = paint(Ground(grid, bytes(16), ["lava"], bytes([1] + [0] * 15), ["geyser"]))

    assert image[100, 100].min() > 120
