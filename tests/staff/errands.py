"""Random scenes in which a player does nothing but give standing orders, to hold them to their promises.

The enemy stands still, so that a landing once known stays safe; or it roams, but never attacks. An
aircraft that asks for orders in the air is sent to refuel, as the window offers.
"""

from collections import Counter
from random import Random

from rexqt.games.invasion import commands as invasion_commands
from rexqt.games.invasion import events as invasion_events
from rexqt.games.invasion import marching as invasion_marching
from rexqt.games.invasion.rules.orders import is_one_way
from rexqt.games.rex import commands as rex_commands
from rexqt.games.rex import events as rex_events
from rexqt.games.rex import marching as rex_marching
from rexqt.games.rex.rules import fuel
from rexqt.staff.orders import (
    Circuit,
    Escort,
    Explore,
    Follow,
    GoHome,
    GoTo,
    Patrol,
    Refit,
    Survey,
    Waypoints,
)
from tests.games.invasion import scenes as invasion_scenes
from tests.games.rex import scenes as rex_scenes

WIDTH, HEIGHT = 22, 14
MOST_COMMANDS = 1500
"""In one round. More would mean that two orders undo each other for ever."""


def _ground(random, land, sea):
    """Islands, as rows of letters."""
    isles = [(random.randrange(WIDTH), random.randrange(HEIGHT), random.randint(1, 4)) for _ in range(7)]
    return {
        (x, y): random.choice(land if any(abs(x - a) + abs(y - b) <= r for a, b, r in isles) else sea)
        for y in range(HEIGHT)
        for x in range(WIDTH)
    }


def _drawing(random, cells, *placings):
    for ground, pieces in placings:
        free = [place for place, cell in cells.items() if cell in list(ground)]
        for place, piece in zip(random.sample(free, min(len(free), len(pieces))), pieces, strict=False):
            cells[place] += piece
    return "\n".join(" ".join(cells[x, y] for x in range(WIDTH)) for y in range(HEIGHT))


class Errands:
    """`play` counts the steps, crashes, fights and stops."""

    def play(self, turns, is_roaming=False):
        match, tally = self.scene.match, Counter()
        self.view = view = match.view(0)
        for _ in range(turns):
            for unit in list(view.side.units.values()):
                if unit.order is None and not self.is_up(unit):
                    match.submit(self.commands.GiveOrder(unit.id, self.random.choice(self.orders(unit))))
            self._march(tally)
            assert match.game.audit(match.rules, match.state) is None
            if is_roaming:
                self._roam()
            else:
                self.scene.next_turn()
            for event in match.inboxes[0].collect():
                tally.update(self.count(event))
            if match.outcome:
                break
        return tally

    def _march(self, tally):
        match, view, sent = self.scene.match, self.view, Counter()
        for _ in range(MOST_COMMANDS):
            for unit in view.side.units.values():
                if unit.order is None and self.is_up(unit) and sent[unit.id] < 4:
                    sent[unit.id] += 1
                    match.submit(self.commands.GiveOrder(unit.id, Refit("fuel")))
            if (command := self.marching.next_march_command(view)) is None:
                return
            refusal = match.submit(command)
            assert refusal is None, (command, str(refusal))
            tally["steps"] += isinstance(command, self.commands.Step)
        raise AssertionError(f"the round does not end: {command}")

    def _roam(self):
        match = self.scene.match
        match.submit(self.commands.EndRound())
        view = match.view(1)
        for unit in list(view.side.units.values()) * 2 if match.to_act == 1 else ():
            match.submit(self.stroll(unit, self.random.choice(view.grid.neighbours(unit.tile))))
        while match.to_act not in (0, None):
            match.call_bot() if match.awaits_bot else match.submit(self.commands.EndRound())

    def near(self, unit, radius=9):
        return self.random.choice(self.view.grid.within(unit.tile, radius))

    def orders(self, unit):
        points = tuple(self.near(unit) for _ in range(3))
        ward = self.random.choice(list(self.view.side.units))
        return [Explore(), Survey(points[0], 3), Waypoints(points), Circuit(points), Escort(ward)]


class InvasionErrands(Errands):
    commands, marching = invasion_commands, invasion_marching

    def __init__(self, seed):
        self.random = random = Random(seed)
        land = ["@0F0H0", "@0B0", "@1", "@n", "@n", "P0F0", "A0", "I0", "I1", "A1", "F1"]
        sea = ["V0F0F0", "D0", "S0", "T0", "W0", "S1", "S1", "S1", "S1", "D1", "B1"]
        drawing = _drawing(random, _ground(random, "....fhm", "~" * 14 + "x"), (".", land), ("~", sea))
        changes = {"options.stacking": random.random() < 0.5, "players.1.production": 1}
        self.scene = invasion_scenes.Scene(drawing, changes, seed=seed, known=random.random() < 0.3)

    def is_up(self, unit):
        return self.view.is_aloft(unit)

    def orders(self, unit):
        goal = self.near(unit)
        go_to = [] if is_one_way(self.view, unit, goal) else [GoTo(goal)]
        return [*super().orders(unit), *go_to, Patrol(goal, unit.tile), GoHome()]

    def stroll(self, unit, tile):
        return self.commands.Step(unit.id, tile, is_wary=True)

    def count(self, event):
        match event:
            case invasion_events.Crashed():
                yield "crashes"
            case invasion_events.Battle() | invasion_events.StruckNothing():
                yield "fights"
            case invasion_events.Interrupted(_, cause):
                yield cause


class RexErrands(Errands):
    commands, marching = rex_commands, rex_marching

    def __init__(self, seed):
        self.random = random = Random(seed)
        land = ["C0", "C0", "C1", "D0", "F0", "G0", "G0", "S0", "A0", "T0", "A1", "T1"]
        sea = ["B0", "H0", "Y0", "U1", "B1"]
        drawing = _drawing(random, _ground(random, "....^*", "~"), (".", land), ("~", sea))
        rules = {"quick_victory": False, "objects.gunship.fuel": 16, "objects.aero_fighter.fuel": 22}
        self.scene = scene = rex_scenes.Scene(
            drawing, ("human", "human"), rules=rules, fog=seed % 3, seed=seed
        )
        for side in scene.state.sides:
            for city in side.cities.values():
                city.auto_fire = False
        porters = [unit for unit in scene.side.units.values() if unit.kind == "hydro_porter"]
        for holder in (*scene.side.cities.values(), *porters):
            scene.add(holder, "fuel_depot", fuel=random.choice((40, 450)))

    def is_up(self, unit):
        return not fuel.can_rest(self.view, unit, unit.tile)

    def orders(self, unit):
        if not self.view.spec(unit).is_mobile:
            return [None]
        ships = [other.id for other in self.view.side.units.values() if other.kind == "gun_boat"]
        return [*super().orders(unit), *map(Follow, ships)]

    def stroll(self, unit, tile):
        return self.commands.Step(unit.id, tile)

    def count(self, event):
        match event:
            case rex_events.Lost(_, "crashed"):
                yield "crashes"
            case rex_events.Interrupted(_, cause):
                yield cause
            case _ if getattr(event, "is_fight", False):
                yield "fights"
