"""Laying out a field to suit the hex that is fought over."""

from collections.abc import Iterator, Mapping

from rexqt.core.dice import Cup
from rexqt.core.grid import HexGrid, Tile
from rexqt.games.in_time.battle.field import shaded
from rexqt.games.in_time.battle.state import ATTACKER, DEFENDER
from rexqt.games.in_time.ground import FIELD_TERRAINS, OPEN, STREAM, FieldTerrain
from rexqt.games.in_time.tables import Rules

_LARGEST_CLUMP = 5


def lay_out(rules: Rules, shares: Mapping[FieldTerrain, int], cup: Cup) -> bytes:
    """Each camp's zone keeps room for the largest side, in one piece and joined to the rest of the field."""
    grid = rules.field_grid
    terrain = bytearray([OPEN]) * grid.area
    for index in sorted(range(1, len(FIELD_TERRAINS)), key=lambda index: index != STREAM):
        wanted = round(shares.get(FIELD_TERRAINS[index], 0) * grid.area / 100)
        for tile in _streams(grid, cup) if index == STREAM else _clumps(grid, cup):
            if wanted <= 0:
                break
            if terrain[tile] == OPEN:
                terrain[tile] = index
                if rules.field_terrains[index].cost or _is_fit(rules, terrain):
                    wanted -= 1
                else:
                    terrain[tile] = OPEN
    return bytes(terrain)


def _clumps(grid: HexGrid, cup: Cup) -> Iterator[Tile]:
    for _ in range(grid.area):
        tile = Tile(cup.roll(grid.area))
        for _ in range(1 + cup.roll(_LARGEST_CLUMP)):
            yield tile
            tile = cup.pick(grid.neighbours(tile))


def _streams(grid: HexGrid, cup: Cup) -> Iterator[Tile]:
    """Each winds down the field from the top, between the camps."""
    for _ in range(grid.width):
        tile = Tile(grid.width // 3 + cup.roll(2))
        yield tile
        for row in range(1, grid.height):
            below = [other for other in grid.neighbours(tile) if other // grid.width == row]
            tile = cup.pick([other for other in below if 0 < other % grid.width < grid.width - 1] or below)
            yield tile


def _is_fit(rules: Rules, terrain: bytearray) -> bool:
    grid = rules.field_grid
    usable = {Tile(tile) for tile, index in enumerate(terrain) if rules.field_terrains[index].cost}
    zones = [usable.intersection(shaded(rules.battle, camp)) for camp in (ATTACKER, DEFENDER)]
    return all(len(zone) >= rules.largest_side for zone in zones) and all(
        _is_connected(grid, tiles) for tiles in (*zones, usable)
    )


def _is_connected(grid: HexGrid, tiles: set[Tile]) -> bool:
    unreached = set(tiles)
    frontier = [unreached.pop()] if unreached else []
    while frontier:
        around = unreached.intersection(grid.neighbours(frontier.pop()))
        unreached -= around
        frontier += around
    return not unreached
