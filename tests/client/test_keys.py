"""One table of actions: no clashes, a palette, keys that can be changed, and any keyboard layout."""

import re
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, QSettings, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit

from rexqt import client
from rexqt.core.text import translate, verbatim
from rexqt.games import GAMES
from rexqt.ui.fuzzy import distance
from rexqt.ui.keys import Keymap
from rexqt.ui.layouts import as_on_a_us_keyboard
from rexqt.ui.words import say
from tests.client.clashes import check_keys, clashes
from tests.client.dialogs import ENTER, button, click_row, strike, type_over, typing
from tests.client.invasion.field import active, play
from tests.client.reading import mentions, texts_in
from tests.net.parties import gathering

Held = Qt.KeyboardModifier
FIELD = ". . I0 . . . I0"


@pytest.mark.parametrize("name", GAMES)
def test_no_keys_clash_the_menus_reach_everything_and_hints_name_real_keys(person, name):
    person.client.play(gathering(name))
    check_keys(person.window)
    sources = (Path(client.__file__).parent / name.replace("-", "_")).rglob("*.py")
    named = {
        key
        for path in sources
        for key in re.findall(r"\[\[([A-Z0-9][\w+]*)\]\](?=.*\")", path.read_text("utf-8"))
    }
    assert [key for key in named if not person.window.commands.holder(key)] == []


def test_no_keys_clash_in_the_launcher(person):
    assert not clashes(person.launch())


def test_the_launchers_buttons_are_commands_whose_keys_can_be_changed(person):
    launcher = person.launch()
    launcher.commands.bind("card_3", ["F7"])
    launcher.commands.bind("quick_game", ["F8"])
    person.press("3")
    assert launcher.game.name == "rex"
    person.press("F7")
    assert launcher.game.name == "tau-seti"
    person.push(launcher.search, [typing("invasion")])
    person.press("F8")
    assert person.window.seat.game.name == "invasion"


def test_only_the_table_of_actions_makes_shortcuts():
    root = Path(client.__file__).parents[2]
    sources = (path for package in ("rexqt", "editors") for path in (root / package).rglob("*.py"))
    assert [path.name for path in sources if "QShortcut" in path.read_text("utf-8")] == ["actions.py"]


def test_the_palette_runs_what_a_few_letters_name_and_says_why_it_cannot(person):
    play(person, FIELD)
    unit = active(person)

    def try_to_undo(palette):
        type_over(palette.entry, "undo")
        strike(palette.entry, "Return")
        assert palette.isVisible() and palette.table.rows[0].cells == ("Undo", "Turn", "Ctrl+Z")
        assert palette.refusal.text() == say(person.window.commands.records["undo"].refusal())
        typing("frtfy")(palette)

    person.press("Ctrl+Shift+P", answers=[try_to_undo])
    assert unit.order is not None or unit.is_fortified


def test_the_palette_finds_a_command_by_a_word_of_its_tip(person):
    play(person, FIELD)
    person.press("Ctrl+Shift+P", answers=[typing("ledger")])
    assert person.window.docks["combat"].isVisible()


def test_the_nearest_name_comes_first_whatever_its_case_and_accents():
    names = ["Resume all orders", "Štěpán’s Save", "Save as…", "Save", "Close"]
    found = sorted(
        (name for name in names if distance("save", name) is not None), key=lambda n: distance("save", n)
    )
    assert found == ["Save", "Save as…", "Štěpán’s Save"]
    assert distance("STEPAN", names[1]) == 1 and distance("orders res", names[0]) is not None
    assert distance("no anim", "No animation") < distance("no anim", "Normal animation")


