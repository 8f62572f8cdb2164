"""Where the seats start, and the young neutral city that each can take first."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from rexqt.core.grid import Tile
from rexqt.core.text import BadInput, Message, translate
from rexqt.games.rex.tables import StartTable
from rexqt.games.rex.world.quotas import Demand
from rexqt.games.rex.world.survey import Survey
from rexqt.worldgen.geography import SiteKind, without_specks
from rexqt.worldgen.layers import FAR, Mask, Numbers, distances, grow, mask_of, rim, steps_from
from rexqt.worldgen.line_ups import line_ups

DETOUR = 2
"""How many steps longer than the straight line the walk to a young city may be."""
LONGEST_VOYAGE = 40


class Faults(NamedTuple):
    """How many seats lack each thing that a start should have, the gravest first."""

    near_a_rival: int
    near_a_city: int
    landlocked: int
    without_neighbour: int
    """No young city at the right distance overland."""
    hemmed_in: int
    """A rival is so near that both might have the same young city."""
    over_rough_ground: int
    """The only short way to its young city is slow."""


class Starts(NamedTuple):
    headquarters: list[Tile]
    young: list[Tile]
    faults: Faults

    @property
    def warnings(self) -> list[Message]:
        if self.faults.near_a_rival or self.faults.near_a_city:
            return [translate("world", "The map is cramped: a headquarters is close to another city.")]
        return []


class StartFinder:
    """Fits the starts among the standing cities. Given `demands` for more, it founds the young ones."""

    def __init__(
        self,
        survey: Survey,
        table: StartTable,
        cities: list[Tile],
        demands: dict[SiteKind, Demand],
        luck: Generator,
    ) -> None:
        self._survey = survey
        self._grid = survey.grid
        self._nearest = table.neighbour_nearest
        self._farthest = table.neighbour_farthest
        self._cities = cities
        self._demands = demands
        self._luck = luck

    def find(self, fixed: list[Tile], seats: int) -> Starts:
        """The first faultless starts that a bounded search comes on, or else the least faulty."""
        tried = []
        for headquarters in self._line_ups(fixed, seats):
            tried.append(self._with_young_cities(headquarters))
            if not any(tried[-1].faults):
                break
        if not tried:
            raise BadInput(
                translate("world", "The map has too little free land for %n headquarters.", None, seats)
            )
        return min(tried, key=lambda starts: starts.faults)

    def _line_ups(self, fixed: list[Tile], seats: int) -> Iterator[list[Tile]]:
        if len(fixed) == seats:
            yield fixed
            return
        survey = self._survey
        prizes = survey.reachable if self._demands else mask_of(self._grid, self._cities)
        searched: list[Mask] = []
        for sites in self._ever_poorer_sites():
            if not any(np.array_equal(sites, other) for other in searched):
                searched.append(sites)
                found = line_ups(survey, sites, prizes, fixed, seats, self._luck)
                yield from found[: survey.attempts(len(found))]

    def _ever_poorer_sites(self) -> Iterator[Mask]:
        survey = self._survey
        cities = mask_of(self._grid, self._cities)
        free = survey.reachable & survey.vacant & survey.homeland
        clear = free & ~grow(self._grid, cities, self._nearest - 1)
        in_reach = steps_from(self._grid, cities, survey.land, self._farthest) < FAR
        ports = survey.seaboard if survey.ocean.any() else survey.land
        plains = without_specks(self._grid, survey.plain, self._nearest**2)
        margin = grow(self._grid, rim(self._grid), 2)
        for room in (clear if self._demands else clear & in_reach, clear, free):
            yield room & ports & survey.continents & plains & ~margin
            yield room & ports
            yield room

    def _with_young_cities(self, headquarters: list[Tile]) -> Starts:
        young: list[Tile] = []
        overland = over_plain = 0
        homes = mask_of(self._grid, headquarters)
        away = steps_from(self._grid, homes, np.ones_like(homes), self._nearest - 1)
        for home in headquarters:
            rivals = [other for other in headquarters if other != home]
            choices = self._young_sites(away, young)
            city, is_easy = self._overland(home, rivals, choices)
            overland += city is not None
            over_plain += is_easy
            if city is None:
                city = self._by_sea(home, choices)
            if city is not None and city not in young:
                young.append(city)

        gaps = distances(self._grid, headquarters, headquarters)
        to_rival = gaps.min(axis=1, where=gaps > 0, initial=FAR)
        to_cities = distances(self._grid, headquarters, [*self._cities, *young])
        faults = Faults(
            near_a_rival=int((to_rival < self._nearest).sum()),
            near_a_city=int((to_cities < self._nearest).any(axis=1).sum()),
            landlocked=int(self._survey.ocean.any() * (~self._survey.seaboard[headquarters]).sum()),
            without_neighbour=len(headquarters) - overland,
            hemmed_in=int((to_rival <= 2 * self._farthest).sum()),
            over_rough_ground=overland - over_plain,
        )
        return Starts(headquarters, young, faults)

    def _young_sites(self, away: Numbers, young: list[Tile]) -> list[Mask]:
        """Where the next young city may be, in order of preference, given how far `away` any start is."""
        grid = self._grid
        standing = mask_of(grid, [*self._cities, *young])
        if not self._demands:
            return [standing & ~mask_of(grid, young), standing]
        within_quota, allowed = np.zeros((2, grid.area), bool)
        for kind, sites in self._survey.city_sites.items():
            if np.count_nonzero(sites[young]) < self._demands[kind].count:
                within_quota |= sites
            elif not self._demands[kind].is_typed:
                allowed |= sites
        allowed = (allowed | within_quota) & ~grow(grid, standing)

        # On a cramped map the cities keep as far from the headquarters as they can.
        allowed &= away >= max(2, away.max(where=allowed, initial=0))
        return [allowed & within_quota, allowed, standing]

    def _overland(self, home: Tile, rivals: list[Tile], choices: list[Mask]) -> tuple[Tile | None, bool]:
        """A city at the right distance, if possible far from rivals, and whether plain land leads there."""
        here = mask_of(self._grid, [home])
        ring = np.array(self._grid.within(home, self._farthest))
        away = distances(self._grid, [home], ring)[0]
        its_own = distances(self._grid, rivals, ring).min(axis=0, initial=FAR) > self._farthest
        easy, any_way = (
            (steps_from(self._grid, here, ground, self._farthest + DETOUR)[ring] <= away + DETOUR)
            & self._survey.land[ring]
            & (away >= self._nearest)
            for ground in (self._survey.plain, self._survey.land)
        )
        for sites in choices:
            for fitting in (easy & its_own, any_way & its_own, easy, any_way):
                if (found := np.flatnonzero(fitting & sites[ring])).size:
                    chosen = self._luck.choice(found)
                    return Tile(int(ring[chosen])), bool(easy[chosen])
        return None, False

    def _by_sea(self, home: Tile, choices: list[Mask]) -> Tile | None:
        """The city that a ship reaches soonest or, failing that, the nearest."""
        voyage = steps_from(self._grid, mask_of(self._grid, [home]), self._survey.ocean, LONGEST_VOYAGE)
        for sites in choices:
            if (tiles := np.flatnonzero(sites)).size:
                trips = voyage[tiles]
                if trips.min() == FAR:
                    trips = distances(self._grid, [home], tiles)[0]
                return Tile(int(tiles[trips.argmin()]))
        return None
