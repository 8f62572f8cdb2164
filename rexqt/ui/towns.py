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
    return Ground(world.grid, world.terrain, kit.terrains, features, kit.features)


def seat_livery(kit: MapKit[Any], seat: int | None) -> str:
    """A start for which the game has no seat is neutral, as is None."""
    return kit.liveries[-1 if seat is None else min(seat, len(kit.liveries) - 1)]


def towns_of(world: WorldMap) -> dict[Tile, Counter]:
    """Each shows its worth, if the map gives it an unusual one."""
    kit = find_map_kit(world.game)

    def town(site: Site, picture: str, seat: int | None) -> Counter:
        is_usual = kit.worth is None or kit.worth.of(site) == kit.worth.usual
        return Counter(
            picture, seat_livery(kit, seat), True, site.name, stat="" if is_usual else str(site.worth)
        )

    return {site.tile: town(site, kit.city_picture, site.owner) for site in world.cities} | {
        site.tile: town(site, kit.start_picture, seat) for seat, site in enumerate(world.starts)
    }
