"""Where the neutral cities stand."""

from itertools import chain
from typing import NamedTuple

from numpy.random import Generator

from rexqt.core.grid import Tile
from rexqt.games.rex.tables import Rules
from rexqt.games.rex.world.quotas import MOST_OF_A_KIND, Demand
from rexqt.games.rex.world.starts import StartFinder, Starts
from rexqt.games.rex.world.survey import Survey
from rexqt.worldgen.fairness import evenness, prospects
from rexqt.worldgen.geography import SiteKind
from rexqt.worldgen.layers import grow, mask_of
from rexqt.worldgen.placement import Spread

EVEN = 0.9
"""Cities are dealt again until the starts are this even."""
EVEN_ENOUGH = 0.85
"""If they stay below this, the starts themselves are moved."""
REDEALT = 0.3
"""The share of the cities that a new deal moves."""


class Layout(NamedTuple):
    starts: Starts
    founded: dict[SiteKind, list[Tile]]
    """The new neutral cities, the young ones among them."""
    missing: int
    evenness: float

    @property
    def cities(self) -> list[Tile]:
        return list(chain(*self.founded.values()))

    @property
    def flaws(self) -> tuple[float, ...]:
        return *self.starts.faults, self.missing, -self.evenness


def lay_out(
    survey: Survey,
    rules: Rules,
    fixed: list[Tile],
    standing: list[Tile],
    seats: int,
    demands: dict[SiteKind, Demand],
    luck: Generator,
) -> Layout:
    """Starts after the `fixed` ones, and the cities demanded besides those `standing`, as fair as may be."""
    finder = StartFinder(survey, rules.start, standing, demands, luck)
    tried = []
    for _ in range(survey.attempts(4)):
        layout = _found_cities(survey, rules, finder.find(fixed, seats), standing, demands, luck)
        tried.append(layout)
        # Faulty starts come only from a search that has already tried everything.
        if any(layout.starts.faults) or (not layout.missing and layout.evenness >= EVEN_ENOUGH):
            break
    return min(tried, key=lambda layout: layout.flaws)


def _found_cities(
    survey: Survey,
    rules: Rules,
    starts: Starts,
    standing: list[Tile],
    demands: dict[SiteKind, Demand],
    luck: Generator,
) -> Layout:
    grid, headquarters = survey.grid, starts.headquarters
    clear = ~grow(grid, mask_of(grid, headquarters), rules.start.neighbour_nearest - 1)
    young = [tile for tile in starts.young if tile not in standing]

    def deal(kept: list[Tile]) -> Layout:
        spread = Spread(
            grid, [*headquarters, *standing, *kept], rules.world.distance, rules.world.spread / 100
        )
        founded = {}
        for kind, demand in demands.items():
            sites = survey.city_sites[kind]
            placed = [tile for tile in kept if sites[tile]]
            wanted = max(0, min(demand.count, MOST_OF_A_KIND) - len(placed))
            founded[kind] = placed + spread.scatter(sites & clear, wanted, luck)
        missing = sum(max(0, demand.count - len(founded[kind])) for kind, demand in demands.items())
        shares = prospects(survey, headquarters, [*standing, *chain(*founded.values())])
        return Layout(starts, founded, missing, evenness(shares))

    best = deal(young)
    for _ in range(survey.attempts(30) - 1 if demands else 0):
        if best.evenness >= EVEN:
            break
        kept = [tile for tile in best.cities if tile in young or luck.random() > REDEALT]
        best = min(best, deal(kept), key=lambda layout: layout.flaws)
    return best
