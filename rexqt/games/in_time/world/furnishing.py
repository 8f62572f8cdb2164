"""From any map to one that a game can start on."""

import numpy as np
from msgspec import structs
from numpy.random import Generator

from rexqt.core.grid import HexGrid, Tile
from rexqt.core.text import BadInput, Message, translate
from rexqt.core.worldmap import FEWEST_IN_REACH, Built, Site, WorldMap
from rexqt.games.in_time.ground import ROAD, TERRAINS, WATER
from rexqt.games.in_time.tables import Rules
from rexqt.games.in_time.world.problems import drowned
from rexqt.games.in_time.world.reach import REACH, ZONING, fairness, march, survey_of
from rexqt.worldgen.founding import FAIR, Charter, check_fitted, found_cities, take_starts
from rexqt.worldgen.layers import Field, rim
from rexqt.worldgen.names import name_sites
from rexqt.worldgen.noise import seeded
from rexqt.worldgen.problems import check_sound
from rexqt.worldgen.roads import connect_cities

MOST_CITIES = 400
_LAND_A_CITY = 28
_CRAMPED = 40
"""Hexes of land for each seat."""
_LAYOUTS = 8
_VALUATIONS = 300


def furnish(world: WorldMap, rules: Rules, seats: int, seed: int, cities: int | None = None) -> Built:
    """A copy of the map with exactly `seats` starts, and a name for every city.

    A map with no cities but its starts gets some, and roads too unless it has its own. `cities` demands a
    number of them, the starts included. Raises `BadInput` if the map is unsound or too small.
    """
    if not isinstance(world.grid, HexGrid):
        raise BadInput(translate("world", "Battles in Time needs a map of hexes."))
    check_sound(world, len(TERRAINS), (ROAD,))
    for problem in drowned(world):
        raise BadInput(problem.text)
    is_bare, luck = not world.cities, seeded(seed, "furnishing")
    world = structs.replace(world, starts=world.starts[:seats], cities=[*world.cities, *world.starts[seats:]])

    def marches(starts: list[Tile], others: list[Tile]) -> Field:
        return march(rules, _with_cities(world, starts, others) if is_bare else world, starts)

    pleasant = ZONING.where(world, ("plains", "hills", "forest")) & ~rim(world.grid)
    charter, warnings = Charter(seats, marches, REACH, pleasant, ports=0), list[Message]()
    if is_bare:
        usual = min(MOST_CITIES, (world.grid.area - world.terrain.count(WATER)) // _LAND_A_CITY)
        total = cities or max(usual - usual % seats, (1 + FEWEST_IN_REACH) * seats)
        world = _fairest(rules, world, charter, max(0, total - seats - len(world.cities)), luck)
        warnings += check_fitted(world, total, is_demanded=cities is not None)
    elif len(world.starts) < seats:
        take_starts(survey_of(world), charter, luck)
    world.starts, world.cities = name_sites(world.starts, world.cities, (), luck)
    return Built(world, tuple(warnings))


def _fairest(rules: Rules, world: WorldMap, charter: Charter, count: int, luck: Generator) -> WorldMap:
    """The best of a few ways to add the missing starts and `count` cities. A cramped map gets one try."""
    survey, tried = survey_of(world), list[tuple[int, float, WorldMap]]()
    is_cramped = survey.land.sum() < _CRAMPED * charter.seats
    for _ in range(1 if is_cramped else survey.attempts(_LAYOUTS)):
        layout = found_cities(survey, charter, count, luck)
        plan = _with_cities(world, layout.starts, layout.cities)
        plan.cities = _valued(rules, plan, luck)
        judged = fairness(rules, plan)
        # No two opening armies should be able to stand side by side.
        elbow_room = min(start.rival or 0 for start in judged.starts) / (2 * rules.strategy.muster_range + 2)
        tried.append((len(plan.cities), judged.score * min(1, elbow_room), plan))
        if tried[-1][1] >= FAIR:
            break
    return max(tried, key=lambda each: each[:2])[2]


def _with_cities(world: WorldMap, starts: list[Tile], cities: list[Tile]) -> WorldMap:
    plan = structs.replace(
        world,
        starts=[*world.starts, *map(Site, starts[len(world.starts) :])],
        cities=[*world.cities, *map(Site, sorted(cities))],
    )
    plan.features = world.features or connect_cities(ZONING, plan)
    return plan


def _valued(rules: Rules, world: WorldMap, luck: Generator) -> list[Site]:
    """From half the usual to twice it: of many draws, the one that treats the starts most evenly."""
    table, tiles = rules.cities, [site.tile for site in world.cities]
    points = march(rules, world, [site.tile for site in world.starts])[:, tiles]
    draws = luck.triangular(0.4, 0.8, 2.1, (_VALUATIONS, len(tiles))) * table.usual
    draws = draws.round().clip(table.least, table.most).astype(int)
    evenness = np.ones(_VALUATIONS)
    for claims in points <= REACH, points == points.min(axis=0):
        totals = 1 + draws @ claims.T
        evenness *= totals.min(axis=1) / totals.max(axis=1)
    values = draws[evenness.round(9).argmax()].tolist()
    return [
        structs.replace(site, worth=site.worth or value)
        for site, value in zip(world.cities, values, strict=True)
    ]
