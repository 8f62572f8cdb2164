"""Cities, starts and regions, from the objects that have those classes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import structs

from rexqt.core.grid import Tile
from rexqt.core.text import translate
from rexqt.core.worldmap import Region, Site, WorldMap
from rexqt.files.foreign.sources import CITY, START, Imported, one_line
from rexqt.files.foreign.tiled.documents import GID_BITS, Layer, Map, Object
from rexqt.files.foreign.tiled.frame import Frame, cell_under, pitch
from rexqt.files.foreign.tiled.tilesets import Catalogue

REGION, SEAT, HEADQUARTERS = "region", "seat", "headquarters"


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
            sites[kind].append(Site(tile, one_line(box.name)))
            towns[str(box.id)] = tile
    found = [_region(source, frame, box, towns) for kind, box in things if kind == REGION]
    regions = [region for region in found if region]
    lost = len(things) - len(sites[CITY]) - len(sites[START]) - len(regions)
    note = translate("files", "Objects that are no city, start or region on the map were left out: {count}.")
    plan = structs.replace(plan, cities=sites[CITY], starts=sites[START], regions=regions)
    return Imported(plan, (note.format(count=lost),) if lost else ())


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


def _region(source: Map, frame: Frame, box: Object, towns: dict[str, Tile]) -> Region | None:
    (across, down), (width, height) = pitch(source), frame.size
    left, top = frame.ours((round(box.x / across), round(box.y / down)))
    right, bottom = frame.ours((round((box.x + box.width) / across), round((box.y + box.height) / down)))
    columns, rows = range(max(left, 0), min(right, width)), range(max(top, 0), min(bottom, height))
    if not (columns and rows):
        return None
    town = towns.get(box.notes().get(HEADQUARTERS, ""))
    is_inside = town is not None and town % width in columns and town // width in rows
    return Region(columns[0], rows[0], columns[-1], rows[-1], town if is_inside else None)
