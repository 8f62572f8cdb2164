"""Missions, and how they bear on a unit's own orders."""

from rexqt.core.text import Message
from rexqt.games.rex import supplies
from rexqt.games.rex.commands import GiveOrder, ResumeOrder
from rexqt.games.rex.forces import Forces
from rexqt.games.rex.rules import orders
from rexqt.games.rex.rules.play import Play
from rexqt.games.rex.view import View
from rexqt.staff import shelving
from rexqt.staff.missions import book, passages
from rexqt.staff.missions.plans import SetMission, Supply
from rexqt.staff.orders import Follow, GoTo


def check_mission(view: View, command: SetMission) -> Message | None:
    refusal, run = book.check(Forces(view), command), command.mission
    if refusal or not isinstance(run, Supply):
        return refusal
    return supplies.check(view, run, view.side.missions.get(command.number))


def set_mission(play: Play, command: SetMission) -> None:
    if news := book.apply(Forces(play.view), play.side.missions, command):
        play.tell(play.side.seat, news)


def check_order(view: View, command: GiveOrder) -> Message | None:
    refusal, order = orders.check_order(view, command), command.order
    if refusal and view.side.missions and isinstance(order, GoTo | Follow):
        return passages.check_march(Forces(view), view.side.units[command.unit], order, refusal)
    return refusal


def give_order(play: Play, command: GiveOrder) -> None:
    """A unit that is given an order, or told to clear its orders, leaves its mission."""
    book.release(play.side.missions, [command.unit])
    orders.give_order(play, command)


def check_resume(view: View, command: ResumeOrder) -> Message | None:
    unit = view.side.units[command.unit]
    return shelving.check_resume(unit) or check_order(view, GiveOrder(unit.id, unit.former))


def resume(play: Play, command: ResumeOrder) -> None:
    book.release(play.side.missions, [command.unit])
    orders.resume(play, command)
