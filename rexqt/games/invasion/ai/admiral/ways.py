"""Getting about: single steps, down a field that many troops share, and how far places are by sea."""

from collections.abc import Iterable
from itertools import takewhile

from rexqt.core.fields import FAR, field_to
from rexqt.core.grid import Tile
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.invasion.ai import tactics
from rexqt.games.invasion.ai.admiral import charts
from rexqt.games.invasion.ai.admiral.memory import Memory
from rexqt.games.invasion.commands import ClearMine, Command, Step
from rexqt.games.invasion.duties import is_mined
from rexqt.games.invasion.ground import TERRAIN_NAMES
from rexqt.games.invasion.rules import mines
from rexqt.games.invasion.state import Unit
from rexqt.games.invasion.view import View

_A_STROLL = 2
"""Hexes."""
_DEAREST = 8
"""The most that a march is expected to cost, for each hex as the crow flies."""
_EXPOSURE = 3
"""What an exposed hex adds to the cost of a way."""
_COVER_A_PRICE, _MOST_COVER = 10, 2
"""The bonus in defence that takes one off it, and the most that is taken off."""


def unseen_from(view: View, tile: Tile) -> int:
    terrain = view.side.terrain
    return sum(terrain[other] == UNKNOWN for other in view.grid.neighbours(tile))


def step(view: View, memory: Memory, unit: Unit, tile: Tile) -> Command | None:
    """A unit that can clear a mine in its way does so, waiting for a whole turn if it must."""
    if is_mined(view, unit, tile) and unit.inside is None:
        if not mines.check_clear(view, ClearMine(unit.id, tile)):
            return ClearMine(unit.id, tile)
        if view.rules.mines_of(view.spec(unit)):
            return None
    charts.watch(view, memory, unit.tile)
    return Step(unit.id, tile)


def is_exposed(view: View, memory: Memory, unit: Unit, tile: Tile) -> bool:
    """Whether it would make a stack there that one enemy could destroy."""
    bit = charts.AFLOAT if view.spec(unit).is_ship else charts.ASHORE
    is_stacked = tile in view.side.board and tile not in view.side.cities
    return is_stacked and memory.skills.reads_threats and bool(memory.chart.danger[tile] & bit)


def _peril(view: View, memory: Memory, unit: Unit, tile: Tile) -> int:
    """What a hex within the enemy's reach adds to the cost of a way. Strong ground takes something off."""
    if not memory.chart.danger[tile]:
        return 0
    spec, ground = view.spec(unit), TERRAIN_NAMES[view.side.terrain[tile]]
    cover = memory.skills.defends * (spec.cover.get(ground, 0) + spec.high_ground.get(ground, 0))
    return _EXPOSURE * is_exposed(view, memory, unit, tile) - min(cover // _COVER_A_PRICE, _MOST_COVER)


def descend(
    view: View, memory: Memory, unit: Unit, field: bytes, crowd: int, *, sidesteps: bool = True
) -> Command | None:
    """A step down a field or, round an obstacle, along it. If it reads threats it joins no `crowd`."""
    here, board = field[unit.tile], view.side.board
    options = [
        (field[tile] + _peril(view, memory, unit, tile), tile in board, tile)
        for tile in view.grid.neighbours(unit.tile)
        if field[tile] <= here + 1 and field[tile] != FAR
        if not (memory.skills.reads_threats and len(board.get(tile, ())) >= crowd)
        if tactics.is_open(view, unit, tile)
    ]
    if here == 0 or not options:
        return None
    cost, _, tile = min(options)
    if cost >= here:
        if not sidesteps:
            return None
        tile = memory.cup.pick(options)[-1]
    return step(view, memory, unit, tile)


def march(view: View, memory: Memory, unit: Unit, goal: Tile) -> tuple[Tile, ...]:
    """The leg of a long march, read off its chart, which is ten times as quick as the staff's search.

    It is empty for a ship, a short way, or none that the chart knows: the staff plans those.
    """
    grid, prices, leg = view.grid, memory.chart.land_prices, [unit.tile]
    if view.spec(unit).is_ship or grid.distance(unit.tile, goal) <= _A_STROLL:
        return ()
    field = field_to(grid, prices, [goal], min(FAR - 1, _DEAREST * grid.distance(unit.tile, goal))).cost
    if field[unit.tile] == FAR:
        return ()
    while field[leg[-1]]:
        leg.append(min(grid.neighbours(leg[-1]), key=lambda tile: (field[tile], tile in view.side.cities)))
    return tuple(takewhile(lambda tile: tile not in view.side.towns, leg))


def sea_field(view: View, memory: Memory, ship: Unit, limit: int = FAR - 1) -> bytes:
    """The cost from a ship to every hex. A ferry that reads threats pays more near enemy warships."""
    chart = memory.chart
    prices = chart.wary_prices if view.spec(ship).carries and chart.wary_prices else chart.sea_prices
    if not prices[ship.tile]:  # A port taken in this round, or water that only this type can sail.
        prices = prices[: ship.tile] + b"\1" + prices[ship.tile + 1 :]
    return field_to(view.grid, prices, [ship.tile], limit).cost


def nearest(
    view: View, memory: Memory, ship: Unit, goals: Iterable[Tile], limit: int = FAR - 1
) -> Tile | None:
    """Of some hexes, by sea."""
    field = sea_field(view, memory, ship, limit)
    return min((goal for goal in goals if field[goal] != FAR), key=field.__getitem__, default=None)


def wander(view: View, memory: Memory, unit: Unit) -> Command | None:
    options = [tile for tile in view.grid.neighbours(unit.tile) if tactics.is_open(view, unit, tile)]
    return step(view, memory, unit, memory.cup.pick(options)) if options else None
