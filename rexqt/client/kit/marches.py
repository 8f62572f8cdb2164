"""The course of a round in which units are offered one by one, and the rest march when it ends."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from rexqt.client.kit.agenda import TURN, RoundAgenda
from rexqt.client.kit.pointer import PostT
from rexqt.core.game import PieceId
from rexqt.core.seatkit import Marching
from rexqt.core.text import Message, translate
from rexqt.ui.actions import Action
from rexqt.ui.escapes import was_escape_pressed

_SHORTEST_LEG, _UNITS_A_COMMAND = 6, 3
"""A leg is so many commands. The window is drawn afresh after each, so a large force has longer ones."""
_UNSEEN_LEG = 100
"""The least, with animation off."""
_STOPPED = translate(
    "client", "Stopped, and the turn goes on. The orders stand: [[Ctrl+Shift+O]] pauses them all."
)


class MarchingAgenda(RoundAgenda[PostT]):
    def __init__(self, post: PostT) -> None:
        super().__init__(post)
        self._is_stopped = self._is_hurried = False
        post.escaped.connect(self._stop)
        post.canvas.stage.skipped.connect(self._hurry)

    def waiting(self) -> list[PieceId]:
        """The units that need orders."""
        raise NotImplementedError

    def can_march(self) -> bool:
        """Whether a unit on the march has moves left."""
        raise NotImplementedError

    def next_march(self) -> object | None:
        """The next command that standing orders give."""
        raise NotImplementedError

    def offer_halted(self, units: Sequence[PieceId]) -> None:
        """Their marches have stopped with moves left, and so has the round's end."""
        raise NotImplementedError

    def close_round(self) -> None:
        """All have marched: end the round, unless the player must first be asked something."""
        raise NotImplementedError

    def end_round(self) -> None:
        self.march(partial(self._after_marching, set(self.waiting())))

    def march(self, afterwards: Callable[[], object]) -> None:
        """Run all standing orders. They run a leg at a time, for Esc to stop."""
        stage = self.post.desk.theatre.scene.stage
        stage.skip()
        self._is_stopped = self._is_hurried = False
        self._run_leg(afterwards)

    def unit_count(self) -> int:
        return 0

    def marching(self, orders: Sequence[object] = ()) -> list[Any]:
        """Some commands, and then all that standing orders give."""
        return [*orders, Marching()]

    def next_unit_action(self, run: Callable[[], object], tip: Message | None = None) -> Action:
        title, refusal = translate("client", "Next unit"), self._check_next_unit
        return Action("next_unit", title, run, "N", "next", TURN, refusal, tip=tip, starts_group=True)

    def march_action(self, key: str) -> Action:
        title, refusal = translate("client", "Run standing orders"), self._check_march
        return Action("march", title, partial(self.march, self.post.move_on), key, None, TURN, refusal)

    def _stop(self) -> None:
        self._is_stopped = True

    def _hurry(self) -> None:
        self._is_hurried = True

    def _run_leg(self, afterwards: Callable[[], object], stretch: int = 1) -> None:
        """After a leg that had nothing to show, as when all of it was out of view, the next is longer."""
        post, stage = self.post, self.post.desk.theatre.scene.stage
        is_hurried, is_shown = self._is_hurried, False
        usual = max(_SHORTEST_LEG, self.unit_count() // _UNITS_A_COMMAND)
        usual = usual if stage.speed else max(_UNSEEN_LEG, self.unit_count())
        length = None if is_hurried else usual * stretch

        def go_on() -> None:
            if self._is_stopped:
                post.tell(_STOPPED, None)
            elif length is None or self.next_march() is None:
                afterwards()
            elif not is_shown and was_escape_pressed():
                post.tell(_STOPPED, None)
            else:
                self._run_leg(afterwards, 1 if is_shown else 2 * stretch)

        post.act([Marching(most=length)], go_on)
        is_shown = True
        if is_hurried and post.desk.seat.is_acting:
            stage.skip()

    def _after_marching(self, already_idle: set[PieceId]) -> None:
        if halted := [id for id in self.waiting() if id not in already_idle]:
            self.offer_halted(halted)
        else:
            self.close_round()

    def _check_next_unit(self) -> Message | None:
        if (refusal := self.post.desk.seat.check_turn()) or self.waiting():
            return refusal
        return translate("client", "No unit needs orders.")

    def _check_march(self) -> Message | None:
        if (refusal := self.post.desk.seat.check_turn()) or self.can_march() or self.next_march():
            return refusal
        return translate("client", "No unit on the march has moves left.")
