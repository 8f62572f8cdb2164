"""The next few steps of a fighter: down a distance field, round friends, and clear of enemy guns."""

from collections.abc import Callable, Container
from heapq import heappop, heappush

from rexqt.core.fields import FAR
from rexqt.core.grid import Tile
from rexqt.core.ways import Way
from rexqt.games.rex.ai.normal import appraisal
from rexqt.games.rex.ai.normal.memory import Script
from rexqt.games.rex.commands import Step
from rexqt.games.rex.ground import Feature
from rexqt.games.rex.rules import fuel, movement, odds
from rexqt.games.rex.state import Unit
from rexqt.games.rex.view import View

_TILES_SEARCHED = 70
_SHUN_FIRE = 4
"""Movement points that a unit would spend to keep off one tile that is under fire."""


def under_fire(view: View, unit: Unit, braving: Tile | None = None) -> set[Tile]:
    """The tiles near it that enemy cities can hit. All but fighters fear enemy units too."""
    spec, tiles = view.spec(unit), set()
    is_timid = not appraisal.is_fighter(spec)
    for tile, seen in appraisal.sightings_near(view, unit.tile, spec.allowance + 6).items():
        reach = odds.attack_range(view, seen.kind, tile)
        if seen.is_city and tile != braving:
            tiles.update(view.grid.within(tile, reach))
        elif is_timid and view.age(seen) == 0 and appraisal.is_fighter(view.spec(seen)):
            tiles.update(view.grid.within(tile, reach + 1))
    return tiles


def is_free(view: View, kind: str, tile: Tile) -> bool:
    """Whether a type could stand there in the open. Ships keep out of canals, which are not on the chart."""
    side = view.side
    if tile in side.board or (tile in side.sightings and view.enemy_at(tile)):
        return False
    return (
        view.figures(kind, tile).may_enter
        if side.features[tile] == Feature.CANAL
        else view.may_enter(kind, tile)
    )


def march(
    view: View,
    unit: Unit,
    way: Way,
    braving: Tile | None = None,
    halts_before: Callable[[Tile], bool] = lambda tile: False,
) -> Script:
    """This round's steps along a way. It takes no detour that its fuel would not cover."""
    if way.cost[unit.tile] in (0, FAR) or not view.spec(unit).is_mobile:
        return []
    script: Script = []
    tile, moves = unit.tile, unit.moves
    for onward in _route(view, unit, way, under_fire(view, unit, braving)):
        if moves <= 0 or halts_before(onward):
            break
        script.append(Step(unit.id, onward))
        moves = 0 if onward in view.side.board else moves - _cost_to_leave(view, unit, tile)
        tile = onward
    return script


def dash(view: View, unit: Unit, places: list[Tile], most_steps: int) -> list[Tile] | None:
    """The way to one of some free tiles close together, with a move left on arrival, if there is one."""
    grid, wanted = view.grid, set(places)
    aim = min(places, key=lambda place: grid.distance(place, unit.tile))
    spread = max(grid.distance(place, aim) for place in places)
    spent = {unit.tile: 0}
    frontier: list[tuple[int, int, Tile, list[Tile]]] = [(0, 0, unit.tile, [])]
    for _ in range(_TILES_SEARCHED):
        if not frontier:
            break
        _, _, tile, route = heappop(frontier)
        if route and tile in wanted:
            return route
        total = spent[tile] + _cost_to_leave(view, unit, tile)
        if total >= unit.moves or len(route) >= most_steps:
            continue
        for onward in grid.neighbours(tile):
            if total < spent.get(onward, FAR) and is_free(view, unit.kind, onward):
                left = 0 if onward in wanted else grid.distance(onward, aim)
                if total + left - spread < unit.moves:
                    spent[onward] = total
                    heappush(frontier, (total + left, left, onward, [*route, onward]))
    return None


def step_out(view: View, unit: Unit) -> Script:
    """From a city to the safest tile beside it."""
    exposed = under_fire(view, unit)
    places = [tile for tile in view.grid.neighbours(unit.tile) if is_free(view, unit.kind, tile)]
    return [Step(unit.id, min(places, key=exposed.__contains__))] if places else []


def _cost_to_leave(view: View, unit: Unit, tile: Tile) -> int:
    return 1 if tile == unit.tile and unit.inside else movement.cost_to_leave(view, unit.kind, tile)


def _calls_at(view: View, unit: Unit, tile: Tile) -> bool:
    """Only porters have business in a settlement."""
    return view.is_base(view.at(tile)) and appraisal.is_porter(view.spec(unit))


def _route(view: View, unit: Unit, way: Way, exposed: Container[Tile]) -> list[Tile]:
    """A search that ends a little more than a round nearer the goal, or as near as it could get."""
    grid, side, (cost, steps) = view.grid, view.side, way
    tank = fuel.fuel_range(view, unit)
    most_steps = tank if steps[unit.tile] <= tank else FAR
    near_enough = max(0, steps[unit.tile] - max(3, unit.moves))
    spent, best = {unit.tile: 0}, (cost[unit.tile], list[Tile]())
    frontier: list[tuple[int, int, bool, Tile, list[Tile]]] = [(0, cost[unit.tile], False, unit.tile, [])]
    for _ in range(_TILES_SEARCHED):
        if not frontier:
            break
        _, left, _, tile, route = heappop(frontier)
        if steps[tile] <= near_enough and left < cost[unit.tile]:
            return route
        if left < best[0] and tile not in exposed:
            best = left, route
        so_far = spent[tile] + _cost_to_leave(view, unit, tile)
        for onward in grid.neighbours(tile):
            if len(route) + steps[onward] >= most_steps or so_far >= spent.get(onward, FAR):
                continue
            if side.board.get(onward) in side.cities or (not cost[onward] and _calls_at(view, unit, onward)):
                total = so_far + (unit.moves if cost[onward] else 0)  # Entering it ends the move.
            elif is_free(view, unit.kind, onward):
                total = so_far + (_SHUN_FIRE if onward in exposed else 0)
            else:
                continue
            if total < spent.get(onward, FAR):
                spent[onward] = total
                is_diagonal = abs(onward - tile) not in (1, grid.width)
                heappush(
                    frontier, (total + cost[onward], cost[onward], is_diagonal, onward, [*route, onward])
                )
    return best[1]
