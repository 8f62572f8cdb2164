import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMainWindow

from rexqt.core.text import translate
from rexqt.ui.actions import Action, ActionSet
from rexqt.ui.canvas import MapCanvas

TITLE, MENU = translate("test", "Load & go"), translate("test", "&Orders")
NO_ROOM = translate("test", "No room in <b>x</b>")


@pytest.fixture
def window(qtbot):
    window = QMainWindow()
    qtbot.addWidget(window)
    window.setCentralWidget(MapCanvas())
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    window.centralWidget().setFocus()
    return window


@pytest.mark.parametrize("key", [Qt.Key.Key_L, Qt.Key.Key_Left])
def test_each_key_runs_its_action_once_while_the_map_has_the_focus(qtbot, window, key):
    runs = []
    ActionSet(window, [Action("load", TITLE, lambda: runs.append(1), ("L", "Left"), menu=MENU)]).fill(
        window.menuBar()
    )

    qtbot.keyClick(window.centralWidget(), key)

    assert runs == [1]


def test_a_refused_action_is_greyed_out_and_its_key_says_why(qtbot, window):
    runs = []
    actions = ActionSet(window, [Action("load", TITLE, lambda: runs.append(1), "L", refusal=lambda: NO_ROOM)])
    button = actions.button("load")
    actions.refresh()

    with qtbot.waitSignal(actions.refused, timeout=0) as refusal:
        qtbot.keyClick(window.centralWidget(), Qt.Key.Key_L)

    assert (refusal.args, runs) == ([NO_ROOM], [])
    assert not button.isEnabled()
    assert "No room in &lt;b&gt;x&lt;/b&gt;" in button.toolTip()


def test_a_button_shows_its_title_and_key_and_runs_its_action(qtbot, window):
    runs = []
    button = ActionSet(window, [Action("load", TITLE, lambda: runs.append(1), "L", "load")]).button("load")

    qtbot.mouseClick(button, Qt.MouseButton.LeftButton)

    assert (button.text(), button.key, runs) == ("Load && go", "L", [1])


def test_a_tick_follows_what_it_stands_for(window):
    flips = []
    actions = ActionSet(window, [Action("grid", TITLE, lambda: flips.append(1), checked=lambda: bool(flips))])

    actions.trigger("grid")

    assert actions["grid"].isChecked()


def test_actions_are_gathered_into_their_menus(window):
    records = [Action("a", TITLE, list, menu=MENU), Action("b", TITLE, list, menu=MENU, starts_group=True)]

    menus = ActionSet(window, [*records, Action("hidden", TITLE, list)]).fill(window.menuBar())

    assert [entry.objectName() for entry in menus["Orders"].actions()] == ["a", "", "b"]
