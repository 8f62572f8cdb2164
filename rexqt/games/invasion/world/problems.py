"""What a designer should be told of a map: what cannot stand, and what would spoil the game."""

from collections.abc import Iterator

import numpy as np

from rexqt.core.grid import Tile
from rexqt.core.text import Message, term, translate
from rexqt.core.worldmap import Problem, WorldMap
from rexqt.games.invasion.ground import UNFIT_FOR_CITIES, WATERS, Terrain
from rexqt.games.invasion.state import SEATS
from rexqt.games.invasion.tables import Rules
from rexqt.games.invasion.world.reach import survey_of
from rexqt.worldgen.layers import as_tiles
from rexqt.worldgen.problems import city_title, cut_off, lake_ports, long_names, shortages, spare_starts
from rexqt.worldgen.survey import settled

_LEAST_LAND = 25
_NO_ROAD = translate("world", "No road can cross the forbidden zone.")


def check_place(world: WorldMap, thing: str, tile: Tile) -> Message | None:
    terrain = world.terrain[tile]
    if thing not in ("city", "start"):
        if tile in settled(world):
            return translate("world", "A city needs no road: it joins those beside it.")
        return _NO_ROAD if terrain == Terrain.FORBIDDEN else None
    if terrain in WATERS:
        return translate("world", "A city cannot stand on water.")
    if terrain in UNFIT_FOR_CITIES:
        return translate("world", "A city cannot stand on peaks, swamp, ice or the forbidden zone.")
    return None


def problems(rules: Rules, world: WorldMap) -> list[Problem]:
    survey, ports = survey_of(rules, world), settled(world)
    if not world.cities:  # The game will found some, on the ocean's shores too.
        ports += as_tiles(np.flatnonzero(survey.seaboard & survey.habitable & survey.vacant))
    found = [
        *misplaced(world),
        *shortages(survey, _LEAST_LAND),
        *cut_off(survey, ports),
        *lake_ports(survey),
        *spare_starts(world, SEATS[-1]),
        *long_names(world),
    ]
    if world.cities and len(settled(world)) < SEATS[0]:
        line = translate("world", "Each player needs a city, and the map has only one.")
        found.append(Problem(line, (world.cities[0].tile,), is_fatal=True))
    return sorted(found, key=lambda problem: not problem.is_fatal)


def misplaced(world: WorldMap) -> Iterator[Problem]:
    for site in (*world.starts, *world.cities):
        if (terrain := world.terrain[site.tile]) in UNFIT_FOR_CITIES:
            line = translate("world", "{city} stands on ground that bears no city: {terrain}.")
            line = line.format(city=city_title(world.grid, site), terrain=term(Terrain(terrain).name.lower()))
            yield Problem(line, (site.tile,), is_fatal=True)
    if barred := sorted(tile for tile in world.features if world.terrain[tile] == Terrain.FORBIDDEN):
        yield Problem(_NO_ROAD, tuple(barred))
