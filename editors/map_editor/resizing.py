"""Growing and cropping a map at any edge, and joining its edges."""

from typing import Any, NamedTuple

import numpy as np
from msgspec import structs

from editors.map_editor.cells import OFF_MAP, Cells, Numbers
from editors.map_editor.draft import Draft, Losses, Replacement
from editors.map_editor.edits import with_sound_headquarters
from rexqt.core.game import MapKit
from rexqt.core.grid import LONGEST_SIDE, AnyGrid, Grid, Tile
from rexqt.core.text import BadInput, translate
from rexqt.core.worldmap import Region, Site
from rexqt.files.map_faults import check_wrap


class Margins(NamedTuple):
    """Columns and rows to add at each edge. A negative number crops."""

    left: int = 0
    top: int = 0
    right: int = 0
    bottom: int = 0


def make_grid(kit: MapKit[Any], width: int, height: int, wraps_x: bool, wraps_y: bool) -> AnyGrid:
    if not (1 <= width <= LONGEST_SIDE and 1 <= height <= LONGEST_SIDE):
        line = translate("map_editor", "A side must be from 1 to {most} tiles; this is {width} × {height}.")
        raise BadInput(line.format(most=LONGEST_SIDE, width=width, height=height))
    if width < kit.smallest[0] or height < kit.smallest[1]:
        line = translate("map_editor", "This game’s maps are at least {width} × {height}.")
        raise BadInput(line.format(width=kit.smallest[0], height=kit.smallest[1]))
    if kit.grid.odd_row_shift and wraps_y and height % 2:
        raise BadInput(translate("map_editor", "Hexes wrap north-south only with an even number of rows."))
    grid = kit.grid(width, height, wraps_x, wraps_y)
    check_wrap(kit, grid)
    return grid


def resize(draft: Draft, margins: Margins, wraps_x: bool, wraps_y: bool, terrain: int) -> Replacement:
    """New tiles get `terrain`. Raises `BadInput` for a grid that cannot be."""
    old, plan = draft.grid, draft.plan
    width, height = old.width + margins.left + margins.right, old.height + margins.top + margins.bottom
    grid = make_grid(draft.kit, width, height, wraps_x, wraps_y)
    targets = _targets(old, type(old)(width, height), margins)
    stays = targets != OFF_MAP
    ground, features = np.full(grid.area, terrain, np.uint8), np.zeros(grid.area, np.uint8)
    ground[targets[stays]], features[targets[stays]] = draft.terrain[stays], draft.features[stays]

    moved: dict[Tile, Site] = {}
    taken: set[Tile] = set()
    for site in draft.sites.values():
        tile = Tile(targets.item(site.tile))
        # A new seam may bring two together.
        if tile != OFF_MAP and taken.isdisjoint(draft.crowded_by(grid, tile)):
            moved[site.tile] = structs.replace(site, tile=tile)
            taken.add(tile)
    starts, cities = ([moved[s.tile] for s in kind if s.tile in moved] for kind in (plan.starts, plan.cities))
    regions = [new for region in plan.regions if (new := _shifted(region, grid, margins, moved))]
    new_plan = structs.replace(
        plan,
        grid=grid,
        terrain=bytearray(ground.data),
        starts=starts,
        cities=cities,
        regions=with_sound_headquarters(grid, regions, taken),
    )
    losses = Losses(
        len(plan.cities) - len(cities),
        len(plan.starts) - len(starts),
        regions=len(plan.regions) - len(regions),
    ).plus(Losses.of_features(draft.kit, int(np.count_nonzero(draft.features) - np.count_nonzero(features))))
    return Replacement(draft, Draft(new_plan, features), losses)


def _targets(old: Grid, flat: Grid, margins: Margins) -> Numbers:
    """Where each tile goes. An odd number of hex rows above shifts all by half a tile, to keep the shapes."""
    rows, columns = np.arange(old.height)[:, None], np.arange(old.width)
    stagger = (rows & 1) * (margins.top % 2) * bool(old.odd_row_shift)
    columns = columns + stagger
    if old.wraps_x:
        columns %= old.width
    return Cells(columns + margins.left, rows + margins.top).folded(flat).ravel()


def _shifted(region: Region, grid: Grid, margins: Margins, moved: dict[Tile, Site]) -> Region | None:
    stagger = margins.top % 2 if grid.odd_row_shift else 0
    left, right = (
        max(region.left + margins.left, 0),
        min(region.right + margins.left + stagger, grid.width - 1),
    )
    top, bottom = max(region.top + margins.top, 0), min(region.bottom + margins.top, grid.height - 1)
    headquarters = moved[region.headquarters].tile if region.headquarters in moved else None
    return Region(left, top, right, bottom, headquarters) if left <= right and top <= bottom else None
