"""The `normal` computer rival. `agenda` runs its round; each other module is one of the jobs on it."""

from rexqt.games.rex.ai.normal.agenda import play
from rexqt.games.rex.ai.normal.memory import Memory

__all__ = ["Memory", "play"]
