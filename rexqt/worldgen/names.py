"""What the cities are called."""

from collections.abc import Iterable, Iterator
from itertools import chain

from msgspec import structs
from numpy.random import Generator

from rexqt.core.book import NAME_LENGTH
from rexqt.core.worldmap import Site

_OPENINGS = (
    *("Al", "Ar", "Bal", "Bel", "Bran", "Cal", "Cor", "Dal", "Dor", "El", "Fal", "Fen", "Gal", "Gar"),
    *("Hal", "Hel", "Il", "Jor", "Kel", "Lan", "Lor", "Mal", "Mer", "Nor", "Or", "Pel", "Ran", "Ros"),
    *("Sal", "Sel", "Tal", "Tor", "Ul", "Val", "Ver", "Wen", "Yar", "Zan"),
)
_MIDDLES = ("ad", "am", "an", "ar", "av", "ed", "el", "en", "er", "ev", "il", "im", "in", "ol", "on", "ov")
_ENDINGS = (
    *("a", "ane", "ara", "ath", "ea", "en", "eth", "ia", "ica", "ion", "is", "o", "ona", "or", "os", "um"),
    *("by", "dale", "ford", "gate", "holm", "mark", "mere", "stead", "ton", "wick"),
)


def made_up_names(luck: Generator, taken: Iterable[str]) -> Iterator[str]:
    """Pronounceable names without end, none of them taken or given before."""
    used = set(taken)
    middles = 0
    while True:
        parts = (_OPENINGS, *[_MIDDLES] * middles, _ENDINGS)
        name = "".join(choices[luck.integers(len(choices))] for choices in parts)
        if name in used:
            middles += 1
        else:
            used.add(name)
            middles = int(luck.integers(2))
            yield name


def name_sites(
    starts: list[Site], cities: list[Site], listed: tuple[str, ...], luck: Generator
) -> tuple[list[Site], list[Site]]:
    """Name those that have no name: neutral cities from the list while it lasts, the rest made up."""
    own = {_cut(site.name) for site in (*starts, *cities)}
    unused = [name for name in dict.fromkeys(map(_cut, listed)) if name and name not in own]
    made_up = made_up_names(luck, [*own, *unused])

    def named(sites: list[Site], names: Iterator[str]) -> list[Site]:
        return [structs.replace(site, name=_cut(site.name) or next(names)) for site in sites]

    return named(starts, made_up), named(cities, chain(unused, made_up))


def _cut(name: str) -> str:
    return " ".join(name.split())[:NAME_LENGTH].rstrip()
