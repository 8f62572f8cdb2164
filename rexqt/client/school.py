"""A window's teaching: the tutor in a tutorial, hints in any other game, and the ways in and out."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from rexqt.client import starts
from rexqt.client.front import Briefing, Desk, Verdict
from rexqt.client.kit.teaching.hints import Hints
from rexqt.client.kit.teaching.tutor import Tutor
from rexqt.client.offers import Way
from rexqt.client.screens import Answer
from rexqt.core.text import Message, translate
from rexqt.ui.actions import Action

if TYPE_CHECKING:
    from rexqt.client.window import GameWindow


class School:
    def __init__(self, window: "GameWindow", desk: Desk) -> None:
        self._window, front, game = window, window.front, desk.seat.game
        self._again = Way(
            translate("tutorial", "Start again"), starts.TUTORIAL, lambda _: starts.tutorial(game)
        )
        self._onward = Way(
            translate("tutorial", "Play a real game"),
            translate("tutorial", "A gentle one, with hints."),
            lambda _: starts.first_game(game),
        )
        self.hints = Hints(front.post, front.hints)
        self.tutor: Tutor | None = None
        if (match := desk.seat.local_match) and match.seating.tutorial is not None:
            self.tutor = Tutor(
                desk, match, front.lesson(front), window.screen_card.isVisible, self._offer_game
            )
            self.tutor.add_button(self._again.label, self._start_tutorial)
            self.tutor.add_button(translate("tutorial", "Leave"), window.launcher_wanted.emit)
        self.strip = self.tutor or self.hints
        # Queued, since one card is taken down as the next is put up.
        window.screen_card.covering.connect(lambda _: QTimer.singleShot(0, window, self.refresh))

    def entries(self, menu: Message) -> Iterator[Action]:
        title = translate("tutorial", "Start the tutorial")
        yield Action(
            "tutorial", title, self._start_tutorial, menu=menu, tip=starts.TUTORIAL, starts_group=True
        )
        yield from self.strip.entries(menu)

    def refresh(self) -> None:
        """A tutor keeps watch by itself. A hint waits until any card has been read."""
        if not self.tutor:
            self.hints.refresh(may_speak=not self._window.screen_card.isVisible())

    def conclude(self, verdict: Verdict) -> Verdict:
        seat = self._window.seat
        if not (self.tutor and seat.local_match):
            return verdict
        outcome = seat.local_match.outcome
        if not (outcome and outcome.winner == seat.number):
            return verdict._replace(next_step=self._again)
        title = translate("tutorial", "You have won the tutorial")
        return verdict._replace(title=title, text=self.tutor.lesson.farewell, next_step=self._onward)

    def _start_tutorial(self) -> None:
        self._window.way_chosen.emit(self._again)

    def _offer_game(self) -> None:
        window = self._window
        answers: list[Answer] = [
            (self._onward.label, partial(window.way_chosen.emit, self._onward)),
            (translate("tutorial", "Play on here"), window.theatre.setFocus),
            (translate("client", "Back to the launcher"), window.launcher_wanted.emit),
        ]
        title = translate("tutorial", "That was the last step")
        window.screen_card.show_question(Briefing(title, [window.front.lesson.farewell]), answers)
