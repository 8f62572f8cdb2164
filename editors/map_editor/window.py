"""The map editor's window: one document, with the easel, bars and docks round it."""

from importlib.metadata import version
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow, QUndoView

from editors.games import last_game, note_game
from editors.map_editor import dialogs, edits, listings, menus, settling
from editors.map_editor.bars import StatusBar, ToolBar
from editors.map_editor.bench import Bench
from editors.map_editor.document import Changed, Document
from editors.map_editor.draft import Draft, blank_map, blank_of
from editors.map_editor.easel import Easel
from editors.map_editor.filing import Filing
from editors.map_editor.grid_dialogs import NewMapDialog, ResizeDialog
from editors.map_editor.hand import Hand
from editors.map_editor.inspector import Inspector
from editors.map_editor.panels.palette import Palette
from editors.map_editor.panels.places import Places
from editors.map_editor.panels.reports import FairnessPanel, Problems, Statistics
from editors.map_editor.playtest import play
from editors.map_editor.tools.painting import Brush
from editors.map_editor.tools.placing import RegionTool
from rexqt.client import preferences, prompts
from rexqt.client.programs import start_program
from rexqt.core.game import AnyGame
from rexqt.core.grid import Tile
from rexqt.core.start import random_seed
from rexqt.core.text import BadInput, Message, translate
from rexqt.core.worldmap import WorldMap
from rexqt.files.names import find_map_kit
from rexqt.ui.actions import ActionSet
from rexqt.ui.docks import Docks
from rexqt.ui.fitting import take_room
from rexqt.ui.minimap import Minimap
from rexqt.ui.toasts import Toasts
from rexqt.ui.words import plain_title, say, titled


def open_sea() -> WorldMap:
    name = last_game().name
    kit = find_map_kit(name)
    return blank_map(name, kit.grid(*kit.usual_size), blank_of(kit))


