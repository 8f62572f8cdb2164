"""Missions, and how they bear on a unit's own orders."""

from rexqt.core.text import Message, translate
from rexqt.games.invasion.commands import GiveOrder, ResumeOrder, Step
from rexqt.games.invasion.forces import Forces
from rexqt.games.invasion.rules import orders, steps
from rexqt.games.invasion.rules.play import Play
from rexqt.games.invasion.view import View
from rexqt.staff import shelving
from rexqt.staff.missions import book, passages
from rexqt.staff.missions.plans import SetMission, Supply
from rexqt.staff.orders import GoTo


def check_mission(view: View, command: SetMission) -> Message | None:
    if isinstance(command.mission, Supply):
        return translate("missions", "Nothing needs hauling in this game.")
    return book.check(Forces(view), command)


def set_mission(play: Play, command: SetMission) -> None:
    if news := book.apply(Forces(play.view), play.side.missions, command):
        play.tell(play.side.seat, news)


def check_order(view: View, command: GiveOrder) -> Message | None:
    refusal, order = orders.check_order(view, command), command.order
    if refusal and view.side.missions and isinstance(order, GoTo):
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


def step(play: Play, command: Step) -> None:
    """Moved by hand, a unit leaves its mission. The staff's steps are wary, but for its attacks."""
    if not (command.is_wary or play.view.is_hostile(command.tile)):
        book.release(play.side.missions, [command.unit])
    steps.step(play, command)
