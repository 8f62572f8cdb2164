"""Why a host says no. Only the reason's name is sent, and the guest words it in its own language."""

from typing import Literal

from rexqt.core.text import Message, translate

Reason = Literal[
    "secret",
    "superseded",
    "oversized",
    "flood",
    "garbled",
    "out_of_turn",
    "repeated",
    "not_begun",
    "not_host",
    "not_away",
]

REFUSED = 4000
"""The WebSocket close code whose text is a `Reason`."""
OTHER_VERSION = 4001
"""That whose text is the host's version."""

GARBLED = translate("net", "A message between the host and this computer made no sense.")

WORDING: dict[str, Message] = {
    "secret": translate("net", "The host has no seat for this invitation. Ask for a new one."),
    "superseded": translate("net", "Your seat has been joined from another window, with your invitation."),
    "oversized": translate("net", "The host refused a message that was too large."),
    "flood": translate("net", "The host was sent too many messages too quickly, and has hung up."),
    "garbled": GARBLED,
    "out_of_turn": translate("client", "It is not your round."),
    "repeated": translate("net", "That move has been made already."),
    "not_begun": translate("net", "The host has yet to start the game."),
    "not_host": translate("net", "Only the host can do that."),
    "not_away": translate("net", "A computer can replace only a person who is away."),
}


class Dismissed(Exception):
    """A guest is to be hung up on."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason
