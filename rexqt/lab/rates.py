"""What a series of games says of a player's strength."""

from math import sqrt
from statistics import NormalDist

CONFIDENCE = 0.95


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's bounds on the true rate, which hold for a few games and for a clean sweep too."""
    z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    middle = (wins + z * z / 2) / (games + z * z)
    margin = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return max(0.0, middle - margin), min(1.0, middle + margin)
