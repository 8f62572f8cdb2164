"""A Tiled map as layers of swatches, with whatever else of ours it holds."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from msgspec import json, structs
from numpy.typing import NDArray

from rexqt.core.game import MapKit
from rexqt.core.text import BadInput, Message, translate
from rexqt.core.worldmap import Recipe, WorldMap
from rexqt.files.faults import quoted
from rexqt.files.foreign.sources import Mosaic, Swatch, bare_plan
from rexqt.files.foreign.tiled.documents import Layer, Map, parse
from rexqt.files.foreign.tiled.frame import Frame, is_staggered, pitch
from rexqt.files.foreign.tiled.layers import Block, check_bulk, chunks_of, ungrouped, unpack
from rexqt.files.foreign.tiled.objects import furnished
from rexqt.files.foreign.tiled.tilesets import Catalogue
from rexqt.files.map_faults import check_wrap
from rexqt.files.maps import LONGEST_NAME, LONGEST_REMARK
from rexqt.files.names import find_map_kit
from rexqt.files.plaintext import one_line
from rexqt.games import GAMES

MOST_KINDS = 10_000
"""Of tile, in one map."""


def read_tiled(content: bytes, folder: Path, game: str, name: str) -> Mosaic:
    """`game` and `name` are for a map whose properties do not give them."""
    source = parse(content, Map)
    properties, layers = source.notes(), list(ungrouped(source.layers))
    game = properties["game"] if properties.get("game") in GAMES else game
    kit, shown = find_map_kit(game), [layer for layer in layers if layer.visible]
    if not source.infinite:
        bare_plan(game, (source.width, source.height), name)
    blocks = _unpacked(source, [layer for layer in shown if layer.type == "tilelayer"])
    frame = Frame.of(source, [block for layer in blocks for block in layer], kit)
    plan = _described(bare_plan(game, frame.size, name), properties)
    check_wrap(kit, plan.grid)
    check_bulk(len(blocks), len(blocks) * plan.grid.area)
    catalogue = Catalogue(source.tilesets, folder, kit)
    laid = [frame.laid(layer) for layer in blocks]
    indices, swatches = _swatches(laid, catalogue)
    plan, notes = furnished(plan, source, shown, frame, catalogue)
    changes = (*_unheeded(properties, plan), *_changes(source, layers, frame, kit), *_spilt(blocks, laid))
    return Mosaic(plan, indices, swatches, (*changes, *catalogue.notes, *notes))


def _unpacked(source: Map, layers: list[Layer]) -> list[list[Block]]:
    """The blocks of each layer that has any."""
    chunks = [chunks_of(layer, source.infinite) for layer in layers]
    check_bulk(len(layers), sum(chunk.width * chunk.height for layer in chunks for chunk in layer))
    (across, down), found = pitch(source), []
    for layer, parts in zip(layers, chunks, strict=True):
        right, lower = round(layer.offsetx / across), round(layer.offsety / down)
        blocks = [block for chunk in parts if (block := unpack(layer, chunk))]
        if blocks:
            found.append([Block(left + right, top + lower, gids) for left, top, gids in blocks])
    if not found:
        raise BadInput(translate("files", "It has no tiles in any visible tile layer."))
    return found


def _swatches(
    layers: list[NDArray[np.uint32]], catalogue: Catalogue
) -> tuple[list[NDArray[np.uint16]], list[Swatch]]:
    """The commonest first."""
    uses, lowest = Counter[int](), np.zeros_like(layers[0])
    for layer in layers:
        gids, counts = np.unique(layer[layer > 0], return_counts=True)
        uses.update(dict(zip(gids.tolist(), counts.tolist(), strict=True)))
        np.copyto(lowest, layer, where=lowest == 0)
        if len(uses) > MOST_KINDS:
            raise BadInput(
                translate("files", "It uses more than {most} kinds of tile.").format(most=MOST_KINDS)
            )
    grounds, known = set(np.unique(lowest).tolist()), sorted(uses)
    swatches = {gid: catalogue.swatch(gid, uses[gid], gid in grounds) for gid in known}
    ranks = {gid: rank for rank, (gid, _) in enumerate(uses.most_common(), 1)}
    table = np.array([0, *(ranks[gid] for gid in known)], np.uint16)
    return [table[np.searchsorted([0, *known], layer)] for layer in layers], [swatches[gid] for gid in ranks]


def _described(plan: WorldMap, properties: dict[str, str]) -> WorldMap:
    grid, recipe = plan.grid, None
    wraps_x, wraps_y = (properties.get(key) == "true" for key in ("wraps_x", "wraps_y"))
    with suppress(ValueError, RecursionError):
        recipe = json.decode(properties.get("recipe", ""), type=Recipe)
    try:
        grid = type(grid)(grid.width, grid.height, wraps_x, wraps_y)
    except ValueError as error:
        raise BadInput(translate("files", "{fault}.").format(fault=error)) from None
    return structs.replace(
        plan,
        grid=grid,
        name=one_line(properties.get("name", plan.name), LONGEST_NAME),
        description=one_line(properties.get("description", ""), LONGEST_REMARK),
        credit=one_line(properties.get("credit", ""), LONGEST_REMARK),
        look=one_line(properties.get("look", ""), LONGEST_NAME),
        recipe=recipe,
    )


def _unheeded(properties: dict[str, str], plan: WorldMap) -> Iterator[Message]:
    if (named := properties.get("game")) and named != plan.game:
        line = translate(
            "files", "It names a game that rexqt lacks, {name}, so it was read as a map for {game}."
        )
        yield line.format(name=quoted(named), game=quoted(plan.game))
    if properties.get("recipe") and plan.recipe is None:
        yield translate("files", "Its recipe is damaged, and was left out.")


def _spilt(blocks: list[list[Block]], laid: list[NDArray[np.uint32]]) -> Iterator[Message]:
    drawn = sum(np.count_nonzero(block.gids) for layer in blocks for block in layer)
    if lost := int(drawn - sum(np.count_nonzero(layer) for layer in laid)):
        line = translate(
            "files", "Tiles that a layer's offset or size puts off the map were left out: {count}."
        )
        yield line.format(count=lost)


def _changes(source: Map, layers: list[Layer], frame: Frame, kit: MapKit[Any]) -> Iterator[Message]:
    if is_staggered(source) != bool(kit.grid.odd_row_shift):
        line = translate(
            "files",
            "It is {shape}, and the game's grid is {grid}: tiles keep their columns and rows, "
            "but not all their neighbours.",
        )
        yield line.format(shape=source.orientation, grid=kit.grid.kind)
    if frame.is_turned:
        yield translate("files", "Its hexes have flat tops, so its columns became rows.")
    if unused := [layer.name for layer in layers if not layer.visible or layer.type == "imagelayer"]:
        line = translate("files", "Hidden layers and image layers were left out: {count}, such as {name}.")
        yield line.format(count=len(unused), name=quoted(unused[0]))
