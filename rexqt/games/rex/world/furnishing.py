"""From any map to one that a game can start on."""

from typing import NamedTuple

import numpy as np
from msgspec import structs

from rexqt.core.grid import SquareGrid, Tile
from rexqt.core.text import BadInput, Message, translate
from rexqt.core.worldmap import Site, WorldMap
from rexqt.games.rex.ground import MAP_FEATURES, RESOURCES, Surface
from rexqt.games.rex.tables import Rules
from rexqt.games.rex.world.cities import lay_out
from rexqt.games.rex.world.features import clear_sites, lay_deposits, lay_roads
from rexqt.games.rex.world.quotas import CityDemand, Demand, city_demands, deposit_demand
from rexqt.games.rex.world.survey import Survey
from rexqt.worldgen.mirroring import is_bare_mirror, keep_to_the_west, reflect
from rexqt.worldgen.names import name_sites
from rexqt.worldgen.noise import seeded
from rexqt.worldgen.problems import check_sound, out_of_reach
from rexqt.worldgen.roads import ROAD

_NARROWEST_MIRROR = 40
"""Half of a narrower map has no room for a start, its young city and a gap."""


class Furnished(NamedTuple):
    world: WorldMap
    """With a start for each seat, and a name for every city."""
    young: tuple[Tile, ...]
    """The neutral cities that begin at age 0."""
    warnings: tuple[Message, ...]


def furnish(world: WorldMap, rules: Rules, seats: int, seed: int, cities: int | None = None) -> Furnished:
    """A copy of the map with the starts, cities, roads and deposits that it lacks, and without regions.

    `cities` is the number of neutral ones, in place of the rules' counts. Raises `BadInput` if the map is
    unsound, or has no room for the seats or for a count that the user typed.
    """
    _check(world)
    demand = _city_demand(world, rules, cities)
    deposits = deposit_demand(rules.world, world.grid.area)
    has_roads = ROAD in world.features.values()
    has_deposits = any(feature in RESOURCES for feature in world.features.values())
    world = structs.replace(
        world,
        terrain=bytearray(world.terrain),
        features=dict(world.features),
        starts=world.starts[:seats],
        cities=[*world.cities, *world.starts[seats:]],
        regions=[],
    )
    warnings = []
    if buried := clear_sites(world):
        warnings.append(translate("world", "Left out %n features that lay under cities.", None, buried))

    luck, survey = seeded(seed, "furnishing"), Survey(world)
    warnings += out_of_reach(survey)
    is_mirrored = _can_mirror(survey, seats, demand, deposits)
    if is_mirrored:
        room, copies = keep_to_the_west(survey, min(rules.world.distance, _NARROWEST_MIRROR // 2)), 2
        layout = lay_out(survey, rules, 1, demand.halved(), luck)
    else:
        room, copies = np.ones(world.grid.area, bool), 1
        layout = lay_out(survey, rules, seats, demand, luck)
    if demand.kinds or len(world.starts) < seats:
        warnings += layout.starts.warnings
    warnings += demand.settle_for(
        {kind: copies * len(tiles) for kind, tiles in layout.founded.items()}, seats
    )

    founded, young = layout.cities, layout.starts.young
    world.starts += map(Site, layout.starts.headquarters[len(world.starts) :])
    standing, world.cities = world.cities, [*world.cities, *map(Site, founded)]
    if seats == 1 and not world.cities:
        line = translate(
            "world", "A lone player needs a neutral city, but the map or the city counts allow none."
        )
        raise BadInput(line)
    clear_sites(world)
    lay_roads(world, founded if has_roads else _tiles(world.cities))
    if not has_deposits:
        fitted, cramped = lay_deposits(
            world, rules, deposits.halved() if is_mirrored else deposits, room, luck
        )
        warnings += cramped + deposits.settle_for(copies * fitted)
    if is_mirrored:
        young = young + reflect(world, young)
        clear_sites(world)

    # Names go in list order, and must not tell which cities are young.
    new = world.cities[len(standing) :]
    shuffled = [*standing, *(new[index] for index in luck.permutation(len(new)))]
    world.starts, world.cities = name_sites(world.starts, shuffled, rules.world.city_names, luck)
    return Furnished(world, tuple(young), tuple(warnings))


def _city_demand(world: WorldMap, rules: Rules, total: int | None) -> CityDemand:
    if world.cities:
        return CityDemand({})
    if total is None:
        return CityDemand(city_demands(rules.world, world.grid.area))
    return CityDemand.of_total(rules.world, world.grid.area, total)


def _can_mirror(survey: Survey, seats: int, cities: CityDemand, deposits: Demand) -> bool:
    """Not if an odd number of anything is demanded."""
    exact = [cities.total or 0, *(d.count for d in (*cities.kinds.values(), deposits) if d.is_typed)]
    return seats == 2 and not any(count % 2 for count in exact) and is_bare_mirror(survey, _NARROWEST_MIRROR)


def _tiles(sites: list[Site]) -> list[Tile]:
    return [site.tile for site in sites]


def _check(world: WorldMap) -> None:
    grid = world.grid
    if not isinstance(grid, SquareGrid):
        raise BadInput(translate("world", "Imperium Rex needs a map of squares."))
    check_sound(world, len(Surface), MAP_FEATURES)
    for tile, feature in world.features.items():
        if feature not in RESOURCES and world.terrain[tile] == Surface.WATER:
            column, row = grid.column_row(tile)
            fault = translate("world", "The map has {name} on water, at column {column}, row {row}.")
            raise BadInput(fault.format(name=feature, column=column, row=row))
