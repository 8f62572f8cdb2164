"""Strategic maps: generating them, judging them, and making any of them ready to play."""

from rexqt.games.in_time.world.furnishing import furnish
from rexqt.games.in_time.world.kit import MAP_KIT
from rexqt.games.in_time.world.reach import SEATS

__all__ = ["MAP_KIT", "SEATS", "furnish"]
