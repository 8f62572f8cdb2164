"""A line for the player, which may lead to a place on the map."""

from enum import IntEnum
from typing import NamedTuple

from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message
from rexqt.ui.theme import Tone


class Urgency(IntEnum):
    """Why something needs the player. The queue is in this order."""

    PERIL = 0
    """It will be lost unless something is done now, as an aircraft that is short of fuel."""
    CITY = 1
    """Threatened, or lost."""
    STOPPED = 2
    WOKE = 3
    MISSION = 4
    """Work that was left to the staff has met trouble."""
    IDLE_CITY = 5
    IDLE_UNIT = 6
    ADVICE = 7
    """It is listed, and never holds the turn up."""


class Note(NamedTuple):
    text: Message
    tile: Tile | None = None
    tone: Tone | None = None
    is_headline: bool = False
    """Whether it is also shown over the map as it happens."""
    is_heading: bool = False
    scene: int = 0
    """Which of the front's scenes the tile is in, in the order that they were added."""
    urgency: Urgency | None = None
    """With one, it also joins the queue of things that need the player."""
    piece: PieceId | None = None
    """The seat's own piece that the queue leads to."""
    is_bold: bool = False
    """Whether it stands out in the log."""
    call: Message | None = None
    """A few words for the gold button, if those for its urgency will not do."""


class Hint(NamedTuple):
    """What a newcomer is told the first time that a kind of need is in the queue."""

    topic: str
    """The need's own or, if it has none, the name of its urgency."""
    text: Message
    action: str | None = None
    """The one that sees to it, whose key is then named."""
