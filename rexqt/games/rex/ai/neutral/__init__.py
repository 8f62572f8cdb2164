"""The Neutral Player: every city for itself, with a scout, guards, a small field force and some mines."""

from rexqt.games.rex.ai.neutral.memory import Memory
from rexqt.games.rex.ai.neutral.rounds import play

__all__ = ["Memory", "play"]
