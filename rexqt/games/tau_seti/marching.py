"""Turning standing orders into commands, from the view alone. None of them ever fires."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec import structs

from rexqt.core.text import Message, translate
from rexqt.games.tau_seti import autopilot, convoys, designs, duties
from rexqt.games.tau_seti.commands import Assign, BuildArmy, BuildShip, Command, Proceed, SetQueue
from rexqt.games.tau_seti.duties import Duty, Escort, Purchase, Refit, Route
from rexqt.games.tau_seti.forecast import Forecast
from rexqt.games.tau_seti.rules import book, repairs
from rexqt.games.tau_seti.ships import MoveTo, Ship
from rexqt.games.tau_seti.space import SECTOR, Location, distance, is_on_map, is_within, location_of
from rexqt.games.tau_seti.view import View

_BESIDE = 3 * SECTOR
"""How near to its charge an escort must be to keep its pace. From farther off it hurries."""


def commands(view: View, forecast: Callable[[], Forecast] | None = None) -> Iterator[Command]:
    """All that standing orders give now. Each must be carried out before the next is asked for.

    `forecast` gives one of the view as it then is.
    """
    if not view.is_acting:
        return
    foresee = forecast or partial(Forecast, view)
    yield from _purchases(view)
    for ship in _on_duty(view):
        if isinstance(ship.duty, Refit) and not repairs.needs_dock(view.rules, ship):
            yield Assign(ship.id, _resumed(view, ship, ship.duty))
    for kind, course in ((Refit, _refit), (Route, _route), (Escort, _escort)):
        companies: dict[Duty, list[Ship]] = {}
        for ship in _on_duty(view):
            if isinstance(ship.duty, kind) and ship.duty and view.maxa(ship):
                companies.setdefault(ship.duty, []).append(ship)
        for ships in companies.values():
            yield from course(view, foresee, ships)


def _on_duty(view: View) -> list[Ship]:
    return [ship for ship in view.side.ships.values() if ship.duty and not ship.is_paused]


def _resumed(view: View, ship: Ship, refit: Refit) -> Duty | None:
    """An escort whose charge has been lost meanwhile is told so when the turn ends."""
    duty = duties.afresh(refit.then)
    return None if book.check(view, Assign(ship.id, duty)) else duty


def _route(view: View, foresee: Callable[[], Forecast], ships: Sequence[Ship]) -> Iterator[Command]:
    route = ships[0].duty
    assert isinstance(route, Route)
    if route.is_under_way and any(ship.order for ship in ships):
        return
    stops = route.stops
    if route.is_under_way:
        stops = (*stops[1:], stops[0]) if route.is_patrol else stops[1:]
    if not stops:
        yield from (Assign(ship.id, None) for ship in ships)
        return
    onward = structs.replace(route, stops=stops, is_under_way=True)
    for id, order in convoys.plan(view, foresee(), ships, stops[0], route.is_paced).items():
        yield Proceed(id, onward, order)


def _refit(view: View, foresee: Callable[[], Forecast], ships: Sequence[Ship]) -> Iterator[Command]:
    """If its base is lost on the way, it makes for another."""
    refit, docks = ships[0].duty, repairs.docks(view)
    assert isinstance(refit, Refit)
    bound: dict[int, list[Ship]] = {}
    for ship in ships if refit.base not in docks else ():
        bound.setdefault(nearest_dock(view, ship), []).append(ship)
    for base, company in bound.items():
        onward = Refit(refit.then, base)
        yield from (Proceed(s.id, onward, MoveTo(s.location)) for s in company if repairs.is_docked(view, s))
        if away := [ship for ship in company if not repairs.is_docked(view, ship)]:
            for id, order in convoys.plan(view, foresee(), away, view.base_location(base)).items():
                yield Proceed(id, onward, order)


def nearest_dock(view: View, ship: Ship) -> int:
    here = _halting_place(view, ship)
    return min(repairs.docks(view), key=lambda base: distance(here, view.base_location(base)))


def _halting_place(view: View, ship: Ship) -> Location:
    stop = autopilot.stopping_point(ship.position, ship.velocity, view.maxa(ship))
    return location_of(stop) if stop and is_on_map(stop) else ship.location


def _escort(view: View, foresee: Callable[[], Forecast], ships: Sequence[Ship]) -> Iterator[Command]:
    fleet, escort = view.side.ships, ships[0].duty
    assert isinstance(escort, Escort)
    if (charge := fleet.get(escort.charge)) is None:
        return
    charge = fleet[charge.towed_by or charge.id]
    charge = fleet[charge.leader or charge.id]
    goal = charge.destination or _halting_place(view, charge)
    if escort.goal and is_within(SECTOR // 2, escort.goal, goal):
        return
    thrust = (charge.order.pace if isinstance(charge.order, MoveTo) else 0) or view.maxa(charge)
    pace = max(thrust, autopilot.SLOWEST_PACE) if charge.destination else 0

    def is_beside(ship: Ship) -> bool:
        return is_within(_BESIDE, ship.location, charge.location) and ship.speed <= charge.speed + pace

    paces = {ship.id: pace if is_beside(ship) else 0 for ship in ships}
    for id, order in convoys.at_paces(view, foresee(), ships, goal, paces).items():
        yield Proceed(id, Escort(escort.charge, goal), order)


def price(view: View, purchase: Purchase) -> int:
    if isinstance(purchase, str):
        return view.rules.armies[purchase].cost
    return designs.cost(view.rules, view.classes[purchase].modules)


def check_purchase(view: View, purchase: Purchase) -> Message | None:
    """Why the queue must wait. It leaves what this turn's repairs will cost."""
    rules = view.rules
    mended = (ship for ship in view.side.ships.values() if ship.damaged and repairs.is_docked(view, ship))
    bill = rules.economy.repair_cost * sum(min(ship.damaged, rules.options.repair) for ship in mended)
    if refusal := book.check(view, _buying(purchase)):
        return refusal
    if price(view, purchase) + bill > view.side.ru:
        return translate("tau_seti", "{bill} RU are kept for this turn’s repairs.").format(bill=bill)
    return None


def _buying(purchase: Purchase) -> Command:
    return BuildArmy(purchase) if isinstance(purchase, str) else BuildShip(purchase)


def _purchases(view: View) -> Iterator[Command]:
    while (queue := view.side.queue).purchases and not queue.is_paused:
        first, *rest = queue.purchases
        if check_purchase(view, first):
            return
        yield _buying(first)
        yield SetQueue(structs.replace(queue, purchases=(*rest, *([first] if queue.repeats else []))))
