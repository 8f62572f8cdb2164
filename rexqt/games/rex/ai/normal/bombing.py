"""Bombers: armed beside a city, sent ahead of a storm or at whatever is worth a bomb, and brought home."""

from collections.abc import Iterator
from functools import partial
from operator import is_

from rexqt.core.grid import Tile
from rexqt.games.rex.ai.normal import appraisal, charts, economy, marching, supply
from rexqt.games.rex.ai.normal.memory import Memory, Script
from rexqt.games.rex.commands import DropBomb, Refuel, Step
from rexqt.games.rex.rules import book, demolition, fuel, odds, transport
from rexqt.games.rex.specs import Spec
from rexqt.games.rex.state import City, Unit
from rexqt.games.rex.view import View

_CITIES_A_BOMBER = 5
_SPARE_FUEL = 8
_LEAST_USE = 0.5
"""The share of a bomb's usual damage that a target must be able to take."""
_TARGETS_TRIED = 3


def types_wanted(view: View, memory: Memory, city: City, types: dict[str, Spec]) -> Iterator[str]:
    """Of the types that a city could start: a load for the bombers that arm there, then another bomber."""
    for kind, spec in types.items():
        if spec.explodes:
            loads = [view.spec(each).capacity for each in _bombers(view) if _arsenal(view, each) is city]
            if sum(bomb.kind == kind for bomb in view.contents(city)) * spec.weight < max(loads, default=0):
                yield kind
        elif spec.is_mobile and demolition.is_bomber(view, kind) and (memory.campaigns or memory.prospects):
            is_short = appraisal.count(view, partial(is_, spec)) <= len(view.side.cities) // _CITIES_A_BOMBER
            if is_short and _makes_bombs(view, city, spec) and economy.can_spare(view, city, spec.cost):
                yield kind


def fly(view: View, memory: Memory, bomber: Unit) -> Script:
    """It sets out with a full load, and stays out for as long as it has a bomb and a target."""
    if view.shelter(bomber) and bomber.hits < view.spec(bomber).hits:
        return supply.top_up(view, bomber)
    arsenal = _arsenal(view, bomber)
    is_at_arsenal = arsenal is not None and view.grid.distance(bomber.tile, arsenal.tile) <= 1
    if arsenal and is_at_arsenal and (script := _arm(view, bomber, arsenal)):
        return script
    if bomber.moves == 0:
        return []
    is_hurt = 2 * bomber.hits < view.spec(bomber).hits
    if not is_hurt and (bombs := demolition.bombs_aboard(view, bomber)):
        if script := _strike(view, memory, bomber, bombs[0]):
            return script
        is_loading = is_at_arsenal and transport.room_in(view, bomber) >= view.spec(bombs[0]).weight
        if not is_loading and (sortie := _join_a_siege(view, memory, bomber, bombs[0])) is not None:
            return sortie
    if arsenal is None:
        return supply.go_home(view, memory, bomber)
    if is_at_arsenal and not is_hurt:
        return supply.go_home(view, memory, bomber) if bomber.fuel <= _SPARE_FUEL else []
    way = charts.way_to(view, memory, bomber.kind, arsenal.tile, reach=0 if is_hurt else 1)
    journey = supply.travel(view, memory, bomber, way, reserve=2)
    return supply.go_home(view, memory, bomber) if journey is None else journey


def _bombers(view: View) -> list[Unit]:
    return [unit for unit in view.side.units.values() if demolition.is_bomber(view, unit.kind)]


def _makes_bombs(view: View, city: City, bomber: Spec) -> bool:
    loads = (view.rules.objects[kind] for kind in bomber.carries)
    return any(load.explodes and load.tech and load.level <= city.lines[load.tech].level for load in loads)


def _bombs_in(view: View, city: City, bomber: Unit) -> list[Unit]:
    carries = view.spec(bomber).carries
    return [unit for unit in view.contents(city) if view.spec(unit).explodes and unit.kind in carries]