def test_a_key_is_taken_over_shown_everywhere_kept_for_its_game_and_reset(person):
    play(person, FIELD)
    actions, hint = person.window.commands, translate("test", "[[D]] digs in, [[S]] sleeps: {name}")

    def press_keys(catcher):
        for key in ("Left", "T", "Alt+G"):
            strike(catcher, key)
            assert mentions(texts_in(catcher), "is kept")
        strike(catcher, "S")
        assert mentions(texts_in(catcher), "S belongs to “Sentry”")
        ENTER(catcher)

    def change_fortify(dialog):
        type_over(dialog.listing.filter, "Fortify")
        widths = [dialog.table.columnWidth(column) for column in range(3)]
        click_row(dialog.table, 0)
        assert dialog.table.rows[0].cells[2:] == ("S", "D")
        assert [dialog.table.columnWidth(column) for column in range(3)] == widths
        button("Close")(dialog)

    person.choose("change_keys", [change_fortify, press_keys])
    fortify = person.front.unit_panel.buttons["fortify"]
    assert fortify.key == "S" and "(S)" in fortify.toolTip() and not clashes(person.window)
    assert say(hint.format(name=verbatim("[[D]]"))) == "S digs in, “Sentry” sleeps: [[D]]"
    with person.qtbot.waitSignal(actions.chosen, check_params_cb=lambda action: action.id == "fortify"):
        person.press("D", "S")
    assert [Keymap(game).keys("fortify", ["D"]) for game in ("invasion", "rex")] == [["S"], ["D"]]

    person.choose("change_keys", [lambda d: (button("Reset all")(d), d.accept()), button("Reset all")])
    assert (fortify.key, actions.key("sentry")) == ("D", "S")


def test_a_chosen_key_beats_a_usual_one_and_damaged_settings_give_the_usual_keys(qapp):
    Keymap("rex").bind("load", ["L"], ["Ctrl+J"])
    assert Keymap("rex").keys("to_turn", ["Ctrl+J"]) == []
    QSettings().setValue("keys/rex", '{"load": 3')
    assert Keymap("rex").keys("load", ["L"]) == ["L"]


def test_the_middle_button_stands_for_shift_and_a_click(person):
    play(person, FIELD)
    person.click(6, button=Qt.MouseButton.MiddleButton)
    assert len(person.front.post.party) == 2


def stroke(character, held=Held.NoModifier, scan_code=0):
    return QKeyEvent(QEvent.Type.KeyPress, ord(character.upper()), held, scan_code, 0, 0, character)


def test_cyrillic_letters_and_the_azerty_top_row_work_on_the_map_and_stay_text_in_a_field(person):
    play(person, FIELD, known=True)
    unit, keyboard = active(person), person.window.windowHandle()

    def type_in(*strokes):
        for each in strokes:
            QApplication.sendEvent(keyboard, each)
            person.wait()

    start = unit.tile
    type_in(stroke("4", Held.ShiftModifier))
    assert unit.tile == start - 1
    type_in(stroke("я", Held.ControlModifier))
    assert active(person).tile == start
    type_in(stroke("ы"))
    assert person.view.side.units[unit.id].order is not None
    person.press("F3")
    field = person.window.docks["units"].findChild(QLineEdit)
    field.setFocus()
    type_in(stroke("ы"), stroke("é"))
    assert field.text() == "ыé"
    person.press("Ctrl+F4")
    assert person.window.docks["units"].isHidden() and person.canvas.hasFocus()


@pytest.mark.skipif(sys.platform == "win32", reason="These are the scan codes of X11.")
@pytest.mark.parametrize(
    ("character", "held", "scan_code", "key"),
    [
        ("&", Held.AltModifier, 10, "Alt+1"),
        ("à", Held.ControlModifier, 19, "Ctrl+0"),
        ("2", Held.ControlModifier | Held.ShiftModifier, 11, "Ctrl+2"),
        ("λ", Held.ShiftModifier, 46, "Shift+L"),
        ("Ю", Held.ShiftModifier, 60, ">"),
        ("a", Held.NoModifier, 24, None),
        ("!", Held.ShiftModifier, 10, None),
    ],
)
def test_a_key_that_types_no_latin_letter_or_digit_is_known_by_its_place(character, held, scan_code, key):
    twin = as_on_a_us_keyboard(stroke(character, held, scan_code))
    assert (QKeySequence(twin.keyCombination()).toString() if twin else None) == key
