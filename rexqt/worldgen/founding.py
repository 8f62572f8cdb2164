"""Starts and cities for a game in which cities are all that there is to share out."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from rexqt.core.grid import Tile
from rexqt.core.text import BadInput, Message, translate
from rexqt.core.worldmap import FEWEST_IN_REACH, WorldMap, city_fairness, worst_share
from rexqt.worldgen.balance import Lot, Spacing, Tally, even_out
from rexqt.worldgen.geography import SiteKind
from rexqt.worldgen.layers import FAR, Field, Mask, as_tiles, distances, grow, mask_of, rim
from rexqt.worldgen.line_ups import line_ups
from rexqt.worldgen.placement import Spread, fair_gap
from rexqt.worldgen.survey import Survey, settled

FAIR = 0.85
"""The search ends once the worst start has this share of the best's cities within reach."""
_LINE_UPS = 4
_ROUNDS = 8
_PASSABLE = 0.65
_BATCH, _BATCHES = 8, 8
"""Marches are worked out a few at a time, since each takes a layer of memory."""
_REFUSAL = 0.995


class Charter(NamedTuple):
    seats: int
    march: Callable[[list[Tile], list[Tile]], Field]
    """Given starts and other cities: a row for each start, with its turns to each tile or infinity."""
    reach: int
    """The turns within which a city counts for a start. `march` should look some way farther."""
    pleasant: Mask
    """The ground that cities keep to while there is room."""
    ports: float = 0.5
    """The share of new cities that lie by the ocean. With 0, starts do not seek it either."""


class Layout(NamedTuple):
    starts: list[Tile]
    cities: list[Tile]
    fairness: float


def found_cities(survey: Survey, charter: Charter, count: int, luck: Generator) -> Layout:
    """The starts that a map without neutral cities lacks, and `count` of those or as many as fit.

    Raises `BadInput` if not even the starts do.
    """
    tried: list[Layout] = []
    for starts in _line_ups(survey, charter, luck):
        tried.append(_Founder(survey, charter, starts, count, luck).lay_out())
        if tried[-1].fairness >= FAIR or len(tried) == survey.attempts(_LINE_UPS):
            break
    if not tried:
        raise BadInput(
            translate("world", "The map has too little free land for %n starts.", None, charter.seats)
        )
    return max(tried, key=lambda layout: (len(layout.cities), layout.fairness))


def check_fitted(world: WorldMap, wanted: int, is_demanded: bool) -> list[Message]:
    """A warning if fewer cities stand than were wanted. Raises `BadInput` if they were demanded."""
    if (fitted := len(settled(world))) >= wanted:
        return []
    line = translate(
        "world", "Only {fitted} of {count} cities fit. Ask for fewer cities, more land or a larger map."
    ).format(fitted=fitted, count=wanted)
    if is_demanded:
        raise BadInput(line)
    return [line]


def take_starts(survey: Survey, charter: Charter, luck: Generator) -> None:
    """Make starts of some of the map's other cities. Raises `BadInput` if it has too few."""
    world = survey.world
    sites = {site.tile: site for site in (*world.starts, *world.cities)}
    if len(sites) < charter.seats:
        line = translate("world", "Each player needs a city. Players: {seats}. Cities on the map: {count}.")
        raise BadInput(line.format(seats=charter.seats, count=len(sites)))
    world.starts = [sites.pop(tile) for tile in _choose_starts(survey, charter, luck)]
    world.cities = list(sites.values())


def _choose_starts(survey: Survey, charter: Charter, luck: Generator) -> list[Tile]:
    """The map's own starts, and then some of its other cities. It must have enough of them."""
    grid, everywhere, fixed = survey.grid, settled(survey.world), _own_starts(survey)
    cities = mask_of(grid, (site.tile for site in survey.world.cities))

    def merit(starts: list[Tile]) -> float:
        others = [tile for tile in everywhere if tile not in starts]
        turns = charter.march(starts, others)[:, others]
        in_reach, first = (tally.counted.sum(axis=1).tolist() for tally in _tallies(turns, charter.reach)[:2])
        evenness = (0.1 + worst_share(in_reach)) ** 3 * (0.5 + worst_share(first))
        room = _closest(survey, starts) * np.sqrt(1 + min(in_reach))
        return float(evenness * room * len(set(survey.landmass[starts])))

    if len(fixed) >= charter.seats:
        return fixed
    for sites in _ever_poorer_sites(survey, charter, cities & survey.reachable):
        if found := [
            starts
            for peers in (sites, *_peer_groups(survey, charter, sites, luck))
            for starts in line_ups(survey, peers, cities, fixed, charter.seats, luck, overseas=True)[:2]
        ]:
            return max(found, key=merit)
    # Its cities huddle together or are cut off, so nothing but distance is left to go by.
    starts = fixed or everywhere[:1]
    while len(starts) < charter.seats:
        starts.append(everywhere[distances(grid, starts, everywhere).min(axis=0).argmax()])
    return starts


