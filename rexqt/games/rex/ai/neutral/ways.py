"""Routes for a neutral unit, which must always keep the fuel to get home."""

from dataclasses import dataclass

from rexqt.core.grid import Tile
from rexqt.core.paths import cheapest_route
from rexqt.games.rex.ai.neutral.memory import Memory
from rexqt.games.rex.ground import Feature, Surface
from rexqt.games.rex.rules import movement
from rexqt.games.rex.specs import Spec
from rexqt.games.rex.state import City, Unit
from rexqt.games.rex.view import View

_ENDLESS_TANK = 100
"""How far a type that needs no fuel thinks of going."""
_CITIES_TRIED = 3
_LANDINGS_TRIED = 4


def tank(spec: Spec) -> int:
    return spec.fuel if spec.burns_fuel else _ENDLESS_TANK


def fuel_left(view: View, unit: Unit) -> int:
    return unit.fuel if view.spec(unit).burns_fuel else _ENDLESS_TANK


def radius_of_action(view: View, unit: Unit) -> int:
    """The steps that a full tank takes it out, with the way back and the margin to spare."""
    return max(0, tank(view.spec(unit)) - view.rules.fuel.margin) // 2


def would_hover(view: View, unit: Unit, tile: Tile) -> bool:
    """Whether waiting there burns its fuel, and running dry there is the end of it."""
    return view.spec(unit).crashes_when_dry and view.side.terrain[tile] == Surface.WATER


def may_tread(view: View, kind: str, tile: Tile) -> bool:
    """Whether a type can stand there without setting off one of the Neutral Player's own mines."""
    if view.side.features[tile] == Feature.MINE and view.rules.objects[kind].hit_by_mines:
        return False
    return view.may_enter(kind, tile)


def is_free(view: View, kind: str, tile: Tile) -> bool:
    return tile not in view.side.board and may_tread(view, kind, tile) and not view.enemy_at(tile)


@dataclass(slots=True)
class Ways:
    view: View
    memory: Memory
    unit: Unit

    def by_ground(self, start: Tile, goal: Tile, reach: int, most_steps: int) -> list[Tile] | None:
        """The fewest steps if nobody were in the way."""
        view, kind = self.view, self.unit.kind
        last_steps = view.grid.within(goal, max(1, reach))
        if start not in last_steps and not any(may_tread(view, kind, t) for t in last_steps if t != goal):
            return None

        def cost(_: Tile, onward: Tile) -> int | None:
            return 1 if (onward == goal and not reach) or may_tread(view, kind, onward) else None

        return cheapest_route(view.grid, start, goal, cost, reach=reach, most_steps=most_steps)

    def shortest(self, goal: Tile, reach: int, most_steps: int) -> list[Tile] | None:
        """The fewest steps round everyone, to the goal itself or to open ground within `reach` of it."""
        grid, unit = self.view.grid, self.unit
        last_steps = [tile for tile in grid.within(goal, max(1, reach)) if tile != goal]
        is_there = unit.tile in last_steps and not (reach and unit.inside is not None)
        if not is_there and not any(map(self._is_clear, last_steps)):
            return None  # Spares a search of the whole countryside.

        def cost(_: Tile, onward: Tile) -> int | None:
            return 1 if (onward == goal and not reach) or self._is_clear(onward) else None

        if is_there or unit.tile not in last_steps:
            return cheapest_route(grid, unit.tile, goal, cost, reach=reach, most_steps=most_steps)
        gates = filter(self._is_clear, grid.neighbours(unit.tile))
        for gate in sorted(gates, key=lambda tile: grid.distance(tile, goal)):
            route = cheapest_route(grid, gate, goal, cost, reach=reach, most_steps=most_steps - 1)
            if route is not None:
                return [gate, *route]
        return None

    def quickest(self, route: list[Tile], most_steps: int) -> list[Tile]:
        """A way to the same end that skirts slow ground, if there are steps to spare for it."""
        view, kind, end = self.view, self.unit.kind, route[-1]
        if all(movement.cost_to_leave(view, kind, tile) == 1 for tile in route[:-1]):
            return route

        def cost(_: Tile, onward: Tile) -> int | None:
            if onward == end:
                return 1
            return movement.cost_to_leave(view, kind, onward) if self._is_clear(onward) else None

        most_steps = min(most_steps, len(route) + view.rules.fuel.margin)
        return cheapest_route(view.grid, self.unit.tile, end, cost, most_steps=most_steps) or route

    def nearest_city(self) -> City | None:
        """Of those that it has the fuel to get to."""
        view, unit = self.view, self.unit
        fuel = fuel_left(view, unit) if view.spec(unit).is_mobile else 0
        cities = sorted(view.side.cities.values(), key=lambda city: view.grid.distance(unit.tile, city.tile))
        for city in cities[:_CITIES_TRIED]:
            if self.by_ground(unit.tile, city.tile, 0, fuel):
                return city
        return None

    def to_land(self) -> list[Tile] | None:
        """For an aircraft that cannot get home: to where running dry will not lose it."""
        view, unit = self.view, self.unit
        radius = min(unit.fuel, max(view.grid.width, view.grid.height))
        ashore = [tile for tile in view.grid.within(unit.tile, radius) if not would_hover(view, unit, tile)]
        landings = [tile for tile in ashore if is_free(view, unit.kind, tile)]
        landings.sort(key=lambda tile: view.grid.distance(unit.tile, tile))
        routes = (self.shortest(tile, 0, unit.fuel) for tile in landings[:_LANDINGS_TRIED])
        return next(filter(None, routes), None)

    def _is_clear(self, tile: Tile) -> bool:
        """A friend on the march will have moved on, unless it is the very next step."""
        view, unit = self.view, self.unit
        if friend := view.side.board.get(tile):
            duty = self.memory.duties.get(friend)
            if not (duty and duty.route) or view.grid.distance(unit.tile, tile) <= 1:
                return False
        return may_tread(view, unit.kind, tile) and not view.enemy_at(tile)
