"""Numbers, dates and the order of names, as they are where the player lives."""

import re
from datetime import datetime
from functools import cache, cmp_to_key
from typing import Any, NamedTuple

from PySide6.QtCore import QCollator, QCoreApplication, QDateTime, QLocale

from rexqt.core.text import translate

_LEAST_GROUPED = 10_000
"""So that years, tiles and the numbers of units stay whole."""
_LABELS = frozenset({"code", "gid", "id", "line", "number", "port", "revision", "seed", "value", "version"})
"""Gaps whose number names a thing or quotes a file, and measures nothing."""
_PERCENT = translate("ui", "{percent}%")
_NUMBER = re.compile(r"[-+]?\d+(\.\d+)?")


def figure(value: float, spec: str = "") -> str:
    """As `format` writes it, but with the local point, thousands and percent sign."""
    text, locale = format(value, spec), QLocale()
    whole, point, rest = text.removesuffix("%").partition(".")
    if abs(value) >= _LEAST_GROUPED and not locale.numberOptions() & QLocale.NumberOption.OmitGroupSeparator:
        whole = re.sub(r"(?<=\d)(?=(\d{3})+$)", locale.groupSeparator(), whole)
    number = whole + (locale.decimalPoint() if point else "") + rest
    return number + percent_sign() if text.endswith("%") else number


def percent_sign() -> str:
    """With the space that some languages put before it."""
    return QCoreApplication.translate(_PERCENT.context, _PERCENT.source).format(percent="")


def value_of(text: str) -> float | None:
    """The number that `figure` wrote, if that is all the text holds."""
    locale = QLocale()
    bare = text.strip("%\N{NO-BREAK SPACE} ").replace(locale.groupSeparator(), "")
    bare = bare.replace(locale.decimalPoint(), ".")
    return float(bare) if _NUMBER.fullmatch(bare) else None


def moment(when: datetime) -> str:
    """The date and time, in short."""
    time, locale = QDateTime.fromSecsSinceEpoch(int(when.timestamp())), QLocale()
    if locale.language() == QLocale.Language.C:
        return time.toString("yyyy-MM-dd HH:mm")
    return locale.toString(time, QLocale.FormatType.ShortFormat)


def dressed(gap: str, value: object) -> object:
    """What goes in a message's gap, such that a number comes out as a `figure`."""
    return _Figure(value) if isinstance(value, int | float) and gap not in _LABELS else value


def natural(text: str) -> Any:
    """A key that sorts by the local alphabet, with 2 before 10."""
    return _collation(QLocale().name())(text)


class _Figure(NamedTuple):
    value: float

    def __format__(self, spec: str) -> str:
        return figure(self.value, spec)


@cache
def _collation(locale: str) -> Any:
    collator = QCollator(QLocale("en" if locale == "C" else locale))  # The C locale sorts by code point.
    collator.setNumericMode(True)
    return cmp_to_key(collator.compare)
