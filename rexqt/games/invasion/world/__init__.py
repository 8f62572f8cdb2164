"""Its worlds: ground from a seed, and the starts, cities and roads that make it playable."""

from rexqt.games.invasion.world.furnishing import furnish
from rexqt.games.invasion.world.kit import MAP_KIT

__all__ = ["MAP_KIT", "furnish"]
