"""The server round a table: it lets guests in, gives the computers their time, and keeps the save current."""

import asyncio
import logging
import os
import secrets
import socket
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from time import monotonic

from msgspec import msgpack
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from rexqt.core.match import AnyMatch
from rexqt.core.text import BadInput, Message, translate
from rexqt.files.saves import write_save
from rexqt.net.hosting import USUAL_PORT, Hosting
from rexqt.net.messages import (
    LARGEST_REQUEST,
    VERSION,
    Hello,
    Move,
    Report,
    Request,
    Seen,
    Update,
    read_request,
)
from rexqt.net.refusals import OTHER_VERSION, REFUSED, Dismissed
from rexqt.net.table import Table

_SLICE = 0.01
"""Seconds of thinking between two looks at the network."""
_SAVING_PAUSE = 1.0
"""Within a round. The start of a person's round is saved at once."""
_HELLO_WAIT = 10
_MOST_STRANGERS = 32
_BURST, _CHATTER_A_SECOND = 40, 4
_BACKLOG = 2000
_HEARD_OUT = 4 * LARGEST_REQUEST
"""Up to this, a message that is too large is read to its end, so that its sender can be told why not."""

_quiet = logging.Logger(__name__, logging.CRITICAL)
"""For websockets, which would log a traceback for every stray caller."""


def _request_in(message: bytes | str) -> Request:
    """Raises `Dismissed` or `BadInput`."""
    if len(message) > LARGEST_REQUEST:
        raise Dismissed("oversized")
    return read_request(message)


async def _hang_up(connection: ServerConnection, code: int, reason: str) -> None:
    """It reads on meanwhile: closing on something unread resets the line, and the reason may be lost."""
    closing = asyncio.create_task(connection.close(code, reason))
    with suppress(ConnectionClosed):
        async for _ in connection:
            pass
    await closing


class _Guest:
    def __init__(self, connection: ServerConnection, seat: int, is_host: bool) -> None:
        self.connection, self.seat, self.is_host = connection, seat, is_host
        self.outbox: asyncio.Queue[bytes | Dismissed] = asyncio.Queue()
        self.updates_unseen = 0
        self._allowance, self._counted_at = float(_BURST), monotonic()

    def count_chatter(self) -> None:
        """That is whatever does not move the game on. Raises `Dismissed` for too much."""
        now = monotonic()
        self._allowance = min(_BURST, self._allowance + (now - self._counted_at) * _CHATTER_A_SECOND) - 1
        self._counted_at = now
        if self._allowance < 0:
            raise Dismissed("flood")

    async def write(self) -> None:
        """A task of its own, so that a guest who reads slowly holds up nobody."""
        with suppress(ConnectionClosed):
            while isinstance(message := await self.outbox.get(), bytes):
                await self.connection.send(message)
            await self.connection.close(REFUSED, message.reason)


