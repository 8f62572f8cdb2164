"""Getting about: down a shared field, or along a route of a unit's own."""

from collections.abc import Iterable, Sequence

from rexqt.core.fields import FAR, field_to
from rexqt.core.grid import Tile
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.invasion.ai import tactics
from rexqt.games.invasion.ai.admiral import charts
from rexqt.games.invasion.ai.admiral.memory import Errand, Memory
from rexqt.games.invasion.commands import ClearMine, Command, Step
from rexqt.games.invasion.duties import is_mined
from rexqt.games.invasion.ground import TERRAIN_NAMES
from rexqt.games.invasion.rules import mines
from rexqt.games.invasion.state import Unit
from rexqt.games.invasion.view import View

_EXPOSURE = 3
"""What an exposed hex adds to the cost of a way."""
_COVER_A_PRICE, _MOST_COVER = 10, 2
"""The bonus in defence that takes one off it, and the most that is taken off."""
_PATIENCE = 2
"""Turns that a unit waits for friends to make way."""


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


def trace(view: View, field: bytes, start: Tile) -> list[Tile]:
    """The hexes from `start`, which is left out, down to a goal of the field."""
    route, tile = list[Tile](), start
    while field[tile]:
        tile = min(view.grid.neighbours(tile), key=field.__getitem__)
        route.append(tile)
    return route


def route_out_to(view: View, field: bytes, goal: Tile) -> list[Tile]:
    """Last step first, given a field that spreads from the unit."""
    return [goal, *trace(view, field, goal)][:-1]


def sea_field(view: View, memory: Memory, ship: Unit, limit: int = FAR - 1) -> bytes:
    """The cost from a ship to every hex. A ferry that reads threats pays more near enemy warships."""
    chart = memory.chart
    prices = chart.wary_prices if view.spec(ship).carries and chart.wary_prices else chart.sea_prices
    if not prices[ship.tile]:  # A port taken in this round, or water that only this type can sail.
        prices = prices[: ship.tile] + b"\1" + prices[ship.tile + 1 :]
    return field_to(view.grid, prices, [ship.tile], limit).cost


def sail_for(
    view: View, memory: Memory, ship: Unit, goals: Iterable[Tile], limit: int = FAR - 1
) -> list[Tile] | None:
    """The route, last step first, to the nearest of some hexes."""
    field = sea_field(view, memory, ship, limit)
    goal = min(goals, key=field.__getitem__, default=None)
    return None if goal is None or field[goal] == FAR else route_out_to(view, field, goal)


def follow(view: View, memory: Memory, unit: Unit, errand: Errand) -> Command | None:
    """The next step of its route, or one round whatever is in the way. A route that fails ends the errand."""
    route, beside = errand.route, view.grid.neighbours(unit.tile)
    if unit.tile in route[-2:]:
        del route[route.index(unit.tile) :]
    elif len(route) > 1 and route[-2] in beside:
        route.pop()
    if not route:
        return None
    if route[-1] in beside and view.entry(unit.kind, unit.tile, route[-1]):
        options = [
            tile for tile in (route[-1], *_detours(view, beside, route)) if tactics.is_open(view, unit, tile)
        ]
        if options:
            errand.waited = 0
            return step(
                view, memory, unit, min(options, key=lambda tile: is_exposed(view, memory, unit, tile))
            )
        errand.waited += 1
        if errand.waited <= _PATIENCE:
            return None
    del memory.errands[unit.id]
    return wander(view, memory, unit) if errand.waited > _PATIENCE else None


def wander(view: View, memory: Memory, unit: Unit) -> Command | None:
    options = [tile for tile in view.grid.neighbours(unit.tile) if tactics.is_open(view, unit, tile)]
    return step(view, memory, unit, memory.cup.pick(options)) if options else None


def _detours(view: View, beside: Sequence[Tile], route: Sequence[Tile]) -> list[Tile]:
    """Other hexes from which the step after next can be taken."""
    onward = view.grid.neighbours(route[-2]) if len(route) > 1 else ()
    return [tile for tile in beside if tile in onward and tile != route[-1] and tile not in view.side.cities]
