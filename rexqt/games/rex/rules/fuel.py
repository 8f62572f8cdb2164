"""Fuel: where it can be had, filling up, and running out."""

from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.rex.commands import Refuel
from rexqt.games.rex.events import Look, Refuelled
from rexqt.games.rex.ground import Surface
from rexqt.games.rex.rules.play import Play
from rexqt.games.rex.state import City, Piece, Unit
from rexqt.games.rex.view import View
from rexqt.staff.orders import Defend, Duty, Follow, GoTo, March, Standby

UNLIMITED = 10**9


def depots_in(view: View, holder: Piece) -> list[Unit]:
    """Those with fuel left, emptiest first: the order in which they are drained."""
    depots = [unit for unit in view.contents(holder) if unit.fuel and view.spec(unit).supplies_fuel]
    return sorted(depots, key=lambda depot: depot.fuel)


def fuel_in(view: View, holder: Piece) -> int:
    if view.side.is_neutral and isinstance(holder, City):
        return UNLIMITED
    return (
        sum(unit.fuel for unit in view.contents(holder) if view.spec(unit).supplies_fuel)
        if holder.holds
        else 0
    )


def fuel_range(view: View, unit: Unit) -> int:
    """The steps that it can take on its own fuel and that of the depots aboard."""
    return unit.fuel + fuel_in(view, unit) if view.spec(unit).burns_fuel else UNLIMITED


def is_dry(view: View, unit: Unit) -> bool:
    return unit.fuel == 0 and view.spec(unit).burns_fuel


def is_topped_up(view: View, unit: Unit) -> bool:
    """One short counts as full, since an aircraft burns that while it waits by a depot."""
    return not view.spec(unit).burns_fuel or unit.fuel + 1 >= view.spec(unit).fuel


def can_rest(view: View, unit: Unit, tile: Tile) -> bool:
    """Whether it could stay on a tile for good. An aircraft cannot over water."""
    spec = view.spec(unit)
    if not (spec.crashes_when_dry and spec.burns_fuel) or (tile == unit.tile and unit.inside is not None):
        return True
    return view.side.terrain[tile] not in (Surface.WATER, UNKNOWN)


def all_depots(view: View) -> list[Unit]:
    """Those with fuel left. Whoever asks about many units should find them once."""
    types = view.rules.objects
    return [unit for unit in view.side.units.values() if types[unit.kind].supplies_fuel and unit.fuel]


def filling_stations(view: View, unit: Unit, depots: list[Unit] | None = None) -> list[Piece]:
    """The depots in the open, bases and carriers at which this unit could fill up."""
    if view.side.is_neutral:
        return list(view.side.cities.values())
    stations: dict[Tile, Piece] = {}
    for depot in all_depots(view) if depots is None else depots:
        holder = depot if depot.inside is None else view.side.piece(depot.inside)
        if holder is depot or _could_enter(view, unit, holder):
            stations[holder.tile] = holder
    return list(stations.values())


def is_low_on_fuel(view: View, unit: Unit) -> bool:
    """Whether it has less than the way to the nearest fuel and a margin. With no fuel anywhere, it is not."""
    if not view.spec(unit).burns_fuel:
        return False
    ways = [view.grid.distance(unit.tile, station.tile) for station in filling_stations(view, unit)]
    return bool(ways) and fuel_range(view, unit) < min(ways) + view.rules.fuel.margin


def is_bound_for_fuel(view: View, unit: Unit) -> bool:
    goal = view.goal(unit)
    return any(station.tile == goal for station in filling_stations(view, unit))


def warn_after_step(play: Play, unit: Unit, origin: Tile) -> None:
    """Stop the unit at the fuel margin, and any aircraft bound for its deck that it is leaving behind."""
    if unit.order is None and not play.spec(unit).carries:
        return
    view, grid = play.view, play.grid
    is_watched = unit.order and not isinstance(unit.order, Duty | Defend) and not unit.knows_fuel_is_low
    if is_watched and is_low_on_fuel(view, unit) and not is_bound_for_fuel(view, unit):
        play.interrupt(unit, "low_fuel")
    for aircraft in (other for other in view.bound_for(unit, origin) if play.spec(other).crashes_when_dry):
        way = grid.distance(aircraft.tile, unit.tile)
        is_short = fuel_range(view, aircraft) < way + play.rules.fuel.margin
        if isinstance(aircraft.order, GoTo):
            play.interrupt(aircraft, "leader_gone")
        elif is_short and way > grid.distance(aircraft.tile, origin):
            play.interrupt(aircraft, "low_fuel")