class Host:
    def __init__(
        self,
        match: AnyMatch,
        path: Path,
        hosting: Hosting,
        say: Callable[[Message], object],
        warn: Callable[[Message], object],
        has_lobby: bool = False,
        patience: float | None = None,
    ) -> None:
        """`patience` is for how many seconds the others wait for a player who is away."""
        self.table = Table(match, self._send, hosting.chat, not has_lobby, secrets.randbelow(2**40))
        self._path, self._hosting, self._patience = path, hosting, patience
        self._say, self._warn = say, warn
        self._guests: dict[int, _Guest] = {}
        self._strangers: list[ServerConnection] = []
        self._stirred, self._is_stopping = asyncio.Event(), False
        self._saved_changes, self._saved_cue = 0, (match.turn, match.to_act)
        self._saved_at = self._counted_at = monotonic()
        self._has_saving_failed = False
        self._missed: tuple[int | None, float] = None, 0.0
        """Who, and since when."""

    async def run(self, is_ready: Callable[[], object]) -> None:
        """Until `stop`. Raises `BadInput` if it cannot listen, or cannot save at the last."""
        tls = self._hosting.tls()
        async with serve(
            self._attend,
            sock=self._listen(),
            ssl=tls,
            origins=[None],
            compression=None,
            server_header=None,
            max_size=_HEARD_OUT,
            max_queue=4,
            close_timeout=1,
            logger=_quiet,
        ):
            is_ready()
            try:
                await self._keep_going()
            except asyncio.CancelledError:
                self._save()
                raise
            self._save()

    def stop(self) -> None:
        self._is_stopping = True
        self._stirred.set()

    def _listen(self) -> socket.socket:
        hosting = self._hosting
        family = socket.AF_INET6 if ":" in hosting.listen else socket.AF_INET
        for port in (USUAL_PORT, 0) if hosting.port is None else (hosting.port,):
            try:
                listener = socket.create_server((hosting.listen, port), family=family)
            except OSError as error:
                reason = os.strerror(error.errno) if error.errno else error
                continue
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            hosting.port, hosting.save = listener.getsockname()[1], str(self._path.absolute())
            hosting.write()
            return listener
        line = translate("net", "Cannot listen on {address}, port {port}: {reason}.")
        raise BadInput(line.format(address=hosting.listen, port=port, reason=reason))

    async def _keep_going(self) -> None:
        table = self.table
        while not self._is_stopping:
            self._stirred.clear()
            until = monotonic() + _SLICE
            while table.has_work and monotonic() < until:
                table.work()
            self._save_if_due()
            self._replace_if_due()
            if table.has_work:
                await asyncio.sleep(0)
                continue
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stirred.wait(), _SAVING_PAUSE)

    def _replace_if_due(self) -> None:
        seat = self.table.missed
        if seat != self._missed[0]:
            self._missed = seat, monotonic()
        if (
            seat is not None
            and self._patience is not None
            and monotonic() - self._missed[1] >= self._patience
        ):
            self.table.stand_in(seat)
            self._announce(translate("net", "A computer plays for {player} until they come back."), seat)

    def _save_if_due(self) -> None:
        match, now = self.table.match, monotonic()
        match.seconds_played += (now - self._counted_at) * bool(self._guests)
        self._counted_at = now
        is_new_round = not match.awaits_bot and self._saved_cue != (match.turn, match.to_act)
        if not is_new_round and now - self._saved_at < _SAVING_PAUSE:
            return
        try:
            self._save()
            self._has_saving_failed = False
        except BadInput as error:
            if not self._has_saving_failed:
                line = translate("net", "The game was not saved, and play goes on. {cause}")
                self._warn(line.format(cause=error.message))
            self._has_saving_failed = True

    def _save(self) -> None:
        table, hosting = self.table, self._hosting
        if table.changes == self._saved_changes:
            return
        self._saved_cue, self._saved_at = (table.match.turn, table.match.to_act), monotonic()
        write_save(table.match_to_save(), self._path)
        if hosting.chat != list(table.chat):
            hosting.chat = list(table.chat)
            hosting.write()
        self._saved_changes, self._saved_at = table.changes, monotonic()

    def _announce(self, line: Message, seat: int) -> None:
        self._say(line.format(player=self.table.match.players[seat].name))

    def _send(self, seat: int, report: Report) -> None:
        guest = self._guests[seat]
        guest.updates_unseen += isinstance(report, Update)
        if guest.outbox.qsize() < _BACKLOG:
            guest.outbox.put_nowait(msgpack.encode(report))
        else:
            guest.connection.transport.abort()

    async def _attend(self, connection: ServerConnection) -> None:
        try:
            if guest := await self._admit(connection):
                await self._serve(guest)
        except Dismissed as dismissal:
            await _hang_up(connection, REFUSED, dismissal.reason)
        except BadInput:
            await _hang_up(connection, REFUSED, "garbled")
        except TimeoutError:
            await connection.close(CloseCode.TRY_AGAIN_LATER)
        except ConnectionClosed:
            pass
        except Exception:
            traceback.print_exc()  # A fault of ours costs one guest its connection, and no more.
            raise

    async def _admit(self, connection: ServerConnection) -> _Guest | None:
        """Callers who say nothing cannot keep a guest out: the one that has waited longest makes room."""
        self._strangers.append(connection)
        for stranger in self._strangers[:-_MOST_STRANGERS]:
            stranger.transport.abort()
        try:
            hello = _request_in(await asyncio.wait_for(connection.recv(), _HELLO_WAIT))
        finally:
            self._strangers.remove(connection)
        if not isinstance(hello, Hello):
            raise Dismissed("garbled")
        if hello.version != VERSION:
            await _hang_up(connection, OTHER_VERSION, VERSION)
            return None
        for seat, secret in self._hosting.secrets.items():
            if secrets.compare_digest(secret, hello.secret):
                return _Guest(connection, seat, secrets.compare_digest(self._hosting.key, hello.key))
        raise Dismissed("secret")

    async def _serve(self, guest: _Guest) -> None:
        if earlier := self._guests.get(guest.seat):
            earlier.outbox.put_nowait(Dismissed("superseded"))
        self._guests[guest.seat] = guest
        writing = asyncio.create_task(guest.write())
        try:
            self.table.join(guest.seat)
            self._announce(translate("net", "{player} has joined."), guest.seat)
            self._stirred.set()
            async for message in guest.connection:
                if self._guests.get(guest.seat) is guest:
                    self._hear(guest, message)
                await asyncio.sleep(0)
        finally:
            writing.cancel()
            if self._guests.get(guest.seat) is guest:
                del self._guests[guest.seat]
                self.table.leave(guest.seat)
                self._announce(translate("net", "{player} has left."), guest.seat)
                self._stirred.set()

    def _hear(self, guest: _Guest, message: bytes | str) -> None:
        request = _request_in(message)
        is_granted = self.table.hear(guest.seat, request, guest.is_host)
        self._stirred.set()
        if isinstance(request, Seen) and guest.updates_unseen:
            guest.updates_unseen -= 1
        elif not (is_granted and isinstance(request, Move)):
            guest.count_chatter()
