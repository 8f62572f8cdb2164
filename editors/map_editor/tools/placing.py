"""The tools for cities, starts and regions."""

import numpy as np
from msgspec import structs

from editors.map_editor import edits
from editors.map_editor.cells import NO_TILES, Cell, Cells, rectangle
from editors.map_editor.symmetry import Motion
from editors.map_editor.tools.painting import measure
from editors.map_editor.tools.tool import PALE, REFUSED, Preview, Tool
from rexqt.core.grid import Grid, Tile
from rexqt.core.text import Message, translate
from rexqt.core.worldmap import Region, WorldMap
from rexqt.files.foreign.sources import CITY, START


class CityTool(Tool):
    name, key = CITY, "C"
    title = translate("map_editor", "City")
    guide = translate(
        "map_editor",
        "Click to found a city. Click one to change it, drag it to move it, Shift+click to remove it.",
    )

    def preview(self, cell: Cell) -> Preview | None:
        bench, tile = self.bench, self.bench.grid.at(*cell)
        if tile is None:
            return None
        refusal = self._refusal(self._held(self.anchor), tile)
        tiles = np.array(bench.symmetry.images(bench.grid, tile))
        return Preview(tiles, [REFUSED if refusal else PALE], note=refusal)

    def finish(self, anchor: Cell, cell: Cell) -> None:
        bench, held, tile = self.bench, self._held(anchor), self.bench.grid.at(*cell)
        if tile is None:
            return
        if bench.is_removing:
            if held == tile:
                sites = np.intersect1d(bench.reach(Cells.of(cell)), bench.draft.site_tiles)
                bench.commit(translate("map_editor", "Remove a city"), edits.erase(bench.draft, sites))
        elif refusal := self._refusal(held, tile):
            bench.told.emit(refusal, "warning")
        elif held is not None and held != tile:
            title = translate("map_editor", "Move a city")
            bench.commit(title, edits.move_sites(bench.draft, self._moves(held, tile)))
        elif held is not None and not self._promotes(tile):
            bench.name_wanted.emit(tile)
        else:
            tiles = bench.symmetry.images(bench.grid, tile)
            bench.commit(self.title, edits.add_sites(bench.draft, tiles, self.name))

    def _held(self, anchor: Cell | None) -> Tile | None:
        """The site on which a gesture began."""
        tile = self.bench.grid.at(*anchor) if anchor else None
        return tile if tile in self.bench.draft.sites else None

    def _promotes(self, tile: Tile) -> bool:
        draft = self.bench.draft
        has_seat = len(draft.plan.starts) < draft.most_seats
        return self.name == START and has_seat and draft.sites[tile] not in draft.plan.starts

    def _refusal(self, held: Tile | None, tile: Tile) -> Message | None:
        if self.bench.is_removing:
            return None
        if tile == held or (self.anchor is None and held is None and tile in self.bench.draft.sites):
            return None
        return edits.check_site(self.bench.draft, tile, self.name, held)

    def _moves(self, held: Tile, tile: Tile) -> dict[Tile, Tile]:
        """The site's, and those of its images that have somewhere to go."""
        draft, moves = self.bench.draft, {held: tile}
        for motion in self.bench.symmetry.motions(draft.grid):
            twin, target = motion.of_tile(held), motion.of_tile(tile)
            if twin in draft.sites and target is not None and not edits.check_site(draft, target, CITY, twin):
                moves.setdefault(twin, target)
        return moves


class StartTool(CityTool):
    name, key = START, "T"
    title = translate("map_editor", "Start")
    guide = translate(
        "map_editor", "Click land or a city to give the next seat its start. Drag one to move it."
    )


