"""How a player with no plan chooses a command."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, NamedTuple, TypeVar

from rexqt.core.dice import Cup
from rexqt.core.text import Message

ViewT = TypeVar("ViewT")
PieceT = TypeVar("PieceT")
CommandT = TypeVar("CommandT")


class Whim(NamedTuple, Generic[ViewT, PieceT, CommandT]):
    percent: float
    ideas: Callable[[ViewT, Cup, PieceT], list[CommandT]]
    """Commands of one sort for a piece. They need not be allowed."""
    suits: Callable[[Any], object] = lambda spec: True
    """Which types have it."""


def indulge(
    view: ViewT,
    cup: Cup,
    piece: PieceT,
    spec: object,
    whims: Iterable[Whim[ViewT, PieceT, CommandT]],
    check: Callable[[ViewT, CommandT], Message | None],
) -> CommandT | None:
    """The first whim whose chance comes off and that the rules allow."""
    for percent, ideas, suits in whims:
        commands = ideas(view, cup, piece) if suits(spec) and cup.chance(percent) else []
        while commands:
            command = commands.pop(cup.roll(len(commands)))
            if not check(view, command):
                return command
    return None
