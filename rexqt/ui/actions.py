"""Everything a window can do, as records from which its menus, keys and buttons are made."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, QSize, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import QMenu, QMenuBar, QPushButton, QWidget

from rexqt.core.text import Message
from rexqt.ui.art import icon
from rexqt.ui.theme import Theme, current_theme, on_restyle, tone_colour
from rexqt.ui.words import plain_caption, plain_tip, say


@dataclass(frozen=True)
class Action:
    id: str
    title: Message
    run: Callable[[], object]
    keys: str | Sequence[str] = ()
    """As Qt writes them: "Ctrl+S". The first is the one shown."""
    icon: str | None = None
    menu: Message | None = None
    """The title of its menu, which may mark a key with &."""
    refusal: Callable[[], Message | None] | None = None
    """Why it cannot be done just now."""
    checked: Callable[[], bool] | None = None
    tip: Message | None = None
    starts_group: bool = False
    """A line goes above it in its menu."""
    hears_keys: bool = True
    """Otherwise they are only shown, and one widget listens for them. A focused button needs Space."""


class ActionSet(QObject):
    refused = Signal(object)
    """The `Message` of an action whose key was pressed in vain."""
    chosen = Signal(object)
    """An action that is about to be done."""

    def __init__(self, window: QWidget, actions: Iterable[Action] = ()) -> None:
        super().__init__(window)
        self.records: dict[str, Action] = {}
        self._window = window
        self._entries: dict[str, QAction] = {}
        self._dressed: dict[QAction, tuple[Message | None, Theme]] = {}
        on_restyle(window, self.refresh, at_once=False)
        for record in actions:
            self.add(record)

    def __getitem__(self, action_id: str) -> QAction:
        return self._entries[action_id]

    def add(self, record: Action) -> None:
        entry = QAction(plain_caption(say(record.title)), self)
        entry.setObjectName(record.id)
        entry.setCheckable(record.checked is not None)
        entry.triggered.connect(lambda: self.trigger(record.id))
        keys = [QKeySequence(key) for key in ([record.keys] if isinstance(record.keys, str) else record.keys)]
        if keys:
            # A greyed-out QAction ignores its keys, so it only shows them, and a shortcut listens.
            entry.setShortcuts(keys)
            entry.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        if keys and record.hears_keys:
            shortcut = QShortcut(self._window)
            shortcut.setKeys(keys)
            shortcut.activated.connect(partial(self.trigger, record.id))
        self.records[record.id], self._entries[record.id] = record, entry
        self._dress(record, None, current_theme())

    def fill(self, bar: QMenuBar) -> dict[str, QMenu]:
        """Add the menus, in order of first mention. Returns them by their English titles, without the &."""
        menus: dict[str, QMenu] = {}
        for record in self.records.values():
            if record.menu is not None:
                name = str(record.menu).replace("&", "")
                if name not in menus:
                    menus[name] = bar.addMenu(say(record.menu))
                    menus[name].setToolTipsVisible(True)
                    menus[name].aboutToShow.connect(self.refresh)
                if record.starts_group:
                    menus[name].addSeparator()
                menus[name].addAction(self[record.id])
        return menus

    def button(self, action_id: str) -> "ActionButton":
        return ActionButton(self[action_id])

    def trigger(self, action_id: str) -> None:
        """Do it, or say why not."""
        record = self.records[action_id]
        if record.refusal and (reason := record.refusal()) is not None:
            self.refused.emit(reason)
            return
        self.chosen.emit(record)
        record.run()
        if record.checked:
            self.refresh()

    def refresh(self) -> None:
        """Ask every action again whether it is allowed and whether it is on."""
        theme = current_theme()
        for record in self.records.values():
            self._dress(record, record.refusal() if record.refusal else None, theme)
            if record.checked:
                self[record.id].setChecked(record.checked())

    def _dress(self, record: Action, refusal: Message | None, theme: Theme) -> None:
        entry = self[record.id]
        if self._dressed.get(entry) == (refusal, theme):
            return
        self._dressed[entry] = refusal, theme
        entry.setEnabled(refusal is None)
        entry.setToolTip(plain_tip(say(refusal or record.tip or record.title)))
        if record.icon and entry.icon().cacheKey() != icon(record.icon).cacheKey():
            entry.setIcon(icon(record.icon))


class ActionButton(QPushButton):
    """An action's icon and title, with its key at the right."""

    def __init__(self, entry: QAction) -> None:
        super().__init__()
        self._entry = entry
        self.key = entry.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        self.setObjectName(entry.objectName())
        self.setProperty("role", "action")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the keys with the map.
        self.clicked.connect(entry.trigger)
        entry.changed.connect(self._follow)
        self._follow()

    def sizeHint(self) -> QSize:
        room = self.fontMetrics().horizontalAdvance(self.key) + 8 if self.key else 0
        return super().sizeHint() + QSize(room, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.width() >= self.sizeHint().width() - 6:
            with QPainter(self) as painter:
                painter.setPen(tone_colour("muted"))
                painter.setOpacity(1 if self.isEnabled() else 0.5)
                right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
                painter.drawText(self.rect().adjusted(0, 0, -7, 0), right, self.key)

    def _follow(self) -> None:
        entry = self._entry
        self.setText(entry.text())
        self.setIcon(entry.icon())
        self.setToolTip(entry.toolTip())
        self.setEnabled(entry.isEnabled())
        self.setCheckable(entry.isCheckable())
        self.setChecked(entry.isChecked())
