"""Tile layers in every encoding, unpacked no further than their stated size."""

import base64
import zlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import zstandard
from msgspec import structs
from numpy.typing import NDArray

from rexqt.core.grid import LONGEST_SIDE
from rexqt.core.text import BadInput, translate
from rexqt.files.faults import quoted
from rexqt.files.foreign.tiled.documents import GID_BITS, Chunk, Layer

MOST_LAYERS = 256
MOST_CELLS = 32 * LONGEST_SIDE**2
"""In all layers together."""
_ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS


class Block(NamedTuple):
    """A rectangle of a layer, cut down to where it has tiles."""

    left: int
    top: int
    gids: NDArray[np.uint32]

    @property
    def right(self) -> int:
        """The first column beyond it, as `bottom` is the first row."""
        return self.left + int(self.gids.shape[1])

    @property
    def bottom(self) -> int:
        return self.top + int(self.gids.shape[0])


def ungrouped(layers: Sequence[Layer]) -> Iterator[Layer]:
    """From the bottom up, each moved and hidden with its groups."""
    waiting = list(reversed(layers))
    while waiting:
        layer = waiting.pop()
        if layer.type != "group":
            yield layer
        waiting += [
            structs.replace(
                inner,
                visible=inner.visible and layer.visible,
                offsetx=inner.offsetx + layer.offsetx,
                offsety=inner.offsety + layer.offsety,
            )
            for inner in reversed(layer.layers)
        ]


def check_bulk(layers: int, cells: int) -> None:
    if layers > MOST_LAYERS or cells > MOST_CELLS:
        line = translate("files", "It has more than {layers} tile layers, or {cells} million tiles in all.")
        raise BadInput(line.format(layers=MOST_LAYERS, cells=MOST_CELLS // 1_000_000))


def chunks_of(layer: Layer, is_infinite: bool) -> list[Chunk]:
    return (
        layer.chunks if is_infinite or layer.chunks else [Chunk(0, 0, layer.width, layer.height, layer.data)]
    )


def unpack(layer: Layer, chunk: Chunk) -> Block | None:
    """None if it is empty. A flipped tile is the same terrain, so the flags are dropped."""
    count = chunk.width * chunk.height
    try:
        gids = _numbers(layer, chunk.data, count)
    except (ValueError, OverflowError, zlib.error, zstandard.ZstdError):
        line = translate("files", "The tiles of the layer {name} are cut off or damaged.")
        raise BadInput(line.format(name=quoted(layer.name))) from None
    if len(gids) != count:
        line = translate(
            "files", "The layer {name} does not hold the {width}x{height} tiles that it declares."
        )
        raise BadInput(line.format(name=quoted(layer.name), width=chunk.width, height=chunk.height))
    gids = gids & np.uint32(GID_BITS)
    if not gids.any():
        return None
    gids = gids.reshape(chunk.height, chunk.width)
    rows, columns = np.flatnonzero(gids.any(axis=1)).tolist(), np.flatnonzero(gids.any(axis=0)).tolist()
    return Block(
        chunk.x + columns[0], chunk.y + rows[0], gids[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    )


def _numbers(layer: Layer, data: str | list[int], count: int) -> NDArray[np.uint32]:
    if isinstance(data, list):
        return np.array(data, np.uint32)
    if layer.encoding == "csv":
        return np.array([int(cell) for cell in data.replace(",", " ").split(maxsplit=count)], np.uint32)
    if layer.encoding != "base64" or layer.compression not in ("", "zlib", "gzip", "zstd"):
        line = translate("files", "The layer {name} has an unknown encoding: {encoding}.")
        encoding = f"{layer.encoding} {layer.compression}".strip()
        raise BadInput(line.format(name=quoted(layer.name), encoding=quoted(encoding)))
    packed = base64.b64decode("".join(data.split()), validate=True)
    # One tile more than is due is enough to tell that there are too many.
    return np.frombuffer(_inflated(packed, layer.compression, 4 * (count + 1)), "<u4")


def _inflated(packed: bytes, compression: str, most: int) -> bytes:
    if not compression:
        return packed
    if compression == "zstd":
        return zstandard.ZstdDecompressor().stream_reader(packed).read(most)
    stream = zlib.decompressobj(_ZLIB_OR_GZIP)
    content = stream.decompress(packed, most)
    if len(content) < most and not stream.eof:
        raise zlib.error
    return content
