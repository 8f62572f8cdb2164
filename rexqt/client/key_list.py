"""Every gesture and key of a window, on one page."""

from collections.abc import Sequence

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QVBoxLayout, QWidget

from rexqt.client.prompts import button_row
from rexqt.core.text import Message, translate
from rexqt.ui.actions import ActionSet
from rexqt.ui.tables import Report, Row
from rexqt.ui.words import say

_GESTURES = (
    (translate("client", "Click your own piece"), translate("client", "Select it")),
    (translate("client", "Click elsewhere"), translate("client", "Move there, or attack")),
    (
        translate("client", "Right-click your own piece"),
        translate("client", "Enter, board, refuel or follow"),
    ),
    (translate("client", "Right-click elsewhere"), translate("client", "Inspect the tile")),
    (translate("client", "Drag, or Ctrl+arrows"), translate("client", "Move the view")),
    (translate("client", "Wheel"), translate("client", "Zoom")),
    (translate("client", "Arrows, or 2 4 6 8"), translate("client", "Step, or move the cursor")),
    (translate("client", "Home PgUp End PgDn, or 7 9 1 3"), translate("client", "The same, diagonally")),
    (
        translate("client", "Enter"),
        translate("client", "Confirm the cursor’s tile, or press the gold button"),
    ),
    (translate("client", "Space"), translate("client", "Wait a turn, or skip an animation")),
    (
        translate("client", "White outline"),
        translate("client", "Where the selected unit can get to this turn"),
    ),
    (translate("client", "Hatching"), translate("client", "Ground round a city that no scout has surveyed")),
    (
        translate("client", "Black number"),
        translate("client", "Hits, guards or fuel; “5t” is a sighting 5 turns old"),
    ),
    (translate("client", "Blue number"), translate("client", "Units inside")),
)


class KeyList(QDialog):
    def __init__(
        self, parent: QWidget, actions: ActionSet, gestures: Sequence[tuple[Message, Message]] = _GESTURES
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
