"""Which ferry serves a march, and booking a place on it."""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from msgspec import structs

from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.staff.missions.forces import AnyForces, Piece, present
from rexqt.staff.missions.plans import ENDS, End, Ferry, Passenger, SetMission, mission_of
from rexqt.staff.missions.steering import shortfall
from rexqt.staff.missions.ways import Way
from rexqt.staff.orders import Follow, GoTo


class Crossing(NamedTuple):
    number: int
    to: End


def crossing_for(forces: AnyForces, unit: Piece, goal: Tile) -> Crossing | None:
    """The first of the fewest ferries that would take a unit where it knows no way overland.

    What cannot move by itself is taken only from one pier to the other.
    """
    ferries = {
        number: ferry
        for number, ferry in forces.missions.items()
        if isinstance(ferry, Ferry) and any(forces.bulk(unit, ship) for ship in present(forces, ferry.units))
    }
    if not ferries or forces.carrier(unit):
        return None
    if not forces.pace(unit):
        lifts = ((Crossing(number, to), ferry.piers) for number, ferry in ferries.items() for to in ENDS)
        return next(
            (lift for lift, piers in lifts if (piers[1 - lift.to], piers[lift.to]) == (unit.tile, goal)), None
        )
    ground = forces.ground(unit.kind)
    ends = _ends_of_march(forces, goal)
    shores = [
        (Crossing(number, to), Way(forces, unit, [ferry.piers[1 - to]]), Way(forces, unit, [ferry.piers[to]]))
        for number, ferry in ferries.items()
        for to in ENDS
    ]

    def reaches(shore: Way) -> bool:
        return any(ground[tile] and shore.leads_from(tile) for tile in ends)

    here = [shore for shore in shores if shore[1].leads_from(unit.tile)]
    if any(reaches(near) for _, near, _ in here):
        return None
    here.sort(key=lambda shore: shore[1].cost(unit.tile) + shore[2].cost(goal))
    journeys = [(first, far) for first, near, far in here if not shortfall(forces, unit, near)]
    seen = {first for first, _ in journeys}
    for first, far in journeys:  # It grows as it is read: a search by breadth.
        if reaches(far):
            return first
        for onward, near, beyond in shores:
            if onward not in seen and any(map(far.leads_from, near.goals)):
                seen.add(onward)
                journeys.append((first, beyond))
    return None


def book_passage(forces: AnyForces, unit: Piece) -> SetMission | None:
    """Put a unit in the queue for its ferry, if it is bound overseas."""
    errand = forces.errand(unit) if mission_of(forces.missions, unit.id) is None else None
    crossing = crossing_for(forces, unit, errand[1]) if errand else None
    if not (errand and crossing):
        return None
    ferry = forces.missions[crossing.number]
    assert isinstance(ferry, Ferry)
    passengers = (*ferry.passengers, Passenger(unit.id, crossing.to, errand[0]))
    return SetMission(crossing.number, structs.replace(ferry, passengers=passengers))


def check_march(forces: AnyForces, unit: Piece, order: GoTo | Follow, refusal: Message) -> Message | None:
    """One that the unit cannot make alone, for that reason, is allowed if a ferry serves it."""
    if isinstance(order, GoTo) and not forces.grid.holds(order.tile):
        return refusal
    if forces.give(unit, order):
        return None
    return (_why_no_passage(forces, unit, order.tile) if isinstance(order, GoTo) else None) or refusal


def _why_no_passage(forces: AnyForces, unit: Piece, goal: Tile) -> Message | None:
    """Why a unit with no way overland cannot take a ferry that lands on the shore where it is bound."""
    ends = _ends_of_march(forces, goal)
    for ferry in (each for each in forces.missions.values() if isinstance(each, Ferry)):
        if not (forces.pace(unit) and any(forces.bulk(unit, s) for s in present(forces, ferry.units))):
            continue
        for near, far in permutations(Way(forces, unit, [pier]) for pier in ferry.piers):
            if any(far.ground[t] and far.leads_from(t) for t in ends) and not far.leads_from(unit.tile):
                text = (
                    translate("missions", "{unit} has too little fuel to reach the ferry.")
                    if near.leads_from(unit.tile)
                    else translate("missions", "{unit} knows no way there by land, nor to the ferry's pier.")
                )
                return text.format(unit=forces.title(unit))
    return None


def _ends_of_march(forces: AnyForces, goal: Tile) -> Sequence[Tile]:
    return forces.grid.neighbours(goal) if goal in forces.objectives else [goal]
