"""What a match keeps for a person beside the state: what they witnessed, and their own marks."""

from collections.abc import Iterable
from typing import Any, Generic

from msgspec import Struct

from rexqt.core.events import RoundBegan
from rexqt.core.game import EventT
from rexqt.core.pins import Pins

NEWS_KEPT = 400


class Inbox(Struct, Generic[EventT]):
    """What a person's seat has witnessed."""

    unseen: list[EventT] = []
    news: list[EventT] = []
    """The latest of those already shown that belong in the log."""
    noted: dict[str, bool] = {}
    """The things needing the player that they have looked at, and whether they dismissed each."""
    fights: list[EventT] = []
    """All of those already shown that belong in the combat ledger, and the turns that date them."""
    pins: Pins = []
    """Changed in place, since undo's copies share it."""

    def __post_init__(self) -> None:
        self.fights = self.fights or for_the_ledger(self.news)  # An older save has only the news.

    def collect(self) -> list[EventT]:
        events, self.unseen = self.unseen, []
        self.news = [*self.news, *(event for event in events if event.is_news)][-NEWS_KEPT:]
        self.fights += for_the_ledger(events)
        return events


def for_the_ledger(events: Iterable[Any]) -> list[Any]:
    """The fights, and the turns that date them."""
    return [event for event in events if event.is_fight or isinstance(event, RoundBegan)]
