"""How far the results of a seat's fights have strayed from their odds."""

from dataclasses import dataclass
from math import erfc, sqrt


@dataclass
class Tally:
    """Of one side's attacks, in whatever a game counts: wins, or hits."""

    count: int = 0
    expected: float = 0.0
    actual: float = 0.0
    variance: float = 0.0

    def add(self, expected: float, actual: float, variance: float) -> None:
        self.count += 1
        self.expected += expected
        self.actual += actual
        self.variance += variance


def luck(ours: Tally, theirs: Tally) -> float:
    """Above 0, the dice have favoured the seat."""
    return (ours.actual - ours.expected) - (theirs.actual - theirs.expected)


def rarity(ours: Tally, theirs: Tally) -> float:
    """The share of games in which fair dice stray at least as far, the same way. By the normal curve."""
    variance = ours.variance + theirs.variance
    return erfc(abs(luck(ours, theirs)) / sqrt(2 * variance)) / 2 if variance else 0.5
