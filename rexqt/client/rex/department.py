"""A branch of the game in the window, such as the railway or the market."""

from collections.abc import Iterable

from rexqt.client.notes import Note
from rexqt.client.rex.pointer import Pointer
from rexqt.client.rex.post import Post
from rexqt.core.text import Message
from rexqt.games.rex.events import RexEvent
from rexqt.games.rex.state import Unit
from rexqt.ui.actions import Action
from rexqt.ui.canvas import Step


class Department:
    """It overrides what it has to add. The front makes one of each, and asks them all."""

    def __init__(self, post: Post, pointer: Pointer) -> None:
        self.post, self.pointer = post, pointer

    def actions(self) -> Iterable[Action]:
        return ()

    def add_docks(self) -> None:
        """Called once, when every action exists."""

    def refresh(self) -> None:
        """The view or the selection has changed. With no view, everything private must be blanked."""

    def orders_for(self, unit: Unit) -> Iterable[str]:
        """The ids of its actions that belong on this unit's card."""
        return ()

    def status_of(self, unit: Unit) -> Iterable[Message]:
        """Phrases for the card's line of status, such as "12 segments left"."""
        return ()

    def describe(self, event: RexEvent) -> Note | None:
        return None

    def animate(self, event: RexEvent) -> Iterable[Step]:
        return ()
