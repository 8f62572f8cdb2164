"""Rex's worlds: bare ground from a seed, and the cities, starts and deposits that make a map playable."""

from rexqt.games.rex.world.furnishing import Furnished, furnish
from rexqt.games.rex.world.kit import MAP_KIT
from rexqt.games.rex.world.regions import furnish_regions

__all__ = ["MAP_KIT", "Furnished", "furnish", "furnish_regions"]
