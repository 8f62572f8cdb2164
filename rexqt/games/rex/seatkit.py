"""How a computer sits in for a person, and when it knows that it is beaten."""

from collections.abc import Collection

from rexqt.core.seatkit import Fortunes, SeatKit, named
from rexqt.games.rex.commands import (
    CancelJob,
    Command,
    Load,
    PieceCommand,
    Produce,
    Research,
    Resign,
    Step,
    UnitCommand,
)
from rexqt.games.rex.marching import next_march_command
from rexqt.games.rex.rules import fuel
from rexqt.games.rex.view import View
from rexqt.staff import prospects
from rexqt.staff.charters import is_planned
from rexqt.staff.missions.plans import SetMission
from rexqt.staff.orders import Standby, Wait
from rexqt.staff.regents import spare_missions, under_orders


def _fortunes(view: View) -> Fortunes:
    side, record = view.side, view.side.record
    war = record.cities_taken, record.cities_lost, record.units_destroyed, record.units_lost
    built = named(record.built, lambda kind: spec.name if (spec := view.rules.objects.get(kind)) else kind)
    return Fortunes((len(side.cities), len(side.units), *war), built)


def _busy(view: View) -> Collection[int]:
    return under_orders(view.side.units, view.side.missions, Standby | Wait)


def _spare(view: View, command: Command, busy: Collection[int]) -> Command | None:
    if isinstance(command, SetMission):
        return spare_missions(view.side.missions, command, busy)
    if any(id in busy for id in _pieces_touched(view, command)):
        return None
    if isinstance(command, Produce | CancelJob | Research) and is_planned(view.side.cities[command.city]):
        return None
    return command


def _pieces_touched(view: View, command: Command) -> list[int]:
    """Whom it is given to, and any porter that it fills."""
    match command:
        case Load(unit, porter):
            return [unit, porter]
        case Step(unit, tile) if friend := view.unit_at(tile):
            return [unit, friend.id] if fuel.can_rest(view, view.side.units[unit], tile) else [unit]
        case UnitCommand(piece) | PieceCommand(piece):
            return [piece]
    return []


def _concedes_to(view: View) -> int | None:
    side, public = view.side, view.public
    owners = (seen.owner for seen in side.sightings.values() if seen.is_city)
    rivals = (seat for seat in owners if seat != public.neutral_seat and not public.standings[seat].is_out)
    armed = sum(view.spec(unit).is_armed for unit in side.units.values())
    return prospects.conqueror(len(side.cities), side.record.cities_lost, armed, rivals)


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
