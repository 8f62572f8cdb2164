"""Everything that the editor's window can do, as the records of its menus."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from editors.help import help_actions
from editors.history import undo_and_redo
from editors.map_editor.draft import Draft
from editors.map_editor.hand import TOOLS
from editors.map_editor.panels.palette import FEATURE_KEYS, TERRAIN_KEYS, ink_key
from editors.map_editor.symmetry import Symmetry
from editors.map_editor.tools import selecting
from editors.map_editor.tools.selecting import Stamp
from rexqt.client import preferences
from rexqt.client.preference_dialog import preferences_action
from rexqt.client.preferences import switch_action
from rexqt.client.saving import choose_save_to_open
from rexqt.core.game import MapKit
from rexqt.core.text import Message, translate
from rexqt.ui.actions import Action

if TYPE_CHECKING:
    from editors.map_editor.window import MapWindow


_NO_REGIONS = translate("map_editor", "{game} has no regions.")
_NO_SUCH_TOOL = translate("map_editor", "{game} has no such tool.")
OPTIONAL: dict[str, tuple[Callable[[MapKit[Any]], object], Message]] = {
    "region": (lambda kit: kit.has_regions, _NO_REGIONS),
    "playtest_regions": (lambda kit: kit.has_regions, _NO_REGIONS),
    "sprinkle": (lambda kit: kit.sprinkle, _NO_SUCH_TOOL),
    "connect": (lambda kit: kit.connect, _NO_SUCH_TOOL),
}
"""The actions that only some games have: how to tell, and what to say otherwise."""


def all_actions(window: "MapWindow") -> Iterator[Action]:
    def check(action: Action) -> Message | None:
        return check_game(window.document.draft, action.id) or (action.refusal() if action.refusal else None)

    for menu in (_file, _edit, _tools, _inks, _symmetry, _map, _view, _help):
        for action in menu(window):
            yield replace(action, refusal=partial(check, action)) if action.id in OPTIONAL else action


def check_game(draft: Draft, action: str) -> Message | None:
    is_offered, refusal = OPTIONAL[action]
    return None if is_offered(draft.kit) else refusal.format(game=draft.game.title)


def _file(window: "MapWindow") -> Iterator[Action]:
    entry, filing = partial(Action, menu=translate("map_editor", "&File")), window.filing

    def edit_game() -> None:
        if path := choose_save_to_open(window):
            filing.open(path)

    yield entry("new", translate("map_editor", "New…"), window.new_map, "Ctrl+N")
    yield entry(
        "generate", translate("map_editor", "Generate a random map…"), window.start_generator, "Ctrl+G"
    )
    yield entry("open", translate("map_editor", "Open…"), filing.choose_and_open, "Ctrl+O", "open")
    yield entry("edit_game", translate("map_editor", "Edit a saved game…"), edit_game)
    yield entry("save", translate("map_editor", "Save"), filing.save, "Ctrl+S", "save", starts_group=True)
    yield entry("save_as", translate("map_editor", "Save as…"), filing.save_as, "Ctrl+Shift+S")
    importing = translate("map_editor", "Import…")
    yield entry("import", importing, filing.choose_and_import, "Ctrl+I", starts_group=True)
    yield entry("export", translate("map_editor", "Export…"), filing.export, "Ctrl+E")
    yield entry("quit", translate("map_editor", "Quit"), window.close, "Ctrl+Q", starts_group=True)


def _edit(window: "MapWindow") -> Iterator[Action]:
    menu = translate("map_editor", "&Edit")
    entry = partial(Action, menu=menu)
    bench, hand, history = window.bench, window.hand, window.document.history
    yield from undo_and_redo(history, menu)
    selected = partial(entry, refusal=partial(selecting.check_selection, bench))
    yield selected(
        "cut", translate("map_editor", "Cut"), partial(selecting.cut, bench), "Ctrl+X", starts_group=True
    )
    yield selected("copy", translate("map_editor", "Copy"), partial(selecting.copy, bench), "Ctrl+C")
    has_clip = partial(selecting.check_clip, bench)
    yield entry(Stamp.name, Stamp.title, partial(hand.take, Stamp), Stamp.key, Stamp.name, refusal=has_clip)
    delete = translate("map_editor", "Delete")
    yield selected("delete", delete, partial(selecting.delete, bench, delete), "Del")
    fill = translate("map_editor", "Fill the selection")
    yield selected("fill_selection", fill, partial(selecting.fill, bench), "Shift+F")
    for name, title, key, is_sideways in (
        ("flip_sideways", translate("map_editor", "Flip left to right"), "X", True),
        ("flip_upright", translate("map_editor", "Flip top to bottom"), "Y", False),
    ):
        yield entry(name, title, partial(hand.flip, title, is_sideways), key, name, refusal=hand.check_flip)
    yield entry("name_city", translate("map_editor", "Change the city…"), window.name_pointed_city, "F2")
    select_all = partial(selecting.select_all, bench)
    yield entry("select_all", translate("map_editor", "Select all"), select_all, "Ctrl+A", starts_group=True)
    yield entry("escape", translate("map_editor", "Cancel, or select nothing"), hand.escape, "Esc")


def _tools(window: "MapWindow") -> Iterator[Action]:
    entry, bench, hand = partial(Action, menu=translate("map_editor", "&Tools")), window.bench, window.hand

    def is_in_hand(name: str) -> bool:
        return hand.tool.name == name

    for tool in TOOLS:
        tip = translate("map_editor", "{tool}. {guide}").format(tool=tool.title, guide=tool.guide)
        take, is_taken = partial(hand.take, tool), partial(is_in_hand, tool.name)
        yield entry(tool.name, tool.title, take, tool.key, tool.name, checked=is_taken, tip=tip)
    larger, smaller = translate("map_editor", "Larger brush"), translate("map_editor", "Smaller brush")
    yield entry("larger", larger, lambda: bench.set_size(bench.size + 1), "]", starts_group=True)
    yield entry("smaller", smaller, lambda: bench.set_size(bench.size - 1), "[")
    filled = translate("map_editor", "Fill rectangles and ellipses")
    yield entry("filled", filled, bench.toggle_filled, "O", "filled", checked=lambda: bench.is_filled)


def _inks(window: "MapWindow") -> Iterator[Action]:
    """The Paint menu lists them under their names, which depend on the map."""

    def choose(key: str) -> None:
        for ink in window.bench.inks:
            if ink_key(ink) == key:
                window.bench.choose_ink(ink)

    for kind, title, keys in (
        ("terrain", translate("map_editor", "Paint with terrain {number}"), TERRAIN_KEYS),
        ("feature", translate("map_editor", "Paint with feature {number}"), FEATURE_KEYS),
    ):
        for number, key in enumerate(keys, 1):
            yield Action(f"{kind}_{number}", title.format(number=number), partial(choose, key), key)


def _symmetry(window: "MapWindow") -> Iterator[Action]:
    entry = partial(Action, menu=translate("map_editor", "&Symmetry"))
    bench, kinds = window.bench, list(Symmetry)

    def is_chosen(symmetry: Symmetry) -> bool:
        return bench.symmetry is symmetry

    def choose_next() -> None:
        bench.set_symmetry(kinds[(kinds.index(bench.symmetry) + 1) % len(kinds)])

    for kind in kinds:
        yield entry(
            kind.name.lower(), kind.value, partial(bench.set_symmetry, kind), checked=partial(is_chosen, kind)
        )
    yield entry(
        "next_symmetry", translate("map_editor", "Next symmetry"), choose_next, "M", starts_group=True
    )


def _map(window: "MapWindow") -> Iterator[Action]:
    entry = partial(Action, menu=translate("map_editor", "&Map"))

    def check_cities() -> Message | None:
        return (
            None
            if len(window.document.draft.sites) > 1
            else translate("map_editor", "Found two cities first.")
        )

    yield entry(
        "words", translate("map_editor", "Name and description…"), window.edit_words, "Ctrl+D", "rename"
    )
    yield entry("resize", translate("map_editor", "Size and wrap…"), window.resize_map, "Ctrl+R")
    yield entry(
        "clear", translate("map_editor", "Clear to the chosen terrain"), window.clear_map, icon="clear"
    )
    sprinkle, connect = translate("map_editor", "Sprinkle cities…"), translate("map_editor", "Connect cities")
    yield entry("sprinkle", sprinkle, window.sprinkle_cities, "Ctrl+K", "city", starts_group=True)
    tip = translate("map_editor", "Lay roads between the cities")
    yield entry("connect", connect, window.connect_cities, "Ctrl+J", tip=tip, refusal=check_cities)
    tip = translate("map_editor", "Play this map now, against the computer")
    playtest = translate("map_editor", "Playtest")
    yield entry("playtest", playtest, window.playtest, "F5", "play", tip=tip, starts_group=True)

    def check_regions() -> Message | None:
        return None if window.document.draft.plan.regions else translate("map_editor", "Draw a region first.")

    title = translate("map_editor", "Playtest from the regions")
    play = partial(window.playtest, from_regions=True)
    yield entry("playtest_regions", title, play, "Shift+F5", refusal=check_regions)


def _view(window: "MapWindow") -> Iterator[Action]:
    entry, easel = partial(Action, menu=translate("map_editor", "&View")), window.easel
    switch = partial(
        switch_action, afterwards=window.apply_preferences, menu=translate("map_editor", "&View")
    )
    yield entry("find", translate("client", "Find…"), window.places.search, "Ctrl+F")
    yield entry("zoom_in", translate("map_editor", "Zoom in"), easel.zoom_in, ["+", "="])
    yield entry("zoom_out", translate("map_editor", "Zoom out"), easel.zoom_out, "-")
    yield entry(
        "whole_map", translate("map_editor", "Whole map"), easel.zoom_to_fit, ["Ctrl+0", "W"], "centre"
    )
    yield switch(preferences.GRID, translate("map_editor", "Grid"), id="grid")
    yield switch(preferences.RULERS, translate("map_editor", "Row and column numbers"), id="rulers")
    for number, (name, title) in enumerate(window.docks.titles.items()):
        yield entry(
            f"panel_{name}",
            title,
            partial(window.go_to_panel, name),
            f"F{6 + number}",
            starts_group=not number,
        )
    yield entry("to_map", translate("map_editor", "Back to the map"), window.go_to_map, "F4")
    yield preferences_action(window, translate("map_editor", "&View"), window.apply_preferences)
    yield entry("reset_layout", translate("map_editor", "Reset layout"), window.docks.reset)


def _help(window: "MapWindow") -> Iterator[Action]:
    return help_actions(window, lambda: window.commands, GESTURES)


GESTURES = (
    (translate("map_editor", "Click or drag"), translate("map_editor", "Use the tool")),
    (
        translate("map_editor", "Shift+click or Shift+drag"),
        translate("map_editor", "Paint a new map’s ground, lift the chosen feature, or delete a city"),
    ),
    (
        translate("map_editor", "Right-click"),
        translate("map_editor", "Pick up a tile’s ink, or cancel a drag"),
    ),
    (
        translate("map_editor", "Middle drag, Ctrl+drag or Ctrl+arrows"),
        translate("map_editor", "Move the view"),
    ),
    (translate("map_editor", "Wheel"), translate("map_editor", "Zoom")),
    (translate("map_editor", "Arrows"), translate("map_editor", "Move the cursor; five tiles with Alt")),
    (translate("map_editor", "Enter"), translate("map_editor", "Click at the cursor, or mark a corner")),
    (translate("map_editor", "Shift+arrows"), translate("map_editor", "Drag, until Shift is let go")),
    (translate("map_editor", "Space or middle click"), translate("map_editor", "Show or hide the palette")),
)
