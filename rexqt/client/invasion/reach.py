"""How far a unit can go: this turn, and on the fuel that it has."""

from rexqt.core.grid import Tile
from rexqt.games.invasion.rules import combat, fuel, journeys, movement
from rexqt.games.invasion.state import Unit
from rexqt.games.invasion.view import View


def this_turn(view: View, unit: Unit) -> dict[Tile, int]:
    """The hexes that it could get to, with luck, and the movement points that it would have left there."""
    left, front = {unit.tile: unit.moves}, [unit.tile]
    for origin in front:
        for tile in view.grid.neighbours(origin) if left[origin] else ():
            way = movement.passage(view, unit, tile, None if origin == unit.tile else origin)
            if way is None or view.is_hostile(tile) or movement.is_crowded(view, unit, tile):
                continue
            points = left[origin] - way.cost
            points = 0 if way.ends_move or points < view.rules.movement.least else points
            if points > left.get(tile, -1):
                left[tile] = points
                front.append(tile)
    return left


def targets(view: View, unit: Unit) -> list[Tile]:
    """What it could attack this turn."""
    beside = {
        tile
        for origin, points in this_turn(view, unit).items()
        if points
        for tile in view.grid.neighbours(origin)
    }
    return [tile for tile in sorted(beside) if view.is_hostile(tile) and combat.manner_of(view, unit, tile)]


def safe_hexes(view: View, aircraft: Unit) -> list[Tile]:
    """Those that it could fly to and still land. Their edge is its point of no return."""
    distance, tank = view.grid.distance, aircraft.fuel
    havens = [haven for haven in fuel.havens(view, aircraft) if distance(aircraft.tile, haven) <= tank]
    return [
        tile
        for tile in view.grid.within(aircraft.tile, tank)
        if (spare := tank - distance(aircraft.tile, tile)) >= 0
        and any(distance(tile, haven) <= spare for haven in havens)
    ]


def spare_fuel(view: View, aircraft: Unit) -> int | None:
    """What it has beyond the way home. None if it has nowhere to land."""
    hexes = fuel.way_home(view, aircraft, aircraft.tile)
    return None if hexes is None else aircraft.fuel - hexes


def is_stranded(view: View, unit: Unit) -> bool:
    """Whether it is past its point of no return."""
    return view.is_aloft(unit) and not fuel.can_return(view, unit, unit.tile, unit.fuel)


def at_risk(view: View) -> list[Unit]:
    """The aircraft that the end of the turn would crash, or put past their point of no return."""
    crashing = [
        unit for unit in view.side.units.values() if 0 < unit.fuel <= fuel.burnt_by_waiting(view, unit)
    ]
    return crashing + [unit for unit in journeys.endangered(view) if unit not in crashing]
