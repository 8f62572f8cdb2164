"""What the conformance suite must be told about a game."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, kw_only=True)
class Trial:
    rules: dict[str, object]
    """Changes by dotted key that bring the whole game about within `turns`, on a map of `size`."""
    turns: int
    disguise: Callable
    """Given a match, a seat and a `Random`: change all that the seat does not know."""
    disguise_out_of_sight: Callable
    """The same, but only what no one command of the seat could bring to light."""
    previews: Callable
    """Given a view and a `Random`: what a window would show on hovering."""
    fighters: Callable[[object], Iterable[str]]
    """Given the rules: the types that `duel` takes."""
    size: tuple[int, int] | None = None
    """Of the map, if the game has one."""
    stride: int = 29
    """Commands between two moments that are examined: a prime, or it may keep step with the rounds."""
    brief: Mapping[str, int] = field(default_factory=dict)
    """Fewer turns, for each bot that is only a weaker setting of one that is tried in full."""

    def last_turn(self, bot: str) -> int:
        return self.brief.get(bot, self.turns)
