"""The kinds of event, and those that several games have. Their names and fields are stored in saves."""

from rexqt.core.game import Event, Milestone, Outcome


class Telling(Event, frozen=True):
    @property
    def is_telling(self) -> bool:
        return True


class Routine(Event, frozen=True):
    @property
    def is_news(self) -> bool:
        return False


class RoundBegan(Event, frozen=True):
    turn: int


class SeatOut(Telling, frozen=True):
    seat: int
    has_resigned: bool

    @property
    def milestone(self) -> Milestone:
        return "out"


class GameOver(Telling, frozen=True):
    outcome: Outcome
