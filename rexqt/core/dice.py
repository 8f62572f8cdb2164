"""Dice that give the same results on every machine."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")


class Dice(Struct, frozen=True):
    """Rolls that depend only on a hidden key and the facts of the occasion.

    With one shared stream, a roll against a hidden enemy would shift the visible ones and give it away.
    """

    key: bytes

    @classmethod
    def from_seed(cls, seed: int, purpose: str) -> "Dice":
        return cls(blake2b(f"{purpose}:{seed}".encode(), digest_size=16).digest())

    def roll(self, sides: int, *facts: int | str) -> int:
        """A number from 0 to `sides` - 1."""
        occasion = "|".join(map(str, facts)).encode()
        return int.from_bytes(blake2b(occasion, digest_size=8, key=self.key).digest()) % sides

    def chance(self, percent: float, *facts: int | str) -> bool:
        """Whether a chance comes off. It counts to a hundredth of a percent."""
        return self.roll(10_000, *facts) < round(percent * 100)


class Cup(Struct):
    """Dice thrown one after another, as plain data: a computer player's own luck."""

    dice: Dice
    throws: int = 0

    def roll(self, sides: int) -> int:
        self.throws += 1
        return self.dice.roll(sides, self.throws)

    def chance(self, percent: float) -> bool:
        self.throws += 1
        return self.dice.chance(percent, self.throws)

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.roll(len(choices))]
