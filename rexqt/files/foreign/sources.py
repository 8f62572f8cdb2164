"""What a foreign file holds, before anyone has said which terrain each colour, tile or height is."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any, NamedTuple, TypeVar

import numpy as np
from msgspec import structs
from numpy.typing import NDArray
from PIL.Image import Image

from rexqt.core.game import MapKit
from rexqt.core.grid import LONGEST_SIDE, Tile
from rexqt.core.text import BadInput, Message, listed, translate
from rexqt.core.worldmap import Site, WorldMap
from rexqt.files.foreign.lookalikes import plain_land, sea, terrain_called
from rexqt.files.names import find_map_kit

Size = tuple[int, int]
"""Width and height."""
Value = TypeVar("Value", bound=np.generic)

NOTHING, CITY, START = "", "city", "start"
"""What a swatch may mean, besides a terrain or a feature. With `NOTHING`, the layer below shows through."""
_EXAMPLES = 6
_SEA_SHARE, _FLAT_SEA_SHARE, _MOUNTAIN_SHARE = 0.5, 0.2, 0.15


class Imported(NamedTuple):
    world: WorldMap
    notes: tuple[Message, ...] = ()
    """What was guessed or left out."""


class Basis(Enum):
    """Why a swatch is taken to mean what it does."""

    STATED = translate("files", "Exact match")
    NAME = translate("files", "Guessed from the name")
    COLOUR = translate("files", "Guessed from the colour")
    NONE = translate("files", "Nothing to go by")


class Swatch(NamedTuple):
    """One colour of a picture, or one tile of a tileset."""

    label: str
    uses: int
    meaning: str
    basis: Basis
    picture: Image | None


@dataclass(frozen=True, eq=False)
class Mosaic:
    """Layers of swatches."""

    plan: WorldMap
    """All of the map that no swatch decides. It has no terrain, and its sites may stand anywhere."""
    layers: Sequence[NDArray[np.uint16]]
    """From the bottom up, by row and column: 0 for none, or one more than an index into `swatches`."""
    swatches: Sequence[Swatch]
    notes: tuple[Message, ...] = ()
    is_scalable: bool = False

    def build(self, meanings: Sequence[str] | None = None, size: Size | None = None) -> Imported:
        """`meanings` has one for each swatch."""
        kit, plan = find_map_kit(self.plan.game), _resized(self.plan, size)
        meanings = [swatch.meaning for swatch in self.swatches] if meanings is None else meanings
        names = (*kit.features, CITY, START)
        grounds, things = (self._topmost(plan, meanings, among) for among in (kit.terrains, names))
        is_bare = (grounds < 0) & (things < 0)
        grounds[grounds < 0] = kit.terrains.index(plain_land(kit))
        grounds[is_bare] = kit.terrains.index(sea(kit))
        placed = {Tile(tile): names[things[tile]] for tile in np.flatnonzero(things >= 0).tolist()}
        world, notes = _settled(
            structs.replace(
                plan,
                terrain=bytearray(grounds.astype(np.uint8)),
                features={tile: name for tile, name in placed.items() if name in kit.features},
                cities=[*plan.cities, *(Site(tile) for tile, name in placed.items() if name == CITY)],
                starts=[*plan.starts, *(Site(tile) for tile, name in placed.items() if name == START)],
            ),
            kit,
        )
        if sunk := _sunk(world, kit):
            world.features = {tile: name for tile, name in world.features.items() if tile not in sunk}
            line = translate(
                "files", "Features that cannot lie on water, such as {name}, were left out: {count}."
            )
            notes += (line.format(name=placed[min(sunk)], count=len(sunk)),)
        if is_bare.any():
            line = translate("files", "Empty tiles became {terrain}: {count}.")
            notes += (line.format(terrain=sea(kit), count=int(is_bare.sum())),)
        return Imported(world, self.notes + notes)

    def guesses(self) -> tuple[Message, ...]:
        lines = []
        for basis in (Basis.NAME, Basis.COLOUR, Basis.NONE):
            if found := [swatch for swatch in self.swatches if swatch.basis is basis]:
                pairs = [
                    translate("files", "{swatch} as {meaning}").format(
                        swatch=swatch.label, meaning=swatch.meaning or translate("files", "nothing")
                    )
                    for swatch in found[:_EXAMPLES]
                ]
                if len(found) > _EXAMPLES:
                    pairs.append(translate("files", "and {count} more").format(count=len(found) - _EXAMPLES))
                lines.append(translate("files", "{how}: {what}.").format(how=basis.value, what=listed(pairs)))
        return tuple(lines)

    def _topmost(self, plan: WorldMap, meanings: Sequence[str], among: Sequence[str]) -> NDArray[np.int16]:
        """By tile: an index into `among`, or -1 if no layer means one of them there."""
        table = np.array([-1, *(among.index(name) if name in among else -1 for name in meanings)], np.int16)
        found = np.full(plan.grid.area, -1, np.int16)
        for layer in self.layers:
            meant = table[_sampled(layer, plan)]
            np.copyto(found, meant, where=meant >= 0)
        return found


class Levels(NamedTuple):
    sea: int
    """The greatest height that is under water."""
    mountains: int
    """The greatest height that is not yet mountains."""


@dataclass(frozen=True, eq=False)
class Relief:
    """A height map, in which lighter is higher."""

    plan: WorldMap
    heights: NDArray[np.int32]
    notes: tuple[Message, ...] = ()
    is_scalable = True

    def usual_levels(self) -> Levels:
        """A broad floor is the sea; without one, the lower half is. The top of the rest is mountains."""
        floor, top = int(self.heights.min()), int(self.heights.max())
        if floor == top:
            return Levels(floor - 1 if floor else 0, top)
        level = floor
        if (self.heights == floor).mean() < _FLAT_SEA_SHARE:
            level = int(np.quantile(self.heights[self.heights < top], _SEA_SHARE, method="lower"))
        dry = self.heights[self.heights > level]
        return Levels(level, int(np.quantile(dry, 1 - _MOUNTAIN_SHARE, method="lower")))

    def build(self, levels: Levels | None = None, size: Size | None = None) -> Imported:
        kit, plan = find_map_kit(self.plan.game), _resized(self.plan, size)
        levels, heights = levels or self.usual_levels(), _sampled(self.heights, plan)
        names = sea(kit), terrain_called(kit, "mountains") or plain_land(kit), plain_land(kit)
        water, mountains, land = map(kit.terrains.index, names)
        terrain = np.select([heights <= levels.sea, heights > levels.mountains], [water, mountains], land)
        return Imported(structs.replace(plan, terrain=bytearray(terrain.astype(np.uint8))), self.notes)

    def guesses(self) -> tuple[Message, ...]:
        line = translate(
            "files",
            "It is grey, so it was read as heights: sea up to {sea}, and mountains above {mountains}.",
        )
        return (line.format(**self.usual_levels()._asdict()),)


Source = Imported | Mosaic | Relief


def bare_plan(game: str, size: Size, name: str) -> WorldMap:
    """Raises `BadInput` for a size beyond the limit."""
    if not all(1 <= side <= LONGEST_SIDE for side in size):
        line = translate("files", "A map has from 1 to {most} tiles a side, not {width}x{height}.")
        raise BadInput(line.format(most=LONGEST_SIDE, width=size[0], height=size[1]))
    return WorldMap(game, find_map_kit(game).grid(*size), bytearray(), name=name)


def _resized(plan: WorldMap, size: Size | None) -> WorldMap:
    return bare_plan(plan.game, size, plan.name) if size else plan


def _sampled(layer: NDArray[Value], plan: WorldMap) -> NDArray[Value]:
    """By tile: the value under its middle."""
    rows, columns = (
        (2 * np.arange(wanted) + 1) * held // (2 * wanted)
        for wanted, held in zip((plan.grid.height, plan.grid.width), layer.shape, strict=True)
    )
    picked: NDArray[Value] = layer[np.ix_(rows, columns)]
    return picked.ravel()


def _settled(world: WorldMap, kit: MapKit[Any]) -> Imported:
    """Without the sites that no map may hold. Starts have the first claim to their ground."""
    ground, crowded = structs.replace(world, starts=[], cities=[]), set[Tile]()
    starts: list[Site] = []
    cities: list[Site] = []
    for sites, kept in ((world.starts, starts), (world.cities, cities)):
        for site in sites:
            if site.tile not in crowded and not kit.check_place(ground, CITY, site.tile):
                crowded.update(world.grid.within(site.tile, 0 if kit.cities_may_touch else 1))
                kept.append(site)
    towns = {site.tile for site in (*starts, *cities)}
    regions = [
        region if region.headquarters in towns else structs.replace(region, headquarters=None)
        for region in world.regions
    ]
    lost = len(world.starts) + len(world.cities) - len(towns)
    note = translate("files", "Cities and starts on water or next to another were left out: {count}.")
    if kit.cities_may_touch:
        note = translate("files", "Cities and starts where none can stand were left out: {count}.")
    settled = structs.replace(world, starts=starts, cities=cities, regions=regions)
    return Imported(settled, (note.format(count=lost),) if lost else ())


def _sunk(world: WorldMap, kit: MapKit[Any]) -> set[Tile]:
    """Where a feature lies on water that cannot hold it, as a bridge does."""
    ground = structs.replace(world, starts=[], cities=[])
    return {
        tile
        for tile, name in world.features.items()
        if kit.terrains[world.terrain[tile]] in kit.waters and kit.check_place(ground, name, tile)
    }
