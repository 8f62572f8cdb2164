"""Standing orders, and the commands that change only how a unit is offered or called."""

from functools import partial

from rexqt.core.book import check_name
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.invasion.commands import Defer, GiveOrder, Halt, PauseOrder, Rename, ResumeOrder
from rexqt.games.invasion.rules import journeys, movement, routes, transport, works
from rexqt.games.invasion.rules.play import Play
from rexqt.games.invasion.state import BuildBase, Fortify, Load, March, Unit
from rexqt.games.invasion.view import View
from rexqt.staff import shelving
from rexqt.staff.orders import Duty, GoHome, GoTo, Patrol, Paused, Refit, Standby


def is_one_way(view: View, unit: Unit, goal: Tile) -> bool:
    """Whether going there would leave an aircraft with nowhere to land."""
    route = journeys.itinerary(view, unit, goal) if view.spec(unit).flies else None
    return bool(route) and not journeys.is_safe(view, unit, route)


def check_order(view: View, command: GiveOrder) -> Message | None:
    unit = view.side.units[command.unit]
    if command.order is not None and view.spec(unit).is_base:
        return translate("invasion", "{unit} takes no orders.").format(unit=view.title(unit))
    match command.order:
        case GoTo(tile):
            return _check_march(view, unit, tile)
        case Patrol() as patrol:
            return _check_patrol(view, unit, patrol)
        case Duty() as duty:
            return shelving.check_duty(view.grid, unit, duty, view.side.units)
        case GoHome():
            return _check_home(view, unit)
        case Standby() | Paused() if view.is_aloft(unit):
            return translate("invasion", "An aircraft must land before it stands sentry.")
        case Load():
            return _check_load(view, unit)
        case Fortify():
            return works.check_fortify(view, unit)
        case BuildBase():
            return works.check_base(view, unit)
    return None


def give_order(play: Play, command: GiveOrder) -> None:
    unit, order = play.side.units[command.unit], command.order
    shelving.give(unit, order)
    unit.is_one_way = isinstance(order, GoTo) and is_one_way(play.view, unit, order.tile)
    unit.is_daring = isinstance(order, GoTo) and _is_daring(play.view, unit, order.tile)
    if order == Load():
        transport.pull_aboard(play, unit)


def check_pause(view: View, command: PauseOrder) -> Message | None:
    return shelving.check_pause(view.side.units[command.unit])


def pause(play: Play, command: PauseOrder) -> None:
    unit = play.side.units[command.unit]
    shelving.pause(unit, not play.view.is_aloft(unit))


def resume(play: Play, command: ResumeOrder) -> None:
    """A flight is one-way only if it was when it was given, and the player was shown that."""
    unit = play.side.units[command.unit]
    was_one_way = unit.is_one_way
    give_order(play, GiveOrder(unit.id, shelving.take_up(unit)))
    unit.is_one_way &= was_one_way


def end_refits(play: Play) -> None:
    shelving.end_refits(
        play.side.units.values(),
        has_need=partial(_has_need, play.view),
        refusal=lambda unit: check_order(play.view, GiveOrder(unit.id, unit.former)),
        resume=lambda unit: resume(play, ResumeOrder(unit.id)),
        interrupt=play.interrupt,
    )


def _has_need(view: View, unit: Unit, refit: Refit) -> bool:
    return view.is_aloft(unit) if refit.need == "fuel" else unit.hits < view.spec(unit).hits


def check_halt(view: View, command: Halt) -> Message | None:
    unit = view.side.units[command.unit]
    if not isinstance(unit.order, March):
        return translate("invasion", "{unit} is not on the march.").format(unit=view.title(unit))
    return None


def halt(play: Play, command: Halt) -> None:
    play.interrupt(play.side.units[command.unit], command.obstacle)


def defer(play: Play, command: Defer) -> None:
    play.side.units[command.unit] = play.side.units.pop(command.unit)


def check_rename(view: View, command: Rename) -> Message | None:
    return check_name(command.name)


def rename(play: Play, command: Rename) -> None:
    play.side.units[command.unit].name = command.name


def _is_daring(view: View, unit: Unit, goal: Tile) -> bool:
    route = journeys.itinerary(view, unit, goal) if view.is_aloft(unit) else None
    return any(journeys.risks_cutting_off(view, unit, tile) for tile in (route or ())[:1])


def _check_march(view: View, unit: Unit, goal: Tile) -> Message | None:
    if not view.grid.holds(goal):
        return translate("invasion", "That is off the map.")
    route, hexes = journeys.itinerary(view, unit, goal), view.grid.distance(unit.tile, goal)
    if route:
        return None
    if route is not None:
        line = translate("invasion", "{unit} is there already.")
    elif not (view.is_hostile(goal) or movement.passage(view, unit, goal, origin=goal)):
        return movement.check_move(view, unit, goal)
    elif view.spec(unit).flies and hexes >= unit.fuel:
        line = translate(
            "invasion", "That is {hexes} hexes away, and {unit} would run out of its {fuel} fuel."
        )
    else:
        line = translate("invasion", "{unit} knows no way there.")
    return line.format(unit=view.title(unit), hexes=hexes, fuel=unit.fuel)


def _check_patrol(view: View, unit: Unit, patrol: Patrol) -> Message | None:
    if not view.grid.holds(patrol.back) or patrol.back == patrol.tile:
        return translate("invasion", "A patrol needs two different hexes of the map.")
    if refusal := _check_march(view, unit, patrol.tile):
        return refusal
    if is_one_way(view, unit, patrol.tile):
        return translate("invasion", "{unit} has too little fuel to get there and land.").format(
            unit=view.title(unit)
        )
    return None


def _check_home(view: View, unit: Unit) -> Message | None:
    route = routes.route_home(view, unit)
    if route is None:
        return translate("invasion", "{unit} knows no way home.").format(unit=view.title(unit))
    if not route and not view.is_aloft(unit):
        return translate("invasion", "{unit} is at home already.").format(unit=view.title(unit))
    return None


def _check_load(view: View, unit: Unit) -> Message | None:
    if not view.spec(unit).carries:
        return translate("invasion", "{unit} carries nothing.").format(unit=view.title(unit))
    if transport.is_full(view, unit):
        return translate("invasion", "{unit} is full.").format(unit=view.title(unit))
    return None