def depots_for(view: View, unit: Unit, tile: Tile) -> list[Unit]:
    """What a unit would draw on at its own tile or a neighbouring one, in order."""
    if tile == unit.tile:
        holders = [holder for holder in (view.shelter(unit), view.carrier(unit), unit) if holder]
        return [depot for holder in holders for depot in depots_in(view, holder) if depot is not unit]
    station = view.at(tile)
    if station is None or view.grid.distance(unit.tile, tile) > 1:
        return []
    if isinstance(station, Unit) and view.spec(station).supplies_fuel:
        return [station] if station.fuel else []
    # A unit that cannot take the last step in is passed fuel from inside.
    return depots_in(view, station) if is_dry(view, unit) and _could_enter(view, unit, station) else []


def check_refuel(view: View, command: Refuel) -> Message | None:
    unit = view.side.units[command.unit]
    name = view.title(unit)
    if view.spec(unit).fuel == 0:
        return translate("rex", "{unit} needs no fuel.").format(unit=name)
    if unit.fuel >= view.spec(unit).fuel:
        return translate("rex", "{unit} is full already.").format(unit=name)
    if not view.grid.holds(command.at) or not depots_for(view, unit, command.at):
        return translate("rex", "There is no depot there that {unit} can reach.").format(unit=name)
    if command.at != unit.tile and unit.moves == 0:
        return translate("rex", "{unit} has no moves left this round.").format(unit=name)
    return None


def refuel(play: Play, command: Refuel) -> None:
    unit = play.side.units[command.unit]
    _draw(play, unit, depots_for(play.view, unit, command.at))
    if isinstance(unit.order, Follow) and play.side.board.get(command.at) == unit.order.leader:
        unit.order = None


def fill_inside(play: Play, unit: Unit, holder: Piece) -> None:
    """Fill up from the depots in a base or carrier, which may be the unit itself. A depot needs an order."""
    if not play.spec(unit).burns_fuel:
        return
    if play.side.is_neutral and isinstance(holder, City):
        unit.fuel = play.spec(unit).fuel
    else:
        _draw(play, unit, depots_in(play.view, holder))


def begin_round(play: Play) -> None:
    """Aircraft idling over water burn fuel; what is empty refuels if it can, or falls into the sea."""
    view = play.view
    for unit in list(play.side.units.values()):
        if unit.id not in play.side.units:
            continue  # It went down with its carrier.
        spec = play.spec(unit)
        is_aloft = unit.inside is None and spec.crashes_when_dry and spec.burns_fuel
        is_over_water = is_aloft and play.state.terrain[unit.tile] == Surface.WATER
        has_caught_up = view.goal(unit) is not None and not view.is_under_way(unit)
        if is_over_water and (has_caught_up or not isinstance(unit.order, March)):
            play.burn(unit)
        if is_dry(view, unit):
            for holder in (view.shelter(unit), view.carrier(unit), unit):
                if holder and unit.fuel == 0:
                    fill_inside(play, unit, holder)
        if is_over_water and is_dry(view, unit):
            play.destroy(unit, "crashed")
        elif is_aloft and isinstance(unit.order, Standby) and unit.fuel <= play.rules.fuel.standby_alarm:
            play.interrupt(unit, "low_fuel")


def end_round(play: Play) -> None:
    for unit in list(play.side.units.values()):
        if unit.fuel == 0 and play.spec(unit).supplies_fuel:
            play.destroy(unit, "emptied")


def _could_enter(view: View, unit: Unit, holder: Piece) -> bool:
    if view.is_base(holder) or unit.inside == holder.id:
        return True
    spec = view.spec(holder)
    return unit.kind in spec.carries and view.load(holder) + view.spec(unit).weight <= spec.capacity


def _draw(play: Play, unit: Unit, depots: list[Unit]) -> None:
    before = unit.fuel
    for depot in depots:
        amount = min(depot.fuel, play.spec(unit).fuel - unit.fuel)
        depot.fuel -= amount
        unit.fuel += amount
    if unit.fuel > before:
        unit.moves, unit.knows_fuel_is_low = 0, False
        play.tell(unit.owner, Refuelled(Look.own(unit), unit.fuel - before))
