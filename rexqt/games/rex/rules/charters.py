"""A city's queue, its governor's decisions, and the orders that it gives to new units."""

from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.rex.commands import GiveOrder, Govern, Produce, Research, SetCharter, SetUsualPolicy
from rexqt.games.rex.rules import missions, movement, orders, production, research
from rexqt.games.rex.rules.play import Play
from rexqt.games.rex.specs import TECHS
from rexqt.games.rex.state import Unit
from rexqt.games.rex.view import View
from rexqt.staff import charters
from rexqt.staff.charters import Decision, Duty, Policy, Posting, charter_of
from rexqt.staff.orders import Circuit, Defend, GoTo, Order, Standby, Waypoints

POLICIES: list[Policy] = ["balanced", "defend", "expand", "navy", "research"]
DUTIES: list[Duty] = ["ask", "go", "patrol", "explore", "survey", "escort", "sentry", "defend"]

_NOT_NEUTRAL = translate("rex", "The Neutral Player's cities take no standing orders.")


def products(view: View) -> list[str]:
    """A type may be queued before the city has the technology for it."""
    return [kind for kind, spec in view.rules.objects.items() if spec.tech]


def check_charter(view: View, command: SetCharter) -> Message | None:
    if view.side.is_neutral:
        return _NOT_NEUTRAL
    home = view.side.cities[command.city].tile
    return charters.check_charter(command.charter, view.grid, home, products(view), DUTIES)


def set_charter(play: Play, command: SetCharter) -> None:
    charters.grant(play.side.cities[command.city], command.charter)
    production.take_up_queues(play)


def check_policy(view: View, command: SetUsualPolicy) -> Message | None:
    return _NOT_NEUTRAL if view.side.is_neutral else None


def set_usual_policy(play: Play, command: SetUsualPolicy) -> None:
    play.side.usual_policy = command.policy


def check_govern(view: View, command: Govern) -> Message | None:
    if refusal := charters.check_governed(view.side.cities[command.city]):
        return refusal
    match _deed(command):
        case Research() as attempt:
            return research.check_research(view, attempt)
        case Produce() as job:
            return production.check_produce(view, job)
    return None


def govern(play: Play, command: Govern) -> None:
    match _deed(command):
        case Research() as attempt:
            research.research(play, attempt)
        case Produce() as job:
            production.produce(play, job)
    charters.minute(play.side.cities[command.city], Decision(play.turn, command.subject, command.reason))


def first_order(view: View, unit: Unit, posting: Posting) -> Order | None:
    """None if the unit could not obey."""
    orders_to_try = _orders_for(view, unit, posting)
    return next(
        (order for order in orders_to_try if not missions.check_order(view, GiveOrder(unit.id, order))), None
    )


def send_off(play: Play, unit: Unit) -> None:
    """It has just been built, and has its moves. What cannot move ignores an order that is meant for all."""
    posting = charter_of(play.side.cities[play.side.board[unit.tile]]).posting_for(unit.kind)
    if posting is None or not (posting.kind or play.spec(unit).is_mobile):
        return
    charters.enrol(play.side.groups, posting, unit.id, play.side.units)
    if order := first_order(play.view, unit, posting):
        orders.give_order(play, GiveOrder(unit.id, order))
        unit.knows_fuel_is_low = False  # Nobody has been shown what the march will leave in its tank.
    elif posting.duty != "ask":
        play.interrupt(unit, "no_rally")


def _deed(command: Govern) -> Research | Produce | None:
    if command.reason == "research" and command.subject in TECHS:
        return Research(command.city, command.subject)
    return None if command.subject is None else Produce(command.city, command.subject)


def _orders_for(view: View, unit: Unit, posting: Posting) -> list[Order]:
    """The best first. A rally point beyond one tank of fuel is reached by way of depots."""
    if posting.duty == "defend":
        return [Standby()] if view.spec(unit).carries else [Defend(unit.tile), Standby()]
    if posting.duty not in ("go", "patrol"):
        return [order] if (order := charters.common_order(posting)) else []
    place = _place(view, unit, posting)
    if movement.check_destination(view, unit, place):
        return []
    return [GoTo(place), Waypoints((place,))] if posting.duty == "go" else [Circuit((place, unit.tile))]


def _place(view: View, unit: Unit, posting: Posting) -> Tile:
    """A tile holds one unit, so they gather round the point, unless it is a base or a carrier with room."""
    point = posting.tile
    assert point is not None
    if view.at(point) and not movement.check_destination(view, unit, point):
        return point
    taken = charters.destinations(other.order for other in view.side.units.values())

    def is_free(tile: Tile) -> bool:
        return not (tile in taken or view.at(tile) or movement.check_destination(view, unit, tile))

    return charters.place_near(view.grid, point, unit.tile, is_free)
