"""One turn's motion of one side's ships. The movement phase and the drawn tracks both come from here."""

from collections.abc import Callable, Mapping

from rexqt.core.game import PieceId
from rexqt.games.tau_seti import autopilot
from rexqt.games.tau_seti.events import OrderEnd
from rexqt.games.tau_seti.ships import Accelerate, Follow, MoveTo, Ship, Stop
from rexqt.games.tau_seti.space import (
    STILL,
    Location,
    along,
    around,
    is_on_map,
    length,
    plus,
    sector_of,
)

Fleet = Mapping[PieceId, Ship]


def fly(fleet: Fleet, maxa: Mapping[PieceId, float]) -> list[tuple[Ship, OrderEnd]]:
    """Thrust and move all that are not in tow. Gives the orders that have ended."""
    ended: list[tuple[Ship, OrderEnd]] = []
    ordered = [ship for ship in fleet.values() if ship.order is not None]
    for ship in sorted(ordered, key=lambda ship: isinstance(ship.order, Follow)):
        if why := _thrust(ship, maxa[ship.id], fleet):
            ship.order = None
            ended.append((ship, why))
    for ship in fleet.values():
        if ship.velocity != STILL and ship.towed_by is None:
            ship.position = plus(ship.position, ship.velocity)
    return ended


def _thrust(ship: Ship, maxa: float, fleet: Fleet) -> OrderEnd | None:
    if not maxa:
        return "no_thrust"
    x, y = ship.velocity
    match ship.order:
        case MoveTo(location, wait, pace) if wait:
            ship.order = MoveTo(location, wait - 1, pace)
        case MoveTo(location, _, pace):
            thrust = autopilot.paced(ship.position, ship.velocity, maxa, pace)
            ship.velocity = autopilot.steered(ship.position, ship.velocity, thrust, location)
            if ship.is_at_rest and ship.location == location:
                return "arrived"
        case Follow(leader):
            lead = fleet[leader].velocity
            if length(lead[0] - x, lead[1] - y) > maxa + 2 * autopilot.SLACK:
                return "outpaced"
            ship.velocity = lead
        case Accelerate(percent, bearing):
            ship.velocity = plus(ship.velocity, along(bearing, maxa * percent / 100))
        case Stop():
            ship.velocity = autopilot.braked(ship.velocity, maxa)
            if ship.is_at_rest:
                return "stopped"
    return None


def haul(tower: Ship, tow: Ship, is_taken: Callable[[Location], bool]) -> None:
    """Draw a tow to the free location beside its tower that is nearest to where it would have drifted.

    A tower at rest draws it into its own sector, so that it can be repaired there.
    """
    tow.velocity = tower.velocity
    drift = plus(tow.position, tow.velocity)
    if not is_on_map(tower.position):
        tow.position = tower.position
        return
    x, y = tower.location

    def awkwardness(location: Location) -> tuple[bool, float]:
        is_astray = tower.is_at_rest and sector_of(location) != sector_of((x, y))
        return is_astray, length(location[0] + 0.5 - drift[0], location[1] + 0.5 - drift[1])

    beside = [(x + across, y + down) for across in (-1, 0, 1) for down in (-1, 0, 1)]
    free = [location for location in beside if is_on_map(location) and not is_taken(location)]
    to = min(free, key=awkwardness) if free else next(spot for spot in around((x, y)) if not is_taken(spot))
    tow.position = tower.position[0] + (to[0] - x), tower.position[1] + (to[1] - y)


def disband(fleet: Fleet, leader: Ship) -> list[Ship]:
    """End a formation. Gives those that followed."""
    followers = [ship for ship in fleet.values() if ship.leader == leader.id]
    for follower in followers:
        follower.order = None
    return followers
