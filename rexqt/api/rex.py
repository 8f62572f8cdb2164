"""The commands and orders of Imperium Rex that bots may rely on."""

from rexqt.api.rulings import refusals
from rexqt.games.rex.commands import (
    Attack,
    Command,
    EndRound,
    Found,
    GiveOrder,
    Load,
    Produce,
    Refuel,
    Research,
    Step,
    Unload,
)
from rexqt.games.rex.game import REX
from rexqt.games.rex.marching import next_march_command
from rexqt.games.rex.view import View
from rexqt.staff.orders import Explore, GoTo, Standby

__all__ = [
    "Attack",
    "EndRound",
    "Explore",
    "Found",
    "GiveOrder",
    "GoTo",
    "Load",
    "Produce",
    "Refuel",
    "Research",
    "Standby",
    "Step",
    "Unload",
    "check",
    "next_move",
]

check = refusals(REX)


def next_move(view: View) -> Command | None:
    """The next command that the seat's standing orders give."""
    return next_march_command(view)
