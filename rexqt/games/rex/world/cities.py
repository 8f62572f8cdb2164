"""The neutral cities: where they stand and what they are called."""

from collections.abc import Iterator
from itertools import chain

import numpy as np
from numpy.random import Generator

from rexqt.core.grid import Tile
from rexqt.core.text import BadInput, Message, translate
from rexqt.core.worldmap import Site
from rexqt.games.rex.tables import NAME_LENGTH, Rules
from rexqt.games.rex.world.quotas import Demand
from rexqt.games.rex.world.starts import Starts
from rexqt.games.rex.world.survey import Survey
from rexqt.worldgen.fairness import evenness, prospects
from rexqt.worldgen.geography import SiteKind
from rexqt.worldgen.layers import grow, mask_of
from rexqt.worldgen.names import made_up_names
from rexqt.worldgen.placement import Spread

MOST_OF_A_KIND = 2000
FAIR_ENOUGH = 0.9
MOST_DEALS = 16


def found_cities(
    survey: Survey,
    rules: Rules,
    starts: Starts,
    standing: list[Tile],
    demands: dict[SiteKind, Demand],
    luck: Generator,
) -> tuple[list[Tile], list[Message]]:
    """The new neutral cities, the young ones among them: of a few deals, the fullest and then the fairest."""
    for demand in demands.values():
        if demand.is_typed and demand.count > MOST_OF_A_KIND:
            raise BadInput(
                translate("world", "{setting} is {count}, but may be {most} at most.").format(
                    setting=demand.setting, count=demand.count, most=MOST_OF_A_KIND
                )
            )
    grid = survey.grid
    clear = ~grow(grid, mask_of(grid, starts.headquarters), rules.start.neighbour_nearest - 1)
    young = [tile for tile in starts.young if tile not in standing]

    def deal() -> dict[SiteKind, list[Tile]]:
        taken = [*starts.headquarters, *standing, *young]
        spread = Spread(grid, taken, rules.world.distance, rules.world.spread / 100)
        dealt = {}
        for kind, sites in survey.city_sites.items():
            placed = [tile for tile in young if sites[tile]]
            wanted = max(0, min(demands[kind].count, MOST_OF_A_KIND) - len(placed))
            dealt[kind] = placed + spread.scatter(sites & clear, wanted, luck)
        return dealt

    def merit(dealt: dict[SiteKind, list[Tile]]) -> tuple[int, float]:
        missing = sum(max(0, demand.count - len(dealt[kind])) for kind, demand in demands.items())
        return -missing, evenness(
            prospects(survey, starts.headquarters, [*standing, *chain(*dealt.values())])
        )

    deals = []
    for _ in range(int(np.clip(300_000 // grid.area, 1, MOST_DEALS))):
        dealt = deal()
        deals.append((merit(dealt), dealt))
        if deals[-1][0] >= (0, FAIR_ENOUGH):
            break
    _, best = max(deals, key=lambda scored: scored[0])
    warnings = [warning for kind, demand in demands.items() for warning in demand.settle_for(len(best[kind]))]
    cities = list(chain(*best.values()))
    luck.shuffle(cities)  # Names go in list order, and must not tell which cities are young.
    return cities, warnings


def name_sites(
    starts: list[Site], cities: list[Site], listed: tuple[str, ...], luck: Generator
) -> tuple[list[Site], list[Site]]:
    """Name those that have no name: neutral cities from the list while it lasts, the rest made up."""
    own = {_cut(site.name) for site in (*starts, *cities)}
    unused = [name for name in dict.fromkeys(map(_cut, listed)) if name and name not in own]
    made_up = made_up_names(luck, [*own, *unused])

    def named(sites: list[Site], names: Iterator[str]) -> list[Site]:
        return [Site(site.tile, _cut(site.name) or next(names)) for site in sites]

    return named(starts, made_up), named(cities, chain(unused, made_up))


def _cut(name: str) -> str:
    return name.strip()[:NAME_LENGTH].rstrip()
