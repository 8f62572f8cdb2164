"""What a game's book of rules is made of: commands, and for each a check and an effect."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct

from rexqt.core.dice import Cup
from rexqt.core.text import Message, translate

ViewT = TypeVar("ViewT")
PlayT = TypeVar("PlayT")

NAME_LENGTH = 19

GAME_OVER = translate("match", "The game is over.")
NOT_YOUR_ROUND = translate("match", "It is not your round.")
NO_SUCH_ORDER = translate("match", "That is no order that a player can give.")

_JOINERS = str.maketrans("", "", "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}")
"""Invisible, but part of the spelling in Persian and in Indic scripts."""


class BaseCommand(Struct, frozen=True, tag=True, array_like=True):
    """Journals store a command by its class's name and the order of its fields."""


class Rule(NamedTuple, Generic[ViewT, PlayT]):
    check: Callable[[ViewT, Any], Message | None] | None
    apply: Callable[[PlayT, Any], None]


class NoPlans(Struct):
    """The memory of a computer player that keeps nothing but its dice."""

    cup: Cup


def tally(counts: dict[str, int], *kinds: str) -> None:
    """Add to one of a side's records, which are plain dicts so that they can be saved."""
    for kind in kinds:
        counts[kind] = counts.get(kind, 0) + 1


def is_printable(text: str) -> bool:
    """Whether players' own text is fit for a name or a message."""
    return text.translate(_JOINERS).isprintable()


def check_name(name: str) -> Message | None:
    """Of a name that a player gives to a piece."""
    if len(name) > NAME_LENGTH:
        return translate("match", "A name has at most {most} characters.").format(most=NAME_LENGTH)
    if not is_printable(name):
        return translate("match", "A name can hold only printable characters.")
    return None
