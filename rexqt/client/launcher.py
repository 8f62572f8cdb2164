"""The first window: go on with a game, or start one."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QDateTime, QLocale, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QKeySequence, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from rexqt.client import preferences, programs, prompts
from rexqt.client.programs import Program
from rexqt.client.saving import choose_save_to_open
from rexqt.core.game import HUMAN, AnyGame, Setup
from rexqt.core.text import BadInput, Message, translate
from rexqt.files.autosaves import latest_autosaves
from rexqt.files.rules import load_rules
from rexqt.files.saves import Summary, check_editable, read_summary
from rexqt.ui.ground import Ground, picture
from rexqt.ui.tables import Report, Row
from rexqt.ui.theme import set_role
from rexqt.ui.words import plain_label, plain_tip, say

_BACKDROP = Setup((), seed=7, width=24, height=24)
_EDITORS: dict[Program, Message] = {
    "editors.map_editor": translate("client", "&Map Editor"),
    "editors.map_generator": translate("client", "Map &Generator"),
    "editors.spec_editor": translate("client", "&Spec Editor"),
}


class SavedGame(NamedTuple):
    path: Path
    summary: Summary
    is_autosave: bool


def saved_games() -> list[SavedGame]:
    """The recent files and latest autosaves that can be read, newest first."""

    def read(paths: list[Path], is_autosave: bool) -> Iterator[SavedGame]:
        for path in paths:
            with suppress(BadInput):
                yield SavedGame(path, read_summary(path), is_autosave)

    games = [*read(preferences.recent_files(), False), *read(latest_autosaves(), True)]
    return sorted(games, key=lambda game: game.summary.saved_at, reverse=True)


class Backdrop(QWidget):
    """A stretch of a generated world, painted once the window is up."""

    def __init__(self, game: AnyGame) -> None:
        super().__init__()
        self._game, self._image = game, QImage()
        self.setMinimumWidth(380)
        QTimer.singleShot(30, self, self._paint_world)

    def paintEvent(self, event: QPaintEvent) -> None:
        side = max(self.width(), self.height())
        square = QRect(0, 0, side, side)
        square.moveCenter(self.rect().center())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(square, self._image)

    def _paint_world(self) -> None:
        if kit := self._game.map_kit:
            world = kit.generate(load_rules(self._game), _BACKDROP)
            size = QSize(720, 720) * self.devicePixelRatioF()
            self._image = picture(Ground(world.grid, world.terrain, kit.terrains), size)
            self.update()


class Launcher(QWidget):
    file_chosen = Signal(object)
    quick_game_wanted = Signal()
    practice_wanted = Signal()
    new_game_wanted = Signal()
    open_wanted = Signal()

    def __init__(self, game: AnyGame) -> None:
        super().__init__()
        self.setWindowTitle("rexqt")
        self._unfinished: SavedGame | None = None
        self.resume = _button(translate("client", "&Continue"))
        self.quick_game = _button(translate("client", "&Quick Game"))
        self.practice = _button(translate("client", "&Practice Game"))
        self.new_game = _button(translate("client", "&New Game…"))
        self.open = _button(translate("client", "&Open…"))
        self.quick_game.setToolTip(
            plain_tip(say(translate("client", "You against the Neutral Player, on a new world of 60 × 40.")))
        )
        self.practice.setToolTip(
            plain_tip(say(translate("client", "A gentle game on a set map, with a short guide.")))
        )
        self.editors = {
            program: QPushButton(say(text), autoDefault=True) for program, text in _EDITORS.items()
        }
        self.edit_game = QPushButton(say(translate("client", "&Edit a Saved Game…")), autoDefault=True)
        self.recent = Report(
            [translate("client", "Game"), translate("client", "Turn"), translate("client", "Saved")],
            translate("client", "The games that you play will be listed here."),
        )
        self._lay_out(game)
        self.resume.clicked.connect(self._resume)
        self.quick_game.clicked.connect(self.quick_game_wanted)
        self.practice.clicked.connect(self.practice_wanted)
        self.new_game.clicked.connect(self.new_game_wanted)
        self.open.clicked.connect(self.open_wanted)
        for program, button in self.editors.items():
            button.clicked.connect(partial(self._start, program))
        self.edit_game.clicked.connect(self._edit_game)
        self.recent.chosen.connect(self.file_chosen)
        QShortcut(QKeySequence("Ctrl+Q"), self).activated.connect(self.close)

    def list_games(self) -> None:
        games = saved_games()
        self.recent.set_rows(map(_row, games))
        ended = {game.summary.identity for game in games if game.summary.is_over}
        self._unfinished = next((game for game in games if game.summary.identity not in ended), None)
        self.resume.setEnabled(self._unfinished is not None)
        first = self.resume if self._unfinished else self.quick_game
        for button in (self.resume, self.quick_game):
            set_role(button, "primary" if button is first else None)
        first.setFocus()

    def _lay_out(self, game: AnyGame) -> None:
        title = plain_label(game.title)
        title.setStyleSheet("font-size: 28pt; font-weight: bold;")
        motto = translate("client", "Scout, build, fuel and conquer a world of free cities.")
        credit = translate(
            "client", "An independent work, after the 1995 game by Glenn Robins and Jens Winslow."
        )
        column, halves = QVBoxLayout(), QHBoxLayout(self)
        column.setContentsMargins(28, 24, 28, 16)
        column.setSpacing(7)
        column.addWidget(title)
        column.addWidget(plain_label(say(motto), "muted"))
        column.addSpacing(14)
        for button in (self.resume, self.quick_game, self.practice, self.new_game, self.open):
            column.addWidget(button)
        column.addSpacing(12)
        column.addWidget(plain_label(say(translate("client", "Recent games")), "heading"))
        column.addWidget(self.recent, 1)
        workshop = QHBoxLayout()
        for button in self.editors.values():
            workshop.addWidget(button)
        column.addLayout(workshop)
        column.addWidget(self.edit_game)
        column.addWidget(plain_label(say(credit), "muted"))
        halves.setContentsMargins(0, 0, 0, 0)
        halves.setSpacing(0)
        halves.addWidget(Backdrop(game), 1)
        halves.addLayout(column)
        self.resize(1000, 620)

    def _start(self, program: Program) -> None:
        try:
            programs.start_program(program)
        except BadInput as error:
            prompts.complain(self, translate("client", "The editor did not start"), error.message)

    def _edit_game(self) -> None:
        if path := choose_save_to_open(self):
            try:
                check_editable(path)
                programs.start_program("editors.map_editor", path)
            except BadInput as error:
                prompts.complain(self, translate("client", "The game cannot be edited"), error.message)

    def _resume(self) -> None:
        if self._unfinished:
            self.file_chosen.emit(self._unfinished.path)


def _button(text: Message) -> QPushButton:
    button = QPushButton(say(text), autoDefault=True)
    button.setMinimumHeight(38)
    button.setCursor(Qt.CursorShape.PointingHandCursor)
    return button


def _row(game: SavedGame) -> Row:
    summary, name = game.summary, game.path.stem
    if game.is_autosave:
        people = ", ".join(player.name for player in summary.players if player.controller == HUMAN)
        name = say(translate("client", "Autosave: {players}").format(players=people))
    if summary.is_edited:
        name = say(translate("client", "{game} (edited)").format(game=name))
    if summary.is_over:
        name = say(translate("client", "{game} (over)").format(game=name))
    when = QDateTime.fromSecsSinceEpoch(int(summary.saved_at.timestamp()))
    return Row(
        game.path, (name, summary.turn, QLocale().toString(when, "yyyy-MM-dd HH:mm")), tooltip=str(game.path)
    )
