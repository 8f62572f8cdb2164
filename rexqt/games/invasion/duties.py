"""What the staff needs to know of a unit on a duty, and the commands that it gives it."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from msgspec import structs

from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.paths import StepCost
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.invasion.commands import Board, Command, GiveOrder, Halt, Step
from rexqt.games.invasion.ground import WATERS, Terrain
from rexqt.games.invasion.rules import fuel, movement, routes
from rexqt.games.invasion.state import March, Unit
from rexqt.games.invasion.view import View
from rexqt.staff import refuelling
from rexqt.staff.on_duty import OnDuty
from rexqt.staff.orders import AnyDuty, Explore, Refit, Stop
from rexqt.staff.travellers import RESERVE, Station

_LAND = frozenset(Terrain) - {*WATERS, Terrain.ICE, Terrain.FORBIDDEN}
_OFF_THE_ROAD = 0.3
"""What an unexplored hex is worth to troops who could follow a road instead."""
_OPEN_SEA, _ICY_SEA = 0.4, 0.1
"""What an unexplored hex is worth to a ship or an aircraft, where one beside land is worth 1."""


def is_mined(view: View, unit: Unit, tile: Tile) -> bool:
    mine = view.side.mines.get(tile)
    return mine is not None and mine.owner != unit.owner and mine.domain == view.spec(unit).domain


def waits_for_aircraft(view: View, unit: Unit, tile: Tile) -> bool:
    """Whether its next step would take away the deck that one of them needs, or bar its last way down."""
    if _sails_from_aircraft(view, unit, tile):
        return True
    planes = () if view.is_aloft(unit) else _passing_over(view, unit, tile)
    return any(_is_cut_off(view, plane, tile) and not _is_cut_off(view, plane) for plane in planes)


def _passing_over(view: View, unit: Unit, tile: Tile) -> list[Unit]:
    """The other aircraft whose way down might lead over a hex that the unit would close to them."""
    if view.rules.options.stacking or tile in view.side.cities:
        return []
    return [
        plane
        for plane in view.side.units.values()
        if plane.fuel and plane is not unit and view.is_aloft(plane)
        if fuel.can_return(view, plane, tile, plane.fuel - view.grid.distance(plane.tile, tile))
    ]


def _is_cut_off(view: View, plane: Unit, barred: Tile | None = None) -> bool:
    who = UnitOnDuty(view, plane, Refit("fuel"))
    who.barred = barred
    return refuelling.way_down(who) is None


def _sails_from_aircraft(view: View, ship: Unit, tile: Tile) -> bool:
    guests = {kind for kind in view.spec(ship).carries if view.rules.units[kind].flies}
    return any(
        refuelling.is_left_behind(UnitOnDuty(view, plane, Refit("fuel")), ship.tile, tile)
        for plane in (view.side.units.values() if guests else ())
        if plane.kind in guests and view.is_aloft(plane)
    )


class UnitOnDuty(OnDuty[Command]):
    barred: Tile | None = None
    """A hex that it supposes to be closed."""

    def __init__(self, view: View, unit: Unit, order: AnyDuty) -> None:
        self.view, self.unit, self.order, self.spec = view, unit, order, view.spec(unit)
        self.grid, self.tile, self.sight, self.stride = view.grid, unit.tile, 1, view.rules.movement.open_hex
        self.falls, self.tank, self.full_tank = self.spec.flies, unit.fuel, self.spec.range * self.spec.flies
        self.health, self.idle_burn = unit.hits / self.spec.hits, fuel.burnt_by_waiting(view, unit)

    def price(self, origin: Tile, tile: Tile) -> int | None:
        side = self.view.side
        if tile == self.barred:
            return None
        if tile in side.board and self.falls and tile != self.tile and self.is_crowded(tile):
            return None
        if (tile in side.sightings and self._may_lurk(tile)) or (
            tile in side.mines and is_mined(self.view, self.unit, tile)
        ):
            return None
        return self._usual_price(origin, tile)

    def way(self, start: Tile, goal: Tile, reach: int, most_steps: int) -> list[Tile] | None:
        return routes.find_route(self.view, structs.replace(self.unit, tile=start), goal, reach)

    def is_explored(self, tile: Tile) -> bool:
        return self.view.side.terrain[tile] != UNKNOWN

    def is_certain(self, tile: Tile) -> bool:
        """An enemy may still be where it was last seen."""
        return self.is_explored(tile) and tile not in self.view.side.sightings

    def is_crowded(self, tile: Tile) -> bool:
        return movement.is_crowded(self.view, self.unit, tile)

    def is_taken(self, tile: Tile) -> bool:
        view = self.view
        would_board = not self.falls and tile in view.side.board and view.berth(self.unit.kind, tile)
        return view.is_hostile(tile) or bool(would_board) or (tile != self.tile and self.is_crowded(tile))

    def can_rest(self, tile: Tile) -> bool:
        return (
            not self.view.is_aloft(self.unit)
            if tile == self.tile
            else not self.falls or tile in self.stations
        )

    def is_full(self) -> bool:
        return not self.view.is_aloft(self.unit)

    def find_stations(self) -> Mapping[Tile, Station]:
        return {
            tile: Station(spare=RESERVE + self._drift(tile)) for tile in fuel.havens(self.view, self.unit)
        }

    def workshops(self) -> Mapping[Tile, int]:
        return {
            tile: 0 for tile, city in self.view.side.cities.items() if city.is_port or not self.spec.is_ship
        }

    def whereabouts(self, friend: PieceId) -> Tile | None:
        unit = self.view.side.units.get(friend)
        return unit.tile if unit else None

    def is_in_the_way(self) -> bool:
        planes = _passing_over(self.view, self.unit, self.tile)
        return any(plane.moves and _is_cut_off(self.view, plane) for plane in planes)

    def others_explore(self) -> Sequence[Tile]:
        return [
            other.order.leg[-1]
            for other in self.view.side.units.values()
            if isinstance(other.order, Explore) and other.order.leg and other.id != self.unit.id
            if self.view.spec(other).domain == self.spec.domain
        ]

    def worth(self, unexplored: Tile) -> float:
        """Cities stand on land, so a hex is judged by what is known to lie round it."""
        side, neighbours = self.view.side, self.grid.neighbours(unexplored)
        if self._is_at_a_road_end:
            return 1 if any(side.roads[other] for other in neighbours) else _OFF_THE_ROAD
        around = {side.terrain[other] for other in neighbours}
        if not around.isdisjoint(_LAND):
            return 1
        if self.spec.domain == "land" or around.isdisjoint(WATERS):
            return 0
        return _ICY_SEA if Terrain.ICE in around else _OPEN_SEA

    def give(self, order: AnyDuty | None) -> Command:
        return GiveOrder(self.unit.id, order)

    def take_step(self, tile: Tile) -> Command | None:
        if is_mined(self.view, self.unit, tile):
            return self.halt("blocked")
        is_needed = waits_for_aircraft(self.view, self.unit, tile)
        return None if is_needed else Step(self.unit.id, tile, is_wary=True)

    def fill_up(self) -> Command | None:
        """Coming to a city or a deck does it, unless it has just taken off from there."""
        deck = self.view.berth(self.unit.kind, self.tile) if self.view.is_aloft(self.unit) else None
        return Board(self.unit.id, deck.id) if deck else None

    def halt(self, obstacle: Stop) -> Command:
        return Halt(self.unit.id, obstacle)

    @cached_property
    def _usual_price(self) -> StepCost:
        return routes.step_prices(self.view, self.unit, None)

    @cached_property
    def _is_at_a_road_end(self) -> bool:
        """Roads join cities, so troops follow one that runs on unseen."""
        beside, roads = self.grid.neighbours, self.view.side.roads
        return self.spec.uses_roads and any(
            roads[tile] and not self.view.is_hostile(tile) and not all(map(self.is_explored, beside(tile)))
            for tile in beside(self.tile)
        )

    def _may_lurk(self, tile: Tile) -> bool:
        """Whether the enemy last seen there could be there still, and not be seen from beside it."""
        seen = self.view.side.sightings[tile]
        enemy = self.view.spec(seen)
        if not ((enemy.submerges and not self.spec.has_sonar) or (self.spec.submerges and not enemy.is_ship)):
            return False
        return seen.seen == self.view.public.turn or not self._is_desperate

    @cached_property
    def _is_desperate(self) -> bool:
        """An aircraft with no other way down tries where a submarine was: a wary step costs it nothing."""
        if not self.view.is_aloft(self.unit):
            return False
        careful = UnitOnDuty(self.view, self.unit, self.order)
        careful._is_desperate = False
        return refuelling.way_down(careful) is None

    def _drift(self, haven: Tile) -> int:
        """How far a ship under way may sail while the aircraft is up."""
        view = self.view
        ships = [] if haven in view.side.cities else view.stack(haven)
        decks = [view.spec(ship) for ship in ships if isinstance(ship.order, March)]
        speed = max((deck.speed for deck in decks if self.unit.kind in deck.carries), default=0)
        return speed * -(-self.spec.range // self.spec.speed)
