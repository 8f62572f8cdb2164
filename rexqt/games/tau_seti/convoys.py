"""Sending several ships to one address so that they do not run into each other on the way."""

from collections.abc import Iterator, Sequence
from itertools import count, islice

from rexqt.core.game import PieceId
from rexqt.games.tau_seti.forecast import Forecast
from rexqt.games.tau_seti.rules import navigation
from rexqt.games.tau_seti.ships import MoveTo, Ship
from rexqt.games.tau_seti.space import SECTOR, Location, around, sector_of
from rexqt.games.tau_seti.view import View

_TRIES = 4
_NEAR = (2 * SECTOR + 1) ** 2
"""The locations round an address among which a ship's berth is changed."""


def plan(view: View, forecast: Forecast, ships: Sequence[Ship], location: Location) -> dict[PieceId, MoveTo]:
    """A ship that would collide is given another berth or, if it lies idle, is left out to follow later."""
    orders = {id: MoveTo(berth) for id, berth in navigation.berths(view, ships, location).items()}
    spares = _spares(view, ships, location, {order.location for order in orders.values()})
    idle = {ship.id for ship in ships if ship.is_at_rest and ship.order is None}
    for attempt in count():
        doomed = _doomed(view, forecast, orders)
        if doomed and attempt < _TRIES:
            orders |= {id: MoveTo(spare) for id, spare in zip(doomed, spares, strict=False)}
        elif (held := idle.intersection(doomed)) and len(held) < len(orders):
            orders = {id: order for id, order in orders.items() if id not in held}
        else:
            break
    return orders


def _doomed(view: View, forecast: Forecast, orders: dict[PieceId, MoveTo]) -> list[PieceId]:
    """Of two that would hit each other, only the first. A follower's crash counts against its leader."""
    doomed: dict[PieceId, None] = {}
    for id, track in forecast.under(orders).items():
        crash = track.collision
        if crash and not (crash.other.seat == view.side.seat and crash.other.number in doomed):
            doomed[id if id in orders else view.side.ships[id].leader or id] = None
    return [id for id in doomed if id in orders]


def _spares(view: View, ships: Sequence[Ship], location: Location, used: set[Location]) -> Iterator[Location]:
    """Those in the address's own sector first, where a base can serve them."""
    taken = used | set(navigation.claims(view, ships))
    free = (spot for spot in islice(around(location), _NEAR) if spot not in taken)
    yield from sorted(free, key=lambda spot: sector_of(spot) != sector_of(location))
