"""Holding back the quick ships of a group, so that none arrives alone."""

from collections.abc import Mapping

from rexqt.client.tau_seti import prizes
from rexqt.client.tau_seti.post import Post
from rexqt.core.game import PieceId
from rexqt.games.tau_seti.ships import LONGEST_WAIT, MoveTo, Ship
from rexqt.games.tau_seti.space import QUADRANT, is_within

_TRIES = 4


def timed(post: Post, orders: Mapping[PieceId, MoveTo]) -> Mapping[PieceId, MoveTo]:
    """The same orders with longer waits, if those can be had without a collision."""
    ships, tracks = post.view.side.ships, post.forecast.under(orders)
    last = max(len(tracks[id].points) for id in orders)
    delays = {id: last - len(tracks[id].points) if _can_wait(post, ships[id]) else 0 for id in orders}
    delays = {id: min(delay, LONGEST_WAIT - orders[id].wait) for id, delay in delays.items()}
    for _ in range(_TRIES):
        if not any(delays.values()):
            break
        later = {id: MoveTo(order.location, order.wait + delays[id]) for id, order in orders.items()}
        crashes = {
            id: track.collision.other
            for id, track in post.forecast.under(later).items()
            if track.collision and not tracks[id].collision
        }
        if not crashes:
            return later
        for id, other in crashes.items():
            # If both of a pair were brought forward, they would meet again.
            if delays.get(id) and not (other.number < id and delays.get(PieceId(other.number))):
                delays[id] -= 1
    return orders


def _can_wait(post: Post, ship: Ship) -> bool:
    view = post.view
    return ship.is_at_rest and not any(
        is_within(QUADRANT, ship.location, look.location) and not prizes.is_hulk(view, look)
        for look in view.side.contacts.values()
    )
