"""Seizing a chance: a city that those at hand could take in this very round, and a rival's supply lines."""

from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.ways import Way
from rexqt.games.rex.ai.normal import appraisal, charts, recruiting, supply
from rexqt.games.rex.ai.normal.memory import Memory, Script
from rexqt.games.rex.rules import fuel, odds
from rexqt.games.rex.state import Unit
from rexqt.games.rex.view import View

_OVERKILL = 1.15
"""Some shots miss, and some units find no place to fire from."""
_DEPOT, _SUPPLY, _SEIZURE = 8.5, 3, 12
"""How many times its usual merit a shot has: at a depot, at other supplies, at a city about to fall."""
_LONGEST_RAID = 3
"""In turns, one way."""
_RAIDERS_ASKED = 3
_ESCORT_RANGE = 3


def merit(view: View, tile: Tile, usual: float) -> float:
    """Of an attack on a tile, for a player who knows that a fallen city takes its garrison with it."""
    enemy = view.side.sightings[tile]
    if view.spec(enemy).supplies_fuel:
        return usual * _DEPOT
    if not appraisal.is_a_rivals(view, enemy):
        return usual
    if appraisal.is_supply(view.spec(enemy)):
        return usual * _SUPPLY
    return usual * _SEIZURE if can_seize(view, tile) else usual


def find_prey(view: View) -> list[Tile]:
    """A rival's supplies that no city's guards cover, and that should still be where they were seen."""
    marks, cover = view.side.sightings.items(), view.rules.guard.attack_range
    return [
        tile
        for tile, seen in marks
        if appraisal.is_a_rivals(view, seen)
        and appraisal.is_supply(view.spec(seen))
        and (view.age(seen) <= 1 or not view.spec(seen).is_mobile)
        and not any(near.is_city for near in appraisal.sightings_near(view, tile, cover).values())
    ]


def send_raiders(view: View, memory: Memory, prey: Tile) -> None:
    """The free fighters who can be there soonest, and back, if they outmatch its escort."""
    room = min(_RAIDERS_ASKED, memory.doctrine.raiders - len(memory.raids))
    fighters = [
        unit
        for unit in (recruiting.free_units(view, memory) if room > 0 else ())
        if appraisal.is_fighter(spec := view.spec(unit))
        and recruiting.is_fit(view, unit)
        and view.grid.distance(unit.tile, prey) <= _LONGEST_RAID * spec.speed + spec.attack_range
    ]
    fighters.sort(key=lambda unit: view.grid.distance(unit.tile, prey) / view.spec(unit).allowance)
    lacking, party = 1.5 * appraisal.enemy_force_near(view, prey, _ESCORT_RANGE), list[PieceId]()
    for unit in fighters[:_RAIDERS_ASKED]:
        way = _way_to_prey(view, memory, unit, prey)
        trip = supply.trip_of(view, memory, unit, way, supply.gap_to_fuel(view, memory, prey) + 2)
        if trip and trip.turns <= _LONGEST_RAID and len(party) < room:
            party.append(unit.id)
            lacking -= appraisal.strength(view, unit)
            if lacking < 0:
                memory.raids |= dict.fromkeys(party, prey)
                return


def stalk(view: View, memory: Memory, unit: Unit) -> Script | None:
    """A raider's way towards its prey; None for any other unit, and once the prey is gone."""
    prey = memory.raids.get(unit.id)
    if prey is None or prey not in view.side.sightings:
        return None
    way = _way_to_prey(view, memory, unit, prey)
    return supply.travel(view, memory, unit, way, supply.gap_to_fuel(view, memory, prey))


def _way_to_prey(view: View, memory: Memory, unit: Unit, prey: Tile) -> Way:
    return charts.way_to(view, memory, unit.kind, prey, view.spec(unit).attack_range)


def can_seize(view: View, tile: Tile) -> bool:
    """Whether the fighters that have yet to fire could be expected to kill a city's last guard now."""
    city = view.side.sightings[tile]
    if not city.is_city or view.age(city) > 1:
        return False
    damage, places, distance = 0.0, len(view.grid.neighbours(tile)), view.grid.distance
    for unit in view.side.units.values():
        spec = view.rules.objects[unit.kind]
        is_near = unit.moves and distance(unit.tile, tile) < unit.moves + spec.attack_range
        if is_near and appraisal.is_fighter(spec) and not view.carrier(unit):
            steps = min(unit.moves - 1, fuel.fuel_range(view, unit))
            if places and distance(unit.tile, tile) <= steps + spec.attack_range:
                shots, percent, _ = odds.attack_odds(view, unit, city, tile)
                damage += shots * percent / 100
                places -= spec.attack_range == 1
    return damage >= _OVERKILL * (city.hits + view.age(city))
