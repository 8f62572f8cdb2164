"""The few questions and complaints that stop the player. Their text is never read as markup."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QInputDialog,
    QLineEdit,
    QMessageBox,
    QPushButton,
    QWidget,
)

from rexqt.client.help.asking import answer_help_key
from rexqt.core.text import Message, translate
from rexqt.ui.fitting import fit_to_screen
from rexqt.ui.words import plain_caption, say


def complain(parent: QWidget | None, title: Message, cause: Message) -> None:
    run(_box(parent, QMessageBox.Icon.Warning, title, cause))


def inform(parent: QWidget | None, title: Message, text: Message) -> None:
    run(_box(parent, QMessageBox.Icon.Information, title, text))


def ask(
    parent: QWidget | None,
    title: Message,
    question: Message,
    answers: Sequence[Message],
    is_grave: bool = False,
) -> int | None:
    """The index of the answer chosen, or None for Cancel. The first is the default, unless it `is_grave`."""
    box = _box(parent, QMessageBox.Icon.Question, title, question)
    buttons = [box.addButton(plain_caption(say(text)), QMessageBox.ButtonRole.AcceptRole) for text in answers]
    cancel = box.addButton(say(translate("client", "Cancel")), QMessageBox.ButtonRole.RejectRole)
    box.setDefaultButton(cancel if is_grave else buttons[0])
    run(box)
    return next((index for index, button in enumerate(buttons) if button is box.clickedButton()), None)


def offer_to_save(parent: QWidget, title: Message, question: Message, save: Callable[[], bool]) -> bool:
    """Whether the work may be put away: it has been saved, or given up."""
    answer = ask(parent, title, question, [translate("client", "Save"), translate("client", "Don’t save")])
    return save() if answer == 0 else answer == 1


def ask_text(
    parent: QWidget | None, title: Message, label: Message, old: str = "", longest: int | None = None
) -> str | None:
    """One line. None for Cancel."""
    dialog = QInputDialog(parent)
    dialog.setWindowTitle(say(title))
    dialog.setLabelText(say(label))
    dialog.setTextValue(old)
    if longest:
        dialog.findChildren(QLineEdit)[0].setMaxLength(longest)
    return dialog.textValue().strip() if run(dialog) else None


def ask_name(parent: QWidget | None, old: str, title: Message | None = None) -> str | None:
    label = translate("rex", "Name, of up to 19 characters:")
    return ask_text(parent, title or translate("rex", "Rename"), label, old)


def button_row(dialog: QDialog, accept: Message, reject: Message | None = None) -> QDialogButtonBox:
    row, primary = QDialogButtonBox(), primary_button(accept)
    primary.setDefault(False)  # The row makes it so when shown. Only then would the dialog take note.
    row.addButton(primary, QDialogButtonBox.ButtonRole.AcceptRole)
    if reject:
        row.addButton(say(reject), QDialogButtonBox.ButtonRole.RejectRole)
    row.accepted.connect(dialog.accept)
    row.rejected.connect(dialog.reject)
    return row


def primary_button(text: Message) -> QPushButton:
    button = QPushButton(plain_caption(say(text)))
    button.setProperty("role", "primary")
    button.setDefault(True)
    return button


def run(dialog: QDialog) -> bool:
    """Whether the player accepted. The dialog can be read until control returns to the event loop."""
    answer_help_key(dialog)
    fit_to_screen(dialog)
    is_accepted = dialog.exec() == QDialog.DialogCode.Accepted
    dialog.deleteLater()
    return is_accepted


def _box(parent: QWidget | None, icon: QMessageBox.Icon, title: Message, text: Message) -> QMessageBox:
    box = QMessageBox(icon, say(title), "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(say(text))
    return box
