"""The game editor's window."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow, QToolBar, QUndoView

from editors.help import help_actions
from editors.history import undo_and_redo
from editors.map_editor.game_editor.board import Board
from editors.map_editor.game_editor.document import GameDocument
from editors.map_editor.game_editor.filing import GameFiling
from editors.map_editor.game_editor.panels import Roster, SidePanel, TilePanel, party_box
from editors.map_editor.game_editor.passwords import password_actions
from editors.map_editor.game_editor.recovery import offer_recovery
from rexqt.client import preferences
from rexqt.client.preference_dialog import preferences_action
from rexqt.core.game import AnyGame
from rexqt.core.match import AnyMatch
from rexqt.core.text import Message, translate
from rexqt.ui.actions import Action, ActionSet
from rexqt.ui.canvas import MapCanvas
from rexqt.ui.docks import Docks
from rexqt.ui.fitting import take_room
from rexqt.ui.minimap import Minimap
from rexqt.ui.toasts import Toasts
from rexqt.ui.words import plain_label, plain_title, say

_LEFT = Qt.DockWidgetArea.LeftDockWidgetArea
_FILE, _EDIT = translate("game_editor", "&File"), translate("game_editor", "&Edit")
_VIEW = translate("game_editor", "&View")
_HINT = translate(
    "game_editor", "Click a tile to choose it. Right-click another to move the chosen piece there."
)
_OVER = translate("game_editor", "The game is over: it can be looked at, but not changed.")
_GESTURES = (
    (translate("game_editor", "Click, or arrows"), translate("game_editor", "Choose a tile")),
    (translate("game_editor", "Right-click"), translate("game_editor", "Move the chosen piece there")),
    (translate("game_editor", "Drag, or Ctrl+arrows"), translate("game_editor", "Move the view")),
    (translate("game_editor", "Wheel"), translate("game_editor", "Zoom")),
)


class GameEditorWindow(QMainWindow):
    def __init__(self, match: AnyMatch, path: Path) -> None:
        """`match` was read from `path`. Edits to it that a crash left unsaved are offered first."""
        super().__init__()
        match, recovered = offer_recovery(path) or (match, None)
        self.document = document = GameDocument(match, path, self)
        self.filing = GameFiling(self, document, recovered)
        self.canvas = MapCanvas()
        self.board, self.toasts = Board(self.canvas, document), Toasts(self.canvas)
        self.docks = Docks(self, "game_editor")
        self.commands = ActionSet(self, (*self._file_actions(), *self._edit_actions()), "game_editor")
        self.side, self.tile = SidePanel(document, self.commands), TilePanel(document, self.commands)
        self.roster, self.eyes = Roster(document), party_box(document)
        self.setCentralWidget(self.canvas)
        self._add_docks()
        self._add_bars()
        self._connect()
        self._apply_preferences()
        document.look_as(None)

    def rules_in_force(self) -> tuple[AnyGame, Any]:
        return self.document.match.game, self.document.match.rules

    def begin(self) -> None:
        """Once the window is shown."""
        self.docks.lift()
        self.canvas.look_near(self.document.tile)
        self.canvas.setFocus()

    def tell(self, message: Message, tone: str = "warning") -> None:
        self.toasts.show_text(say(message), tone)
        self._refresh()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._commit()
        event.setAccepted(self.filing.may_leave())
        if event.isAccepted():
            self.filing.close()
            self.docks.remember()
            self.document.history.blockSignals(True)  # It reports a last change as it is destroyed.

    def _add_docks(self) -> None:
        history = QUndoView(self.document.history, emptyLabel=say(translate("game_editor", "As opened")))
        docks = self.docks
        docks.add("side", translate("game_editor", "Side"), self.side, _LEFT)
        docks.add("pieces", translate("game_editor", "Pieces"), self.roster, _LEFT, tab_with="side")
        docks.add("history", translate("game_editor", "History"), history, _LEFT, tab_with="side")
        docks.add("tile", translate("game_editor", "Tile"), self.tile)
        docks.add("minimap", translate("game_editor", "Minimap"), Minimap(self.canvas))
        take_room(self)
        self.resizeDocks([docks["side"], docks["tile"]], [270, 280], Qt.Orientation.Horizontal)
        self.resizeDocks([docks["tile"], docks["minimap"]], [520, 130], Qt.Orientation.Vertical)
        docks.restore()

    def _add_bars(self) -> None:
        for action in (*self._view_actions(), *help_actions(self, lambda: self.commands, _GESTURES)):
            self.commands.add(action)
        self.commands.fill(self.menuBar())
        self.eyes.insertItem(0, say(translate("game_editor", "The whole truth")), None)
        self.eyes.setCurrentIndex(0)
        self.eyes.setAccessibleName(say(translate("game_editor", "Look as")))
        bar = QToolBar(movable=False, toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        bar.setObjectName("top_bar")
        bar.toggleViewAction().setVisible(False)
        bar.addActions([self.commands[name] for name in ("save", "undo", "redo", "play")])
        bar.addSeparator()
        bar.addWidget(plain_label(f" {self.eyes.accessibleName()} "))
        bar.addWidget(self.eyes)
        self.addToolBar(bar)
        self.statusBar().addWidget(plain_label(say(_OVER if self.document.match.outcome else _HINT), "muted"))
        self.statusBar().addPermanentWidget(plain_label(say(self._standing())))

    def _connect(self) -> None:
        self.eyes.currentIndexChanged.connect(lambda: self.document.look_as(self.eyes.currentData()))
        self.document.choice_changed.connect(self._refresh)
        self.document.refused.connect(self.tell)
        self.commands.refused.connect(self.tell)
        self.filing.told.connect(self.tell)
        self.side.types.table.selectionModel().selectionChanged.connect(self._refresh)

    def _file_actions(self) -> Iterator[Action]:
        def action(id: str, title: Message, run: Callable[[], object], keys: str, icon: str | None) -> Action:
            return Action(id, title, partial(self._after_typing, run), keys, icon, _FILE)

        filing = self.filing
        yield action("save", translate("game_editor", "Save"), filing.save, "Ctrl+S", "save")
        yield action("save_as", translate("game_editor", "Save as…"), filing.save_as, "Ctrl+Shift+S", None)
        title = translate("game_editor", "Replace the rules…")
        yield action("rules", title, filing.replace_rules, "Ctrl+R", None)
        yield action("play", translate("game_editor", "Play"), filing.play, "F5", "play")
        leave = partial(self._after_typing, self.close)
        yield Action("close", translate("game_editor", "Quit"), leave, ("Ctrl+Q", "Ctrl+W"), menu=_FILE)

    def _edit_actions(self) -> Iterator[Action]:
        history, chosen = self.document.history, self.document.check_chosen
        add, move = translate("game_editor", "Add to the tile"), translate("game_editor", "Move")
        remove = translate("game_editor", "Remove")
        yield from undo_and_redo(history, _EDIT)
        yield Action(
            "add",
            add,
            lambda: self._after_typing(self.side.add),
            ("A", "Ins"),
            "add",
            _EDIT,
            lambda: self.side.check_add(),
            starts_group=True,
        )
        yield Action("move", move, self.board.pick_up, "M", "move_to", _EDIT, chosen)
        yield Action("remove", remove, self.document.remove, "Del", "remove", _EDIT, chosen)
        yield Action(
            "cancel", translate("game_editor", "Back to the map"), self._back_to_map, "Esc", menu=_EDIT
        )
        yield from password_actions(self, self.document, self.tell, _EDIT)

    def _view_actions(self) -> Iterator[Action]:
        canvas = self.canvas
        title = translate("game_editor", "Look as the next side")
        yield Action("next_side", title, self._look_as_next, "L", menu=_VIEW)
        yield Action("find", translate("client", "Find…"), self.roster.search, "Ctrl+F", menu=_VIEW)
        yield Action("zoom_in", translate("game_editor", "Zoom in"), canvas.zoom_in, ("+", "="), menu=_VIEW)
        yield Action("zoom_out", translate("game_editor", "Zoom out"), canvas.zoom_out, "-", menu=_VIEW)
        yield Action(
            "fit", translate("game_editor", "The whole map"), canvas.zoom_to_fit, "Ctrl+0", menu=_VIEW
        )
        for number, (name, title) in enumerate(self.docks.titles.items(), 1):
            visit = partial(self._visit, name)
            yield Action(name, title, visit, f"Ctrl+{number}", menu=_VIEW, starts_group=number == 1)
        yield Action("reset", translate("game_editor", "Reset the layout"), self.docks.reset, menu=_VIEW)
        yield preferences_action(self, _VIEW, self._apply_preferences)

    def _apply_preferences(self) -> None:
        self.canvas.show_grid(preferences.GRID.get())
        self.canvas.show_rulers(preferences.RULERS.get())

    def _after_typing(self, run: Callable[[], object]) -> None:
        self._commit()
        run()

    def _commit(self) -> None:
        self.side.form.commit()
        self.tile.form.commit()

    def _back_to_map(self) -> None:
        self.board.put_down()
        self.canvas.setFocus()

    def _look_as_next(self) -> None:
        self.eyes.setCurrentIndex((self.eyes.currentIndex() + 1) % self.eyes.count())

    def _visit(self, dock: str) -> None:
        self.docks.reveal(dock)
        panel = self.side.types if dock == "side" else self.docks[dock].widget()
        if panel:
            panel.setFocus()

    def _standing(self) -> Message:
        match = self.document.match
        if match.to_act is None:
            return translate("game_editor", "Turn {turn}").format(turn=match.turn)
        line = translate("game_editor", "Turn {turn}, {player} to move")
        return line.format(turn=match.turn, player=match.players[match.to_act].name)

    def _refresh(self) -> None:
        document = self.document
        name = document.name
        if document.match.is_edited:
            name = say(translate("game_editor", "{game} (edited)").format(game=name))
        name = plain_title(name, not document.history.isClean())
        self.setWindowTitle(say(translate("game_editor", "{game} – Game editor").format(game=name)))
        self.commands.refresh()
