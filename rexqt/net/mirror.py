"""A guest's copy of its seat, built from the host's updates."""

from collections.abc import Iterable
from typing import Any

from msgspec import Raw, json, msgpack

from rexqt.core.match import UNDO_REFUSALS, AnyMatch, Match
from rexqt.core.seatkit import Account, Regency
from rexqt.core.text import BadInput, Message
from rexqt.files.names import find_game
from rexqt.files.rules import restore_rules
from rexqt.net.messages import Act, Cue, Ending, Update, Welcome, read, ungarbled
from rexqt.net.pictures import patched, unpack_view
from rexqt.net.refusals import GARBLED


class Mirror:
    """Whatever reads a message raises `BadInput` if that makes no sense."""

    def __init__(self, welcome: Welcome) -> None:
        self.game, self.seat, self.players = find_game(welcome.game), welcome.seat, welcome.players
        if self.seat >= len(self.players):
            raise BadInput(GARBLED)
        with ungarbled():
            self.rules = restore_rules(self.game, json.decode(welcome.rules))
        self.cue = Cue(1, None, None, False, False, False)
        self.view: Any = None
        self.news: list[Any] = []
        self.fights: list[Any] = []
        self.decided: AnyMatch | None = None
        """The whole game, once it is."""
        self.views_at_end: list[Any] = []
        self.regency: Regency | None = None
        self.account: Account | None = None
        self.offering: list[int] = []
        self.is_offer_new = False
        self.no_undo: Message | None = None
        self.serial = self.ticket = 0
        self._view = self._log = b""

    def start_afresh(self) -> None:
        """On a new connection. The view stays until the next update takes its place."""
        self._view = self._log = b""

    def take(self, updates: Iterable[Update]) -> list[Any]:
        """One or more, in order. Gives their events."""
        game, events, earlier = self.game, list[Any](), (self._view, self._log)
        some_events = list[game.event_type]  # type: ignore[name-defined]
        for update in updates:
            self._view, self._log = patched(self._view, update.view), patched(self._log, update.log)
            events += read(patched(b"", update.events), some_events)
            self.account = update.account or self.account
        if self._view != earlier[0]:
            self.view = unpack_view(game, self.rules, self._view, self.view)
        if self._log != earlier[1]:
            self.news, self.fights = read(self._log, tuple[some_events, some_events])
        last_seat = max((update.cue.awaited or 0, *update.offering))
        is_sound = (update.undo or 0) < len(UNDO_REFUSALS) and last_seat < len(self.players)
        if self.view is None or not is_sound:
            raise BadInput(GARBLED)
        self.cue, self.regency = update.cue, update.regency
        self.offering, self.is_offer_new = list(update.offering), update.is_offer_new
        self.serial, self.ticket = update.serial, update.ticket
        self.no_undo = None if update.undo is None else UNDO_REFUSALS[update.undo]
        if update.ending:
            self._take_ending(read(patched(b"", update.ending), Ending))
        return events

    def _take_ending(self, ending: Ending) -> None:
        state = read(ending.state, self.game.state_type)
        match = Match(self.game, self.rules, state, self.players, ending.seed, ending.journal)
        try:
            self.views_at_end = [match.view(seat) for seat in range(len(self.players))]
        except Exception as error:  # A state that has the right shape may still hold any nonsense.
            raise BadInput(GARBLED) from error
        self.decided = match

    def act(
        self, steps: Iterable[object], begins_gesture: bool = True, noted: dict[str, bool] | None = None
    ) -> Act:
        return Act(self.ticket, [Raw(msgpack.encode(step)) for step in steps], begins_gesture, noted)
