import pytest

from editors.map_editor.draft import Draft, Losses
from editors.map_editor.resizing import Margins, resize
from rexqt.core.text import BadInput
from rexqt.core.worldmap import Region
from tests.editors.map_editor.scenes import MOUNTAINS, WATER, drawn, plain, shape_of, tiles_of, world


def resized(scene, wraps_x=False, wraps_y=False, **margins):
    change = resize(Draft.of(scene), Margins(**margins), wraps_x, wraps_y, WATER)
    return change.new.world(), change.losses


@pytest.mark.parametrize(
    ("edge", "rows", "region"),
    [
        ("left", ("~1^o", "~..C"), Region(2, 0, 3, 1, 7)),
        ("right", ("1^o~", "..C~"), Region(1, 0, 2, 1, 6)),
        ("top", ("~~~", "1^o", "..C"), Region(1, 1, 2, 2, 8)),
        ("bottom", ("1^o", "..C", "~~~"), Region(1, 0, 2, 1, 5)),
    ],
)
def test_growing_an_edge_moves_everything_together(edge, rows, region):
    scene = world("1^o", "..C")
    scene.regions = [Region(1, 0, 2, 1, 5)]
    after, losses = resized(scene, **{edge: 1})
    assert (drawn(after), after.regions, losses) == (rows, [region], Losses())
    assert after.cities[0].name == scene.cities[0].name


def test_cropping_counts_all_that_it_removes():
    scene = world("1o.C", "....", "C..2")
    scene.regions = [Region(0, 0, 1, 2), Region(0, 2, 3, 2, 8)]
    after, losses = resized(scene, left=-2)
    assert (drawn(after), after.regions) == ((".C", "..", ".1"), [Region(0, 2, 1, 2)])
    assert losses == Losses(cities=1, starts=1, features=1, regions=1)


def test_one_more_row_above_hexes_keeps_their_shapes(hexes):
    scene = world(".^^..", "^^^..", ".^^..", hexes=True)
    after, _ = resized(scene, top=1)
    assert shape_of(after.grid, tiles_of(after, MOUNTAINS)) == shape_of(
        scene.grid, tiles_of(scene, MOUNTAINS)
    )


def test_a_new_seam_that_brings_two_cities_together_removes_one():
    after, losses = resized(world("C..1"), wraps_x=True)
    assert (drawn(after), losses) == (("...1",), Losses(cities=1))


@pytest.mark.parametrize("wanted", [{"left": -3}, {"bottom": 998}, {"wraps_y": True}])
def test_a_grid_that_cannot_be_is_refused(hexes, wanted):
    with pytest.raises(BadInput):
        resized(plain(3, 3, hexes=True), **wanted)
