"""What a game brings to the window: its panels, its actions, and how its events look."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from PySide6.QtWidgets import QWidget

from rexqt.client.notes import Hint, Note
from rexqt.client.offers import Billing, Choice, FirstGame, QuickGame, SeatOption, UnitSwitch, Way
from rexqt.client.replay.portraits import Portrait
from rexqt.client.seat import Seat
from rexqt.client.theatre import Theatre
from rexqt.core.text import Message, translate, verbatim
from rexqt.ui.actions import ActionSet
from rexqt.ui.canvas import Call, MapCanvas
from rexqt.ui.docks import Docks
from rexqt.ui.tables import Row
from rexqt.ui.toasts import Toasts

if TYPE_CHECKING:
    from rexqt.client.kit.gazetteer import Gazetteer
    from rexqt.client.kit.post import CommandPost
    from rexqt.client.kit.teaching.lesson import Lesson
    from rexqt.client.kit.top_bar import TurnBar


@dataclass(frozen=True)
class Desk:
    """The parts of the window that a game's front works with."""

    window: QWidget
    seat: Seat
    theatre: Theatre
    toasts: Toasts
    actions: ActionSet
    docks: Docks

    @property
    def canvas(self) -> MapCanvas:
        return self.theatre.canvas


class Briefing(NamedTuple):
    title: Message
    paragraphs: Sequence[Message]
    advice: Sequence[Message] = ()


class Verdict(NamedTuple):
    title: Message
    text: Message
    columns: Sequence[Message]
    rows: Sequence[Row]
    next_step: Way | None = None


class Front(ABC):
    """Made once for each window. It adds its own scenes, actions and docks to the desk."""

    billing: ClassVar[Billing]
    quick_game: ClassVar[QuickGame]
    lesson: ClassVar[type["Lesson"]]
    first_game: ClassVar[FirstGame | None] = None
    """Without one, the tutorial leads to the quick game."""
    hints: ClassVar[Sequence[Hint]] = ()
    ways: ClassVar[Sequence[Way]] = ()
    """Further ways to start, for the launcher."""

    options: ClassVar[Mapping[str, Message | Choice]]
    """What New Game offers, by dotted key or by name in `options`. A message labels a switch or a number."""
    world_options: ClassVar[Sequence[str]] = ()
    """Those of them that shape a generated world, and do nothing to a map."""
    region_option: ClassVar[str | None] = None
    """The switch among them that starts a game from a map's regions. Other maps do not offer it."""
    seat_options: ClassVar[Mapping[str, SeatOption]] = {}
    sizes: ClassVar[Mapping[tuple[int, int], Message]] = {}
    """Columns and rows. The map kit's `usual_size` should be among them."""
    default_rules: ClassVar[Message] = translate("client", "The defaults")
    bundled_rules: ClassVar[Mapping[str, Message]] = {}
    """Titles for the sets that come with the game."""
    rivals: ClassVar[Mapping[str, Message]]
    """The computer players that New Game offers."""
    needs_a_person: ClassVar[bool] = True
    """Otherwise New Game may seat computers alone, and their game is watched."""
    liveries: ClassVar[Sequence[str]]
    """By seat."""
    seat_names: ClassVar[Sequence[str]] = ()
    """By seat, where they are not Player 1, Player 2 and so on."""

    portrait: ClassVar[type[Portrait]]
    """What paints the frames of a time-lapse."""

    story: ClassVar[Sequence[Message]]
    primer: ClassVar[Sequence[Message]]
    """What a newcomer needs for the first turns."""
    gestures: ClassVar[Sequence[tuple[Message, Message]]] = ()
    """For the list of keys: each gesture or mark that is no action, and what it means."""

    top_bar: "TurnBar"
    gazetteer: "Gazetteer[Any] | None" = None
    post: "CommandPost[Any, Any]"

    @abstractmethod
    def __init__(self, desk: Desk) -> None: ...

    @classmethod
    def unit_switches(cls, rules: Any) -> Sequence[UnitSwitch]:
        """The types that New Game may switch off."""
        return ()

    def change_seat(self) -> None:  # noqa: B027
        """The view is now another seat's, though its round may not be starting."""

    @abstractmethod
    def begin_round(self) -> None:
        """A person's round starts; the events that led up to it come next."""

    def acts(self, events: Sequence[Any]) -> Sequence[Sequence[Any]]:
        """The events in one run or more, each of which plays in one scene. They are staged one by one."""
        return [events]

    @abstractmethod
    def stage(self, events: Sequence[Any]) -> Sequence[Any]:
        """Switch to the events' scene, draw it as it was before them, and give the steps that play them."""

    @abstractmethod
    def refresh(self) -> None:
        """Show the seat's view, or nothing at all if it has none."""

    def settle(self) -> None:
        """All has been shown: offer the player what comes next."""
        self.post.settle()

    def await_rival(self, seat: int) -> None:
        """A computer is playing that seat."""
        if self.post.has_view:
            self.top_bar.await_rival(self.side_name(seat))

    def side_name(self, seat: int) -> Message:
        return verbatim(self.post.desk.seat.players[seat].name)

    @abstractmethod
    def describe(self, event: Any) -> Note | None: ...

    def headline(self, event: Any) -> list[Call]:
        """The step that shows an event's line over the map, if it is worth that."""
        note = self.describe(event)
        return [Call(partial(self.post.tell, note.text, note.tone))] if note and note.is_headline else []

    def chronicle(self, events: Sequence[Any]) -> list[Note]:
        """The lines of the log."""
        return [note for event in events if (note := self.describe(event))]

    def first_turns(self) -> Sequence[Message]:
        """The primer, as it applies to this game's options."""
        return self.primer

    def briefing(self) -> Briefing | None:
        """What takes the place of the story in this match."""
        return None

    @abstractmethod
    def verdict(self) -> Verdict: ...
