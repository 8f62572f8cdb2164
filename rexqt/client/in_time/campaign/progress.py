"""Which battles the player has won, kept in the user's data folder."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from rexqt.client.in_time.campaign.battle import LEVELS, Battle
from rexqt.client.in_time.campaign.chronicle import BATTLES
from rexqt.files.shelves import Shelf

Scores = Mapping[str, int]
"""A battle's best winning scores, by the level of the foes."""

VICTORIES = Shelf[Scores](
    "in-time-campaign.json", "victories", dict[Literal["easy", "normal", "hard"], Annotated[int, Meta(ge=0)]]
)


class Victory(NamedTuple):
    level: str
    score: int


@dataclass(frozen=True)
class Progress:
    victories: Mapping[str, Scores]

    def best(self, battle: Battle) -> Victory | None:
        """Against the strongest foes that were beaten."""
        scores = self.victories.get(battle.key, {})
        return next((Victory(level, scores[level]) for level in reversed(LEVELS) if level in scores), None)

    @property
    def next_battle(self) -> Battle | None:
        """None when all are won."""
        return next((battle for battle in BATTLES if not self.best(battle)), None)

    def is_open(self, battle: Battle) -> bool:
        place = BATTLES.index(battle)
        return place == 0 or any(map(self.best, BATTLES[place - 1 : place + 1]))


def read_progress() -> Progress:
    """Raises `BadInput` if the file is damaged."""
    return Progress(VICTORIES.read())


def record(battle: Battle, victory: Victory) -> None:
    """Raises `BadInput` if the file is damaged, and leaves it as it is."""
    scores = VICTORIES.read().get(battle.key, {})
    if victory.score > scores.get(victory.level, -1):
        VICTORIES.keep(battle.key, {**scores, victory.level: victory.score})
