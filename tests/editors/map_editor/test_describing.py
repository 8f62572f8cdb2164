from editors.map_editor.window import MapWindow
from rexqt.files.maps import read_map
from tests.client.dialogs import strike
from tests.client.tour import SAMPLES


def test_the_keyboards_cursor_is_described_as_it_moves(qtbot):
    qtbot.addWidget(window := MapWindow(read_map(SAMPLES / "format-1.rexmap")))
    easel = window.easel
    strike(easel, "Right")
    strike(easel, "Right")
    column, row = easel.grid.column_row(easel.mark_layer.cursor_tile)
    for text in (easel.accessibleDescription(), easel.narrator.box.text()):
        assert f"Column {column}, row {row}" in text and "Nearest cities: Müllerstadt" in text
