"""A dock under a tab needs no title bar: the tab names it, and its buttons move to the end of the tabs."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import (
    QAbstractButton,
    QDockWidget,
    QHBoxLayout,
    QMainWindow,
    QTabBar,
    QToolButton,
    QWidget,
)

from rexqt.core.text import translate
from rexqt.ui.theme import set_role
from rexqt.ui.words import say

_OWN = Qt.FindChildOption.FindDirectChildrenOnly
_BUTTONS = {
    "qt_dockwidget_floatbutton": translate("ui", "Float this panel, to move it"),
    "qt_dockwidget_closebutton": translate("ui", "Close this panel"),
}
"""By the name of the title bar's button that each stands in for."""
_SIDE = 20
_PADDING = 20
"""Of a tab, in the style sheet."""


class DockTabs(QObject):
    """Where the tabs leave no room for the buttons, the title bar stays."""

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._arrange)

    def watch(self, dock: QDockWidget) -> None:
        for change in (dock.visibilityChanged, dock.topLevelChanged, dock.dockLocationChanged):
            change.connect(self._arrange_soon)

    def _arrange_soon(self) -> None:
        self._soon.start()

    def _arrange(self) -> None:
        docks = {dock.windowTitle(): dock for dock in self._window.findChildren(QDockWidget, options=_OWN)}
        opened = {title for title, dock in docks.items() if not dock.isHidden()}  # A bar may be out of date.
        named = set()
        for bar in self._window.findChildren(QTabBar, options=_OWN):
            titles = {bar.tabText(tab) for tab in range(bar.count())} & opened
            if bar.isVisible() and len(titles) > 1:
                corner = bar.findChild(_Corner) or _Corner(bar, docks[min(titles)], self._arrange_soon)
                self._spell_out(bar, [docks[title] for title in titles])
                has_room = bar.sizeHint().width() + len(_BUTTONS) * _SIDE <= bar.width()
                corner.setVisible(has_room)
                named |= titles if has_room else set()
        for title, dock in docks.items():
            show_title(dock, title not in named or dock.isFloating())

    def _spell_out(self, bar: QTabBar, docks: list[QDockWidget]) -> None:
        """Many tabs close up, and one more widens its dock, within reason, before Qt cuts their names."""
        words = sum(bar.fontMetrics().horizontalAdvance(bar.tabText(tab)) for tab in range(bar.count()))
        role = "crowded" if words + bar.count() * _PADDING > bar.width() else None
        if role != bar.property("role"):
            set_role(bar, role)
            bar.setIconSize(bar.iconSize())  # Nothing else has the tabs measured again.
        has_grown, wanted = bar.count() > (bar.property("tabs") or 0), bar.sizeHint().width()
        bar.setProperty("tabs", bar.count())
        if has_grown and bar.width() < wanted <= self._window.width() / 3:
            self._window.resizeDocks(docks, [wanted] * len(docks), Qt.Orientation.Horizontal)


def show_title(dock: QDockWidget, is_shown: bool) -> None:
    blank = dock.titleBarWidget()
    if is_shown and blank:
        dock.setTitleBarWidget(None)  # type: ignore[arg-type]
        blank.deleteLater()
    elif not (is_shown or blank):
        dock.setTitleBarWidget(QWidget(dock))


class _Corner(QWidget):
    def __init__(self, bar: QTabBar, model: QDockWidget, on_move: Callable[[], None]) -> None:
        """The buttons take their pictures from `model`'s, and act on whichever dock is in front."""
        super().__init__(bar)
        self._on_move = on_move
        buttons = [QToolButton(self) for _ in _BUTTONS]
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        for button, (name, tip) in zip(buttons, _BUTTONS.items(), strict=True):
            if original := model.findChild(QAbstractButton, name):
                button.setIcon(original.icon())
            button.setProperty("role", "dock")
            button.setFixedSize(_SIDE, _SIDE)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.setToolTip(say(tip))
            button.setAccessibleName(say(tip))
            row.addWidget(button)
        buttons[0].clicked.connect(self._float)
        buttons[1].clicked.connect(self._close)
        # The bar must have no layout. With one, a new tab that brings out the scroll buttons has Qt lay out
        # the window from within its own layout, and crash if a remembered layout is still being restored.
        bar.installEventFilter(self)
        self._keep_to_end(bar)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QTabBar):
            self._keep_to_end(watched)
            self._on_move()
        return False

    def _keep_to_end(self, bar: QTabBar) -> None:
        width = len(_BUTTONS) * _SIDE
        self.setGeometry(bar.width() - width, 0, width, bar.height())

    def _front(self) -> QDockWidget:
        bar = self.parent()
        assert isinstance(bar, QTabBar)
        docks = self.window().findChildren(QDockWidget, options=_OWN)
        return next(dock for dock in docks if dock.windowTitle() == bar.tabText(bar.currentIndex()))

    def _float(self) -> None:
        dock = self._front()
        show_title(dock, True)
        dock.setFloating(True)

    def _close(self) -> None:
        self._front().close()
