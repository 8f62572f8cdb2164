"""The client as a whole: the launcher, and one game window at a time."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QWidget

from rexqt.client import playtests, preferences, prompts
from rexqt.client.application import start_application
from rexqt.client.fronts import FRONTS
from rexqt.client.launcher import Launcher
from rexqt.client.new_game import NewGameDialog, default_name, random_seed
from rexqt.client.saving import choose_save_to_open
from rexqt.client.window import GameWindow
from rexqt.core.game import Player, Setup
from rexqt.core.match import AnyMatch
from rexqt.core.start import start_match
from rexqt.core.text import BadInput, Message, translate
from rexqt.files.autosaves import branch_if_behind
from rexqt.files.maps import bundled_maps
from rexqt.files.rules import load_rules, override
from rexqt.files.saves import read_save
from rexqt.games import GAMES


def run_client(path: Path | None) -> int:
    app = start_application()
    client = Client()
    if path is None or not client.open(path):
        client.show_launcher()
    return app.exec()


class Client(QObject):
    def __init__(self) -> None:
        super().__init__()
        self.window: GameWindow | None = None
        self._game = next(iter(GAMES.values()))
        self.launcher = Launcher(self._game)
        self.launcher.file_chosen.connect(self.open)
        self.launcher.quick_game_wanted.connect(self.quick_game)
        self.launcher.practice_wanted.connect(self.practice)
        self.launcher.new_game_wanted.connect(self.new_game)
        self.launcher.open_wanted.connect(self.choose_and_open)

    def show_launcher(self) -> None:
        if self._may_leave():
            self.launcher.list_games()
            self.launcher.show()
            self._replace_window(None)

    def quick_game(self) -> None:
        match, notices = start_match(
            self._game, load_rules(self._game), Setup((Player(default_name(0)),), random_seed())
        )
        self.play(match, notices=notices)

    def practice(self) -> None:
        game, practice = self._game, FRONTS[self._game.name].practice
        assert practice and practice.map
        rules = override(game, load_rules(game), practice.options)
        setup = Setup((Player(default_name(0)),), practice.seed)
        match, _ = start_match(game, rules, setup, bundled_maps(game.name)[practice.map])
        self.play(match, guide=practice.guide)

    def new_game(self) -> None:
        dialog = NewGameDialog(self._game, self._front_window())
        if prompts.run(dialog) and self._may_leave():
            self.play(dialog.match, notices=dialog.notices)

    def choose_and_open(self) -> None:
        if path := choose_save_to_open(self._front_window()):
            self.open(path)

    def open(self, path: Path) -> bool:
        """The open game is given up only once the file has been read whole."""
        try:
            match = read_save(path)
            if self.window and self.window.keeper.has_unsaved_play:
                if not self._may_leave():
                    return False
                match = read_save(path)  # The player may just have saved over it.
        except BadInput as error:
            prompts.complain(
                self._front_window(), translate("client", "The game was not opened"), error.message
            )
            return False
        is_taken_over = not match.inboxes and match.outcome is None
        if is_taken_over and not self._take_a_seat(match):
            return False
        home = None if playtests.is_fleeting(path) else path
        if home:
            preferences.note_recent_file(home)
        branch_if_behind(match)
        self.play(match, home, is_playtest=playtests.is_playtest(path))
        return True

    def play(
        self,
        match: AnyMatch,
        path: Path | None = None,
        notices: Sequence[Message] = (),
        guide: Sequence[Message] = (),
        is_playtest: bool = False,
    ) -> None:
        if self.window:
            self.window.docks.remember()
        import_module("scipy.sparse.csgraph")  # Left to a computer's first route, this would freeze a frame.
        window = GameWindow(match, path)
        window.keeper.is_playtest = is_playtest
        # Queued, since each of these may close the window whose menu asked for it.
        window.new_game_wanted.connect(self.new_game, Qt.ConnectionType.QueuedConnection)
        window.open_wanted.connect(self.choose_and_open, Qt.ConnectionType.QueuedConnection)
        window.launcher_wanted.connect(self.show_launcher, Qt.ConnectionType.QueuedConnection)
        window.show()
        self.launcher.hide()
        self._replace_window(window)
        window.begin(notices, guide)

    def _front_window(self) -> QWidget:
        return self.window or self.launcher

    def _may_leave(self) -> bool:
        return self.window is None or self.window.keeper.may_leave()

    def _replace_window(self, window: GameWindow | None) -> None:
        if self.window:
            self.window.leave()
            self.window.deleteLater()
        self.window = window

    def _take_a_seat(self, match: AnyMatch) -> bool:
        seats = [
            seat
            for seat, player in enumerate(match.players)
            if player.controller in match.game.bots and not match.game.is_out(match.state, seat)
        ]
        answer = prompts.ask(
            self._front_window(),
            translate("client", "Take a seat"),
            translate("client", "Only computers play in this game. Whose place will you take?"),
            [
                translate("client", "Play as {player}").format(player=match.players[seat].name)
                for seat in seats
            ],
        )
        if answer is not None:
            match.hand_to_person(seats[answer])
        return answer is not None
