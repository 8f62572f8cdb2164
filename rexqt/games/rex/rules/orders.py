"""Giving standing orders, naming pieces and disbanding them."""

from functools import partial

from msgspec import structs

from rexqt.core.book import check_name
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.rex.commands import Disband, GiveOrder, Halt, PauseOrder, Rename, ResumeOrder
from rexqt.games.rex.rules import engineering, fuel, movement, rail, routes, transport
from rexqt.games.rex.rules.play import Play
from rexqt.games.rex.state import City, Piece, Unit
from rexqt.games.rex.view import View
from rexqt.staff import shelving
from rexqt.staff.orders import (
    Defend,
    Duty,
    Follow,
    GoTo,
    KeepSchedule,
    March,
    Paused,
    Refit,
    Standby,
    Trace,
    Wait,
)


def leader_of(view: View, order: Follow) -> Unit | City | None:
    return view.find(order.leader)


def would_enter(view: View, unit: Unit, leader: Piece) -> bool:
    """Whether following a piece ends inside it."""
    return view.is_base(leader) or unit.kind in view.spec(leader).carries


def destination(view: View, unit: Unit, order: March) -> tuple[Tile, int] | None:
    """Where an order leads and how near is near enough; None if its leader is gone, or is its own cargo."""
    if not isinstance(order, Follow):
        goal = view.goal(structs.replace(unit, order=order))
        return None if goal is None else (goal, 0)
    leader = leader_of(view, order)
    if leader is None or leader.id in unit.holds:
        return None
    is_sheltered = isinstance(leader, Unit) and view.shelter(leader) is not None
    return leader.tile, 0 if is_sheltered or would_enter(view, unit, leader) else 1


def check_order(view: View, command: GiveOrder) -> Message | None:
    unit, order = view.side.units[command.unit], command.order
    match order:
        case GoTo():
            refusal = _check_go_to(view, unit, order)
        case Follow():
            refusal = _check_follow(view, unit, order)
        case Duty() if not view.spec(unit).is_mobile:
            return translate("rex", "{unit} cannot move by itself.").format(unit=view.title(unit))
        case Duty():
            return shelving.check_duty(view.grid, unit, order, view.side.units)
        case Defend():
            return _check_defend(view, unit, order)
        case Trace():
            return engineering.check_trace(view, unit, order)
        case KeepSchedule():
            return rail.check_has_schedule(view, unit)
        case _:
            return None
    goal = destination(view, unit, order)
    return refusal or (_check_route(view, unit, *goal) if goal else None)


def give_order(play: Play, command: GiveOrder) -> None:
    unit = play.side.units[command.unit]
    shelving.give(unit, command.order)
    is_watched = isinstance(unit.order, March) and not isinstance(unit.order, Duty)
    unit.knows_fuel_is_low = is_watched and fuel.is_low_on_fuel(play.view, unit)
    if unit.run:
        unit.run.is_held = False


def check_pause(view: View, command: PauseOrder) -> Message | None:
    return shelving.check_pause(view.side.units[command.unit])


def pause(play: Play, command: PauseOrder) -> None:
    unit = play.side.units[command.unit]
    shelving.pause(unit, fuel.can_rest(play.view, unit, unit.tile))


def resume(play: Play, command: ResumeOrder) -> None:
    """An aircraft that has run low since the order was given says so, before it goes a step farther."""
    unit = play.side.units[command.unit]
    knew = unit.knows_fuel_is_low
    give_order(play, GiveOrder(unit.id, shelving.take_up(unit)))
    is_news = unit.knows_fuel_is_low and not knew and not fuel.is_bound_for_fuel(play.view, unit)
    if is_news and play.spec(unit).crashes_when_dry:
        play.interrupt(unit, "low_fuel")


def end_refits(play: Play) -> None:
    shelving.end_refits(
        play.side.units.values(),
        has_need=partial(_has_need, play.view),
        refusal=lambda unit: check_order(play.view, GiveOrder(unit.id, unit.former)),
        resume=lambda unit: resume(play, ResumeOrder(unit.id)),
        interrupt=play.interrupt,
    )


def _has_need(view: View, unit: Unit, refit: Refit) -> bool:
    return not fuel.is_topped_up(view, unit) if refit.need == "fuel" else unit.hits < view.spec(unit).hits


def check_halt(view: View, command: Halt) -> Message | None:
    unit = view.side.units[command.unit]
    if not isinstance(unit.order, March):
        return translate("rex", "{unit} is not on the march.").format(unit=view.title(unit))
    return None


