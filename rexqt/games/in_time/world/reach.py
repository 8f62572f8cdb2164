"""Where cities may stand, and how soon an Army gets from a start to each."""

import numpy as np

from rexqt.core.grid import Tile
from rexqt.core.text import translate
from rexqt.core.worldmap import Fairness, WorldMap
from rexqt.games.in_time.ground import TERRAINS
from rexqt.games.in_time.state import LIVERIES
from rexqt.games.in_time.tables import Rules
from rexqt.worldgen.fairness import NO_CITIES_YET, prospects
from rexqt.worldgen.layers import Field
from rexqt.worldgen.survey import Survey, settled
from rexqt.worldgen.travel import Paces, turns_from
from rexqt.worldgen.zoning import Zoning

SEATS = range(2, len(LIVERIES) + 1)

ZONING = Zoning(
    TERRAINS,
    waters=("water",),
    barren=("river", "mountains"),
    road_costs={"plains": 2, "forest": 2.8, "hills": 3, "river": 6, "mountains": 7},
)

_POINTS = 8
"""Of movement in a turn, for an Army of middling size."""
REACH = 2 * _POINTS
"""A city within so many counts for a start."""


def survey_of(world: WorldMap) -> Survey:
    water = ZONING.where(world, ZONING.waters)
    return Survey(world, ~water, water, ZONING.without_cities(world))


def march(rules: Rules, world: WorldMap, starts: list[Tile]) -> Field:
    """The movement points from each start to each hex: infinite a long way off. Embarking wastes some."""
    costs = ZONING.figures(world, {name: row.cost for name, row in rules.terrain.items()})
    costs[list(world.features)] = rules.strategy.road_cost
    costs[settled(world)] = rules.strategy.city_cost
    paces = Paces(costs, ZONING.where(world, ZONING.waters), _POINTS / 2, costs.min() + 1)
    return turns_from(world.grid, paces, starts, 4 * REACH)


def fairness(rules: Rules, world: WorldMap) -> Fairness:
    starts, cities = ([site.tile for site in sites] for sites in (world.starts, world.cities))
    in_reach = march(rules, world, starts)[:, cities] <= REACH
    values = np.array([site.worth or rules.cities.usual for site in world.cities], int)
    counts = [(int(row.sum()), 0) for row in in_reach]
    counted = prospects(world, world.starts, counts, np.zeros(world.grid.area, bool))
    basis = translate("world", "Within {points} movement points: two turns for an Army of middling size.")
    return Fairness(
        tuple(each._replace(worth=int(row @ values)) for each, row in zip(counted, in_reach, strict=True)),
        basis.format(points=REACH) if cities else NO_CITIES_YET,
    )
