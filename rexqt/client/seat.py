"""The window's place at a match: commands go in, and what that seat witnessed comes out."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from PySide6.QtCore import QObject, Signal

from rexqt.core.game import AnyGame, Player
from rexqt.core.inbox import for_the_ledger
from rexqt.core.match import AnyMatch
from rexqt.core.pins import Pin
from rexqt.core.seatkit import Account, Marching, Regency
from rexqt.core.text import Message, translate
from rexqt.lab.timeline import Timeline, needs_a_sitter


class Seat(QObject):
    """All that a window knows of a game, wherever that is being played.

    Call `go_on` whenever the window has shown all it was told.
    """

    witnessed = Signal(object)
    """The events of one gesture, or of the other sides' rounds. The view is as they left it."""
    changed = Signal()
    """The view is now another seat's."""
    vacated = Signal()
    """Two people's battle is over. There is no view until one of them sits down."""
    round_began = Signal()
    """Comes before the events that led up to the round."""
    rival_acting = Signal(int)
    handing_over = Signal(int)
    """Another person is to act. There is no view until `sit_down`."""
    ended = Signal()
    """The game is over, or every person is out of it."""

    is_for_show = False
    """Whether the animation is what the player came for, so that none of it is hurried."""

    def __init__(self, game: AnyGame) -> None:
        super().__init__()
        self.game = game
        self.number: int | None = None
        self.revision = 0
        """Rises with every change to the game."""
        self.is_watching = False
        """Every person is out, and the view is a computer's."""
        self._noted: dict[int | None, dict[str, bool]] = {}
        self.stand_ins: dict[int, Callable[[Any, Sequence[Any]], object | None]] = {}
        """For people who are passing turns at a shared screen. Given the view and the unseen events, each
        returns the command that ends the round, or None to have its person called."""

    @property
    def local_match(self) -> AnyMatch | None:
        """For saving and the like. None if the game is not being played on this machine."""
        return None

    @property
    def caption(self) -> Message:
        """For the window's title, if the game has no file."""
        return translate("client", "Unsaved game")

    @property
    def status(self) -> Message:
        """For the gold button, while the seat is not acting."""
        is_over = self.is_over and not self.is_watching
        return translate("client", "Game over") if is_over else translate("client", "Waiting")

    @property
    def rules(self) -> Any:
        raise NotImplementedError

    @property
    def players(self) -> Sequence[Player]:
        raise NotImplementedError

    @property
    def turn(self) -> int:
        raise NotImplementedError

    @property
    def whose_round(self) -> int | None:
        raise NotImplementedError

    @property
    def is_edited(self) -> bool:
        return False

    @property
    def is_unverified(self) -> bool:
        """Whether it came in a letter that could not be checked."""
        return False

    @property
    def view(self) -> Any:
        """None between two people."""
        raise NotImplementedError

    @property
    def news(self) -> list[Any]:
        """The events that belong in the log."""
        raise NotImplementedError

    @property
    def noted(self) -> dict[str, bool]:
        """The things needing the player that they have looked at, and whether they dismissed each."""
        return self._noted.setdefault(self.number, {})

    @property
    def pins(self) -> Sequence[Pin]:
        """The player's labels and bookmarks."""
        return ()

    def keep_pins(self, pins: Sequence[Pin]) -> None:
        raise NotImplementedError

    @property
    def fights(self) -> list[Any]:
        """The events for the combat ledger, among those that date them."""
        return for_the_ledger(self.news)

    @property
    def is_acting(self) -> bool:
        return False

    @property
    def is_shared(self) -> bool:
        """Whether two people are looking at the screen, so that only what both can see may be shown."""
        return False

    @property
    def is_over(self) -> bool:
        raise NotImplementedError

    @property
    def people(self) -> list[int]:
        """The seats played at this screen."""
        raise NotImplementedError

    def count_time(self) -> float:
        """The playing time so far, in seconds."""
        raise NotImplementedError

    def views_at_end(self) -> list[Any]:
        """Every seat's once the game is decided, and until then one's own."""
        return [self.view]

    def check_turn(self) -> Message | None:
        if self.is_watching:
            return translate("client", "You are only watching.")
        if self.is_over:
            return translate("client", "The game is over.")
        if self.number in self.regencies:
            return translate("client", "A computer is playing for you. Take your seat back first.")
        return None if self.is_acting else translate("client", "It is not your round.")

    def check(self, command: object) -> Message | None:
        if isinstance(command, Marching):
            return self.check_turn()
        return self.check_turn() or self.game.check(self.view, command)

    def act(self, commands: Iterable[object]) -> Message | None:
        """One gesture: submit commands, any of which may be a `Marching`, until one is refused.

        A generator may read the view between them, but costs a network guest a round trip for each.
        """
        raise NotImplementedError

    def check_undo(self) -> Message | None:
        raise NotImplementedError

    def undo(self) -> Message | None:
        raise NotImplementedError

    def go_on(self) -> None:
        raise NotImplementedError

    def sit_down(self) -> None:
        """The person whom `handing_over` named is at the screen."""
        raise NotImplementedError

    def check_save(self) -> Message | None:
        return None if self.local_match else translate("client", "This game cannot be saved from here.")

    def check_history(self) -> Message | None:
        """Whether there is a `timeline`."""
        if (match := self.local_match) is None:
            return translate("client", "Only the host has the log of this game.")
        if needs_a_sitter(match) and (self.number is None or self.is_shared or match.awaits_bot):
            return translate("client", "Wait until it is your round, and you have the screen to yourself.")
        return None

    def check_replay(self) -> Message | None:
        return self.check_history()

    def timeline(self) -> Timeline:
        """Of the game so far, as this seat may know it. Raises `BadInput` if the log cannot be read."""
        assert self.local_match
        return Timeline(self.local_match, self.number)

    def check_watch(self) -> Message | None:
        return translate("client", "The computers cannot be watched in this game.")

    def watch(self) -> None:
        """Only if `check_watch` allows it."""
        raise NotImplementedError

    def check_stop_watching(self) -> Message | None:
        return None if self.is_watching else translate("client", "You are not watching the computers.")

    def stop_watching(self) -> None:
        raise NotImplementedError

    @property
    def regencies(self) -> dict[int, Regency]:
        """By seat, for the people at this screen for whom a computer is playing."""
        return {}

    def check_lend(self) -> Message | None:
        return translate("client", "No computer can play for you in this game.")

    def lend(self, bot: str, turns: int, spares_orders: bool) -> None:
        """Only if `check_lend` allows it."""
        raise NotImplementedError

    def take_back(self) -> None:
        """End the `regencies`. Play goes on at the next `go_on`."""

    def collect_account(self) -> Account | None:
        """Of a regency in this seat that has ended. It is given once."""
        return None

    def offering(self) -> list[int]:
        """The computers that offer this seat their resignation: all its rivals, or none."""
        return []

    def hear_offer(self) -> bool:
        """Whether there is an offer that the player has not heard. Asking counts as hearing it."""
        return False

    def accept_resignation(self) -> None:
        raise NotImplementedError

    def may_leave(self) -> bool:
        """Whether the window may close, having asked if others would be put out."""
        return True

    def stop(self) -> None:
        """The window is closing."""
