"""The computers' offer to resign: put to the player once, and after that left in the Game menu."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from rexqt.client.front import Briefing
from rexqt.client.menus import GAME
from rexqt.core.text import Message, listed, translate, verbatim
from rexqt.ui.actions import Action

if TYPE_CHECKING:
    from rexqt.client.window import GameWindow


class Concession:
    def __init__(self, window: "GameWindow") -> None:
        self._window, self._seat = window, window.seat

    def entry(self) -> Action:
        title = translate("client", "Accept the offer to resign")
        return Action("accept_resignation", title, self._accept, menu=GAME, refusal=self._check)

    def put(self, afterwards: Callable[[], object]) -> bool:
        """Whether there was a new offer to show."""
        seat = self._seat
        if not seat.hear_offer():
            return False
        rivals = listed(verbatim(seat.players[rival].name) for rival in seat.offering())
        text = translate(
            "client", "{rivals} can see no way left to win. Accept, and the victory is yours now."
        )
        later = translate(
            "client",
            "If you play on you will not be asked again, but you can still accept from the Game menu.",
        )
        self._window.screen_card.show_question(
            Briefing(translate("client", "An offer to resign"), [text.format(rivals=rivals), later]),
            [(translate("client", "Play on"), afterwards), (translate("client", "Accept"), self._accept)],
        )
        return True

    def _check(self) -> Message | None:
        if (refusal := self._seat.check_turn()) or self._seat.offering():
            return refusal
        return translate("client", "Your rivals are not offering to resign.")

    def _accept(self) -> None:
        window = self._window
        window.clear_the_way()
        if refusal := self._check():
            window.tell(refusal)
        else:
            self._seat.accept_resignation()
