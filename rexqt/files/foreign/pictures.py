"""Pictures of a pixel a tile: coloured ones and grey height maps in, PNG and BMP out."""

import io
import warnings
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps, UnidentifiedImageError

from rexqt.core.game import MapKit
from rexqt.core.grid import LONGEST_SIDE
from rexqt.core.text import BadInput, Message, translate
from rexqt.core.worldmap import WorldMap
from rexqt.files.disk import write_whole
from rexqt.files.foreign import lookalikes
from rexqt.files.foreign.sources import Basis, Mosaic, Relief, Swatch, bare_plan
from rexqt.files.names import find_map_kit

MOST_PIXELS = 36_000_000
_LONGEST_EDGE = 32_768
_FORMATS = ("PNG", "BMP", "JPEG", "GIF")
_MOST_COLOURS, _MERGED_COLOURS = 64, 24
_GREY_SPREAD = 2
"""How far lossy compression parts the red, green and blue of a grey."""
HALF_SEEN = 128


def decode(file: BinaryIO) -> Image.Image:
    """Its header is checked against the limit first. Raises `BadInput`, and nothing else."""
    too_large = translate("files", "The picture is larger than the limit of {most} million pixels.")
    too_large = too_large.format(most=MOST_PIXELS // 1_000_000)
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(file, formats=_FORMATS)
            if image.width * image.height <= MOST_PIXELS and max(image.size) <= _LONGEST_EDGE:
                image.load()
                ImageOps.exif_transpose(image, in_place=True)
                return image if image.mode.startswith("I") else image.convert("RGBA")
    except Image.DecompressionBombError:
        raise BadInput(too_large) from None
    except UnidentifiedImageError:
        raise BadInput(
            translate("files", "The picture is damaged, or is no PNG, BMP, JPEG or GIF.")
        ) from None
    except Exception as error:  # Pillow's decoders raise nearly every kind there is.
        line = translate("files", "The picture is cut off or damaged: {reason}.")
        raise BadInput(line.format(reason=error)) from error
    raise BadInput(too_large)


def read(file: BinaryIO, game: str, name: str) -> Mosaic | Relief:
    image, notes = _shrunk(decode(file))
    plan, pixels = bare_plan(game, image.size, name), np.asarray(image)
    if pixels.ndim == 2:
        return Relief(plan, pixels.astype(np.int32), notes)
    colours, is_seen = pixels[..., :3], pixels[..., 3] >= HALF_SEEN
    if is_seen.any() and np.ptp(colours[is_seen], axis=1).max() <= _GREY_SPREAD:
        return Relief(plan, np.where(is_seen, colours[..., 1].astype(np.int32), -1), notes)
    seen = Image.fromarray(colours[is_seen][None])
    if seen.width and seen.getcolors(_MOST_COLOURS) is None:
        seen = seen.quantize(_MERGED_COLOURS, Image.Quantize.FASTOCTREE).convert("RGB")
        notes += (translate("files", "It has many colours, so those that are alike were merged."),)
    layer = np.zeros(is_seen.shape, np.uint16)
    layer[is_seen], swatches = _swatches(find_map_kit(game), np.asarray(seen).reshape(-1, 3))
    return Mosaic(plan, [layer], swatches, notes, is_scalable=True)


def write_png(world: WorldMap, path: Path) -> None:
    write_whole(path, encoded(_flat(world), "PNG"))


def write_bmp(world: WorldMap, path: Path) -> None:
    write_whole(path, encoded(_flat(world), "BMP"))


def encoded(image: Image.Image, form: str) -> bytes:
    content = io.BytesIO()
    image.save(content, form)
    return content.getvalue()


def _flat(world: WorldMap) -> Image.Image:
    colours = np.array(lookalikes.terrain_colours(find_map_kit(world.game).terrains), np.uint8)
    return Image.fromarray(colours[np.frombuffer(world.terrain, np.uint8).reshape(world.grid.height, -1)])


def _shrunk(image: Image.Image) -> tuple[Image.Image, tuple[Message, ...]]:
    scale = LONGEST_SIDE / max(image.size)
    if scale >= 1:
        return image, ()
    width, height = (max(1, round(side * scale)) for side in image.size)
    line = translate(
        "files", "It has {width}x{height} pixels, and was shrunk: a map has at most {most} a side."
    )
    note = line.format(width=image.width, height=image.height, most=LONGEST_SIDE)
    return image.resize((width, height), Image.Resampling.NEAREST), (note,)


def _swatches(kit: MapKit[Any], pixels: NDArray[np.uint8]) -> tuple[NDArray[np.intp], list[Swatch]]:
    """The commonest first, and for each pixel one more than its swatch's index."""
    codes, places, uses = np.unique(pixels @ [1 << 16, 1 << 8, 1], return_inverse=True, return_counts=True)
    order, ours, swatches = np.argsort(-uses, kind="stable"), lookalikes.terrain_colours(kit.terrains), []
    for index in order:
        red, green, blue = int(codes[index]).to_bytes(3)
        colour = red, green, blue
        meaning = lookalikes.terrain_coloured(kit, colour)
        basis = Basis.STATED if colour in ours else Basis.COLOUR
        picture = Image.new("RGBA", (1, 1), colour)
        swatches.append(Swatch(lookalikes.spelt_colour(colour), int(uses[index]), meaning, basis, picture))
    _find_land(kit, swatches)
    return np.argsort(order)[places] + 1, swatches


def _find_land(kit: MapKit[Any], swatches: list[Swatch]) -> None:
    """Whoever paints a dark green island on a blue sea means land, and not jungle."""
    land = lookalikes.plain_land(kit)
    if all(swatch.meaning != land for swatch in swatches):
        for index, swatch in enumerate(swatches):
            if swatch.basis is Basis.COLOUR and swatch.meaning not in kit.waters:
                swatches[index] = swatch._replace(meaning=land)
                return
