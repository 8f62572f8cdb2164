"""Stepping through units, cities or targets, a key press at a time."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def after(choices: Sequence[T], current: object) -> T:
    """The next, going round; the first if `current` is none of them."""
    return choices[(choices.index(current) + 1) % len(choices) if current in choices else 0]
