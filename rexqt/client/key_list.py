"""Every gesture and key of a window, on one page."""

from collections.abc import Sequence

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QVBoxLayout, QWidget

from rexqt.client.prompts import button_row
from rexqt.core.text import Message, translate
from rexqt.ui.actions import ActionSet
from rexqt.ui.tables import Report, Row
from rexqt.ui.words import say


class KeyList(QDialog):
    def __init__(
        self, parent: QWidget, actions: ActionSet, gestures: Sequence[tuple[Message, Message]]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(say(translate("client", "Mouse and keys")))
        lines = [(say(gesture), say(effect)) for gesture, effect in gestures]
        for id, record in actions.records.items():
            key = actions[id].shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            if key and actions[id].isVisible():
                lines.append((key, say(record.tip or record.title)))
        self.table = Report([translate("client", "Gesture, mark or key"), translate("client", "Meaning")])
        self.table.set_rows(Row(line, line) for line in lines)
        column = QVBoxLayout(self)
        column.addWidget(self.table)
        buttons = button_row(self, translate("client", "Close"))
        column.addWidget(buttons)
        buttons.buttons()[0].setFocus()  # The table would take Enter.
        self.resize(760, 560)
