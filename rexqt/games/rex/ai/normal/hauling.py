"""What porters do between convoys: set down forward depots, fetch guns left in the field, and go home."""

from functools import partial

from rexqt.core.grid import Tile
from rexqt.games.rex import loading, lookouts
from rexqt.games.rex.ai.normal import appraisal, charts, marching, orders, scouting, supply
from rexqt.games.rex.ai.normal.memory import Memory, Script
from rexqt.games.rex.commands import Load, Step, Unload
from rexqt.games.rex.rules import fuel, transport
from rexqt.games.rex.state import Unit
from rexqt.games.rex.view import View
from rexqt.staff.missions.plans import Supply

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
            return orders.dismiss(view, memory, porter)
    if (steps := _haul_depot(view, memory, porter)) is not None:
        return steps
    if (steps := orders.dismiss(view, memory, porter) or _fetch_gun(view, memory, porter)) is not None:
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
        return _keep_fuelled(view, memory, porter, _site_near(view, memory, porter, porter.tile, 1)) or []
    return []


def _haul_depot(view: View, memory: Memory, porter: Unit) -> Script | None:
    errand = memory.errands.pop(porter.id, None)
    if not fuel.depots_in(view, porter):
        return None
    sites, distance = _sites(view, memory, porter), view.grid.distance
    _, run = orders.mission_for(view, memory, porter)
    for site in sorted(sites, key=lambda site: (site != errand, distance(site, porter.tile)))[:2]:
        if any(distance(site, other) <= 3 for other in memory.errands.values()):
            continue
        if site == errand and isinstance(run, Supply):
            place: Tile | None = run.goal
        else:
            way = charts.way_to(view, memory, porter.kind, site, sites[site])
            trip = supply.trip_of(view, memory, porter, way)
            if trip is None or (trip.turns > _LONGEST_ERRAND and memory.campaigns):
                continue
            place = _site_near(view, memory, porter, site, sites[site] - 1)
        if (script := _keep_fuelled(view, memory, porter, place)) is not None:
            memory.errands[porter.id] = site
            return script
    return None


def _site_near(view: View, memory: Memory, porter: Unit, centre: Tile, radius: int) -> Tile | None:
    """For its depot: the nearest free tile that it can get to, and that no enemy is known to cover."""
    grid, exposed = view.grid, marching.under_fire(view, porter)
    regions = charts.regions(view, memory, porter.kind)
    places = [
        tile
        for depot in fuel.depots_in(view, porter)[:1]
        for tile in grid.within(centre, radius)
        if tile not in exposed and marching.is_free(view, depot.kind, tile)
        if any(regions[beside] == regions[porter.tile] for beside in grid.neighbours(tile))
    ]

    def drawbacks(tile: Tile) -> tuple[bool, int, int]:
        return charts.is_watched(memory, tile), grid.distance(tile, porter.tile), view.side.terrain[tile]

    return min(places, key=drawbacks, default=None)


def _keep_fuelled(view: View, memory: Memory, porter: Unit, place: Tile | None) -> Script | None:
    """A supply run, which is called off once the depot is down."""
    if place is None or not view.side.cities:
        return None
    source = min((city.tile for city in view.side.cities.values()), key=partial(view.grid.distance, place))
    run = Supply(units=(porter.id,), cargo="fuel", goal=place, source=source, level=1)
    return orders.assign(view, memory, porter, run)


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
