"""What a game brings to the window: its panels, its actions, and how its events look."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from PySide6.QtWidgets import QWidget

from rexqt.client.notes import Note
from rexqt.client.seat import Seat
from rexqt.core.text import Message
from rexqt.ui.actions import ActionSet
from rexqt.ui.canvas import MapCanvas, Step
from rexqt.ui.docks import Docks
from rexqt.ui.tables import Row
from rexqt.ui.toasts import Toasts


@dataclass(frozen=True)
class Desk:
    """The parts of the window that a game's front works with."""

    window: QWidget
    seat: Seat
    canvas: MapCanvas
    toasts: Toasts
    actions: ActionSet
    docks: Docks


class Practice(NamedTuple):
    """A set game for one person, always the same, and its guide."""

    map: str
    seed: int
    options: dict[str, object]
    guide: Sequence[Message]


class Verdict(NamedTuple):
    title: Message
    text: Message
    columns: Sequence[Message]
    rows: Sequence[Row]


class Choice(NamedTuple):
    """An option that takes one of several values."""

    label: Message
    values: dict[str, Message]
    """Each value as the rules spell it, and its title."""


class Front(ABC):
    """Made once for each window. It adds its own actions and docks to the desk."""

    options: ClassVar[dict[str, Message | Choice]]
    """The keys of the rules' `options` table that New Game offers. A bare message labels a switch."""
    world_options: ClassVar[Sequence[str]]
    """Those of them that shape a generated world, and do nothing to a map."""
    region_option: ClassVar[str | None] = None
    """The switch among them that starts a game from a map's regions. Other maps do not offer it."""
    rivals: ClassVar[dict[str, Message]]
    """The computer players that New Game offers."""
    liveries: ClassVar[Sequence[str]]
    """By seat."""
    story: ClassVar[Sequence[Message]]
    primer: ClassVar[Sequence[Message]]
    """What a newcomer needs for the first turns."""
    practice: ClassVar[Practice]

    top_bar: QWidget

    @abstractmethod
    def __init__(self, desk: Desk) -> None: ...

    @abstractmethod
    def begin_round(self) -> None:
        """A person's round starts; the events that led up to it come next."""

    @abstractmethod
    def stage(self, events: Sequence[Any]) -> list[Step]:
        """Draw the map as it was before the events, and give the steps that play them."""

    @abstractmethod
    def refresh(self) -> None:
        """Show the seat's view, or nothing at all if it has none."""

    @abstractmethod
    def settle(self) -> None:
        """All has been shown: offer the player what comes next."""

    @abstractmethod
    def await_rival(self, seat: int) -> None:
        """A computer is playing that seat."""

    @abstractmethod
    def describe(self, event: Any) -> Note | None: ...

    def chronicle(self, events: Sequence[Any]) -> list[Note]:
        """The lines of the log."""
        return [note for event in events if (note := self.describe(event))]

    def first_turns(self) -> Sequence[Message]:
        """The primer, as it applies to this game's options."""
        return self.primer

    @abstractmethod
    def verdict(self) -> Verdict: ...
