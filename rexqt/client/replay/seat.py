"""A seat in a game that has been played: it gives no commands, and moves through time."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from PySide6.QtCore import QTimer, Signal

from rexqt.client.replay.errand import Errand
from rexqt.client.seat import Seat
from rexqt.core.game import Player
from rexqt.core.text import Message, translate
from rexqt.lab.replay import Rerun
from rexqt.lab.timeline import Recollection, Timeline

TURN_BY_TURN = 0
SPEEDS = (0.5, 1, 2, 4, 8, TURN_BY_TURN)
_MOVES_A_SHOWING = 3
"""At normal speed. The panels catch up after each showing, which costs more than its moves."""
_MOVE_PAUSE, _TURN_PAUSE = 60, 350
"""Milliseconds between two showings."""
_ONLY_A_REPLAY = translate("replay", "This is a replay. Nothing in it can be changed.")


class ReplaySeat(Seat):
    leaving = Signal()
    """Whatever is being animated must be finished at once."""
    jumped = Signal()
    """The view has changed by no events. It comes before `witnessed`."""
    moved = Signal()
    """The place, the goal, the side, the speed or the playing has changed."""

    is_for_show = True

    def __init__(self, timeline: Timeline, name: Message | str) -> None:
        super().__init__(timeline.game)
        self._timeline, self._name = timeline, name
        self.rerun = timeline.rerun_towards(0)
        self.speed: float = 1
        self.is_playing = False
        self.goal: int | None = None
        """The notch that is being made for."""
        self.is_showing = False
        self._arrival: tuple[Rerun, list[Any], bool] = self.rerun, [], False
        self.surveyor, self._journey = Errand(self), Errand(self)
        self._journey.finished.connect(self._arrive)
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._play_on)
        self.surveyor.start(timeline.survey)

    @property
    def caption(self) -> Message:
        return translate("replay", "Replay of {game}").format(game=self._name)

    @property
    def status(self) -> Message:
        return translate("replay", "Replay")

    @property
    def rules(self) -> Any:
        return self.rerun.match.rules

    @property
    def players(self) -> Sequence[Player]:
        return self._timeline.players

    @property
    def turn(self) -> int:
        return self.rerun.match.turn

    @property
    def whose_round(self) -> int | None:
        return self.game.whose_round(self.rerun.match.state)

    @property
    def is_edited(self) -> bool:
        return self.rerun.match.is_edited

    @property
    def view(self) -> Any:
        return None if self.number is None else self.rerun.match.view(self.number)

    @property
    def news(self) -> list[Any]:
        return [] if self.number is None else self.memory.news_by(self.place)

    @property
    def fights(self) -> list[Any]:
        return [] if self.number is None else self.memory.fights_by(self.place)

    @property
    def is_over(self) -> bool:
        return self.rerun.match.to_act is None

    @property
    def people(self) -> list[int]:
        return [self._timeline.first_seat if self.number is None else self.number]

    @property
    def place(self) -> int:
        return self.rerun.place

    @property
    def memory(self) -> Recollection:
        return self._timeline.seats[self.people[0]]

    @property
    def notch(self) -> int:
        """That of the turn on show, or of the one that is being made for."""
        return self._timeline.notch_of(self.place) if self.goal is None else self.goal

    @property
    def is_travelling(self) -> bool:
        return self._journey.is_running

    @property
    def is_at_end(self) -> bool:
        return self._timeline.is_surveyed and self.place == self._timeline.notches[-1].place

    def count_time(self) -> float:
        return self._timeline.seconds_played

    def check_turn(self) -> Message | None:
        return _ONLY_A_REPLAY

    def act(self, commands: Iterable[object]) -> Message | None:
        return _ONLY_A_REPLAY

    def check_undo(self) -> Message | None:
        return _ONLY_A_REPLAY

    def undo(self) -> Message | None:
        return _ONLY_A_REPLAY

    def check_history(self) -> Message | None:
        return None

    def check_replay(self) -> Message | None:
        return translate("replay", "This is a replay already.")

    def timeline(self) -> Timeline:
        return self._timeline

    def go_on(self) -> None:
        self.is_showing = False
        self.moved.emit()
        if self.number is None:
            self.look_as(self._timeline.first_seat)
        elif self.is_playing and not self.is_travelling:
            self._pause.start(round(_MOVE_PAUSE / self.speed) if self.speed else _TURN_PAUSE)

    def stop(self) -> None:
        self.is_playing = False
        self._pause.stop()
        self.surveyor.stop()
        self._journey.stop()

    def look_as(self, seat: int) -> None:
        """One of the timeline's seats."""
        assert seat in self._timeline.seats
        self._interrupt()
        if self.number is not None:
            self.number = None
            self.vacated.emit()
        self.number = seat
        self.revision += 1
        self.changed.emit()
        self._show([])

    def set_speed(self, speed: float) -> None:
        self.speed = speed
        self.moved.emit()

    def play(self) -> None:
        """At the end, it starts again."""
        self.is_playing = True
        if self.is_at_end:
            self.go_to(0)
        elif not (self.is_showing or self.is_travelling):
            self._play_on()
        self.moved.emit()

    def pause(self) -> None:
        self.is_playing = False
        self._pause.stop()
        self.leaving.emit()
        self.moved.emit()

    def step_forward(self) -> None:
        self.pause()
        if not self.is_travelling:
            self._advance(1)

    def step_back(self) -> None:
        self.pause()
        stops = self.memory.stops
        place = stops[max(0, bisect_left(stops, self.place) - 1)]
        self._set_out(self._travel(lambda: place))

    def step_turns(self, turns: int) -> None:
        """From the middle of a turn, the first step back is to its start."""
        notches, notch = self._timeline.notches, self.notch
        if turns < 0 and self.goal is None:
            notch = self._timeline.notch_of(self.place - 1) + 1
        elif turns > 0 and notch == len(notches) - 1 and self._timeline.is_surveyed:
            return
        self.go_to(notch + turns)

    def go_to(self, notch: int) -> None:
        """If the survey has yet to get there, it arrives once that has."""
        timeline, notches = self._timeline, self._timeline.notches
        notch = max(0, min(notch, timeline.length - 1))

        def place() -> int | None:
            return notches[min(notch, len(notches) - 1)].place if self._knows(notch < len(notches)) else None

        self._set_out(self._travel(place), goal=notch)

    def next_mark(self, way: int) -> int | None:
        """The place of the nearest mark, ahead for 1 and behind for -1."""
        places = [place for place, _ in self.memory.marks if (place - self.place) * way > 0]
        return places[0 if way > 0 else -1] if places else None

    def show_mark(self, way: int) -> None:
        """It is animated."""
        self.pause()
        if (place := self.next_mark(way)) is not None:
            self._set_out(self._travel(lambda: place, shown_from=place - 1))

    def _knows(self, is_known: bool) -> bool:
        return is_known or self._timeline.is_surveyed

    def _play_on(self) -> None:
        if self.is_at_end:
            self.pause()
        elif self.speed == TURN_BY_TURN:
            self.step_turns(1)
        else:
            self._advance(max(1, round(_MOVES_A_SHOWING * self.speed)))

    def _advance(self, moves: int) -> None:
        """No further than the start of the next turn."""
        stops, notches, start = self.memory.stops, self._timeline.notches, self.place

        def place() -> int | None:
            if not self._knows(notches[-1].place > start):
                return None
            turn_end = notches[min(self._timeline.notch_of(start) + 1, len(notches) - 1)].place
            return min(stops[min(bisect_right(stops, start) + moves, len(stops)) - 1], turn_end)

        self._set_out(self._travel(place, shown_from=start))

    def _travel(self, find_place: Callable[[], int | None], shown_from: int | None = None) -> Iterator[None]:
        while (place := find_place()) is None:
            yield next(self._timeline.survey, None)
        is_jump = shown_from != self.place
        start = place if shown_from is None else shown_from
        # A jump leaves the view on show alone until it arrives.
        rerun, events = self._timeline.rerun_towards(start) if is_jump else self.rerun, []
        while rerun.place < place:
            witnessed = rerun.step() or ()
            if rerun.place > start:
                events += [event for seat, event in witnessed if seat == self.number]
            yield
        self._arrival = rerun, events, is_jump

    def _interrupt(self) -> None:
        self._journey.stop()
        self.goal = None
        self.leaving.emit()
        self._pause.stop()

    def _set_out(self, journey: Iterator[None], goal: int | None = None) -> None:
        self._interrupt()
        self.goal = goal
        self._journey.start(journey, at_once=True)
        self.moved.emit()

    def _arrive(self) -> None:
        self.rerun, events, is_jump = self._arrival
        self.goal = None
        self.revision += 1
        if is_jump:
            self.jumped.emit()
        self._show(events)

    def _show(self, events: list[Any]) -> None:
        self.is_showing = True
        self.moved.emit()
        self.witnessed.emit(events)
