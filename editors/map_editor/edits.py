"""What each edit would do to a draft. Nothing here changes one: the document does that."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from msgspec import structs
from numpy.typing import NDArray

from editors.map_editor.cells import NO_TILES, Numbers
from editors.map_editor.draft import Bytes, Draft, Losses, Patch, blank_of
from rexqt.core.grid import Grid, Tile
from rexqt.core.text import Message, translate
from rexqt.core.worldmap import Region, Site
from rexqt.files.foreign.sources import CITY, START


@dataclass(frozen=True)
class Ink:
    """What the tools paint with."""

    name: str
    number: int
    """As a draft's layer holds it."""
    is_feature: bool = False


class Revision:
    """Gathers the parts of one edit, and leaves out of its patch whatever could not stand."""

    def __init__(self, draft: Draft, tiles: Numbers = NO_TILES) -> None:
        """`tiles` are those that may be painted, in order and each once."""
        self.draft, self.tiles = draft, tiles
        self.terrain: Bytes = draft.terrain[tiles]
        self.features: Bytes = draft.features[tiles]
        self.fields: dict[str, Any] = {}
        """New values for the plan's."""
        self._losses = Losses()

    def field(self, name: str) -> Any:
        return self.fields.get(name, getattr(self.draft.plan, name))

    def covered_sites(self) -> list[Tile]:
        tiles = self.draft.site_tiles
        covered: list[Tile] = tiles[_holds(self.tiles, tiles)].tolist()
        return covered

    def remove_sites(self, tiles: Collection[Tile]) -> None:
        self.move_sites(dict.fromkeys(tiles))

    def move_sites(self, moves: Mapping[Tile, Tile | None]) -> None:
        """Seats keep their order, and an HQ goes with its city. A site that is sent to None is removed."""
        if moves:
            for kind in ("starts", "cities"):
                moved = ((moves.get(site.tile, site.tile), site) for site in self.field(kind))
                self.fields[kind] = [structs.replace(site, tile=to) for to, site in moved if to is not None]
            self.fields["regions"] = [
                structs.replace(region, headquarters=moves[region.headquarters])
                if region.headquarters in moves
                else region
                for region in self.field("regions")
            ]

    def add_site(self, site: Site, is_start: bool) -> None:
        """A start for which there is no seat becomes a city."""
        kind = "starts" if is_start and len(self.field("starts")) < self.draft.most_seats else "cities"
        self.fields[kind] = [
            *self.field(kind),
            structs.replace(site, owner=None) if kind == "starts" else site,
        ]

    def lose(self, losses: Losses) -> None:
        self._losses = self._losses.plus(losses)

    def patch(self) -> Patch:
        draft, plan = self.draft, self.draft.plan
        is_sunk = ~draft.footing.features[self.features, self.terrain]
        self.lose(Losses.of_features(draft.kit, int(is_sunk.sum())))
        self.features[is_sunk] = 0
        if self.fields or not all(map(self._is_firm, self.covered_sites())):
            self._settle()
        changed = {name: value for name, value in self.fields.items() if value != getattr(plan, name)}
        before = np.stack([draft.terrain[self.tiles], draft.features[self.tiles]])
        after = np.stack([self.terrain, self.features])
        differs = (before != after).any(axis=0)
        new_plan = structs.replace(plan, **changed) if changed else plan
        return Patch(self.tiles[differs], before[:, differs], after[:, differs], plan, new_plan, self._losses)

    def _is_firm(self, tile: Tile) -> bool:
        place = int(self.tiles.searchsorted(tile))
        is_painted = place < len(self.tiles) and self.tiles[place] == tile
        return bool(
            self.draft.footing.cities[self.terrain[place] if is_painted else self.draft.terrain[tile]]
        )

    def _settle(self) -> None:
        """Of two sites that are too close, the newcomer gives way."""
        draft, starts, cities = self.draft, self.field("starts"), self.field("cities")
        sites, painted = [*starts, *cities], set(self.covered_sites())
        taken: dict[Tile, Site] = {
            site.tile: site
            for site in sites
            if draft.sites.get(site.tile) == site and (site.tile not in painted or self._is_firm(site.tile))
        }
        for site in sites:
            is_candidate = site.tile not in taken and self._is_firm(site.tile)
            if is_candidate and taken.keys().isdisjoint(draft.crowded_by(draft.grid, site.tile)):
                taken[site.tile] = site
        kept = [[site for site in kind if taken.get(site.tile) is site] for kind in (starts, cities)]
        lost = [[site for site in kind if taken.get(site.tile) is not site] for kind in (starts, cities)]
        self.lose(Losses.of_sites(draft.plan, *lost))
        regions = with_sound_headquarters(draft.grid, self.field("regions"), taken)
        self.fields.update(starts=kept[0], cities=kept[1], regions=regions)


def with_sound_headquarters(grid: Grid, regions: Iterable[Region], sites: Collection[Tile]) -> list[Region]:
    return [
        region
        if (home := region.headquarters) is not None and home in sites and region.covers(grid, home)
        else structs.replace(region, headquarters=None)
        for region in regions
    ]


