"""Missions for a player with no plan."""

from rexqt.core.dice import Cup
from rexqt.staff.missions import conduct, proposals
from rexqt.staff.missions.forces import AnyForces, Piece
from rexqt.staff.missions.plans import Ferry, SetMission, free_number

_LONGEST_FERRY = 6


def ideas(forces: AnyForces, cup: Cup, unit: Piece) -> list[SetMission]:
    """Start one, or meddle with one that there is. They need not be allowed."""
    if forces.missions and cup.chance(50):
        number, mission = cup.pick(list(forces.missions.items()))
        switch = (
            conduct.resume(forces, number, mission) if mission.is_paused else conduct.pause(number, mission)
        )
        return [switch, SetMission(number, None)]
    number = free_number(forces.missions)
    if forces.role(unit) == "transport":
        near = forces.grid.within(unit.tile, _LONGEST_FERRY)
        return [SetMission(number, Ferry(units=(unit.id,), piers=(cup.pick(near), cup.pick(near))))]
    if forces.reach(unit) and forces.objectives:
        return [SetMission(number, proposals.propose(forces, cup.pick(list(forces.objectives))))]
    return []
