"""Planning the next leg of a duty, and judging whether the present one holds good."""

from itertools import islice, pairwise
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from rexqt.core.grid import Tile
from rexqt.staff import refuelling, scouting
from rexqt.staff.orders import AnyDuty, Circuit, Duty, Escort, Explore, Refit, Stop, Survey, Waypoints
from rexqt.staff.refuelling import Legs
from rexqt.staff.travellers import Traveller

DutyT = TypeVar("DutyT", bound=Duty)

_LOOK_AHEAD = 6
"""The steps of a leg that are checked before each is taken. A piece that would fall checks them all."""
_BADLY_HURT = 0.5
"""With less than this share of its hits, a piece leaves an endless duty to be repaired."""
_WORKSHOPS_TRIED = _LOOKOUTS_TRIED = 4


class Plan(NamedTuple):
    """What a piece will do, if nothing new is seen."""

    route: list[Tile]
    fuel_stops: tuple[int, ...] = ()
    """The steps after which it fills up: 0 for where it stands."""
    stop: Stop | None = None
    """Why it can go no farther than that."""


def rest_of(order: Duty, tile: Tile) -> list[Tile]:
    """What is left of its leg for a piece on that tile: nothing, if it has strayed."""
    return list(order.leg[order.leg.index(tile) + 1 :]) if tile in order.leg else []


def as_it_stands(who: Traveller, order: AnyDuty) -> AnyDuty | Stop | None:
    """The order with the leg to go on by; or what takes its place; or why it stops; or None if it is done."""
    if _holds(who, order):
        return order
    onward = _plan(who, order)
    if isinstance(onward, Duty) and type(onward) is type(order) and not _may_begin(who, onward):
        onward = "low_fuel"
    if isinstance(onward, str) and not isinstance(order, Refit) and _must_land(who):
        return Refit("fuel", excuse=onward)
    return onward


def foresee(who: Traveller, order: AnyDuty) -> Plan:
    """The present leg; and for an order with points, all the way to the last, or once round."""
    now = as_it_stands(who, order)
    if isinstance(now, Refit) and not now.leg:
        landing = _plan(who, now)
        return _leg_of(who, landing)._replace(stop=now.excuse or _leg_of(who, landing).stop)
    first = _leg_of(who, now)
    if not isinstance(now, Waypoints | Circuit):
        return first
    route, stops = first.route, list(first.fuel_stops)
    for number, point in enumerate(now.points, 1):
        tank = who.full_tank - (len(route) - stops[-1]) if stops else who.tank - len(route)
        is_last = isinstance(now, Waypoints) and number == len(now.points)
        legs = _journey(who, now, point, int(who.is_taken(point)), is_last, ([who.tile, *route][-1], tank))
        if legs is None:
            return Plan(route, tuple(stops), _hindrance(who, point, int(who.is_taken(point))))
        for leg in legs[:-1]:
            route += leg
            stops.append(len(route))
        route += legs[-1]
    return Plan(route, tuple(stops))


def _leg_of(who: Traveller, order: Duty | Stop | None) -> Plan:
    if not isinstance(order, Duty):
        return Plan([], stop=order)
    rest = rest_of(order, who.tile)
    return Plan(rest, (len(rest),) * order.is_for_fuel)


def _must_land(who: Traveller) -> bool:
    return (
        who.falls
        and not who.can_rest(who.tile)
        and not who.is_full()
        and refuelling.way_down(who) is not None
    )


def _holds(who: Traveller, order: AnyDuty) -> bool:
    rest = rest_of(order, who.tile)
    if not rest or who.is_crowded(rest[0]) or (who.full_tank and len(rest) > who.tank):
        return False
    steps = pairwise([who.tile, *(rest if who.falls else rest[:_LOOK_AHEAD])])
    if not all(tile in who.grid.neighbours(origin) and who.price(origin, tile) for origin, tile in steps):
        return False
    if order.is_for_fuel:
        return who.is_station(rest[-1])
    return _is_worthwhile(who, order, rest) and _may_begin(who, order)


def _is_worthwhile(who: Traveller, order: AnyDuty, rest: list[Tile]) -> bool:
    match order:
        case Explore():
            return len(rest) <= who.sight or scouting.for_fog(who).promise(rest[-1]) > 0
        case Escort(ward):
            there = who.whereabouts(ward)
            if there is None or who.grid.distance(who.tile, there) <= 1:
                return False
            return who.grid.distance(rest[-1], there) <= 1 + len(rest) // 4  # From afar, near is good enough.
    return True


def _may_begin(who: Traveller, order: Duty) -> bool:
    """No step leaves a piece that would fall without a sure way down."""
    rest = rest_of(order, who.tile)
    if not (who.falls and rest) or order.is_for_fuel:
        return True
    return refuelling.way_to_fuel(who, rest[0], who.tank - 1) is not None


def _plan(who: Traveller, order: AnyDuty) -> AnyDuty | Stop | None:
    if who.full_tank and not who.falls and (order.is_one_way or not order.leg):
        is_cut_off = refuelling.way_to_fuel(who, who.tile, who.tank, is_careful=False) is None
        order = replace(order, is_one_way=is_cut_off)
    is_endless = isinstance(order, Explore | Survey | Circuit)
    if is_endless and who.health < _BADLY_HURT and _way_to_workshop(who, order):
        return Refit("repair")
    match order:
        case Explore():
            legs = _outing(who, order)
            return _along(who, order, legs) if legs else _exhausted(who, order, "explored")
        case Survey():
            return _survey(who, order)
        case Escort():
            return _escort(who, order)
        case Refit():
            return _refit(who, order)
    return _by_points(who, order)


