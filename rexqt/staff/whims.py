"""How a player with no plan chooses a command."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from rexqt.core.dice import Cup
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message
from rexqt.staff.orders import AnyDuty, Circuit, Escort, Explore, Refit, Survey, Waypoints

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


def any_duty(cup: Cup, tiles: Sequence[Tile], friends: Sequence[PieceId]) -> AnyDuty:
    points = cup.pick(tiles), cup.pick(tiles)
    duties: list[AnyDuty] = [Explore(), Survey(points[0], 2), Waypoints(points), Circuit(points)]
    return cup.pick([*duties, Escort(cup.pick(friends)), Refit("fuel"), Refit("repair")])
