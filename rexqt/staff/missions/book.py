"""The rules of `SetMission`, for each game's book."""

from collections.abc import Collection, Iterator, Mapping

from msgspec import structs

from rexqt.core.game import PieceId
from rexqt.core.text import Message, translate
from rexqt.staff.missions.forces import FERRY_ROLES, AnyForces, Piece, present
from rexqt.staff.missions.plans import Ferry, Mission, MissionNews, Operation, SetMission

MOST_MISSIONS = 9999
_LAST_TURN = 10**6


def check(forces: AnyForces, command: SetMission) -> Message | None:
    old, new = forces.missions.get(command.number), command.mission
    if not 0 < command.number <= MOST_MISSIONS or (old is None and new is None):
        return translate("missions", "You have no such mission.")
    if new is None:
        return None
    if not all(map(forces.grid.holds, new.places)):
        return translate("missions", "That is off the map.")
    known = old.members if old else ()
    if len(set(new.members)) < len(new.members) or any(
        id not in forces.units and id not in known for id in new.members
    ):
        return translate("missions", "You have no such unit.")
    if isinstance(new, Operation):
        return _check_operation(forces, new, old)
    return _check_ferry(forces, new, old) if isinstance(new, Ferry) else None


def apply(forces: AnyForces, missions: dict[int, Mission], command: SetMission) -> MissionNews | None:
    number, new = command.number, command.mission
    old = missions.get(number)
    if new is None:
        del missions[number]
    else:
        recruits = [id for id in new.members if old is None or id not in old.members]
        release(missions, recruits)
        for unit in present(forces, recruits):
            unit.order = None
        missions[number] = new
    mission = new or old
    if command.report is None or mission is None:
        return None
    return MissionNews(number, mission, command.report, name_of(forces, mission), command.about, command.why)


def release(missions: dict[int, Mission], ids: Collection[PieceId]) -> None:
    """Take units off whatever they serve."""
    for number, mission in missions.items():
        if any(id in ids for id in mission.members):
            missions[number] = without(mission, ids)


def without(mission: Mission, ids: Collection[PieceId]) -> Mission:
    mission = structs.replace(mission, units=tuple(id for id in mission.units if id not in ids))
    if isinstance(mission, Ferry):
        staying = tuple(passenger for passenger in mission.passengers if passenger.unit not in ids)
        return structs.replace(mission, passengers=staying)
    return mission


def name_of(forces: AnyForces, mission: Mission) -> str:
    """That of the city at its chief place, if there is one."""
    tile = mission.places[0]
    return forces.objectives[tile].name if tile in forces.objectives else forces.home_name(tile) or ""


def faults(missions: Mapping[int, Mission], area: int) -> Iterator[str]:
    """For a game's audit."""
    members = [id for mission in missions.values() for id in mission.members]
    if len(set(members)) < len(members):
        yield "a unit serves two missions"
    for number, mission in missions.items():
        goals = [getattr(each.order, "tile", 0) for each in getattr(mission, "passengers", ())]
        if not all(0 <= tile < area for tile in (*mission.places, *goals)):
            yield f"mission {number} leads off the map"


def _check_operation(forces: AnyForces, operation: Operation, old: Mission | None) -> Message | None:
    is_running = isinstance(old, Operation) and old.target == operation.target
    units = present(forces, operation.units)
    if not is_running and operation.target not in forces.objectives:
        return translate("missions", "Point at a city that is not yours.")
    if not all(0 <= n <= _LAST_TURN for n in (operation.arrival, operation.percent, operation.deadline)):
        return translate("missions", "The forecast makes no sense.")
    if not is_running and not any(map(forces.reach, units)):
        return translate("missions", "An operation needs a unit that can take a city.")
    recruits = (unit for unit in units if old is None or unit.id not in old.members)
    return _check_roles(forces, [unit for unit in recruits if forces.role(unit) in (None, "porter")])


def _check_ferry(forces: AnyForces, ferry: Ferry, old: Mission | None) -> Message | None:
    ships = present(forces, ferry.units)
    if ferry.piers[0] == ferry.piers[1]:
        return translate("missions", "A ferry route needs two different ends.")
    if not ships and not isinstance(old, Ferry):
        return translate("missions", "A ferry route needs a ship that carries troops.")
    if not all(forces.grid.holds(getattr(each.order, "tile", 0)) for each in ferry.passengers):
        return translate("missions", "That is off the map.")
    return _check_roles(forces, [ship for ship in ships if forces.role(ship) not in FERRY_ROLES])


def _check_roles(forces: AnyForces, misfits: list[Piece]) -> Message | None:
    text = translate("missions", "{unit} has no part to play in such a mission.")
    return text.format(unit=forces.title(misfits[0])) if misfits else None
