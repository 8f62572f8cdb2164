"""How far a unit can go, this turn and on its fuel, and how far known enemies could strike."""

from collections.abc import Iterator

from rexqt.core.grid import Tile
from rexqt.games.invasion.rules import combat, fuel, journeys, movement
from rexqt.games.invasion.state import Sighting, Unit
from rexqt.games.invasion.view import View
from rexqt.staff.ranges import FRESH_TURNS, flood, there_and_back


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


def known_enemies(view: View) -> Iterator[tuple[Tile, Sighting]]:
    """Those that can move, and are in sight or were seen lately."""
    for tile, seen in view.side.sightings.items():
        is_fresh = view.public.turn - seen.seen <= FRESH_TURNS or view.enemy_at(tile)
        if is_fresh and not view.spec(seen).is_base:
            yield tile, seen


def of_enemy(view: View, tile: Tile, seen: Sighting) -> set[Tile]:
    """What it could attack in one turn from where it was seen, with luck and if nobody bars its way."""
    spec, table, side = view.spec(seen), view.rules.movement, view.side

    def price(origin: Tile, onward: Tile) -> int | None:
        return None if onward in side.cities else view.entry(seen.kind, origin, onward)

    left = flood(view.grid, tile, spec.speed * table.open_hex, price)
    stands = (stand for stand, points in left.items() if points >= table.least)
    return {
        target
        for stand in stands
        for target in view.grid.neighbours(stand)
        if spec.bombards or (spec.captures or spec.raids if target in side.cities else target in left)
    } | {tile}


def safe_hexes(view: View, aircraft: Unit) -> list[Tile]:
    """Those that it could fly to and still land. Their edge is its point of no return."""
    return there_and_back(view.grid, aircraft.tile, aircraft.fuel, fuel.havens(view, aircraft))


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
