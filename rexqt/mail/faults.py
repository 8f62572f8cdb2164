"""Why a letter is not opened, by name."""

from enum import Enum

from rexqt.core.text import BadInput, Message, translate


class Fault(Enum):
    STALE = translate("mail", "An old letter")
    REPEATED = translate("mail", "A letter that you have opened before")
    ALTERED = translate("mail", "An altered letter")
    WRONG_SEAT = translate("mail", "Somebody else’s letter")
    WRONG_GAME = translate("mail", "A letter of another game")
    OLD_COPY = translate("mail", "An old copy of a game by mail")


class Refusal(BadInput):
    def __init__(self, fault: Fault, message: Message) -> None:
        super().__init__(message)
        self.fault = fault


def altered(how: Message) -> Refusal:
    line = translate("mail", "It does not follow from your own copy. {how}")
    return Refusal(Fault.ALTERED, line.format(how=how))
