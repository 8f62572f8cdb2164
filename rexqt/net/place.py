"""What a host has told one person's seat, whether or not they were there to hear it."""

from typing import Any

from msgspec import msgpack, structs

from rexqt.core import concession
from rexqt.core.inbox import Inbox
from rexqt.core.journal import Journal
from rexqt.core.match import UNDO_REFUSALS, AnyMatch
from rexqt.core.seatkit import Account
from rexqt.net.messages import LARGEST_REPORT, Cue, Ending, Update
from rexqt.net.pictures import pack_view, patch


def cue_of(match: AnyMatch, seat: int) -> Cue:
    game, state, to_act = match.game, match.state, match.to_act
    whose_round, is_looking_on = game.whose_round(state), seat in game.onlookers(state)
    is_involved = is_looking_on or seat in (to_act, whose_round)
    return Cue(
        match.turn,
        whose_round,
        to_act if is_involved else whose_round,
        to_act == seat and not match.awaits_bot,
        is_looking_on,
        to_act is None or game.is_out(state, seat),
    )


def _ending_of(match: AnyMatch) -> Ending:
    fits = len(match.journal.opening) + len(match.journal.encoded) <= LARGEST_REPORT // 2
    return Ending(msgpack.encode(match.state), match.seed, match.journal if fits else Journal(b""))


class Place:
    """It takes note only when its cue changes, when its person moves, and while they watch a battle.

    So neither the number of its updates nor their timing follows a rival's commands, and rejoining
    in the middle of a rival's round shows no move that may yet be undone.
    """

    def __init__(self, match: AnyMatch, seat: int, ticket: int) -> None:
        self.match, self.seat, self.ticket = match, seat, ticket
        self.cue = cue_of(match, seat)
        self.is_present = False
        self._serial = 0
        self._view = self._log = self._view_sent = self._log_sent = b""
        self._unconfirmed: list[tuple[int, Any]] = []
        """Events, each with the serial of its update."""
        self._serial_sent = 0
        self._account: tuple[int, Account] | None = None
        self.take_note()

    @property
    def is_behind(self) -> bool:
        return self.cue != cue_of(self.match, self.seat)

    @property
    def has_more_to_watch(self) -> bool:
        return self.cue.is_looking_on and (
            bool(self.match.inboxes[self.seat].unseen) or self._view != pack_view(self.match.view(self.seat))
        )

    def take_note(self) -> None:
        match, inbox = self.match, self.match.inboxes[self.seat]
        self._serial += 1
        self._unconfirmed += [(self._serial, event) for event in inbox.collect()]
        self.cue = cue_of(match, self.seat)
        self._view, self._log = pack_view(match.view(self.seat)), msgpack.encode((inbox.news, inbox.fights))
        if self.cue.is_acting and (account := match.collect_account(self.seat)):
            self._account = self._serial, account

    def arrive(self) -> None:
        """The next update will be whole."""
        self.is_present, self._view_sent, self._log_sent, self._serial_sent = True, b"", b"", 0

    def update(self) -> Update:
        match, since = self.match, self._serial_sent
        no_undo = match.check_undo() if self.cue.is_acting else None
        offering = tuple(concession.offering(match, self.seat) if self.cue.is_acting else ())
        update = Update(
            self._serial,
            self.ticket,
            self.cue,
            patch(self._view_sent, self._view),
            patch(self._log_sent, self._log),
            patch(b"", msgpack.encode([event for serial, event in self._unconfirmed if serial > since])),
            undo=UNDO_REFUSALS.index(no_undo) if no_undo else None,
            regency=match.regency(self.seat),
            account=self._account[1] if self._account and self._account[0] > since else None,
            offering=offering,
            is_offer_new=bool(offering) and not match.seating.has_heard_offer,
            ending=patch(b"", msgpack.encode(_ending_of(match))) if match.outcome else b"",
        )
        self._view_sent, self._log_sent, self._serial_sent = self._view, self._log, self._serial
        return update

    def confirm(self, serial: int | None = None) -> None:
        """All up to that one, or else all that were sent, have been shown."""
        shown = self._serial_sent if serial is None else min(serial, self._serial_sent)
        self._unconfirmed = [entry for entry in self._unconfirmed if entry[0] > shown]
        if self._account and self._account[0] <= shown:
            self._account = None

    def inbox_to_save(self) -> Inbox[Any]:
        """With all that has not been shown put back among the unseen."""
        inbox, events = self.match.inboxes[self.seat], [event for _, event in self._unconfirmed]
        logged = Inbox(events)
        logged.collect()
        return structs.replace(
            inbox,
            unseen=events + inbox.unseen,
            news=inbox.news[: max(0, len(inbox.news) - len(logged.news))],
            fights=inbox.fights[: len(inbox.fights) - len(logged.fights)],
        )
