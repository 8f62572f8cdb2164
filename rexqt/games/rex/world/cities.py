"""Where the neutral cities stand."""

from itertools import chain
from typing import NamedTuple

from msgspec import structs
from numpy.random import Generator

from rexqt.core.grid import Tile
from rexqt.core.worldmap import Site, city_fairness
from rexqt.games.rex.tables import Rules
from rexqt.games.rex.world.features import clear_sites, lay_roads
from rexqt.games.rex.world.quotas import MOST_OF_A_KIND, CityDemand
from rexqt.games.rex.world.reach import tallies
from rexqt.games.rex.world.starts import StartFinder, Starts
from rexqt.games.rex.world.survey import Survey
from rexqt.worldgen.balance import Lot, Spacing, Tally, even_out
from rexqt.worldgen.geography import SiteKind
from rexqt.worldgen.layers import grow, mask_of
from rexqt.worldgen.placement import Spread

FAIR = 0.9
"""Cities are moved again until the worst start has this share of the best's."""
FAIR_ENOUGH = 0.85
"""If it stays below this, the starts themselves are moved."""
_ROUNDS = 3

Founded = dict[SiteKind, list[Tile]]


class Layout(NamedTuple):
    starts: Starts
    founded: Founded
    """The new neutral cities, the young ones among them."""
    missing: int
    fairness: float
    """As far as the cities decide it."""

    @property
    def cities(self) -> list[Tile]:
        return list(chain(*self.founded.values()))

    @property
    def flaws(self) -> tuple[float, ...]:
        return *self.starts.faults, self.missing, -self.fairness


def lay_out(survey: Survey, rules: Rules, seats: int, demand: CityDemand, luck: Generator) -> Layout:
    """The starts that the map lacks and the cities demanded, as fair as may be."""
    fixed, standing = ([site.tile for site in sites] for sites in (survey.world.starts, survey.world.cities))
    finder = StartFinder(survey, rules.start, standing, demand.kinds, luck)
    tried = []
    for _ in range(survey.attempts(4) if demand.kinds or len(fixed) < seats else 1):
        layout = _Founder(survey, rules, finder.find(fixed, seats), demand, luck).lay_out()
        tried.append(layout)
        # Faulty starts come only from a search that has already tried everything.
        if any(layout.starts.faults) or (not layout.missing and layout.fairness >= FAIR_ENOUGH):
            break
    return min(tried, key=lambda layout: layout.flaws)


class _Founder:
    """Deals the cities round one set of starts, then moves a few to even the starts out."""

    def __init__(
        self, survey: Survey, rules: Rules, starts: Starts, demand: CityDemand, luck: Generator
    ) -> None:
        self._survey, self._rules, self._starts = survey, rules, starts
        self._demand, self._luck = demand, luck
        self._standing = [site.tile for site in survey.world.cities]
        self._young = [tile for tile in starts.young if tile not in self._standing]
        grid = survey.grid
        clear = ~grow(grid, mask_of(grid, starts.headquarters), rules.start.neighbour_nearest - 1)
        self._sites = {kind: survey.city_sites[kind] & clear for kind in demand.kinds}

    def lay_out(self) -> Layout:
        founded = self._deal()
        missing = self._demand.missing({kind: len(tiles) for kind, tiles in founded.items()})
        counts = self._tallies(founded)
        best = Layout(self._starts, founded, missing, self._fairness(founded, counts))
        # A city that moves takes its roads and its islet with it, which changes the reach a little.
        for _ in range(_ROUNDS if founded else 0):
            founded = self._evened(founded, counts)
            counts = self._tallies(founded)
            if (fairness := self._fairness(founded, counts)) >= min(best.fairness, FAIR):
                best = Layout(self._starts, founded, missing, fairness)
            if best.fairness >= FAIR:
                break
        return best

    def _deal(self) -> Founded:
        table, total = self._rules.world, self._demand.total
        taken = [*self._starts.headquarters, *self._standing, *self._young]
        spread = Spread(self._survey.grid, taken, table.distance, table.spread / 100)
        sites = self._survey.city_sites
        founded = {kind: [tile for tile in self._young if sites[kind][tile]] for kind in self._sites}
        shares = [(kind, demand.count) for kind, demand in self._demand.kinds.items()]
        for kind, count in shares if total is None else [*shares, *((kind, total) for kind in founded)]:
            wanted = min(count, MOST_OF_A_KIND) - len(founded[kind])
            if total is not None:
                wanted = min(wanted, total - sum(map(len, founded.values())))
            founded[kind] += spread.scatter(self._sites[kind], max(0, wanted), self._luck)
        return founded

    def _evened(self, founded: Founded, counts: list[Tally]) -> Founded:
        table, young = self._rules.world, self._young
        lots = [
            Lot([t for t in tiles if t not in young], self._sites[kind]) for kind, tiles in founded.items()
        ]
        apart = max(2, table.distance + 1)
        spacing = Spacing(least=apart if table.spread == 100 else 2, wanted=apart if table.spread else 2)
        moved = even_out(self._survey.grid, counts, [*self._standing, *young], lots, self._luck, spacing)
        return {
            kind: [tile for tile in tiles if tile in young] + others
            for (kind, tiles), others in zip(founded.items(), moved, strict=True)
        }

    def _tallies(self, founded: Founded) -> list[Tally]:
        """Of the map as it would be with these cities."""
        ground, headquarters = self._survey.world, self._starts.headquarters
        cities = [*self._standing, *chain(*founded.values())]
        world = structs.replace(
            ground,
            terrain=bytearray(ground.terrain),
            features=dict(ground.features),
            starts=list(map(Site, headquarters)),
            cities=list(map(Site, cities)),
        )
        clear_sites(world)
        lay_roads(world, cities)
        return tallies(self._rules, Survey(world), headquarters)

    def _fairness(self, founded: Founded, counts: list[Tally]) -> float:
        in_reach = counts[0].counted[:, [*self._standing, *chain(*founded.values())]].sum(axis=1).tolist()
        return city_fairness(in_reach)
