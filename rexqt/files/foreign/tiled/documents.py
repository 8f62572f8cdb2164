"""The parts of Tiled's maps and tilesets that we use, named as in its JSON, and read from that or XML."""

import json
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct, field

from rexqt.core.text import BadInput, translate
from rexqt.files import plaintext
from rexqt.files.faults import invalid_json
from rexqt.files.foreign.tiled.markup import as_json

T = TypeVar("T")

Count = Annotated[int, Meta(ge=0, le=2**31)]
Pixels = Annotated[int, Meta(ge=1, le=2**20)]
Place = Annotated[int, Meta(ge=-(2**31), le=2**31)]
Point = Annotated[float, Meta(ge=-1e12, le=1e12)]
Gid = Annotated[int, Meta(ge=0, lt=2**32)]
"""A tile's number among all of a map's tilesets, or 0 for none."""
GID_BITS = 0x0FFF_FFFF
"""The rest say how the tile is flipped and turned."""


class Property(Struct):
    name: str
    value: Any = ""


class Described(Struct, kw_only=True):
    name: str = ""
    type: str = ""
    class_: str = field(default="", name="class")
    """Tiled 1.9 alone writes this in place of `type`."""
    properties: list[Property] | dict[str, Any] = []
    """A table before Tiled 1.2."""

    @property
    def kind(self) -> str:
        return self.class_ or self.type

    def notes(self) -> dict[str, str]:
        """Its properties by name, with their values as XML spells them."""
        given = self.properties
        pairs = given.items() if isinstance(given, dict) else [(each.name, each.value) for each in given]
        return {
            name: value if isinstance(value, str) else json.dumps(value)
            for name, value in pairs
            if not isinstance(value, dict | list)
        }


class Object(Described):
    id: Count = 0
    gid: Gid = 0
    x: Point = 0
    y: Point = 0
    width: Point = 0
    height: Point = 0


class Chunk(Struct):
    x: Place = 0
    y: Place = 0
    width: Count = 0
    height: Count = 0
    data: str | list[Gid] = ""


class Layer(Described):
    visible: bool = True
    offsetx: Point = 0
    offsety: Point = 0
    width: Count = 0
    height: Count = 0
    encoding: str = "csv"
    compression: str = ""
    data: str | list[Gid] = ""
    chunks: list[Chunk] = []
    objects: list[Object] = []
    layers: list["Layer"] = []


class TileFacts(Described):
    id: Count = 0
    image: str = ""
    terrain: list[int] = []
    """Before Tiled 1.5: for each corner, an index into the tileset's `terrains`, or -1."""


class WangTile(Struct):
    tileid: Count
    wangid: list[int] = []
    """For each edge and corner, one more than an index into the set's `colors`, or 0."""


class WangSet(Struct):
    colors: list[Described] = []
    wangtiles: list[WangTile] = []


class Tileset(Described):
    firstgid: Count = 1
    source: str = ""
    image: str = ""
    transparentcolor: str = ""
    tilewidth: Count = 0
    tileheight: Count = 0
    margin: Count = 0
    spacing: Count = 0
    objectalignment: str = "unspecified"
    tiles: list[TileFacts] | dict[Count, TileFacts] = []
    """A table before Tiled 1.2."""
    terrains: list[Described] = []
    wangsets: list[WangSet] = []


class Map(Described, kw_only=True):
    width: Count
    height: Count
    tilewidth: Pixels = 32
    tileheight: Pixels = 32
    orientation: Literal["orthogonal", "hexagonal", "isometric", "staggered"] = "orthogonal"
    infinite: bool = False
    hexsidelength: Count = 0
    staggeraxis: Literal["x", "y"] = "y"
    staggerindex: Literal["odd", "even"] = "odd"
    layers: list[Layer] = []
    tilesets: list[Tileset] = []


def parse(content: bytes, kind: type[T]) -> T:
    """Raises `BadInput`, and nothing else."""
    text = plaintext.decode(content).lstrip()
    try:
        # XML has only text, so numbers are allowed to be text.
        return msgspec.convert(
            as_json(text) if text.startswith("<") else json.loads(text), kind, strict=False
        )
    except msgspec.ValidationError as error:
        line = translate("files", "It is not as Tiled writes it: {reason}.")
        raise BadInput(line.format(reason=str(error).replace("`", "").replace("$.", ""))) from None
    except (ValueError, RecursionError) as error:
        raise invalid_json(error) from None
