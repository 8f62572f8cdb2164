"""The computer rival, at each of its levels: `skills` has all that differs between them.

`agenda` runs its round; each other module is one of the jobs on it.
"""

from rexqt.games.rex.ai.normal.agenda import play
from rexqt.games.rex.ai.normal.memory import EasyMemory, HardMemory, Memory

__all__ = ["EasyMemory", "HardMemory", "Memory", "play"]
