"""Pieces lifted from a map, with what stands on them, to be flipped and laid down again."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from msgspec import structs

from editors.map_editor.cells import OFF_MAP, Cell, Cells, Numbers, distinct
from editors.map_editor.draft import Bytes, Draft, Losses, Patch
from editors.map_editor.edits import Revision
from editors.map_editor.symmetry import Symmetry
from rexqt.core.grid import AnyGrid, Grid, Tile
from rexqt.core.worldmap import Region, Site


class Lifted(NamedTuple):
    """A city or a start in a clip, and the parts that it played on its map."""

    place: int
    """An index into the clip's arrays."""
    site: Site
    seat: int | None
    """None for a city."""
    heads: tuple[int, ...]
    """The regions whose HQ it was."""


@dataclass(frozen=True)
class Clip:
    """Places count half tiles across and rows down from its handle, so a shape is the same on any hex row."""

    game: str
    across: Numbers
    down: Numbers
    terrain: Bytes
    features: Bytes
    sites: tuple[Lifted, ...]
    """Starts come first, in seat order."""
    seats: int
    """How many starts its map had."""

    def flipped(self, is_sideways: bool) -> "Clip":
        return replace(self, across=-self.across) if is_sideways else replace(self, down=-self.down)

    def held_by(self, place: int) -> "Clip":
        """With its handle at that index into its arrays."""
        return replace(self, across=self.across - self.across[place], down=self.down - self.down[place])

    def cells(self, grid: Grid, handle: Cell) -> Cells:
        held = Cells.of(handle)
        return _from_halves(grid, self.across + _halves(grid, held), self.down + held.rows)


def lift(draft: Draft, cells: Cells) -> Clip:
    """`cells` are all on the map, and on different tiles."""
    tiles, across = cells.folded(draft.grid), _halves(draft.grid, cells)
    handle = np.argmin(np.hypot((across - across.mean()) / 2, cells.rows - cells.rows.mean()))
    indices = {tiles.item(index): int(index) for index in np.flatnonzero(np.isin(tiles, draft.site_tiles))}
    starts, regions = draft.plan.starts, draft.plan.regions
    sites = tuple(
        Lifted(
            indices[site.tile],
            site,
            starts.index(site) if site in starts else None,
            tuple(number for number, region in enumerate(regions) if region.headquarters == site.tile),
        )
        for site in draft.sites.values()
        if site.tile in indices
    )
    across, down = across - across[handle], cells.rows - cells.rows[handle]
    return Clip(
        draft.plan.game, across, down, draft.terrain[tiles], draft.features[tiles], sites, len(starts)
    )


def landing(grid: Grid, clip: Clip, handle: Cell, symmetry: Symmetry) -> tuple[Numbers, Numbers]:
    """The tiles that a clip and its images cover, in order; and for each, an index into the clip."""
    tiles, sources = _each_once(clip.cells(grid, handle).folded(grid), np.arange(len(clip.down)))
    images = [motion.spread(tiles) for motion in symmetry.motions(grid)]
    return _each_once(
        np.concatenate([tiles, *(image for image, _ in images)]),
        np.concatenate([sources, *(sources[origins] for _, origins in images)]),
    )


def paste(draft: Draft, clip: Clip, handle: Cell, symmetry: Symmetry) -> Patch:
    grid = draft.grid
    tiles, sources = landing(grid, clip, handle, symmetry)
    revision = Revision(draft, tiles)
    revision.terrain, revision.features = clip.terrain[sources], clip.features[sources]
    covered = revision.covered_sites()
    revision.remove_sites(covered)
    names = {site.name for site in (*revision.field("starts"), *revision.field("cities"))}
    places = clip.cells(grid, handle).folded(grid)
    for lifted in clip.sites:
        if places[lifted.place] != OFF_MAP:
            for tile in symmetry.images(grid, Tile(places.item(lifted.place))):
                name = lifted.site.name
                site = structs.replace(lifted.site, tile=tile, name="" if name in names else name)
                _set_down(revision, clip, lifted, site)
                names.add(name)
        else:
            revision.lose(Losses(cities=1) if lifted.seat is None else Losses(starts=1))
    starts, cities = (
        [
            site
            for site in getattr(draft.plan, kind)
            if site.tile in covered and site not in revision.field(kind)
        ]
        for kind in ("starts", "cities")
    )
    revision.lose(Losses.of_sites(draft.plan, starts, cities))
    return revision.patch()


