"""What porters do between convoys: set down forward depots, fetch guns left in the field, and go home."""

from rexqt.core.grid import Tile
from rexqt.games.rex import loading, lookouts
from rexqt.games.rex.ai.normal import appraisal, charts, marching, scouting, supply
from rexqt.games.rex.ai.normal.memory import Memory, Script
from rexqt.games.rex.commands import Load, Step, Unload
from rexqt.games.rex.rules import fuel, transport
from rexqt.games.rex.state import Unit
from rexqt.games.rex.view import View

_FAR_FROM_FUEL = 12
_LONGEST_ERRAND = 8
"""In turns."""


def run_errands(view: View, memory: Memory, porter: Unit) -> Script:
    troops = [unit for unit in view.contents(porter) if not view.spec(unit).supplies_fuel]
    if view.shelter(porter):
        unloading: Script = [Unload(unit.id) for unit in troops]
        if script := unloading or load_depot(view, porter) or supply.top_up(view, porter):
            return script
        if porter.hits < view.spec(porter).hits:
            return []
    for errand in (_haul_depot, _fetch_gun):
        if (steps := errand(view, memory, porter)) is not None:
            return steps
    if view.shelter(porter):
        return []
    steps = supply.go_to_a_city(view, memory, porter)
    return supply.go_home(view, memory, porter) if steps is None else steps


def load_depot(view: View, porter: Unit, leaving: int = 0) -> Script:
    """Take a depot aboard, if it has none, its city can spare one, and that leaves so much room."""
    city = view.shelter(porter)
    depot = None if city is None or fuel.depots_in(view, porter) else loading.spare_depot(view, city)
    if depot is None or view.spec(depot).weight + leaving > transport.room_in(view, porter):
        return []
    return [] if transport.check_boarding(view, depot, porter) else [Load(depot.id, porter.id)]


def leave_depot(view: View, memory: Memory, porter: Unit, target: Tile) -> Script:
    """Set down a depot for those who attack a city that is far from any other fuel."""
    is_near = view.grid.distance(porter.tile, target) <= lookouts.standoff(view) + 3
    if is_near and supply.gap_to_fuel(view, memory, target) > _FAR_FROM_FUEL:
        return _set_down(view, memory, porter, target)
    return []


def _set_down(view: View, memory: Memory, porter: Unit, site: Tile) -> Script:
    exposed = marching.under_fire(view, porter)
    for depot in fuel.depots_in(view, porter):
        beside = view.grid.neighbours(porter.tile)
        places = [tile for tile in beside if tile not in exposed and marching.is_free(view, depot.kind, tile)]
        if places and depot.moves:
            place = min(places, key=lambda tile: (view.grid.distance(tile, site), view.side.terrain[tile]))
            memory.stations.append(place)
            return [Step(depot.id, place)]
    return []


def _haul_depot(view: View, memory: Memory, porter: Unit) -> Script | None:
    if not fuel.depots_in(view, porter):
        return None
    sites = _sites(view, memory, porter)
    taken = [site for id, site in memory.errands.items() if id != porter.id]
    memory.errands.pop(porter.id, None)
    for site in sorted(sites, key=lambda site: view.grid.distance(site, porter.tile))[:2]:
        if any(view.grid.distance(site, other) <= 3 for other in taken):
            continue
        way = charts.way_to(view, memory, porter.kind, site, sites[site])
        trip = supply.trip_of(view, memory, porter, way)
        if trip and (trip.turns <= _LONGEST_ERRAND or not memory.campaigns):
            memory.errands[porter.id] = site
            if way.cost[porter.tile] == 0:
                return _set_down(view, memory, porter, site)
            return supply.travel(view, memory, porter, way)
    return None


def _sites(view: View, memory: Memory, porter: Unit) -> dict[Tile, int]:
    """Where fuel is wanted, and how near to each the porter must come."""
    units = view.side.units
    stranded = [
        units[id] for id in memory.stranded if id in units and appraisal.is_fighter(view.spec(units[id]))
    ]
    sites = {unit.tile: 2 for unit in stranded if supply.gap_to_fuel(view, memory, unit.tile) > 1}
    for target in [*(campaign.target for campaign in memory.campaigns), *memory.prospects[:1]]:
        if supply.gap_to_fuel(view, memory, target) > _FAR_FROM_FUEL + 4:
            sites[target] = lookouts.standoff(view) + 3
    if len(memory.prospects) + len(memory.campaigns) < 2:
        frontier = scouting.beyond_reach(view, memory, porter.tile)
        sites |= {} if frontier is None else {frontier: 8}
    return sites


def _fetch_gun(view: View, memory: Memory, porter: Unit) -> Script | None:
    """A gun that cannot move is stuck where it last fired, until a porter comes alongside."""
    grid = view.grid
    for tile in sorted(view.side.board.keys() & grid.within(porter.tile, 3 * view.spec(porter).speed)):
        gun = view.at(tile)
        if not isinstance(gun, Unit) or view.spec(gun).is_mobile or not appraisal.is_fighter(view.spec(gun)):
            continue
        is_needed = memory.campaign_of(gun.id) or appraisal.enemy_force_near(view, tile, 5)
        if (
            is_needed
            or supply.gap_to_fuel(view, memory, tile) <= 1
            or transport.check_boarding(view, gun, porter)
        ):
            continue
        if grid.distance(porter.tile, tile) == 1:
            return [Step(gun.id, porter.tile)] if gun.moves else []
        way = charts.way_to(view, memory, porter.kind, tile, 1)
        reserve = supply.gap_to_fuel(view, memory, tile) + 4
        if way.steps[porter.tile] <= 20 and (script := supply.travel(view, memory, porter, way, reserve)):
            return script
    return None
