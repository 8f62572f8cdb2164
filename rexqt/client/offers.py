"""What a game offers before it starts: in the launcher, and in New Game."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from rexqt.core.match import AnyMatch
from rexqt.core.text import Message, translate

AIMLESS = {
    "random": translate("client", "Computer, at random"),
    "passive": translate("client", "Computer, passive"),
}
"""The rivals that every game has, and that do not play to win."""
USUAL_RIVALS = {
    "easy": translate("client", "Computer: easy"),
    "normal": translate("client", "Computer: normal"),
    "hard": translate("client", "Computer: hard"),
    **AIMLESS,
}


class Billing(NamedTuple):
    """How the launcher presents a game."""

    motto: Message
    credit: Message
    """Who made the original, and when, in a sentence."""
    emblem: str
    """A piece's picture. It also stands for a seat in New Game and on the cover screen."""
    cast: Sequence[str] = ()
    """The pictures of four pieces for its poster, two a side."""
    paint: Callable[[QPainter, QRectF], None] | None = None
    """The whole poster, for a game that has no map to paint one from."""


class QuickGame(NamedTuple):
    """A game at one click, on a new world of the usual size."""

    tip: Message
    controllers: Sequence[str]


class FirstGame(NamedTuple):
    """The gentle game for one person, always the same, that follows the tutorial."""

    map: str | None
    """A bundled map's name. Without one, the world is generated, if the game has any."""
    seed: int
    options: Mapping[str, object]
    rivals: Sequence[str] = ()
    """The computer players in the seats after the person's."""


class Start(NamedTuple):
    """A match that is ready for a window."""

    match: AnyMatch
    notices: Sequence[Message] = ()


class Way(NamedTuple):
    """A button that leads to a new match."""

    label: Message
    tip: Message
    start: Callable[[QWidget], Start | None]
    """Given a parent for any dialog. None if the player thinks better of it. It may raise `BadInput`."""


class Choice(NamedTuple):
    """An option that takes one of several values."""

    label: Message
    values: Mapping[Any, Message]
    """Each value as the rules spell it, and its title."""


class SeatOption(NamedTuple):
    """A number that each seat has: a column of the rules' `players` table."""

    label: Message
    """A word or two, to head a column."""
    is_for_computers: bool = False
    is_fixed_solo: bool = False
    """Whether the game ignores it when just one person plays."""


class UnitSwitch(NamedTuple):
    key: str
    """The dotted key of a switch in the rules."""
    name: str
    picture: str
