"""A line for the player, which may lead to a place on the map."""

from typing import NamedTuple

from rexqt.core.grid import Tile
from rexqt.core.text import Message
from rexqt.ui.theme import Tone


class Note(NamedTuple):
    text: Message
    tile: Tile | None = None
    tone: Tone | None = None
    is_headline: bool = False
    """Whether it is also shown over the map as it happens."""
    is_heading: bool = False
    scene: int = 0
    """Which of the front's scenes the tile is in, in the order that they were added."""
