"""The Neutral Player: every city for itself, with a scout, some guards and a small field force."""

from rexqt.games.rex.ai.neutral.memory import Memory
from rexqt.games.rex.ai.neutral.rounds import play

__all__ = ["Memory", "play"]
