"""From any map to one that a game can start on."""

from typing import NamedTuple

from msgspec import structs

from rexqt.core.grid import SquareGrid, Tile
from rexqt.core.text import BadInput, Message, translate
from rexqt.core.worldmap import Site, WorldMap
from rexqt.games.rex.ground import MAP_FEATURES, RESOURCES, Surface
from rexqt.games.rex.tables import Rules
from rexqt.games.rex.world.cities import lay_out
from rexqt.games.rex.world.features import ROAD, lay_deposits, lay_roads
from rexqt.games.rex.world.naming import name_sites
from rexqt.games.rex.world.quotas import city_demands
from rexqt.games.rex.world.survey import Survey
from rexqt.worldgen.noise import seeded


class Furnished(NamedTuple):
    world: WorldMap
    """With a start for each seat, and a name for every city."""
    young: tuple[Tile, ...]
    """The neutral cities that begin at age 0."""
    warnings: tuple[Message, ...]


def furnish(world: WorldMap, rules: Rules, seats: int, seed: int) -> Furnished:
    """A copy of the map with the starts, cities, roads and deposits that it lacks.

    Raises `BadInput` if the map is unsound, or has no room for the seats or for a count that the user typed.
    """
    _check(world)
    demands = {} if world.cities else city_demands(rules.world, world.grid.area)
    has_roads = ROAD in world.features.values()
    has_deposits = any(feature in RESOURCES for feature in world.features.values())
    world = structs.replace(
        world,
        terrain=bytearray(world.terrain),
        features=dict(world.features),
        starts=world.starts[:seats],
        cities=[*world.cities, *world.starts[seats:]],
    )
    warnings = _clear_sites(world)

    luck = seeded(seed, "furnishing")
    survey = Survey(world)
    fixed, standing = _tiles(world.starts), _tiles(world.cities)
    warnings += _stranded(survey, [*fixed, *standing])
    layout = lay_out(survey, rules, fixed, standing, seats, demands, luck)
    if demands or len(fixed) < seats:
        warnings += layout.starts.warnings
    for kind, demand in demands.items():
        warnings += demand.settle_for(len(layout.founded[kind]))

    founded = layout.cities
    luck.shuffle(founded)  # Names go in list order, and must not tell which cities are young.
    world.starts += map(Site, layout.starts.headquarters[len(fixed) :])
    world.cities += map(Site, founded)
    _clear_sites(world)
    if seats == 1 and not world.cities:
        raise BadInput(
            translate(
                "world", "A lone player needs a neutral city, but the map or the city counts allow none."
            )
        )

    lay_roads(world, founded if has_roads else _tiles(world.cities))
    if not has_deposits:
        warnings += lay_deposits(world, rules, luck)
    world.starts, world.cities = name_sites(world.starts, world.cities, rules.world.city_names, luck)
    return Furnished(world, tuple(layout.starts.young), tuple(warnings))


def _tiles(sites: list[Site]) -> list[Tile]:
    return [site.tile for site in sites]


def _check(world: WorldMap) -> None:
    grid, sites = world.grid, _tiles([*world.starts, *world.cities])
    if not isinstance(grid, SquareGrid):
        raise BadInput(translate("world", "Imperium Rex needs a map of squares."))
    if len(world.terrain) != grid.area or world.terrain.translate(None, bytes(Surface)):
        raise BadInput(translate("world", "The map's terrain does not give a known surface for each tile."))
    if not all(map(grid.holds, (*sites, *world.features))):
        raise BadInput(translate("world", "The map has a city or a feature beyond its edge."))
    if len(set(sites)) < len(sites):
        raise BadInput(translate("world", "The map has two cities on one tile."))
    for tile, feature in world.features.items():
        if feature not in MAP_FEATURES:
            raise BadInput(translate("world", "The map has an unknown feature: {name}.").format(name=feature))
        if feature not in RESOURCES and world.terrain[tile] == Surface.WATER:
            column, row = grid.column_row(tile)
            fault = translate("world", "The map has {name} on water, at column {column}, row {row}.")
            raise BadInput(fault.format(name=feature, column=column, row=row))


def _clear_sites(world: WorldMap) -> list[Message]:
    """Give every city dry, bare ground to stand on."""
    buried = 0
    for tile in _tiles([*world.starts, *world.cities]):
        if world.terrain[tile] == Surface.WATER:
            world.terrain[tile] = Surface.LAND
        buried += world.features.pop(tile, None) is not None
    return [translate("world", "Left out %n features that lay under cities.", None, buried)] if buried else []


def _stranded(survey: Survey, sites: list[Tile]) -> list[Message]:
    if count := sum(not survey.reachable[tile] for tile in sites):
        return [
            translate("world", "The map has %n cities that may be out of reach by land and sea.", None, count)
        ]
    return []
