"""Sending several ships to one address so that they do not run into each other on the way.

A person's trip is planned once, and amended only if it is a duty. A computer player looks again each turn
instead: see `ai.helm`.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import islice

from rexqt.core.game import PieceId
from rexqt.games.tau_seti.autopilot import SLOWEST_PACE
from rexqt.games.tau_seti.forecast import Forecast, Orders, Track
from rexqt.games.tau_seti.rules import navigation
from rexqt.games.tau_seti.ships import LONGEST_WAIT, MoveTo, Ship
from rexqt.games.tau_seti.space import SECTOR, Location, around, distance, sector_of
from rexqt.games.tau_seti.view import View

_TRIES = 3
_SOON = 2
"""The turns within which a ship on duty steers clear of a friend."""
_BERTHS_TRIED = 6
_EASED = (0.8, 0.6)
"""Shares of its pace."""
_LEAST_SHARE = 0.25
"""Of the laggard's MAXA, so that a ship which is nearly there does not crawl."""
_NEAR = (2 * SECTOR + 1) ** 2
"""The locations round an address among which a ship's berth is changed."""


def plan(
    view: View, forecast: Forecast, ships: Sequence[Ship], location: Location, is_paced: bool = False
) -> dict[PieceId, MoveTo]:
    paces = _paces(view, ships, location) if is_paced else {ship.id: 0.0 for ship in ships}
    return at_paces(view, forecast, ships, location, paces)


def at_paces(
    view: View, forecast: Forecast, ships: Sequence[Ship], location: Location, paces: Mapping[PieceId, float]
) -> dict[PieceId, MoveTo]:
    """A ship that would collide is given another berth or, if it lies at rest, sets off in a later wave."""
    berths = navigation.berths(view, ships, location)
    spares = _spares(view, ships, location, set(berths.values()))
    orders = {id: MoveTo(berth, 0, paces[id]) for id, berth in berths.items()}
    for _ in range(_TRIES):
        if not (doomed := _doomed(view, forecast, orders, orders)):
            return orders
        orders |= {id: MoveTo(spare, 0, paces[id]) for id, spare in zip(doomed, spares, strict=False)}

    waiting = {ship.id for ship in ships if ship.is_at_rest}
    for wait in range(1, LONGEST_WAIT + 1):
        leaving, waiting = waiting, set()
        while doomed := _doomed(view, forecast, orders | dict.fromkeys(waiting), leaving - waiting):
            waiting.update(doomed)
        if not waiting:
            break
        orders |= {id: MoveTo(next(spares, orders[id].location), wait, paces[id]) for id in sorted(waiting)}
    return orders


def sidestep(view: View, forecast: Forecast, ship: Ship) -> MoveTo | None:
    """For a ship that is about to hit a friend: another berth or a gentler pace, if one helps."""
    order, crash = ship.order, forecast.tracks[ship.id].collision
    if not (isinstance(order, MoveTo) and crash and crash.turn <= _SOON and crash.other.seat == ship.seat):
        return None
    berths = islice(_spares(view, [ship], order.location, {order.location}), _BERTHS_TRIED)
    paces = (max(share * (order.pace or view.maxa(ship)), SLOWEST_PACE) for share in _EASED)
    others = [MoveTo(berth, order.wait, order.pace) for berth in berths]
    others += (MoveTo(order.location, order.wait, pace) for pace in paces)
    return next(
        (each for each in others if all(map(_is_clear, forecast.under({ship.id: each}).values()))), None
    )


def _is_clear(track: Track) -> bool:
    return track.ending != "exits" and not (track.collision and track.collision.turn <= _SOON)


def laggard(view: View, ships: Sequence[Ship], location: Location) -> Ship:
    """The one that would take longest from rest. All must be able to move."""
    return max(ships, key=lambda ship: (1 + distance(ship.location, location)) / view.maxa(ship))


def _paces(view: View, ships: Sequence[Ship], location: Location) -> dict[PieceId, float]:
    """All keep with the laggard, but for those that already fly faster than it, and need their brakes.

    One that starts from elsewhere has its pace scaled to its distance, so as to get there at the same time.
    """
    last = laggard(view, ships, location)
    far = 1 + distance(last.location, location)

    def pace_of(ship: Ship) -> float:
        share = (1 + distance(ship.location, location)) / far
        is_apart = ship.is_at_rest and distance(ship.location, last.location) > 2 * SECTOR
        pace = max(view.maxa(last) * (max(share, _LEAST_SHARE) if is_apart else 1), SLOWEST_PACE)
        return pace if view.maxa(ship) > pace and ship.speed <= last.speed + pace else 0.0

    return {ship.id: pace_of(ship) for ship in ships}


def _doomed(view: View, forecast: Forecast, orders: Orders, among: Collection[PieceId]) -> list[PieceId]:
    """Of two that would hit each other, only the first. A follower's crash counts against its leader."""
    doomed: dict[PieceId, None] = {}
    for id, track in forecast.under(orders).items():
        crash, steerer = track.collision, id if id in orders else view.side.ships[id].leader
        if (
            crash
            and steerer
            and steerer in among
            and not (crash.other.seat == view.side.seat and crash.other.number in doomed)
        ):
            doomed[steerer] = None
    return list(doomed)


def _spares(view: View, ships: Sequence[Ship], location: Location, used: set[Location]) -> Iterator[Location]:
    """Those in the address's own sector first, where a base can serve them."""
    taken = used | set(navigation.claims(view, ships))
    free = (spot for spot in islice(around(location), _NEAR) if spot not in taken)
    yield from sorted(free, key=lambda spot: sector_of(spot) != sector_of(location))
