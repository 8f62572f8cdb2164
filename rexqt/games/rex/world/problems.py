"""What a designer should be told of a map: what cannot stand, and what would spoil the game."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np

from rexqt.core.grid import Grid, Tile
from rexqt.core.text import Message, translate
from rexqt.core.worldmap import Problem, Region, Site, WorldMap
from rexqt.games.rex.ground import Feature, Surface
from rexqt.games.rex.rules.engineering import GROUNDS
from rexqt.games.rex.state import LIVERIES
from rexqt.games.rex.tables import Rules
from rexqt.games.rex.words import SURFACES, WORKS
from rexqt.games.rex.world.survey import Survey, owned
from rexqt.worldgen.layers import as_tiles, grow, mask_of
from rexqt.worldgen.problems import city_title, cut_off, lake_ports, long_names, shortages, spare_starts
from rexqt.worldgen.survey import settled


def check_place(world: WorldMap, thing: str, tile: Tile) -> Message | None:
    towns = set(settled(world))
    if thing not in ("city", "start"):
        if tile in towns:
            return translate("world", "Nothing can lie under a city.")
        return _check_ground(thing, world.terrain[tile])
    if world.terrain[tile] == Surface.WATER:
        return translate("world", "A city cannot stand on water.")
    if towns.intersection(world.grid.neighbours(tile)):
        return translate("world", "A city cannot stand next to another.")
    return None


def problems(rules: Rules, world: WorldMap) -> list[Problem]:
    survey = Survey(world)
    found = [
        *_misplaced_cities(world),
        *_misplaced_features(world),
        *unsound_regions(world),
        *shortages(survey, least_land=rules.start.neighbour_nearest**2),
        *_cut_off(rules, world, survey),
        *lake_ports(survey),
        *spare_starts(world, len(LIVERIES)),
        *long_names(world),
    ]
    return sorted(found, key=lambda problem: not problem.is_fatal)


def _check_ground(feature: str, surface: int) -> Message | None:
    work = Feature[feature.upper()]
    if work not in GROUNDS or surface in GROUNDS[work]:
        return None
    line = translate("world", "No {feature} can lie on {surface}.")
    return line.format(feature=WORKS[work], surface=SURFACES[surface])


def _misplaced_cities(world: WorldMap) -> Iterator[Problem]:
    taken: dict[Tile, Site] = {}
    for site in (*world.starts, *world.cities):
        if world.terrain[site.tile] == Surface.WATER:
            line = translate("world", "{city} stands on water.")
            yield Problem(line.format(city=city_title(world.grid, site)), (site.tile,), is_fatal=True)
        for tile in taken.keys() & world.grid.within(site.tile, 1):
            line = translate("world", "{city} touches another city; leave a gap.")
            yield Problem(line.format(city=city_title(world.grid, site)), (site.tile, tile), is_fatal=True)
        taken[site.tile] = site


def _misplaced_features(world: WorldMap) -> Iterator[Problem]:
    misfits: dict[tuple[str, int], list[Tile]] = {}
    for tile, feature in world.features.items():
        misfits.setdefault((feature, world.terrain[tile]), []).append(tile)
    for (feature, surface), tiles in misfits.items():
        if refusal := _check_ground(feature, surface):
            yield Problem(refusal, tuple(sorted(tiles)), is_fatal=surface == Surface.WATER)
    for site in (*world.starts, *world.cities):
        if site.tile in world.features:
            line = translate("world", "{city} has a feature under it, which the game will leave out.")
            yield Problem(line.format(city=city_title(world.grid, site)), (site.tile,))


def unsound_regions(world: WorldMap) -> Iterator[Problem]:
    grid, numbered = world.grid, list(enumerate(world.regions, 1))
    for number, region in numbered:
        held = owned(world, region)
        if not held:
            line = translate("world", "Region {number} has no city.")
            yield Problem(line.format(number=number), _corners(grid, region), is_fatal=True)
        elif region.headquarters not in held:
            line = translate("world", "Region {number} has no headquarters among its cities.")
            yield Problem(line.format(number=number), tuple(held), is_fatal=True)
    for (first, one), (second, other) in combinations(numbered, 2):
        shared = Region(
            max(one.left, other.left),
            max(one.top, other.top),
            min(one.right, other.right),
            min(one.bottom, other.bottom),
        )
        if shared.left <= shared.right and shared.top <= shared.bottom:
            line = translate("world", "Regions {first} and {second} overlap.")
            yield Problem(line.format(first=first, second=second), _corners(grid, shared), is_fatal=True)


def _cut_off(rules: Rules, world: WorldMap, survey: Survey) -> Iterator[Problem]:
    ports = settled(world)
    if not world.cities:  # The game will found some, on the ocean's shores too, but none so near a start.
        too_near = grow(world.grid, mask_of(world.grid, ports), rules.start.neighbour_nearest - 1)
        ports += as_tiles(np.flatnonzero(survey.seaboard & ~too_near))
    return cut_off(survey, ports)


def _corners(grid: Grid, region: Region) -> tuple[Tile, ...]:
    corners = [grid.at(x, y) for y in (region.top, region.bottom) for x in (region.left, region.right)]
    return tuple(tile for tile in dict.fromkeys(corners) if tile is not None)
