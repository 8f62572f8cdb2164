"""A guest's stay at a host, from the lobby to the end: who is there, their chat, and what is yet to show."""

from collections import deque
from contextlib import suppress

from PySide6.QtCore import QObject, Qt, Signal

from rexqt.client.network.host_program import HostProgram
from rexqt.core.game import HUMAN
from rexqt.core.text import BadInput, Message, translate
from rexqt.net.invitations import Invitation
from rexqt.net.link import Dropped, Link
from rexqt.net.messages import Line, Refusal, Report, Request, Roster, Update, Welcome
from rexqt.net.mirror import Mirror
from rexqt.net.refusals import WORDING


class Visit(QObject):
    changed = Signal()
    """The connection, or who is there."""
    welcomed = Signal()
    heard = Signal(object)
    """A `Line`."""
    updated = Signal()
    refused = Signal(object)
    """A `Message`."""
    _arrived = Signal(object)

    def __init__(self, invitation: Invitation, program: HostProgram | None = None) -> None:
        """`program` is the host, if this window runs it. It is stopped when the visit ends."""
        super().__init__()
        self.invitation, self.program = invitation, program
        self.welcome: Welcome | None = None
        self.mirror: Mirror | None = None
        self.roster = Roster(False, (), ())
        self.chat: list[Line] = []
        self.updates: deque[Update] = deque()
        self.is_connected = False
        self.dropped: Dropped | None = None
        self._link: Link | None = None
        self._arrived.connect(self._take, Qt.ConnectionType.QueuedConnection)
        if program:
            program.failed.connect(self.give_up)
        self.call()

    @property
    def status(self) -> tuple[Message, str]:
        """With its tone."""
        if self.dropped and self.dropped.is_final:
            return self.dropped.why, "danger"
        if self.dropped:
            return translate("net", "{cause} Trying again…").format(cause=self.dropped.why), "warning"
        place = self.invitation.place
        if not self.is_connected:
            return translate("net", "Calling {place}…").format(place=place), "muted"
        if self.program:
            return translate("net", "You are the host. The game is saved as it goes."), "good"
        return translate("net", "Connected to {place}.").format(place=place), "good"

    def is_away(self, seat: int) -> bool:
        """Whether it is a person's, with nobody to play it."""
        is_person = self.mirror is not None and self.mirror.players[seat].controller == HUMAN
        return is_person and seat not in (*self.roster.present, *self.roster.replaced)

    def call(self) -> None:
        self._hang_up()
        self.dropped = None
        self._link = Link(self.invitation, self._pass_on, self.program.hosting.key if self.program else b"")
        self.changed.emit()

    def send(self, request: Request) -> None:
        if self._link:
            self._link.send(request)

    def give_up(self, why: Message) -> None:
        self._hang_up()
        self.dropped = Dropped(why, True)
        self.changed.emit()

    def end(self) -> None:
        self._hang_up()
        if self.program:
            self.program.stop()

    def _hang_up(self) -> None:
        link, self._link, self.is_connected = self._link, None, False
        self.updates.clear()
        if link:
            link.close()

    def _pass_on(self, arrival: Report | Dropped) -> None:
        with suppress(RuntimeError):  # The window may have gone in this very moment.
            self._arrived.emit(arrival)

    def _take(self, arrival: Report | Dropped) -> None:
        if self._link is None:
            return
        match arrival:
            case Dropped():
                self.is_connected, self.dropped = False, arrival
                self.changed.emit()
            case Welcome():
                self._settle_in(arrival)
            case Roster():
                self.roster = arrival
                self.changed.emit()
            case Line():
                self.chat.append(arrival)
                self.heard.emit(arrival)
            case Update():
                self.updates.append(arrival)
                self.updated.emit()
            case Refusal(reason):
                self.refused.emit(WORDING[reason])

    def _settle_in(self, welcome: Welcome) -> None:
        """Updates that were never shown are let go: the host has kept their events."""
        try:
            earlier = self.welcome or welcome
            if (earlier.game, earlier.seat, earlier.rules) != (welcome.game, welcome.seat, welcome.rules):
                raise BadInput(translate("net", "The host has changed the rules. Join the game anew."))
            self.mirror = self.mirror or Mirror(welcome)
        except BadInput as error:
            self.give_up(error.message)
            return
        self.mirror.start_afresh()
        self.updates.clear()
        self.welcome, self.chat, self.is_connected, self.dropped = welcome, list(welcome.chat), True, None
        self.welcomed.emit()
        self.changed.emit()
