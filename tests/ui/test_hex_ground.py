from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QRect

from rexqt.core.grid import HexGrid, SquareGrid
from rexqt.core.worldmap import UNKNOWN
from rexqt.ui.ground import Ground, overview, swatch
from rexqt.ui.terrain.chart import Chart
from rexqt.ui.terrain.network import Network
from rexqt.ui.terrain.painting import paint_ground
from tests.ui.scenes import jumble, pixels

pytestmark = pytest.mark.usefixtures("qapp")
INVASION = (
    *("plains", "desert", "forbidden", "scrub", "forest", "jungle", "rugged", "hills"),
    *("mountains", "peaks", "swamp", "shallows", "ocean", "depths", "ice"),
)
STRATEGIC = ("plains", "hills", "forest", "river", "mountains", "water")
FIELD = ("open", "woods", "hill", "buildings", "stream", "rock")
ERAS = ("ancient", "gunpowder", "world_war", "modern", "alien")
SCALE = 32


def swatches(terrains, look=""):
    grounds = [Ground(HexGrid(3, 3), bytes([kind] * 9), terrains, look=look) for kind in range(len(terrains))]
    return {name: pixels(swatch(ground, 4, 24)) for name, ground in zip(terrains, grounds, strict=True)}


def alike(images):
    return [
        pair
        for pair in combinations(images, 2)
        if (np.abs(images[pair[0]] - images[pair[1]]) > 20).mean() < 0.1
    ]


