"""Ways that leave a piece the fuel to fill up again, with stops where it needs them."""

from collections.abc import Callable, Collection
from heapq import heappop, heappush
from itertools import pairwise

from rexqt.core.grid import SquareGrid, Tile
from rexqt.core.paths import TooFar, cheapest_route
from rexqt.staff.exploring import outings
from rexqt.staff.routing import beeline
from rexqt.staff.travellers import RESERVE, Station, Traveller

Legs = list[list[Tile]]
"""Each but the last ends at a station. The first is empty if the piece fills up where it stands."""

_WAITING = 4
"""The steps that a piece would take rather than wait for a friend to move."""
_STATIONS_TRIED = 3
"""By a piece that would only be stranded. One that would fall tries them all."""
_MOST_SETBACKS = 8
"""The hops that a search by stages tries which fail, or end no nearer the goal than the best before them."""


def sure_route(
    who: Traveller, start: Tile, goal: Tile, reach: int, most: int, trodden: Collection[Tile] = ()
) -> list[Tile] | None:
    """The shortest over ground that is known, or will have been `trodden`, so that fog cannot lengthen it."""
    if who.grid.distance(start, goal) - reach > most or most < 0:
        return None

    def price(origin: Tile, tile: Tile) -> int | None:
        if not ((who.is_certain(tile) or tile in trodden) and who.price(origin, tile)):
            return None
        return _WAITING if origin == who.tile and who.is_crowded(tile) else 1

    if isinstance(who.grid, SquareGrid):
        line = beeline(who.grid, start, goal, reach)
        if all(price(origin, tile) == 1 for origin, tile in pairwise([start, *line])):
            return line
    try:
        return cheapest_route(
            who.grid, start, goal, price, reach=reach, most_steps=most, patience=who.patience
        )
    except TooFar:
        return who.long_way(start, goal, reach, most, trodden)


def any_route(who: Traveller, start: Tile, goal: Tile, reach: int, most: int) -> list[Tile] | None:
    """Through fog if need be."""
    if who.grid.distance(start, goal) <= reach:
        return []
    if who.full_tank and who.grid.distance(start, goal) - reach > most:
        return None
    if who.falls:
        return sure_route(who, start, goal, reach, most, _everywhere(who))
    return who.way(start, goal, reach, most)


def is_connected(who: Traveller, start: Tile, goal: Tile, reach: int) -> bool:
    """Whether there is a way, fuel apart."""
    distance = who.grid.distance(start, goal)
    if who.falls:
        return any_route(who, start, goal, reach, 2 * (distance + who.full_tank)) is not None
    return distance <= reach or who.is_joined(start, goal, reach)


def way_to_fuel(
    who: Traveller, start: Tile, tank: int, trodden: Collection[Tile] = (), *, is_careful: bool = True
) -> list[Tile] | None:
    """To the nearest station that the fuel reaches, with the reserve untouched if it is careful."""
    near = sorted(
        (gap, tile, station.reach, most)
        for tile, station in who.stations.items()
        if (gap := who.grid.distance(start, tile) - station.reach)
        <= (most := tank - station.kept(is_careful))
    )
    for _, tile, reach, most in near if who.falls else near[:_STATIONS_TRIED]:
        if (route := sure_route(who, start, tile, reach, most, trodden)) is not None:
            return route
    return None


def way_down(who: Traveller) -> list[Tile] | None:
    """The best that is left: to fuel, at a pinch through fog, or else to where it will at least not fall.

    With no reserve, it takes ground to rest on before fuel that another might use up first.
    """
    if (route := way_to_fuel(who, who.tile, who.tank)) is not None:
        return route
    ways = (way_to_fuel(who, who.tile, who.tank, fog, is_careful=False) for fog in ((), _everywhere(who)))
    dash = next((way for way in ways if way is not None), None)
    if dash == [] or (dash and who.can_rest(dash[-1])):
        return dash
    if who.can_rest(who.tile):
        return None
    landings = outings(
        who.grid,
        who.tile,
        who.price,
        who.can_rest,
        stride=who.stride,
        fits=lambda _, steps: steps <= who.tank,
    )
    return next(landings, dash)


