"""Cities, starts and regions, from the objects that have those classes."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import structs

from rexqt.core.grid import Tile
from rexqt.core.text import BadInput, Message, translate
from rexqt.core.worldmap import Region, Site, WorldMap
from rexqt.files.foreign.sources import CITY, START, Imported
from rexqt.files.foreign.tiled.documents import GID_BITS, Layer, Map, Object
from rexqt.files.foreign.tiled.frame import Frame, cell_under, pitch
from rexqt.files.foreign.tiled.tilesets import Catalogue
from rexqt.files.maps import LONGEST_NAME
from rexqt.files.names import find_game, find_map_kit
from rexqt.files.plaintext import one_line

REGION, SEAT, HEADQUARTERS = "region", "seat", "headquarters"
WORTH, OWNER = "worth", "owner"


class _Thing(NamedTuple):
    kind: str
    box: Object
    """With `x` and `y` at its top left corner, in the pixels of the whole map."""

    @property
    def seat(self) -> float:
        seat = self.box.notes().get(SEAT, "")
        return float(seat) if seat.isdecimal() else float("inf")


def furnished(
    plan: WorldMap, source: Map, layers: Sequence[Layer], frame: Frame, tiles: Catalogue
) -> Imported:
    things = sorted(_things(layers, tiles), key=lambda thing: thing.seat)
    sites: dict[str, list[Site]] = {CITY: [], START: []}
    towns: dict[str, Tile] = {}
    for kind, box in things:
        tile = frame.tile(cell_under(source, box.x + box.width / 2, box.y + box.height / 2))
        if kind in sites and tile is not None:
            sites[kind].append(_site(plan.game, kind, box, tile))
            towns[str(box.id)] = tile
    boxes = [box for kind, box in things if kind == REGION and find_map_kit(plan.game).has_regions]
    found = [_region(source, frame, box, towns) for box in boxes]
    regions = [region for region in found if region]
    lost = len(things) - len(sites[CITY]) - len(sites[START]) - len(regions)
    note = translate("files", "Objects that are no city, start or region on the map were left out: {count}.")
    plan = structs.replace(plan, cities=sites[CITY], starts=sites[START], regions=regions)
    notes: tuple[Message, ...] = (note.format(count=lost),) if lost else ()
    if cut := sum(
        region is not None and _overhangs(source, frame, box)
        for box, region in zip(boxes, found, strict=True)
    ):
        line = translate("files", "Regions that ran off the map were cut at its edge: {count}.")
        notes += (line.format(count=cut),)
    return Imported(plan, notes)


def _site(game: str, kind: str, box: Object, tile: Tile) -> Site:
    """A worth or an owner means nothing in a game that has none. Raises `BadInput` for one out of range."""
    kit, notes = find_map_kit(game), box.notes()

    def figure(key: str, least: int, most: int) -> int | None:
        if key not in notes:
            return None
        if not (re.fullmatch("[0-9]{1,9}", notes[key]) and least <= int(notes[key]) <= most):
            line = translate("files", "The {key} of object {number} must be from {least} to {most}.")
            raise BadInput(line.format(key=key, number=box.id, least=least, most=most))
        return int(notes[key])

    worth = figure(WORTH, kit.worth.least, kit.worth.most) if kit.worth else None
    owner = figure(OWNER, 1, find_game(game).seats[-1]) if kit.has_owned_cities and kind == CITY else None
    return Site(tile, one_line(box.name, LONGEST_NAME), worth, owner and owner - 1)


def _things(layers: Sequence[Layer], catalogue: Catalogue) -> Iterator[_Thing]:
    for layer in layers:
        for box in layer.objects:
            kind, x, y = box.kind, box.x + layer.offsetx, box.y + layer.offsety
            if gid := box.gid & GID_BITS:
                tiles, number = catalogue.find(gid)
                kind = kind or tiles.facts(number).kind
                anchor = tiles.tileset.objectalignment.replace("unspecified", "bottomleft")
                x -= box.width * (0 if "left" in anchor else 1 if "right" in anchor else 0.5)
                y -= box.height * (0 if "top" in anchor else 1 if "bottom" in anchor else 0.5)
            yield _Thing(kind.strip().lower(), structs.replace(box, x=x, y=y))


def _edges(source: Map, frame: Frame, box: Object) -> tuple[int, int, int, int]:
    """Its first column and row, and the first beyond it."""
    across, down = pitch(source)
    left, top = frame.ours((round(box.x / across), round(box.y / down)))
    right, bottom = frame.ours((round((box.x + box.width) / across), round((box.y + box.height) / down)))
    return left, top, right, bottom


def _overhangs(source: Map, frame: Frame, box: Object) -> bool:
    (left, top, right, bottom), (width, height) = _edges(source, frame, box), frame.size
    return min(left, top) < 0 or right > width or bottom > height


def _region(source: Map, frame: Frame, box: Object, towns: dict[str, Tile]) -> Region | None:
    (left, top, right, bottom), (width, height) = _edges(source, frame, box), frame.size
    columns, rows = range(max(left, 0), min(right, width)), range(max(top, 0), min(bottom, height))
    if not (columns and rows):
        return None
    town = towns.get(box.notes().get(HEADQUARTERS, ""))
    is_inside = town is not None and town % width in columns and town // width in rows
    return Region(columns[0], rows[0], columns[-1], rows[-1], town if is_inside else None)
