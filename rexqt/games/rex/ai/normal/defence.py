"""Fighters that are on no campaign: where they wait, and how they come to the aid of a city."""

from rexqt.core.grid import Tile
from rexqt.games.rex.ai.normal import appraisal, charts, marching, recruiting, supply, threats
from rexqt.games.rex.ai.normal.memory import Memory, Script
from rexqt.games.rex.commands import Step
from rexqt.games.rex.state import City, Unit
from rexqt.games.rex.view import View

_TURNS_TO_RELIEVE = 4
_TURNS_AT_A_POST = 6
_POSTS_TRIED = 2
_WORTH_A_MOVE = 5
"""A reserve leaves its post only for one that is so many tiles nearer the front."""
_FEW_CITIES = 2
"""With no more than these, it calls troops back from a campaign sooner than lose one."""


def call_defenders(view: View, memory: Memory, city: City) -> None:
    """Keep enough of the nearest free fighters for a city whose guards might not be enough."""
    lacking = 1.5 * threats.against(view, memory, city) - 0.7 * appraisal.strength(view, city)
    if lacking <= 0:
        return
    gathering = [
        each for each in memory.campaigns if not each.is_storming and len(view.side.cities) <= _FEW_CITIES
    ]
    fighters = [unit for unit in recruiting.free_units(view, memory) if appraisal.is_fighter(view.spec(unit))]
    fighters += [view.side.units[id] for campaign in gathering for id in campaign.troops]
    for unit in sorted(fighters, key=lambda unit: view.grid.distance(unit.tile, city.tile)):
        spec = view.spec(unit)
        if lacking > 0 and view.grid.distance(unit.tile, city.tile) <= _TURNS_TO_RELIEVE * spec.speed + 1:
            trip = supply.trip_of(view, memory, unit, charts.way_to(view, memory, unit.kind, city.tile))
            if trip and trip.turns <= _TURNS_TO_RELIEVE:
                if campaign := memory.campaign_of(unit.id):
                    campaign.troops.remove(unit.id)
                memory.posts[unit.id] = city.tile
                memory.defenders.append(unit.id)
                lacking -= appraisal.strength(view, unit)


def stand_by(view: View, memory: Memory, unit: Unit) -> Script:
    """Make for a city near the front, and wait in it unless it might fall."""
    if not view.spec(unit).is_mobile:
        return _man_the_walls(view, unit)
    if view.shelter(unit):
        if supply.is_in_peril(view, unit.tile):
            return marching.step_out(view, unit)
        if unit.hits < view.spec(unit).hits and unit.id not in memory.defenders:
            return supply.top_up(view, unit)
    post = _post(view, memory, unit)
    if post == unit.tile:
        return supply.top_up(view, unit)
    if post is None:
        return supply.go_home(view, memory, unit)
    is_close = unit.inside is None and view.grid.distance(unit.tile, post) <= 2
    if is_close and not _is_safe(view, unit, post) and not supply.would_crash(view, unit):
        return []
    script = supply.travel(view, memory, unit, charts.way_to(view, memory, unit.kind, post))
    if script is None:
        del memory.posts[unit.id]
        return supply.go_home(view, memory, unit)
    memory.stranded.pop(unit.id, None)
    return script


def _is_safe(view: View, unit: Unit, tile: Tile) -> bool:
    """A city with one guard is worth the risk only to a unit that needs its fuel or repairs."""
    city, spec = view.at(tile), view.spec(unit)
    is_needy = unit.hits < spec.hits or 2 * unit.fuel < spec.fuel
    return (
        isinstance(city, City) and (is_needy or view.guards(city) > 1) and not supply.is_in_peril(view, tile)
    )


def _man_the_walls(view: View, gun: Unit) -> Script:
    """A gun comes out of its city when enemies are near, and goes back in to wait for a porter."""
    is_threatened = appraisal.enemy_force_near(view, gun.tile, threats.RANGE + 1, age=3) > 2
    if gun.inside is not None:
        return marching.step_out(view, gun) if is_threatened else []
    gates = [tile for tile in view.grid.neighbours(gun.tile) if isinstance(view.at(tile), City)]
    return [Step(gun.id, gates[0])] if gates and not is_threatened else []


def _post(view: View, memory: Memory, unit: Unit) -> Tile | None:
    post = memory.posts.get(unit.id)
    is_due = (view.public.turn + unit.id) % _TURNS_AT_A_POST == 0 and unit.id not in memory.defenders
    if post is not None and isinstance(view.at(post), City) and not is_due:
        return post
    grid, cities = view.grid, [city.tile for city in view.side.cities.values()]
    fronts = [*memory.prospects[:3], *(campaign.target for campaign in memory.campaigns)]
    if not recruiting.is_fit(view, unit) or not fronts:
        fronts = [unit.tile]
    nearest = min(cities, key=lambda tile: grid.distance(tile, unit.tile), default=unit.tile)
    regions = charts.regions(view, memory, unit.kind)

    def remoteness(tile: Tile) -> float:
        from_front = min(grid.distance(tile, front) for front in fronts)
        return from_front + 0.25 * grid.distance(tile, unit.tile) - _WORTH_A_MOVE * (tile == post)

    cities = sorted(
        (tile for tile in cities if regions.item(tile) == regions.item(unit.tile)), key=remoteness
    )
    for tile in [*cities[:_POSTS_TRIED], nearest] if view.side.cities else []:
        if supply.trip_of(view, memory, unit, charts.way_to(view, memory, unit.kind, tile)):
            memory.posts[unit.id] = tile
            return tile
    return None
