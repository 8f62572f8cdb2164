"""What the computer keeps between calls, and in a save."""

from typing import Literal

from msgspec import Struct, field

from rexqt.core.dice import Cup
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile

Purpose = Literal["take", "hold", "open", "heal"]
"""Of going to a city. To open one is to sit in it until it is a supply city."""


class Task(Struct, frozen=True):
    purpose: Purpose
    tile: Tile


class Attack(Struct, frozen=True):
    gain: float
    """In points of score."""
    units: tuple[PieceId, ...]
    """Those that have yet to go in."""


class Agenda(Struct):
    """For one phase."""

    turn: int = -1
    """0 is the muster."""
    merits: dict[str, float] = {}
    """Of each type of piece on sale, against the enemy as it is known."""
    tasks: dict[PieceId, Task] = {}
    attacks: dict[Tile, Attack | None] = {}
    """The best on each enemy that has been weighed; None if none pays."""
    done: list[PieceId] = []
    has_shopped: bool = False
    """It buys before its units move, and again once they have made room."""


class Plans(Struct):
    cup: Cup
    agenda: Agenda = field(default_factory=Agenda)
    former: dict[PieceId, Task] = {}
    """The last phase's tasks, which units are slow to give up."""
    enemy_mix: dict[str, float] = {}
    """The pieces that it has seen, by type. Old news fades."""
    met: dict[str, int] = {}
    """Those of the pieces met in battle that have been counted in."""
