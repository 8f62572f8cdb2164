"""A map's fairness, as the generator and the map editor both show it."""

from math import floor

FAIR = 0.85


def percent(share: float) -> int:
    """Rounded down, so that a map never seems to reach a mark that it misses."""
    return floor(100 * share + 1e-9)
