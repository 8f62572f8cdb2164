"""What is told of each start when a map's fairness is shown."""

from collections.abc import Sequence

from rexqt.core.grid import Tile
from rexqt.core.text import translate
from rexqt.core.worldmap import Prospects, Site, WorldMap
from rexqt.worldgen.layers import Mask

NO_CITIES_YET = translate(
    "world", "The map has no cities to count. A game will add its own, as fairly as it can."
)


def prospects(
    world: WorldMap, starts: list[Site], counts: Sequence[tuple[int, int]], shores: Mask
) -> tuple[Prospects, ...]:
    """`counts` has each start's cities and deposits."""

    def nearest_rival(home: Tile) -> int | None:
        return min(
            (world.grid.distance(home, other.tile) for other in starts if other.tile != home), default=None
        )

    return tuple(
        Prospects(start, cities, deposits, bool(shores[start.tile]), nearest_rival(start.tile))
        for start, (cities, deposits) in zip(starts, counts, strict=True)
    )
