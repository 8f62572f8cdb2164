"""Rex as the staff's missions know it."""

from collections.abc import Sequence
from functools import cached_property
from math import ceil

import numpy as np

from rexqt.core.fields import MODEST
from rexqt.core.grid import Tile
from rexqt.games.rex import lookouts, sieges
from rexqt.games.rex.commands import Attack, Command, GiveOrder, Load, Refuel, Step, Unload
from rexqt.games.rex.events import Look
from rexqt.games.rex.rules import combat, fuel, movement, odds, orders, routes, transport
from rexqt.games.rex.state import Unit
from rexqt.games.rex.view import View
from rexqt.staff.charters import charter_of
from rexqt.staff.missions.forces import UNLIMITED, Objective, Outlook, Role, Threat
from rexqt.staff.missions.passages import crossing_for
from rexqt.staff.missions.plans import mission_of
from rexqt.staff.missions.viewed import ViewedForces
from rexqt.staff.orders import Defend, Follow, GoTo, March, Order, Refit, Standby, Wait, Waypoints

_UNCHARTED = 2
"""What a ship, or a porter that can go anywhere, allows for a tile never seen."""
_VOLLEYS = 3
"""That a raider gets in while a ship goes by."""


class Forces(ViewedForces[View, Unit]):
    storms_from_ships = False

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.objectives = {
            tile: Objective(seen.name, seen.owner, odds.attack_range(view, seen.kind, tile), watch)
            for tile, seen in view.side.sightings.items()
            if seen.is_city
            for watch in [(view.rules.neutral.home_range + 1) * (seen.owner == view.public.neutral_seat)]
        }
        self._grounds: dict[str, bytes] = {}

    def ground(self, kind: str) -> bytes:
        if kind not in self._grounds:
            view, spec = self.view, self.view.rules.objects[kind]
            is_bold = spec.is_ship or (
                bool(spec.carries) and all(on.may_enter for on in view.rules.figures[kind])
            )
            points = routes.points_to_cross(view, kind, unknown=_UNCHARTED * is_bold)
            if is_bold and view.grid.area > MODEST:
                np.frombuffer(points, np.uint8)[lookouts.deep_unknown(view)] = 0
            for tile in self.objectives:
                points[tile] = 0
            for base in view.bases():
                points[base.tile] = min(255, spec.speed // 2 + 1)  # It ends the move.
            self._grounds[kind] = bytes(points)
        return self._grounds[kind]

    def home_name(self, tile: Tile) -> str | None:
        return piece.name if (piece := self.view.at(tile)) and self.view.is_base(piece) else None

    def is_shelter(self, tile: Tile) -> bool:
        return self.view.is_base(self.view.at(tile))

    def age(self, tile: Tile) -> int:
        return self.view.age(self.view.side.sightings[tile])

    def obstacle(self, unit: Unit, tile: Tile) -> Unit | None:
        friend = self.view.unit_at(tile) if tile in self.view.side.board else None
        return None if friend is unit else friend

    def role(self, unit: Unit) -> Role | None:
        spec = self.view.spec(unit)
        if spec.supplies_fuel:
            return "fuel"
        if not spec.is_mobile or spec.runs_on_rail or spec.founds or spec.lays:
            return None
        cargo = (self.view.rules.objects[kind] for kind in spec.carries)
        if any(each.is_armed and not each.crashes_when_dry for each in cargo):
            return "transport" if spec.is_ship else "porter"
        if spec.crashes_when_dry:
            return "air" if spec.is_armed else None
        if spec.is_ship:
            return "escort" if spec.is_armed else None
        return "troops" if spec.is_armed and not (spec.carries or spec.surveys) else None

    def pace(self, unit: Unit) -> float:
        spec = self.view.spec(unit)
        return spec.speed if spec.is_mobile else 0

    def reach(self, unit: Unit) -> int:
        return self.view.spec(unit).attack_range if self.role(unit) in ("troops", "escort", "air") else 0

    def room(self, ship: Unit) -> int:
        return transport.room_in(self.view, ship)

    def bulk(self, unit: Unit, ship: Unit) -> int | None:
        return self.view.spec(unit).weight if unit.kind in self.view.spec(ship).carries else None

    def is_idle(self, unit: Unit) -> bool:
        if isinstance(unit.order, Defend):
            return unit.order.post not in self._beset
        return unit.order is None or isinstance(unit.order, Standby | Wait)

    @cached_property
    def _beset(self) -> set[Tile]:
        """The cities that need their defenders: a fighter is near, or lately was and they have one guard."""
        view, marks = self.view, self.view.side.sightings
        lately = {tile: view.spec(marks[tile]) for tile in self.sightings() - self.objectives.keys()}
        return {
            city.tile
            for tile, spec in lately.items()
            if spec.is_armed and not spec.surveys
            for city in view.side.cities.values()
            if self.grid.distance(city.tile, tile) <= Defend.RADIUS
            if tile in self.enemies() or view.guards(city) == 1
        }

    def is_marching(self, unit: Unit) -> bool:
        return isinstance(unit.order, March)

    def errand(self, unit: Unit) -> tuple[GoTo | Follow, Tile] | None:
        if isinstance(unit.order, Waypoints) and len(unit.order.points) == 1:  # A go-to with stops for fuel.
            return GoTo(unit.order.points[0]), unit.order.points[0]
        goal = self.view.goal(unit)
        if goal is None:
            return None
        return (unit.order, goal) if isinstance(unit.order, GoTo | Follow) else None

    def outlook(self, units: Sequence[Unit], target: Tile, turns: int) -> Outlook:
        return sieges.outlook(self.view, units, target, turns)

    def chance_against(self, unit: Unit, tile: Tile) -> float:
        """By the share of the other's hits that each takes in a round."""
        view, enemy = self.view, self.view.side.sightings[tile]
        ours = odds.attack_odds(view, unit, enemy, tile).mean_damage / enemy.hits
        theirs = self._fire_from(tile, unit).mean_damage / unit.hits
        return ours / (ours + theirs) if ours else 0.0

    def threats(self, ship: Unit) -> list[Threat]:
        view, found = self.view, []
        for tile in sorted(self.sightings() - self.objectives.keys()):
            spec, fire = view.spec(view.side.sightings[tile]), self._fire_from(tile, ship)
            if spec.is_armed:
                roaming = 2 * spec.speed * ("water" in spec.surfaces)
                chance = fire._replace(shots=fire.shots * (_VOLLEYS if roaming else 1)).kill_chance
                found += [Threat(tile, spec.attack_range + roaming, chance)] if chance else []
        return found

    def _fire_from(self, tile: Tile, unit: Unit) -> odds.Odds:
        seen = self.view.side.sightings[tile]
        return odds.attack_odds(self.view, Look(seen.kind, seen.owner, tile, seen.hits), unit, unit.tile)

    def yards(self) -> list[Tile]:
        return [city.tile for city in self.view.side.cities.values() if self.view.rules.cities.repair]

    def fuel_range(self, unit: Unit) -> int:
        return fuel.fuel_range(self.view, unit) if self.view.spec(unit).burns_fuel else UNLIMITED

    def tank(self, unit: Unit) -> int:
        spec = self.view.spec(unit)
        return spec.fuel if spec.burns_fuel else UNLIMITED

    def stations(self, unit: Unit) -> list[Tile]:
        stations = fuel.filling_stations(self.view, unit)
        return [each.tile for each in stations if not self.view.spec(each).is_mobile]

    def endurance(self, plane: Unit, fuel: int) -> int:
        """Over water, a round begun with no order of its own costs it 1."""
        return fuel - ceil(fuel / self.pace(plane)) * self.view.spec(plane).crashes_when_dry

    def can_rest(self, unit: Unit, tile: Tile) -> bool:
        return fuel.can_rest(self.view, unit, tile)

    def airfields(self, plane: Unit) -> list[Tile]:
        """A guarded city that has run dry is still one if it has a governor, who will build a depot."""
        view = self.view
        kept = (
            city for city in view.side.cities.values() if charter_of(city).policy and view.guards(city) > 1
        )
        return sorted({*filter(self.is_shelter, self.stations(plane)), *(city.tile for city in kept)})

    def step(self, unit: Unit, tile: Tile) -> Command | None:
        """It saves up only for a step that a whole turn's points would not buy."""
        view, command = self.view, Step(unit.id, tile)
        is_better_next_turn = unit.moves < movement.step_cost(view, unit, tile) <= view.spec(unit).allowance
        return None if is_better_next_turn or movement.check_step(view, command) else command

    def board(self, unit: Unit, ship: Unit) -> Command | None:
        if unit.tile == ship.tile:
            return None if transport.check_load(self.view, load := Load(unit.id, ship.id)) else load
        return self.step(unit, ship.tile) if self.view.unit_at(ship.tile) is ship else None

    def go_ashore(self, unit: Unit) -> Command | None:
        return None if transport.check_unload(self.view, command := Unload(unit.id)) else command

    def attack(self, unit: Unit, tile: Tile) -> Command | None:
        return None if combat.check_attack(self.view, command := Attack(unit.id, tile)) else command

    def refuel(self, unit: Unit) -> Command | None:
        commands = (Refuel(unit.id, tile) for tile in self.grid.within(unit.tile, 1))
        return next((command for command in commands if not fuel.check_refuel(self.view, command)), None)

    def give(self, unit: Unit, order: GoTo | Follow) -> Command | None:
        command, goal = GiveOrder(unit.id, order), orders.destination(self.view, unit, order)
        refusal = orders.check_order(self.view, command)
        return None if refusal and not (goal and crossing_for(self, unit, goal[0])) else command

    def stand_down(self, unit: Unit) -> Command | None:
        """Those who have taken a city stay to defend it, and an aircraft over water goes to land."""
        view, number = self.view, mission_of(self.missions, unit.id)
        places = self.missions[number].places[:1] if number and self.role(unit) in ("troops", "air") else ()
        rest = Standby() if fuel.can_rest(view, unit, unit.tile) else Refit("fuel")
        choices: list[Order] = [*(Defend(tile) for tile in places if self.is_shelter(tile)), rest]
        commands = (GiveOrder(unit.id, order) for order in choices)
        return next((command for command in commands if not orders.check_order(view, command)), None)
