"""A map in the form that is quick to edit, and the changes that can be made to it and taken back."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from msgspec import structs
from numpy.typing import NDArray

from editors.map_editor.cells import Numbers
from rexqt.core.game import MapKit
from rexqt.core.grid import AnyGrid, Tile
from rexqt.core.text import Message, listed, translate, verbatim
from rexqt.core.worldmap import Site, WorldMap
from rexqt.files.foreign.lookalikes import sea
from rexqt.files.foreign.sources import CITY
from rexqt.files.names import find_game, find_map_kit

Bytes = NDArray[np.uint8]

_MOST_NAMED = 4


class Draft:
    """It is always a map that could be saved: every edit leaves out what could not stand."""

    def __init__(self, plan: WorldMap, features: Bytes) -> None:
        self.game, self.kit = find_game(plan.game), find_map_kit(plan.game)
        self.terrain: Bytes = np.frombuffer(plan.terrain, np.uint8)
        self.features = features
        """A byte a tile: 0 for none, or one more than an index into the kit's features."""
        self.adopt(plan)

    @classmethod
    def of(cls, world: WorldMap) -> "Draft":
        names, features = find_map_kit(world.game).features, np.zeros(world.grid.area, np.uint8)
        features[list(world.features)] = [names.index(name) + 1 for name in world.features.values()]
        return cls(structs.replace(world, terrain=bytearray(world.terrain), features={}), features)

    def adopt(self, plan: WorldMap) -> None:
        self.plan = plan
        """The map without its features. Its terrain is this draft's own; the rest is only ever replaced."""
        self.sites: dict[Tile, Site] = {site.tile: site for site in (*plan.starts, *plan.cities)}
        self.site_tiles: Numbers = np.fromiter(self.sites, np.intp)

    @property
    def grid(self) -> AnyGrid:
        return self.plan.grid

    @cached_property
    def footing(self) -> "Footing":
        return _footing(self.kit, self.plan.game)

    @property
    def most_seats(self) -> int:
        return self.game.seats[-1]

    def worth_of(self, site: Site) -> int:
        assert self.kit.worth
        return self.kit.worth.of(site, site in self.plan.starts)

    def crowded_by(self, grid: AnyGrid, tile: Tile) -> Sequence[Tile]:
        """Where a city leaves no room for another."""
        return [tile] if self.kit.cities_may_touch else grid.within(tile, 1)

    def world(self) -> WorldMap:
        """A copy that later edits leave alone."""
        tiles = np.flatnonzero(self.features)
        names = np.array(["", *self.kit.features], object)[self.features[tiles]]
        features = dict(zip(tiles.tolist(), names.tolist(), strict=True))
        return structs.replace(self.plan, terrain=bytearray(self.plan.terrain), features=features)


def blank_of(kit: MapKit[Any]) -> int:
    """The terrain of a new map."""
    return kit.terrains.index(kit.blank or sea(kit))


def blank_map(game: str, grid: AnyGrid, terrain: int) -> WorldMap:
    return WorldMap(game, grid, bytearray([terrain]) * grid.area)


class Footing(NamedTuple):
    """What can stand on each terrain."""

    features: NDArray[np.bool_]
    """By a draft's number for the feature, and then by terrain."""
    cities: NDArray[np.bool_]


def _footing(kit: MapKit[Any], game: str) -> Footing:
    """The game is asked once about each pair, so that a stroke need not ask about each tile."""
    plots = [blank_map(game, kit.grid(1, 1), terrain) for terrain in range(len(kit.terrains))]
    *features, cities = (
        [kit.check_place(plot, thing, Tile(0)) is None for plot in plots] for thing in (*kit.features, CITY)
    )
    return Footing(np.array([[True] * len(plots), *features]), np.array(cities))


@dataclass(frozen=True)
class Losses:
    """What an edit removes or leaves out without having been asked to."""

    cities: int = 0
    starts: int = 0
    features: int = 0
    regions: int = 0
    roads: int = 0
    """In place of `features`, in a game that has no deposits."""
    names: tuple[Message, ...] = field(default=(), compare=False)
    """Of those cities and starts that stood on the map."""

    @classmethod
    def of_sites(cls, plan: WorldMap, starts: Sequence[Site], cities: Sequence[Site]) -> "Losses":
        """`plan` is as it was before the edit."""
        standing = {*plan.starts, *plan.cities}
        names = tuple(_title(plan, site) for site in (*starts, *cities) if site in standing)
        return cls(len(cities), len(starts), names=names)

    @classmethod
    def of_features(cls, kit: MapKit[Any], count: int) -> "Losses":
        return cls(features=count) if kit.deposits else cls(roads=count)

    def plus(self, other: "Losses") -> "Losses":
        return Losses(*(getattr(self, part.name) + getattr(other, part.name) for part in fields(self)))

    def listed(self) -> Message | None:
        parts = [
            translate("map_editor", "%n cities", None, self.cities),
            translate("map_editor", "%n starts", None, self.starts),
            translate("map_editor", "%n deposits or ways", None, self.features),
            translate("map_editor", "%n stretches of road", None, self.roads),
            translate("map_editor", "%n regions", None, self.regions),
        ]
        counts = [part for part in parts if part.count]
        if not self.names:
            return listed(counts) if counts else None
        names = [*self.names[:_MOST_NAMED], verbatim("…")] if len(self.names) > _MOST_NAMED else self.names
        return translate("map_editor", "{counts} ({names})").format(
            counts=listed(counts), names=listed(names)
        )


def _title(plan: WorldMap, site: Site) -> Message:
    if site in plan.starts:
        return translate("map_editor", "Start {seat}").format(seat=plan.starts.index(site) + 1)
    if site.name:
        return verbatim(site.name)
    column, row = plan.grid.column_row(site.tile)
    return translate("map_editor", "the city at {column}, {row}").format(column=column, row=row)


@dataclass(frozen=True)
class Patch:
    """A change that keeps the grid. It holds only the tiles that differ."""

    tiles: Numbers
    before: Bytes
    """A row of terrain and a row of features, as is `after`."""
    after: Bytes
    old_plan: WorldMap
    new_plan: WorldMap
    losses: Losses

    @property
    def is_empty(self) -> bool:
        return not len(self.tiles) and self.old_plan is self.new_plan

    def apply(self, draft: Draft) -> Draft:
        return self._write(draft, self.after, self.new_plan)

    def revert(self, draft: Draft) -> Draft:
        return self._write(draft, self.before, self.old_plan)

    def _write(self, draft: Draft, layers: Bytes, plan: WorldMap) -> Draft:
        draft.terrain[self.tiles], draft.features[self.tiles] = layers
        if plan is not draft.plan:
            draft.adopt(plan)
        return draft


@dataclass(frozen=True)
class Replacement:
    """A change of size or wrap, which moves every tile."""

    old: Draft
    new: Draft
    losses: Losses

    @property
    def is_empty(self) -> bool:
        return self.old.plan == self.new.plan and np.array_equal(self.old.features, self.new.features)

    def apply(self, draft: Draft) -> Draft:
        return self.new

    def revert(self, draft: Draft) -> Draft:
        return self.old


Change = Patch | Replacement
