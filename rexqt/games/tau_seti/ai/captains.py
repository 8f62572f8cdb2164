"""What each ship does about its duty in a turn."""

from rexqt.games.tau_seti.ai import salvage, scouting
from rexqt.games.tau_seti.ai.council import NEAR, Council, strength
from rexqt.games.tau_seti.ai.helm import Helm, halt, toward
from rexqt.games.tau_seti.ai.memory import Hold, Raid, Refit
from rexqt.games.tau_seti.commands import Command, Navigate, Unload
from rexqt.games.tau_seti.ships import STAR_BASE, Look, MoveTo, Ship
from rexqt.games.tau_seti.space import SECTOR, Location, distance, is_within, location_of, plus

_CHASE_SPEED = 8
"""An enemy that is faster is left to come, or to pass."""
_PULL_UP, _CREEP = 30, 3.0
"""How far from a base a patrol stops, and its pace from there."""


def command(council: Council, ships: list[Ship]) -> list[Command]:
    helm = Helm(council)
    return [order for ship in ships for order in _land(council, ship) + _steer(council, helm, ship)]


def _land(council: Council, ship: Ship) -> list[Command]:
    base = council.view.base_at(ship.location) if ship.armies else None
    if not base:
        return []
    is_delivery = base == council.post(ship) and council.purpose(ship) == "lander"
    landing = ship.armies if is_delivery else ship.armies[: council.shortfall(base)]
    council.landed[base] += len(landing)
    return [Unload(ship.id, army) for army in landing]


def _steer(council: Council, helm: Helm, ship: Ship) -> list[Command]:
    view, duty, purpose = council.view, council.duty(ship), council.purpose(ship)
    if not view.maxa(ship):
        return []
    if purpose == "tug":
        return salvage.work(council, helm, ship)
    if isinstance(duty, Refit):
        return helm.to_base(ship, council.dock(ship))
    if purpose == "scout":
        return scouting.scout(council, helm, ship)
    if isinstance(duty, Raid):
        if _is_early(council, ship, view.enemy_star_base, duty.arrives):
            return halt(ship)
        return _close_with(council, helm, ship, view.enemy_star_base)
    hold = duty if isinstance(duty, Hold) else Hold()
    if purpose == "lander":
        return _ferry(council, helm, ship, hold.base)
    if _is_early(council, ship, view.base_location(hold.base), hold.arrives):
        return halt(ship)
    if hold.base != STAR_BASE and not council.skill.invades:
        return _probe(council, helm, ship, hold.base)
    return _hold(council, helm, ship, hold.base)


def _is_early(council: Council, ship: Ship, goal: Location, arrives: int) -> bool:
    return ship.is_at_rest and council.turn + council.eta(ship, goal) < arrives


def _ferry(council: Council, helm: Helm, ship: Ship, base: int) -> list[Command]:
    """A lander stays on as its base's lookout, and leaves if it is outgunned or another has that job."""
    view = council.view
    if base and not ship.armies:
        is_outgunned = council.opposition(base) > council.posted[base] + 2 * ship.undamaged
        is_spare = any(
            council.post(other) == base and other.id < ship.id for other in council.fleet("lander")
        )
        if is_spare or (is_outgunned and council.skill.refits):
            base, council.memory.duties[ship.id] = STAR_BASE, Hold()
        elif (
            council.skill.invades and (prey := _prey(council, ship, base)) and prey.undamaged < ship.undamaged
        ):
            return _close_with(council, helm, ship, prey.location)
    return helm.to_base(ship, base) if base in view.public.bases else helm.to_base(ship, STAR_BASE)


def _probe(council: Council, helm: Helm, ship: Ship, base: int) -> list[Command]:
    """A patrol pulls up short of a base and creeps in, so that if it is beaten its hulks can be towed."""
    here, slow = council.view.base_location(base), council.view.rules.flight.tow_speed
    reach = NEAR if council.intruders[base] else _PULL_UP + SECTOR
    is_pulling_up = isinstance(ship.order, MoveTo) and not ship.order.pace
    if is_pulling_up or ship.speed > slow or not is_within(reach, ship.location, here):
        short = toward(here, ship.position, _PULL_UP)
        return helm.go(ship, short, lambda spot: abs(distance(spot, here) - _PULL_UP) <= SECTOR // 2)
    return [
        Navigate(ship.id, MoveTo(each.order.location, pace=_CREEP))
        if isinstance(each, Navigate) and isinstance(each.order, MoveTo)
        else each
        for each in _hold(council, helm, ship, base)
    ]


def _hold(council: Council, helm: Helm, ship: Ship, base: int) -> list[Command]:
    view = council.view
    here = view.base_location(base)
    is_there = is_within(2 * NEAR, ship.location, here)
    if is_there and (prey := _prey(council, ship, base)):
        ahead = plus(prey.position, prey.velocity)
        return _close_with(council, helm, ship, location_of(ahead))
    if base == STAR_BASE and council.fears_rush and council.purpose(ship) == "guard":
        return helm.to_within(ship, SECTOR, _screen(council))
    return helm.to_base(ship, base)


def _prey(council: Council, ship: Ship, base: int) -> Look | None:
    """The intruder nearest to the base, so that its defenders keep together."""
    here = council.view.base_location(base)
    slow = [look for look in council.intruders[base] if look.speed <= _CHASE_SPEED]
    return min(slow, key=lambda look: distance(look.location, here), default=None)


def _screen(council: Council) -> Location:
    """As far out as a rush would fire from, on the side from which it is coming."""
    view, inbound = council.view, council.inbound
    farthest = view.rules.longest_shot
    if not (total := strength(inbound)):
        return toward(view.star_base, view.enemy_star_base, farthest)
    x, y = (sum(look.position[axis] * look.undamaged for look in inbound) / total for axis in (0, 1))
    return toward(view.star_base, (x, y), farthest)


def _close_with(council: Council, helm: Helm, ship: Ship, target: Location) -> list[Command]:
    """To where its longest laser bears or, if it has none, its shortest missile."""
    rules = council.view.rules
    ready = [rules.modules[key] for key in rules.weapons if ship.ready(rules, key)]
    lasers = [weapon.range for weapon in ready if weapon.role == "laser"]
    reach = max(lasers) if lasers else min((weapon.range for weapon in ready), default=NEAR)
    return helm.to_within(ship, reach, target, toward(target, ship.position, max(reach / 2, reach - SECTOR)))
