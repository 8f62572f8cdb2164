"""The ways into a replay. It has a window of its own, over the launcher or the game."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer

from rexqt.client import prompts
from rexqt.client.replay.controls import Controls
from rexqt.client.replay.seat import ReplaySeat
from rexqt.client.window import GameWindow
from rexqt.core.text import BadInput, Message, translate
from rexqt.files.disk import blaming
from rexqt.files.saves import read_save
from rexqt.lab.timeline import Timeline, needs_a_sitter

if TYPE_CHECKING:
    from rexqt.client.app import Client

_QUEUED = Qt.ConnectionType.QueuedConnection


class Replays(QObject):
    """One at a time."""

    def __init__(self, client: "Client") -> None:
        super().__init__(client)
        self._client = client
        self.window: GameWindow | None = None
        self.controls: Controls | None = None

    def open(self, path: Path) -> bool:
        """One with several people or a password is opened as usual, and replayed once a person sits down."""
        try:
            match = read_save(path)
            if needs_a_sitter(match):
                return self._open_for_a_sitter(path)
            with blaming(path):
                timeline = Timeline(match)
        except BadInput as error:
            self._complain(error.message)
            return False
        self._show(timeline, path.stem)
        return True

    def replay_open_game(self) -> None:
        game = self._client.window
        if game is None or game.seat.check_replay():
            return
        try:
            timeline = game.seat.timeline()
        except BadInput as error:
            self._complain(error.message)
            return
        window = self._show(timeline, game.keeper.path.stem if game.keeper.path else game.seat.caption)
        if timeline.is_contested:
            for signal in (game.seat.changed, game.seat.vacated, game.seat.handing_over):
                signal.connect(window.leave)

    def close(self) -> None:
        if self.window:
            self.window.leave()

    def _open_for_a_sitter(self, path: Path) -> bool:
        if not self._client.open(path) or not (game := self._client.window):
            return False
        if game.seat.number is None:
            once = Qt.ConnectionType.SingleShotConnection
            game.seat.changed.connect(lambda: QTimer.singleShot(0, game, self.replay_open_game), once)
        else:
            self.replay_open_game()
        return True

    def _show(self, timeline: Timeline, name: Message | str) -> GameWindow:
        self.close()
        if self._client.window:
            self._client.window.docks.remember()
        seat = ReplaySeat(timeline, name)

        def furnish(window: GameWindow) -> None:
            self.controls = Controls(seat, window)
            self.controls.branched.connect(self._client.play_instead, _QUEUED)

        self.window = window = GameWindow(seat, furnish=furnish)
        window.closed.connect(self._forget)
        self._client.heed(window)
        window.show()
        window.begin()
        return window

    def _forget(self) -> None:
        if self.window:
            self.window.deleteLater()
        self.window = self.controls = None

    def _complain(self, cause: Message) -> None:
        title = translate("replay", "The game cannot be replayed")
        prompts.complain(self._client.window or self._client.launcher, title, cause)
