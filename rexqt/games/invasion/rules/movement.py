"""A step that meets no enemy."""

from typing import NamedTuple

from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.invasion.events import Bogged, Look, Moved
from rexqt.games.invasion.rules import cities, fuel, mines, sight, transport
from rexqt.games.invasion.rules.play import Play
from rexqt.games.invasion.state import Unit
from rexqt.games.invasion.view import View
from rexqt.games.invasion.words import TERRAINS
from rexqt.staff import shelving
from rexqt.staff.missions.plans import mission_of
from rexqt.staff.orders import Duty, Explore, GoHome, GoTo


class Passage(NamedTuple):
    cost: int
    berth: Unit | None = None
    """What the unit goes aboard."""
    ends_move: bool = False
    is_sure: bool = False
    """It needs no roll, however few the points left."""

    def chance(self, points: int) -> float:
        return 1.0 if self.is_sure else min(1.0, points / self.cost)


def passage(view: View, unit: Unit, tile: Tile, origin: Tile | None = None) -> Passage | None:
    """What a step takes, from the unit's hex or a later one of its route; None if the ground bars it."""
    table = view.rules.movement
    if berth := view.berth(unit.kind, tile):
        return Passage(table.open_hex, berth, ends_move=True, is_sure=True)
    cost = view.entry(unit.kind, unit.tile if origin is None else origin, tile)
    if cost is None:
        return None
    if tile in view.side.cities:
        return Passage(cost, ends_move=True, is_sure=True)
    if unit.inside is not None and origin is None:
        return Passage(table.disembark, ends_move=not view.spec(unit).flies)
    return Passage(cost)


def is_crowded(view: View, unit: Unit, tile: Tile) -> bool:
    """Whether friends keep a unit out of a hex."""
    if view.rules.options.stacking or tile not in view.side.board or tile in view.side.cities:
        return False
    return not (view.berth(unit.kind, tile) or any(view.spec(friend).is_base for friend in view.stack(tile)))


def check_move(view: View, unit: Unit, tile: Tile) -> Message | None:
    if passage(view, unit, tile) and not is_crowded(view, unit, tile):
        return None
    if full := [friend for friend in view.stack(tile) if unit.kind in view.spec(friend).carries]:
        return transport.check_room(view, unit, full[0])
    if passage(view, unit, tile):
        return translate("invasion", "One of your units is in the way, and stacking is off.")
    if city := view.side.cities.get(tile):
        return translate("invasion", "{city} is no port.").format(city=city.name)
    line = translate("invasion", "{unit} cannot enter {terrain}.")
    return line.format(unit=view.title(unit), terrain=TERRAINS[view.side.terrain[tile]])


def move(play: Play, unit: Unit, tile: Tile) -> None:
    way = passage(play.view, unit, tile)
    assert way
    points, is_rolled = unit.moves, way.chance(unit.moves) < 1
    left = points - way.cost
    unit.moves = left if left >= play.rules.movement.least else 0
    if is_rolled and play.roll(way.cost, "entry", unit) >= points:
        is_under_orders = bool(unit.order or mission_of(play.side.missions, unit.id))
        play.tell(unit.owner, Bogged(Look.of(unit), tile, round(100 * way.chance(points)), is_under_orders))
        fuel.burn(play, unit, 1)
    else:
        arrive(play, unit, tile, way, is_rolled)


def arrive(play: Play, unit: Unit, tile: Tile, way: Passage, was_rolled: bool = False) -> None:
    side, origin = play.side, unit.tile
    play.lift(unit)
    play.put(unit, tile, way.berth)
    play.tell(unit.owner, Moved(Look.of(unit), origin, was_rolled))
    is_home = way.berth is not None or tile in side.cities
    if way.ends_move:
        unit.moves = 0
    if unit.order == GoTo(tile) or shelving.has_arrived(unit) or (is_home and unit.order == GoHome()):
        unit.order = None
    if way.berth:
        transport.settle_in(play, unit)
        transport.report_loading(play, way.berth, 1)
    elif is_home:
        cities.welcome(play, unit)
    sight.show_move(play, unit, origin)
    if not is_home and mines.strike(play, unit):
        return
    found = sight.look_around(play, side, tile)
    if found == "enemy" and isinstance(unit.order, Duty) and not sight.could_fight(play.view, unit):
        found = None
    if not found and isinstance(unit.order, Explore) and _has_come_to_a_town(play, origin, tile):
        found = "city"
    if found and (found != "city" or _wants_cities(play, unit)) and not is_home:
        enemies = filter(play.view.enemy_at, play.grid.neighbours(tile) if found == "enemy" else ())
        play.interrupt(unit, found, next(enemies, None))
    sight.wake_troops(play, unit)
    fuel.burn(play, unit, 1)


def _has_come_to_a_town(play: Play, origin: Tile, tile: Tile) -> bool:
    """An explorer stops even for one that another unit found."""
    beside = play.grid.neighbours
    return any(other in play.side.towns and other not in beside(origin) for other in beside(tile))


def _wants_cities(play: Play, unit: Unit) -> bool:
    """Only those who could take a new city stop for it."""
    return any(play.spec(each).captures for each in (unit, *play.view.cargo(unit)))
