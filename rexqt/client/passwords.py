"""Asking for seats' passwords, and choosing one."""

from PySide6.QtWidgets import QDialog, QFormLayout, QLineEdit, QWidget

from rexqt.client import prompts
from rexqt.core.match import AnyMatch
from rexqt.core.passwords import Password
from rexqt.core.text import Message, translate
from rexqt.ui.words import plain_label, say

_EVERY_SIDE = translate("client", "This shows every side, so it needs every password.")
_MINE = translate("client", "My password")


def admits(parent: QWidget | None, match: AnyMatch, seat: int, purpose: Message | None = None) -> bool:
    """Whether the seat has no password, or the player gives it."""
    password = match.seating.passwords.get(seat)
    return not password or prompts.run(Challenge(parent, match.players[seat].name, password, purpose))


def have_all(parent: QWidget | None, match: AnyMatch, purpose: Message | None = _EVERY_SIDE) -> bool:
    """For whatever shows every side. A game that is decided has no secrets, nor has a side that is out."""
    seats = (seat for seat in sorted(match.seating.passwords) if not match.game.is_out(match.state, seat))
    return bool(match.outcome) or all(admits(parent, match, seat, purpose) for seat in seats)


def change(parent: QWidget, match: AnyMatch, seat: int) -> bool:
    """Whether it was set, changed or removed. The old one is asked for first."""
    if not (admits(parent, match, seat) and prompts.run(dialog := ChangeDialog(parent))):
        return False
    dialog.fields.put_in(match.seating.passwords, seat)
    return True


class NewPassword:
    """Two rows of a form."""

    def __init__(self, form: QFormLayout) -> None:
        self.first, self.second = _secret_field(), _secret_field()
        self.first.setPlaceholderText(say(translate("client", "Leave blank for none")))
        form.addRow(say(translate("client", "Your &password")), self.first)
        form.addRow(say(translate("client", "&Again")), self.second)

    def problem(self) -> Message | None:
        is_same = self.first.text() == self.second.text()
        return None if is_same else translate("client", "The two passwords differ.")

    def put_in(self, passwords: dict[int, Password], seat: int) -> None:
        if words := self.first.text():
            passwords[seat] = Password.of(words)
        else:
            passwords.pop(seat, None)


class Challenge(QDialog):
    """It is accepted only with the right password."""

    def __init__(
        self, parent: QWidget | None, name: str, password: Password, purpose: Message | None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(say(translate("client", "Password")))
        self._password = password
        self.entry, self.problem = _secret_field(), plain_label(role="danger")
        form = QFormLayout(self)
        form.addRow(
            plain_label(say(translate("client", "{player}’s password").format(player=name)), "heading")
        )
        if purpose:
            form.addRow(plain_label(say(purpose), "muted"))
        form.addRow(self.entry)
        form.addRow(self.problem)
        form.addRow(prompts.button_row(self, translate("client", "Go on"), translate("client", "Cancel")))

    def accept(self) -> None:
        if self._password.is_opened_by(self.entry.text()):
            super().accept()
        else:
            self.problem.setText(say(translate("client", "That is not the password.")))
            self.entry.selectAll()


class ChangeDialog(QDialog):
    def __init__(self, parent: QWidget, title: Message = _MINE) -> None:
        super().__init__(parent)
        self.setWindowTitle(say(title))
        form = QFormLayout(self)
        advice = translate("client", "It is asked for before your side is shown, and cannot be recovered.")
        form.addRow(plain_label(say(advice), "muted"))
        self.fields, self.problem = NewPassword(form), plain_label(role="danger")
        form.addRow(self.problem)
        form.addRow(
            prompts.button_row(
                self, translate("client", "Set", "a button: set a password"), translate("client", "Cancel")
            )
        )

    def accept(self) -> None:
        if problem := self.fields.problem():
            self.problem.setText(say(problem))
        else:
            super().accept()


def _secret_field() -> QLineEdit:
    field = QLineEdit()
    field.setEchoMode(QLineEdit.EchoMode.Password)
    field.setAccessibleName(say(translate("client", "Password")))
    field.setMinimumWidth(280)
    return field
