"""What is wrong with a set of rules as a whole, in the words that the games share.

In English each begins with the key at fault, by which the spec editor finds the cell. It titles keys in gaps.
"""

from collections.abc import Iterable

from rexqt.core.text import Message, translate


def refuse(faults: Iterable[Message]) -> None:
    """For `__post_init__`. The `ValueError` holds the first of them."""
    for first in faults:
        raise ValueError(first)


def fault(key: str, sentence: Message, **gaps: object) -> Message:
    return sentence.format(key=key, **gaps)


def at_most(key: str, limit: str) -> Message:
    return translate("rules", "{key} must be at most {limit}").format(key=key, limit=limit)


def at_least_one(key: str) -> Message:
    return translate("rules", "{key} must be at least 1").format(key=key)


def not_in(key: str, name: str, table: str) -> Message:
    line = translate("rules", "{key} names '{name}', which is not in {table}")
    return line.format(key=key, name=name, table=table)


def no_unit(key: str, name: str) -> Message:
    return translate("rules", "{key} names '{name}', which is no type of unit").format(key=key, name=name)