def _peer_groups(survey: Survey, charter: Charter, sites: Mask, luck: Generator) -> Iterator[Mask]:
    """Sets of the cities on `sites` that have about as many others within reach."""
    everywhere = settled(survey.world)
    tiles = luck.permutation(np.flatnonzero(sites))[: _BATCH * survey.attempts(_BATCHES)]
    counts = np.zeros(len(tiles), int)
    for first in range(0, len(tiles), _BATCH):
        turns = charter.march(as_tiles(tiles[first : first + _BATCH]), everywhere)[:, everywhere]
        counts[first : first + _BATCH] = (turns <= charter.reach).sum(axis=1) - 1
    for most in np.unique(counts):
        for least in dict.fromkeys(np.ceil(most * np.array([FAIR, _PASSABLE]))):
            yield mask_of(survey.grid, as_tiles(tiles[(least <= counts) & (counts <= most)]))


def _closest(survey: Survey, starts: list[Tile]) -> int:
    gaps = distances(survey.grid, starts, starts)
    return int(gaps.min(where=gaps > 0, initial=FAR))


def _own_starts(survey: Survey) -> list[Tile]:
    return [site.tile for site in survey.world.starts]


def _line_ups(survey: Survey, charter: Charter, luck: Generator) -> list[list[Tile]]:
    """On free ground, from the best kind of site that there are enough of."""
    fixed, land = _own_starts(survey), survey.reachable & survey.habitable
    if len(fixed) >= charter.seats:
        return [fixed]
    for sites in _ever_poorer_sites(survey, charter, land & survey.vacant & survey.homeland):
        if found := line_ups(survey, sites, land, fixed, charter.seats, luck, overseas=True):
            return sorted(found, key=lambda starts: -_closest(survey, starts))
    return []


def _ever_poorer_sites(survey: Survey, charter: Charter, room: Mask) -> Iterator[Mask]:
    ports = room & survey.seaboard if charter.ports and survey.ocean.any() else room
    roomy = ports & survey.continents
    choicest = roomy & charter.pleasant & ~grow(survey.grid, rim(survey.grid))
    if np.isin(survey.landmass[roomy], survey.landmass[choicest]).all():
        yield choicest
    yield roomy
    yield ports
    # A start that is no port must be able to march on the others.
    yield room & (survey.landmass == np.bincount(survey.landmass[room], minlength=1).argmax())


def _tallies(turns: Field, reach: int) -> list[Tally]:
    """The score's own count, then two that it cannot see: what each gets to first, and what is at hand."""
    return [
        Tally(turns <= reach, weight=40, least=FEWEST_IN_REACH),
        Tally(np.isfinite(turns) & (turns == turns.min(axis=0)), weight=8, least=FEWEST_IN_REACH),
        Tally(turns <= reach / 2, weight=3, least=1),
    ]


class _Founder:
    """Deals the cities round one set of starts, then moves a few to even the starts out."""

    def __init__(
        self, survey: Survey, charter: Charter, starts: list[Tile], count: int, luck: Generator
    ) -> None:
        self._grid, self._charter, self._starts = survey.grid, charter, starts
        self._count, self._luck = count, luck
        self._rounds = max(3, survey.attempts(_ROUNDS))
        sites, clear = survey.city_sites, ~grow(survey.grid, mask_of(survey.grid, starts))
        self._ports = (sites[SiteKind.COASTAL] | sites[SiteKind.ISLAND]) & clear
        self._inland = sites[SiteKind.INLAND] & clear
        self._port_share = charter.ports if survey.ocean.any() else 0
        self._gap = fair_gap(self._ports | self._inland, count)

    def lay_out(self) -> Layout:
        cities = self._deal()
        tallies = self._tally(cities)
        tried = [self._judged(cities, tallies)]
        # A city that moves takes its roads with it, which changes the reach a little. The later rounds only
        # mend that, so that they move few.
        for done in range(self._rounds if cities else 0):
            cities = self._evened(cities, tallies if done < 2 else tallies[:1])
            tallies = self._tally(cities)
            tried.append(self._judged(cities, tallies))
            if tried[-1].fairness >= FAIR:
                return tried[-1]
        return max(reversed(tried), key=lambda layout: layout.fairness)

    def _deal(self) -> list[Tile]:
        spread, pleasant = Spread(self._grid, self._starts, self._gap, _REFUSAL), self._charter.pleasant
        ports = round(self._count * self._port_share)
        cities = spread.scatter(self._ports & pleasant, ports, self._luck)
        for sites in (self._inland & pleasant, self._ports & pleasant, self._ports | self._inland):
            cities += spread.scatter(sites, self._count - len(cities), self._luck)
        return cities

    def _evened(self, cities: list[Tile], tallies: list[Tally]) -> list[Tile]:
        tiles = np.array(cities)
        lots = [
            Lot(as_tiles(tiles[kind[tiles]]), kind & self._charter.pleasant)
            for kind in (self._ports, self._inland)
        ]
        spacing = Spacing(least=2, wanted=min(self._gap + 1, self._charter.reach // 3))
        ports, inland = even_out(self._grid, tallies, self._starts, lots, self._luck, spacing)
        return ports + inland

    def _tally(self, cities: list[Tile]) -> list[Tally]:
        turns = self._charter.march(self._starts, cities)
        turns[:, self._starts] = np.inf
        return _tallies(turns, self._charter.reach)

    def _judged(self, cities: list[Tile], tallies: list[Tally]) -> Layout:
        in_reach = tallies[0].counted[:, cities].sum(axis=1).tolist()
        return Layout(self._starts, cities, city_fairness(in_reach))
