"""The generator's window: settings, the map, and the verdict on it."""

from collections import deque
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QMainWindow,
    QScrollArea,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from editors.file_dialogs import choose_to_open
from editors.map_files import MAPS, NOT_SAVED, choose_map_to_save
from editors.map_generator import keeping
from editors.map_generator.board import Board
from editors.map_generator.controls import Controls
from editors.map_generator.forge import Forge
from editors.map_generator.interlude import Interlude
from editors.map_generator.menus import actions_of
from editors.map_generator.overlay import ZONES, ZoneLegend
from editors.map_generator.preview import Preview, Stage, Zone
from editors.map_generator.scorecard import Scorecard
from rexqt.client import preferences, programs, prompts
from rexqt.client.saving import usual_folder
from rexqt.core.game import AnyGame
from rexqt.core.grid import Tile
from rexqt.core.text import BadInput, Message, translate
from rexqt.core.worldmap import Recipe, WorldMap
from rexqt.files.disk import blaming
from rexqt.files.maps import SUFFIX, read_map, write_map
from rexqt.files.names import find_game, find_map_kit
from rexqt.ui.actions import ActionSet
from rexqt.ui.theme import on_restyle
from rexqt.ui.toasts import Toasts
from rexqt.ui.words import plain_label, say

_HINT = translate("map_generator", "Drag the map to pan, and turn the wheel to zoom.")
_QUICK_PAUSE = 30
_SLOW_PAUSE = 350
"""Milliseconds from a change of settings to the work on a small map, and on a big one."""
_MOST_NOTES = 4
_REMEMBERED = 100


class GeneratorWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle(say(translate("map_generator", "Map generator")))
        self.preview: Preview | None = None
        """The map that the settings give, once it is made."""
        self._earlier: deque[tuple[str, Recipe]] = deque(maxlen=_REMEMBERED)
        self._shown: tuple[str, Recipe] | None = None
        self._folder = usual_folder()
        self._pause = QTimer(self, singleShot=True)
        self.forge, self.board = Forge(self), Board()
        self._middle = QStackedWidget()
        self.toasts = Toasts(self._middle)
        self.commands = ActionSet(self, actions_of(self), "map_generator")
        self.commands.fill(self.menuBar())
        self.controls = Controls(self.commands.button("reroll"))
        self.scorecard, self.legend = Scorecard(), ZoneLegend()
        self.interlude, self.notes = Interlude(self.commands.button("cancel")), plain_label(role="warning")
        self._lay_out()
        self._connect()
        self.resize(1320, 720)
        self._take_settings()

    def rules_in_force(self) -> tuple[AnyGame, Any]:
        return find_game(self.controls.game), None

    @property
    def is_due(self) -> bool:
        """Whether a small map is about to be made."""
        return self._pause.isActive() and Forge.is_quick(self.controls.recipe())

    @property
    def can_go_back(self) -> bool:
        return bool(self._earlier or (self._shown and not self.preview))

    def take_recipe(self, world: WorldMap, path: Path) -> None:
        with blaming(path):
            self.controls.restore(world.game, keeping.recipe_of(world))
        self._folder = path.absolute().parent

    def choose_map(self) -> None:
        title = translate("map_generator", "Open a map’s settings")
        if path := choose_to_open(self, title, self._folder, MAPS):
            try:
                self.take_recipe(read_map(path), path)
                preferences.note_recent_map(path)
            except BadInput as error:
                prompts.complain(self, translate("map_generator", "The map was not opened"), error.message)

    def save(self) -> None:
        self._with_map(NOT_SAVED, self._save)

    def save_as(self) -> None:
        self._with_map(NOT_SAVED, self._save_as)

    def edit(self) -> None:
        self._with_map(
            translate("map_generator", "The map cannot be edited"),
            lambda world: programs.start_program("editors.map_editor", self._save(world)),
        )

    def play(self) -> None:
        self._with_map(translate("map_generator", "The map cannot be played"), self._play)

    def go_back(self) -> None:
        """To the map before this one or, from settings that gave none, to the last that was shown."""
        if self.preview or self._shown is None:
            self._shown = self._earlier.pop()
        self.controls.restore(*self._shown)

    def cancel(self) -> None:
        self.forge.cancel()
        self._give_notice(translate("map_generator", "Cancelled. Change a setting to try again."), "heading")

    def closeEvent(self, event: QCloseEvent) -> None:
        self._pause.stop()
        self.forge.cancel()
        super().closeEvent(event)

    def _lay_out(self) -> None:
        self.notes.setWordWrap(True)
        self._middle.addWidget(self.board)
        self._middle.addWidget(self.interlude)
        self.statusBar().addWidget(plain_label(say(_HINT), "muted"))
        buttons = [self.commands.button(name) for name in ("save", "edit", "play")]
        zones = plain_label(say(translate("map_generator", "Flood fill")), "heading")
        centre = QWidget()
        whole = QHBoxLayout(centre)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setSpacing(0)
        whole.addWidget(self._side(40, [self.controls], buttons))
        whole.addWidget(self._middle, 1)
        whole.addWidget(
            self._side(39, [self.scorecard, self.notes], [zones, self.legend, self.commands.button("zones")])
        )
        self.setCentralWidget(centre)

    def _side(self, digits: int, top: Sequence[QWidget], bottom: Sequence[QWidget]) -> QScrollArea:
        panel, side = QWidget(), QScrollArea(widgetResizable=True)
        side.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        column = QVBoxLayout(panel)
        for part in (*top, *bottom):
            column.addWidget(part)
        column.insertStretch(len(top), 1)
        side.setWidget(panel)
        on_restyle(side, lambda: side.setFixedWidth(digits * self.fontMetrics().horizontalAdvance("0")))
        return side

    def _connect(self) -> None:
        self.controls.changed.connect(self._take_settings)
        self._pause.timeout.connect(self._make)
        self.forge.made.connect(self._show)
        self.forge.refused.connect(lambda cause: self._give_notice(cause, "danger"))
        self.forge.advanced.connect(self._show_stage)
        self.commands.refused.connect(lambda cause: self._toast(cause, "warning"))
        self.scorecard.table.chosen.connect(self.board.look_closely)
        self.board.hovered.connect(self._describe)

    def _take_settings(self) -> None:
        self.preview = None
        self.forge.cancel()
        if not Forge.is_quick(self.controls.recipe()):
            self._pause.start(_SLOW_PAUSE)
        elif not self._pause.isActive():  # So that the map follows a slider while it is dragged.
            self._pause.start(_QUICK_PAUSE)

    def _make(self) -> None:
        self._pause.stop()
        self.forge.make(self.controls.game, self.controls.recipe())

    def _show(self, preview: Preview) -> None:
        world, settings = preview.world, (self.controls.game, self.controls.recipe())
        if self._shown and self._shown != settings:
            self._earlier.append(self._shown)
        self.preview, self._shown = preview, settings
        self.board.show_preview(preview)
        self.scorecard.show_fairness(preview.fairness, find_map_kit(world.game))
        self.legend.set_zones(preview.zones)
        self.controls.land.show_outcome(preview.land)
        self.controls.shares.show_outcome(world)
        self.controls.cities.show_outcome(len(world.starts) + len(world.cities))
        self.notes.setText("\n".join(map(say, preview.notes[:_MOST_NOTES])))
        self._middle.setCurrentWidget(self.board)
        self.commands.refresh()

    def _show_stage(self, stage: Stage) -> None:
        self.interlude.show_stage(stage)
        self._hide_map()

    def _give_notice(self, text: Message, role: str) -> None:
        self.interlude.tell(text, role)
        self._hide_map()

    def _hide_map(self) -> None:
        """A map that the settings no longer give must not pass for theirs."""
        self._middle.setCurrentWidget(self.interlude)
        self.scorecard.clear()
        self.notes.clear()
        self.legend.set_zones(b"")
        self.commands.refresh()

    def _describe(self, tile: Tile | None) -> None:
        if tile is None or self.preview is None:
            self.statusBar().clearMessage()
            return
        world = self.preview.world
        column, row = world.grid.column_row(tile)
        terrain = find_map_kit(world.game).terrains[world.terrain[tile]]
        names = [site.name for site in (*world.starts, *world.cities) if site.tile == tile]
        parts = [
            f"{column}, {row}",
            terrain,
            world.features.get(tile),
            say(ZONES[Zone(self.preview.zones[tile])][1]),
            *names,
        ]
        self.statusBar().showMessage("  ·  ".join(filter(None, parts)))

    def _with_map(self, failure: Message, deed: Callable[[WorldMap], object]) -> None:
        self.controls.take_typing()
        if self.is_due:
            self._make()
        if self.preview is None:
            self._toast(translate("map_generator", "There is no map yet."), "warning")
            return
        try:
            deed(self.preview.world)
        except BadInput as error:
            prompts.complain(self, failure, error.message)

    def _save(self, world: WorldMap) -> Path:
        path = keeping.save_in(self._folder, world)
        preferences.note_recent_map(path)
        self._toast(translate("map_generator", "Saved as {file}").format(file=path), "good")
        return path

    def _save_as(self, world: WorldMap) -> None:
        if path := choose_map_to_save(self, self._folder / (keeping.suggested_name(world) + SUFFIX)):
            write_map(world, path)
            preferences.note_recent_map(path)
            self._folder = path.parent
            self._toast(translate("map_generator", "Saved as {file}").format(file=path), "good")

    def _play(self, world: WorldMap) -> None:
        keeping.play(world)
        self._toast(translate("map_generator", "The game is opening in a window of its own."), "good")

    def _toast(self, text: Message, tone: str) -> None:
        self.toasts.show_text(say(text), tone)