class RegionTool(Tool):
    name, key, needs_two_corners = "region", "G", True
    title = translate("map_editor", "Region")
    guide = translate(
        "map_editor",
        "Drag out a seat’s region, or drag a corner of one. Click a city in it to make it the HQ.",
    )

    def preview(self, cell: Cell) -> Preview:
        grid, anchor = self.bench.grid, self.anchor
        if anchor is None or anchor == cell:
            return Preview(Cells.of(cell).tiles(grid))
        regions = self._drawn(anchor, cell)
        new = [outline(grid, region).folded(grid) for region in regions if region not in self._regions]
        return Preview(np.concatenate([NO_TILES, *new]), note=measure(anchor, cell))

    def finish(self, anchor: Cell, cell: Cell) -> None:
        bench = self.bench
        if anchor != cell:
            regions = [
                region if region in self._regions else _headed(bench.draft.plan, seat, region)
                for seat, region in enumerate(self._drawn(anchor, cell))
            ]
            if len(self._regions) >= bench.draft.most_seats and self._grip(anchor) is None:
                line = translate(
                    "map_editor", "Every seat has its region. Reshape one, or remove it in Places."
                )
                bench.told.emit(line, "warning")
            bench.commit(self.title, edits.revise(bench.draft, regions=regions))
        elif (tile := bench.grid.at(*cell)) is not None:
            self._choose_headquarters(tile)

    @property
    def _regions(self) -> list[Region]:
        return self.bench.draft.plan.regions

    def _grip(self, cell: Cell) -> tuple[int, Cell] | None:
        """The seat whose region has a corner there, and the opposite corner."""
        grid = self.bench.grid
        for seat, region in enumerate(self._regions):
            for column, far_column in ((region.left, region.right), (region.right, region.left)):
                for row, far_row in ((region.top, region.bottom), (region.bottom, region.top)):
                    if grid.at(column, row) == grid.at(*cell):
                        return seat, (far_column + cell[0] - column, far_row + cell[1] - row)
        return None

    def _drawn(self, anchor: Cell, cell: Cell) -> list[Region]:
        """All the regions, as they would be after this drag."""
        grid, regions, motions = self.bench.grid, self._regions, self.bench.symmetry.motions(self.bench.grid)
        grip = self._grip(anchor)
        new = _between(grid, grip[1] if grip else anchor, cell)
        if new is None:
            return regions
        if grip is None:
            images = [image for motion in motions if (image := _image(motion, new))]
            most = max(self.bench.draft.most_seats, len(regions))
            return [*regions, *dict.fromkeys([new, *images])][:most]
        old = _bare(regions[grip[0]])
        reshaped = {_image(motion, old): _image(motion, new) for motion in motions} | {old: new}
        return [
            structs.replace(reshaped.get(_bare(region)) or region, headquarters=region.headquarters)
            for region in regions
        ]

    def _choose_headquarters(self, tile: Tile) -> None:
        bench, grid, regions = self.bench, self.bench.grid, list(self._regions)
        if tile not in bench.draft.sites or not any(region.covers(grid, tile) for region in regions):
            bench.told.emit(translate("map_editor", "An HQ is a city inside a region."), "warning")
            return
        for city in reversed(bench.symmetry.images(grid, tile)):
            seat = next((n for n, region in enumerate(regions) if region.covers(grid, city)), None)
            if seat is not None and city in bench.draft.sites:
                regions[seat] = structs.replace(regions[seat], headquarters=city)
        bench.commit(translate("map_editor", "Choose an HQ"), edits.revise(bench.draft, regions=regions))


def outline(grid: Grid, region: Region) -> Cells:
    return rectangle(grid, (region.left, region.top), (region.right, region.bottom), 1)


def _headed(plan: WorldMap, seat: int, region: Region) -> Region:
    """One with no HQ inside it takes a start that is, and its own seat's before any other."""
    homes = [region.headquarters, *(site.tile for site in (*plan.starts[seat : seat + 1], *plan.starts))]
    inside = (home for home in homes if home is not None and region.covers(plan.grid, home))
    return structs.replace(region, headquarters=next(inside, None))


def _bare(region: Region) -> Region:
    return structs.replace(region, headquarters=None)


def _between(grid: Grid, start: Cell, end: Cell) -> Region | None:
    """A region never crosses a seam: it stops at the edge of the copy of the map in which it starts."""
    across = start[0] - start[0] % grid.width if grid.wraps_x else 0
    down = start[1] - start[1] % grid.height if grid.wraps_y else 0
    left, right = sorted((start[0] - across, end[0] - across))
    top, bottom = sorted((start[1] - down, end[1] - down))
    left, top, right, bottom = (
        max(left, 0),
        max(top, 0),
        min(right, grid.width - 1),
        min(bottom, grid.height - 1),
    )
    return Region(left, top, right, bottom) if left <= right and top <= bottom else None


def _image(motion: Motion, region: Region) -> Region | None:
    """One that is turned askew stays upright, and keeps its size."""
    ends = motion.of(Cells.of((region.left, region.top), (region.right, region.bottom)))
    width, height = region.right - region.left, region.bottom - region.top
    if abs(motion.matrix[0]) < 0.25:
        width, height = height, width
    left, top = (int(ends.columns.sum()) - width) // 2, (int(ends.rows.sum()) - height) // 2
    flat = type(motion.grid)(motion.grid.width, motion.grid.height)
    return _between(flat, (left, top), (left + width, top + height))
