import pytest

from editors.map_editor.game_editor.window import GameEditorWindow
from editors.map_editor.window import MapWindow
from editors.map_generator.window import GeneratorWindow
from editors.spec_editor.filing import defaults_of
from editors.spec_editor.window import SpecEditor
from rexqt.games import GAMES
from tests.client.clashes import check_keys
from tests.games.rex.scenes import skirmish

EDITORS = {
    "map": lambda folder: MapWindow(None),
    "game": lambda folder: GameEditorWindow(skirmish(".A0 . .").match, folder / "war.rexsave"),
    "generator": lambda folder: GeneratorWindow(),
    "spec": lambda folder: SpecEditor(defaults_of(GAMES["rex"])),
}


@pytest.mark.parametrize("editor", EDITORS)
def test_no_keys_clash_and_the_menus_reach_everything(qtbot, tmp_path, editor):
    qtbot.addWidget(window := EDITORS[editor](tmp_path))
    check_keys(window)
