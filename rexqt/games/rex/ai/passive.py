"""The player that does nothing."""

from msgspec import Struct

from rexqt.core.dice import Cup
from rexqt.games.rex.commands import ChooseHeadquarters, Command, EndRound
from rexqt.games.rex.rules import cities
from rexqt.games.rex.view import View


class Memory(Struct):
    cup: Cup


def play(view: View, memory: Memory) -> Command:
    if cities.needs_headquarters(view):
        return ChooseHeadquarters(next(iter(view.side.cities)))
    return EndRound()
