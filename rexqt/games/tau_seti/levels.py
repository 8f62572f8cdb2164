"""The level for which each computer player's name stands."""

from rexqt.games.tau_seti.tables import LEVELS

LEVEL_OF = {"easy": 1, "normal": 5, "hard": 9} | {f"level-{level}": level for level in range(LEVELS)}
