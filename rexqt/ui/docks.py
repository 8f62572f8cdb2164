"""A window's panels: they float, tab and close, are remembered, and are never lost."""

from collections.abc import Iterator

from PySide6.QtCore import QByteArray, QRect, QSettings, Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDockWidget, QMainWindow, QTabWidget, QWidget

from rexqt.core.text import Message
from rexqt.ui.dock_tabs import DockTabs, show_title
from rexqt.ui.motion import is_still
from rexqt.ui.speech import named
from rexqt.ui.theme import on_restyle, text_scale
from rexqt.ui.words import plain_caption, say

_GRIP = 24
"""How much of a title bar must be on a screen for a pointer to catch it."""


class Dock(QDockWidget):
    opening = Signal()
    """It is about to be shown, and has not yet been asked for its size."""

    def setVisible(self, is_visible: bool) -> None:
        if is_visible:
            self.opening.emit()
        super().setVisible(is_visible)


class Docks:
    """Add every dock, arrange them, and call `restore`; call `remember` as the window closes."""

    def __init__(self, window: QMainWindow, name: str) -> None:
        """`name` keeps this kind of window's layout apart in the settings."""
        self._window, self._group = window, f"layouts/{name}"
        self._docks: dict[str, QDockWidget] = {}
        self.titles: dict[str, Message] = {}
        self._standard = QByteArray()
        self._aside: list[QDockWidget] = []
        self._unfolded: QByteArray | None = None
        self._tabs = DockTabs(window)
        window.setDockNestingEnabled(True)
        self._scale = text_scale()
        window.setAnimated(not is_still())
        on_restyle(window, self._follow_text, at_once=False)
        window.setTabPosition(Qt.DockWidgetArea.AllDockWidgetAreas, QTabWidget.TabPosition.North)

    def __getitem__(self, name: str) -> QDockWidget:
        return self._docks[name]

    def __iter__(self) -> Iterator[QDockWidget]:
        return iter(self._docks.values())

    def add(
        self,
        name: str,
        title: Message,
        panel: QWidget,
        area: Qt.DockWidgetArea = Qt.DockWidgetArea.RightDockWidgetArea,
        tab_with: str | None = None,
        is_open: bool = True,
    ) -> Dock:
        """One that starts closed keeps its place, and opens there."""
        dock = self._docks[name] = Dock(plain_caption(say(title)), self._window)
        self.titles[name] = title
        dock.setObjectName(name)
        dock.setWidget(panel if panel.accessibleName() else named(panel, title))
        self._tabs.watch(dock)
        dock.setAllowedAreas(Qt.DockWidgetArea.AllDockWidgetAreas ^ Qt.DockWidgetArea.TopDockWidgetArea)
        self._window.addDockWidget(area, dock)
        if tab_with:
            self._window.tabifyDockWidget(self[tab_with], dock)
            self[tab_with].raise_()
        if not is_open:
            dock.hide()
            dock.toggleViewAction().toggled.connect(lambda: self._give_height_back(dock))
        return dock

    def reveal(self, name: str) -> None:
        """Open a dock and bring its tab to the front. One at the bottom takes the height that it asks for."""
        dock = self[name]
        was_closed = dock.isHidden()
        dock.show()
        dock.raise_()
        if was_closed and self._is_low(dock):
            self._set_height(dock, max(other.sizeHint().height() for other in self._tabs_of(dock)))
        self.rescue()

    def restore(self) -> bool:
        """Take the present layout as the standard one, then put back the remembered one if there is one."""
        self._standard = self._window.saveState()
        settings = QSettings()
        geometry, state = (settings.value(f"{self._group}/{part}") for part in ("geometry", "state"))
        if isinstance(geometry, QByteArray):
            self._window.restoreGeometry(geometry)
        restored = isinstance(state, QByteArray) and self._window.restoreState(state)
        self.rescue()
        return restored

    def lift(self) -> None:
        """Call once the window is shown: a floating dock that was restored before it would stay behind it."""
        for dock in self:
            if dock.isFloating() and dock.isVisible():
                dock.hide()
                dock.show()

    def stand_aside(self, is_aside: bool) -> None:
        """Hide the docks that float over the window, or bring them back."""
        if is_aside:
            frame = self._window.geometry()
            over = (dock for dock in self if dock.isFloating() and dock.geometry().intersects(frame))
            self._aside += [dock for dock in over if dock.isVisible()]
        for dock in self._aside:
            dock.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
            dock.setVisible(not is_aside)
            dock.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating, False)
        if not is_aside:
            self._aside.clear()

    def fold_bottom(self, is_folded: bool) -> None:
        """Lend the height of the docks at the bottom to the middle of the window, or undo that."""
        if is_folded and self._unfolded is None:
            self._unfolded = self._window.saveState()
            for dock in filter(self._is_low, self):
                dock.hide()
        elif not is_folded and self._unfolded is not None:
            layout, self._unfolded = self._unfolded, None
            self._window.restoreState(layout)

    def remember(self) -> None:
        self.fold_bottom(False)
        self.stand_aside(False)
        settings = QSettings()
        settings.setValue(f"{self._group}/geometry", self._window.saveGeometry())
        settings.setValue(f"{self._group}/state", self._window.saveState())

    def reset(self) -> None:
        for dock in self:
            dock.setFloating(False)
        self._window.restoreState(self._standard)

    def rescue(self) -> None:
        """Bring each floating dock whose title bar is off every screen to the window's screen."""
        screens = [screen.availableGeometry() for screen in QGuiApplication.screens()]
        home = self._window.screen().availableGeometry()
        for dock in self:
            bar = QRect(dock.x(), dock.y(), dock.width(), _GRIP)
            parts = [screen & bar for screen in screens]
            if dock.isFloating() and not any(min(part.width(), part.height()) >= _GRIP for part in parts):
                dock.resize(dock.size().boundedTo(home.size() * 0.9))
                dock.move(home.center() - dock.rect().center())

    def _follow_text(self) -> None:
        """The docks at the sides grow and shrink with it."""
        growth, self._scale = text_scale() / self._scale, text_scale()
        # Qt parks a tab that is not in front at a negative position.
        shown = [dock for dock in self if dock.isVisible() and dock.x() >= 0 and not dock.isFloating()]
        if growth != 1 and (sides := [dock for dock in shown if not self._is_low(dock)]):
            widths = [round(dock.width() * growth) for dock in sides]
            self._window.resizeDocks(sides, widths, Qt.Orientation.Horizontal)

    def _is_low(self, dock: QDockWidget) -> bool:
        is_at_bottom = self._window.dockWidgetArea(dock) == Qt.DockWidgetArea.BottomDockWidgetArea
        return is_at_bottom and not dock.isFloating()

    def _tabs_of(self, dock: QDockWidget) -> list[QDockWidget]:
        """Those of its group that are open."""
        return [each for each in (dock, *self._window.tabifiedDockWidgets(dock)) if not each.isHidden()]

    def _set_height(self, dock: QDockWidget, height: int) -> None:
        self._window.resizeDocks([dock], [height], Qt.Orientation.Vertical)

    def _give_height_back(self, dock: QDockWidget) -> None:
        """When a tall tab closes, its group needs no more than the tallest that is left."""
        if dock.isHidden() and self._is_low(dock) and (others := self._tabs_of(dock)):
            if len(others) == 1:
                show_title(others[0], True)
            self._set_height(others[0], max(other.sizeHint().height() for other in others))
