"""How well a few typed letters name something."""

import re
import unicodedata
from functools import lru_cache

_WORD = re.compile(r"\w+")


def distance(typed: str, text: str, is_strict: bool = False) -> int | None:
    """Less is nearer; None if some typed word is not in the text. Case, accents and order do not count.

    Unless it `is_strict`, a word's letters may lie apart.
    """
    wanted, plain = _plain(typed), _plain(text)
    gaps = [_gap(word, plain, is_strict) for word in wanted.split()]
    if None in gaps:
        return None
    whole = wanted.strip()
    return sum(filter(None, gaps)) + (whole != plain.rstrip(".")) + (not plain.startswith(whole))


def _gap(word: str, text: str, is_strict: bool) -> int | None:
    words = _WORD.findall(text)
    letters = iter(text)
    ways = (
        text.startswith(word),
        any(other.startswith(word) for other in words),
        word in "".join(other[0] for other in words),
        word in text,
        not is_strict and all(letter in letters for letter in word),
    )
    return ways.index(True) if any(ways) else None


@lru_cache(maxsize=4096)
def _plain(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))
