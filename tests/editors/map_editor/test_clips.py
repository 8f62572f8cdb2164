from itertools import product

import numpy as np
import pytest

from editors.map_editor import clips, edits
from editors.map_editor.cells import Cells, box
from editors.map_editor.draft import Draft, Losses
from editors.map_editor.symmetry import Symmetry
from rexqt.core.worldmap import Region
from tests.editors.map_editor.scenes import MOUNTAINS, drawn, plain, shape_of, tiles_of, world


def pasted(draft, clip, handle, symmetry=Symmetry.NONE):
    return clips.paste(draft, clip, handle, symmetry).apply(draft).world()


@pytest.mark.parametrize(("source_row", "target_row"), [*product((2, 3), (8, 9))])
def test_seven_hexes_keep_their_shape_on_odd_and_even_rows(hexes, source_row, target_row):
    draft = Draft.of(plain(12, 12, hexes=True))
    grid = draft.grid
    flower = np.array(grid.within(grid.at(3, source_row), 1))
    draft.terrain[flower] = MOUNTAINS
    clip = clips.lift(draft, Cells.of_tiles(grid, flower))
    after = pasted(draft, clip, (7, target_row))
    assert tiles_of(after, MOUNTAINS) - set(flower) == set(grid.within(grid.at(7, target_row), 1))


@pytest.mark.parametrize(("is_sideways", "top", "bottom"), [*product((True, False), (1, 2), (4, 5))])
def test_flipped_hexes_are_a_mirror_image_and_a_second_flip_restores_them(hexes, is_sideways, top, bottom):
    scene = world(*["." * 9] * 2, "..^^^....", "..^......", "..^..C...", *["." * 9] * 2, hexes=True)
    draft, grid = Draft.of(scene), scene.grid
    patch, flipped = clips.flip(draft, box((2, top), (5, bottom)), is_sideways)
    once = tiles_of(patch.apply(draft).world(), MOUNTAINS) & set(flipped.tiles(grid))
    x, y = (-1, 1) if is_sideways else (1, -1)
    mirrored = [(a * x, b * y) for a, b in shape_of(grid, tiles_of(scene, MOUNTAINS))]
    left, up = min(mirrored, key=lambda place: place[::-1])
    assert {(round(a - left, 1), round(b - up, 1)) for a, b in mirrored} == {
        (round(a, 1), round(b, 1)) for a, b in shape_of(grid, once)
    }

    patch, back = clips.flip(draft, flipped, is_sideways)
    twice = patch.apply(draft).world()
    assert tiles_of(twice, MOUNTAINS) & set(back.tiles(grid)) == tiles_of(scene, MOUNTAINS)
    assert twice.cities == scene.cities


def test_a_flip_takes_cities_deposits_seats_and_regions_along():
    scene = world("1.o~~~", "..^~~~", "2.C~~~")
    scene.regions = [Region(0, 0, 2, 1, scene.starts[0].tile)]
    draft = Draft.of(scene)
    patch, _ = clips.flip(draft, box((0, 0), (5, 2)), is_sideways=True)
    after = patch.apply(draft).world()
    assert drawn(after) == ("~~~o.1", "~~~^..", "~~~C.2")
    assert (after.regions, patch.losses) == ([Region(3, 0, 5, 1, 5)], Losses())


def test_a_pasted_city_that_would_touch_another_is_left_out_and_counted():
    draft = Draft.of(world("C^...C"))
    patch = clips.paste(draft, clips.lift(draft, box((0, 0), (1, 0))).flipped(True), (4, 0), Symmetry.NONE)
    assert (drawn(patch.apply(draft).world()), patch.losses) == (("C^.^.C",), Losses(cities=1))


@pytest.mark.parametrize(("wraps", "row"), [(True, "s.j^s.j^"), (False, "..j^s.j^")])
def test_a_paste_runs_over_a_seam_but_never_to_the_far_edge_of_a_flat_map(wraps, row):
    draft = Draft.of(world("..j^s...", wraps_x=wraps))
    assert drawn(pasted(draft, clips.lift(draft, box((2, 0), (4, 0))), (7, 0))) == (row,)


def test_a_paste_is_mirrored_and_a_start_with_no_seat_left_becomes_a_city():
    draft = Draft.of(world("1^......", "........", "2.......", "........", "........"))
    after = pasted(draft, clips.lift(draft, box((0, 0), (1, 0))), (1, 4), Symmetry.LEFT_RIGHT)
    assert drawn(after)[4] == ".3^..^C."


def test_a_paste_counts_the_cities_and_starts_that_it_covers():
    draft = Draft.of(world("^^^.C.1"))
    patch = clips.paste(draft, clips.lift(draft, box((0, 0), (2, 0))), (5, 0), Symmetry.NONE)
    assert patch.losses == Losses(cities=1, starts=1)


@pytest.mark.parametrize("is_cut", [True, False])
def test_a_paste_in_place_keeps_seats_and_headquarters_and_loses_nothing(is_cut):
    scene = world("1.C.2")
    scene.regions = [Region(0, 0, 2, 0, 2)]
    draft = Draft.of(scene)
    clip = clips.lift(draft, box((0, 0), (2, 0)))
    if is_cut:
        edits.sink(draft, np.arange(3)).apply(draft)
    patch = clips.paste(draft, clip, (1, 0), Symmetry.NONE)
    assert (patch.apply(draft).world(), patch.losses) == (scene, Losses())
