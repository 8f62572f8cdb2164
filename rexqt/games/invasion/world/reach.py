"""Where a seat's first troops and ships can go, and how soon."""

import numpy as np

from rexqt.core.grid import Tile
from rexqt.core.text import Message, term, translate
from rexqt.core.worldmap import Fairness, WorldMap
from rexqt.games.invasion.specs import Spec
from rexqt.games.invasion.tables import Rules
from rexqt.games.invasion.world.zoning import ZONING
from rexqt.worldgen.fairness import NO_CITIES_YET, prospects
from rexqt.worldgen.layers import Field, Mask, beside, mask_of
from rexqt.worldgen.survey import Survey, settled
from rexqt.worldgen.travel import Paces, turns_from

TURNS = 12
"""A city within so long a march counts for a start."""
HORIZON = 3 * TURNS


def troops_of(rules: Rules) -> Spec:
    """The cheapest type that marches and takes cities or, in rules without one, the militia's."""
    products = [rules.units[kind] for kind in rules.products]
    marchers = [spec for spec in products if spec.captures and spec.domain == "land" and spec.entry]
    return min(marchers, key=lambda spec: spec.cost, default=rules.units[rules.combat.militia])


def survey_of(rules: Rules, world: WorldMap) -> Survey:
    """Its land is what troops can enter: ice and bridges, but not peaks."""
    troops, water = troops_of(rules), ZONING.where(world, ZONING.waters)
    land = ZONING.where(world, troops.entry) & ~water | mask_of(world.grid, settled(world))
    return Survey(world, land | _roads(troops, world), water, ZONING.without_cities(world))


def march(rules: Rules, world: WorldMap, starts: list[Tile], limit: int = HORIZON) -> Field:
    """The turns on foot from each start to each hex: infinite beyond `limit`."""
    troops = troops_of(rules)
    points = rules.movement.open_hex * troops.speed
    paces = ZONING.figures(world, {name: cost / points for name, cost in troops.entry.items()})
    paces[_roads(troops, world)] = rules.movement.road / points
    paces[settled(world)] = rules.movement.open_hex / points
    return turns_from(
        world.grid, Paces(paces, np.zeros(world.grid.area, bool), np.inf, np.inf), starts, limit
    )


def fairness(rules: Rules, world: WorldMap) -> Fairness:
    starts, cities = ([site.tile for site in sites] for sites in (world.starts, world.cities))
    in_reach = np.isfinite(march(rules, world, starts, TURNS)[:, cities])
    industry = np.array([city.worth or rules.cities.industry for city in world.cities], int)
    shores = beside(world.grid, survey_of(rules, world).ocean)
    counted = prospects(world, world.starts, [(int(row.sum()), 0) for row in in_reach], shores)
    return Fairness(
        tuple(each._replace(worth=int(row @ industry)) for each, row in zip(counted, in_reach, strict=True)),
        _basis(rules) if cities else NO_CITIES_YET,
    )


def _basis(rules: Rules) -> Message:
    line = translate("world", "Within a march of {turns} turns for {troops}, over the ground and its roads.")
    return line.format(turns=TURNS, troops=term(troops_of(rules).name))


def _roads(troops: Spec, world: WorldMap) -> Mask:
    roads = mask_of(world.grid, world.features if troops.uses_roads else ())
    return roads & ~ZONING.where(world, ("forbidden",))
