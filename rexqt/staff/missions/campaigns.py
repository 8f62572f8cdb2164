"""Pressing on: which city an operation turns to once its own has fallen."""

from collections import Counter

from msgspec import structs

from rexqt.core.grid import Tile
from rexqt.staff.missions.forces import AnyForces
from rexqt.staff.missions.forecasts import forecast
from rexqt.staff.missions.landings import TaskForce, best_beach
from rexqt.staff.missions.plans import Operation

_CITIES_TRIED = 4
_SPOKEN_FOR = 2
"""The tiles, or turns, that it would go further rather than share a city with one more operation."""


def onward(forces: AnyForces, operation: Operation) -> Operation | None:
    """Against a near city that it can reach. That is free or the same rival's, so no new war is begun."""
    others = Counter(each.target for each in forces.missions.values() if isinstance(each, Operation))
    cities = [tile for tile, city in forces.objectives.items() if city.owner in (None, operation.owner)]
    cities.sort(key=lambda tile: forces.grid.distance(tile, operation.target) + _SPOKEN_FOR * others[tile])
    plans = filter(None, (_against(forces, operation, tile) for tile in cities[:_CITIES_TRIED]))
    return min(plans, key=lambda plan: plan.arrival + _SPOKEN_FOR * others[plan.target], default=None)


def _against(forces: AnyForces, operation: Operation, target: Tile) -> Operation | None:
    """Troops who are ashore go straight on, and those who are not make for a new beach."""
    plan = structs.replace(
        operation, target=target, owner=forces.objectives[target].owner, beach=None, has_foothold=False
    )
    force = TaskForce(forces, plan)
    is_mustering = operation.is_gathering and not force.walkers
    riders = [*force.aboard, *(force.waiting if is_mustering else ())]
    if riders and force.ships:
        ship = (force.laden or force.ships)[0]
        plan = structs.replace(plan, beach=best_beach(forces, plan, ship, ship.tile, riders))
    if not is_mustering:
        plan = structs.replace(plan, stage="sail" if force.aboard and not force.walkers else "assault")
    ahead = forecast(forces, plan)
    if 2 * len(ahead.fighters) < max(1, len(force.troops)):
        return None
    return structs.replace(plan, arrival=forces.turn + ahead.turns, percent=ahead.percent, deadline=0)
