"""The whole of a march, with any landings that an aircraft needs on the way."""

from collections.abc import Sequence
from heapq import heappop, heappush

from msgspec import structs

from rexqt.core.grid import Tile
from rexqt.games.invasion.rules import fuel
from rexqt.games.invasion.rules.routes import find_route, route_home, timetable
from rexqt.games.invasion.state import Unit
from rexqt.games.invasion.view import View
from rexqt.staff.travellers import RESERVE

_PROWL = 4
"""How far from where it was seen, or from its city, an enemy may well get in an aircraft's way."""


def itinerary(view: View, unit: Unit, goal: Tile) -> list[Tile] | None:
    """The route of a march. An aircraft lands on the way if it must, to get there or to get back."""
    direct = find_route(view, unit, goal)
    if not view.spec(unit).flies or direct == [] or is_safe(view, unit, direct):
        return direct
    return _by_stages(view, unit, goal, safely=True) or direct or _by_stages(view, unit, goal, safely=False)


def is_safe(view: View, plane: Unit, route: Sequence[Tile] | None) -> bool:
    """Whether there is such a route, and it leaves an aircraft somewhere to land."""
    if not route:
        return False
    return can_land(view, plane, route[-1], timetable(view, plane, route)[-1].fuel)


def can_land(view: View, plane: Unit, tile: Tile, left: int) -> bool:
    """Whether an aircraft that came to a hex with so much fuel would know a way down, round any obstacles."""
    return route_home(view, structs.replace(plane, tile=tile, fuel=left)) is not None


def risks_cutting_off(view: View, plane: Unit, tile: Tile) -> bool:
    """Whether a step outward would leave no fuel to go round an enemy, with one known near the way home."""
    left, side, distance = plane.fuel - 1, view.side, view.grid.distance
    foes = [*side.sightings, *(there for there, town in side.towns.items() if town.owner is not None)]
    foes = [foe for foe in foes if distance(tile, foe) <= left + _PROWL]
    if not foes or tile in side.cities or view.berth(plane.kind, tile):
        return False
    home = route_home(view, structs.replace(plane, tile=tile, fuel=left))
    if not home or len(home) + RESERVE <= left or len(home) < len(route_home(view, plane) or ()):
        return False
    return any(distance(step, foe) <= _PROWL for step in home for foe in foes)


def endangered(view: View) -> list[Unit]:
    """The aircraft that could still land, but no longer if the round ended now."""
    return [
        unit
        for unit in view.side.units.values()
        if (wasted := fuel.burnt_by_waiting(view, unit))
        and can_land(view, unit, unit.tile, unit.fuel)
        and not can_land(view, unit, unit.tile, unit.fuel - wasted)
    ]


def _by_stages(view: View, unit: Unit, goal: Tile, safely: bool) -> list[Tile] | None:
    """The shortest flight with a landing or more on the way."""
    stops, distance = set(fuel.havens(view, unit)) - {unit.tile}, view.grid.distance
    if all(distance(stop, goal) > view.spec(unit).range // (1 + safely) + 1 for stop in stops):
        return None
    hops: list[tuple[int, Tile, list[Tile]]] = []
    flier, flown = unit, list[Tile]()
    while True:
        for stop in stops:
            if (hexes := distance(flier.tile, stop)) <= flier.fuel:
                heappush(hops, (len(flown) + hexes + distance(stop, goal), stop, flown))
        leg = None
        while not leg:
            if not hops:
                return None
            _, stop, flown = heappop(hops)
            leg = find_route(view, _after(view, unit, flown), stop) if stop in stops else None
        stops.remove(stop)
        flown = flown + leg
        flier = _after(view, unit, flown)
        route = find_route(view, flier, goal)
        if route is not None and (not safely or is_safe(view, unit, flown + route)):
            return flown + route


def _after(view: View, plane: Unit, flown: Sequence[Tile]) -> Unit:
    """As it would be after a flight that ends in a landing."""
    return structs.replace(plane, tile=flown[-1], fuel=view.spec(plane).range) if flown else plane
