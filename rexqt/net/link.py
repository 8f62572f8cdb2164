"""A guest's line to its host, which is called again whenever it drops."""

import logging
import socket
import ssl
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from threading import Event, Thread
from typing import NamedTuple

from msgspec import msgpack
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.frames import CloseCode
from websockets.sync.client import ClientConnection, connect

from rexqt.core.text import BadInput, Message, translate
from rexqt.files.plaintext import one_line
from rexqt.net.invitations import Invitation
from rexqt.net.messages import LARGEST_REPORT, VERSION, Hello, Report, Request, read_report
from rexqt.net.refusals import GARBLED, OTHER_VERSION, REFUSED, WORDING

_TIMEOUT = 10
PAUSES = (0.25, 0.5, 1, 2, 4)
"""Seconds before each further call. The last is repeated."""
LOST = translate("net", "The connection to the host was lost.")

_quiet = logging.Logger(__name__, logging.CRITICAL)


class Dropped(NamedTuple):
    why: Message
    is_final: bool
    """Calling again would not help."""


@contextmanager
def dial(invitation: Invitation) -> Iterator[ClientConnection]:
    """A line to the very host that made the invitation, on which nothing secret has yet been said.

    Raises `BadInput` if another answers, and `OSError` or a `WebSocketException` if none does.
    """
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE  # The fingerprint vouches for it.
    with ExitStack() as stack:
        plain = socket.create_connection((invitation.address, invitation.port), _TIMEOUT)
        stack.enter_context(plain).setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        secure = stack.enter_context(context.wrap_socket(plain))
        if sha256(secure.getpeercert(binary_form=True) or b"").digest() != invitation.fingerprint:
            line = translate(
                "net", "What answers at {place} is not the game of this invitation. It was told nothing."
            )
            raise BadInput(line.format(place=invitation.place))
        secure.settimeout(None)
        connection = connect(
            "ws://rexqt/",
            sock=secure,
            proxy=None,
            compression=None,
            user_agent_header=None,
            open_timeout=_TIMEOUT,
            ping_interval=_TIMEOUT,
            ping_timeout=_TIMEOUT,
            close_timeout=1,
            max_size=LARGEST_REPORT,
            logger=_quiet,
        )
        yield stack.enter_context(connection)


def why_closed(closing: ConnectionClosed) -> Dropped:
    code, reason = (closing.rcvd.code, closing.rcvd.reason) if closing.rcvd else (None, "")
    if code == OTHER_VERSION:
        line = translate(
            "net", "The host runs rexqt {theirs}, and this is {ours}. Both need the same version."
        )
        return Dropped(line.format(theirs=one_line(reason), ours=VERSION), True)
    if code == REFUSED:
        return Dropped(WORDING.get(reason, GARBLED), True)
    if code == CloseCode.MESSAGE_TOO_BIG:
        return Dropped(WORDING["oversized"], True)
    return Dropped(translate("net", "The host has stopped.") if code == CloseCode.GOING_AWAY else LOST, False)


class Link:
    """`deliver` is called on a thread of the link's own. Each call that gets through begins with a `Welcome`.

    Nothing is ever sent again: a guest that was cut off is shown how things stand, and goes on from there.
    """

    def __init__(
        self, invitation: Invitation, deliver: Callable[[Report | Dropped], object], key: bytes = b""
    ) -> None:
        self._invitation, self._deliver, self._key = invitation, deliver, key
        self._connection: ClientConnection | None = None
        self._closed, self._failures = Event(), 0
        Thread(target=self._keep_calling, daemon=True).start()

    def send(self, request: Request) -> None:
        """If the line is down the request is lost, and `Dropped` says so."""
        if connection := self._connection:
            with suppress(ConnectionClosed):
                connection.send(msgpack.encode(request))

    def close(self) -> None:
        self._closed.set()
        if connection := self._connection:
            connection.close()

    def _keep_calling(self) -> None:
        while (dropped := self._call()) and not self._closed.is_set():
            self._deliver(dropped)
            if dropped.is_final or self._closed.wait(PAUSES[min(self._failures, len(PAUSES) - 1)]):
                return
            self._failures += 1

    def _call(self) -> Dropped | None:
        try:
            with dial(self._invitation) as connection:
                connection.send(msgpack.encode(Hello(VERSION, self._invitation.secret, self._key)))
                self._connection = connection
                while not self._closed.is_set():
                    report, self._failures = read_report(connection.recv()), 0
                    if not self._closed.is_set():
                        self._deliver(report)
        except BadInput as error:
            return Dropped(error.message, True)
        except ConnectionClosed as closing:
            return why_closed(closing)
        except (OSError, UnicodeError, WebSocketException):
            line = translate("net", "No host answers at {place}.")
            return Dropped(line.format(place=self._invitation.place), False)
        finally:
            self._connection = None
        return None
