"""The colour under the glyphs: sea, shore and shaded land, and the mist over what is unexplored.

Only known tiles have any weight in a blend, so the frontier shows no coast and no hint of what lies past it.
"""

from collections.abc import Collection

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QImage

from rexqt.core.worldmap import UNKNOWN
from rexqt.ui.terrain.patch import REACH, Patch, to_image
from rexqt.ui.terrain.styles import MIST, Field, TerrainStyle, ramp, rgb

_NEAR = 1.25
"""The reach at which a tile's centre shows its own terrain, whatever its neighbours are."""
_CLOUD, _SHADE, _HEX_SHADE = "#6b707c", "#141c2b", "#3c3c40"


def wash(patch: Patch, terrain: NDArray[np.uint8], styles: list[TerrainStyle]) -> QImage:
    """Sea and land, for a block with at least one known tile."""
    kinds = {int(kind): styles[kind] for kind in np.unique(terrain) if kind != UNKNOWN}
    lands = {kind: style for kind, style in kinds.items() if not style.water}
    seas = {kind: style for kind, style in kinds.items() if style.water}
    known, dry = terrain != UNKNOWN, np.isin(terrain, list(lands))
    ripple = patch.noise(1, (1, 1.5, 0.85), (2, 1.5, 0.7), (5, 1.5, 0.32), (11, 1.5, 0.11))
    if not seas:
        return to_image(_land(patch, terrain, lands, ripple))
    dry_share, known_share = patch.blend(np.stack([dry, known]), _NEAR)
    coast = dry_share / (known_share + 1e-6) - 0.5
    # The wobble is greatest at the waterline and dies away, so it never floods or drains a tile's centre.
    coast += 0.28 * np.tanh(ripple * 0.6) * _unit(1.25 - 2.3 * np.abs(coast))
    first, inshore = next(iter(seas.values())), patch.blend(dry[None], 2)[0] if dry.any() else None
    if first.even:
        colour = _soundings(patch, terrain, seas, ripple)
    else:
        colour = _sea(patch, dry, inshore, coast, ripple, first)
    if inshore is not None and patch.scale >= 12:
        colour += _surf(patch, inshore, coast)
    if coast.max() > -0.2:
        sharpness = patch.scale * 0.85
        land = _land(patch, terrain, lands, ripple, beach=_unit(1.7 - coast * 8))
        _mix(colour, land, _unit(coast * sharpness + 0.5))
        colour *= 1 - 0.44 * _unit(max(1, patch.scale / 56) - np.abs(coast) * sharpness)
    return to_image(colour)


def mist(patch: Patch, known: NDArray[np.bool_]) -> QImage:
    """Cloud over unknown tiles: grey and soft at the edge, so that nobody takes it for sea."""
    wider = patch.with_border()
    curls = wider.noise(7, (1, 1.6, 0.5), (2, 1.6, 0.3), (5, 1.6, 0.13), (11, 1.6, 0.04))
    billow = wider.noise(5, (1, REACH, 0.9), (1, 2.2, 0.45))
    billow += curls * 0.55
    thickness = _unit(billow[1:-1, 1:-1] * 0.25 + 0.4)
    glow = thickness * (0.3 * thickness + _slope(billow, patch) * 0.035)
    cover = np.ones_like(glow)
    if known.any():
        wisps = np.tanh(curls[1:-1, 1:-1] * 1.3)
        clear = patch.blend(known[None], 1.4)[0]
        cover = _unit((0.66 - clear * (1 + 0.42 * wisps)) * 1.7)
        cover *= cover * (3 - 2 * cover)
        glow += patch.blend(known[None], 3.4)[0] * (1.25 + 0.55 * wisps)
    colour = rgb(MIST)[:, None, None] + (rgb(_CLOUD) - rgb(MIST))[:, None, None] * glow
    return _veil(colour, cover)


def shade(patch: Patch, known: NDArray[np.bool_], unwatched: NDArray[np.bool_]) -> QImage:
    """Dusk over tiles that are known but not watched."""
    dim, seen = patch.blend(np.stack([unwatched, known]), 1.15)
    dusk = _unit(dim / (seen + 1e-6) * 1.8 - 0.4) * _unit(seen * 3)
    if patch.grid.odd_row_shift:
        # Greyer than on squares, or unwatched ocean would pass for the depths.
        return _veil(rgb(_HEX_SHADE)[:, None, None], dusk * 0.36)
    return _veil(rgb(_SHADE)[:, None, None], dusk * 0.33)


