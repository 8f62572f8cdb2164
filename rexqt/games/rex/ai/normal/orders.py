"""Leaving a unit to the staff, under a standing order or on a mission that a person would give it."""

from functools import partial

from msgspec.structs import replace

from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.games.rex import marchers
from rexqt.games.rex.ai.normal.memory import Lapse, Memory, Script
from rexqt.games.rex.commands import Command, GiveOrder, Halt, Step
from rexqt.games.rex.rules import fuel
from rexqt.games.rex.state import Unit
from rexqt.games.rex.view import View
from rexqt.staff.missions.plans import Mission, SetMission, Supply, free_number, mission_of
from rexqt.staff.orders import AnyDuty, Duty, Order, Refit, Waypoints

_PATIENCE = 4
"""Turns before it gives again an order that the staff could not go on with."""


def give(view: View, memory: Memory, unit: Unit, order: AnyDuty) -> Script | None:
    """Nothing, once the staff has done all that it can this round; None if the unit cannot be told that."""
    if view.shelter(unit) and fuel.is_dry(view, unit):
        return None
    if _has_lapsed(memory, unit, order):
        return None
    if is_under(unit, order):
        return conduct(view, memory, unit)
    memory.docket.call_up([unit.id], {})
    return [GiveOrder(unit.id, order)]


def send(view: View, memory: Memory, unit: Unit, tile: Tile) -> Script | None:
    """A go-to, with whatever stops for fuel it needs."""
    return [] if unit.tile == tile else give(view, memory, unit, Waypoints((tile,)))


def assign(view: View, memory: Memory, porter: Unit, run: Supply) -> Script | None:
    """Put a porter on a supply run, or have that go on; None if it has lately come to grief."""
    run = replace(run, by_computer=True)
    if _has_lapsed(memory, porter, run):
        return None
    number, old = mission_for(view, memory, porter)
    if old is None or replace(old, trouble=None) != run:
        memory.docket.call_up([porter.id], {})
        return [SetMission(number, run)]
    script = conduct(view, memory, porter)
    if script or old.trouble in (None, "blocked"):
        return script
    memory.lapses.append(Lapse(porter.id, run, view.public.turn + _PATIENCE))
    return None


def conduct(view: View, memory: Memory, unit: Unit) -> Script:
    """Have the staff go on with a unit's order, or with its mission."""
    memory.docket.call_up([unit.id], view.side.missions)
    command = memory.docket.next_command(partial(carry_on, view, memory))
    return [command] if command else []


def mission_for(view: View, memory: Memory, unit: Unit) -> tuple[int, Mission | None]:
    """The one that it has put a unit on; or else a number for a new one, which it takes as its own."""
    number = mission_of(view.side.missions, unit.id)
    if number is None or number not in memory.missions:
        number = free_number(view.side.missions)
        memory.missions = [*(each for each in memory.missions if each != number), number]
    return number, view.side.missions.get(number)


def dismiss(view: View, memory: Memory, unit: Unit) -> Script:
    """Strike out the mission that it has put a unit on, if it has."""
    number = mission_of(view.side.missions, unit.id)
    return [SetMission(number, None)] if number is not None and number in memory.missions else []


def clear_up(view: View, memory: Memory) -> Script:
    """Strike out the missions that have no carrier left, and those that it did not draw up.

    A regent who must keep to a person's orders is not heeded in that, and leaves their units alone.
    """
    missions, units = view.side.missions, view.side.units
    memory.missions = [number for number in memory.missions if number in missions]
    return [
        SetMission(number, None)
        for number, mission in missions.items()
        if number not in memory.missions or units.keys().isdisjoint(mission.units)
    ]


def spoken_for(view: View, memory: Memory) -> set[PieceId]:
    """The units on a person's missions."""
    others = (mission for number, mission in view.side.missions.items() if number not in memory.missions)
    return {id for mission in others for id in mission.members}


def is_under(unit: Unit, order: AnyDuty) -> bool:
    """The staff may have set it aside for a repair."""
    return order in (_as_given(unit.order), _as_given(_set_aside(unit)))


def taking_over(unit: Unit, script: Script) -> Script:
    """Before a unit is moved by hand, the order that it was under is cleared."""
    is_moved = any(isinstance(command, Step) and command.unit == unit.id for command in script)
    return [GiveOrder(unit.id, None), *script] if is_moved and isinstance(unit.order, Duty) else script


def carry_on(view: View, memory: Memory, party: list[PieceId]) -> Command | None:
    """The staff's next command for some units. It takes note of an order that is given up."""
    if mission_of(view.side.missions, party[0]) is not None:
        return marchers.next_command(view, party)
    command = marchers.next_of_units(view, filter(None, map(view.side.units.get, party)))
    if isinstance(command, Halt) and (order := _as_given(view.side.units[command.unit].order)):
        wait = 0 if command.obstacle == "blocked" else _PATIENCE
        memory.lapses.append(Lapse(command.unit, order, view.public.turn + wait))
    return command


def _has_lapsed(memory: Memory, unit: Unit, order: AnyDuty | Supply) -> bool:
    return any(lapse.unit == unit.id and lapse.order == order for lapse in memory.lapses)


def _set_aside(unit: Unit) -> Order | None:
    return unit.former if isinstance(unit.order, Refit) and unit.order.resumes else None


def _as_given(order: Order | None) -> AnyDuty | None:
    """Without the notes that the staff keeps in it."""
    if isinstance(order, Refit):
        return Refit(order.need)
    return replace(order, leg=(), is_for_fuel=False, is_one_way=False) if isinstance(order, AnyDuty) else None
