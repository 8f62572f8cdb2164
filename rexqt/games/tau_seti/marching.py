"""Turning standing orders into commands, from the view alone. None of them ever fires."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import structs

from rexqt.games.tau_seti import autopilot, convoys, duties
from rexqt.games.tau_seti.commands import Assign, BuildNext, Command, Proceed
from rexqt.games.tau_seti.duties import Duty, Escort, Refit, Route
from rexqt.games.tau_seti.forecast import Forecast
from rexqt.games.tau_seti.rules import book, repairs
from rexqt.games.tau_seti.ships import MoveTo, Ship
from rexqt.games.tau_seti.space import SECTOR, Location, distance, is_on_map, is_within, location_of
from rexqt.games.tau_seti.view import View

_Foresight = Callable[[], Forecast]

_BESIDE = 3 * SECTOR
"""How near to its charge an escort must be to keep its pace. From farther off it hurries."""


def next_march_command(view: View, forecast: _Foresight | None = None) -> Command | None:
    """None once standing orders have nothing more to give this round. `forecast` gives one of this view."""
    if not view.is_acting:
        return None
    if not (view.side.queue.is_paused or book.check(view, BuildNext())):
        return BuildNext()
    companies: dict[Duty, list[Ship]] = {}
    for ship in view.side.ships.values():
        if ship.duty is None or ship.is_paused:
            continue
        if isinstance(ship.duty, Refit) and not repairs.needs_dock(view.rules, ship):
            onward = Assign(ship.id, duties.afresh(ship.duty.then))
            return Assign(ship.id, None) if book.check(view, onward) else onward
        if view.maxa(ship):
            companies.setdefault(ship.duty, []).append(ship)
    foresee = forecast or partial(Forecast, view)
    for kind, course in ((Refit, _refit), (Route, _route), (Escort, _escort)):  # Escorts go by the others.
        for duty, ships in companies.items():
            if isinstance(duty, kind) and (command := course(view, foresee, ships)):
                return command
    return _steer_clear(view, foresee, [ship for ships in companies.values() for ship in ships if ship.order])


def _steer_clear(view: View, foresee: _Foresight, ships: Sequence[Ship]) -> Command | None:
    """A course was clear when it was set, but others have been set since."""
    forecast = foresee() if ships else None
    for ship in ships:
        if forecast and ship.duty and (order := convoys.sidestep(view, forecast, ship)):
            return Proceed(ship.duty, {ship.id: order})
    return None


def _route(view: View, foresee: _Foresight, ships: Sequence[Ship]) -> Command | None:
    route = ships[0].duty
    assert isinstance(route, Route)
    stops = route.stops
    if route.is_under_way:
        if any(ship.order for ship in ships):
            return None
        stops = (*stops[1:], stops[0]) if route.is_patrol else stops[1:]
    if not stops:
        return Assign(ships[0].id, None)
    onward = structs.replace(route, stops=stops, is_under_way=True)
    return Proceed(onward, convoys.plan(view, foresee(), ships, stops[0], route.is_paced))


def _refit(view: View, foresee: _Foresight, ships: Sequence[Ship]) -> Command | None:
    """If its base is lost on the way, it makes for another."""
    refit = ships[0].duty
    assert isinstance(refit, Refit)
    if refit.base in repairs.docks(view):
        return None
    if docked := next((ship for ship in ships if repairs.is_docked(view, ship)), None):
        here = docked.location
        return Proceed(Refit(refit.then, view.base_at(here)), {docked.id: MoveTo(here)})
    base = _nearest_dock(view, ships[0])
    company = [ship for ship in ships if _nearest_dock(view, ship) == base]
    return Proceed(Refit(refit.then, base), convoys.plan(view, foresee(), company, view.base_location(base)))


def _nearest_dock(view: View, ship: Ship) -> int:
    here = _halting_place(view, ship)
    return min(repairs.docks(view), key=lambda base: distance(here, view.base_location(base)))


def _halting_place(view: View, ship: Ship) -> Location:
    stop = autopilot.stopping_point(ship.position, ship.velocity, view.maxa(ship))
    return location_of(stop) if stop and is_on_map(stop) else ship.location


def _escort(view: View, foresee: _Foresight, ships: Sequence[Ship]) -> Command | None:
    fleet, escort = view.side.ships, ships[0].duty
    assert isinstance(escort, Escort)
    if (charge := fleet.get(escort.charge)) is None:
        return None
    charge = fleet[charge.towed_by or charge.id]
    charge = fleet[charge.leader or charge.id]
    goal = charge.destination or _halting_place(view, charge)
    if escort.goal and is_within(SECTOR // 2, escort.goal, goal):
        return None
    thrust = (charge.order.pace if isinstance(charge.order, MoveTo) else 0) or view.maxa(charge)
    pace = max(thrust, autopilot.SLOWEST_PACE) if charge.destination else 0.0

    def is_beside(ship: Ship) -> bool:
        return is_within(_BESIDE, ship.location, charge.location) and ship.speed <= charge.speed + pace

    paces = {ship.id: pace if is_beside(ship) else 0.0 for ship in ships}
    return Proceed(Escort(escort.charge, goal), convoys.at_paces(view, foresee(), ships, goal, paces))