def halt(play: Play, command: Halt) -> None:
    view, unit = play.view, play.side.units[command.unit]
    assert isinstance(unit.order, March)
    if destination(view, unit, unit.order) is None:
        play.interrupt(unit, "leader_gone")
    elif isinstance(unit.order, KeepSchedule) and command.obstacle == "blocked":
        rail.hold(play, unit)
    else:
        play.interrupt(unit, "dry" if fuel.is_dry(view, unit) else command.obstacle)


def begin_round(play: Play) -> None:
    for unit in play.side.units.values():
        if isinstance(unit.order, Wait):
            unit.order = None


def end_round(play: Play) -> None:
    """Damaged units left in a city stand by until they are whole."""
    for city in play.side.cities.values():
        for unit in play.view.contents(city):
            if unit.hits < play.spec(unit).hits and not isinstance(unit.order, March | Defend | Paused):
                unit.order = Standby(until_repaired=True)


def check_rename(view: View, command: Rename) -> Message | None:
    if view.find(command.piece) is None and command.piece not in view.side.satellites:
        return translate("rex", "You have no such unit or city.")
    return check_name(command.name)


def rename(play: Play, command: Rename) -> None:
    (play.side.satellites.get(command.piece) or play.side.piece(command.piece)).name = command.name


def check_disband(view: View, command: Disband) -> Message | None:
    unit = view.side.units[command.unit]
    if view.is_base(unit):
        return translate("rex", "A settlement cannot be disbanded.")
    if unit.inside is not None:
        return translate("rex", "A unit cannot be disbanded inside a base or a porter.")
    if unit.holds or (view.spec(unit).runs_on_rail and view.load(unit)):
        return translate("rex", "{unit} must be unloaded first.").format(unit=view.title(unit))
    return None


def disband(play: Play, command: Disband) -> None:
    play.destroy(play.side.units[command.unit], "disbanded")


def _check_go_to(view: View, unit: Unit, order: GoTo) -> Message | None:
    if not view.grid.holds(order.tile):
        return translate("rex", "That is off the map.")
    if order.tile == unit.tile:
        return translate("rex", "{unit} is there already.").format(unit=view.title(unit))
    refusal, carrier = movement.check_destination(view, unit, order.tile), view.unit_at(order.tile)
    return refusal or (transport.check_deck_place(view, unit, carrier) if carrier else None)


def _check_defend(view: View, unit: Unit, order: Defend) -> Message | None:
    spec = view.spec(unit)
    if not view.grid.holds(order.post):
        return translate("rex", "That is off the map.")
    if not (spec.is_armed and spec.attack_range):
        return translate("rex", "{who} is unarmed.").format(who=view.title(unit))
    if view.carrier(unit):
        return translate("rex", "{unit} must go ashore first.").format(unit=view.title(unit))
    if view.grid.distance(unit.tile, order.post) > Defend.LEASH:
        return translate("rex", "{unit} is too far from that place to defend it.").format(
            unit=view.title(unit)
        )
    return None


def _check_follow(view: View, unit: Unit, order: Follow) -> Message | None:
    leader = leader_of(view, order)
    if leader is None:
        return translate("rex", "A unit can follow only one of your own.")
    if leader is unit or leader.id in unit.holds:
        return translate("rex", "A unit cannot follow itself or its own cargo.")
    if leader.id == unit.inside or leader is view.shelter(unit):
        return translate("rex", "{unit} is there already.").format(unit=view.title(unit))
    if isinstance(leader, Unit) and unit.kind in view.spec(leader).carries:
        return transport.check_boarding(view, unit, leader) or transport.check_deck_place(view, unit, leader)
    return None


def _check_route(view: View, unit: Unit, goal: Tile, reach: int) -> Message | None:
    if routes.find_route(view, unit, goal, reach) is not None:
        return None
    steps, most = view.grid.distance(unit.tile, goal) - reach, fuel.fuel_range(view, unit)
    if view.spec(unit).is_fixed:
        refusal = translate("rex", "{unit} cannot be moved.")
    elif not view.spec(unit).is_mobile:
        refusal = translate("rex", "{unit} moves only one tile, in or out of a base or porter.")
    elif most == 0:
        refusal = translate("rex", "{unit} is out of fuel.")
    elif steps > most:
        refusal = translate("rex", "That is {steps} steps away, and {unit} has fuel for {fuel}.")
    elif view.spec(unit).runs_on_rail:
        refusal = translate("rex", "{unit} knows no line of rail there that it has the fuel for.")
    else:
        refusal = translate("rex", "{unit} knows no way there that it has the fuel for.")
    return refusal.format(unit=view.title(unit), steps=steps, fuel=most)
