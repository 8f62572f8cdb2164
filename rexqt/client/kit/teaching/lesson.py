"""What a game's tutorial is made of, and the cues that every game needs.

A step is a goal. Its cue is worked out afresh from the game as it stands, and is always the very next click
towards that goal. So a lesson needs no plan for a player who strays, undoes or loses a unit.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from PySide6.QtWidgets import QDialog, QDialogButtonBox

from rexqt.client.kit.agenda import RoundAgenda
from rexqt.client.kit.teaching import marks
from rexqt.client.kit.teaching.marks import Mark
from rexqt.client.kit.top_bar import TurnBar
from rexqt.client.kit.undone import UndoneDialog
from rexqt.core.game import Opening, PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate


class Cue(NamedTuple):
    text: Message
    """One or two short sentences."""
    mark: Mark | None = None
    """What to click."""
    action: str | None = None
    """The one whose key does the same."""
    keys: Message = translate("tutorial", "Or press {key}.")


class Step(NamedTuple):
    name: str
    """Saves hold it."""
    title: Message
    is_done: Callable[[], object]
    """Once it has held, in any order, the step is passed, unless that is undone."""
    cue: Callable[[], Cue]


ENTER = translate("tutorial", "Or press Enter.")
AIMED = translate("tutorial", "Or press {key}, move the cursor there with the arrow keys, and press Enter.")
BY_TAB = translate("tutorial", "Or reach it with Tab and the arrow keys.")


class Lesson:
    """Made from a front. It is asked for steps and cues only while the seat is acting."""

    options: ClassVar[Mapping[str, object]]
    """Its changes to the rules, by dotted key."""
    farewell: ClassVar[Message]
    """How a real game differs."""
    rest: ClassVar[str] = "wait"
    """The action that lets a unit do nothing this turn."""

    def __init__(self, front: Any) -> None:
        self._agenda: RoundAgenda[Any] = front.agenda
        self._top_bar: TurnBar = front.top_bar
        self._post, self._pointer = self._agenda.post, front.pointer

    @staticmethod
    def opening(rules: Any, player: str) -> Opening[Any]:
        raise NotImplementedError

    def steps(self) -> Sequence[Step]:
        raise NotImplementedError

    def frame(self) -> None:
        """Show the whole of its scene."""
        self._post.canvas.zoom_to_fit()

    def in_dialog(self, dialog: QDialog) -> Cue | None:
        if isinstance(dialog, UndoneDialog):
            text = translate(
                "tutorial", "The game lists what you have left undone. It can wait: end the turn."
            )
            return self.accept(dialog, text)
        return None

    def accept(self, dialog: QDialog, text: Message) -> Cue:
        row = dialog.findChild(QDialogButtonBox)
        assert row
        button = next(each for each in row.buttons() if each.property("role") == "primary")
        return Cue(text, marks.whole(button), keys=ENTER)

    def press(self, action: str, text: Message) -> Cue:
        return Cue(text, marks.on_action(self._post.desk, action), action)

    def gold(self, text: Message) -> Cue:
        return Cue(text, marks.whole(self._top_bar.next), keys=ENTER)

    def click(self, tile: Tile, text: Message, action: str = "move_to", keys: Message = AIMED) -> Cue:
        keys = ENTER if self._pointer.cursor == tile else keys
        return Cue(text, marks.on_tile(self._post.canvas, tile), action, keys)

    def select(self, id: PieceId, name: Message | str) -> Cue | None:
        """None once it is selected."""
        post = self._post
        if post.selected == id and not post.party:
            return None
        if id in post.needs.idle_units():
            text = translate("tutorial", "Go on to {unit}, which is waiting for orders.").format(unit=name)
            if not self.is_on_top(id) and post.needs.pressing():
                return self.press("next_unit", text)
            if not self.is_on_top(id):
                text = translate("tutorial", "{unit} is waiting for orders. The gold button leads to it.")
                return self.gold(text.format(unit=name))
            text = translate("tutorial", "Click {unit} to select it.").format(unit=name)
            return Cue(text, marks.on_tile(post.canvas, post.tile_of(id)), "next_unit")
        if not self.is_on_top(id):
            return self.end_turn(translate("tutorial", "{unit} is busy.").format(unit=name))
        text = translate("tutorial", "Click {unit} to select it.").format(unit=name)
        return self.click(post.tile_of(id), text, "look")

    def is_on_top(self, id: PieceId) -> bool:
        """Whether a click on its tile would select it."""
        return bool(self._post.piece_at(self._post.tile_of(id)) == id)

    def end_turn(self, reason: Message) -> Cue:
        """By the gold button, which first leads to whatever else needs the player."""
        post = self._post
        if not post.needs.pressing() and post.selected in post.needs.idle_units():
            text = translate("tutorial", "The selected unit has nothing to do this turn. Click {order}.")
            return self.press(self.rest, text.format(order=post.desk.actions.records[self.rest].title))
        if post.needs.pressing() or post.needs.idle_units():
            text = translate("tutorial", "{reason} Click the gold button: something else needs you first.")
        else:
            text = translate("tutorial", "{reason} Click the gold button to end the turn.")
        return self.gold(text.format(reason=reason))