def _set_down(revision: Revision, clip: Clip, lifted: Lifted, site: Site) -> None:
    """It takes back the seat and the HQs that it has left empty. A mere copy takes nobody's."""
    starts = revision.field("starts")
    if lifted.seat is not None and len(starts) < clip.seats and lifted.site not in starts:
        revision.fields["starts"] = [*starts[: lifted.seat], site, *starts[lifted.seat :]]
    else:
        revision.add_site(site, is_start=lifted.seat is not None)
    revision.fields["regions"] = [
        structs.replace(region, headquarters=site.tile)
        if number in lifted.heads
        and region.headquarters is None
        and region.covers(revision.draft.grid, site.tile)
        else region
        for number, region in enumerate(revision.field("regions"))
    ]


def flip(draft: Draft, cells: Cells, is_sideways: bool) -> tuple[Patch, Cells]:
    """Turn part of a map over where it lies. Gives the cells that it then covers.

    The ragged edge of a block of hexes does not match its own mirror image. The shape is kept, so that edge
    moves by half a tile, and the ground that it leaves stays as it was, but bare.
    """
    grid = draft.grid
    flipped = _mirrored(grid, cells, is_sideways)
    sources, targets = cells.folded(grid), flipped.folded(grid)
    revision = Revision(draft, distinct(grid, np.concatenate([sources, targets])))
    lands = targets != OFF_MAP
    places = revision.tiles.searchsorted(targets[lands])
    revision.features.fill(0)
    revision.terrain[places] = draft.terrain[sources[lands]]
    revision.features[places] = draft.features[sources[lands]]

    moves: dict[Tile, Tile | None] = dict.fromkeys(revision.covered_sites())
    for index in np.flatnonzero(lands & np.isin(sources, draft.site_tiles)):
        moves[Tile(sources.item(index))] = Tile(targets.item(index))
    revision.fields["regions"] = [_carried(grid, region, sources, targets) for region in draft.plan.regions]
    revision.move_sites(moves)
    starts = len(draft.plan.starts) - len(revision.field("starts"))
    cities = len(draft.plan.cities) - len(revision.field("cities"))
    features = np.count_nonzero(draft.features[revision.tiles]) - np.count_nonzero(revision.features)
    revision.lose(Losses(cities, starts).plus(Losses.of_features(draft.kit, int(features))))
    return revision.patch(), flipped.only(lands)


def _mirrored(grid: Grid, cells: Cells, is_sideways: bool) -> Cells:
    across, rows = _halves(grid, cells), cells.rows
    # Where the image falls between hexes it goes right or left by turns, so a second flip undoes the first.
    nudge = -1 if across.min() % 2 else 1
    if is_sideways:
        span = across.min() + across.max()
        return _from_halves(grid, span - across + nudge * (span % 2), rows)
    span = rows.min() + rows.max()
    return _from_halves(grid, across + nudge * (span % 2 if grid.odd_row_shift else 0), span - rows)


def _carried(grid: AnyGrid, region: Region, sources: Numbers, targets: Numbers) -> Region:
    """A region goes along if the whole of it is flipped, and lands in one piece."""
    is_inside = np.isin(sources, region.tiles(grid))
    landed = Cells.of_tiles(grid, targets[is_inside & (targets != OFF_MAP)])
    width, height = region.right - region.left + 1, region.bottom - region.top + 1
    if is_inside.sum() < width * height or not len(landed.rows):
        return region
    left, right, top, bottom = (int(end(side)) for side in landed for end in (np.min, np.max))
    is_whole = right - left <= width and bottom - top < height
    return Region(left, top, right, bottom, region.headquarters) if is_whole else region


def _each_once(tiles: Numbers, sources: Numbers) -> tuple[Numbers, Numbers]:
    is_on_map = tiles != OFF_MAP
    unique, firsts = np.unique(tiles[is_on_map], return_index=True)
    return unique, sources[is_on_map][firsts]


def _halves(grid: Grid, cells: Cells) -> Numbers:
    return 2 * cells.columns + (cells.rows & 1) * bool(grid.odd_row_shift)


def _from_halves(grid: Grid, across: Numbers, rows: Numbers) -> Cells:
    return Cells((across - (rows & 1) * bool(grid.odd_row_shift)) // 2, rows)
