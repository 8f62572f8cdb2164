"""Hints for a first real game. Each explains one kind of thing in the queue of needs, once."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QSettings

from rexqt.client.kit.needs import Need
from rexqt.client.kit.post import CommandPost
from rexqt.client.kit.teaching.strip import Strip
from rexqt.client.notes import Hint
from rexqt.client.preferences import HINTS, Preference
from rexqt.core.text import Message, translate
from rexqt.ui.actions import Action
from rexqt.ui.words import say, sentence

_GROUP = "hints_given"


class _Given(NamedTuple):
    need: Need
    seat: int | None
    turn: int


class Hints(Strip):
    """No more than one a turn. It goes once it has been read or seen to, or the turn has ended."""

    def __init__(self, post: CommandPost[Any, Any], hints: Sequence[Hint]) -> None:
        super().__init__()
        self._post, self._hints = post, hints
        self._given: _Given | None = None
        self.go_there = self.add_button(translate("tutorial", "Go there"), self._go_there)
        self.add_button(translate("tutorial", "Got it"), self.hide)
        self.no_more = self.add_button(translate("tutorial", "No more hints"), self._switch)
        self.hide()

    def entries(self, menu: Message) -> Iterator[Action]:
        entry = partial(Action, menu=menu)
        yield entry("hints", translate("tutorial", "Hints for a first game"), self._switch, checked=HINTS.get)
        yield entry("reset_hints", translate("tutorial", "Show every hint again"), self._reset)

    def refresh(self, may_speak: bool = True) -> None:
        seat, given = self._post.desk.seat, self._given
        needs = self._post.needs.queue() if may_speak and HINTS.get() else []
        if given and (given.seat, given.turn) == (seat.number, seat.turn):
            if all(need.key != given.need.key for need in needs):
                self.hide()
            return
        self.hide()
        for need in needs:
            for hint in self._hints:
                if need.key.startswith(f"{hint.topic}/") and not (noted := self._note_of(hint)).get():
                    noted.set(True)
                    self._give(hint, need)
                    return

    def _note_of(self, hint: Hint) -> Preference[bool]:
        return Preference(f"{_GROUP}/{self._post.desk.seat.game.name}/{hint.topic}", (False, True))

    def _give(self, hint: Hint, need: Need) -> None:
        desk = self._post.desk
        self._given = _Given(need, desk.seat.number, desk.seat.turn)
        text = say(hint.text)
        if hint.action and (key := desk.actions.key(hint.action)):
            line = translate("tutorial", "{hint} The key for “{order}” is {key}.")
            order = say(desk.actions.records[hint.action].title).removesuffix("…")
            text = say(line.format(hint=hint.text, order=order, key=key))
        self.speak(say(translate("tutorial", "Hint")), sentence(need.text), text)
        self.show()

    def _go_there(self) -> None:
        assert self._given
        self._post.attend(self._given.need)

    def _switch(self) -> None:
        HINTS.cycle()
        self.refresh()
        self._post.desk.actions.refresh()
        if not HINTS.get():
            self._post.tell(
                translate("tutorial", "Hints are off. The Help menu switches them on again."), None
            )

    def _reset(self) -> None:
        QSettings().remove(_GROUP)
        HINTS.set(True)
        self._given = None
        self.refresh()
        self._post.tell(translate("tutorial", "Hints are on, and each will be shown again."), "good")