def paintable(draft: Draft, tiles: Numbers, ink: Ink) -> Numbers:
    """A feature passes over cities, and over ground that cannot bear it."""
    if not ink.is_feature:
        return tiles
    is_borne = draft.footing.features[ink.number, draft.terrain[tiles]]
    return np.compress(is_borne & ~np.isin(tiles, draft.site_tiles), tiles)


def paint(draft: Draft, tiles: Numbers, ink: Ink) -> Patch:
    revision = Revision(draft, paintable(draft, tiles, ink))
    (revision.features if ink.is_feature else revision.terrain).fill(ink.number)
    return revision.patch()


def lift(draft: Draft, tiles: Numbers, feature: Ink) -> Patch:
    """Remove one kind of feature, and nothing else."""
    revision = Revision(draft, tiles)
    revision.features[revision.features == feature.number] = 0
    return revision.patch()


def erase(draft: Draft, tiles: Numbers, terrain: int | None = None) -> Patch:
    """Remove all that stands on some tiles, and with a `terrain`, replace the ground too."""
    revision = Revision(draft, tiles)
    revision.features.fill(0)
    revision.remove_sites(revision.covered_sites())
    if terrain is not None:
        revision.terrain.fill(terrain)
    return revision.patch()


def sink(draft: Draft, tiles: Numbers) -> Patch:
    return erase(draft, tiles, blank_of(draft.kit))


def clear(draft: Draft, terrain: int) -> Patch:
    revision = Revision(draft, np.arange(draft.grid.area))
    revision.terrain.fill(terrain)
    revision.features.fill(0)
    revision.fields.update(starts=[], cities=[], regions=[])
    return revision.patch()


def check_site(draft: Draft, tile: Tile, thing: str, leaving: Tile | None = None) -> Message | None:
    """Why a city or a start cannot go there, if it is new or is `leaving` another tile."""
    plan = draft.plan
    if thing == START and leaving is None and len(plan.starts) >= draft.most_seats:
        return translate("map_editor", "Every seat has its start. Drag one to move it.")
    if leaving is not None:
        if tile in draft.sites:
            return translate("map_editor", "There is a city here already.")
        starts, cities = ([s for s in kind if s.tile != leaving] for kind in (plan.starts, plan.cities))
        plan = structs.replace(plan, starts=starts, cities=cities)
    return draft.kit.check_place(plan, CITY, tile)


def add_sites(draft: Draft, tiles: Sequence[Tile], thing: str) -> Patch:
    """A city that is given a start becomes one, and keeps its name."""
    revision = Revision(draft, np.unique(tiles))
    revision.features[draft.footing.cities[revision.terrain]] = 0
    for tile in tiles:
        if tile not in draft.sites:
            revision.add_site(Site(tile), thing == START)
        elif thing == START and draft.sites[tile] in draft.plan.cities:
            revision.fields["cities"] = [site for site in revision.field("cities") if site.tile != tile]
            revision.add_site(draft.sites[tile], is_start=True)
    return revision.patch()


def move_sites(draft: Draft, moves: Mapping[Tile, Tile]) -> Patch:
    revision = Revision(draft, np.unique(list(moves.values())))
    revision.features[draft.footing.cities[revision.terrain]] = 0
    revision.move_sites(moves)
    return revision.patch()


def found_cities(draft: Draft, sites: Sequence[Site]) -> Patch:
    revision = Revision(draft, np.unique(np.array([site.tile for site in sites], np.intp)))
    revision.features.fill(0)
    revision.fields["cities"] = [*draft.plan.cities, *sites]
    return revision.patch()


def lay(draft: Draft, features: Mapping[Tile, str]) -> Patch:
    tiles = sorted(features)
    revision = Revision(draft, np.array(tiles, np.intp))
    revision.features[:] = [draft.kit.features.index(features[tile]) + 1 for tile in tiles]
    return revision.patch()


def seat_earlier(draft: Draft, field: str, seat: int) -> Patch:
    """Swap one of the starts or regions with the one before. A start's cities go with it."""
    things = list(getattr(draft.plan, field))
    things.insert(seat - 1, things.pop(seat))
    swaps = {seat: seat - 1, seat - 1: seat} if field == "starts" else {}
    cities = [
        structs.replace(site, owner=swaps[site.owner]) if site.owner in swaps else site
        for site in draft.plan.cities
    ]
    return revise(draft, cities=cities, **{field: things})


def restate(draft: Draft, new: Site) -> Patch:
    """Give the site on that tile another name, worth or owner."""
    starts, cities = (
        [new if site.tile == new.tile else site for site in kind]
        for kind in (draft.plan.starts, draft.plan.cities)
    )
    return revise(draft, starts=starts, cities=cities)


def revise(draft: Draft, **fields: Any) -> Patch:
    """Give new values to some of the plan's fields."""
    revision = Revision(draft)
    revision.fields.update(fields)
    return revision.patch()


def _holds(ordered: Numbers, tiles: Numbers) -> NDArray[np.bool_]:
    """Which of `tiles` are among some sorted ones."""
    return ordered.searchsorted(tiles, "right") > ordered.searchsorted(tiles)
