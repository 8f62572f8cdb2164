"""What would spoil a map in any game."""

from collections.abc import Collection, Iterator

import numpy as np

from rexqt.core.book import NAME_LENGTH
from rexqt.core.grid import Grid, Tile
from rexqt.core.text import BadInput, Message, translate
from rexqt.core.worldmap import FEWEST_IN_REACH, Problem, Site, WorldMap
from rexqt.worldgen.layers import beside
from rexqt.worldgen.survey import Survey, homes, settled


def check_sound(world: WorldMap, terrains: int, features: Collection[str]) -> None:
    """Raises `BadInput` for a map that no file could hold."""
    grid, sites = world.grid, settled(world)
    if len(world.terrain) != grid.area or world.terrain.translate(None, bytes(range(terrains))):
        raise BadInput(translate("world", "The map's terrain does not give a known surface for each tile."))
    if not all(map(grid.holds, (*sites, *world.features))):
        raise BadInput(translate("world", "The map has a city or a feature beyond its edge."))
    if len(set(sites)) < len(sites):
        raise BadInput(translate("world", "The map has two cities on one tile."))
    for feature in world.features.values():
        if feature not in features:
            raise BadInput(translate("world", "The map has an unknown feature: {name}.").format(name=feature))


def out_of_reach(survey: Survey) -> list[Message]:
    """A warning for whoever starts a game on it."""
    if count := sum(not survey.reachable[tile] for tile in settled(survey.world)):
        return [
            translate("world", "The map has %n cities that may be out of reach by land and sea.", None, count)
        ]
    return []


def shortages(survey: Survey, least_land: int) -> Iterator[Problem]:
    world = survey.world
    wanted = FEWEST_IN_REACH * max(1, len(homes(world)))
    if not survey.habitable.any():
        yield Problem(translate("world", "There is no land for any city."), is_fatal=True)
    elif 0 < len(world.cities) < wanted:
        line = translate("world", "Too few cities: {count} neutral, where the starts need at least {wanted}.")
        tiles = tuple(site.tile for site in world.cities)
        yield Problem(line.format(count=len(world.cities), wanted=wanted), tiles)
    elif not world.cities and np.count_nonzero(survey.reachable & survey.habitable) < least_land:
        yield Problem(translate("world", "Too few cities will fit on so little land."))


def cut_off(survey: Survey, ports: list[Tile]) -> Iterator[Problem]:
    """Starts that can get at no enemy, and cities that nobody can get at, building ships in `ports`."""
    world = survey.world
    starts = homes(world)
    ranges = [survey.conquerable(start.tile, ports) for start in starts]
    for start, in_range in zip(starts, ranges, strict=True):
        rivals = [other.tile for other in starts if other != start]
        targets = rivals or [tile for tile in settled(world) if tile != start.tile]
        if targets and not in_range[targets].any() and survey.land[start.tile]:
            line = translate("world", "{city} is a stranded start: no way by land or sea leads to an enemy.")
            yield Problem(line.format(city=city_title(world.grid, start)), (start.tile,))
    reached = np.any(ranges, axis=0) if starts else survey.reachable
    if lost := tuple(site.tile for site in world.cities if survey.land[site.tile] and not reached[site.tile]):
        yield Problem(translate("world", "Nobody can reach %n cities by land or sea.", None, len(lost)), lost)


def lake_ports(survey: Survey) -> Iterator[Problem]:
    world = survey.world
    on_a_lake = survey.land & beside(world.grid, survey.water) & ~beside(world.grid, survey.seaways)
    for site in (*world.starts, *world.cities):
        if on_a_lake[site.tile]:
            line = translate("world", "{city} is a port on a lake: its ships cannot reach the ocean.")
            yield Problem(line.format(city=city_title(world.grid, site)), (site.tile,))


def spare_starts(world: WorldMap, seats: int) -> Iterator[Problem]:
    if spare := world.starts[seats:]:
        line = translate(
            "world", "There are {count} starts for {seats} seats at most; the rest will be neutral."
        )
        yield Problem(line.format(count=len(world.starts), seats=seats), tuple(site.tile for site in spare))


def long_names(world: WorldMap) -> Iterator[Problem]:
    for site in (*world.starts, *world.cities):
        if len(" ".join(site.name.split())) > NAME_LENGTH:
            line = translate("world", "The game will cut the name {city} to {most} characters.")
            yield Problem(line.format(city=site.name, most=NAME_LENGTH), (site.tile,))


def city_title(grid: Grid, site: Site) -> Message | str:
    column, row = grid.column_row(site.tile)
    return site.name or translate("world", "The city at {column}, {row}").format(column=column, row=row)
