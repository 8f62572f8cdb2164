"""The player that gives legal commands of every kind but resigning, with no plan."""

from collections.abc import Callable

from rexqt.core.dice import Cup
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.games.invasion import commands, marchers
from rexqt.games.invasion.ai.rota import Rota, attend, call_on_cities
from rexqt.games.invasion.commands import Command, GiveOrder, Step
from rexqt.games.invasion.forces import Forces
from rexqt.games.invasion.rules import book, charters, fuel
from rexqt.games.invasion.state import BuildBase, City, Fortify, Load, March, Unit
from rexqt.games.invasion.view import View
from rexqt.staff.charters import random_charter
from rexqt.staff.missions import whims as missions
from rexqt.staff.missions.plans import mission_of
from rexqt.staff.orders import GoHome, GoTo, Patrol, Standby
from rexqt.staff.whims import Whim, any_duty, indulge

_OUTING = 5
"""The farthest that it sends a unit, in hexes."""
_RETHINK = 15
"""The chance that a unit under orders is given something else to do, or a city new plans."""
_PAUSE = 2
"""The chance, at each step of a march."""


def play(view: View, memory: Rota) -> Command | None:
    if memory.turn != view.public.turn:
        memory.turn, memory.units = view.public.turn, list(view.side.units)
        call_on_cities(view, memory)
    return (
        attend(view, memory, _choose_product, _next_for)
        if memory.cities or memory.units
        else commands.EndRound()
    )


def _choose_product(view: View, memory: Rota, city: City) -> Command:
    cup = memory.cup
    if not city.is_new and cup.chance(_RETHINK):
        return cup.pick(_plans(view, cup, city))
    kind = view.rules.combat.militia if cup.chance(35) else cup.pick(charters.products(view, city))
    return commands.Govern(city.tile, kind, "land") if city.is_due else commands.Produce(city.tile, kind)


def _plans(view: View, cup: Cup, city: City) -> list[Command]:
    point = cup.pick([tile for tile in view.grid.within(city.tile, _OUTING) if tile != city.tile])
    kinds, ward = charters.products(view, city), PieceId(view.side.units_made)
    charter = random_charter(cup, kinds, charters.DUTIES, charters.POLICIES, point, ward)
    return [commands.SetCharter(city.tile, charter), commands.SetUsualPolicy(charter.policy)]


def _next_for(view: View, memory: Rota, unit: Unit) -> Command | None:
    cup = memory.cup
    if isinstance(unit.order, March) and cup.chance(_PAUSE):
        return commands.PauseOrder(unit.id)
    if isinstance(unit.order, March) or (mission_of(view.side.missions, unit.id) and cup.chance(90)):
        return marchers.next_command(view, [unit.id])
    if unit.order:
        return GiveOrder(unit.id, None) if cup.chance(_RETHINK) else None
    return indulge(view, cup, unit, view.spec(unit), _WHIMS, book.check)


def _steps(is_wanted: Callable[[View, Unit, Tile], object]) -> Callable[[View, Cup, Unit], list[Command]]:
    return lambda view, cup, unit: [
        Step(unit.id, tile) for tile in view.grid.neighbours(unit.tile) if is_wanted(view, unit, tile)
    ]


def _turn_back(view: View, cup: Cup, unit: Unit) -> list[Command]:
    is_low = view.is_aloft(unit) and not fuel.can_return(view, unit, unit.tile, unit.fuel - 2)
    return [GiveOrder(unit.id, GoHome())] if is_low else []


def _outings(view: View, cup: Cup, unit: Unit) -> list[Command]:
    near = view.grid.within(unit.tile, _OUTING)
    goal = cup.pick([tile for tile in near if tile in view.side.towns and cup.chance(60)] or near)
    return [GiveOrder(unit.id, Patrol(goal, unit.tile) if cup.chance(15) else GoTo(goal))]


def _duties(view: View, cup: Cup, unit: Unit) -> list[Command]:
    near = view.grid.within(unit.tile, _OUTING)
    return [GiveOrder(unit.id, any_duty(cup, near, list(view.side.units)))]


def _boardings(view: View, cup: Cup, unit: Unit) -> list[Command]:
    return [commands.Board(unit.id, other.id) for other in view.stack(unit.tile)]


def _sweeps(view: View, cup: Cup, unit: Unit) -> list[Command]:
    beside = view.grid.neighbours(unit.tile)
    return [commands.ClearMine(unit.id, tile) for tile in beside if tile in view.side.mines]


def _pastimes(view: View, cup: Cup, unit: Unit) -> list[Command]:
    orders = (GiveOrder(unit.id, order) for order in (Standby(), Fortify(), BuildBase(), GoHome()))
    name = commands.Rename(unit.id, f"No. {cup.roll(100)}")
    return [*orders, name, commands.LayMine(unit.id), commands.Defer(unit.id), commands.Skip(unit.id)]


_WHIMS: tuple[Whim[View, Unit, Command], ...] = (
    Whim(95, _turn_back),
    Whim(70, _steps(lambda view, unit, tile: view.is_hostile(tile))),
    Whim(70, _sweeps),
    Whim(50, _boardings),
    Whim(30, _steps(lambda view, unit, tile: view.berth(unit.kind, tile))),
    Whim(10, lambda view, cup, unit: [GiveOrder(unit.id, Load()), commands.Unload(unit.id)]),
    Whim(2, lambda view, cup, unit: [*missions.ideas(Forces(view), cup, unit)]),
    Whim(15, _pastimes),
    Whim(8, _duties),
    Whim(30, lambda view, cup, unit: [commands.ResumeOrder(unit.id)]),
    Whim(35, _outings),
    Whim(100, _steps(lambda view, unit, tile: True)),
)
