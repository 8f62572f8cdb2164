"""Made-up place names."""

from collections.abc import Iterable, Iterator

from numpy.random import Generator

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
