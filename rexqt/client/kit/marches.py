"""The course of a round in which units are offered one by one, and the rest march when it ends."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from rexqt.client.kit.agenda import TURN, RoundAgenda
from rexqt.client.kit.pointer import PostT
from rexqt.core.game import PieceId
from rexqt.core.text import Message, translate
from rexqt.ui.actions import Action


class MarchingAgenda(RoundAgenda[PostT]):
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
        self.post.act(self.marching(), partial(self._after_marching, set(self.waiting())))

    def marching(self, orders: Sequence[object] = ()) -> Iterator[Any]:
        """Some commands, and then all that standing orders give."""
        yield from orders
        while command := self.next_march():
            yield command

    def next_unit_action(self, run: Callable[[], object], tip: Message | None = None) -> Action:
        title, refusal = translate("client", "Next unit"), self._check_next_unit
        return Action("next_unit", title, run, "N", "next", TURN, refusal, tip=tip, starts_group=True)

    def march_action(self, key: str) -> Action:
        title, refusal = translate("client", "Run standing orders"), self._check_march
        return Action("march", title, lambda: self.post.order(self.marching()), key, None, TURN, refusal)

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
        if (refusal := self.post.desk.seat.check_turn()) or self.can_march():
            return refusal
        return translate("client", "No unit on the march has moves left.")
