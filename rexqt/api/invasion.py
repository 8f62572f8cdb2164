"""The commands and orders of Invasion Force that bots may rely on."""

from rexqt.api.rulings import refusals
from rexqt.games.invasion.commands import Command, EndRound, GiveOrder, Produce, Step, Unload
from rexqt.games.invasion.game import INVASION
from rexqt.games.invasion.marching import next_march_command
from rexqt.games.invasion.view import View
from rexqt.staff.orders import Explore, GoTo, Standby

__all__ = [
    "EndRound",
    "Explore",
    "GiveOrder",
    "GoTo",
    "Produce",
    "Standby",
    "Step",
    "Unload",
    "check",
    "next_move",
]

check = refusals(INVASION)


def next_move(view: View) -> Command | None:
    """The next command that the seat's standing orders give."""
    return next_march_command(view)
