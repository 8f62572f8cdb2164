"""What one neutral unit does next."""

from rexqt.core.grid import Tile
from rexqt.games.rex.ai.neutral import mining, posts
from rexqt.games.rex.ai.neutral.enemies import enemies_near
from rexqt.games.rex.ai.neutral.memory import Memory
from rexqt.games.rex.ai.neutral.ways import Ways, fuel_left, is_free, radius_of_action, tank, would_hover
from rexqt.games.rex.commands import Attack, Command, GiveOrder, Lay, Step
from rexqt.games.rex.rules import odds
from rexqt.games.rex.state import City, Unit
from rexqt.games.rex.view import View
from rexqt.staff.orders import GoTo

_ENEMIES_TRIED = 3
_PATIENCE = 4
"""Rounds for which a raider waits for the way to clear."""


class Tactics:
    def __init__(self, view: View, memory: Memory, unit: Unit) -> None:
        self.view, self.memory, self.unit = view, memory, unit
        self.spec, self.duty = view.spec(unit), memory.duties[unit.id]
        self.home = None if self.duty.home is None else view.side.cities.get(self.duty.home)
        self.fuel = fuel_left(view, unit)
        self.ways = Ways(view, memory, unit)

    def next_command(self) -> Command | None:
        """None once it is done for the round."""
        unit, duty = self.unit, self.duty
        if duty.route and duty.route[0] == unit.tile:
            del duty.route[0]
        if unit.moves == 0:
            is_flying_on = duty.route and unit.inside is None and would_hover(self.view, unit, unit.tile)
            return GiveOrder(unit.id, GoTo(duty.route[0])) if is_flying_on else None  # That burns no fuel.
        if command := self._decide():
            if not isinstance(command, Step):
                duty.route = []
            return command
        duty.route = []
        return GiveOrder(unit.id, None) if isinstance(unit.order, GoTo) else None

    def _decide(self) -> Command | None:
        duty, home = self.duty, self.home
        if home is None:
            return self._land() or self._engage()
        self._take_stock(home)
        if duty.is_mending and self.unit.inside == home.id:
            return None
        if not duty.is_returning and (
            command := self._engage() or self._raid(home) or self._patrol() or self._mine(home)
        ):
            return command
        if not (duty.is_returning or duty.raid is not None) and (command := self._take_post(home)):
            return command
        return self._go_home(home) if duty.is_returning else None

    def _take_stock(self, home: City) -> None:
        """It turns for home at half hits, or when it cannot afford to hover any longer."""
        view, unit, duty = self.view, self.unit, self.duty
        if 2 * unit.hits <= self.spec.hits or unit.hits == self.spec.hits:
            duty.is_mending = unit.hits < self.spec.hits
        is_short = would_hover(view, unit, unit.tile) and (
            self.fuel <= view.grid.distance(unit.tile, home.tile) + view.rules.fuel.margin
        )
        if duty.is_mending or is_short:
            duty.is_returning, duty.raid, duty.patrol = True, None, None
        if unit.inside == home.id:
            duty.is_returning = False

    def _engage(self) -> Command | None:
        view, unit, duty, table = self.view, self.unit, self.duty, self.view.rules.neutral
        if not self.spec.is_armed:
            return None
        enemies = enemies_near(view, unit.tile, table.own_range)
        if self.home and duty.raid is None and duty.patrol is None:
            enemies += (t for t in enemies_near(view, self.home.tile, table.home_range) if t not in enemies)
        enemies = [tile for tile in enemies if self._is_quarry(tile)]
        if not enemies:
            return None
        if attack := self._fire(enemies):
            return attack
        enemies.sort(key=lambda tile: (view.grid.distance(unit.tile, tile), tile != duty.goal))
        for tile in enemies[:_ENEMIES_TRIED] if self.spec.is_mobile else ():
            reach = self.spec.attack_range if view.enemy_at(tile) else 1
            longest = view.grid.distance(unit.tile, tile) + table.home_range
            if (step := self._venture(tile, max(1, reach), longest)) or duty.is_returning:
                return step
        return None

    def _is_quarry(self, tile: Tile) -> bool:
        """A scout reports bases and leaves them to the raiders. Nobody hunts what it could not see."""
        sighting = self.view.side.sightings[tile]
        if self.view.is_base(sighting):
            return not self.spec.surveys
        is_hidden = self.view.spec(sighting).submerges and not self.spec.sees_submerged
        return self.view.age(sighting) == 0 or not is_hidden

    def _fire(self, tiles: list[Tile]) -> Attack | None:
        """At whichever of them in range it would do most harm to."""
        view, unit = self.view, self.unit
        reach = odds.attack_range(view, unit.kind, unit.tile) if unit.inside is None else 0

        def harm(tile: Tile) -> float:
            chances = odds.attack_odds(view, unit, view.side.sightings[tile], tile)
            return round(chances.mean_damage / chances.target_hits, 6)

        targets = [t for t in tiles if view.enemy_at(t) and view.grid.distance(unit.tile, t) <= reach]
        return Attack(unit.id, max(targets, key=harm)) if targets else None

    def _raid(self, home: City) -> Command | None:
        view, duty, target = self.view, self.duty, self.duty.raid
        if target is None or duty.is_returning:
            return None
        reach, radius = max(1, self.spec.attack_range), radius_of_action(view, self.unit)
        if target not in duty.in_reach:
            duty.in_reach[target] = self.ways.by_ground(home.tile, target, reach, radius) is not None
        if (
            view.is_base(view.side.sightings.get(target))
            and duty.in_reach[target]
            and duty.rounds_held_up < _PATIENCE
        ):
            longest = radius + view.rules.neutral.home_range
            command = self._fire([target]) or self._venture(target, reach, longest)
            duty.rounds_held_up = 0 if command else duty.rounds_held_up + 1
            return command
        duty.raid = None
        return None

    def _patrol(self) -> Step | None:
        duty = self.duty
        if duty.patrol is None or duty.is_returning:
            return None
        if step := self._venture(duty.patrol, 1, self.fuel // 2):
            return step
        duty.patrol = None
        return None

    def _mine(self, home: City) -> Step | Lay | None:
        """A layer is used up by its work, so it keeps no fuel for the way back."""
        unit, duty = self.unit, self.duty
        if not mining.is_layer(self.spec):
            return None
        site = duty.site = mining.choose_site(self.view, self.memory, home, unit)
        if site is None:
            return None
        if site == unit.tile:
            self.memory.mines[site] = home.id
            return Lay(unit.id)
        if step := self._carry_on(site):
            return step
        if is_free(self.view, unit.kind, site) and (route := self.ways.shortest(site, 0, self.fuel)):
            return self._set_out(site, route)
        duty.site = None
        return None

    def _take_post(self, home: City) -> Step | None:
        """Only field units have one. The rest wait in their city, as does any that is low on fuel."""
        unit, duty = self.unit, self.duty
        is_outside = unit.inside != home.id
        if not posts.is_field_unit(self.spec) or (is_outside and 2 * self.fuel < tank(self.spec)):
            duty.is_returning = is_outside
            return None
        if duty.post is None or not (duty.post == unit.tile or is_free(self.view, unit.kind, duty.post)):
            duty.post = posts.find_post(self.view, self.memory, home, unit)
        if duty.post == unit.tile:
            return None
        if duty.post is not None:
            longest = self.view.grid.distance(unit.tile, duty.post) + self.view.rules.neutral.home_range
            if step := self._venture(duty.post, 0, longest):
                return step
        duty.post, duty.is_returning = None, is_outside
        return None

    def _venture(self, goal: Tile, reach: int, longest: int) -> Step | None:
        """A step towards a goal that it can come home from. If only fuel is lacking, it goes to get some."""
        view, unit, duty, home = self.view, self.unit, self.duty, self.home
        if step := self._carry_on(goal):
            return step
        route = self.ways.shortest(goal, reach, longest)
        if not route:
            return None
        if home is None:
            is_safe = len(route) <= self.fuel and not any(would_hover(view, unit, tile) for tile in route)
            return self._set_out(goal, route) if is_safe else None

        margin = view.rules.fuel.margin
        reserve = 2 * margin if would_hover(view, unit, route[-1]) else margin
        back = self.ways.by_ground(route[-1], home.tile, 0, (tank(self.spec) - reserve) // 2)
        if back is None:
            return None
        most_steps = self.fuel - len(back) - reserve
        if len(route) <= most_steps:
            return self._set_out(goal, self.ways.quickest(route, most_steps))
        if unit.inside != home.id:
            duty.is_returning, duty.patrol = True, None
            if view.grid.distance(unit.tile, home.tile) > view.rules.neutral.home_range:
                duty.raid = None
        return None

    def _go_home(self, home: City) -> Command | None:
        """One that is cut off fights where it stands. One that can never get there needs another home."""
        view, unit, duty = self.view, self.unit, self.duty
        if len(duty.route) <= self.fuel and (step := self._carry_on(home.tile)):
            return step
        if route := self.ways.shortest(home.tile, 0, self.fuel):
            return self._set_out(home.tile, self.ways.quickest(route, self.fuel - view.rules.fuel.margin))
        if not self.ways.by_ground(unit.tile, home.tile, 0, self.fuel):
            duty.home, duty.newest_city, duty.post = None, 0, None
        return self._land() or self._fire(odds.targets_of(view, unit))

    def _land(self) -> Step | None:
        unit = self.unit
        if unit.inside is not None or not would_hover(self.view, unit, unit.tile):
            return None
        route = self.ways.to_land()
        return self._set_out(route[-1], route) if route else None

    def _carry_on(self, goal: Tile) -> Step | None:
        view, unit, duty = self.view, self.unit, self.duty
        if duty.goal != goal or not duty.route or duty.route[0] not in view.grid.neighbours(unit.tile):
            return None
        onward = duty.route[0]
        is_open = is_free(view, unit.kind, onward) or (onward == goal and isinstance(view.at(goal), City))
        return Step(unit.id, onward) if is_open else None

    def _set_out(self, goal: Tile, route: list[Tile]) -> Step:
        self.duty.goal, self.duty.route = goal, route
        return Step(self.unit.id, route[0])
