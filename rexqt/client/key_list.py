"""Every gesture and key of a window, on one page; and the entries that lead to it and to its kin."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtWidgets import QDialog, QVBoxLayout, QWidget

from rexqt.client.key_dialog import KeyDialog
from rexqt.client.palette import show_commands
from rexqt.client.prompts import button_row, run
from rexqt.core.text import Message, translate
from rexqt.ui.actions import Action, ActionSet
from rexqt.ui.tables import Report, Row
from rexqt.ui.words import say


class KeyList(QDialog):
    def __init__(
        self, parent: QWidget, actions: ActionSet, gestures: Sequence[tuple[Message, Message]]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(say(translate("client", "Mouse and keys")))
        lines = [(say(gesture), say(effect)) for gesture, effect in gestures]
        for record in actions.offered():
            if key := actions.key(record.id):
                lines.append((key, say(record.tip or record.title)))
        self.table = Report([translate("client", "Gesture, mark or key"), translate("client", "Meaning")])
        self.table.set_rows(Row(line, line) for line in lines)
        column = QVBoxLayout(self)
        column.addWidget(self.table)
        buttons = button_row(self, translate("client", "Close"))
        column.addWidget(buttons)
        buttons.buttons()[0].setFocus()  # The table would take Enter.
        self.resize(760, 560)


def key_actions(
    window: QWidget,
    commands: Callable[[], ActionSet],
    gestures: Sequence[tuple[Message, Message]],
    menu: Message | None,
) -> Iterator[Action]:
    """For every window's Help menu."""
    entry = partial(Action, menu=menu)
    title = translate("client", "Search the commands…")
    yield entry("palette", title, lambda: show_commands(window, commands()), "Ctrl+Shift+P")
    title = translate("client", "Mouse and keys")
    yield entry("keys", title, lambda: run(KeyList(window, commands(), gestures)), "Shift+F1")
    yield entry(
        "change_keys", translate("client", "Change keys…"), lambda: run(KeyDialog(window, commands()))
    )
