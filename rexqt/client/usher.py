"""The cards that stop play: the cover between two people's rounds, and the verdict."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from rexqt.client import passwords
from rexqt.client.screens import Answer
from rexqt.core.text import translate
from rexqt.ui.art import counter_icon

if TYPE_CHECKING:
    from rexqt.client.window import GameWindow


class Usher:
    def __init__(self, window: "GameWindow") -> None:
        self._window, self._seat = window, window.seat

    def hand_over(self, seat: int) -> None:
        window = self._window
        window.blank()
        if seat == self._seat.whose_round:
            call = translate("client", "{player}, it is your round")
        else:
            call = translate("client", "{player}, you are called to battle")
        emblem = counter_icon(window.front.billing.emblem, window.front.liveries[seat])
        window.screen_card.show_handover(
            call.format(player=self._seat.players[seat].name),
            emblem,
            self._seat.turn,
            partial(self._sit_down, seat),
        )

    def _sit_down(self, seat: int) -> None:
        window = self._window
        if (match := self._seat.local_match) and not passwords.admits(window, match, seat):
            self.hand_over(seat)
            return
        window.theatre.setFocus()
        self._seat.sit_down()

    def show_verdict(self) -> None:
        window = self._window
        window.toasts.clear()
        window.keeper.autosave()
        window.sound("ending")
        self._put_verdict()

    def _look_back(self, look: Callable[[], object]) -> None:
        """The verdict stays up."""
        self._put_verdict()
        look()

    def _put_verdict(self) -> None:
        window = self._window
        verdict, answers = window.school.conclude(window.front.verdict()), list[Answer]()
        if way := verdict.next_step:
            answers.append((way.label, partial(window.way_chosen.emit, way)))
        answers.append((translate("client", "Look at the map"), window.theatre.setFocus))
        if self._seat.check_watch() is None:
            answers.append((translate("client", "Watch the rest"), window.watch))
        if self._seat.check_replay() is None:
            answers.append(
                (translate("client", "Replay"), partial(self._look_back, window.replay_wanted.emit))
            )
            answers.append((translate("client", "Charts"), partial(self._look_back, window.show_charts)))
        answers.append((translate("client", "New game…"), window.new_game_wanted.emit))
        answers.append((translate("client", "Back to the launcher"), window.launcher_wanted.emit))
        window.screen_card.show_verdict(verdict, answers)
