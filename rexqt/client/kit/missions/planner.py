"""The Plan dock: a mission that is being drawn up, with its forecast and the units to tick."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QEvent, QItemSelectionModel, QObject, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QGridLayout,
    QHeaderView,
    QPushButton,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from rexqt.client.kit.cards import mouse_shy
from rexqt.client.kit.missions import drafts, words
from rexqt.client.kit.missions.drafts import Review
from rexqt.client.kit.places import coordinates
from rexqt.core.text import translate
from rexqt.staff.missions.forces import AnyForces
from rexqt.staff.missions.plans import Ferry, Mission, Operation, Supply
from rexqt.ui.speech import named
from rexqt.ui.theme import tone_colour
from rexqt.ui.words import plain_caption, plain_tip, say, sentence, wrapping_label

_ID = Qt.ItemDataRole.UserRole
_COLUMNS = (
    translate("missions", "Unit (Space ticks)"),
    translate("missions", "Part"),
    translate("client", "Place"),
)
_PLACE = 2
_ALONE = QItemSelectionModel.SelectionFlag.ClearAndSelect | QItemSelectionModel.SelectionFlag.Rows
_HANDLE_KEYS: dict[type, str] = {Operation: "RB", Ferry: "AB", Supply: "SK"}
_LIST_KEYS = (
    Qt.Key.Key_Up,
    Qt.Key.Key_Down,
    Qt.Key.Key_Home,
    Qt.Key.Key_End,
    Qt.Key.Key_PageUp,
    Qt.Key.Key_PageDown,
)


class Planner(QWidget):
    ticked = Signal(list, bool)
    """Some units, and whether they are to be in the plan."""
    pointed = Signal(int)
    """The unit whose line has become the current one."""
    handle_taken = Signal(int)
    pressing_on_chosen = Signal(bool)
    confirmed = Signal()
    discarded = Signal()

    def __init__(self, emblem: Callable[[Any], QIcon]) -> None:
        super().__init__()
        self._emblem, self._keys = emblem, dict[int, QAbstractButton]()
        self.heading, self.gist = wrapping_label("heading"), wrapping_label()
        self.remarks, self.lacks = wrapping_label("muted"), wrapping_label("warning")
        self.hitch, self._hitches = wrapping_label("warning"), dict[int, str]()
        self.roster = QTreeWidget()
        named(self.roster, translate("missions", "Units of the plan"))
        self.roster.setHeaderLabels([say(title) for title in _COLUMNS])
        self.roster.setRootIsDecorated(False)
        self.roster.setAllColumnsShowFocus(True)
        self.roster.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        self.roster.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        header = self.roster.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(_PLACE, QHeaderView.ResizeMode.ResizeToContents)
        self.roster.setColumnWidth(1, self.fontMetrics().horizontalAdvance("n" * 11))
        self.roster.itemChanged.connect(lambda item: self._tick(item, _is_ticked(item)))
        self.roster.currentItemChanged.connect(self._point_out)
        self.roster.installEventFilter(self)
        self.setFocusProxy(self.roster)
        self.handles = [mouse_shy(QPushButton()) for _ in range(2)]
        for number, handle in enumerate(self.handles, 1):
            named(handle, translate("missions", "Move point {number} of the plan").format(number=number))
        self.press_on = mouse_shy(QCheckBox(say(translate("missions", "Then press on (P)"))))
        tip = translate("missions", "Go on from city to city, whatever the losses, until none is known")
        self.press_on.setToolTip(plain_tip(say(tip)))
        self.press_on.clicked.connect(self.pressing_on_chosen)
        self.confirm = mouse_shy(QPushButton(say(translate("missions", "Confirm (Enter)"))))
        self.discard = mouse_shy(QPushButton(say(translate("missions", "Discard (Esc)"))))
        self.confirm.setProperty("role", "primary")
        self.confirm.clicked.connect(self.confirmed)
        self.discard.clicked.connect(self.discarded)
        column, buttons = QVBoxLayout(self), QGridLayout()
        column.setContentsMargins(8, 6, 8, 6)
        column.setSpacing(4)
        for place, button in enumerate((*self.handles, self.confirm, self.discard)):
            buttons.addWidget(button, *divmod(place, 2))
        for number, button in enumerate(self.handles):
            button.clicked.connect(lambda _=False, number=number: self.handle_taken.emit(number))
        column.addWidget(self.heading)
        column.addWidget(self.gist)
        column.addWidget(self.roster, 100)
        # What grows and shrinks with each tick is under the list, so that no line moves from the pointer.
        for widget in (self.remarks, self.lacks, self.hitch, self.press_on):
            column.addWidget(widget)
        column.addStretch(1)
        column.addLayout(buttons)
        self.blank()

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance("n" * 43), 500)

    def blank(self) -> None:
        self.roster.blockSignals(True)
        self.roster.clear()
        self.roster.blockSignals(False)
        for label in (self.heading, self.gist, self.lacks, self.hitch):
            label.clear()
        self.remarks.setText(say(translate("missions", "A mission is shown here while you plan it.")))
        for widget in (self.roster, self.confirm, self.discard, *self.handles, self.press_on):
            widget.hide()

    def show_draft(self, forces: AnyForces, number: int, draft: Mission, review: Review) -> None:
        """The lines keep their order from the first showing, so that none moves from under the pointer."""
        self.heading.setText(say(words.title(forces, draft)))
        self.gist.setText(say(review.gist))
        self.gist.setStyleSheet(f"font-weight: bold; color: {tone_colour(review.tone).name()}")
        for label, lines in ((self.remarks, review.remarks), (self.lacks, review.lacks)):
            label.setText(" ".join(map(sentence, lines)))
            label.setVisible(bool(lines))
        self._keys = {
            Qt.Key.Key_Return: self.confirm,
            Qt.Key.Key_Enter: self.confirm,
            Qt.Key.Key_Escape: self.discard,
        }
        letters = _HANDLE_KEYS[type(draft)]
        for handle, (button, title) in enumerate(zip(self.handles, drafts.handles(draft), strict=True)):
            button.setText(plain_caption(f"{say(title)} ({letters[handle]})"))
            button.setEnabled(drafts.held(draft, handle) is not None)
            self._keys[ord(letters[handle])] = button
        self.press_on.setVisible(isinstance(draft, Operation))
        if isinstance(draft, Operation):
            self.press_on.setChecked(draft.presses_on)
            self._keys[Qt.Key.Key_P] = self.press_on
        self.confirm.setEnabled(review.is_workable)
        for widget in (self.roster, self.confirm, self.discard, *self.handles):
            widget.show()
        self.roster.blockSignals(True)
        if not self.roster.topLevelItemCount():
            self._list(forces, draft)
        for item in self.roster.findItems("", Qt.MatchFlag.MatchContains):
            unit, hitch = forces.units.get(item.data(0, _ID)), review.hitches.get(item.data(0, _ID))
            item.setHidden(unit is None)
            if unit:
                item.setCheckState(
                    0, Qt.CheckState.Checked if unit.id in draft.units else Qt.CheckState.Unchecked
                )
                part = drafts.standing(forces, unit, number, unit.id in draft.units)
                item.setText(1, sentence(translate("missions", "Left out") if hitch else part))
                item.setToolTip(1, plain_tip(sentence(hitch or part)))
                item.setForeground(1, tone_colour("warning" if hitch else "muted"))
                item.setText(_PLACE, coordinates(forces.grid, unit.tile))
                item.setForeground(_PLACE, tone_colour("muted"))
        self.roster.blockSignals(False)
        self._hitches = {
            id: say(translate("client", "{unit}: {why}").format(unit=forces.title(forces.units[id]), why=why))
            for id, why in review.hitches.items()
        }
        self._explain()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """While the list has the focus, its keys come before the window's."""
        if not isinstance(event, QKeyEvent):
            return False
        is_bare = not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        button = self._keys.get(event.key()) if is_bare else None
        is_space = is_bare and event.key() == Qt.Key.Key_Space
        is_selecting = event.key() in _LIST_KEYS or event.matches(QKeySequence.StandardKey.SelectAll)
        if event.type() == QEvent.Type.ShortcutOverride and (button or is_space or is_selecting):
            event.accept()
            return True
        if event.type() != QEvent.Type.KeyPress:
            return False
        if button:
            button.click()
        elif is_space and (item := self.roster.currentItem()):
            self._tick(item, not _is_ticked(item))
        return bool(button) or is_space

    def _tick(self, item: QTreeWidgetItem, is_in: bool) -> None:
        """The lines that are selected with it follow suit, this once."""
        items = self.roster.selectedItems() if item.isSelected() else [item]
        if len(items) > 1:
            self.roster.setCurrentItem(item, 0, _ALONE)
        self.ticked.emit([each.data(0, _ID) for each in items if not each.isHidden()], is_in)

    def _point_out(self, item: QTreeWidgetItem | None) -> None:
        if item:
            self.pointed.emit(item.data(0, _ID))
            self._explain()

    def _explain(self) -> None:
        """A line has no room for why its unit cannot take part: the current one's, or the first, is told."""
        item, first = self.roster.currentItem(), next(iter(self._hitches.values()), "")
        self.hitch.setText(self._hitches.get(item.data(0, _ID), first) if item else first)
        self.hitch.setVisible(bool(self._hitches))

    def _list(self, forces: AnyForces, draft: Mission) -> None:
        for unit in drafts.candidates(forces, draft):
            item = QTreeWidgetItem(self.roster, [say(forces.title(unit))])
            item.setIcon(0, self._emblem(unit))
            item.setToolTip(0, plain_tip(item.text(0)))
            item.setData(0, _ID, unit.id)
        if first := self.roster.topLevelItem(0):
            self.roster.setCurrentItem(first)


def _is_ticked(item: QTreeWidgetItem) -> bool:
    return item.checkState(0) == Qt.CheckState.Checked