class MapWindow(QMainWindow):
    def __init__(self, world: WorldMap | None = None, path: Path | None = None) -> None:
        """`path` is the file that `world` was read from."""
        super().__init__()
        self.document = Document(Draft.of(world or open_sea()), self)
        if path:
            self.document.path = path.absolute()
            preferences.note_recent_map(path)
        self.commands = ActionSet(self, keymap="map_editor")
        self.bench = Bench(self.document)
        self.easel = Easel(self.bench)
        self.hand = Hand(self.bench, self.easel)
        self.filing = Filing(self, self.document)
        self.inspector = Inspector(self.document)
        self.toasts = Toasts(self.easel)
        self.docks = Docks(self, "map_editor")
        self._dressed_for: tuple[object, ...] = ()
        self._sprinkled = 10, 10
        self._version = version("rexqt")
        self.easel.setMinimumSize(360, 240)
        self.setCentralWidget(self.easel)
        self._add_docks()
        for action in menus.all_actions(self):
            self.commands.add(action)
        listings.add_listings(self, self.commands.fill(self.menuBar()))
        self.commands.rebound.connect(self.inks.stock)
        self.tool_bar = ToolBar(self.bench, self.commands)
        self.status = StatusBar(self.bench, self.easel, self.hand, self.inspector)
        self.addToolBar(self.tool_bar)
        self.setStatusBar(self.status)
        self._arrange()
        self._connect()
        self.apply_preferences()
        self._suit_game()
        self._retitle()

    def rules_in_force(self) -> tuple[AnyGame, Any]:
        return self.document.draft.game, self.inspector.rules

    def _add_docks(self) -> None:
        bench, inspector, docks = self.bench, self.inspector, self.docks
        self.inks = Palette(bench, inspector)
        self.problems, self.fairness = Problems(inspector), FairnessPanel(bench, inspector)
        self.places, self.statistics = Places(bench, inspector), Statistics(bench, inspector)
        self.history = QUndoView(self.document.history)
        self.history.setEmptyLabel(say(translate("map_editor", "As it was opened")))
        left = Qt.DockWidgetArea.LeftDockWidgetArea
        docks.add("palette", translate("map_editor", "Palette"), self.inks, left)
        docks.add("minimap", translate("map_editor", "Minimap"), Minimap(self.easel))
        docks.add("problems", translate("map_editor", "Problems"), self.problems)
        docks.add("history", translate("map_editor", "History"), self.history)
        docks.add("fairness", translate("map_editor", "Fairness"), self.fairness, tab_with="problems")
        docks.add("places", translate("map_editor", "Places"), self.places, tab_with="history")
        docks.add("statistics", translate("map_editor", "Statistics"), self.statistics, tab_with="history")

    def _arrange(self) -> None:
        take_room(self)
        docks = self.docks
        self.resizeDocks([docks["palette"], docks["minimap"]], [210, 340], Qt.Orientation.Horizontal)
        side = [docks["minimap"], docks["problems"], docks["history"]]
        self.resizeDocks(side, [150, 260, 250], Qt.Orientation.Vertical)
        docks.restore()

    def _connect(self) -> None:
        for told in (self.bench.told, self.filing.told, self.commands.refused):
            told.connect(self.tell)
        history = self.document.history
        for changed in (
            self.bench.changed,
            self.hand.changed,
            history.canUndoChanged,
            history.canRedoChanged,
        ):
            changed.connect(self._refresh)
        for pointed in (self.problems.pointed, self.places.pointed, self.fairness.table.chosen):
            pointed.connect(self.easel.point_out)
        self.document.changed.connect(self._follow)
        self.document.status_changed.connect(self._retitle)
        self.document.replaced.connect(self.easel.zoom_to_fit)
        self.document.replaced.connect(self._suit_game)
        self.bench.name_wanted.connect(self.name_city)
        self.easel.palette_wanted.connect(self.docks["palette"].toggleViewAction().trigger)
        self.tool_bar.finished.connect(self.go_to_map)

    def begin(self) -> None:
        """Call once it is shown."""
        self.docks.lift()
        self.easel.setFocus()
        self.filing.offer_recovery()

    def open_world(self, world: WorldMap) -> bool:
        """Open a map as a new, unsaved document. False if the designer chose to keep the present one."""
        return self.filing.open_world(world)

    def tell(self, message: Message, tone: str = "warning") -> None:
        self.toasts.show_text(say(message), tone)

    # What the menus ask for

    def new_map(self) -> None:
        dialog = NewMapDialog(self, self.document.draft)
        if prompts.run(dialog):
            self.filing.open_world(dialog.world(), is_modified=False)

    def resize_map(self) -> None:
        dialog = ResizeDialog(self, self.document.draft)
        if prompts.run(dialog) and dialog.change:
            self.bench.commit(translate("map_editor", "Size and wrap"), dialog.change)
            self.easel.zoom_to_fit()

    def clear_map(self) -> None:
        draft, terrain = self.document.draft, self.bench.terrain
        title = translate("map_editor", "Clear to {ink}").format(ink=titled(draft.kit.terrains[terrain]))
        self.bench.commit(title, edits.clear(draft, terrain))

    def edit_words(self) -> None:
        if words := dialogs.ask_words(self, self.document.draft.plan):
            title = translate("map_editor", "Name and description")
            self.bench.commit(title, edits.revise(self.document.draft, **words))

    def name_city(self, tile: Tile) -> None:
        draft = self.document.draft
        if prompts.run(dialog := dialogs.CityDialog(self, draft, old := draft.sites[tile])):
            new = dialog.site()
            is_naming = (new.worth, new.owner) == (old.worth, old.owner)
            title = (
                translate("map_editor", "Name a city")
                if is_naming
                else translate("map_editor", "Change a city")
            )
            self.bench.commit(title, edits.restate(draft, new))

    def sprinkle_cities(self) -> None:
        if numbers := dialogs.ask_sprinkling(self, self.document.draft.kit.has_ports, *self._sprinkled):
            self._sprinkled = numbers
            settling.sprinkle(self.bench, *numbers, random_seed())

    def connect_cities(self) -> None:
        settling.connect(self.bench, self.inspector.rules)

    def name_pointed_city(self) -> None:
        draft, cell = self.document.draft, self.easel.pointer
        if cell is not None and (tile := draft.grid.at(*cell)) is not None and tile in draft.sites:
            self.name_city(tile)
        else:
            self.tell(translate("map_editor", "Point at a city, and press [[F2]]."))

    def playtest(self, from_regions: bool = False) -> None:
        """The rules are read again first, since the spec editor may have changed them."""
        if self.inspector.rules_file and not listings.use_rules(self, self.inspector.rules_file):
            return
        try:
            warnings = play(self.document.draft, self.inspector.rules, from_regions)
        except BadInput as error:
            prompts.complain(self, translate("map_editor", "The map cannot be played yet"), error.message)
            return
        self.tell(translate("map_editor", "The game is opening in a window of its own."), "good")
        for warning in warnings:
            self.tell(warning)

    def start_generator(self) -> None:
        try:
            start_program("editors.map_generator")
        except BadInput as error:
            self.tell(error.message, "danger")

    def go_to_panel(self, name: str) -> None:
        self.docks.reveal(name)
        self.docks[name].activateWindow()
        if panel := self.docks[name].widget():
            panel.setFocus()

    def go_to_map(self) -> None:
        self.activateWindow()
        self.easel.setFocus()

    def apply_preferences(self) -> None:
        self.easel.show_grid(preferences.GRID.get())
        self.easel.show_rulers(preferences.RULERS.get())
        self.commands.refresh()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.filing.may_leave():
            event.ignore()
            return
        self.filing.close()
        self.inspector.stop()
        self.easel.stage.cancel()
        self.docks.remember()
        for dock in self.docks:
            dock.close()

    def _suit_game(self) -> None:
        """What the game has no use for is put out of sight."""
        draft = self.document.draft
        note_game(draft.plan.game)
        for name in menus.OPTIONAL:
            self.commands[name].setVisible(menus.check_game(draft, name) is None)
        if isinstance(self.hand.tool, RegionTool) and not draft.kit.has_regions:
            self.hand.take(Brush)
        self.commands.refresh()

    def _follow(self, changed: Changed) -> None:
        if changed.tiles is None:
            self.problems.forget()
            self.fairness.forget()
        if changed.plan:
            self._retitle()

    def _refresh(self) -> None:
        """Qt repeats the history's signals at every dab of a stroke."""
        history, bench = self.document.history, self.bench
        state = history.canUndo(), history.canRedo(), self.hand.tool, bench.symmetry, bench.is_filled
        if (now := (*state, bench.selection is None, bench.clip is None)) != self._dressed_for:
            self._dressed_for = now
            self.commands.refresh()

    def _retitle(self) -> None:
        name = plain_title(self.document.title, self.document.is_modified)
        title = translate("map_editor", "{map} – {game} – Map editor {version}")
        game = self.document.draft.game
        self.setWindowTitle(say(title.format(map=name, game=game.title, version=self._version)))