def _sea(
    patch: Patch,
    dry: NDArray[np.bool_],
    inshore: Field | None,
    coast: Field,
    ripple: Field,
    style: TerrainStyle,
) -> Field:
    swell = patch.noise(2, (1, REACH, 0.7), (1, 1.7, 0.4), (3, 1.6, 0.2))
    depth = 0.9 + 0.035 * swell + 0.008 * ripple
    if inshore is not None:
        shelf, shore = patch.blend(dry[None], REACH)[0], _unit(inshore * 8)
        depth -= 0.44 * _unit(shelf * 3.4) + 0.2 * _unit(inshore * 2.6) + 0.24 * _unit(coast * 2 + 1) * shore
    return ramp(style.colours).take((_unit(depth) * 255).astype(np.intp), axis=1)


def _surf(patch: Patch, inshore: Field, coast: Field) -> Field:
    thinness = min(patch.scale * 0.5, 30)
    near = 26 * _unit(1 - np.abs(coast + 0.14) * thinness)
    return (near + 12 * _unit(1 - np.abs(coast + 0.31) * thinness * 1.3)) * _unit(inshore * 8)


def _soundings(
    patch: Patch, terrain: NDArray[np.uint8], seas: dict[int, TerrainStyle], ripple: Field
) -> Field:
    """Each water in its own colour, with a chart's contour where two meet."""
    shares = _shares(patch, terrain, seas, ripple)
    colour = _drift(patch, shares, list(seas.values()))
    if len(seas) > 1:
        colour += 15 * _unit(1 - (shares.max(axis=0) - 0.5) * max(3, patch.scale / 7))
    return colour


def _land(
    patch: Patch,
    terrain: NDArray[np.uint8],
    lands: dict[int, TerrainStyle],
    ripple: Field,
    beach: Field | None = None,
) -> Field:
    styles, shares = list(lands.values()), _shares(patch, terrain, lands, ripple)
    colour = _drift(patch, shares, styles)
    colour *= _light(patch, np.stack([terrain == kind for kind in lands]), styles)
    if beach is not None:
        sand = rgb(styles[0].shore)[:, None, None]
        for share, style in zip(shares, styles, strict=True):
            if style.shore != styles[0].shore:
                sand = sand + (rgb(style.shore) - rgb(styles[0].shore))[:, None, None] * share
        _mix(colour, sand, beach)
    return colour


def _shares(patch: Patch, terrain: NDArray[np.uint8], kinds: Collection[int], ripple: Field) -> Field:
    """How much of each pixel is each kind's: all of it, but for a narrow and ragged border."""
    shares = patch.blend(np.stack([terrain == kind for kind in kinds]), _NEAR) + 1e-4
    for share, kind in zip(shares, kinds, strict=True):
        share *= 1 + (0.3, -0.15, -0.3, -0.3, -0.22)[kind % 5] * ripple.clip(-2, 2)
    shares /= shares.max(axis=0)
    shares.clip(1e-3, None, out=shares)  # Or the powers underflow, which is slow.
    for _ in range(3 if patch.grid.odd_row_shift else 2):
        shares *= shares
    shares /= shares.sum(axis=0)
    return shares


def _drift(patch: Patch, shares: Field, styles: list[TerrainStyle]) -> Field:
    drift = _unit(0.5 + 0.24 * patch.noise(3, (1, REACH, 0.9), (1, 1.7, 0.35), (3, 1.6, 0.2)))
    colour = np.zeros((3, *drift.shape), np.float32)
    steps = (drift * 255).astype(np.intp)
    for share, style in zip(shares, styles, strict=True):
        if share.max() > 0.002:
            colour += ramp(style.colours).take(steps, axis=1) * share
    return colour


def _light(patch: Patch, masks: NDArray[np.bool_], styles: list[TerrainStyle]) -> Field:
    """Hill shading from the north-west. Maps hold no heights, so terrain and noise make them up."""
    wider = patch.with_border()
    traits = np.array([[style.height for style in styles], [style.roughness for style in styles]])
    height, roughness = wider.blend(np.tensordot(traits, masks, 1), 1.9)
    crags = wider.noise(4, (2, 1.5, 0.06), (4, 1.5, 0.032), (9, 1.5, 0.017), (19, 1.5, 0.009))
    height += crags * roughness + wider.noise(6, (1, 2.6, 0.07))
    return (_slope(height, patch) * 0.15 + 1).clip(0.76, 1.18)


def _slope(height: Field, patch: Patch) -> Field:
    """How steeply a field with a border faces the north-west."""
    return (height[2:, 2:] - height[:-2, :-2]) * patch.scale


def _unit(field: Field) -> Field:
    return field.clip(0, 1)


def _mix(colour: Field, other: Field, share: Field) -> None:
    colour += (other - colour) * share


def _veil(colour: Field, cover: Field) -> QImage:
    height, width = cover.shape
    pixels = np.empty((height, width, 4), np.uint8)
    for place, plane in enumerate(colour):
        pixels[..., place] = plane * cover
    pixels[..., 3] = cover * 255
    image = QImage(pixels.data, width, height, 4 * width, QImage.Format.Format_RGBA8888_Premultiplied)
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
