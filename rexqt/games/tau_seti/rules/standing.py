"""Giving and pausing standing orders, and how a turn stops them. `marching` carries them out."""

from rexqt.core.text import Message, translate
from rexqt.games.tau_seti import duties
from rexqt.games.tau_seti.commands import Assign, Navigate, Pause, Proceed
from rexqt.games.tau_seti.duties import Duty, Escort, Hitch, Refit, Route, Watch
from rexqt.games.tau_seti.events import DutyStopped, OrderEnd, ResolutionBegan, harms_of
from rexqt.games.tau_seti.rules import navigation, repairs
from rexqt.games.tau_seti.rules.play import Play
from rexqt.games.tau_seti.ships import STAR_BASE, Look, Ship, Stop, Tag
from rexqt.games.tau_seti.space import distance, is_on_map, is_within
from rexqt.games.tau_seti.view import View


def check_duty(view: View, duty: Duty | None) -> Message | None:
    """Whether any ship could have it."""
    match duty:
        case Route(stops, is_patrol):
            if not 1 <= len(stops) <= duties.MOST_STOPS:
                return translate("tau_seti", "A route has from 1 to {most} stops.").format(
                    most=duties.MOST_STOPS
                )
            if not all(map(is_on_map, stops)):
                return navigation.OFF_THE_MAP
            if is_patrol and len(set(stops)) < 2:
                return translate("tau_seti", "A patrol needs two different places.")
        case Refit(then, base):
            if base not in (None, STAR_BASE, *view.public.bases):
                return translate("tau_seti", "There is no such base.")
            return check_duty(view, then)
    return None


def check_assign(view: View, command: Assign) -> Message | None:
    ship, duty = view.side.ships[command.ship], command.duty
    if duty is None:
        return None if ship.duty else translate("tau_seti", "It has no standing order.")
    if isinstance(duty, Refit) and not repairs.needs_dock(view.rules, ship):
        return translate("tau_seti", "It needs no repairs, and no missiles.")
    if _must_fly(view, ship, duty) and (refusal := navigation.check_engines(view, ship)):
        return refusal
    return check_duty(view, duty) or _check_escort(view, ship, duty)


def _check_escort(view: View, ship: Ship, duty: Duty) -> Message | None:
    """There are no chains of escorts, and so no rings."""
    ships, id = view.side.ships, duties.charge_of(duty)
    if id is None or id == duties.charge_of(ship.duty):
        return None
    if id not in ships:
        return navigation.NO_SUCH_SHIP
    if id == ship.id:
        return translate("tau_seti", "A ship cannot escort itself.")
    if duties.charge_of(ships[id].duty) is not None:
        return translate("tau_seti", "{ship} is an escort itself.").format(ship=view.title(ships[id]))
    if any(duties.charge_of(other.duty) == ship.id for other in ships.values()):
        return translate("tau_seti", "It has an escort of its own.")
    return None


def _must_fly(view: View, ship: Ship, duty: Duty) -> bool:
    return not (isinstance(duty, Watch) or (isinstance(duty, Refit) and repairs.is_docked(view, ship)))


def assign(play: Play, command: Assign) -> None:
    ship = play.side.ships[command.ship]
    ship.duty, ship.is_paused = command.duty, False


def check_proceed(view: View, command: Proceed) -> Message | None:
    if not command.orders or not command.orders.keys() <= view.side.ships.keys():
        return navigation.NO_SUCH_SHIP
    refusals = (
        navigation.check_navigate(view, Navigate(id, order)) or check_assign(view, Assign(id, command.duty))
        for id, order in command.orders.items()
    )
    return next(filter(None, refusals), None)


def proceed(play: Play, command: Proceed) -> None:
    for id, order in command.orders.items():
        ship = play.side.ships[id]
        ship.order, ship.duty, ship.is_paused = order, command.duty, False


