"""Sending several ships to one address so that they do not run into each other on the way.

The whole trip is planned once, for a person. A computer player looks again each turn instead: see `ai.helm`.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice

from rexqt.core.game import PieceId
from rexqt.games.tau_seti.autopilot import SLOWEST_PACE
from rexqt.games.tau_seti.forecast import Forecast, Orders
from rexqt.games.tau_seti.rules import navigation
from rexqt.games.tau_seti.ships import LONGEST_WAIT, MoveTo, Ship
from rexqt.games.tau_seti.space import SECTOR, Location, around, sector_of
from rexqt.games.tau_seti.view import View

_TRIES = 3
_NEAR = (2 * SECTOR + 1) ** 2
"""The locations round an address among which a ship's berth is changed."""


def plan(
    view: View, forecast: Forecast, ships: Sequence[Ship], location: Location, is_paced: bool = False
) -> dict[PieceId, MoveTo]:
    """A ship that would collide is given another berth or, if it lies at rest, sets off in a later wave."""
    paces = _paces(view, ships) if is_paced else dict.fromkeys((ship.id for ship in ships), 0.0)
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


def _paces(view: View, ships: Sequence[Ship]) -> dict[PieceId, float]:
    """All keep with the slowest, but for those that already fly faster than it, and need their brakes."""
    slowest = min(ships, key=view.maxa)
    pace = max(view.maxa(slowest), SLOWEST_PACE)
    return {
        ship.id: pace if view.maxa(ship) > pace and ship.speed <= slowest.speed + pace else 0.0
        for ship in ships
    }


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
