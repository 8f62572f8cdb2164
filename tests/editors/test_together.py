"""The three editors and the client, each taking up what the last one left."""

from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from editors.spec_editor.filing import defaults_of
from rexqt.client import preferences
from rexqt.files.maps import read_map
from rexqt.games import GAMES
from rexqt.games.rex.ground import Surface
from tests.client.dialogs import building, button, typing
from tests.client.person import Person
from tests.editors.map_editor.designer import Designer as AtTheMapEditor
from tests.editors.map_generator.designer import Designer as AtTheGenerator
from tests.editors.spec_editor.designer import Designer as AtTheSpecEditor


@contextmanager
def visiting(somebody):
    try:
        yield somebody
    finally:
        somebody.go_home()


def test_a_generated_world_is_reshaped_and_played_under_changed_rules(qtbot, qapp, tmp_path, monkeypatch):
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    handed_on = []
    monkeypatch.setattr("editors.map_generator.window.usual_folder", lambda: tmp_path)
    monkeypatch.setattr("rexqt.client.programs.start_program", lambda _, file: handed_on.append(file))

    with visiting(AtTheGenerator(qtbot)) as designer:
        designer.world()
        designer.press("edit")
    world = read_map(handed_on.pop())
    home = world.starts[0].tile
    hill = next(
        t for t in world.grid.neighbours(home) if world.terrain[t] == Surface.LAND and t not in world.features
    )

    with visiting(AtTheSpecEditor(defaults_of(GAMES["rex"]))) as designer:
        designer.enter("Army", "Hits", "9")
        designer.press("Ctrl+S", typing("Tough"))

    with visiting(AtTheMapEditor()) as designer:
        editor = designer.open(world)
        designer.press("3")
        designer.click(world.grid.column_row(hill))
        (rules,) = (menu for menu in editor.findChildren(QMenu) if menu.title().startswith("Rules for"))
        rules.aboutToShow.emit()
        next(entry for entry in rules.actions() if entry.text() == "Tough").trigger()
        button("Playtest")(editor.tool_bar)

    with visiting(Person(qtbot)) as person:
        person.push(person.launch().open, [typing(handed_on.pop())])
        person.press("Return", "S")
        person.press("P", answers=[building("Army")])
        person.end_turn()
        person.end_turn()
        person.click(*world.grid.column_row(hill))
        assert (person.view.at(hill).kind, person.view.at(hill).hits) == ("army", 9)
        assert person.view.side.terrain[hill] == Surface.MOUNTAINS
        assert person.window.keeper.path is None and not preferences.recent_files()
