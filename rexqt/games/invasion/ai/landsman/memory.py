"""Each model's habits, and what it keeps between calls."""

from typing import ClassVar, NamedTuple

from msgspec import Struct, field

from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.games.invasion.ai.rota import Rota


class Habits(NamedTuple):
    is_organised: bool = False
    """Cities ask for units, which then guard, hunt and take cities for them, and mind the odds."""
    flies: bool = False
    holds_raffles: bool = False
    """Any request may be built, by a lottery, and not only the most pressing."""
    bounces: bool = False
    """Explorers go straight on until something turns them."""
    follows_coasts: bool = False
    plans_routes: bool = False
    """It goes by the cheapest known way, and does not just head for its goal."""


class Posting(Struct, omit_defaults=True):
    home: Tile
    """The city that asked for it."""
    heading: int
    """From 0 to 5."""
    is_coasting: bool = False
    goal: Tile | None = None
    route: list[Tile] = []
    """Last step first. For an aircraft, the turning points of its search."""
    last: Tile | None = None
    """The hex that it came from."""


class Memory(Rota):
    habits: ClassVar[Habits]

    held: list[Tile] = field(default_factory=list)
    """Every city that it has ever owned."""
    patrons: dict[Tile, Tile] = field(default_factory=dict)
    """By city: the one whose request it is building."""
    postings: dict[PieceId, Posting] = field(default_factory=dict)
    guards: dict[PieceId, Tile] = field(default_factory=dict)
    unreachable: list[Tile] = field(default_factory=list)
    """Cities that it knows no way to by land."""


class First(Memory):
    habits: ClassVar[Habits] = Habits()


class Second(Memory):
    habits: ClassVar[Habits] = Habits(is_organised=True)


class Third(Memory):
    habits: ClassVar[Habits] = Second.habits._replace(flies=True, holds_raffles=True, bounces=True)


class Fourth(Memory):
    habits: ClassVar[Habits] = Third.habits._replace(follows_coasts=True, plans_routes=True)