def is_safe(who: Traveller, start: Tile, route: list[Tile], tank: int) -> bool:
    """Whether a piece that set out with so much could fill up afterwards."""
    end = route[-1] if route else start
    return way_to_fuel(who, end, tank - len(route), {start, *route}) is not None


def is_left_behind(who: Traveller, deck: Tile, onward: Tile) -> bool:
    """Whether an aircraft in reach of a deck would be hard put to land, once the ship had taken a step."""
    distance = who.grid.distance
    if deck not in who.stations or distance(who.tile, onward) < distance(who.tile, deck):
        return False
    if distance(who.tile, deck) > who.tank:
        return False
    stations = {**who.stations, onward: Station()}
    del stations[deck]
    return not any(
        sure_route(who, who.tile, tile, station.reach, who.tank - RESERVE) is not None
        for tile, station in stations.items()
    )


def journey(
    who: Traveller, start: Tile, tank: int, goal: Tile, reach: int, *, safely: bool = True
) -> Legs | None:
    """To within `reach` of a goal. If it goes `safely`, it can get to fuel again from there."""
    if not who.full_tank:
        route = any_route(who, start, goal, reach, tank)
        return None if route is None else [route]
    distance = who.grid.distance
    gaps = (distance(goal, tile) - reach - station.reach for tile, station in who.stations.items())
    nearest = max(0, min(gaps, default=who.full_tank + 1))
    back = nearest if safely else 0

    def finish(origin: Tile, fuel: int) -> list[Tile] | None:
        route = any_route(who, origin, goal, reach, fuel - back)
        if route and safely and not is_safe(who, origin, route, fuel):
            route = sure_route(
                who, origin, goal, reach, fuel - back, _everywhere(who)
            )  # Dearer, but shorter.
            return route if route and is_safe(who, origin, route, fuel) else None
        return route

    if (direct := finish(start, tank)) is not None:
        return [direct]
    if nearest + back > who.full_tank or not is_connected(who, start, goal, reach):
        return None
    return by_stages(who, start, tank, finish, lambda tile: distance(tile, goal))


def by_stages(
    who: Traveller,
    start: Tile,
    tank: int,
    finish: Callable[[Tile, int], list[Tile] | None],
    to_go: Callable[[Tile], int],
) -> Legs | None:
    """From station to station, to the best from which `finish` finds a last leg for a full tank."""
    unvisited, distance = dict(who.stations), who.grid.distance
    hop = sure_route if who.falls else any_route
    hops: list[tuple[int, Tile, Tile, int, Legs]] = []
    here, legs, nearest, setbacks = start, Legs(), to_go(start), 0
    is_pinched = way_to_fuel(who, start, tank) is None  # Then the first hop draws on the reserve.
    while True:
        gone = sum(map(len, legs))
        for tile, station in unvisited.items():
            if (gap := distance(here, tile)) - station.reach <= tank:
                heappush(hops, (gone + gap + to_go(tile), tile, here, tank, legs))
        leg = None
        while leg is None:
            if not hops or setbacks >= _MOST_SETBACKS:
                return None
            _, tile, here, tank, legs = heappop(hops)
            if there := unvisited.get(tile):
                leg = hop(who, here, tile, there.reach, tank - there.kept(bool(legs) or not is_pinched))
                if leg is None and not (who.falls or is_connected(who, here, tile, there.reach)):
                    del unvisited[tile]
                else:
                    setbacks += leg is None or to_go(tile) >= nearest
        del unvisited[tile]
        nearest = min(nearest, to_go(tile))
        if is_pinched and leg and not legs and not who.can_rest(leg[-1]):
            return None
        if leg or legs or start != who.tile or not who.is_full():
            here, tank, legs = leg[-1] if leg else here, who.full_tank, [*legs, leg]
            if (last := finish(here, tank)) is not None:
                return [*legs, last]


def _everywhere(who: Traveller) -> Collection[Tile]:
    return range(who.grid.area)  # type: ignore[return-value]