def scene(*rows):
    """Plains (.), river (r), sea (~) and mist (?); a road (=), on a river (R), at sea (#) or mined (*)."""
    text = "".join(rows).replace(" ", "")
    terrain = bytes({"r": 3, "R": 3, "~": 5, "#": 5, "?": UNKNOWN}.get(sign, 0) for sign in text)
    features = bytes(2 if sign == "*" else sign in "=R#" for sign in text)
    return Ground(
        HexGrid(len(text) // len(rows), len(rows)), terrain, STRATEGIC, features, ("road", "mined_road")
    )


def paint(ground, box=None):
    width, height = ground.grid.extent
    return pixels(
        paint_ground(Chart(ground), SCALE, box or QRect(0, 0, int(width * SCALE), int(height * SCALE)))
    )


def at_edge(image, grid, one, other):
    x, y = np.mean([grid.centre(one), grid.centre(other)], axis=0) * SCALE
    return image[int(y), int(x)].tolist()


def links(grid, roads, towns=()):
    network = Network(Chart(Ground(grid, bytes(grid.area), ["plains"]), towns), roads.__contains__)
    return {
        (tile, grid.under(*np.add(grid.centre(tile), way)))
        for tile in {*roads, *towns}
        for way in network.ways(tile)
    }


def reached(start, neighbours):
    found = {start}
    while more := {other for tile in found for other in neighbours(tile)} - found:
        found |= more
    return found


@pytest.mark.parametrize(
    ("terrains", "look"),
    [(INVASION, ""), *((terrains, era) for era in ERAS for terrains in (STRATEGIC, FIELD))],
)
def test_terrains_differ_in_greyscale(terrains, look):
    greys = {name: image @ [0.299, 0.587, 0.114] for name, image in swatches(terrains, look).items()}

    assert alike(greys) == []


def test_each_era_has_ground_of_its_own_and_an_unknown_one_the_usual():
    assert alike({era: swatches(["open"], era)["open"] for era in ERAS}) == []
    assert np.array_equal(swatches(["open"], "no such era")["open"], swatches(["open"])["open"])


@pytest.mark.parametrize("terrains", [INVASION, STRATEGIC])
def test_each_terrain_has_a_colour_of_its_own_on_the_minimap(terrains):
    row = pixels(overview(Ground(HexGrid(len(terrains), 1), bytes(range(len(terrains))), terrains)))[0, :-1:2]

    assert min(np.abs(one - other).sum() for one, other in combinations(row, 2)) > 20


def test_depth_is_a_hexs_own_however_near_the_shore():
    grid = HexGrid(6, 1)
    image = paint(Ground(grid, bytes([0, 13, 12, 11, 11, 11]), INVASION))

    depths, ocean, shallows = (
        np.median(image[8:20, tile * SCALE + 10 : tile * SCALE + 22, 1]) for tile in (1, 2, 3)
    )
    assert depths + 30 < ocean < shallows - 30


@pytest.mark.parametrize(
    ("grid", "roads", "towns"),
    [
        (HexGrid(5, 5), {6, 7, 12}, ()),
        (HexGrid(5, 5), {6, 7, 11, 12}, ()),
        (HexGrid(5, 5), set(HexGrid(5, 5).neighbours(12)), [12]),
        (SquareGrid(5, 5), {6, 7, 11}, [12]),
    ],
    ids=["triangle", "diamond", "round a city", "beside a square city"],
)
def test_roads_that_touch_make_no_loop(grid, roads, towns):
    assert len(links(grid, roads, towns)) == 2 * (len(roads) + len(towns) - 1)


@pytest.mark.parametrize("seed", range(3))
def test_leaving_out_loops_parts_no_roads(seed):
    grid = HexGrid(8, 8, wraps_x=True, wraps_y=True)
    roads = {tile for tile, kind in enumerate(jumble(grid, seed, kinds=2)) if kind}

    joined = links(grid, roads, towns=[min(roads)])

    assert joined == {(other, one) for one, other in joined}
    by_road = reached(min(roads), lambda tile: [other for one, other in joined if one == tile])
    assert by_road == reached(min(roads), lambda tile: roads.intersection(grid.neighbours(tile)))


def test_a_river_joins_its_neighbours_and_the_sea():
    ground = scene(". . . . ~", " . r r r ~", ". . . . ~")
    image = paint(ground)

    wet = [
        blue > red + 40
        for red, _, blue in (at_edge(image, ground.grid, tile, tile + 1) for tile in (5, 6, 7, 8))
    ]
    assert wet == [False, True, True, True]


@pytest.mark.parametrize(("sign", "is_bridged"), [("=", False), ("R", True), ("#", True)])
def test_a_road_crosses_water_by_a_bridge(sign, is_bridged):
    image = paint(scene(". . . .", f" = {sign} = .", ". . . ."))

    middle = round(1.5 * HexGrid.row_height * SCALE)
    parapet = image[middle - 5 : middle - 1, 2 * SCALE - 4 : 2 * SCALE + 4]
    assert (parapet.max(axis=2) < 100).any() == is_bridged


def test_a_road_runs_on_under_a_mine():
    mined, clear = scene("=*=="), scene("====")

    assert at_edge(paint(mined), mined.grid, 1, 2) == at_edge(paint(clear), clear.grid, 1, 2)
    assert not np.array_equal(paint(mined), paint(clear))


def test_a_road_in_the_mist_changes_nothing():
    seen = scene("==R??", " .==??")
    careless = Ground(seen.grid, seen.terrain, STRATEGIC, bytes([1, 1, 1, 1, 1, 0, 1, 1, 1, 1]), ["road"])

    assert np.array_equal(paint(careless), paint(seen))


@pytest.mark.parametrize("terrains", [INVASION, STRATEGIC])
def test_hex_ground_has_no_seam_between_chunks_or_round_the_world(terrains):
    grid = HexGrid(12, 10, wraps_x=True, wraps_y=True)
    ground = Ground(
        grid, bytes(jumble(grid, 1, len(terrains))), terrains, bytes(jumble(grid, 2, 2)), ["road"]
    )

    whole, part = paint(ground, QRect(-80, -80, 160, 160)), paint(ground, QRect(12 * SCALE - 30, -20, 90, 70))

    assert (np.abs(whole[60:130, 50:140] - part) > 8).mean() < 0.002
