"""Which of its sightings the Neutral Player acts on."""

from rexqt.core.grid import Tile
from rexqt.games.rex.view import View


def enemies_near(view: View, centre: Tile, radius: int) -> list[Tile]:
    """Bases, and units seen in this round or while they made their last move."""
    sightings = view.side.sightings
    if not sightings:
        return []
    marked = sorted(sightings.keys() & view.grid.within(centre, radius))
    return [tile for tile in marked if view.is_base(sightings[tile]) or view.age(sightings[tile]) <= 1]


def enemy_bases(view: View, nearest_to: Tile) -> list[Tile]:
    tiles = [tile for tile, sighting in view.side.sightings.items() if view.is_base(sighting)]
    return sorted(tiles, key=lambda tile: (view.grid.distance(nearest_to, tile), tile))
