"""The colour that stands for each terrain, and guessing a terrain from someone else's colour or name."""

import re
from functools import cache
from typing import Any

import numpy as np
from msgspec import Struct, toml
from numpy.typing import ArrayLike, NDArray

from rexqt.core.game import MapKit
from rexqt.files.bundled import bundled

Colour = tuple[int, int, int]

_UNSTYLED = "#b5b19f"
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+")
_TO_XYZ = np.array([[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]])
"""From linear sRGB, with white as (1, 1, 1)."""
_TO_LAB = np.array([[0, 116, 0], [500, -500, 0], [0, 200, -200]])


class _Looks(Struct, frozen=True):
    colours: tuple[str, ...] = ()
    words: tuple[str, ...] = ()


class FeatureLooks(Struct, frozen=True):
    colour: str = _UNSTYLED
    casing: str | None = None
    """Only ways have one."""


class _Styles(Struct, frozen=True):
    terrains: dict[str, _Looks]
    features: dict[str, FeatureLooks]


def sea(kit: MapKit[Any]) -> str:
    return kit.blank if kit.blank in kit.waters else (kit.waters or kit.terrains)[0]


def plain_land(kit: MapKit[Any]) -> str:
    return next(name for name in kit.terrains if name not in kit.waters)


def terrain_colours(terrains: tuple[str, ...]) -> list[Colour]:
    """No two are the same, so that a picture made of them reads back exactly."""
    colours: list[Colour] = []
    for name in terrains:
        shades = _own_colours(name)
        red, green, blue = _parsed(shades[(len(shades) - 1) // 2])
        while (red, green, blue) in colours:
            green, blue = (green + 37) % 256, (blue + 59) % 256
        colours.append((red, green, blue))
    return colours


def feature_looks(name: str) -> FeatureLooks:
    return _styles().features.get(name, FeatureLooks())


def terrain_coloured(kit: MapKit[Any], colour: Colour) -> str:
    names, samples = _samples(kit.terrains)
    return names[int(np.square(samples - _lab(colour)).sum(axis=1).argmin())]


def terrain_called(kit: MapKit[Any], text: str) -> str | None:
    """From a name such as "DeepWater" or "pine_forest_2"."""
    words = _stems(text)
    for name in sorted(kit.terrains, key=len, reverse=True):
        if _stems(name) <= words:
            return name
    # "Sand hills" and "grass marsh" are not plain land, so that is tried last. Nor is "deep water" plain sea.
    for name in sorted(
        kit.terrains, key=lambda name: (name == plain_land(kit), name in kit.waters, name == sea(kit))
    ):
        if words & _stems(" ".join(_claims(kit.terrains, name).words)):
            return name
    return None


def spelt_colour(colour: Colour) -> str:
    return f"#{bytes(colour).hex()}"


def _stems(text: str) -> set[str]:
    return {word.lower().removesuffix("s") for word in _WORD.findall(text)}


def _parsed(colour: str) -> Colour:
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return red, green, blue


def _own_colours(terrain: str) -> tuple[str, ...]:
    return _styles().terrains.get(terrain, _Looks((_UNSTYLED,))).colours


@cache
def _claims(terrains: tuple[str, ...], name: str) -> _Looks:
    """A terrain's lookalikes, less those that a later one of the same game's has too."""
    claims = _Looks()
    for other, looks in _lookalikes().items():
        if other == name:
            claims = looks
        elif other in terrains:
            claims = _Looks(
                tuple(colour for colour in claims.colours if colour not in looks.colours),
                tuple(word for word in claims.words if word not in looks.words),
            )
    return claims


@cache
def _samples(terrains: tuple[str, ...]) -> tuple[list[str], NDArray[np.float64]]:
    pairs = list(zip(terrains, terrain_colours(terrains), strict=True))
    for name in terrains:
        others = _claims(terrains, name).colours
        pairs += [(name, _parsed(colour)) for colour in (*_own_colours(name), *others)]
    return [name for name, _ in pairs], _lab([colour for _, colour in pairs])


def _lab(colours: ArrayLike) -> NDArray[np.float64]:
    """Near enough to CIELAB for distances to be as the eye sees them."""
    lab: NDArray[np.float64] = np.cbrt((np.asarray(colours) / 255) ** 2.2 @ _TO_XYZ.T + 0.003) @ _TO_LAB.T
    return lab


@cache
def _styles() -> _Styles:
    return toml.decode((bundled("resources") / "art" / "terrain.toml").read_bytes(), type=_Styles)


@cache
def _lookalikes() -> dict[str, _Looks]:
    return toml.decode(
        (bundled("resources") / "art" / "lookalikes.toml").read_bytes(), type=dict[str, _Looks]
    )
