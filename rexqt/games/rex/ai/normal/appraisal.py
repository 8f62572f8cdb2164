"""What types are for and what forces are worth, judged by their figures alone."""

from collections.abc import Callable, Iterable
from math import sqrt

from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.games.rex.lookouts import standoff
from rexqt.games.rex.specs import TOP_LEVEL, Spec
from rexqt.games.rex.state import Piece, Sighting
from rexqt.games.rex.view import View

_TURNS_A_LEVEL = 30
"""How quickly a city out of sight is supposed to advance."""
_TURNS_TO_RAISE_A_FORCE = 40


def is_scout(spec: Spec) -> bool:
    return spec.surveys and spec.is_mobile


def is_porter(spec: Spec) -> bool:
    return (
        spec.is_mobile
        and spec.capacity > 0
        and bool(spec.carries)
        and not (spec.surveys or spec.runs_on_rail)
    )


def is_fighter(spec: Spec) -> bool:
    """Scouts, porters and builders may be armed, but have other work."""
    if spec.role != "unit" or not (spec.is_armed and spec.hitting and spec.attack_range):
        return False
    return not (
        spec.surveys or spec.carries or spec.founds or spec.lays or spec.is_fixed or spec.runs_on_rail
    )


def is_supply(spec: Spec) -> bool:
    """Depots, settlements, and whatever carries a load for others."""
    return spec.supplies_fuel or (spec.role == "unit" and spec.is_store) or is_porter(spec)


def count(view: View, is_counted: Callable[[Spec], bool]) -> int:
    """Units of some types, with those being built."""
    kinds = [unit.kind for unit in view.side.units.values()]
    kinds += [line.job.kind for city in view.side.cities.values() for line in city.lines.values() if line.job]
    return sum(kinds.count(kind) for kind, spec in view.rules.objects.items() if is_counted(spec))


def outranges_guards(view: View, spec: Spec) -> bool:
    return spec.attack_range > view.rules.guard.attack_range


def firepower(spec: Spec) -> float:
    return spec.shots * spec.hitting / 100 if spec.is_armed else 0


def mobility(spec: Spec) -> float:
    """A type that is quick, and at home anywhere, spends more of its life fighting."""
    return (1 + min(spec.speed, 10) / 8) * (1 + len(spec.surfaces) / 10)


def worth(spec: Spec, hits: int) -> float:
    """The root of firepower times staying power. By Lanchester's square law, these add up over a force."""
    return sqrt(firepower(spec) * hits * 100 / max(5, spec.being_hit))


def strength(view: View, of: Piece | Sighting) -> float:
    spec, guard = view.spec(of), view.rules.guard
    return worth(spec, of.hits) if spec.role == "unit" else worth(guard, guard.hits) * of.hits / guard.hits


def siege_worth(view: View, spec: Spec, hits: int) -> float:
    return worth(spec, hits) * (1.5 if outranges_guards(view, spec) else 1)


def siege_strength(view: View, ids: Iterable[PieceId]) -> float:
    units = (view.side.units[id] for id in ids)
    return sum(siege_worth(view, view.spec(unit), unit.hits) for unit in units)


def is_enemy_city(view: View, tile: Tile) -> bool:
    seen = view.side.sightings.get(tile)
    return seen is not None and seen.is_city


def is_a_rivals(view: View, seen: Sighting) -> bool:
    return seen.owner != view.public.neutral_seat


def sightings_near(view: View, tile: Tile, radius: int) -> dict[Tile, Sighting]:
    grid = view.grid
    band = grid.area if grid.wraps_y else (radius + 1) * grid.width  # Far quicker to test than a distance.
    first, last, marks, distance = tile - band, tile + band, view.side.sightings, grid.distance
    return {at: marks[at] for at in marks if first < at < last and distance(at, tile) <= radius}


def enemy_force_near(view: View, tile: Tile, radius: int, age: int = 1) -> float:
    """The strength of the units seen there lately."""
    near = sightings_near(view, tile, radius).values()
    return sum(strength(view, seen) for seen in near if not seen.is_city and view.age(seen) <= age)


def defence(view: View, target: Tile) -> float:
    """What an enemy city can be expected to fight with: what was seen, and what it may have added since."""
    rules, city = view.rules, view.side.sightings[target]
    guard, age = rules.guard, view.age(city)
    level = min(TOP_LEVEL, max(city.levels) + age // _TURNS_A_LEVEL)
    hits = max(city.hits, min(rules.guard_limit(city.kind, level) * guard.hits, city.hits + 2 + age // 2))
    types = [spec for spec in rules.objects.values() if is_fighter(spec) and spec.level <= level]
    typical = sum(worth(spec, spec.hits) for spec in types) / max(1, len(types))
    supposed = 0.6 * (1 + level) * typical * min(1, view.public.turn / _TURNS_TO_RAISE_A_FORCE)
    seen = enemy_force_near(view, target, standoff(view), age=4)
    return worth(guard, guard.hits) * hits / guard.hits + max(seen, supposed)