def _along(who: Traveller, order: DutyT, legs: Legs) -> DutyT:
    return replace(order, leg=(who.tile, *legs[0]), is_for_fuel=len(legs) > 1)


def _journey(
    who: Traveller,
    order: Duty,
    goal: Tile,
    reach: int,
    may_stay: bool = False,
    outset: tuple[Tile, int] | None = None,
) -> Legs | None:
    """A piece that cannot fall goes without the fuel to return, if it must and it `may_stay` there."""
    start, tank = outset or (who.tile, who.tank)
    legs = refuelling.journey(who, start, tank, goal, reach)
    if legs is None and who.full_tank and not who.falls and (may_stay or order.is_one_way):
        return refuelling.journey(who, start, tank, goal, reach, safely=False)
    return legs


def _outing(who: Traveller, order: Explore) -> Legs | None:
    lookouts = who.lookouts(order.is_one_way)
    if lookouts is None:
        return scouting.for_fog(who, who.others_explore()).legs(order.is_one_way)
    journeys = (_journey(who, order, tile, 1) for tile in islice(lookouts, _LOOKOUTS_TRIED))
    return next((legs for legs in journeys if legs and legs != [[]]), None)


def _hindrance(who: Traveller, goal: Tile, reach: int) -> Stop:
    """Why there is no journey."""
    return "low_fuel" if who.full_tank and refuelling.is_connected(who, who.tile, goal, reach) else "no_route"


def _exhausted(who: Traveller, order: Duty, reason: Stop) -> Stop:
    """The reason for which a search has found nothing, unless the true one is fuel."""
    if order.is_one_way:
        return reason if who.tank > who.sight else "low_fuel"
    is_cut_off = who.full_tank and refuelling.way_to_fuel(who, who.tile, who.tank, is_careful=False) is None
    return "low_fuel" if is_cut_off else reason


def _by_points(who: Traveller, order: Waypoints | Circuit) -> AnyDuty | Stop | None:
    points, is_circuit = order.points, isinstance(order, Circuit)
    for _ in order.points:
        reach = int(points[0] != who.tile and who.is_taken(points[0]))
        if who.grid.distance(who.tile, points[0]) > reach:
            legs = _journey(who, order, points[0], reach, not is_circuit and len(points) == 1)
            return (
                _along(who, replace(order, points=points), legs)
                if legs
                else _hindrance(who, points[0], reach)
            )
        points = points[1:] + points[:is_circuit]
    return "blocked" if is_circuit else None


def _survey(who: Traveller, order: Survey) -> AnyDuty | Stop:
    grid = who.grid
    trodden = order.leg[: order.leg.index(who.tile)] if who.tile in order.leg else ()
    fresh = [t for t in (*trodden, who.tile) if grid.distance(t, order.centre) <= order.radius + who.sight]
    trail = () if who.prospects else (*(tile for tile in order.trail if tile not in fresh), *fresh)
    if grid.distance(who.tile, order.centre) > order.radius + who.sight + 1:
        legs = _journey(who, order, order.centre, order.radius)
        if legs is None:
            return _hindrance(who, order.centre, order.radius)
        return _along(who, replace(order, trail=trail), legs)
    while not (legs := scouting.of_area(who, order := replace(order, trail=trail)).legs(order.is_one_way)):
        if len(trail) <= 1:
            return _exhausted(who, order, "surveyed")
        trail = trail[len(trail) // 2 :]  # All is seen: what was seen longest ago is wanted again.
    return _along(who, order, legs)


def _escort(who: Traveller, order: Escort) -> AnyDuty | Stop:
    there = who.whereabouts(order.ward)
    if there is None:
        return "leader_gone"
    if who.grid.distance(who.tile, there) > 1:
        legs = _journey(who, order, there, 1)
        return _along(who, order, legs) if legs else _hindrance(who, there, 1)
    if who.is_in_the_way():
        aside = [t for t in who.grid.neighbours(who.tile) if who.price(who.tile, t) and not who.is_taken(t)]
        if aside:
            return _along(who, order, [[max(aside, key=lambda tile: who.grid.distance(tile, there))]])
    if not who.idle_burn or refuelling.way_to_fuel(who, who.tile, who.tank - who.idle_burn) is not None:
        return _along(who, order, [[]])
    route = refuelling.way_to_fuel(who, who.tile, who.tank)
    return "low_fuel" if route is None else _along(who, order, [route, []])


def _refit(who: Traveller, order: Refit) -> AnyDuty | Stop:
    if order.need == "repair":
        legs = _way_to_workshop(who, order)
        return _along(who, order, legs) if legs else "no_route"
    route = refuelling.way_down(who)
    return order.excuse or "low_fuel" if route is None else _along(who, order, [route, []])


def _way_to_workshop(who: Traveller, order: Duty) -> Legs | None:
    workshops = sorted(who.workshops().items(), key=lambda shop: who.grid.distance(who.tile, shop[0]))
    ways = (_journey(who, order, tile, reach, may_stay=True) for tile, reach in workshops[:_WORKSHOPS_TRIED])
    return next(filter(None, ways), None)
