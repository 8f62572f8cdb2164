"""The force that may fall upon one of the seat's cities."""

from rexqt.core.grid import Tile
from rexqt.games.rex.ai.normal import appraisal
from rexqt.games.rex.ai.normal.memory import Memory
from rexqt.games.rex.specs import Spec
from rexqt.games.rex.state import City, Sighting
from rexqt.games.rex.view import View

RANGE = 4
_WARNING = 2
"""In rounds."""
_LIKELY_LOAD = 0.5
"""No scanner shows a porter's cargo."""


def against(view: View, memory: Memory, city: City) -> float:
    """That of the enemies at its gates and, for a player who reads threats, of those on their way."""
    at_hand = appraisal.enemy_force_near(view, city.tile, RANGE)
    if not memory.skills.reads_threats:
        return at_hand
    lately = view.side.round - 1
    marks = [(tile, seen) for tile, seen in view.side.sightings.items() if seen.seen >= lately]
    return at_hand + sum(_menace(view, city, seen, tile) for tile, seen in marks if not seen.is_city)


def _menace(view: View, city: City, seen: Sighting, tile: Tile) -> float:
    """What a rival's unit adds. It is taken to be bound for the nearest city, unless it lies at its own."""
    if not appraisal.is_a_rivals(view, seen):
        return 0
    spec, grid = view.spec(seen), view.grid
    gap = grid.distance(tile, city.tile)
    if gap > _WARNING * spec.speed + max(1, spec.attack_range):
        return 0
    theirs = (at for at, base in view.side.sightings.items() if base.is_city and base.owner == seen.owner)
    if any(
        grid.distance(tile, at) < gap for at in (*theirs, *(own.tile for own in view.side.cities.values()))
    ):
        return 0
    if appraisal.is_porter(spec):
        return _likely_cargo(view, spec)
    return appraisal.strength(view, seen) if gap > RANGE and appraisal.is_fighter(spec) else 0


def _likely_cargo(view: View, porter: Spec) -> float:
    troops = [spec for kind in porter.carries if appraisal.is_fighter(spec := view.rules.objects[kind])]
    loads = [porter.capacity // max(1, spec.weight) * appraisal.worth(spec, spec.hits) for spec in troops]
    return _LIKELY_LOAD * sum(loads) / max(1, len(loads))
