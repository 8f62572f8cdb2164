"""What an operation does in Rex alone: its troops fight a city's defenders as well as its guards."""

from rexqt.core.grid import Tile
from rexqt.games.rex import skirmishes
from rexqt.games.rex.commands import Command
from rexqt.games.rex.forces import Forces
from rexqt.games.rex.state import Unit
from rexqt.staff.missions import operations
from rexqt.staff.missions.plans import Operation

_OUTSKIRTS = 6
"""The units of a city's owner that are this near it are its defenders."""


def next_command(forces: Forces, number: int, operation: Operation) -> Command | None:
    view = forces.view
    serving = (forces.units[id] for id in operation.units if id in forces.units)
    troops = [
        unit for unit in serving if unit.moves and forces.role(unit) == "troops" and not view.carrier(unit)
    ]
    if operation.target in forces.objectives and not operation.is_paused and forces.enemies():
        for unit in troops:
            if blow := skirmishes.next_blow(view, unit, _prey(forces, operation, unit)):
                return blow
    command: Command | None = operations.next_command(forces, number, operation)
    return command


def _prey(forces: Forces, operation: Operation, unit: Unit) -> list[Tile]:
    """Before the assault it strikes only at those who have come out, and so stays clear of the guns."""
    distance, target, sightings = forces.grid.distance, operation.target, forces.view.side.sightings
    is_on, guns = operation.stage == "assault", forces.objectives[target].guns
    prey = [
        tile
        for tile in sorted(forces.enemies())
        if sightings[tile].owner == operation.owner
        if distance(unit.tile, tile) <= forces.reach(unit)
        or (0 if is_on else guns + 1) < distance(tile, target) <= _OUTSKIRTS
    ]
    return [*prey, target] if prey and is_on else prey
