"""How a computer sits in for a person, and when it knows that it is beaten."""

from collections.abc import Collection

from rexqt.core.seatkit import Fortunes, SeatKit, named
from rexqt.games.invasion.commands import Board, Command, Produce, Resign, Skip, Step, UnitCommand
from rexqt.games.invasion.marching import next_march_command
from rexqt.games.invasion.view import View
from rexqt.staff import prospects
from rexqt.staff.charters import is_planned
from rexqt.staff.missions.plans import SetMission
from rexqt.staff.orders import Standby
from rexqt.staff.regents import spare_missions, under_orders


def _fortunes(view: View) -> Fortunes:
    side, record = view.side, view.side.record
    war = record.cities_taken, record.cities_lost, sum(record.killed.values()), sum(record.lost.values())
    built = named(record.built, lambda kind: view.rules.units[kind].name)
    return Fortunes((len(side.cities), len(side.units), *war), built)


def _busy(view: View) -> Collection[int]:
    return under_orders(view.side.units, view.side.missions, Standby)


def _spare(view: View, command: Command, busy: Collection[int]) -> Command | None:
    """A computer keeps at a unit until its moves are spent. No city's work is thrown away."""
    if isinstance(command, SetMission):
        return spare_missions(view.side.missions, command, busy)
    if isinstance(command, UnitCommand) and (command.unit in busy or _ship_boarded(view, command) in busy):
        return Skip(command.unit) if view.side.units[command.unit].moves else None
    if isinstance(command, Produce):
        city = view.side.cities[command.city]
        return None if is_planned(city) or (city.progress > 0 and not city.is_new) else command
    return command


def _ship_boarded(view: View, command: UnitCommand) -> int | None:
    """An aircraft may land on any deck."""
    unit = view.side.units[command.unit]
    if view.spec(unit).flies:
        return None
    if isinstance(command, Step) and (ship := view.berth(unit.kind, command.tile)):
        return ship.id
    return command.carrier if isinstance(command, Board) else None


def _concedes_to(view: View) -> int | None:
    side, standings = view.side, view.public.standings
    owners = (town.owner for town in side.towns.values())
    rivals = (seat for seat in owners if seat is not None and not standings[seat].is_out)
    return prospects.conqueror(len(side.cities), side.record.cities_lost, len(side.units), rivals)


SEAT_KIT: SeatKit[View, Command] = SeatKit(
    prospects.HEADINGS,
    _fortunes,
    _busy,
    next_march_command,
    _spare,
    _concedes_to,
    Resign(),
    carry_on_among=next_march_command,
)
