"""How each terrain and feature is drawn, from terrain.toml and looks.toml in resources/art."""

from functools import cache
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QColor

from rexqt.files.bundled import bundled

Field = NDArray[np.float32]

MIST = "#292d36"
"""Where nobody has been."""
BEYOND = "#15181e"
"""Past the map's edge."""


class Scatter(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Glyphs strewn on a tile. Lengths are in tile widths."""

    glyphs: tuple[str, ...]
    sizes: tuple[float, ...]
    spots: tuple[tuple[float, float], ...] = ((0, 0),)
    jitter: float = 0.1
    chance: float = 1
    heart: tuple[str, ...] = ()
    """Larger glyphs for tiles that have the same terrain all round."""
    tint: str = "#000"


class TerrainStyle(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    colours: tuple[str, ...]
    """Water runs through them from shore to deep; land drifts between the first and the last."""
    water: bool = False
    even: bool = False
    """Water whose depth is its own, however near the shore. Its colours drift as land's do."""
    shore: str = "#eadcae"
    flow: float = 0
    """The width of a stream of `colours` that winds through it, between `banks`."""
    banks: tuple[str, ...] = ()
    bridged: bool = False
    like: str | None = None
    """Another terrain, whose rows give whatever its own leave out."""
    height: float = 0
    roughness: float = 0.2
    scatter: tuple[Scatter, ...] = ()


class FeatureStyle(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """An emblem, or else a line that joins its neighbours."""

    colour: str
    emblem: str | None = None
    casing: str = "#000"
    width: float = 0.1
    sleepers: str | None = None
    """Their colour. With it, the line is two rails `width` apart on a bed of `casing`."""
    waterway: bool = False
    """It has banks, and opens into the water beside it."""
    bridge: str | None = None
    """The colour of the bridges that carry it over `bridged` terrain."""
    on: str | None = None
    """For an emblem: a line that runs on beneath it."""


_Row = dict[str, Any]


class _Table(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    terrains: dict[str, _Row] = {}
    features: dict[str, _Row] = {}


@cache
def terrain_style(name: str, *looks: str) -> TerrainStyle:
    """Each look that has a row for it overrides those before."""
    row: _Row = {"colours": ["#b5b19f"]}
    model = _table().terrains.get(name, {}).get("like", name)
    for table in _tables(looks):
        row |= table.terrains.get(model, {}) | table.terrains.get(name, {})
    return msgspec.convert(row, TerrainStyle)


@cache
def feature_style(name: str, *looks: str) -> FeatureStyle:
    row: _Row = {}
    for table in _tables(looks):
        row |= table.features.get(name, {})
    return msgspec.convert(row, FeatureStyle) if row else FeatureStyle("#d8d4c4", emblem=name)


def read_styles() -> None:
    """Ahead of the first map."""
    _table()
    _looks()


@cache
def rgb(colour: str) -> Field:
    parsed = QColor(colour)
    return np.array([parsed.red(), parsed.green(), parsed.blue()], np.float32)


@cache
def ramp(colours: tuple[str, ...]) -> Field:
    """Red, green and blue rows of 256 even steps through the colours."""
    stops = np.stack([rgb(colour) for colour in colours], axis=1)
    steps = np.linspace(0, len(colours) - 1, 256)
    return np.array([np.interp(steps, range(len(colours)), channel) for channel in stops], np.float32)


def _tables(looks: tuple[str, ...]) -> list[_Table]:
    return [_table(), *(_looks()[look] for look in looks if look in _looks())]


@cache
def _looks() -> dict[str, _Table]:
    text = (bundled("resources") / "art" / "looks.toml").read_bytes()
    return msgspec.toml.decode(text, type=dict[str, _Table])


@cache
def _table() -> _Table:
    return msgspec.toml.decode((bundled("resources") / "art" / "terrain.toml").read_bytes(), type=_Table)
