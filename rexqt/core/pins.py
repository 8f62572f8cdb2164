"""A player's own marks on the map. They are no part of the state, and no other seat learns of them."""

from typing import Annotated

from msgspec import Meta, Struct

from rexqt.core.grid import Tile

LONGEST_LABEL = 40
MOST_PINS = 500


class Pin(Struct, frozen=True, omit_defaults=True):
    tile: Annotated[Tile, Meta(ge=0)]
    label: Annotated[str, Meta(max_length=LONGEST_LABEL)] = ""
    is_bookmark: bool = False


Pins = Annotated[list[Pin], Meta(max_length=MOST_PINS)]
