"""Where the player chooses the keys of a game or an editor."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QDialog, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from rexqt.client import prompts
from rexqt.core.text import Message, translate
from rexqt.ui.actions import Action, ActionSet
from rexqt.ui.keys import shown
from rexqt.ui.tables import FilteredReport, Row
from rexqt.ui.words import plain_label, say, wrapping_label

_Key, _Held = Qt.Key, Qt.KeyboardModifier
_NO_KEYS = (_Key.Key_Shift, _Key.Key_Control, _Key.Key_Alt, _Key.Key_AltGr, _Key.Key_Meta, _Key.Key_unknown)
_CHORDS = _Held.ShiftModifier | _Held.ControlModifier | _Held.AltModifier | _Held.MetaModifier


class KeyDialog(QDialog):
    """A change holds at once."""

    def __init__(self, parent: QWidget, actions: ActionSet) -> None:
        super().__init__(parent)
        self.setWindowTitle(say(translate("client", "Change keys")))
        self._actions = actions
        columns = translate("client", "Command"), translate("client", "Menu"), translate("client", "Key")
        self.listing = FilteredReport([*columns, translate("client", "Usual key")])
        self.table = self.listing.table
        self.table.setAccessibleName(self.windowTitle())
        self.table.setSelectionMode(self.table.SelectionMode.SingleSelection)
        self.table.confine(shares=(9, 5, 4, 4))
        self.table.chosen.connect(self._change)
        advice = translate("client", "Click a command, or press Enter on it, and then press its new key.")
        column, row = QVBoxLayout(self), QHBoxLayout()
        column.addWidget(plain_label(say(advice), "muted"))
        column.addWidget(self.listing)
        column.addLayout(row)
        reset = _button(translate("client", "&Reset all"), self._reset)
        reset.setAutoDefault(False)
        row.addWidget(reset)
        row.addWidget(prompts.button_row(self, translate("client", "Close")))
        self._fill()
        self.listing.filter.setFocus()
        line = self.fontMetrics().lineSpacing()
        self.resize(56 * line, 34 * line)

    def _fill(self) -> None:
        def row(record: Action) -> Row:
            keys = self._actions.keys(record.id)
            is_usual = keys == record.usual_keys
            cells = (
                say(record.title),
                record.place,
                _listed(keys),
                "" if is_usual else _listed(record.usual_keys),
            )
            return Row(record.id, cells, tone=None if is_usual else "good")

        self.table.set_rows(map(row, self._actions.offered()))

    def _change(self, id: str) -> None:
        catcher = KeyCatcher(self, self._actions, id)
        if prompts.run(catcher):
            self._actions.bind(id, catcher.keys)
            self._fill()

    def _reset(self) -> None:
        title, question = translate("client", "Reset all"), translate("client", "Go back to the usual keys?")
        if prompts.ask(self, title, question, [title], is_grave=True) is not None:
            self._actions.reset_keys()
            self._fill()


class KeyCatcher(QDialog):
    """Takes the next key, unless it is kept for something. One that is in use must be confirmed."""

    def __init__(self, parent: QWidget, actions: ActionSet, id: str) -> None:
        super().__init__(parent)
        self._actions, self._record = actions, actions.records[id]
        self.keys: Sequence[str] = ()
        self.setWindowTitle(say(translate("client", "Change keys")))
        call = translate("client", "Press the new key for “{command}”.").format(command=self._record.title)
        self.verdict = wrapping_label("warning")
        self.verdict.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        self.take = _button(translate("client", "Take it over"), self.accept)
        self.take.setEnabled(False)
        column, row = QVBoxLayout(self), QHBoxLayout()
        column.addWidget(plain_label(say(call), "heading"))
        column.addWidget(self.verdict)
        column.addLayout(row)
        row.addWidget(self.take)
        row.addWidget(_button(translate("client", "Usual key"), lambda: self._offer(self._record.usual_keys)))
        row.addWidget(_button(translate("client", "No key"), lambda: self._offer(())))
        row.addWidget(_button(translate("client", "Cancel"), self.reject))
        self.setFocus()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _NO_KEYS or not event.key():
            return
        held, code = event.modifiers() & _CHORDS, event.key()
        if code < _Key.Key_Escape and code != _Key.Key_Space and not chr(code).isalpha():
            held &= ~_Held.ShiftModifier  # It was needed to type the sign.
        key = QKeySequence(QKeyCombination(held, _Key(code))).toString()
        if key in ("Esc", "Return", "Enter"):
            super().keyPressEvent(event)
        elif key not in self._record.usual_keys and self._actions.is_kept(key):
            kept = translate("client", "{key} is kept for the map, the panels or the menus. Press another.")
            self.verdict.setText(say(kept.format(key=shown(key))))
            self.take.setEnabled(False)
        else:
            self._offer([key])

    def _offer(self, keys: Sequence[str]) -> None:
        self.keys = keys
        holders = [(key, self._actions.holder(key)) for key in keys]
        clash = next(((key, other) for key, other in holders if other and other is not self._record), None)
        if clash is None:
            self.accept()
            return
        text = translate(
            "client", "{key} belongs to “{command}”. Press Enter to take it over, or another key."
        )
        self.verdict.setText(say(text.format(key=shown(clash[0]), command=clash[1].title)))
        self.take.setEnabled(True)
        self.take.setFocus()


def _button(text: Message, run: Callable[[], object]) -> QPushButton:
    button = QPushButton(say(text))
    button.clicked.connect(lambda: run())
    return button


def _listed(keys: Sequence[str]) -> str:
    return ", ".join(map(shown, keys))
