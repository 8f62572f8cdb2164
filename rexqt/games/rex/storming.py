"""What an operation does in Rex alone: it fights a city's defenders as well as its guards."""

from collections.abc import Iterator

from rexqt.core.grid import Tile
from rexqt.games.rex import skirmishes
from rexqt.games.rex.commands import Command
from rexqt.games.rex.forces import Forces
from rexqt.games.rex.state import Unit
from rexqt.staff.missions import operations, sorties
from rexqt.staff.missions.forces import AnyForces
from rexqt.staff.missions.landings import TaskForce
from rexqt.staff.missions.plans import Operation
from rexqt.staff.travellers import RESERVE

_OUTSKIRTS = 6
"""The units of a city's owner that are this near it are its defenders."""


def next_command(forces: AnyForces, number: int, operation: Operation) -> Command | None:
    assert isinstance(forces, Forces)
    is_on = operation.target in forces.objectives and not operation.is_paused
    blow = next(filter(None, _blows(forces, operation)), None) if is_on else None
    return blow or operations.next_command(forces, number, operation)


def _blows(forces: Forces, operation: Operation) -> Iterator[Command | None]:
    """Scouts are not worth a shot."""
    view, marks = forces.view, forces.view.side.sightings
    foes = [tile for tile in sorted(forces.enemies()) if marks[tile].owner == operation.owner]
    foes = [tile for tile in foes if not view.spec(marks[tile]).surveys]
    if not foes:
        return
    force = TaskForce(forces, operation)
    for piece in (*force.troops, *force.aircraft):
        unit = forces.units[piece.id]
        if unit.moves and not view.carrier(unit) and (prey := _prey(forces, force, unit, foes)):
            reserve = _way_down(forces, operation, unit) if forces.role(unit) == "air" else 0
            yield skirmishes.next_blow(view, unit, prey, reserve) if unit.fuel >= reserve else None


def _way_down(forces: Forces, operation: Operation, plane: Unit) -> int:
    """In fuel, from wherever it might strike this round."""
    gaps = (forces.grid.distance(plane.tile, field) for field in forces.airfields(plane))
    return (0 if operation.is_one_way else min(gaps, default=plane.fuel)) + plane.moves + RESERVE


def _prey(forces: Forces, force: TaskForce, unit: Unit, foes: list[Tile]) -> list[Tile]:
    """Before the assault it strikes only at those who have come out, and so stays clear of the guns."""
    distance, target = forces.grid.distance, force.operation.target
    foes = [tile for tile in foes if distance(unit.tile, tile) < unit.moves + forces.reach(unit)]
    if not foes:
        return []
    is_on = force.operation.stage == "assault" and not (
        forces.role(unit) == "air" and sorties.is_early(force)
    )
    nearest = 0 if is_on else forces.objectives[target].guns + 1
    prey = [
        tile
        for tile in foes
        if distance(unit.tile, tile) <= forces.reach(unit) or nearest < distance(tile, target) <= _OUTSKIRTS
    ]
    return [*prey, target] if prey and is_on else prey
