"""What is asked once of each person: who they are, where letters go, and a password."""

from collections.abc import Sequence
from os.path import expanduser
from pathlib import Path

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFileDialog,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QWidget,
)

from rexqt.client import prompts
from rexqt.client.passwords import NewPassword
from rexqt.core.letters import LONGEST_NOTE
from rexqt.core.match import AnyMatch
from rexqt.core.text import BadInput, Message, translate
from rexqt.files.disk import check_writable
from rexqt.ui.words import say, wrapping_label

_FOLDER_ADVICE = translate(
    "mail",
    "Your letters are written there. If the others share that folder with you, there is nothing to send, "
    "and you are told when a letter comes.",
)
_BY_HAND = translate("mail", "&Fight battles by hand (each takes dozens of letters)")


def choose_folder(parent: QWidget, present: Path) -> Path | None:
    dialog = QFileDialog(parent, say(translate("mail", "The folder for letters")), str(present))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    return Path(dialog.selectedFiles()[0]) if prompts.run(dialog) else None


class SeatDialog(QDialog):
    """Once accepted, it has set the password in the match, if one was typed."""

    def __init__(
        self, parent: QWidget, match: AnyMatch, seats: Sequence[int], folder: Path, greeting: Message
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(say(translate("mail", "Play by mail")))
        self._match, form = match, QFormLayout(self)
        form.addRow(wrapping_label(text=say(greeting)))
        self.who, self.place = QComboBox(), QLineEdit(str(folder))
        for seat in seats:
            self.who.addItem(match.players[seat].name, seat)
        if len(seats) > 1:
            form.addRow(say(translate("mail", "&You play")), self.who)
        browse, row = QPushButton(say(translate("mail", "&Choose…")), autoDefault=False), QHBoxLayout()
        browse.clicked.connect(self._browse)
        row.addWidget(self.place, 1)
        row.addWidget(browse)
        self.place.setAccessibleName(say(translate("mail", "Folder for letters")))
        form.addRow(self.place.accessibleName(), row)
        form.addRow("", wrapping_label("muted", say(_FOLDER_ADVICE)))
        is_locked = any(seat in match.seating.passwords for seat in seats)
        self.password = None if is_locked else NewPassword(form)
        self.by_hand = QCheckBox(say(_BY_HAND))
        if match.game.has_delegation and not match.seating.mail:
            form.addRow("", self.by_hand)
        self.problem = wrapping_label("danger")
        form.addRow(self.problem)
        go = translate("mail", "Start")
        if match.seating.mail:
            go = translate("mail", "I am {player}").format(player=self.who.currentText())
        form.addRow(prompts.button_row(self, go, translate("client", "Cancel")))
        self.resize(600, form.totalHeightForWidth(600))

    @property
    def seat(self) -> int:
        return int(self.who.currentData())

    @property
    def folder(self) -> Path:
        return Path(expanduser(self.place.text())).absolute()  # noqa: PTH111 - Path's own may raise.

    def accept(self) -> None:
        if problem := self._check_folder() or (self.password and self.password.problem()):
            self.problem.setText(say(problem))
            return
        if self.password:
            self.password.put_in(self._match.seating.passwords, self.seat)
        super().accept()

    def _check_folder(self) -> Message | None:
        try:
            check_writable(self.folder / "letter.rexsave")
        except BadInput:
            return translate("mail", "Choose a folder that exists, and that you can write in.")
        return None

    def _browse(self) -> None:
        if folder := choose_folder(self, self.folder):
            self.place.setText(str(folder))


def ask_note(parent: QWidget) -> str | None:
    label = translate("mail", "It goes into the letter, for everyone to read:")
    return prompts.ask_text(parent, translate("mail", "Add a note"), label, longest=LONGEST_NOTE)
