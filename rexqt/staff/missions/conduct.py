"""The one door through which a game's marching drains its missions."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from msgspec import structs

from rexqt.core.game import PieceId
from rexqt.staff.missions import ferries, operations, passages, proposals
from rexqt.staff.missions.forces import AnyForces, present
from rexqt.staff.missions.plans import Ferry, Mission, Operation, SetMission
from rexqt.staff.missions.steering import Course

Conductor = Callable[[AnyForces, int, Any], Any | None]
"""Gives a mission's next command, or None once it has done all that it can this round."""

CONDUCTORS: Mapping[type, Conductor] = {Operation: operations.next_command, Ferry: ferries.next_command}


def next_command(
    forces: AnyForces,
    march: Any | None,
    among: Collection[PieceId] | None = None,
    conductors: Mapping[type, Conductor] = CONDUCTORS,
) -> Any | None:
    """For the missions that any of some units serve, or for all.

    `march` is the next command of the units' own orders. It comes first, unless its unit needs a ferry.
    """
    if march is not None:
        marcher = forces.units.get(getattr(march, "unit", PieceId(0)))
        return (passages.book_passage(forces, marcher) if marcher else None) or march
    for number, mission in _in_turn(forces):
        is_wanted = among is None or any(id in among for id in mission.members)
        if is_wanted and (command := conductors[type(mission)](forces, number, mission)):
            return command
    return None


def _in_turn(forces: AnyForces) -> list[tuple[int, Mission]]:
    """From the last that has begun to move, so that those before it are not asked again after each step."""
    missions = list(forces.missions.items())
    for place in reversed(range(len(missions))):
        if not all(unit.moves for unit in present(forces, missions[place][1].units)):
            return missions[place:] + missions[:place]
    return missions


def pause(number: int, mission: Mission) -> SetMission:
    if isinstance(mission, Operation):
        mission = structs.replace(mission, deadline=0)  # Time spent paused is no sign of being stuck.
    return SetMission(number, structs.replace(mission, is_paused=True))


def resume(forces: AnyForces, number: int, mission: Mission) -> SetMission:
    """The player accepts an operation's odds as they now stand."""
    if isinstance(mission, Operation):
        return SetMission(number, proposals.promised(forces, mission))
    return SetMission(number, structs.replace(mission, is_paused=False, trouble=None))


def courses(forces: AnyForces) -> dict[PieceId, Course]:
    """Of the units that operations and ferries are about to move."""
    found: dict[PieceId, Course] = {}
    for number, mission in forces.missions.items():
        if isinstance(mission, Operation):
            found |= operations.courses(forces, number, mission)
        elif isinstance(mission, Ferry):
            found |= ferries.courses(forces, number, mission)
    return found
