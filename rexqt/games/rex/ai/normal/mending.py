"""Repair units: they follow a campaign to the edge of the fight, and the damaged come to them there."""

from rexqt.core.grid import Tile
from rexqt.games.rex import lookouts
from rexqt.games.rex.ai.normal import appraisal, charts, marching, orders, supply
from rexqt.games.rex.ai.normal.memory import Campaign, Memory, Script
from rexqt.games.rex.commands import Mend
from rexqt.games.rex.rules import book, fuel
from rexqt.games.rex.specs import Spec
from rexqt.games.rex.state import City, Unit
from rexqt.games.rex.view import View
from rexqt.staff.orders import Escort, Refit

_WORTH_ATTENDING = 24
"""The hits of a force on land."""
_LONGEST_MARCH = 8
"""In turns."""
_CALL_OUT = 5
"""How far a repair unit goes to a patient, or a patient to it."""


def is_repairer(spec: Spec) -> bool:
    return spec.repairs and spec.is_mobile


def wants_repairer(view: View, memory: Memory, city: City, kind: str) -> bool:
    """Whether one built here could join a large force that has none."""
    tank = supply.full_range(view.rules.objects[kind])
    return _siege_for(view, memory, kind, city.tile, tank) is not None


def attend(view: View, memory: Memory, repairer: Unit) -> Script:
    """It escorts a patient out of the line of fire, or else the troops bound for a siege, or goes home."""
    distance, target = view.grid.distance, memory.attending.pop(repairer.id, None)
    if target is None or not memory.campaign_at(target):
        target = _siege_for(view, memory, repairer.kind, repairer.tile, fuel.fuel_range(view, repairer))
    wards = patients(view, repairer)
    exposed = marching.under_fire(view, repairer) if wards else set()
    wards = [patient for patient in wards if patient.tile not in exposed and patient.inside is None]
    if target is not None and (campaign := memory.campaign_at(target)):
        memory.attending[repairer.id] = target
        troops = [view.side.units[id] for id in campaign.troops if id in view.side.units]
        afoot = (unit for unit in troops if "water" not in view.spec(unit).surfaces)
        behind = (unit for unit in afoot if distance(unit.tile, target) >= lookouts.standoff(view))
        wards += sorted(behind, key=lambda unit: distance(unit.tile, target))[:1]
    for ward in wards:
        if (script := orders.give(view, memory, repairer, Escort(ward.id))) is not None:
            return script
    return supply.go_home(view, memory, repairer) if target is None else []


def seek_repair(view: View, memory: Memory, unit: Unit) -> Script | None:
    """One that is down to half its hits goes to a repair unit nearby, unless a city is as near."""
    spec, grid = view.spec(unit), view.grid
    if 2 * unit.hits > spec.hits or unit.inside is not None or supply.would_crash(view, unit):
        return None
    if any(grid.distance(city.tile, unit.tile) <= spec.speed for city in view.side.cities.values()):
        return None
    near = _repairers_near(view, unit.tile, _CALL_OUT if spec.is_mobile else 0)
    is_served = any(not repairer.has_served for repairer in near)
    return orders.give(view, memory, unit, Refit("repair")) if is_served else None


def get_mended(view: View, unit: Unit) -> Script:
    """For a unit with nothing better to do, if a repair unit is at hand."""
    if unit.hits == view.spec(unit).hits or view.shelter(unit):
        return []
    commands = (Mend(unit.id, repairer.id) for repairer in _repairers_near(view, unit.tile, 1))
    return next(([command] for command in commands if not book.check(view, command)), [])


def _units_near(view: View, tile: Tile, radius: int) -> list[Unit]:
    tiles = sorted(view.side.board.keys() & view.grid.within(tile, radius))
    units = (view.unit_at(at) for at in sorted(tiles, key=lambda at: view.grid.distance(at, tile)))
    return [unit for unit in units if unit]


def _repairers_near(view: View, tile: Tile, radius: int) -> list[Unit]:
    return [unit for unit in _units_near(view, tile, radius) if view.spec(unit).repairs]


def patients(view: View, repairer: Unit) -> list[Unit]:
    near = _units_near(view, repairer.tile, _CALL_OUT)
    return [
        unit for unit in near if unit.hits < view.spec(unit).hits and appraisal.is_fighter(view.spec(unit))
    ][:2]


def _siege_for(view: View, memory: Memory, kind: str, start: Tile, left: int) -> Tile | None:
    spec = view.rules.objects[kind]
    for campaign in memory.campaigns:
        target = campaign.target
        is_near = view.grid.distance(start, target) <= _LONGEST_MARCH * spec.speed
        if is_near and target not in memory.attending.values() and _is_large(view, campaign):
            way = charts.way_to(view, memory, kind, target, lookouts.standoff(view) + 1)
            trip = supply.plan_trip(
                view, memory, kind, start, way, 2 * _CALL_OUT, left, supply.full_range(spec)
            )
            if trip and trip.turns <= _LONGEST_MARCH:
                return target
    return None


def _is_large(view: View, campaign: Campaign) -> bool:
    specs = (view.spec(unit) for id in campaign.troops if (unit := view.side.units.get(id)))
    return sum(spec.hits for spec in specs if not spec.is_ship) >= _WORTH_ATTENDING
