"""Hulks that could be captured, and the way to them."""

from math import dist

from rexqt.client.tau_seti import pictures
from rexqt.client.tau_seti.post import Post
from rexqt.games.tau_seti.commands import Board
from rexqt.games.tau_seti.ships import Look, MoveTo, Ship
from rexqt.games.tau_seti.space import Location, along, course, is_on_map, is_within, location_of
from rexqt.games.tau_seti.view import View

_ABEAM = 3
"""How far from a hulk's line a ship waits for it, so that they do not collide."""


def is_hulk(view: View, look: Look) -> bool:
    return look.undamaged < look.size and pictures.seems_dead(look, pictures.outfit_seen(view, look))


def in_reach(post: Post) -> list[Board]:
    view = post.view
    return [
        Board(id, number)
        for number, look in view.side.contacts.items()
        if is_hulk(view, look)
        for id, ship in view.side.ships.items()
        if is_within(view.rules.flight.tow_range, ship.location, look.location)
        and not post.check(Board(id, number))
    ]


def is_slow(view: View, hulk: Look) -> bool:
    """Whether a ship at rest can take it in tow."""
    return max(map(abs, hulk.velocity)) <= view.rules.flight.tow_speed


def ambush(post: Post, ship: Ship, hulk: Look) -> Location | None:
    """The first place beside a hulk's track where the ship can be at rest by the time that it drifts by."""
    drift, turn = post.forecast.enemies[hulk.number], 0
    across, down = along(course(hulk.velocity) + 90, _ABEAM)
    while turn < len(drift.points):
        x, y = drift.points[turn]
        berth = min(
            (x + across, y + down), (x - across, y - down), key=lambda place: dist(place, ship.position)
        )
        if not is_on_map(berth):
            return None
        location = location_of(berth)
        needed = len(post.forecast.under({ship.id: MoveTo(location)})[ship.id].points)
        if needed <= turn or drift.ending == "rests":
            return location
        turn = needed
    return None
