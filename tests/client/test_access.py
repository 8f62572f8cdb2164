"""Names, the cursor's descriptions, text size and reduced motion."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDockWidget,
    QLabel,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QTabBar,
    QVBoxLayout,
    QWidget,
)

from rexqt.client import preferences
from rexqt.client.kit import pointer
from rexqt.client.kit.page import Page
from rexqt.client.tau_seti import pointer as space_pointer
from rexqt.client.tau_seti.post import tile_at
from rexqt.core.pins import Pin
from rexqt.ui import speech
from rexqt.ui.theme import apply_theme
from tests.client import dialogs, inspecting, pseudo, tour
from tests.client.in_time.scenes import against_computer, fight
from tests.client.reading import mentions
from tests.client.tau_seti.admiral import solo
from tests.games.rex.scenes import skirmish

IDLE_WORK = (
    "rexqt.client.picture_card.PictureCard.paint_picture",
    "rexqt.ui.canvas.view.MapCanvas._use_idle_time",
    "editors.spec_editor.duels.Duels._go_on",
)


@pytest.fixture
def heard(monkeypatch):
    """What a screen reader is told of the cursor."""
    speeches = []
    for module in (pointer, space_pointer):
        monkeypatch.setattr(module, "is_heard", lambda: True)
    monkeypatch.setattr(speech, "announce", lambda _, text, interrupts: speeches.append(text))
    return speeches


@pytest.mark.parametrize("leg", tour.LEGS)
def test_every_control_has_a_name_and_longer_words_are_translated_and_fit(qapp, themed, monkeypatch, leg):
    qapp.installTranslator(pseudo.Pseudo(qapp))
    if leg != "tau-seti":  # Every window has the same.
        monkeypatch.setattr(tour, "OPENERS", ())
        monkeypatch.setattr(
            tour,
            "SHARED",
            (*tour.SHARED, "palette", "change_keys", "charts", "find", "lend_seat", "password", "resign"),
        )
    for slow_and_wordless in IDLE_WORK:
        monkeypatch.setattr(slow_and_wordless, lambda _: None)
    preferences.MAP_PREVIEW.set(False)
    faults, windows = set(), set()

    def look(name, window):
        if window not in windows:
            windows.add(window)
            for page in window.findChildren(Page):
                if not page.parentWidget().isHidden():  # Behind a tab, it has no controls yet.
                    page.parentWidget().visibilityChanged.emit(True)
            window.setUpdatesEnabled(False)
        checks = inspecting.nameless, inspecting.clipped_captions, pseudo.untranslated
        part = window.findChild(QDockWidget, name) or window
        faults.update(f"{name}: {fault}" for check in checks for fault in check(part))

    tour.prepare(qapp)
    tour.LEGS[leg](look)
    assert faults == set()
    assert windows


def test_a_nameless_control_is_found(qtbot):
    qtbot.addWidget(window := QWidget())
    window.field = QLineEdit()
    QVBoxLayout(window).addWidget(window.field)
    assert inspecting.nameless(window) == {"QWidget.field"}


def test_each_kind_of_cut_text_is_found(qtbot):
    qtbot.addWidget(window := QWidget())
    words = "Far too many words for the room"
    tabs, choice, sheet = (
        QTabBar(elideMode=Qt.TextElideMode.ElideRight),
        QComboBox(),
        QScrollArea(widgetResizable=True),
    )
    tabs.addTab(f"Tab: {words}")
    tabs.setUsesScrollButtons(False)
    choice.addItem(f"Choice: {words}")
    sheet.setWidget(QLabel(words))
    column = QVBoxLayout(window)
    for part in (
        tabs,
        choice,
        sheet,
        QPushButton(words),
        QPushButton("Far…", toolTip=words),
        QPushButton("Go…"),
    ):
        part.setFixedWidth(90)
        column.addWidget(part)
    window.show()
    faults = inspecting.clipped_captions(window)
    assert len(faults) == 5
    assert all(mentions(faults, cut) for cut in ("Tab:", "Choice:", "sideways", f"'{words}", "Far…"))


def test_the_cursor_tells_of_its_tile_its_neighbours_and_only_the_enemies_in_sight(person, heard):
    person.play(skirmish(".C0 .A0 .A1 . . . . . . . . .T1\n. ~ . . . . . . . . . ."))
    person.click(1)
    assert mentions(heard[-1:], "Army", "Column 1, row 0")
    person.window.seat.keep_pins([Pin(person.tile(1, 1), "Ford")])
    person.press("K", "Down")
    assert mentions(heard[-1:], "Your label: Ford.")
    box = person.front.pointer.narrator.box
    assert box.isVisible() and box.text().replace("\n", " ") == heard[-1]
    assert mentions(
        heard[-1:], "Water. Column 1, row 1.", "North: Army", "East, west: land", "Army (1 north-east)"
    )
    assert "(1 north-west)" in heard[-1].partition("Nearest cities")[2] and "Tank" not in heard[-1]
    person.press("Esc")
    assert not box.isVisible() and not person.canvas.accessibleDescription()


def test_on_the_field_the_cursor_names_six_directions_and_what_enter_would_do(person, heard):
    person.play(against_computer(fight([("archers", 0, 4)], [("spearmen", 6, 4)])))
    person.press("Right")
    assert mentions(heard[-1:], "Press Enter", "West: Archers", "Nearest enemies: Spearmen", "(5 east)")
    assert "north," not in heard[-1].lower() and "north-east" in heard[-1].lower()


def test_in_space_the_cursor_tells_what_lies_in_each_direction(person, heard):
    scene = solo()
    scene.ship("tug", (500, 500))
    person.play(scene)
    person.window.seat.keep_pins([Pin(tile_at((500, 500)), "Ambush")])
    person.press("N")
    assert mentions(heard[-1:], "Tug", "No move order")
    person.press("K")
    assert mentions(heard[-1:], "Tug", "Your label: Ambush", " away", "Nearest bases")


def test_the_names_of_bases_grow_with_the_text_size(person, qapp):
    person.play(solo())
    height = person.canvas.name_plates()[0].height()
    apply_theme(qapp, "dark", 150)
    assert person.canvas.name_plates()[0].height() == 1.5 * height


def test_text_size_and_theme_apply_at_once_and_clip_nothing(person, qapp):
    person.play(skirmish(".C0 .A0 ."))
    person.window.showNormal()
    person.window.resize(1366, 738)
    person.window.docks.reveal("economy")
    person.wait()
    table = person.front.economy.stock
    points, height, width = table.font().pointSizeF(), table.height(), table.width()

    def enlarge(dialog):
        dialog.fields[preferences.THEME].blockSignals(True)
        dialog.fields[preferences.THEME].set_value("light")
        dialogs.strike(dialog.fields[preferences.TEXT_SIZE], "End")
        dialogs.button("Close")(dialog)

    person.choose("preferences", [enlarge])
    assert qapp.property("theme") == "light"
    assert table.font().pointSizeF() == pytest.approx(1.5 * points) and table.height() > height
    assert table.width() > 1.3 * width
    assert {fault for fault in inspecting.clipped(person.window) if " is " not in fault} == set()
