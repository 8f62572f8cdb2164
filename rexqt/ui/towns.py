"""A designer's map as the canvas needs it: its ground, and counters for its cities."""

from typing import Any

from rexqt.core.game import MapKit
from rexqt.core.grid import Tile
from rexqt.core.worldmap import Site, WorldMap
from rexqt.files.names import find_map_kit
from rexqt.ui.counters import Counter
from rexqt.ui.ground import Ground


def ground_of_map(world: WorldMap) -> Ground:
    kit, features = find_map_kit(world.game), bytearray(world.grid.area)
    for tile, name in world.features.items():
        features[tile] = kit.features.index(name) + 1
    return Ground(world.grid, world.terrain, kit.terrains, features, kit.features, look=world.look)


def seat_livery(kit: MapKit[Any], seat: int | None) -> str:
    """A start for which the game has no seat is neutral, as is None."""
    return kit.liveries[-1 if seat is None else min(seat, len(kit.liveries) - 1)]


def towns_of(world: WorldMap) -> dict[Tile, Counter]:
    """They show their worth, unless all have the usual."""
    kit = find_map_kit(world.game)
    worths = {
        site.tile: kit.worth.of(site, sites is world.starts)
        for sites in (world.starts, world.cities)
        for site in sites
        if kit.worth
    }
    is_varied = kit.worth is not None and set(worths.values()) != {kit.worth.usual}

    def town(site: Site, picture: str, seat: int | None) -> Counter:
        figure = str(worths[site.tile]) if is_varied else ""
        return Counter(picture, seat_livery(kit, seat), True, site.name, stat=figure)

    return {site.tile: town(site, kit.city_picture, site.owner) for site in world.cities} | {
        site.tile: town(site, kit.start_picture, seat) for seat, site in enumerate(world.starts)
    }
