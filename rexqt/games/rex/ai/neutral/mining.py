"""Where a neutral city has its mines laid."""

from collections.abc import Iterator

from rexqt.core.grid import Tile
from rexqt.games.rex.ai.neutral import posts
from rexqt.games.rex.ai.neutral.memory import Memory
from rexqt.games.rex.ai.neutral.ways import is_free, may_tread, tank
from rexqt.games.rex.ground import Feature, Surface
from rexqt.games.rex.rules import engineering
from rexqt.games.rex.specs import Spec
from rexqt.games.rex.state import City, Unit
from rexqt.games.rex.view import View


def is_layer(spec: Spec) -> bool:
    return spec.lays == "mine" and spec.is_mobile


def mines_wanted(view: View, memory: Memory, city: City) -> int:
    laid = [tile for tile, owner in memory.mines.items() if owner == city.id]
    return view.rules.neutral.mines_per_city - sum(view.side.features[tile] == Feature.MINE for tile in laid)


def is_fit(view: View, kind: str, tile: Tile) -> bool:
    """Whether the tile is bare, and a mine there would cut none of the Neutral Player's own ways."""
    is_bare = not engineering.check_site(view, view.rules.objects[kind], tile)
    return is_bare and not posts.is_passage(view, tile, set())


def sites(view: View, memory: Memory, city: City, kind: str) -> Iterator[Tile]:
    """The fit tiles at the right distance that a layer can get to, in random order."""
    grid, table = view.grid, view.rules.neutral

    def is_open(tile: Tile) -> bool:
        return 0 < grid.distance(tile, city.tile) <= table.mines_farthest and may_tread(view, kind, tile)

    steps = posts.flood(grid, filter(is_open, grid.neighbours(city.tile)), is_open)
    fuel = tank(view.rules.objects[kind])
    tiles = [t for t in steps if grid.distance(t, city.tile) >= table.mines_nearest and steps[t] <= fuel]
    while tiles:
        tile = tiles.pop(memory.cup.roll(len(tiles)))
        if is_free(view, kind, tile) and is_fit(view, kind, tile):
            yield tile


def choose_site(view: View, memory: Memory, home: City, layer: Unit) -> Tile | None:
    """The one that it is bound for while that will do, unless it takes a fancy to water on the way."""
    duty, table = memory.duties[layer.id], view.rules.neutral
    if mines_wanted(view, memory, home) <= 0:
        return None
    has_moved, duty.passed = duty.passed != layer.tile, layer.tile
    is_afloat = layer.inside is None and view.side.terrain[layer.tile] == Surface.WATER
    is_far_enough = view.grid.distance(layer.tile, home.tile) >= table.water_mining_distance
    is_tempted = has_moved and is_afloat and is_far_enough and memory.cup.chance(table.water_mining_chance)
    for tile in (layer.tile if is_tempted else None, duty.site):
        if tile is not None and is_fit(view, layer.kind, tile):
            return tile
    return next(sites(view, memory, home, layer.kind), None)
