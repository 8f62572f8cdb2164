"""A view on the wire: packed without its rules, sent as a patch to the last, and kept live at the far end."""

from functools import cache
from typing import Any

import zstandard
from msgspec import Struct, defstruct, msgpack, structs

from rexqt.core.game import AnyGame
from rexqt.core.text import BadInput
from rexqt.net.messages import read
from rexqt.net.refusals import GARBLED

LARGEST = 128 * 1024 * 1024


def pack_view(view: Struct) -> bytes:
    return msgpack.encode({name: part for name, part in structs.asdict(view).items() if name != "rules"})


def unpack_view(game: AnyGame, rules: object, packed: bytes, live: Any = None) -> Any:
    """Raises `BadInput`.

    An earlier view is brought up to date in place, since a gesture reads one between its commands.
    """
    parts = structs.asdict(read(packed, _without_rules(game)))
    if live is not None:
        parts = {name: graft(getattr(live, name), part) for name, part in parts.items()}
    return game.view_type(rules=rules, **parts)


def patch(old: bytes, new: bytes) -> bytes:
    """Empty if they are the same."""
    if old == new:
        return b""
    reach = max(len(old) + len(new), 1024).bit_length()
    settings = zstandard.ZstdCompressionParameters.from_level(3, window_log=reach, hash_log=min(reach, 20))
    return zstandard.ZstdCompressor(dict_data=_primer(old), compression_params=settings).compress(new)


def patched(old: bytes, change: bytes) -> bytes:
    """Raises `BadInput`."""
    if not change:
        return old
    try:
        if not 0 <= zstandard.frame_content_size(change) <= LARGEST:
            raise BadInput(GARBLED)
        return zstandard.ZstdDecompressor(_primer(old)).decompress(change)
    except zstandard.ZstdError as error:
        raise BadInput(GARBLED) from error


def graft(old: Any, new: Any) -> Any:
    """Something equal to `new`, made by changing `old` and its parts wherever they can be changed."""
    if type(old) is not type(new) or not isinstance(old, Struct | dict | list | bytearray):
        return new
    if msgpack.encode(old) == msgpack.encode(new):  # Unlike ==, this minds the order of a dict.
        return old
    if isinstance(old, Struct):
        if old.__struct_config__.frozen:
            return new
        for name in old.__struct_fields__:
            setattr(old, name, graft(getattr(old, name), getattr(new, name)))
    elif isinstance(old, dict):
        merged = {key: graft(old.get(key), value) for key, value in new.items()}
        old.clear()
        old.update(merged)
    elif isinstance(old, list):
        old[:] = [graft(*pair) for pair in zip(old, new, strict=True)] if len(old) == len(new) else new
    elif len(old) == len(new):
        old[:] = new
    else:
        return new
    return old


def _primer(old: bytes) -> zstandard.ZstdCompressionDict | None:
    return zstandard.ZstdCompressionDict(old, zstandard.DICT_TYPE_RAWCONTENT) if old else None


@cache
def _without_rules(game: AnyGame) -> type[Struct]:
    parts = [(part.name, part.type) for part in structs.fields(game.view_type) if part.name != "rules"]
    return defstruct("Picture", parts)
