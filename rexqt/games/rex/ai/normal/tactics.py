"""Whom a unit shoots at this round, and from where."""

from rexqt.core.fields import FAR
from rexqt.core.grid import Tile
from rexqt.games.rex.ai.normal import appraisal, charts, marching, raiding, supply
from rexqt.games.rex.ai.normal.memory import Memory, Script
from rexqt.games.rex.commands import Attack, Step
from rexqt.games.rex.rules import fuel, odds
from rexqt.games.rex.state import City, Sighting, Unit
from rexqt.games.rex.view import View

_TARGETS_TRIED = 4
_FARTHEST_FRIEND = 8
_CITY_LAST = 0.8
"""A city's defenders are shot first, or they would take it back from its one new guard."""


def strike(view: View, memory: Memory, unit: Unit, storming: Tile | None = None) -> Script:
    """Its best attack this round. Unless it is storming a city, it picks only fights that it should win."""
    spec = view.spec(unit)
    reach = odds.attack_range(view, unit.kind, unit.tile)
    near = appraisal.sightings_near(view, unit.tile, reach + (unit.moves - 1 if spec.is_mobile else 0))
    if not near:
        return []
    merits = {tile: _merit(view, unit, seen, tile) for tile, seen in near.items() if view.enemy_at(tile)}
    if memory.skills.raids:
        merits = {tile: raiding.merit(view, tile, usual) for tile, usual in merits.items()}
    ranked = sorted((tile for tile in merits if merits[tile]), key=lambda tile: -merits[tile])
    if not memory.skills.focuses_fire:
        ranked.sort(key=lambda tile: (view.grid.distance(tile, unit.tile), tile))
    for target in ranked[:_TARGETS_TRIED]:
        if not _has_place_to_fire(view, unit, target, reach):
            continue
        if near[target].is_city and target != storming and not _is_easy_prey(view, memory, unit, target):
            continue
        route = _approach(view, memory, unit, target, storming)
        if route is not None:
            return [*(Step(unit.id, tile) for tile in route), Attack(unit.id, target)]
    return parting_shot(view, unit) if ranked else []


def parting_shot(view: View, unit: Unit) -> Script:
    """For a unit that is going nowhere: fire at whatever is in range."""
    sightings = view.side.sightings
    if not (unit.moves and unit.inside is None and view.spec(unit).is_armed):
        return []
    targets = odds.targets_of(view, unit)
    merits = {tile: _merit(view, unit, sightings[tile], tile) for tile in targets}
    useful = [tile for tile in targets if merits[tile]]
    return [Attack(unit.id, max(useful, key=merits.__getitem__))] if useful else []


def _has_place_to_fire(view: View, unit: Unit, target: Tile, reach: int) -> bool:
    return any(
        tile == unit.tile or marching.is_free(view, unit.kind, tile)
        for tile in view.grid.within(target, reach)
    )


def _merit(view: View, unit: Unit, enemy: Sighting, tile: Tile) -> float:
    """The enemy firepower that an attack can be expected to silence."""
    shots, percent, hits = odds.attack_odds(view, unit, enemy, tile)
    damage = min(hits, shots * percent / 100)
    if enemy.is_city:
        guard = view.rules.guard
        return _CITY_LAST * damage * (0.1 + appraisal.firepower(guard)) / min(hits, guard.hits)
    spec = view.spec(enemy)
    return damage * (0.2 + appraisal.firepower(spec) + spec.capacity / 6) / hits


def _can_muster(view: View, unit: Unit, tile: Tile, wanted: float) -> bool:
    """Whether a unit, and the friends who could join a fight there within a round or so, are that strong."""
    total, side = appraisal.strength(view, unit), view.side
    if total >= wanted:
        return True
    for at in sorted(side.board.keys() & view.grid.within(tile, _FARTHEST_FRIEND)):
        piece, gap = side.piece(side.board[at]), view.grid.distance(at, tile)
        if isinstance(piece, City) and gap <= view.rules.guard.attack_range:
            total += appraisal.strength(view, piece)
        for friend in view.contents(piece) if isinstance(piece, City) else [piece]:
            spec = view.spec(friend)
            if (
                friend is not unit
                and gap <= spec.speed + spec.attack_range + 1
                and appraisal.is_fighter(spec)
            ):
                total += appraisal.strength(view, friend)
        if total >= wanted:
            return True
    return False


def _is_easy_prey(view: View, memory: Memory, unit: Unit, target: Tile) -> bool:
    """A city that nobody planned to attack, but which those at hand can take."""
    if memory.skills.raids and raiding.can_seize(view, target):
        return True
    city = view.side.sightings[target]
    defence = appraisal.strength(view, city) + appraisal.enemy_force_near(view, target, 3)
    return view.age(city) <= 1 and _can_muster(view, unit, target, 2.5 * defence)


def _approach(
    view: View, memory: Memory, unit: Unit, target: Tile, storming: Tile | None
) -> list[Tile] | None:
    """The steps to a place to fire from: none if it is in one, None if it should not or cannot go."""
    grid, spec, is_city = view.grid, view.spec(unit), view.side.sightings[target].is_city
    reach = odds.attack_range(view, unit.kind, unit.tile)
    in_range = unit.inside is None and grid.distance(unit.tile, target) <= reach
    keeps_off = appraisal.outranges_guards(view, spec)
    if not spec.is_mobile or (in_range and not keeps_off):
        return [] if in_range else None
    is_a_skirmish = storming is None and not is_city
    if is_a_skirmish and not (
        in_range or _can_muster(view, unit, target, appraisal.enemy_force_near(view, target, 3))
    ):
        return None
    exposed = marching.under_fire(view, unit, None if keeps_off else target if is_city else storming)
    if in_range and unit.tile not in exposed:
        return []
    places = [tile for tile in grid.within(target, reach) if marching.is_free(view, unit.kind, tile)]
    most_steps = fuel.fuel_range(view, unit)
    if is_a_skirmish and places:
        if supply.gap_to_fuel(view, memory, target) > 3:
            places = [tile for tile in places if not charts.is_watched(memory, tile)]
        home = supply.way_home(view, memory, unit.kind).steps
        if home[unit.tile] <= min(most_steps, FAR - 1):
            places = [tile for tile in places if grid.distance(unit.tile, tile) + home[tile] < most_steps]
    if spec.crashes_when_dry:
        most_steps -= 3
    safe = [tile for tile in places if tile not in exposed]
    route = marching.dash(view, unit, safe, most_steps) if safe else None
    return [] if route is None and in_range else route
