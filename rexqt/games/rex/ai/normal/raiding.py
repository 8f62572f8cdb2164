"""Seizing a chance: a city that those at hand could take in this very round, and a rival's depots."""

from rexqt.core.grid import Tile
from rexqt.games.rex.ai.normal import appraisal
from rexqt.games.rex.rules import fuel, odds
from rexqt.games.rex.state import Sighting
from rexqt.games.rex.view import View

_OVERKILL = 1.15
"""Some shots miss, and some units find no place to fire from."""
_DEPOT, _SEIZURE = 8.5, 12
"""How many times its usual merit a shot has: at a depot, and at a rival's city that is about to fall."""


def merit(view: View, tile: Tile, usual: float) -> float:
    """Of an attack on a tile, for a player who knows that a fallen city takes its garrison with it."""
    enemy = view.side.sightings[tile]
    if view.spec(enemy).supplies_fuel:
        return usual * _DEPOT
    return usual * _SEIZURE if is_a_rivals(view, enemy) and can_seize(view, tile) else usual


def is_a_rivals(view: View, seen: Sighting) -> bool:
    return seen.owner != view.public.neutral_seat


def can_seize(view: View, tile: Tile) -> bool:
    """Whether the fighters that have yet to fire could be expected to kill a city's last guard now."""
    city = view.side.sightings[tile]
    if not city.is_city or view.age(city) > 1:
        return False
    damage, places = 0.0, len(view.grid.neighbours(tile))
    for unit in view.side.units.values():
        spec = view.spec(unit)
        if unit.moves and appraisal.is_fighter(spec) and not view.carrier(unit):
            steps = min(unit.moves - 1, fuel.fuel_range(view, unit))
            if places and view.grid.distance(unit.tile, tile) <= steps + spec.attack_range:
                shots, percent, _ = odds.attack_odds(view, unit, city, tile)
                damage += shots * percent / 100
                places -= spec.attack_range == 1
    return damage >= _OVERKILL * (city.hits + view.age(city))