def _arsenal(view: View, bomber: Unit) -> City | None:
    """The nearest city that has bombs for it, or can make them."""
    cities = view.side.cities.values()
    able = (
        city
        for city in cities
        if _makes_bombs(view, city, view.spec(bomber)) or _bombs_in(view, city, bomber)
    )
    return min(able, key=lambda city: view.grid.distance(city.tile, bomber.tile), default=None)


def _arm(view: View, bomber: Unit, arsenal: City) -> Script:
    """Bombs go aboard only outside the walls."""
    if bomber.inside is not None:
        return supply.top_up(view, bomber) or (marching.step_out(view, bomber) if bomber.moves else [])
    loading: Script = [Step(bomb.id, bomber.tile) for bomb in _bombs_in(view, arsenal, bomber)]
    if view.spec(bomber).fuel - bomber.fuel > _SPARE_FUEL:
        loading.append(Refuel(bomber.id, arsenal.tile))
    return [command for command in loading if not book.check(view, command)]


def _merit(view: View, bomb: Unit, tile: Tile) -> float:
    """The enemy strength that one bomb can be expected to destroy, if that is worth the bomb."""
    enemy = demolition.bombable_at(view, tile)
    if enemy is None:
        return 0
    shots, percent, hits = odds.bombing_odds(view, bomb, enemy, tile)
    damage = shots * percent / 100
    if hits < _LEAST_USE * damage:
        return 0
    spec = view.spec(enemy)
    prize = appraisal.strength(view, enemy) + spec.capacity / 2 + 3 * spec.supplies_fuel
    return prize * min(hits, damage) / enemy.hits


def _range_to_spare(view: View, memory: Memory, bomber: Unit, target: Tile) -> int:
    """The steps that it may take towards a target, and still get back from there."""
    return fuel.fuel_range(view, bomber) - supply.gap_to_fuel(view, memory, target) - _SPARE_FUEL


def _strike(view: View, memory: Memory, bomber: Unit, bomb: Unit) -> Script:
    """One bomb on the best target in this round's flight. Guards grow back, so a city only in a storm."""
    grid = view.grid
    stormed = [each.target for each in memory.campaigns if each.is_storming and each.pace <= 2]
    merits = {
        tile: _merit(view, bomb, tile) * (2 if seen.is_city else 1)
        for tile, seen in appraisal.sightings_near(view, bomber.tile, bomber.moves).items()
        if tile in stormed or not seen.is_city
    }
    for target in sorted(filter(merits.get, merits), key=lambda tile: -merits[tile])[:_TARGETS_TRIED]:
        if bomber.inside is None and grid.distance(bomber.tile, target) == 1:
            return [DropBomb(bomber.id, target)]
        exposed = marching.under_fire(view, bomber, braving=target) if target not in stormed else set()
        guarded = {tile for tile in exposed if charts.is_watched(memory, tile)}
        places = [
            tile
            for tile in grid.neighbours(target)
            if tile not in guarded and marching.is_free(view, bomber.kind, tile)
        ]
        most_steps = _range_to_spare(view, memory, bomber, target)
        if places and (route := marching.dash(view, bomber, places, most_steps)):
            return [*(Step(bomber.id, tile) for tile in route), DropBomb(bomber.id, target)]
    return []


def _join_a_siege(view: View, memory: Memory, bomber: Unit, bomb: Unit) -> Script | None:
    """Fly to just beyond the guns of a city that is soon to be stormed; None if there is none in range."""
    grid, speed = view.grid, view.spec(bomber).speed
    for campaign in sorted(memory.campaigns, key=lambda each: grid.distance(each.target, bomber.tile)):
        target, gap = campaign.target, grid.distance(campaign.target, bomber.tile)
        is_due = campaign.pace <= gap // speed + 3
        if is_due and gap <= _range_to_spare(view, memory, bomber, target) and _merit(view, bomb, target):
            way = charts.way_to(view, memory, bomber.kind, target, view.rules.guard.attack_range + 1)
            return marching.march(view, bomber, way)
    return None
