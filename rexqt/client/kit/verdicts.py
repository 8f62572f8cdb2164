"""How a game's end is headed."""

from collections.abc import Collection

from rexqt.core.game import Outcome
from rexqt.core.text import Message, translate


def verdict_title(outcome: Outcome | None, winner: Message | str | None, people: Collection[int]) -> Message:
    """`people` are the seats at this screen. Without an outcome they are all out, and the war goes on."""
    if not people:
        return translate("client", "Game over") if outcome else translate("client", "Undecided")
    if not (outcome and outcome.winner in people):
        return translate("client", "Defeat")
    if len(people) == 1:
        return translate("client", "Victory")
    return translate("client", "Victory for {winner}").format(winner=winner)
