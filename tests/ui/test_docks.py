from PySide6.QtCore import QSettings, Qt
from PySide6.QtWidgets import QApplication, QMainWindow, QTabBar, QToolButton, QWidget

from rexqt.core.text import translate
from rexqt.ui.docks import Docks


def open_window(qtbot):
    window = QMainWindow()
    qtbot.addWidget(window)
    window.setCentralWidget(QWidget())
    docks = Docks(window, "test")
    docks.add("forces", translate("test", "Forces"), QWidget())
    docks.add("log", translate("test", "Log"), QWidget(), tab_with="forces")
    docks.restore()
    window.show()
    return window, docks


def is_reachable(dock):
    return dock.screen().availableGeometry().contains(dock.pos())


def test_a_layout_is_remembered(qtbot):
    _window, docks = open_window(qtbot)
    docks["log"].close()
    docks["forces"].setFloating(True)

    docks.remember()

    _reopened, docks = open_window(qtbot)
    assert docks["log"].isHidden()
    assert docks["forces"].isFloating()


def test_a_dock_left_on_a_larger_screen_comes_back_in_reach(qtbot):
    _window, docks = open_window(qtbot)
    docks["log"].setFloating(True)
    docks["log"].setGeometry(5000, 3000, 2000, 1500)

    docks.remember()

    _reopened, docks = open_window(qtbot)
    assert is_reachable(docks["log"])


def test_revealing_a_dock_fetches_it_from_off_the_screen(qtbot):
    _window, docks = open_window(qtbot)
    docks["log"].setFloating(True)
    docks["log"].move(5000, 3000)

    docks.reveal("log")

    assert is_reachable(docks["log"])


def test_reset_puts_every_dock_back(qtbot):
    window, docks = open_window(qtbot)
    docks["log"].setFloating(True)
    docks["forces"].close()

    docks.reset()

    assert window.tabifiedDockWidgets(docks["forces"]) == [docks["log"]]
    assert not any(dock.isHidden() or dock.isFloating() for dock in docks)


def test_damaged_settings_give_the_standard_layout(qtbot):
    QSettings().setValue("layouts/test/state", "nonsense")

    window, docks = open_window(qtbot)

    assert window.tabifiedDockWidgets(docks["forces"]) == [docks["log"]]


def test_a_dock_that_starts_closed_opens_in_front_of_its_fellow(qtbot):
    window, docks = open_window(qtbot)
    market = docks.add("market", translate("test", "Market"), QWidget(), tab_with="log", is_open=False)
    docks.restore()
    assert market.isHidden()

    docks.reveal("market")

    qtbot.waitUntil(lambda: not market.visibleRegion().isEmpty())
    assert market in window.tabifiedDockWidgets(docks["log"])
    docks.reset()
    assert market.isHidden()


def test_tabs_stand_in_for_title_bars_and_their_buttons(qtbot):
    window, docks = open_window(qtbot)
    docks["forces"].setMinimumWidth(300)
    qtbot.waitUntil(lambda: all(dock.titleBarWidget() for dock in docks))

    (close,) = (b for b in window.findChildren(QToolButton) if b.isVisible() and "Close" in b.toolTip())
    qtbot.mouseClick(close, Qt.MouseButton.LeftButton)

    assert docks["forces"].isHidden()
    qtbot.waitUntil(lambda: docks["log"].titleBarWidget() is None)


def test_docks_open_in_a_group_until_its_tabs_must_scroll(qtbot):
    window, docks = open_window(qtbot)
    docks["forces"].setFixedWidth(300)
    for name in "abcdefgh":
        docks.add(name, translate("test", f"Report {name}"), QWidget(), tab_with="log", is_open=False)
    qtbot.waitUntil(lambda: docks["log"].titleBarWidget() is not None)

    for name in "hgfedcba":
        docks.reveal(name)
        QApplication.processEvents()

    qtbot.waitUntil(lambda: docks["a"].titleBarWidget() is None)
    assert len(window.tabifiedDockWidgets(docks["a"])) == 9
    assert not any(bar.layout() for bar in window.findChildren(QTabBar)), "with one, Qt can crash here"
