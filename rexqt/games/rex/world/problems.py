"""What a designer should be told of a map: what cannot stand, and what would spoil the game."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np

from rexqt.core.book import NAME_LENGTH
from rexqt.core.grid import Grid, Tile
from rexqt.core.text import Message, translate
from rexqt.core.worldmap import FEWEST_IN_REACH, Problem, Region, Site, WorldMap
from rexqt.games.rex.ground import Feature, Surface
from rexqt.games.rex.rules.engineering import GROUNDS
from rexqt.games.rex.state import LIVERIES
from rexqt.games.rex.tables import Rules
from rexqt.games.rex.words import SURFACES, WORKS
from rexqt.games.rex.world.survey import Survey, homes, owned
from rexqt.worldgen.layers import as_tiles, beside, grow, mask_of


def check_place(world: WorldMap, thing: str, tile: Tile) -> Message | None:
    settled = {site.tile for site in (*world.starts, *world.cities)}
    if thing not in ("city", "start"):
        if tile in settled:
            return translate("world", "Nothing can lie under a city.")
        return _check_ground(thing, world.terrain[tile])
    if world.terrain[tile] == Surface.WATER:
        return translate("world", "A city cannot stand on water.")
    if settled.intersection(world.grid.neighbours(tile)):
        return translate("world", "A city cannot stand next to another.")
    return None


def problems(rules: Rules, world: WorldMap) -> list[Problem]:
    survey = Survey(world)
    found = [
        *_misplaced_cities(world),
        *_misplaced_features(world),
        *unsound_regions(world),
        *_shortages(rules, world, survey),
        *_cut_off(rules, world, survey),
        *_lake_ports(world, survey),
        *_spare_starts(world),
        *_long_names(world),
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
            yield Problem(line.format(city=_title(world.grid, site)), (site.tile,), is_fatal=True)
        for tile in taken.keys() & world.grid.within(site.tile, 1):
            line = translate("world", "{city} touches another city; leave a gap.")
            yield Problem(line.format(city=_title(world.grid, site)), (site.tile, tile), is_fatal=True)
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
            yield Problem(line.format(city=_title(world.grid, site)), (site.tile,))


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


def _shortages(rules: Rules, world: WorldMap, survey: Survey) -> Iterator[Problem]:
    wanted = FEWEST_IN_REACH * max(1, len(homes(world)))
    if not survey.land.any():
        yield Problem(translate("world", "There is no land for any city."), is_fatal=True)
    elif 0 < len(world.cities) < wanted:
        line = translate("world", "Too few cities: {count} neutral, where the starts need at least {wanted}.")
        tiles = tuple(site.tile for site in world.cities)
        yield Problem(line.format(count=len(world.cities), wanted=wanted), tiles)
    elif not world.cities and np.count_nonzero(survey.reachable) < rules.start.neighbour_nearest**2:
        yield Problem(translate("world", "Too few cities will fit on so little land."))


def _cut_off(rules: Rules, world: WorldMap, survey: Survey) -> Iterator[Problem]:
    sites = [*world.starts, *world.cities]
    starts = homes(world)
    ports = [site.tile for site in sites]
    if not world.cities:  # The game will found some, on the ocean's shores too, but none so near a start.
        too_near = grow(world.grid, mask_of(world.grid, ports), rules.start.neighbour_nearest - 1)
        ports += as_tiles(np.flatnonzero(survey.seaboard & ~too_near))
    ranges = [survey.conquerable(start.tile, ports) for start in starts]
    for start, in_range in zip(starts, ranges, strict=True):
        rivals = [other.tile for other in starts if other != start]
        targets = rivals or [site.tile for site in sites if site.tile != start.tile]
        if targets and not in_range[targets].any() and survey.land[start.tile]:
            line = translate("world", "{city} is a stranded start: no way by land or sea leads to an enemy.")
            yield Problem(line.format(city=_title(world.grid, start)), (start.tile,))
    reached = np.any(ranges, axis=0) if starts else survey.reachable
    if lost := tuple(site.tile for site in world.cities if survey.land[site.tile] and not reached[site.tile]):
        yield Problem(translate("world", "Nobody can reach %n cities by land or sea.", None, len(lost)), lost)


def _lake_ports(world: WorldMap, survey: Survey) -> Iterator[Problem]:
    on_a_lake = survey.land & beside(world.grid, ~survey.land) & ~beside(world.grid, survey.seaways)
    for site in (*world.starts, *world.cities):
        if on_a_lake[site.tile]:
            line = translate("world", "{city} is a port on a lake: its ships cannot reach the ocean.")
            yield Problem(line.format(city=_title(world.grid, site)), (site.tile,))


def _spare_starts(world: WorldMap) -> Iterator[Problem]:
    if spare := world.starts[len(LIVERIES) :]:
        line = translate(
            "world", "There are {count} starts for {seats} seats at most; the rest will be neutral."
        )
        yield Problem(
            line.format(count=len(world.starts), seats=len(LIVERIES)), tuple(site.tile for site in spare)
        )


def _long_names(world: WorldMap) -> Iterator[Problem]:
    for site in (*world.starts, *world.cities):
        if len(" ".join(site.name.split())) > NAME_LENGTH:
            line = translate("world", "The game will cut the name {city} to {most} characters.")
            yield Problem(line.format(city=site.name, most=NAME_LENGTH), (site.tile,))


def _corners(grid: Grid, region: Region) -> tuple[Tile, ...]:
    corners = [grid.at(x, y) for y in (region.top, region.bottom) for x in (region.left, region.right)]
    return tuple(tile for tile in dict.fromkeys(corners) if tile is not None)


def _title(grid: Grid, site: Site) -> Message | str:
    column, row = grid.column_row(site.tile)
    return site.name or translate("world", "The city at {column}, {row}").format(column=column, row=row)
