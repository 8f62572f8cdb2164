"""The actions that every game's window has."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QDockWidget

from rexqt.client import sharing
from rexqt.client.about import show_about
from rexqt.client.help.asking import help_entries
from rexqt.client.key_list import key_actions
from rexqt.client.preference_dialog import preferences_action
from rexqt.client.preferences import ANIMATION_SPEED, GRID, RULERS, SOUNDS, switch_action
from rexqt.core.text import Message, translate
from rexqt.ui.actions import Action

if TYPE_CHECKING:
    from rexqt.client.window import GameWindow

GAME = translate("client", "&Game")
VIEW = translate("client", "&View")
_PANELS = VIEW, translate("client", "&Panels")
_HELP = translate("client", "&Help")

_NUMBERED_PANELS = 6
"""Those open from the start. The rest have keys of their own."""


def game_menu(window: "GameWindow") -> Iterator[Action]:
    entry, keeper = partial(Action, menu=GAME), window.keeper
    yield entry("new_game", translate("client", "New game…"), window.new_game_wanted.emit, "Ctrl+N")
    yield entry("open", translate("client", "Open…"), window.open_wanted.emit, "Ctrl+O", "open")
    saving = partial(entry, refusal=window.seat.check_save)
    yield saving("save", translate("client", "Save"), keeper.save, "Ctrl+S", "save")
    yield saving("save_as", translate("client", "Save as…"), keeper.save_as, "Ctrl+Shift+S")
    again, charts = translate("client", "Replay this game"), translate("client", "Charts…")
    replay, seat = window.replay_wanted.emit, window.seat
    yield entry("timeline", again, replay, "Ctrl+Shift+Y", refusal=seat.check_replay, starts_group=True)
    yield entry("charts", charts, window.show_charts, "F12", refusal=seat.check_history)
    yield from sharing.entries(window, GAME)
    yield from window.regent.entries()
    yield window.concession.entry()
    watch = translate("client", "Watch the next computer")
    yield entry(
        "watch", watch, window.watch, "Ctrl+Shift+W", refusal=window.seat.check_watch, starts_group=True
    )
    stop = translate("client", "Stop watching")
    yield entry(
        "stop_watching", stop, window.stop_watching, "Ctrl+.", refusal=window.seat.check_stop_watching
    )
    back = translate("client", "Back to the launcher")
    yield entry("launcher", back, window.launcher_wanted.emit, "Ctrl+W", starts_group=True)
    yield entry("quit", translate("client", "Quit"), window.close, "Ctrl+Q")


def view_menu(window: "GameWindow") -> Iterator[Action]:
    entry, theatre = partial(Action, menu=VIEW), window.theatre

    def speed(id: str, title: Message, value: int, starts_group: bool = False) -> Action:
        def choose() -> None:
            ANIMATION_SPEED.set(value)
            window.apply_preferences()

        return entry(
            id, title, choose, checked=lambda: ANIMATION_SPEED.get() == value, starts_group=starts_group
        )

    yield entry(
        "zoom_in",
        translate("client", "Zoom in"),
        lambda: theatre.scene.zoom_in(),
        ["+", "="],
        starts_group=True,
    )
    yield entry("zoom_out", translate("client", "Zoom out"), lambda: theatre.scene.zoom_out(), "-")
    yield entry(
        "zoom_to_fit", translate("client", "Whole map"), lambda: theatre.scene.zoom_to_fit(), "Ctrl+0"
    )
    switch = partial(switch_action, afterwards=window.apply_preferences, menu=VIEW)
    yield switch(GRID, translate("client", "Grid"), id="grid")
    yield switch(RULERS, translate("client", "Row and column numbers"), id="rulers")
    yield switch(SOUNDS, translate("client", "Sounds"), id="sounds")
    yield speed("animate", translate("client", "Normal animation"), 1, starts_group=True)
    yield speed("animate_fast", translate("client", "Fast animation"), 3)
    yield speed("animate_off", translate("client", "No animation"), 0)
    yield preferences_action(window, VIEW, window.apply_preferences)


def panels_menu(window: "GameWindow") -> Iterator[Action]:
    entry = partial(Action, menu=_PANELS)

    def go_to(dock: QDockWidget) -> None:
        window.docks.reveal(dock.objectName())
        dock.activateWindow()
        if panel := dock.widget():
            panel.setFocus()

    def in_use() -> list[QDockWidget]:
        return [dock for dock in window.docks if (focus := window.focusWidget()) and dock.isAncestorOf(focus)]

    def check_close() -> Message | None:
        return None if in_use() else translate("client", "Go to a panel first.")

    def close() -> None:
        in_use()[0].close()
        window.theatre.setFocus()

    for number, dock in enumerate(window.docks, 1):
        name = dock.objectName()
        key = f"Ctrl+{number}" if number <= _NUMBERED_PANELS else ()
        yield entry(f"panel_{name}", window.docks.titles[name], partial(go_to, dock), key)
    title = translate("client", "Close this panel")
    yield entry("close_panel", title, close, "Ctrl+F4", refusal=check_close, starts_group=True)
    yield entry("reset_layout", translate("client", "Reset layout"), window.docks.reset)


def help_menu(window: "GameWindow") -> Iterator[Action]:
    entry = partial(Action, menu=_HELP)
    yield from help_entries(window, _HELP)
    yield from key_actions(window, lambda: window.commands, window.front.gestures, _HELP)
    story = translate("client", "Story and first turns")
    yield entry("story", story, window.show_story, refusal=window.seat.check_turn)
    yield from window.school.entries(_HELP)
    yield entry("about", translate("client", "About rexqt"), partial(show_about, window))
