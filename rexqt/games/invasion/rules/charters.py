"""A city's queue, its governor's decisions, and the orders that it gives to new units."""

from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.invasion.commands import GiveOrder, Govern, Produce, SetCharter, SetUsualPolicy
from rexqt.games.invasion.events import Interrupted, Look
from rexqt.games.invasion.rules import cities, missions, movement, orders
from rexqt.games.invasion.rules.play import Play
from rexqt.games.invasion.state import City, Fortify, Load, Order, Unit
from rexqt.games.invasion.view import View
from rexqt.staff import charters
from rexqt.staff.charters import Decision, Duty, Policy, Posting, charter_of
from rexqt.staff.orders import GoTo, Patrol

POLICIES: list[Policy] = ["balanced", "defend", "expand", "navy"]
DUTIES: list[Duty] = ["ask", "go", "patrol", "explore", "survey", "escort", "sentry", "fortify", "load"]


def products(view: View, city: City) -> list[str]:
    return [kind for kind in view.rules.products if not cities.check_produce(view, Produce(city.tile, kind))]


def check_charter(view: View, command: SetCharter) -> Message | None:
    kinds = products(view, view.side.cities[command.city])
    refusal = charters.check_charter(command.charter, view.grid, command.city, kinds, DUTIES)
    return refusal or check_policy(view, SetUsualPolicy(command.charter.policy))


def set_charter(play: Play, command: SetCharter) -> None:
    """A new city takes up its queue at once. A new governor does not throw work away."""
    city = play.side.cities[command.city]
    is_appointed = command.charter.policy != charter_of(city).policy
    charters.grant(city, command.charter)
    if command.charter.queue and (city.is_new or city.is_due):
        cities.take_up_queue(play.rules, city)
    elif is_appointed:
        city.is_due = command.charter.policy is not None and (city.is_new or city.progress <= 0)
        city.is_new = False


def check_policy(view: View, command: SetUsualPolicy) -> Message | None:
    if command.policy not in (None, *POLICIES):
        return translate("invasion", "No governor has that aim in this game.")
    return None


def set_usual_policy(play: Play, command: SetUsualPolicy) -> None:
    play.side.usual_policy = command.policy


def check_govern(view: View, command: Govern) -> Message | None:
    refusal = charters.check_governed(view.side.cities[command.city])
    return refusal or cities.check_produce(view, Produce(command.city, command.kind))


def govern(play: Play, command: Govern) -> None:
    city = play.side.cities[command.city]
    cities.switch(play.rules, city, command.kind)
    charters.minute(city, Decision(play.state.public.turn, command.kind, command.reason))


def first_order(view: View, unit: Unit, posting: Posting) -> Order | None:
    """None if the unit could not obey, or is an aircraft that could not land afterwards."""
    order = _order_for(view, unit, posting)
    if order is None or missions.check_order(view, GiveOrder(unit.id, order)):
        return None
    return None if isinstance(order, GoTo) and orders.is_one_way(view, unit, order.tile) else order


def send_off(play: Play, unit: Unit) -> None:
    """It has just been built, and has its moves. A new ship may have taken it aboard already."""
    if unit.inside is not None:
        return
    if posting := charter_of(play.side.cities[unit.tile]).posting_for(unit.kind):
        charters.enrol(play.side.groups, posting, unit.id, play.side.units)
        if order := first_order(play.view, unit, posting):
            orders.give_order(play, GiveOrder(unit.id, order))
        elif posting.duty != "ask":
            play.tell(unit.owner, Interrupted(Look.of(unit), "no_rally"))


def _order_for(view: View, unit: Unit, posting: Posting) -> Order | None:
    match posting.duty:
        case "go":
            return GoTo(_place(view, unit, posting))
        case "patrol":
            return Patrol(_place(view, unit, posting), unit.tile)
        case "fortify":
            return Fortify()
        case "load":
            return Load()
    return charters.common_order(posting)


def _place(view: View, unit: Unit, posting: Posting) -> Tile:
    """Without stacking, units gather round the point."""
    point = posting.tile
    assert point is not None
    if view.rules.options.stacking or point in view.side.cities or view.berth(unit.kind, point):
        return point
    taken = charters.destinations(other.order for other in view.side.units.values())

    def is_free(tile: Tile) -> bool:
        is_open = tile not in taken and not movement.is_crowded(view, unit, tile)
        return is_open and bool(movement.passage(view, unit, tile, origin=tile))

    return charters.place_near(view.grid, point, unit.tile, is_free)
