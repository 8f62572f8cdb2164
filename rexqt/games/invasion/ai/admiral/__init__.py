"""The fifth model, which fights on land, at sea and in the air.

`agenda` runs its round. It decides who does what, and through `orders` and `voyages` has the staff do it.
`Skills` has all that parts `normal` from `hard`.
"""

from rexqt.games.invasion.ai.admiral.agenda import play
from rexqt.games.invasion.ai.admiral.memory import HardMemory, Memory

__all__ = ["HardMemory", "Memory", "play"]
