"""When a war for cities is lost beyond doubt."""

from collections import Counter
from collections.abc import Iterable

from rexqt.core.text import translate

HEADINGS = (
    translate("staff", "Cities"),
    translate("staff", "Units"),
    translate("staff", "Cities taken"),
    translate("staff", "Cities lost"),
    translate("staff", "Enemy units destroyed"),
    translate("staff", "Units lost"),
)
"""The figures by which such a war is followed."""

_ODDS, _MARGIN = 2, 5
_UNITS_A_CITY = 3


def conqueror(cities: int, lost: int, units: int, rivals_cities: Iterable[int]) -> int | None:
    """The rival, given the seat that is known to hold each of the rivals' cities.

    It must hold over twice as many, the seat must have lost as many as it has left, and the seat's forces
    must be too few to turn the tide. Cities never seen count for nobody, so ignorance makes for hope.
    """
    for rival, held in Counter(rivals_cities).most_common(1):
        if held >= _ODDS * cities + _MARGIN and lost >= cities and units <= _UNITS_A_CITY * held:
            return rival
    return None
