"""A box in which a few letters find one of many things: a command, or a unit or a place."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QVBoxLayout, QWidget

from rexqt.client import prompts
from rexqt.core.text import Message, translate
from rexqt.ui.actions import ActionSet
from rexqt.ui.fuzzy import distance
from rexqt.ui.speech import describe
from rexqt.ui.tables import Report, Row
from rexqt.ui.words import plain_label, say

_MOVING = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
_MOST_SHOWN = 300
_BY_KIND = 10
"""Puts what is found only with the help of its second cell after all that is found by name."""
_BY_TIP = 1000
_LEAST_IN_TIP = 4
"""Fewer letters would be found in most tips."""


class Choice(NamedTuple):
    cells: tuple[str, str, str]
    """Its name and its kind, which are searched; and its key or its place."""
    run: Callable[[], object]
    icon: QIcon | None = None
    about: str = ""
    refusal: str = ""


class Palette(QDialog):
    def __init__(self, parent: QWidget, title: Message, prompt: Message, choices: Sequence[Choice]) -> None:
        super().__init__(parent)
        self.setWindowTitle(say(title))
        self._choices = choices
        self.chosen: Choice | None = None
        self.entry = QLineEdit(clearButtonEnabled=True, placeholderText=say(prompt))
        self.entry.setAccessibleName(say(prompt))
        self.table = Report(["", "", ""], translate("client", "Nothing has such a name."))
        self.table.setAccessibleName(say(title))
        self.table.horizontalHeader().hide()
        self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.table.setSelectionMode(Report.SelectionMode.SingleSelection)
        self.table.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.about, self.refusal = plain_label(role="muted"), plain_label(role="warning")
        column = QVBoxLayout(self)
        column.addWidget(self.entry)
        column.addWidget(self.table)
        for label in (self.about, self.refusal):
            label.setWordWrap(True)
            label.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
            column.addWidget(label)
        self.entry.installEventFilter(self)
        self.entry.textChanged.connect(self._sift)
        self.table.chosen.connect(self._choose)
        self.table.selectionModel().selectionChanged.connect(self._explain)
        self._sift("")
        self.table.stretch_first()
        line = self.fontMetrics().lineSpacing()
        self.resize(44 * line, 28 * line)

    def ask(self) -> None:
        """What is chosen is done once the box has gone, and its window has the keys again."""
        if prompts.run(self) and self.chosen:
            self.chosen.run()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if event.key() in (*_MOVING, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            QApplication.sendEvent(self.table, event)
            return True
        return False

    def _sift(self, typed: str) -> None:
        found = []
        for number, choice in enumerate(self._choices):
            name, kind, _ = choice.cells
            if (gap := distance(typed, name)) is not None:
                found.append((gap, bool(choice.refusal), number))
            elif (gap := distance(typed, f"{kind} {name}", is_strict=True)) is not None:
                found.append((gap + _BY_KIND, bool(choice.refusal), number))
            elif len(typed) >= _LEAST_IN_TIP and typed.casefold() in choice.about.casefold():
                found.append((_BY_TIP, bool(choice.refusal), number))
        best = [(number, self._choices[number]) for *_, number in sorted(found)[:_MOST_SHOWN]]
        self.table.set_rows(
            Row(number, each.cells, each.icon, "muted" if each.refusal else None, each.refusal or each.about)
            for number, each in best
        )
        self.table.select_key(best[0][0] if best else None)
        self._explain()

    def _explain(self) -> None:
        numbers = self.table.selected_keys()
        choice = self._choices[int(str(numbers[0]))] if numbers else Choice(("", "", ""), list)
        self.about.setText(choice.about)
        self.refusal.setText(choice.refusal)
        self.about.setVisible(not choice.refusal)
        self.refusal.setVisible(bool(choice.refusal))
        if numbers and self.isVisible():
            describe(self.entry, ". ".join(filter(None, (*choice.cells, choice.refusal))), interrupts=True)

    def _choose(self, number: int) -> None:
        if not self._choices[number].refusal:
            self.chosen = self._choices[number]
            self.accept()


def show_places(window: QWidget, choices: Iterable[Choice]) -> None:
    prompt = translate("client", "Type a few letters of a name, a type or an owner")
    Palette(window, translate("client", "Find"), prompt, list(choices)).ask()


def show_commands(window: QWidget, actions: ActionSet) -> None:
    title, prompt = translate("client", "Commands"), translate("client", "Type a few letters of a command")
    Palette(window, title, prompt, list(_commands(actions))).ask()


def _commands(actions: ActionSet) -> Iterator[Choice]:
    actions.refresh()
    for record in actions.offered():
        refusal = record.refusal() if record.refusal else None
        if record.id != "palette":
            yield Choice(
                (say(record.title), record.place, actions.key(record.id)),
                partial(actions.trigger, record.id),
                about=say(record.tip) if record.tip else "",
                refusal=say(refusal) if refusal else "",
            )
