"""Navigation orders, and help in giving them."""

from collections.abc import Iterable

from rexqt.core.game import PieceId
from rexqt.core.text import Message, translate
from rexqt.games.tau_seti import autopilot
from rexqt.games.tau_seti.commands import Navigate
from rexqt.games.tau_seti.rules.play import Play
from rexqt.games.tau_seti.ships import LONGEST_WAIT, Accelerate, Follow, MoveTo, Ship, Stop
from rexqt.games.tau_seti.space import (
    SECTOR,
    STILL,
    Location,
    Vector,
    around,
    course,
    is_on_map,
    is_within,
    length,
    sector_of,
)
from rexqt.games.tau_seti.view import View

NO_SUCH_SHIP = translate("tau_seti", "You have no such ship.")
OFF_THE_MAP = translate("tau_seti", "That is outside the battle area.")


def check_engines(view: View, ship: Ship) -> Message | None:
    if ship.towed_by is not None:
        return translate("tau_seti", "Its engines are idle while it is in tow.")
    return None if view.maxa(ship) else translate("tau_seti", "It has no working engine.")


def check_navigate(view: View, command: Navigate) -> Message | None:
    ship = view.side.ships[command.ship]
    if command.order is None:
        return None if ship.order else translate("tau_seti", "It has no navigation order.")
    if refusal := check_engines(view, ship):
        return refusal
    match command.order:
        case Stop() if ship.is_at_rest:
            return translate("tau_seti", "It is already at rest.")
        case Accelerate(percent, _) if not 0 <= percent <= view.rules.flight.throttle:
            line = translate("tau_seti", "Thrust is from 0 to {most}% of MAXA.")
            return line.format(most=view.rules.flight.throttle)
        case Accelerate(_, bearing) if not 0 <= bearing < 360:
            return translate("tau_seti", "A bearing is from 000 to 359.")
        case MoveTo(location) if not is_on_map(location):
            return OFF_THE_MAP
        case MoveTo(_, wait) if not 0 <= wait <= LONGEST_WAIT:
            return translate("tau_seti", "A ship can wait from 0 to {most} turns.").format(most=LONGEST_WAIT)
        case MoveTo(pace=pace) if not autopilot.is_pace(pace):
            return translate("tau_seti", "No ship can keep that pace.")
        case Follow(leader):
            return _check_join(view, ship, view.side.ships.get(leader))
    return None


def _check_join(view: View, ship: Ship, leader: Ship | None) -> Message | None:
    reach = view.rules.flight.join_range
    if leader is None:
        return NO_SUCH_SHIP
    if leader is ship:
        return translate("tau_seti", "A ship cannot follow itself.")
    if leader.leader is not None:
        return translate("tau_seti", "{ship} is following another ship.").format(ship=view.title(leader))
    if leader.towed_by is not None:
        return translate("tau_seti", "{ship} is in tow.").format(ship=view.title(leader))
    if view.followers(ship):
        return translate("tau_seti", "It leads a formation of its own.")
    if not is_within(reach, ship.location, leader.location):
        return translate("tau_seti", "A leader must be within %n locations.", None, reach)
    if not (ship.is_at_rest and leader.is_at_rest):
        return translate("tau_seti", "Both ships must be at rest to join.")
    return None


def navigate(play: Play, command: Navigate) -> None:
    ship = play.side.ships[command.ship]
    ship.order, ship.duty, ship.is_paused = command.order, None, False


def throttle_for(view: View, ship: Ship, thrust: Vector) -> Accelerate:
    """The order that comes nearest to a change of velocity."""
    maxa = view.maxa(ship)
    percent = round(100 * length(*thrust) / maxa) if maxa else 0
    return Accelerate(min(percent, view.rules.flight.throttle), course(thrust))


def claims(view: View, but: Iterable[Ship] = ()) -> dict[Location, Ship]:
    """Where friendly ships are, or are bound, a follower's place in its formation included."""
    leaving, claimed = {ship.id for ship in but}, {}
    for ship in view.side.ships.values():
        if ship.id in leaving or ship.leader in leaving or ship.towed_by is not None:
            continue
        claimed[ship.location] = ship
        leader = ship if ship.leader is None else view.side.ships[ship.leader]
        if bound := leader.destination:
            (x, y), (from_x, from_y) = ship.location, leader.location
            claimed[bound[0] + x - from_x, bound[1] + y - from_y] = ship
    return claimed


def crowding(view: View, ship: Ship, location: Location) -> Ship | None:
    """The friend that a ship would run into if it were sent there."""
    return claims(view, [ship]).get(location)


def berths(view: View, ships: Iterable[Ship], location: Location) -> dict[PieceId, Location]:
    """For a group Move To: a free location for each, round an address on the map.

    They fill its sector first, where a base can serve them, and keep their places from left to right.
    """
    group = sorted(ships, key=lambda ship: ship.position)
    taken = set(claims(view, group))
    taken |= {contact.location for contact in view.side.contacts.values() if contact.velocity == STILL}
    inside: list[Location] = []
    outside: list[Location] = []
    for spot in around(location):
        if len(inside) == len(group) or (
            len(inside) + len(outside) >= len(group) and _is_past(location, spot)
        ):
            break
        if spot not in taken:
            (inside if sector_of(spot) == sector_of(location) else outside).append(spot)
    spots = sorted((inside + outside)[: len(group)])
    return {ship.id: spot for ship, spot in zip(group, spots, strict=True)}


def _is_past(centre: Location, spot: Location) -> bool:
    """Whether the rings round `centre` have covered its whole sector by the time that they reach `spot`."""
    return max(abs(spot[0] - centre[0]), abs(spot[1] - centre[1])) >= SECTOR
