"""The client as a whole: the launcher, and one game window at a time."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QWidget

from rexqt.client import lifeline, passwords, playtests, preferences, prompts, starts
from rexqt.client.application import start_application
from rexqt.client.drops import Drops
from rexqt.client.launcher import Launcher
from rexqt.client.local_seat import LocalSeat, computers
from rexqt.client.mail.doors import Postman
from rexqt.client.network.visited import Visited
from rexqt.client.new_game import NewGameDialog
from rexqt.client.offers import Start, Way
from rexqt.client.replay.doors import Replays
from rexqt.client.saving import choose_save_to_open
from rexqt.client.seat import Seat
from rexqt.client.window import Furnish, GameWindow
from rexqt.core.fields import warm_up
from rexqt.core.loading import lasting_imports
from rexqt.core.match import AnyMatch
from rexqt.core.text import BadInput, Message, translate
from rexqt.files.autosaves import branch_if_behind
from rexqt.files.rules import load_rules
from rexqt.files.saves import read_save
from rexqt.lab import entrants
from rexqt.mail.posting import people_in
from rexqt.ui.art import icon, picture_names
from rexqt.ui.terrain.styles import read_styles

_READING_TIME = 500
"""Milliseconds after which the launcher has been painted, and is still being read."""


def run_client(path: Path | None, bots: Sequence[str] = ()) -> int:
    app = start_application()
    client = Client(bots, has_lifelines=True)
    client.postman.keep_watch()
    app.file_opened.connect(client.open)
    if not (client.recover(path) or (path and client.open(path))):
        client.show_launcher()
        QTimer.singleShot(_READING_TIME, client, client.think_ahead)
    return app.exec()


def run_replay(path: Path) -> int:
    app = start_application()
    client = Client(has_lifelines=True)
    return app.exec() if client.replays.open(path) else 1


class Client(QObject):
    def __init__(self, bots: Sequence[str] = (), has_lifelines: bool = False) -> None:
        """`bots` are those of the user's own that the command line named."""
        super().__init__()
        self._bots, self._has_lifelines = bots, has_lifelines
        self.window: GameWindow | None = None
        self.launcher, self.replays = Launcher(), Replays(self)
        self.launcher.replay_wanted.connect(self.replays.open)
        self.postman = Postman(self)
        Drops(self.launcher, self.open)
        self.launcher.file_chosen.connect(self.open)
        self.launcher.quick_game_wanted.connect(self.quick_game)
        self.launcher.tutorial_wanted.connect(self.tutorial)
        self.launcher.new_game_wanted.connect(self.new_game)
        self.launcher.way_chosen.connect(self.follow)
        self.launcher.host_wanted.connect(self.host)
        self.launcher.join_wanted.connect(self.join)
        self.launcher.visit_chosen.connect(self.go_back)
        self.launcher.open_wanted.connect(self.choose_and_open)

    def get_ready(self) -> None:
        """Left to a computer's first route, these imports would freeze a frame."""
        with lasting_imports():
            warm_up()

    def think_ahead(self) -> None:
        """While the launcher is being read, do what the first game would otherwise wait for."""
        self.get_ready()
        load_rules(self.launcher.game)
        read_styles()
        for name in picture_names("icons"):
            icon(name)

    def show_launcher(self) -> None:
        if self._may_leave():
            self.launcher.list_games()
            self.launcher.blockSignals(False)
            self.launcher.show()
            self._replace_window(None)

    def quick_game(self) -> None:
        self._start(lambda: starts.quick_game(self.launcher.game))

    def tutorial(self) -> None:
        self._start(lambda: starts.tutorial(self.launcher.game))

    def follow(self, way: Way) -> None:
        self._start(lambda: way.start(self._front_window()))

    def new_game(self) -> None:
        """Of the game that is open, or else of the one that is chosen in the launcher."""
        window = self.replays.window or self.window
        game = window.seat.game if window else self.launcher.game
        dialog = NewGameDialog(game, self._front_window(), offers_more=True)
        if not prompts.run(dialog):
            return
        match, notices = dialog.match, dialog.notices
        if not dialog.by_mail.isChecked():
            self._start(lambda: Start(match, notices))
        elif self._may_leave():
            self.postman.start(match, people_in(match), notices)

    def host(self) -> None:
        from rexqt.client.network import doors  # TLS and WebSockets would hold up the launcher.

        doors.host(self)

    def join(self) -> None:
        from rexqt.client.network import doors

        doors.join(self)

    def go_back(self, game: Visited) -> None:
        from rexqt.client.network import doors

        doors.go_back(self, game)

    def choose_and_open(self) -> None:
        if path := choose_save_to_open(self._front_window()):
            self.open(path)

    def open(self, path: Path) -> bool:
        """The open game is given up only once the file has been read whole."""
        try:
            match = read_save(path)
            if match.seating.mail:
                return self.postman.open(match, path)
            if self.window and self.window.keeper.has_unsaved_play:
                if not self._may_leave():
                    return False
                match = read_save(path)  # The player may just have saved over it.
            entrants.admit(match, self._bots, self._report_bot)
        except BadInput as error:
            prompts.complain(
                self._front_window(), translate("client", "The game was not opened"), error.message
            )
            return False
        if not all(self._replace_bot(match, name) for name in dict.fromkeys(match.absent_bots)):
            return False
        if len(match.inboxes) == 1 and not passwords.have_all(self._front_window(), match, None):
            return False  # Several people are each asked as they sit down.
        is_taken_over = not match.inboxes and match.outcome is None
        if is_taken_over and not self._take_a_seat(match):
            return False
        home = None if playtests.is_fleeting(path) else path
        if home:
            preferences.note_recent_file(home)
        if self.window:
            self.window.keeper.finish_autosave()
        branch_if_behind(match)
        self.play(match, home, is_playtest=playtests.is_playtest(path))
        return True

    def recover(self, instead_of: Path | None = None) -> bool:
        """Offer each game that a crash left, or only the one that a save is of, until one is taken up."""
        for orphan in lifeline.orphans_wanted(instead_of):
            if self.open(orphan.file):
                assert self.window
                self.window.keeper.take_over(orphan)
                return True
            orphan.release()
        return False

    def play(
        self,
        match: AnyMatch,
        path: Path | None = None,
        notices: Sequence[Message] = (),
        is_playtest: bool = False,
    ) -> None:
        window = self.show_window(LocalSeat(match), path)
        window.keeper.is_playtest = is_playtest
        window.begin(notices)

    def show_window(self, seat: Seat, path: Path | None = None, furnish: Furnish | None = None) -> GameWindow:
        """It takes the place of the launcher or the last window, and has yet to `begin`."""
        if self.window:
            self.window.docks.remember()
        self.get_ready()
        window = GameWindow(seat, path, furnish)
        if self._has_lifelines:
            window.keeper.throw_lifeline()
        self.heed(window)
        window.mail_wanted.connect(self.postman.start_open_game, Qt.ConnectionType.QueuedConnection)
        Drops(window, self.open)
        window.show()
        self.launcher.hide()
        self.launcher.blockSignals(True)  # Keys that were pressed while the game loaded still reach it.
        self._replace_window(window)
        return window

    def heed(self, window: GameWindow) -> None:
        # Queued, since each of these may close the window whose menu asked for it.
        window.new_game_wanted.connect(self.new_game, Qt.ConnectionType.QueuedConnection)
        window.open_wanted.connect(self.choose_and_open, Qt.ConnectionType.QueuedConnection)
        window.launcher_wanted.connect(self.show_launcher, Qt.ConnectionType.QueuedConnection)
        window.way_chosen.connect(self.follow, Qt.ConnectionType.QueuedConnection)
        window.replay_wanted.connect(self.replays.replay_open_game, Qt.ConnectionType.QueuedConnection)

    def play_instead(self, match: AnyMatch) -> None:
        """Of the open game, if that may be left."""
        self._start(lambda: Start(match))

    def _start(self, make: Callable[[], Start | None]) -> None:
        try:
            start = make()
        except BadInput as error:
            prompts.complain(
                self._front_window(), translate("client", "The game was not started"), error.message
            )
            return
        if start and self._may_leave():
            self.play(start.match, notices=start.notices)

    def _front_window(self) -> QWidget:
        return self.replays.window or self.window or self.launcher

    def _may_leave(self) -> bool:
        return self.window is None or self.window.keeper.may_leave()

    def _replace_window(self, window: GameWindow | None) -> None:
        self.replays.close()
        if self.window:
            self.window.leave()
            self.window.deleteLater()
        self.window = window

    def _replace_bot(self, match: AnyMatch, name: str) -> bool:
        line = translate(
            "client",
            "The bot {name} has a seat in this game. It is a program, so it is run only if you start rexqt "
            "with this file and --bot {name}",
        )
        choice = translate("client", "Let the computer take its seat")
        title = translate("client", "A bot is missing")
        if prompts.ask(self._front_window(), title, line.format(name=name), [choice]) is None:
            return False
        entrants.replace(match, name)
        return True

    def _report_bot(self, fault: Message) -> None:
        """Not at once, since a round is being played."""
        title = translate("client", "A bot has failed, and will only end its rounds")
        QTimer.singleShot(0, self, lambda: prompts.complain(self._front_window(), title, fault))

    def _take_a_seat(self, match: AnyMatch) -> bool:
        seats = computers(match)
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
