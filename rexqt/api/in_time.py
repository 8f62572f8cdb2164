"""The commands and orders of Battles in Time that bots may rely on."""

from rexqt.api.rulings import refusals
from rexqt.games.in_time.commands import Buy, Command, EndPhase, GiveOrder, HandOver, Move
from rexqt.games.in_time.game import IN_TIME
from rexqt.games.in_time.marching import next_command
from rexqt.games.in_time.view import View
from rexqt.staff.orders import GoTo

__all__ = ["Buy", "EndPhase", "GiveOrder", "GoTo", "HandOver", "Move", "check", "next_move"]

check = refusals(IN_TIME)


def next_move(view: View) -> Command | None:
    """The next command that the seat's standing orders give."""
    return next_command(view)
