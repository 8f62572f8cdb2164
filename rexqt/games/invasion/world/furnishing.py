"""From any map to one that a game can start on."""

from msgspec import structs
from numpy.random import Generator

from rexqt.core.grid import HexGrid, Tile
from rexqt.core.text import BadInput, Message, translate
from rexqt.core.worldmap import FEWEST_IN_REACH, Built, Site, WorldMap
from rexqt.games.invasion.ground import ROAD, TERRAIN_NAMES
from rexqt.games.invasion.tables import Rules
from rexqt.games.invasion.world.problems import misplaced
from rexqt.games.invasion.world.reach import TURNS, march, survey_of
from rexqt.games.invasion.world.zoning import ZONING, pleasant
from rexqt.worldgen.founding import Charter, check_fitted, found_cities, take_starts
from rexqt.worldgen.layers import Field, Mask, twins
from rexqt.worldgen.mirroring import is_bare_mirror, keep_to_the_west, reflect
from rexqt.worldgen.names import name_sites
from rexqt.worldgen.noise import seeded
from rexqt.worldgen.problems import check_sound, out_of_reach
from rexqt.worldgen.roads import connect_cities

MOST_CITIES = 4000
_USUAL_AREA = 60 * 40
_GROWTH = 0.75
"""The count of cities grows as this power of the area, so that a large map stays playable."""
_LEAST_ROOM = 7
"""Hexes of land for each city, unless a count is demanded."""
_NARROWEST_MIRROR = 16


def furnish(world: WorldMap, rules: Rules, seats: int, seed: int, cities: int | None = None) -> Built:
    """A copy of the map with exactly `seats` starts, and a name for every city.

    A map without neutral cities gets some, and roads too unless it has its own. `cities` demands a number
    of them, the starts included. Raises `BadInput` if the map is unsound, or has no room for the seats.
    """
    _check(world)
    is_bare, luck = not world.cities, seeded(seed, "furnishing")
    world = structs.replace(
        world,
        terrain=bytearray(world.terrain),
        features=dict(world.features),
        starts=world.starts[:seats],
        cities=[*world.cities, *world.starts[seats:]],
    )
    warnings = _settle(world, rules, seats, cities, luck) if is_bare else []
    if len(world.starts) < seats:
        charter = Charter(seats, lambda starts, _: march(rules, world, starts), TURNS, pleasant(world))
        take_starts(survey_of(rules, world), charter, luck)
    listed = tuple(rules.world.city_names[index] for index in luck.permutation(len(rules.world.city_names)))
    # The starts draw from the same list, so that no name gives one away.
    sites = [*world.starts, *world.cities]
    order = luck.permutation(len(sites)).tolist()
    named = dict(zip(order, name_sites([], [sites[index] for index in order], listed, luck)[1], strict=True))
    sites = [named[index] for index in range(len(sites))]
    world.starts, world.cities = sites[:seats], sorted(sites[seats:], key=lambda site: site.tile)
    return Built(world, (*warnings, *out_of_reach(survey_of(rules, world))))


def _check(world: WorldMap) -> None:
    if not isinstance(world.grid, HexGrid):
        raise BadInput(translate("world", "Invasion Force needs a map of hexes."))
    check_sound(world, len(TERRAIN_NAMES), (ROAD,))
    for problem in misplaced(world):
        if problem.is_fatal:
            raise BadInput(problem.text)


def _settle(
    world: WorldMap, rules: Rules, seats: int, demanded: int | None, luck: Generator
) -> list[Message]:
    """Add the missing starts, the neutral cities and their roads. Gives the warnings."""
    survey = survey_of(rules, world)
    total = demanded or _usual_cities(rules, world, seats, survey.habitable & survey.reachable)
    is_mirrored = seats == 2 and total % 2 == 0 and is_bare_mirror(survey, _NARROWEST_MIRROR)
    # The ocean must be its own reflection, or the east would have none.
    is_mirrored &= bool(survey.ocean[twins(world.grid)][survey.ocean].all())
    west, copies = (keep_to_the_west(survey, gap=2), 2) if is_mirrored else (None, 1)

    def with_cities(starts: list[Tile], cities: list[Tile]) -> WorldMap:
        added = list(map(Site, starts[len(world.starts) :]))
        plan = structs.replace(world, starts=world.starts + added, cities=[*world.cities, *map(Site, cities)])
        dearest = ZONING.road_costs["plains"] * rules.world.roads
        plan.features = world.features or connect_cities(ZONING, plan, dearest, within=west)
        return plan

    def marches(starts: list[Tile], cities: list[Tile]) -> Field:
        return march(rules, with_cities(starts, cities), starts)

    # No ports at all would still leave the starts on the coast, or nobody could cross the sea.
    charter = Charter(seats // copies, marches, TURNS, pleasant(world), max(rules.world.ports, 0.1) / 100)
    layout = found_cities(survey, charter, max(0, total - seats - len(world.cities)) // copies, luck)
    plan = with_cities(layout.starts, layout.cities)
    world.starts, world.cities, world.features = plan.starts, plan.cities, plan.features
    if is_mirrored:
        reflect(world, [])
    return check_fitted(world, total, is_demanded=demanded is not None)


def _usual_cities(rules: Rules, world: WorldMap, seats: int, room: Mask) -> int:
    scaled = rules.world.cities * (world.grid.area / _USUAL_AREA) ** _GROWTH
    count = 2 * round(min(scaled, room.sum() / _LEAST_ROOM, MOST_CITIES) / 2)
    return int(max(count, (1 + FEWEST_IN_REACH) * seats))
