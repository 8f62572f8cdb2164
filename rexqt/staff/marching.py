"""Carrying out go-to and follow orders, one command at a time."""

from collections.abc import Iterable
from typing import Literal, Protocol, TypeVar

from rexqt.core.grid import Tile

CommandT = TypeVar("CommandT", covariant=True)

Obstacle = Literal["no_route", "blocked", "low_fuel"]


class Marcher(Protocol[CommandT]):
    """A piece under a marching order, as its game sees it through a view."""

    def route(self) -> list[Tile] | None:
        """The steps that remain: none once it is there, None if there is no way."""

    def step(self, tile: Tile) -> CommandT | None:
        """The command for one step, or None if it cannot be taken now."""

    def arrive(self) -> CommandT | None:
        """What is left to do at the end of the route, or None to stay under orders."""

    def is_blocked(self, tile: Tile) -> bool:
        """Whether waiting a round would not clear the way."""

    def halt(self, obstacle: Obstacle) -> CommandT:
        """The command that ends the order and tells the player why."""


def next_command(marchers: Iterable[Marcher[CommandT]]) -> CommandT | None:
    """The next thing to do for any of the marchers, or None when all have gone as far as they can.

    A blocked piece is halted only when no other can move, since another may yet get out of its way.
    """
    blocked = None
    for marcher in marchers:
        route = marcher.route()
        if route is None:
            return marcher.halt("no_route")
        command = marcher.step(route[0]) if route else marcher.arrive()
        if command is not None:
            return command
        if route and blocked is None and marcher.is_blocked(route[0]):
            blocked = marcher
    return blocked.halt("blocked") if blocked else None
