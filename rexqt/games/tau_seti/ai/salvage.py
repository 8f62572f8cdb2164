"""Tugs: bringing in hulks, friend or foe, and laying G Bombs."""

import math
from functools import partial

from rexqt.core.game import PieceId
from rexqt.games.tau_seti import autopilot, designs
from rexqt.games.tau_seti.ai.council import NEAR, Council
from rexqt.games.tau_seti.ai.helm import Helm, halt, toward
from rexqt.games.tau_seti.ai.memory import Lay, Salvage
from rexqt.games.tau_seti.commands import Board, Command, Navigate, Release, Tow
from rexqt.games.tau_seti.rules import book, navigation, repairs
from rexqt.games.tau_seti.ships import STAR_BASE, Look, Ship
from rexqt.games.tau_seti.space import (
    SECTOR,
    Location,
    along,
    bearing,
    distance,
    is_on_map,
    is_within,
    length,
    plus,
)

_FASTEST = 25
"""A hulk that drifts faster is let go."""
_DANGER = 45
"""It leaves a hulk alone while an enemy is so near to it."""
_OUTWORKS = 2
"""The repair bases that it guards with a bomb."""
_FIELD = 75
"""How far from the star base it lays bombs if its guard stands forward as a screen."""
_FAN = (0, -45, 45, -90, 90)
"""Their bearings, from that of the enemy star base."""


def own_bombs(council: Council) -> list[Ship]:
    return [ship for ship in council.ships if ship.design.is_bomb]


def unlaid_bombs(council: Council) -> list[Ship]:
    """Live ones that lie at a dock."""
    return [bomb for bomb in council.fleet("bomb") if council.view.base_at(bomb.location) is not None]


def hulks(council: Council) -> list[Look]:
    """Those of either side that cannot move, and that a tug could reach in safety."""
    view, rules = council.view, council.view.rules
    found = [
        ship.look()
        for ship in council.ships
        if ship.damaged
        and ship.towed_by is None
        and ship.towing is None
        and not view.maxa(ship)
        and repairs.check_dock(view, ship)
    ]
    if len(view.side.ships) < rules.limits.ships and len(view.side.classes) < rules.limits.classes:
        found += [each.look for each in council.memory.sightings.values() if each.is_hulk]
    return [
        look
        for look in found
        if look.speed <= _FASTEST
        and not is_within(NEAR, look.location, view.enemy_star_base)
        and not council.enemies_near(look.location, _DANGER)
    ]


def work(council: Council, helm: Helm, tug: Ship) -> list[Command]:
    view, duties, duty = council.view, council.memory.duties, council.duty(tug)
    if tug.towing is not None:
        return _haul(council, helm, tug, view.side.ships[tug.towing])
    duties.pop(tug.id, None)
    others = list(duties.values())
    if council.skill.lays_bombs:
        for bomb in unlaid_bombs(council):
            if not any(isinstance(other, Lay) and other.bomb == bomb.id for other in others):
                duties[tug.id] = Lay(bomb.id, _minefield(council))
                return _fetch(council, helm, tug, bomb.look())
    free = [
        hulk for hulk in hulks(council) if Salvage(hulk.tag) not in others and _can_save(council, tug, hulk)
    ]
    if not free or not council.skill.salvages:
        return helm.to_base(tug, council.dock(tug) if tug.damaged else STAR_BASE)

    def merit(hulk: Look) -> float:
        return hulk.size * (2 if duty == Salvage(hulk.tag) else 1) / (2 + council.eta(tug, hulk.location))

    hulk = max(free, key=merit)
    duties[tug.id] = Salvage(hulk.tag)
    return _fetch(council, helm, tug, hulk)


