"""Tiled's XML, turned into the shape of its JSON so that one reader serves both."""

from typing import Any, NoReturn
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from rexqt.core.text import BadInput, translate

_DEEPEST, _MOST_ELEMENTS = 100, 1_000_000
_LAYER_TYPES = {
    "layer": "tilelayer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}
_LISTS = {
    "tileset": "tilesets",
    "tile": "tiles",
    "object": "objects",
    "chunk": "chunks",
    "property": "properties",
    "terrain": "terrains",
    "wangset": "wangsets",
    "wangcolor": "colors",
    "wangtile": "wangtiles",
} | dict.fromkeys(_LAYER_TYPES, "layers")
_WRAPPERS = ("properties", "terraintypes", "wangsets", "data")
"""JSON has no such level: what they hold belongs to their parent."""


def as_json(text: str) -> dict[str, Any]:
    """Raises `BadInput` for XML that is malformed or declares entities. No DTD is ever fetched."""
    builder, parser = _Builder(), expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = builder.start, builder.end
    parser.CharacterDataHandler = builder.tree.data
    parser.EntityDeclHandler = _refuse_entity
    try:
        parser.Parse(text, True)
    except (expat.ExpatError, ValueError) as error:
        raise BadInput(translate("files", "It is not valid XML: {reason}.").format(reason=error)) from None
    return _fields(builder.tree.close())


def _refuse_entity(*_: object) -> NoReturn:
    raise BadInput(translate("files", "It declares XML entities, which Tiled never does, so it is refused."))


class _Builder:
    """A layer may have an element for each of a million tiles. Those become comma-separated text at once."""

    def __init__(self) -> None:
        self.tree = TreeBuilder()
        self._open: list[str] = []
        self._elements = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if self._is_cell(tag):
            self.tree.data(attributes.get("gid", "0") + ",")
        else:
            self.tree.start(tag, attributes)
            self._elements += 1
        self._open.append(tag)
        if len(self._open) > _DEEPEST or self._elements > _MOST_ELEMENTS:
            raise BadInput(translate("files", "Its XML is too deeply nested, or has too many parts."))

    def end(self, tag: str) -> None:
        self._open.pop()
        if not self._is_cell(tag):
            self.tree.end(tag)

    def _is_cell(self, tag: str) -> bool:
        return tag == "tile" and self._open[-1:] in (["data"], ["chunk"])


def _fields(element: Element) -> dict[str, Any]:
    fields: dict[str, Any] = dict(element.attrib)
    lists: dict[str, list[dict[str, Any]]] = {}
    for child in element:
        if child.tag in _LISTS:
            lists.setdefault(_LISTS[child.tag], []).append(_fields(child))
        elif child.tag in _WRAPPERS:
            fields |= _fields(child)
        elif child.tag == "image":
            fields |= {"image": child.get("source", ""), "transparentcolor": child.get("trans", "")}
    match element.tag:
        case "data" | "chunk":
            fields["data"] = element.text or ""
        case "property":
            fields.setdefault("value", element.text or "")
        case "tile" if corners := element.get("terrain"):
            fields["terrain"] = [corner or -1 for corner in corners.split(",")]
        case "wangtile":
            # Before Tiled 1.5 it was one hexadecimal number, for colours that had no names.
            colours = element.get("wangid", "")
            fields["wangid"] = colours.split(",") if "," in colours else []
        case tag if tag in _LAYER_TYPES:
            fields["type"] = _LAYER_TYPES[tag]
    return fields | lists
