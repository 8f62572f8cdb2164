"""What a designer should be told of a map: what cannot stand, and what would spoil the game."""

from collections.abc import Iterator

from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.core.worldmap import Problem, WorldMap
from rexqt.games.in_time.ground import WATER
from rexqt.games.in_time.tables import Rules
from rexqt.games.in_time.world.reach import SEATS, survey_of
from rexqt.worldgen.problems import city_title, long_names, shortages, spare_starts

_LEAST_LAND = 25
_NO_CAUSEWAY = translate("world", "No road can cross open water.")


def check_place(world: WorldMap, thing: str, tile: Tile) -> Message | None:
    if world.terrain[tile] != WATER:
        return None
    return translate("world", "A city cannot stand on water.") if thing in ("city", "start") else _NO_CAUSEWAY


def problems(rules: Rules, world: WorldMap) -> list[Problem]:
    found = [
        *drowned(world),
        *shortages(survey_of(world), _LEAST_LAND),
        *_doubtful(rules, world),
        *spare_starts(world, SEATS[-1]),
        *long_names(world),
    ]
    return sorted(found, key=lambda problem: not problem.is_fatal)


def drowned(world: WorldMap) -> Iterator[Problem]:
    for site in (*world.starts, *world.cities):
        if world.terrain[site.tile] == WATER:
            line = translate("world", "{city} stands on water.").format(city=city_title(world.grid, site))
            yield Problem(line, (site.tile,), is_fatal=True)
    if sunk := sorted(tile for tile in world.features if world.terrain[tile] == WATER):
        yield Problem(_NO_CAUSEWAY, tuple(sunk), is_fatal=True)


def _doubtful(rules: Rules, world: WorldMap) -> Iterator[Problem]:
    grid, table, sites = world.grid, rules.cities, [*world.starts, *world.cities]
    if world.cities and len(sites) < SEATS[0]:
        line = translate("world", "Each player needs a city, and the map has only one.")
        yield Problem(line, (sites[0].tile,), is_fatal=True)
    for site in sites:
        title = city_title(grid, site)
        if all(world.terrain[tile] == WATER for tile in grid.neighbours(site.tile)):
            line = translate("world", "{city} has only water round it, from which no unit can enter a city.")
            yield Problem(line.format(city=title), (site.tile,))
        if site.worth is not None and not table.least <= site.worth <= table.most:
            line = translate("world", "The game will keep the value of {city} from {least} to {most}.")
            yield Problem(line.format(city=title, least=table.least, most=table.most), (site.tile,))
