from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from editors.map_editor import edits
from editors.map_editor.bench import Bench
from editors.map_editor.document import Document
from editors.map_editor.draft import Draft
from editors.map_editor.hand import TOOLS
from editors.map_editor.resizing import Margins, resize
from editors.map_editor.symmetry import Symmetry
from editors.map_editor.tools import selecting
from editors.map_editor.tools.painting import Brush
from rexqt.core.text import BadInput, translate
from rexqt.core.worldmap import Region, Site
from rexqt.files.maps import read_map, write_map
from tests.editors.map_editor.scenes import plain, world

TITLE = translate("tests", "An edit")
SCENE = ("1.o~~..C", "..^~~j..", "C.......", "~~..s..2", "~~C.....", "~~..o.C.")


def gesture(bench, kind, ink, size, is_filled, symmetry, path):
    bench.ink, bench.size = bench.inks[ink % len(bench.inks)], size
    bench.is_filled, bench.symmetry = is_filled, symmetry
    tool = kind(bench)
    tool.press(path[0])
    for cell in path:
        tool.drag(cell)
        tool.preview(cell)
    tool.release(path[-1])


def on_selection(bench, corners, act):
    selecting.Select(bench).finish(*corners)
    if bench.selection:
        act(bench)


def reshape(bench, margins, wraps_x, wraps_y):
    with suppress(BadInput):
        bench.commit(TITLE, resize(bench.draft, margins, wraps_x, wraps_y, bench.terrain))


def name(bench, text):
    bench.commit(TITLE, edits.revise(bench.draft, name=text))
    for tile in list(bench.draft.sites)[:1]:
        bench.commit(TITLE, edits.restate(bench.draft, Site(tile, text)))


def clear(bench):
    bench.commit(TITLE, edits.clear(bench.draft, bench.terrain))


def undo(bench):
    bench.document.history.undo()


CELLS = st.tuples(st.integers(-1, 8), st.integers(-1, 6))
SELECTION_EDITS = (
    selecting.copy,
    selecting.cut,
    selecting.fill,
    lambda bench: selecting.flip(bench, TITLE, True),
    lambda bench: selecting.flip(bench, TITLE, False),
)


def gestures(kinds):
    chosen = st.integers(0, 21), st.integers(1, 3), st.booleans(), st.sampled_from(Symmetry)
    return st.tuples(st.just(gesture), kinds, *chosen, st.lists(CELLS, min_size=1, max_size=3))


EDITS = st.one_of(
    gestures(st.sampled_from(TOOLS[:8])),
    gestures(st.sampled_from(TOOLS[8:])),
    gestures(st.just(selecting.Stamp)),
    st.tuples(st.just(on_selection), st.tuples(CELLS, CELLS), st.sampled_from(SELECTION_EDITS)),
    st.tuples(st.just(reshape), st.builds(Margins, *[st.integers(-2, 2)] * 4), st.booleans(), st.booleans()),
    st.tuples(st.just(name), st.sampled_from(["", "<b>x</b>", "用户"])),
    st.sampled_from([(undo,), (undo,), (clear,)]),
)


@pytest.mark.parametrize("on_hexes", [False, True])
@settings(
    max_examples=60,
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
@given(wraps=st.booleans(), sequence=st.lists(EDITS, min_size=4, max_size=14))
def test_any_edits_undo_to_the_start_and_redo_to_the_end(qapp, hexes, tmp_path, on_hexes, wraps, sequence):
    start = world(*(row + "." for row in SCENE), hexes=on_hexes, wraps_x=wraps)
    start.regions = [Region(0, 0, 3, 2, 0)]
    document = Document(Draft.of(start))
    bench, history, states = Bench(document), document.history, {0: start}
    on_selection(bench, ((0, 0), (3, 2)), selecting.copy)
    history.indexChanged.connect(lambda index: states.update({index: document.draft.world()}))
    for edit, *arguments in sequence:
        edit(bench, *arguments)
    history.indexChanged.disconnect()

    last = history.index()
    for index in [*range(last, -1, -1), *range(last + 1)]:
        history.setIndex(index)
        assert document.draft.world() == (states[index] if index else start)
        assert document.is_modified == (index > 0)
    write_map(states[last], tmp_path / "end.rexmap")
    assert read_map(tmp_path / "end.rexmap") == states[last]


def test_a_patch_holds_only_the_tiles_that_it_changes():
    draft = Draft.of(world("..^^..", "..^^.."))
    assert edits.clear(draft, 0).tiles.tolist() == [2, 3, 8, 9]


def test_a_stroke_that_changes_nothing_is_no_step(qapp):
    document = Document(Draft.of(plain(5, 5)))
    gesture(Bench(document), Brush, 0, 2, False, Symmetry.NONE, [(0, 0), (4, 4)])
    assert (document.history.count(), document.is_modified) == (0, False)
