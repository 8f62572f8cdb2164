"""Giving the people in a game passwords, and taking them off. That is no edit to the game itself."""

from collections.abc import Callable, Iterator

from PySide6.QtGui import QUndoCommand
from PySide6.QtWidgets import QWidget

from editors.map_editor.game_editor.document import GameDocument
from rexqt.client import prompts
from rexqt.client.passwords import ChangeDialog
from rexqt.core.passwords import Password
from rexqt.core.seatkit import Seating
from rexqt.core.text import Message, translate
from rexqt.ui.actions import Action
from rexqt.ui.words import say

_REMOVE_ALL = translate("game_editor", "Remove every password")
_BY_MAIL = translate("game_editor", "In a game by mail, each person sets their own password as they play.")


class _Swap(QUndoCommand):
    def __init__(self, title: Message, seating: Seating, passwords: dict[int, Password]) -> None:
        super().__init__(say(title))
        self._seating, self._others = seating, passwords

    def redo(self) -> None:
        self._seating.passwords, self._others = self._others, self._seating.passwords

    undo = redo


def password_actions(
    window: QWidget, document: GameDocument, tell: Callable[[Message, str], object], menu: Message
) -> Iterator[Action]:
    match, seating = document.match, document.match.seating

    def swap(title: Message, passwords: dict[int, Password]) -> None:
        if passwords != seating.passwords:
            document.history.push(_Swap(title, seating, passwords))
        tell(translate("game_editor", "%n players have a password.", None, len(passwords)), "good")

    def change() -> None:
        title = translate("client", "{player}’s password").format(player=match.players[document.seat].name)
        if prompts.run(dialog := ChangeDialog(window, title)):
            dialog.fields.put_in(passwords := dict(seating.passwords), document.seat)
            swap(title, passwords)

    def check_change() -> Message | None:
        if document.seat not in match.people:
            return translate("game_editor", "Choose a person’s side in the Side panel first.")
        return _BY_MAIL if seating.mail else None

    def check_removal() -> Message | None:
        if not seating.passwords:
            return translate("game_editor", "Nobody has a password.")
        return _BY_MAIL if seating.mail else None

    title = translate("game_editor", "This side’s password…")
    yield Action("password", title, change, menu=menu, refusal=check_change, starts_group=True)
    yield Action("no_passwords", _REMOVE_ALL, lambda: swap(_REMOVE_ALL, {}), menu=menu, refusal=check_removal)
