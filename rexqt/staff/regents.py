"""What a computer in a person's seat must leave alone, if it is to keep to their orders."""

from collections.abc import Collection, Mapping
from types import UnionType

from rexqt.core.game import PieceId
from rexqt.staff.missions.forces import Piece
from rexqt.staff.missions.plans import Mission, SetMission


def under_orders(
    units: Mapping[PieceId, Piece], missions: Mapping[int, Mission], resting: type | UnionType
) -> list[PieceId]:
    """With all that they carry. An order of the `resting` sort is none, and nor is a computer's mission."""
    busy = [id for each in missions.values() if not each.by_computer for id in each.members if id in units]
    busy += [id for id, unit in units.items() if unit.order and not isinstance(unit.order, resting)]
    return list(dict.fromkeys(id for each in busy for id in (each, *units[each].holds)))


def spare_missions(
    missions: Mapping[int, Mission], command: SetMission, busy: Collection[int]
) -> SetMission | None:
    """A regent's command, unless it would recruit units under the person's orders, or alter their mission."""
    touched = filter(None, (missions.get(command.number), command.mission))
    return None if any(id in busy for mission in touched for id in mission.members) else command
