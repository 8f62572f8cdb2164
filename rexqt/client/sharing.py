"""The Game menu's entries for a game of several people: a password, and going over to mail."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from rexqt.client import passwords
from rexqt.client.seat import Seat
from rexqt.core.text import Message, translate
from rexqt.mail.posting import check_start
from rexqt.ui.actions import Action

if TYPE_CHECKING:
    from rexqt.client.window import GameWindow


def entries(window: "GameWindow", menu: Message) -> Iterator[Action]:
    seat, entry = window.seat, partial(Action, menu=menu)
    title = translate("client", "My password…")
    yield entry("password", title, partial(_change_password, window), refusal=partial(_check_alone, seat))
    title = translate("mail", "Play on by mail…")
    yield entry("by_mail", title, window.mail_wanted.emit, refusal=partial(_check_mail, seat))


def _check_alone(seat: Seat) -> Message | None:
    if seat.local_match is None:
        return translate("client", "The game is not being played on this computer.")
    return translate("client", "Finish the battle first.") if seat.is_shared else seat.check_turn()


def _check_mail(seat: Seat) -> Message | None:
    return (check_start(seat.local_match) if seat.local_match else None) or _check_alone(seat)


def _change_password(window: "GameWindow") -> None:
    seat, match = window.seat, window.seat.local_match
    assert match and seat.number is not None
    if passwords.change(window, match, seat.number):
        seat.revision += 1
        window.keeper.autosave()
        is_set = seat.number in match.seating.passwords
        done = (
            translate("client", "Your password is set.")
            if is_set
            else translate("client", "You have no password.")
        )
        window.tell(done, "good")
