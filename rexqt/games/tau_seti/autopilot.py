"""Braking, and flying to an address. Thrust changes velocity, and the new velocity then moves a ship."""

import math

from rexqt.games.tau_seti.space import (
    SPACE,
    STILL,
    Location,
    Vector,
    centre_of,
    is_on_map,
    length,
    location_of,
    snap,
)

SLACK = 1e-5
"""By how much a thrust may exceed MAXA, so that rounding never costs a turn."""

SLOWEST_PACE = 0.01

_SIDEWAYS = 3
"""How much more the autopilot minds a drift across its line than an error along it.

From 2 to 4, trips take within 2% of the least possible time; at 1 they overshoot and take 8% longer.
"""


def braked(velocity: Vector, maxa: float) -> Vector:
    """After one turn of Stop."""
    x, y = velocity
    speed = length(x, y)
    if speed <= maxa + SLACK:
        return STILL
    kept = 1 - maxa / speed
    return snap(x * kept, y * kept)


def stopping_point(position: Vector, velocity: Vector, maxa: float) -> Vector | None:
    """Where Stop brings a ship to rest, on the map or off it. None if it cannot brake."""
    if velocity == STILL:
        return position
    if not maxa:
        return None
    speed = length(*velocity)
    turns = math.floor(speed / maxa)
    share = turns - maxa * turns * (turns + 1) / 2 / speed
    return position[0] + velocity[0] * share, position[1] + velocity[1] * share


def can_stop(position: Vector, velocity: Vector, maxa: float) -> bool:
    """Whether Stop keeps it on the map."""
    stop = stopping_point(position, velocity, maxa)
    return stop is not None and is_on_map(position) and is_on_map(stop)


def turns_to_fly(distance: float, maxa: float) -> int:
    """From rest to rest, given a MAXA above 0. In n turns a ship covers MAXA × ⌊n² / 4⌋."""
    return math.ceil(2 * math.sqrt(math.ceil(distance / maxa)))


def is_pace(pace: float) -> bool:
    return pace == 0 or SLOWEST_PACE <= pace < math.inf


def paced(position: Vector, velocity: Vector, maxa: float, pace: float) -> float:
    """The thrust that Move To may use: its pace, unless it takes more than that to stay on the map."""
    return pace if 0 < pace < maxa and can_stop(position, velocity, pace) else maxa


def steered(position: Vector, velocity: Vector, maxa: float, destination: Location) -> Vector:
    """The velocity after one turn of Move To, given a MAXA above 0.

    It never gives up the power to stop on the map. From rest it flies straight, so whenever it has to brake
    instead of steering, it is still on its way.
    """
    speed = length(*velocity)
    if location_of(position) == destination and speed <= maxa + SLACK:
        return STILL
    goal = centre_of(destination)
    to_go = goal[0] - position[0], goal[1] - position[1]
    if to_go != STILL and to_go[0] * velocity[0] + to_go[1] * velocity[1] >= 0:
        x, y = wanted = _homing(to_go, velocity, maxa)
        if can_stop((position[0] + x, position[1] + y), wanted, maxa):
            return wanted
    return (
        braked(velocity, maxa) if can_stop(position, velocity, maxa) else _swerved(position, velocity, maxa)
    )


def _homing(to_go: Vector, velocity: Vector, maxa: float) -> Vector:
    """As near as thrust allows to the fastest velocity from which braking ends on the goal."""
    distance = length(*to_go)
    x, y = to_go[0] / distance, to_go[1] / distance
    turns = max(1, math.ceil((math.sqrt(1 + 8 * distance / maxa) - 1) / 2))
    fastest = distance / turns + maxa * (turns - 1) / 2
    ahead, aside = fastest - (velocity[0] * x + velocity[1] * y), velocity[0] * y - velocity[1] * x
    if length(ahead, aside) <= maxa + SLACK:
        return snap(x * fastest, y * fastest)
    weighted = aside * _SIDEWAYS
    aside = math.copysign(min(abs(aside), abs(weighted) * maxa / length(ahead, weighted)), aside)
    ahead = math.copysign(min(abs(ahead), math.sqrt(max(0.0, maxa * maxa - aside * aside))), ahead)
    return snap(velocity[0] + ahead * x - aside * y, velocity[1] + ahead * y + aside * x)


def _swerved(position: Vector, velocity: Vector, maxa: float) -> Vector:
    """Where Stop is too late, share the thrust between x and y as the edges demand."""
    needs = [_braking_needed(at, speed) for at, speed in zip(position, velocity, strict=True)]
    scale = maxa / length(*needs)
    x, y = (
        speed - math.copysign(min(abs(speed), need * scale), speed)
        for speed, need in zip(velocity, needs, strict=True)
    )
    return snap(x, y)


def _braking_needed(at: float, speed: float) -> float:
    """On one axis, the least that stops a ship short of the edge."""
    room, speed = max(0.0, (SPACE - at if speed > 0 else at) - SLACK), abs(speed)
    if not speed:
        return 0.0
    worst = math.floor(2 * room / speed)
    return max(
        2 * (turns * speed - room) / (turns * (turns + 1)) for turns in range(max(1, worst), worst + 3)
    )
