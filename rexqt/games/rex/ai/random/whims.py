"""What a whim is, and how one is chosen."""

from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple, TypeVar

from rexqt.core.dice import Cup
from rexqt.games.rex.commands import Command
from rexqt.games.rex.rules import book
from rexqt.games.rex.specs import Spec
from rexqt.games.rex.state import Piece
from rexqt.games.rex.view import View

PieceT = TypeVar("PieceT", bound=Piece)


class Whim(NamedTuple, Generic[PieceT]):
    percent: float
    ideas: Callable[[View, Cup, PieceT], list[Command]]
    """Commands of one sort for a piece. They need not be allowed."""
    suits: Callable[[Spec], object] = lambda spec: True
    """Which types have it."""


def indulge(view: View, cup: Cup, piece: PieceT, whims: Iterable[Whim[PieceT]]) -> Command | None:
    """The first whim whose chance comes off and that the rules allow."""
    spec = view.spec(piece)
    for percent, ideas, suits in whims:
        commands = ideas(view, cup, piece) if suits(spec) and cup.chance(percent) else []
        while commands:
            command = commands.pop(cup.roll(len(commands)))
            if not book.check(view, command):
                return command
    return None
