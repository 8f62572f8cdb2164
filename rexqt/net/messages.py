"""All that a host and a guest say to each other, one msgpack value to a WebSocket message."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.metadata import version
from typing import Annotated, Any

from msgspec import Meta, Raw, Struct, msgpack

from rexqt.core.game import Player
from rexqt.core.journal import Journal
from rexqt.core.pins import Pins
from rexqt.core.seatkit import Account, Regency
from rexqt.core.text import BadInput
from rexqt.net.refusals import GARBLED, Reason

VERSION = f"{version('rexqt')}/3"
"""Ours, and the protocol's. Both ends must have the same."""
LARGEST_REQUEST = 1024 * 1024
LARGEST_REPORT = 64 * 1024 * 1024
MOST_STEPS = 2000
LONGEST_LINE = 500

_Seat = Annotated[int, Meta(ge=0, lt=64)]
_Count = Annotated[int, Meta(ge=0, lt=2**62)]


class _Message(Struct, frozen=True, tag=True, omit_defaults=True):
    pass


# From a guest


class Hello(_Message, frozen=True):
    """The first message. Every version must be able to read this much of every other's."""

    version: str
    secret: bytes = b""
    key: bytes = b""
    """The one that starts the game and replaces players. Only the window that runs the host has it."""


class Move(_Message, frozen=True):
    """Whatever changes the game. A ticket is good for one, so a move that is sent twice acts once."""

    ticket: _Count


class Act(Move, frozen=True):
    steps: Annotated[list[Raw], Meta(max_length=MOST_STEPS)]
    """The game's commands, carried out until one is refused. Any may be a `Marching`."""
    begins_gesture: bool = True
    noted: dict[str, bool] | None = None
    """The inbox's, if they have changed."""


class Undo(Move, frozen=True):
    pass


class Lend(Move, frozen=True):
    bot: str
    turns: Annotated[int, Meta(ge=1, le=999)]
    spares_orders: bool


class Accept(Move, frozen=True):
    """The computers' offer to resign."""


class HearOffer(_Message, frozen=True):
    """It has been put to the player, who is not to be asked again."""


class TakeBack(_Message, frozen=True):
    pass


class Seen(_Message, frozen=True):
    """The updates up to this one have been shown. Until then their events are kept for a rejoining."""

    serial: _Count


class Say(_Message, frozen=True):
    text: Annotated[str, Meta(max_length=LONGEST_LINE)]


class KeepPins(_Message, frozen=True):
    """All of the seat's labels and bookmarks."""

    pins: Pins


class Begin(_Message, frozen=True):
    pass


class Replace(_Message, frozen=True):
    """A computer is to play for someone who is away, until they come back."""

    seat: _Seat


Request = Hello | Act | Undo | Lend | Accept | HearOffer | TakeBack | Seen | Say | KeepPins | Begin | Replace


# From the host


class Line(_Message, frozen=True):
    seat: _Seat
    text: str


class Roster(_Message, frozen=True):
    has_begun: bool
    present: tuple[_Seat, ...]
    replaced: tuple[_Seat, ...]


class Welcome(_Message, frozen=True):
    game: str
    seat: _Seat
    players: tuple[Player, ...]
    rules: bytes
    """As JSON, like a save's."""
    is_edited: bool
    seconds_played: Annotated[float, Meta(ge=0, le=1e12)]
    noted: dict[str, bool]
    chat: tuple[Line, ...]
    pins: Pins = []


class Cue(Struct, frozen=True):
    """Where the game stands, as far as one seat may know."""

    turn: int
    whose_round: _Seat | None
    awaited: _Seat | None
    """It differs from `whose_round` only for those who are in a battle."""
    is_acting: bool
    is_looking_on: bool
    is_over: bool
    """The game is, or the seat is out of it."""


class Ending(Struct, frozen=True):
    """A game that is decided has no secrets, so a guest gets all that its verdict, charts and replay need."""

    state: bytes
    seed: int
    journal: Journal
    """Empty, opening and all, if it is too long to send."""


class Update(_Message, frozen=True):
    serial: _Count
    """Counted for each seat apart, like the ticket, so that it tells nothing of what the others do."""
    ticket: _Count
    cue: Cue
    view: bytes
    """A patch to the last that was sent on this connection; likewise the log."""
    log: bytes
    events: bytes
    undo: _Count | None = None
    """Why there is none, as a place in `UNDO_REFUSALS`."""
    is_answer: bool = False
    refused: _Count | None = None
    """The step that stopped an `Act`. The guest has the view, so its own `check` gives the reason."""
    regency: Regency | None = None
    account: Account | None = None
    offering: tuple[_Seat, ...] = ()
    """The computers that offer to resign. It is told only to a seat that is acting."""
    is_offer_new: bool = False
    ending: bytes = b""
    """An `Ending`, compressed, once the game is decided."""


class Refusal(_Message, frozen=True):
    """One that leaves the connection open. The others are given as the reason for closing it."""

    reason: Reason


Report = Welcome | Roster | Line | Update | Refusal


def read_request(message: bytes | str) -> Request:
    """Raises `BadInput`."""
    request: Request = read(message, Request)
    return request


def read_report(message: bytes | str) -> Report:
    """Raises `BadInput`."""
    report: Report = read(message, Report)
    return report


def read(packed: bytes | Raw | str, kind: Any) -> Any:
    """Raises `BadInput`."""
    if isinstance(packed, str):
        raise BadInput(GARBLED)
    with ungarbled():
        return _decoder(kind).decode(packed)


@contextmanager
def ungarbled() -> Iterator[None]:
    try:
        yield
    except (ValueError, OverflowError, RecursionError) as error:
        raise BadInput(GARBLED) from error


@cache
def _decoder(kind: Any) -> msgpack.Decoder[Any]:
    return msgpack.Decoder(kind)
