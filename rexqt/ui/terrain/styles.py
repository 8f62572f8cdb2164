"""How each terrain and feature is drawn, from the table in resources/art/terrain.toml."""

from functools import cache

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


class TerrainStyle(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    colours: tuple[str, ...]
    """Water runs through them from shore to deep; land drifts between the first and the last."""
    water: bool = False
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


class _Table(msgspec.Struct, frozen=True):
    terrains: dict[str, TerrainStyle]
    features: dict[str, FeatureStyle]


def terrain_style(name: str) -> TerrainStyle:
    return _table().terrains.get(name, TerrainStyle(("#b5b19f",)))


def feature_style(name: str) -> FeatureStyle:
    return _table().features.get(name, FeatureStyle("#d8d4c4", emblem=name))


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


@cache
def _table() -> _Table:
    return msgspec.toml.decode((bundled("resources") / "art" / "terrain.toml").read_bytes(), type=_Table)
