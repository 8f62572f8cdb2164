"""Everything a window can do, as records from which its menus, keys and buttons are made."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import QAbstractButton, QMenu, QMenuBar, QPushButton, QSizePolicy, QWidget

from rexqt.core.text import Message
from rexqt.ui.art import icon
from rexqt.ui.keys import Keymap, shown
from rexqt.ui.layouts import read_keys_by_place
from rexqt.ui.theme import Theme, current_theme, on_restyle, tone_colour
from rexqt.ui.words import plain_caption, plain_tip, say

Menu = Message | tuple[Message, Message]
"""A title, which may mark a key with &; or that of a menu and that of one within it."""

_MOVING = "Left", "Right", "Up", "Down", "Home", "End", "PgUp", "PgDown", "Tab", "Backtab"
_KEPT = {
    "Esc",
    *(held + key for key in ("Return", "Enter", "Space") for held in ("", "Shift+")),
    *(held + key for key in _MOVING for held in ("", "Shift+", "Ctrl+", "Alt+")),
}


@dataclass(frozen=True)
class Action:
    id: str
    title: Message
    run: Callable[[], object]
    keys: str | Sequence[str] = ()
    """The usual ones, as Qt writes them: "Ctrl+S". The first is the one shown."""
    icon: str | None = None
    menu: Menu | None = None
    refusal: Callable[[], Message | None] | None = None
    """Why it cannot be done just now."""
    checked: Callable[[], bool] | None = None
    tip: Message | None = None
    starts_group: bool = False
    """A line goes above it in its menu."""
    hears_keys: bool = True
    """Otherwise they are only shown, and one widget listens for them. A focused button needs Space."""
    within: QWidget | None = None
    """Its keys are heard only while this panel has the focus."""

    @cached_property
    def usual_keys(self) -> list[str]:
        keys = [self.keys] if isinstance(self.keys, str) else self.keys
        return [QKeySequence(key).toString() for key in keys if key]

    @property
    def menus(self) -> tuple[Message, ...]:
        """The way to it from the menu bar."""
        return (self.menu,) if isinstance(self.menu, Message) else self.menu or ()

    @property
    def place(self) -> str:
        return " ▸ ".join(say(title).replace("&", "") for title in self.menus)


class ActionSet(QObject):
    refused = Signal(object)
    """The `Message` of an action whose key was pressed in vain."""
    chosen = Signal(object)
    """An action that is about to be done."""
    rebound = Signal()
    """The player has changed a key."""

    def __init__(
        self, window: QWidget, actions: Iterable[Action] = (), keymap: str | Keymap | None = None
    ) -> None:
        """`keymap` names the program under which the player's own keys are kept. A dialog borrows one."""
        super().__init__(window)
        self.records: dict[str, Action] = {}
        self.kept_keys = set(_KEPT)
        """Those that widgets listen for. The player cannot give them to an action, or take them from one."""
        self._window, self._keymap = window, keymap if isinstance(keymap, Keymap) else Keymap(keymap or "")
        self._entries: dict[str, QAction] = {}
        self._shortcuts: dict[str, QShortcut] = {}
        self._dressed: dict[QAction, tuple[Message | None, Theme]] = {}
        on_restyle(window, self.refresh, at_once=False)
        if isinstance(keymap, str):
            Keymap.in_force = self._keymap
            window.installEventFilter(self)
            read_keys_by_place()
        for record in actions:
            self.add(record)

    def __getitem__(self, action_id: str) -> QAction:
        return self._entries[action_id]

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate:
            Keymap.in_force = self._keymap
        return False

    def add(self, record: Action) -> None:
        entry = QAction(plain_caption(say(record.title)), self)
        entry.setObjectName(record.id)
        entry.setCheckable(record.checked is not None)
        entry.triggered.connect(lambda: self.trigger(record.id))
        # A greyed-out QAction ignores its keys, so it only shows them, and a shortcut listens.
        entry.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.records[record.id], self._entries[record.id] = record, entry
        for key in record.usual_keys:
            self._keymap.titles.setdefault(key, say(record.title))
        self._listen(record)
        self._dress(record, None, current_theme())

    def offered(self) -> list[Action]:
        """Menu by menu, without those that this game or map has no use for."""
        places = list(dict.fromkeys(record.menus[:1] for record in self.records.values()))
        records = (record for record in self.records.values() if self[record.id].isVisible())
        return sorted(records, key=lambda record: (places.index(record.menus[:1]), len(record.menus)))

    def fill(self, bar: QMenuBar, first: Sequence[Message] = ()) -> dict[str, QMenu]:
        """Add the menus: those named `first`, then the rest in order of mention. Inner ones end their menus.

        Returns them by their English titles, without the &.
        """
        menus: dict[tuple[Message, ...], QMenu] = {}
        ways = dict.fromkeys(record.menus for record in self.records.values() if record.menu)
        for title in sorted(dict.fromkeys(way[0] for way in ways), key=lambda title: _rank(title, first)):
            menus[(title,)] = bar.addMenu(say(title))
        for record in self.records.values():
            if record.menu:
                if record.menus not in menus:
                    menus[record.menus] = QMenu(say(record.menus[-1]), menus[record.menus[:1]])
                if record.starts_group:
                    menus[record.menus].addSeparator()
                menus[record.menus].addAction(self[record.id])
        for menu in menus.values():
            menu.setToolTipsVisible(True)
            if isinstance(outer := menu.parent(), QMenu):
                if not any(entry.isSeparator() or not entry.objectName() for entry in outer.actions()[-1:]):
                    outer.addSeparator()
                outer.addMenu(menu)
            else:
                menu.aboutToShow.connect(self.refresh)
                self.kept_keys.add(QKeySequence.mnemonic(menu.title()).toString())
        return {str(way[-1]).replace("&", ""): menu for way, menu in menus.items()}

    def keys(self, action_id: str) -> list[str]:
        """Those in force."""
        return self._keymap.keys(action_id, self.records[action_id].usual_keys)

    def key(self, action_id: str) -> str:
        """The first, as it is shown. Empty if there is none."""
        return next(map(shown, self.keys(action_id)), "")

    def holder(self, key: str) -> Action | None:
        return next((record for id, record in self.records.items() if key in self.keys(id)), None)

    def is_kept(self, key: str) -> bool:
        return key in self.kept_keys and (key in _KEPT or self.holder(key) is None)

    def bind(self, action_id: str, keys: Sequence[str]) -> None:
        """Any other action loses them."""
        for id, record in self.records.items():
            if id != action_id and set(keys) & set(held := self.keys(id)):
                self._keymap.bind(id, record.usual_keys, [key for key in held if key not in keys])
        usual = self.records[action_id].usual_keys
        self._keymap.bind(action_id, usual, list(dict.fromkeys([*keys, *(k for k in usual if k in _KEPT)])))
        self._rebind()

    def follow_keys(self, write: Callable[[], object]) -> None:
        """For lasting text that names a key: `write` is called now, and whenever a key is changed."""
        write()
        self.rebound.connect(write)

    def reset_keys(self) -> None:
        self._keymap.reset()
        self._rebind()

    def button(self, action_id: str) -> "ActionButton":
        return ActionButton(self[action_id])

    def adopt(self, action_id: str, button: QAbstractButton) -> None:
        """A button that keeps a caption of its own does the action, and has its tip."""
        entry = self[action_id]

        def follow() -> None:
            button.setToolTip(entry.toolTip())
            button.setEnabled(entry.isEnabled())

        button.clicked.connect(entry.trigger)
        entry.changed.connect(follow)
        follow()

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
        self.refresh_only(self.records)

    def refresh_only(self, ids: Iterable[str]) -> None:
        theme = current_theme()
        for record in (self.records[id] for id in ids):
            self._dress(record, record.refusal() if record.refusal else None, theme)
            if record.checked:
                self[record.id].setChecked(record.checked())

    def _rebind(self) -> None:
        for record in self.records.values():
            self._listen(record)
        self._dressed.clear()
        self.refresh()
        self.rebound.emit()

    def _listen(self, record: Action) -> None:
        keys = self.keys(record.id)
        self[record.id].setShortcuts([QKeySequence(key) for key in keys])
        heard = [QKeySequence(key) for key in keys if record.hears_keys or key not in record.usual_keys]
        if heard and record.id not in self._shortcuts:
            self._shortcuts[record.id] = QShortcut(record.within or self._window)
            if record.within:
                self._shortcuts[record.id].setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            self._shortcuts[record.id].activated.connect(partial(self.trigger, record.id))
        if shortcut := self._shortcuts.get(record.id):
            shortcut.setKeys(heard)

    def _dress(self, record: Action, refusal: Message | None, theme: Theme) -> None:
        entry = self[record.id]
        if self._dressed.get(entry) == (refusal, theme):
            return
        self._dressed[entry] = refusal, theme
        entry.setEnabled(refusal is None)
        tip, key = say(refusal or record.tip or record.title), self.key(record.id)
        entry.setToolTip(plain_tip(f"{tip} ({key})" if key and refusal is None else tip))
        if record.icon and entry.icon().cacheKey() != icon(record.icon).cacheKey():
            entry.setIcon(icon(record.icon))


def _rank(title: Message, first: Sequence[Message]) -> int:
    return first.index(title) if title in first else len(first)


class ActionButton(QPushButton):
    """An action's icon and title, with its key at the right."""

    def __init__(self, entry: QAction) -> None:
        super().__init__()
        self._entry = entry
        self.setObjectName(entry.objectName())
        self.setProperty("role", "action")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the keys with the map.
        self.clicked.connect(entry.trigger)
        entry.changed.connect(self._follow)
        self._follow()

    def sizeHint(self) -> QSize:
        room = self.fontMetrics().horizontalAdvance(self.key) + 8 if self.key else 0
        return super().sizeHint() + QSize(room, 0)

    def minimumSizeHint(self) -> QSize:
        """Where a language is long, the key gives way to the title."""
        return super().sizeHint()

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
        self.key = entry.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        self.updateGeometry()
        self.setText(entry.text())
        self.setIcon(entry.icon())
        self.setToolTip(entry.toolTip())
        self.setEnabled(entry.isEnabled())
        self.setCheckable(entry.isCheckable())
        self.setChecked(entry.isChecked())
