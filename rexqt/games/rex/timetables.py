"""A schedule laid on the rails that a seat knows: its route, and how long a round trip takes."""

from itertools import pairwise
from typing import NamedTuple

from rexqt.core.grid import Tile
from rexqt.games.rex.rules import movement, routes
from rexqt.games.rex.schedules import Call, Pause, Schedule, Stop, Waypoint
from rexqt.games.rex.view import View
from rexqt.staff.routing import best_route


class Leg(NamedTuple):
    stop: int
    """The number of the stop at its end."""
    start: Tile
    end: Tile
    tiles: list[Tile] | None
    """None if no rail joins the two."""


def place(view: View, stop: Stop) -> Tile | None:
    """None for a pause, and for a base that has been lost."""
    if isinstance(stop, Call) and (base := view.find(stop.base)):
        return base.tile
    return stop.tile if isinstance(stop, Waypoint) else None


def leg(view: View, kind: str, start: Tile, end: Tile) -> list[Tile] | None:
    """The quickest way for a type of train, were nothing standing on the line."""
    enter = routes.open_ground(view, kind)
    enter[[base.tile for base in view.bases()]] = view.rules.objects[kind].speed
    leave = routes.prices_to_leave(view, kind)
    return best_route(view.grid, start, end, leave, enter, reach=0, most_steps=view.grid.area)


def legs(view: View, kind: str, schedule: Schedule) -> list[Leg]:
    """The way to each stop that is a place, from the place before it."""
    places = [(n, tile) for n, stop in enumerate(schedule.stops) if (tile := place(view, stop)) is not None]
    return [
        Leg(number, start, end, leg(view, kind, start, end))
        for (_, start), (number, end) in pairwise([*places[-1:], *places])
    ]


def round_trip(view: View, kind: str, schedule: Schedule) -> int | None:
    """The turns that one loop takes on a clear line, or None if the line is broken or a base is lost.

    A loop on which the train never stands still may take a turn more or less from one time to the next.
    """
    ways = {leg.stop: [leg.start, *leg.tiles] for leg in legs(view, kind, schedule) if leg.tiles is not None}
    if any(n not in ways for n, stop in enumerate(schedule.stops) if not isinstance(stop, Pause)):
        return None
    speed, bases = view.rules.objects[kind].allowance, {base.tile for base in view.bases()}
    turns = moves = 0
    for _ in range(2):  # The first loop only finds the moves with which the next one begins.
        turns = 0
        for number, stop in enumerate(schedule.stops):
            steps = list(pairwise(ways.get(number, ())))
            for tile, onward in steps:
                cost = 1 if tile in bases else movement.cost_to_leave(view, kind, tile)
                waited = max(0, -((moves - cost) // speed))
                turns, moves = turns + waited, 0 if onward in bases else moves + waited * speed - cost
            if not steps:  # Standing at a stop takes what is left of this turn, if anything is.
                turns, moves = turns + (stop.turns if isinstance(stop, Pause) else 1) - (moves > 0), 0
    return max(1, turns)
