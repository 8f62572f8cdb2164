"""What pointing at a tile would do, and an order that waits for its tile."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message
from rexqt.ui.canvas import Line, Tag
from rexqt.ui.theme import Tone


@dataclass
class MapIntent:
    """What pointing at a tile would do."""

    piece: PieceId | None
    """Where its route starts. None for what no piece does."""
    lines: list[Message]
    """What it would do, the gist first; or why it cannot."""
    tone: Tone = "good"
    refusal: Message | None = None
    route: list[Tile] = field(default_factory=list)
    stops: dict[Tile, str] = field(default_factory=dict)
    deeds: list[Any] = field(default_factory=list)
    """The commands that it gives."""
    drawn: list[Line] = field(default_factory=list)
    """What the hover shows on the map besides the route."""
    tags: dict[Tile, Tag] = field(default_factory=dict)
    area: list[Tile] = field(default_factory=list)
    effect: Callable[[], object] | None = None
    """What it does, in place of giving commands."""
    peril: Message | None = None
    """How it would lose an aircraft. The player is asked first, and one of a party is left behind."""

    @classmethod
    def refused(cls, refusal: Message, piece: PieceId | None = None) -> Self:
        return cls(piece, [refusal], "danger", refusal)

    def commands(self, view: Any) -> Iterable[Any]:
        """A generator may read the live view between them."""
        return self.deeds


def turn_stops(route: Sequence[Tile], turns: Sequence[int], now: int) -> dict[Tile, str]:
    """Where each turn's march ends, with that turn's number. A march that ends this turn needs none."""
    last_of_turn = dict(zip(turns, route, strict=True))
    return {tile: str(now + turn) for turn, tile in last_of_turn.items()} if any(last_of_turn) else {}


class Aim(NamedTuple):
    """An order that waits for its tile."""

    intent: Callable[[Tile], MapIntent] | None
    """None to look and select."""
    again: Callable[[], object] | None = None
    """What follows, in place of offering the next unit."""
    onward: "Callable[[Tile], Aim] | None" = None
    """For a line: given its first tile, the aim at its last. A drag names both."""
    via: "Callable[[Tile], Aim] | None" = None
    """For an order of several points: given one that is named with Shift held, the aim at the next."""
    gathers: bool = False
    """Whether points are named without Shift too, until one is named twice or Shift is used."""