def _can_save(council: Council, tug: Ship, hulk: Look) -> bool:
    """Whether it could catch the hulk and stop it on the map, guessing at its mass."""
    rules, turns = council.view.rules, council.eta(tug, hulk.location) + 1
    moved = designs.mass(rules, tug.design.modules) + 2 * hulk.size
    met = hulk.position[0] + turns * hulk.velocity[0], hulk.position[1] + turns * hulk.velocity[1]
    return autopilot.can_stop(met, hulk.velocity, designs.maxa(rules, tug.intact, moved))


def _fetch(council: Council, helm: Helm, tug: Ship, hulk: Look) -> list[Command]:
    view = council.view
    grapple = Board(tug.id, hulk.number) if hulk.seat == view.enemy else Tow(tug.id, PieceId(hulk.number))
    if not book.check(view, grapple):
        return [grapple, *halt(tug)]
    reach = view.rules.flight.tow_range
    if not hulk.speed:
        return helm.to_within(tug, reach, hulk.location, toward(hulk.position, tug.position, reach / 2))
    return _pursue(council, tug, hulk)


def _pursue(council: Council, tug: Ship, hulk: Look) -> list[Command]:
    """Close on a drifting hulk no faster than it can then match velocity."""
    view, maxa = council.view, council.view.maxa(tug)
    x, y = hulk.position[0] - tug.position[0], hulk.position[1] - tug.position[1]
    gap = max(0.0, length(x, y) - view.rules.flight.tow_range / 2)
    closing = along(bearing(tug.position, hulk.position), min(gap / 1.5, math.sqrt(gap * maxa)))
    change = hulk.velocity[0] + closing[0] - tug.velocity[0], hulk.velocity[1] + closing[1] - tug.velocity[1]
    order = navigation.throttle_for(view, tug, change)
    push = along(order.bearing, maxa * order.percent / 100)
    velocity = plus(tug.velocity, push)
    position = plus(tug.position, velocity)
    return [Navigate(tug.id, order)] if autopilot.can_stop(position, velocity, maxa) else halt(tug)


def _haul(council: Council, helm: Helm, tug: Ship, tow: Ship) -> list[Command]:
    view, duty = council.view, council.duty(tug)
    if not autopilot.can_stop(tug.position, tug.velocity, view.maxa(tug)):
        return [Release(tug.id), *halt(tug)]
    if isinstance(duty, Lay) and duty.bomb == tow.id:
        is_there = is_within(SECTOR, tow.location, duty.location)
        orders = helm.to_within(tug, SECTOR // 2, duty.location)
    else:
        dock = council.dock(tug)
        is_there, orders = view.base_at(tow.location) == dock, helm.to_base(tug, dock)
    return [Release(tug.id), *halt(tug)] if is_there and tug.is_at_rest and tow.is_at_rest else orders


def _minefield(council: Council) -> Location:
    """The first place with no bomb: before its nearest repair bases, and then before its star base.

    Each is on the straight way from the enemy star base, where a ship that is braking ends a move. A farther
    base would have the tug cross the front, and lose the bomb there.
    """
    view, enemy = council.view, council.view.enemy_star_base
    clear = view.rules.bomb.blast_range + 3 * SECTOR // 2
    held = [view.base_location(base) for base in view.owned_bases if not council.intruders[base]]
    outworks = [toward(base, enemy, clear) for base in sorted(held, key=partial(distance, view.star_base))]
    places = [at for at in outworks if not any(is_within(clear - SECTOR, at, base) for base in held)]
    (x, y), ahead = view.star_base, bearing(view.star_base, enemy)
    field = _FIELD if council.fears_rush else clear
    places[_OUTWORKS:] = [
        (round(x + across), round(y + down)) for turn in _FAN for across, down in [along(ahead + turn, field)]
    ]
    laid = [bomb.location for bomb in own_bombs(council) if bomb.towed_by is None]
    laid += [duty.location for duty in council.memory.duties.values() if isinstance(duty, Lay)]

    def room(place: Location) -> int:
        return min([view.rules.bomb.blast_range + 1, *(distance(place, bomb) for bomb in laid)])

    return max(filter(is_on_map, places), key=room, default=enemy)
