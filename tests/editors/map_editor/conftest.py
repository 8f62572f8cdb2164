import pytest
from PySide6.QtCore import Qt

from editors.map_editor import inspector
from rexqt.files.rules import load_rules
from rexqt.games import GAMES
from tests.editors.map_editor.designer import Designer
from tests.editors.map_editor.scenes import hex_game


@pytest.fixture
def hexes(monkeypatch):
    """A second game, which borrows the first one's rules."""
    monkeypatch.setitem(GAMES, "hexes", hex_game())
    monkeypatch.setattr(inspector, "load_rules", lambda game, file=None: load_rules(GAMES["rex"], file))


@pytest.fixture
def designer(qtbot, qapp):
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    designer = Designer()
    yield designer
    designer.go_home()
