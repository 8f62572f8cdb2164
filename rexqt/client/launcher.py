"""The first window: go on with a game, or start one."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QMenu, QPushButton, QVBoxLayout, QWidget

from rexqt.client import preferences, programs, prompts
from rexqt.client.about import show_about
from rexqt.client.fronts import FRONTS
from rexqt.client.game_card import GameCard
from rexqt.client.help.asking import help_entries
from rexqt.client.key_list import key_actions
from rexqt.client.preference_dialog import preferences_action
from rexqt.client.recent_games import SavedGame, caption_of, rows_of, saved_games
from rexqt.client.saving import choose_save_to_open
from rexqt.client.starts import TUTORIAL
from rexqt.core.game import AnyGame
from rexqt.core.text import BadInput, Message, translate, verbatim
from rexqt.files.saves import check_editable
from rexqt.files.suite import Program
from rexqt.games import GAMES
from rexqt.mail.watching import Arrival
from rexqt.ui.actions import Action, ActionSet
from rexqt.ui.tables import Report, Row
from rexqt.ui.theme import set_role
from rexqt.ui.words import plain_caption, plain_label, plain_tip, say

_EDITORS: dict[Program, Message] = {
    "editors.map_editor": translate("client", "&Map Editor"),
    "editors.map_generator": translate("client", "Map &Generator"),
    "editors.spec_editor": translate("client", "&Spec Editor"),
}


class Launcher(QWidget):
    """The signals that ask for a new match mean one of `game`."""

    file_chosen = Signal(object)
    quick_game_wanted = Signal()
    tutorial_wanted = Signal()
    new_game_wanted = Signal()
    way_chosen = Signal(object)
    open_wanted = Signal()
    replay_wanted = Signal(object)
    host_wanted = Signal()
    join_wanted = Signal()
    visit_chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("rexqt")
        self._unfinished: Row | None = None
        self._last_game = preferences.Preference("launcher/game", tuple(FRONTS))
        self.cards = {name: GameCard(GAMES[name], number) for number, name in enumerate(FRONTS, 1)}
        self._chosen = QButtonGroup(self)
        self.heading, self.credit = plain_label(role="title"), plain_label(role="muted")
        self._arrival: Arrival | None = None
        self.commands = ActionSet(self, self._shared_actions(), "launcher")
        self._make_buttons()
        self.recent = Report(
            [
                translate("client", "Name"),
                translate("client", "Game"),
                translate("client", "Turn"),
                translate("client", "Saved"),
            ],
            translate("client", "The games that you play will be listed here."),
        )
        self._lay_out()
        for card in self.cards.values():
            card.toggled.connect(self._present_game)
        self.recent.chosen.connect(self._go_on_with)
        self.cards[self._last_game.get()].setChecked(True)

    def _shared_actions(self) -> Iterator[Action]:
        """Those that a game's window has too."""
        yield preferences_action(self, None)
        yield from help_entries(self, None)
        yield from key_actions(self, lambda: self.commands, (), None)

    def _make_buttons(self) -> None:
        for card in self.cards.values():
            card.enrol(self.commands)
        large, small = self._large_button, self._button
        self.resume = large(
            "resume", translate("client", "&Continue"), self._resume, refusal=self._check_resume
        )
        self.quick_game = large("quick_game", translate("client", "&Quick Game"), self.quick_game_wanted.emit)
        self.tutorial = large(
            "tutorial", translate("client", "&Tutorial"), self.tutorial_wanted.emit, tip=TUTORIAL
        )
        tip = translate("client", "Choose the players and the rules.")
        caption = translate("client", "&New Game…")
        self.new_game = large("new_game", caption, self.new_game_wanted.emit, keys="Ctrl+N", tip=tip)
        self.ways = {
            name: [
                large(f"{name}_{number}", way.label, partial(self.way_chosen.emit, way), tip=way.tip)
                for number, way in enumerate(front.ways)
            ]
            for name, front in FRONTS.items()
        }
        self.open = large("open", translate("client", "&Open…"), self.open_wanted.emit, keys="Ctrl+O")
        self.replay: QPushButton = large(
            "replay", translate("client", "Rep&lay"), lambda: self.replay.showMenu()
        )
        self._replays, self.editable = QMenu(self), QMenu(self)
        self.replay.setMenu(self._replays)
        tip = translate("client", "Invite people to play over a network.")
        self.host = large("host", translate("client", "&Host…"), self.host_wanted.emit, tip=tip)
        tip = translate("client", "Take up an invitation, or go back to one.")
        self.join = large("join", translate("client", "&Join…"), self.join_wanted.emit, tip=tip)
        self.letter = small("letter", translate("mail", "Open it"), self._open_letter)
        self.editors = {
            program: small(program, caption, partial(self._start, program))
            for program, caption in _EDITORS.items()
        }
        caption = translate("client", "&Edit a Saved Game…")
        self.edit_game = small("edit_game", caption, self._choose_game_to_edit)
        self.search = small("palette", translate("client", "Commands"))
        self.preferences = small("preferences", translate("client", "P&references"))
        self.help = small("help", translate("client", "Help"))
        self.about = small("about", translate("client", "&About"), partial(show_about, self))
        self.quit = small("quit", translate("client", "E&xit"), self.close, keys="Ctrl+Q")

    def _button(
        self, id: str, caption: Message, run: Callable[[], object] | None = None, **details: Any
    ) -> QPushButton:
        """For a new action, or without `run` for one that is in the table already."""
        button = QPushButton(say(caption), autoDefault=True)
        button.setObjectName(id)
        if run:
            self.commands.add(Action(id, verbatim(say(caption).replace("&", "")), run, **details))
        self.commands.adopt(id, button)
        self.commands.kept_keys.add(button.shortcut().toString())
        return button

    def _large_button(
        self, id: str, caption: Message, run: Callable[[], object], **details: Any
    ) -> QPushButton:
        button = self._button(id, caption, run, **details)
        button.setMinimumHeight(38)
        button.setCursor(Qt.CursorShape.PointingHandCursor)
        return button

    def _offer(self, button: QPushButton, is_offered: bool) -> None:
        self.commands[button.objectName()].setVisible(is_offered)
        button.setVisible(is_offered)

    def rules_in_force(self) -> tuple[AnyGame, Any]:
        return self.game, None

    @property
    def game(self) -> AnyGame:
        return next(card.game for card in self.cards.values() if card.isChecked())

    def list_games(self) -> None:
        games = saved_games()
        rows = rows_of(games)
        self.recent.set_rows(rows)
        self._offer_games(self._replays, games, self.replay_wanted.emit)
        ended = {game.summary.identity for game in games if game.summary.is_over}
        finished = {game.path for game in games if game.summary.identity in ended}
        self._unfinished = next((row for row in rows if row.key not in finished), None)
        self.commands.refresh()
        if self._unfinished:
            self.resume.setToolTip(plain_tip(str(self._unfinished.cells[0])))
        first = self.resume if self._unfinished else self.quick_game if games else self.tutorial
        for button in (self.resume, self.quick_game, self.tutorial):
            set_role(button, "primary" if button is first else None)
        first.setFocus()

    def show_letters(self, arrivals: list[Arrival]) -> None:
        """Of those that have come in the watched folders, one is offered at a time."""
        self._arrival = arrival = next(iter(arrivals), None)
        self._offer(self.letter, arrival is not None)
        if arrival:
            line = translate("mail", "A letter is &waiting: {game}, turn {turn}")
            self.letter.setText(say(line.format(game=arrival.title, turn=arrival.turn)))
            self.letter.setToolTip(plain_tip(str(arrival.path)))

    def _lay_out(self) -> None:
        whole, top, cards, halves, foot = QVBoxLayout(self), *(QHBoxLayout() for _ in range(4))
        whole.setContentsMargins(24, 14, 24, 18)
        whole.setSpacing(12)
        for row in (top, cards, halves, foot):
            whole.addLayout(row, row is halves)
        name = plain_label("rexqt")
        name.setStyleSheet("font-size: 24pt; font-weight: bold;")
        top.addWidget(name)
        top.addWidget(plain_label(say(translate("client", "Wargames of the 1990s, made anew")), "muted"), 1)
        for card in self.cards.values():
            self._chosen.addButton(card)
            cards.addWidget(card)
        halves.setSpacing(28)
        starting, going_on, buttons = QVBoxLayout(), QVBoxLayout(), QHBoxLayout()
        halves.addLayout(starting, 2)
        halves.addLayout(going_on, 3)
        for layout in (starting, going_on, buttons):
            layout.setSpacing(7)
        self.credit.setWordWrap(True)
        ways = [button for buttons in self.ways.values() for button in buttons]
        for part in (self.heading, self.tutorial, self.quick_game, *ways, self.new_game, self.credit):
            starting.addWidget(part)
        starting.addStretch()
        going_on.addWidget(plain_label(say(translate("client", "Your games")), "title"))
        going_on.addLayout(buttons)
        buttons.addWidget(self.resume)
        buttons.addWidget(self.open)
        buttons.addWidget(self.replay)
        buttons.addWidget(self.host)
        buttons.addWidget(self.join)
        going_on.addWidget(self.letter)
        self._offer(self.letter, False)
        set_role(self.letter, "primary")
        going_on.addWidget(self.recent, 1)
        foot.setSpacing(7)
        for button in (*self.editors.values(), self.edit_game):
            foot.addWidget(button)
        foot.addStretch()
        for button in (self.search, self.preferences, self.help, self.about, self.quit):
            foot.addWidget(button)
        self.resize(1160, 670)

    def _present_game(self, is_chosen: bool) -> None:
        if not is_chosen:
            return
        game, front = self.game, FRONTS[self.game.name]
        self._last_game.set(game.name)
        self.heading.setText(game.title)
        self.credit.setText(say(front.billing.credit))
        self.quick_game.setToolTip(plain_tip(say(front.quick_game.tip)))
        for name, buttons in self.ways.items():
            for button in buttons:
                self._offer(button, name == game.name)

    def _start(self, program: Program) -> None:
        programs.edited_game().set(self.game.name)
        try:
            programs.start_program(program)
        except BadInput as error:
            prompts.complain(self, translate("client", "The editor did not start"), error.message)

    def _choose_game_to_edit(self) -> None:
        if games := saved_games():
            self._offer_games(self.editable, games, self._edit_game)
            corner = QPoint(0, -self.editable.sizeHint().height())
            self.editable.popup(self.edit_game.mapToGlobal(corner))
        else:
            self._choose_file(self._edit_game)

    def _edit_game(self, path: Path) -> None:
        try:
            check_editable(path)
            programs.start_program("editors.map_editor", path)
        except BadInput as error:
            prompts.complain(self, translate("client", "The game cannot be edited"), error.message)

    def _offer_games(self, menu: QMenu, games: list[SavedGame], take: Callable[[Path], object]) -> None:
        menu.clear()
        for game in games:
            line = translate("client", "{name}: {game}, turn {turn}")
            text = line.format(
                name=caption_of(game), game=GAMES[game.summary.game].title, turn=game.summary.turn
            )
            menu.addAction(plain_caption(say(text)), partial(take, game.path))
        menu.addAction(say(translate("client", "Choose a &file…")), partial(self._choose_file, take))

    def _choose_file(self, take: Callable[[Path], object]) -> None:
        if path := choose_save_to_open(self):
            take(path)

    def _open_letter(self) -> None:
        if self._arrival:
            self.file_chosen.emit(self._arrival.path)

    def _check_resume(self) -> Message | None:
        return None if self._unfinished else translate("client", "You have no unfinished game.")

    def _resume(self) -> None:
        if self._unfinished:
            self._go_on_with(self._unfinished.key)

    def _go_on_with(self, game: object) -> None:
        (self.file_chosen if isinstance(game, Path) else self.visit_chosen).emit(game)