def check_pause(view: View, command: Pause) -> Message | None:
    ship = view.side.ships[command.ship]
    if ship.duty is None:
        return translate("tau_seti", "It has no standing order.")
    if ship.is_paused == command.is_paused:
        paused = translate("tau_seti", "Its standing order is already paused.")
        return paused if ship.is_paused else translate("tau_seti", "Its standing order is not paused.")
    is_grounded = not command.is_paused and _must_fly(view, ship, ship.duty)
    return navigation.check_engines(view, ship) if is_grounded else None


def pause(play: Play, command: Pause) -> None:
    ship = play.side.ships[command.ship]
    if command.is_paused:
        _suspend(play.view, ship)
    else:
        ship.is_paused = False


def _suspend(view: View, ship: Ship) -> None:
    ship.duty, ship.is_paused = duties.afresh(ship.duty), True
    if not isinstance(ship.duty, Watch):
        ship.order = Stop() if view.maxa(ship) and not ship.is_at_rest else None


def end_leg(play: Play, ship: Ship, why: OrderEnd) -> None:
    """The end of a move order is news only if no duty goes on from there."""
    duty = ship.duty
    if why == "arrived" and isinstance(duty, Route) and duty.is_under_way and len(duty.stops) == 1:
        ship.duty = None
    if ship.duty is None or (isinstance(duty, Watch) and why not in ("arrived", "stopped")):
        play.end_order(ship, why)


def review(play: Play, seat: int) -> None:
    """At the end of a resolution. A watch ends, and so does a duty that can never go on; others pause."""
    view = play.view_of(seat)
    if not (on_duty := [ship for ship in view.side.ships.values() if ship.duty]):
        return
    events = [event for witness, event in play.witnessed if witness == seat]
    before = {look.tag: look for each in events if isinstance(each, ResolutionBegan) for look in each.ships}
    hit = {harm.ship.tag for event in events for harm in harms_of(event)}
    for ship in on_duty:
        duty, is_powered = ship.duty, ship.is_powered(play.rules)
        assert duty
        if ship.is_paused and is_powered:
            continue
        enemy = _intruder(view, ship, before) if _is_wary(duty) else None
        if why := _hitch(view, ship, duty, ship.tag in hit) or ("enemy_near" if enemy else None):
            play.tell(seat, DutyStopped(ship.look(), duty, why, enemy))
            _suspend(view, ship)
            if isinstance(duty, Watch) or why == "charge_gone" or not is_powered:
                ship.duty, ship.is_paused = None, False


def _is_wary(duty: Duty) -> bool:
    return isinstance(duty, Watch) or (isinstance(duty, Route) and duty.is_patrol)


def _hitch(view: View, ship: Ship, duty: Duty, was_hit: bool) -> Hitch | None:
    if not ship.is_powered(view.rules) or (_must_fly(view, ship, duty) and not view.maxa(ship)):
        return "no_thrust"
    if was_hit and _is_wary(duty):
        return "hit"
    if isinstance(duty, Escort) and duty.charge not in view.side.ships:
        return "charge_gone"
    if isinstance(duty, Refit) and duty.base in repairs.docks(view) and ship.order is None:
        is_stuck = repairs.needs_dock(view.rules, ship) and not ship.is_repairing
        return "not_mended" if is_stuck else None
    return None


def _intruder(view: View, ship: Ship, before: dict[Tag, Look]) -> Look | None:
    """The nearest enemy that has just come within its scanners' range, or near enough to fire on it."""
    rules, was = view.rules, before.get(ship.tag, ship.look())
    reach = max(ship.scan_range(rules), rules.longest_shot)
    newcomers = [
        look
        for look in view.side.contacts.values()
        if look.undamaged
        and is_within(reach, ship.location, look.location)
        and not (look.tag in before and is_within(reach, was.location, before[look.tag].location))
    ]
    return min(newcomers, key=lambda look: distance(ship.location, look.location), default=None)
