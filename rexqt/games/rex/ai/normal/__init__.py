"""The computer rival, at each of its levels: `skills` has all that differs between them.

`agenda` runs its round; each other module is one of the jobs on it. A job decides what is to be done.
`orders` has the staff do it, but for the marches of fighters and bombers, which are made step by step.
"""

from rexqt.games.rex.ai.normal.agenda import play
from rexqt.games.rex.ai.normal.memory import EasyMemory, HardMemory, Memory

__all__ = ["EasyMemory", "HardMemory", "Memory", "play"]
