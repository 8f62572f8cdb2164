"""Steering: a berth of its own for each ship, clear of G Bombs, and a last look for collisions."""

from collections.abc import Callable
from copy import copy
from functools import cached_property

from rexqt.games.tau_seti import autopilot, flight
from rexqt.games.tau_seti.ai.council import Council
from rexqt.games.tau_seti.commands import Command, Navigate
from rexqt.games.tau_seti.rules import gunnery, navigation
from rexqt.games.tau_seti.ships import Accelerate, MoveTo, Order, Ship, Stop
from rexqt.games.tau_seti.space import (
    SECTOR,
    SPACE,
    Location,
    Vector,
    along,
    is_on_map,
    is_within,
    length,
    location_of,
    plus,
    sector_of,
)

_MARGIN = 3
"""Locations kept between a ship and the edge of space, or the reach of a bomb."""
_SPAN = range(-SECTOR, SECTOR + 1)
_OFFSETS = sorted(
    ((x, y) for x in _SPAN for y in _SPAN), key=lambda at: (at[0] % 2 or at[1] % 2, at[0] ** 2 + at[1] ** 2)
)
"""Every other location comes first: ships with room between them seldom have to swerve."""
_SWERVES = [(x * step, y * step) for step in (1, 2, 4) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


def toward(origin: Vector, goal: Vector, far: float) -> Location:
    """The location on the map so far from `origin` in the direction of `goal`."""
    x, y = goal[0] - origin[0], goal[1] - origin[1]
    x, y = (x, y) if x or y else (1, 0)
    scale = far / length(x, y)
    across, down = (
        min(max(at, _MARGIN), SPACE - 1 - _MARGIN) for at in (origin[0] + x * scale, origin[1] + y * scale)
    )
    return round(across), round(down)


class Helm:
    """Gives a council's navigation orders, and no two ships the same destination."""

    def __init__(self, council: Council) -> None:
        self.council = council

    @cached_property
    def _claims(self) -> dict[Location, int | None]:
        view = self.council.view
        claims: dict[Location, int | None] = {
            ship.destination or ship.location: ship.id for ship in view.side.ships.values()
        }
        return claims | {look.location: None for look in view.side.contacts.values() if not look.speed}

    def to_base(self, ship: Ship, base: int) -> list[Command]:
        here = self.council.view.base_location(base)
        return self.go(ship, here, lambda spot: sector_of(spot) == sector_of(here))

    def to_within(
        self, ship: Ship, reach: int, target: Location, aim: Location | None = None
    ) -> list[Command]:
        return self.go(ship, aim or target, lambda spot: is_within(reach, spot, target))

    def go(self, ship: Ship, aim: Location, fits: Callable[[Location], bool]) -> list[Command]:
        """To a free location near `aim` that fits, unless it is at one or bound for one."""
        spot = self._berth(ship, aim, fits)
        if detour := self._detour(ship, spot or aim):
            spot = self._berth(ship, detour, lambda spot: is_within(2 * _MARGIN, spot, detour))
        if spot is None:
            return halt(ship)
        self._claims[spot] = ship.id
        return [] if spot == _bound(ship) else [Navigate(ship.id, MoveTo(spot))]

    def _berth(self, ship: Ship, aim: Location, fits: Callable[[Location], bool]) -> Location | None:
        bombs, wary = self.council.bombs, self.council.view.rules.bomb.trigger_range + 1

        def is_good(spot: Location) -> bool:
            return fits(spot) and not any(is_within(wary, spot, bomb) for bomb in bombs)

        if (bound := _bound(ship)) and self._claims.get(bound) == ship.id and is_good(bound):
            return bound
        spots = ((aim[0] + x, aim[1] + y) for x, y in _OFFSETS)
        return next(
            (spot for spot in spots if spot not in self._claims and is_good(spot) and is_on_map(spot)), None
        )

    def _is_lonely(self, bomb: Location) -> bool:
        """Whether it is in sight and clear of friends, so that it can be shot."""
        return self.council.view.is_scanned(bomb) and not self.council.is_in_blast(bomb)

    def _detour(self, ship: Ship, goal: Location) -> Location | None:
        """Where to make for instead, if a known bomb lies at the goal or in the way."""
        view, (x, y) = self.council.view, ship.position
        table, across, down = view.rules.bomb, goal[0] - x, goal[1] - y
        for bomb in sorted(self.council.bombs, key=lambda bomb: length(bomb[0] - x, bomb[1] - y)):
            wide = max(table.blast_range, table.trigger_range) + 2 * _MARGIN + 1
            can_clear = (gunnery.reach(view, ship) or 0) > table.blast_range and self._is_lonely(bomb)
            if is_within(table.blast_range if can_clear else table.trigger_range, goal, bomb):
                return toward(bomb, ship.position, wide if can_clear else table.trigger_range + 3 * _MARGIN)
            share = ((bomb[0] - x) * across + (bomb[1] - y) * down) / (across * across + down * down or 1)
            nearest = x + share * across, y + share * down
            is_across = 0 < share < 1 and not is_within(2 * _MARGIN, location_of(nearest), goal)
            if is_across and is_within(table.trigger_range + 2 * _MARGIN, location_of(nearest), bomb):
                side = 1 if (nearest[0] - bomb[0]) * down >= (nearest[1] - bomb[1]) * across else -1
                return toward(bomb, (bomb[0] + side * down, bomb[1] - side * across), wide)
        return None


def _bound(ship: Ship) -> Location | None:
    """Where its present order will leave it at rest."""
    return ship.destination or (ship.location if ship.is_at_rest and not ship.order else None)


def halt(ship: Ship) -> list[Command]:
    order = None if ship.is_at_rest else Stop()
    return [] if ship.order == order else [Navigate(ship.id, order)]


def keep_clear(council: Council) -> list[Command]:
    """Swerve each ship that would end this move where another does.

    One under fire may lose thrust before it moves, so it also needs the locations where it would then end.
    """
    view = council.view
    fleet = {ship.id: copy(ship) for ship in council.ships if ship.towed_by is None}
    thrust = {id: view.maxa(ship) for id, ship in fleet.items()}
    flight.fly(fleet, thrust)
    taken = {_end(look.position, look.velocity) for look in view.side.contacts.values()}
    farthest = view.rules.longest_shot
    enemies = [look.location for look in council.enemies]
    orders: list[Command] = []
    for id in sorted(fleet, key=lambda id: (thrust[id] > 0, not fleet[id].is_at_rest)):
        ship, velocity = view.side.ships[id], fleet[id].velocity
        here = ship.location
        is_at_risk = velocity != ship.velocity and any(is_within(farthest, here, at) for at in enemies)
        ends = _ends(ship, velocity, is_at_risk)
        if thrust[id] and not taken.isdisjoint(ends):
            swerve = _swerve(council, ship, velocity, taken, is_at_risk)
            if not swerve and ends[0] in taken:
                swerve = _swerve(council, ship, velocity, taken, is_at_risk=False)
            if swerve:
                orders.append(Navigate(id, swerve[0]))
                ends = swerve[1]
        taken.update(ends)
    return orders


def _end(position: Vector, velocity: Vector) -> Location:
    return location_of(plus(position, velocity))


def _ends(ship: Ship, velocity: Vector, is_at_risk: bool) -> list[Location]:
    (x, y), (was_x, was_y) = velocity, ship.velocity
    losses = (0, 0.15, 0.3, 0.5, 0.75) if is_at_risk else (0,)
    return [_end(ship.position, (x + (was_x - x) * lost, y + (was_y - y) * lost)) for lost in losses]


def _swerve(
    council: Council, ship: Ship, wanted: Vector, taken: set[Location], is_at_risk: bool
) -> tuple[Order, list[Location]] | None:
    view, (x, y) = council.view, ship.velocity
    maxa = view.maxa(ship)
    for across, down in _SWERVES[:8] if is_at_risk else _SWERVES:
        order: Accelerate = navigation.throttle_for(
            view, ship, (wanted[0] + across - x, wanted[1] + down - y)
        )
        push = along(order.bearing, maxa * order.percent / 100)
        velocity = plus(ship.velocity, push)
        position = plus(ship.position, velocity)
        if location_of(position) in taken or not autopilot.can_stop(position, velocity, maxa):
            continue
        if taken.isdisjoint(ends := _ends(ship, velocity, is_at_risk)):
            return order, ends
    return None
