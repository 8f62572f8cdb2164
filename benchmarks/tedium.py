"""How much a player must do in a turn, with 150 objects, against `easy` by standing orders alone.

    python benchmarks/tedium.py GAME [FIRST_SEED [GAMES [PRESET]]]

A script plays in a real game window, which is never shown. It moves nothing by hand. Each of these counts
as one: an order, a selection of many, a plan that is looked at and discarded, a press of End turn, a line
that is new in the To do list (every idle unit is one, each turn), a dialog, and a card over the map.
Set SHOW in the environment to see each turn and each line.
"""

import os
import sys
from collections import Counter
from collections.abc import Iterator
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QApplication

from rexqt.client import preferences, prompts
from rexqt.client.invasion.reach import is_stranded
from rexqt.client.local_seat import LocalSeat
from rexqt.client.notes import Urgency
from rexqt.client.preferences import wear_theme
from rexqt.client.window import GameWindow
from rexqt.core.game import HUMAN, Player, Setup
from rexqt.core.grid import Tile
from rexqt.core.worldmap import UNKNOWN
from rexqt.files.rules import load_rules
from rexqt.games import GAMES
from rexqt.games.invasion import commands as invasion
from rexqt.games.invasion.forces import Forces as InvasionForces
from rexqt.games.invasion.rules.charters import products
from rexqt.games.rex import commands as rex
from rexqt.games.rex.forces import Forces as RexForces
from rexqt.lab.series import Plan
from rexqt.staff.charters import Charter, Policy, Posting, charter_of
from rexqt.staff.missions import conduct, proposals
from rexqt.staff.missions.forecasts import forecast
from rexqt.staff.missions.plans import Operation, SetMission, free_number, mission_of
from rexqt.staff.missions.ways import way_to_fire
from rexqt.staff.orders import Explore, Follow, GoHome, Standby

_IS_VERBOSE = "SHOW" in os.environ
OBJECTS, LAST_TURN = 150, 400
_TURNS_BEFORE_ACCEPTING = 25
"""It plays so many with enough objects before it accepts an offer to resign."""
_ARMIES = ("guard", "army", "fuel_depot", *["army"] * 6)
_TANKS = ("laser_tank", "laser_tank", "guard", "laser_tank", "laser_tank", "fuel_depot")
_PLANS_A_TURN, _TURNS_BETWEEN_LOOKS, _TURNS_OF_REST = 4, 4, 10
_A_TOSS = 45
_ARMING = 14
"""With so many cities it builds armor."""
_FIRST_SHIPS = ("destroyer", "transport"), ("transport", "destroyer")
"""The queues of its first two ports."""
_FEW_CITIES = 6
_OPENING = 3
"""Until it has so many cities, and for a few turns only, its new troops explore."""


class Commander:
    """One person at the window. `tally` is this turn's."""

    commands: Any
    forces_of: Any
    preset: str
    size: tuple[int, int]
    lends_the_opening = False
    """Whether `normal` plays its seat until it has enough objects."""
    policy: Policy
    odds: int
    """The least at which it starts a small operation."""
    host: int
    """So many units are sent whatever the odds."""
    fewest_troops: int
    """Idle, before it plans one."""
    explores_on_foot: bool

    def __init__(self, match: Any) -> None:
        self.match, self.tally, self.shown = match, Counter[str](), set[str]()
        self.window = GameWindow(LocalSeat(match))
        patch.object(self.window.keeper, "autosave").start()
        patch.object(self.window.front, "refresh", lambda: None).start()  # Filling unseen panels is slow.
        self.window.begin()
        self.window.screen_card.dismiss()
        self.front: Any = self.window.front
        self.post, self.seat = self.front.post, self.front.post.desk.seat
        self.next_look: dict[Tile, int] = {}
        self.sent_exploring: dict[int, int] = {}
        self.sent_home: dict[int, int] = {}
        self.yards: set[int] = set()
        self.resumed: set[tuple[Tile, int]] = set()

    # What differs by game.

    def is_scout(self, kind: str) -> bool:
        raise NotImplementedError

    def charter_for(self, city: Any) -> Any:
        raise NotImplementedError

    def provide(self) -> None:
        """Once a turn."""

    # Counting.

    @property
    def view(self) -> Any:
        return self.match.view(0)

    def give(self, what: str, *commands: Any) -> None:
        self.tally[what] += 1
        self.post.do(*commands)

    def read(self) -> None:
        """All that the window has put before the player since the last look."""
        if not self.window.screen_card.isHidden():
            self.tally["card"] += 1
            self.window.screen_card.dismiss()
            self.front.settle()
        needs = self.post.needs
        fresh = needs.queue()
        for need in fresh:
            if not self.shown.issuperset(need.points):
                self.shown.update(need.points)
                self.tally[f"to do: {need.urgency.name.lower()} {need.topic.split(' ')[0]}".strip()] += 1
                if _IS_VERBOSE:
                    print("   ", need.text)
        needs.see(*(need for need in fresh if need.urgency != Urgency.IDLE_UNIT))

    def answer(self, dialog: Any) -> bool:
        """Every dialog is met with its default."""
        self.tally["dialog"] += 1
        if button := getattr(dialog, "defaultButton", lambda: None)():
            button.click()
        return True

    # Playing.

    def play_turn(self) -> Counter[str]:
        turn, self.tally = self.match.turn, Counter()
        self.shown &= {point for need in self.post.needs.standing() for point in need.points}
        self.read()
        self.govern()
        self.provide()
        self.defend()
        self.mind_missions()
        self.plan_operations()
        while self.seat.is_acting and self.match.turn == turn:
            self.settle_idle_units()
            self.govern()
            self.tally["end turn"] += 1
            self.front.agenda.end_round()
            if self.seat.is_acting and self.match.turn == turn:
                self.read()
            assert self.tally["end turn"] < 20, "the turn will not end"
        while self.window.is_busy:
            QApplication.processEvents()
        return self.tally

    def govern(self) -> None:
        if self.view.side.usual_policy is None:
            self.give("city", self.commands.SetUsualPolicy(self.policy))
        cities = self.view.side.cities.values()
        changes = [command for city in cities if (command := self.charter_for(city))]
        for command in changes:  # As by "Copy to…", but a city at a time.
            self.give("city", command)

    def postings(self, kinds: list[str]) -> tuple[Posting, ...]:
        """Scouts explore, and all else stands ready for an operation."""
        is_opening = len(self.view.side.cities) < _OPENING
        scouts = (Posting("explore", kind) for kind in sorted(kinds) if self.is_scout(kind))
        return (Posting("explore" if is_opening and self.match.turn < 15 else "sentry"), *scouts)

    def defend(self) -> None:
        """The idle troops near an enemy who is at a city's gates are sent at it, as a group."""
        forces = self.forces_of(self.view)
        distance, cities = forces.grid.distance, [city.tile for city in self.view.side.cities.values()]
        for tile in [t for t in forces.enemies() if any(distance(t, city) <= 2 for city in cities)][:3]:
            party = [
                unit.id
                for unit in forces.units.values()
                if forces.role(unit) == "troops" and unit.moves and distance(unit.tile, tile) <= 2
                if forces.is_idle(unit) and mission_of(forces.missions, unit.id) is None
            ]
            if party and self.seat.is_acting and self.view.enemy_at(tile):
                self.tally.update(["selection", "order"])
                self.send_at(party, tile)

    def send_at(self, party: list[int], tile: Tile) -> None:
        pointer = self.front.pointer
        self.post.select_many(party)
        if intent := pointer.party_intent(tile) if self.post.party else pointer.intent_at(tile):
            pointer.carry_out(intent)

    def mind_missions(self) -> None:
        """One that stops is resumed if its odds are still good, but not twice running."""
        for number, mission in list(self.view.side.missions.items()):
            if mission.trouble:
                forces, occasion = (
                    self.forces_of(self.view),
                    (mission.target, self.match.turn // _TURNS_OF_REST),
                )
                if occasion not in self.resumed and self.is_worth_trying(
                    forecast(forces, mission).percent, mission
                ):
                    self.resumed.add(occasion)
                    self.give("operation", conduct.resume(forces, number, mission))
                else:
                    self.give("operation", SetMission(number, None))
                    self.read()

    def plan_operations(self) -> None:
        for _ in range(_PLANS_A_TURN):
            if (target := next(self.targets(), None)) is None:
                return
            forces = self.forces_of(self.view)
            plan = proposals.propose(forces, target, presses_on=True)
            command = SetMission(free_number(forces.missions), plan)
            if not self.is_worth_trying(plan.percent, plan) or self.post.check(command):
                self.tally["discarded plan"] += 1
                self.next_look[target] = self.match.turn + _TURNS_BETWEEN_LOOKS
                return
            self.give("operation", command)

    def is_worth_trying(self, percent: int, operation: Operation) -> bool:
        """A shipload wears a rival down whatever the odds, and a free city is worth a toss."""
        least = _A_TOSS if operation.owner is None else self.odds
        return percent >= least or len(operation.units) >= self.host

    def targets(self) -> Iterator[Tile]:
        """The nearest to idle troops first."""
        forces = self.forces_of(self.view)
        busy = {id for mission in forces.missions.values() for id in mission.members}
        troops = [
            unit.tile
            for unit in forces.units.values()
            if forces.role(unit) == "troops" and forces.is_idle(unit) and unit.id not in busy
        ]
        taken = {mission.target for mission in forces.missions.values() if mission.owner is None}
        free = [
            t for t in forces.objectives if t not in taken and self.next_look.get(t, 0) <= self.match.turn
        ]
        idle = [unit for unit in forces.units.values() if forces.is_idle(unit) and unit.id not in busy]
        if not any(forces.role(unit) == "transport" and (unit.holds or forces.room(unit)) for unit in idle):
            walkers = [unit for unit in idle if forces.role(unit) == "troops"][-1:]
            ways = {tile: way_to_fire(forces, unit, tile) for tile in free for unit in walkers}
            free = [tile for tile, way in ways.items() if any(map(way.leads_from, troops))]
        if len(troops) >= self.fewest_troops:
            yield from sorted(free, key=lambda tile: min(forces.grid.distance(tile, at) for at in troops))

    def settle_idle_units(self) -> None:
        """One order for all that can explore, and one for each sort of rest."""
        self.read()
        give, turn, units = self.commands.GiveOrder, self.match.turn, self.view.side.units
        forces = self.forces_of(self.view)
        is_blind = self.explores_on_foot and len(forces.objectives) <= len(forces.missions) + 1
        explorers = [
            id
            for id in self.post.needs.idle_units()
            if ((is_blind and forces.role(units[id]) == "troops") or self.is_scout(units[id].kind))
            and self.sent_exploring.get(id, 0) < turn - 1
            if not self.post.check(give(id, Explore()))
        ]
        self.sent_exploring |= dict.fromkeys(explorers, turn)
        self.give_all([give(id, Explore()) for id in explorers])
        rests = [order for id in self.post.needs.idle_units() if (order := self.rest(id))]
        for order in dict.fromkeys(command.order for command in rests):
            self.give_all([command for command in rests if command.order == order])

    def rest(self, id: int) -> Any:
        order = self.commands.GiveOrder(id, Standby())
        return None if self.post.check(order) else order

    def give_all(self, commands: list[Any]) -> None:
        if commands:
            self.tally["selection"] += len(commands) > 1
            self.give("order", *commands)


class InvasionCommander(Commander):
    commands, forces_of = invasion, InvasionForces
    size, policy, odds, host, fewest_troops = (60, 40), "balanced", 60, 4, 1
    preset, explores_on_foot = "continents", True

    def is_scout(self, kind: str) -> bool:
        spec = self.view.rules.units[kind]
        return bool(spec.flies or (spec.is_ship and not spec.carries))

    def charter_for(self, city: Any) -> Any:
        """Most ports build transports as troops wait, and most other cities armor once the realm is large."""
        cities, charter = self.view.side.cities, charter_of(city)
        ports = [each.tile for each in cities.values() if each.is_port]
        place = ports.index(city.tile) if city.is_port else None
        policy: Policy = self.policy if place is None or place % 4 == 2 else "expand"
        postings = self.postings(products(self.view, city))
        if (
            place is not None
            and place < len(_FIRST_SHIPS)
            and len(cities) >= _OPENING
            and place not in self.yards
        ):
            self.yards.add(place)
            return invasion.SetCharter(city.tile, Charter(_FIRST_SHIPS[place], False, postings, policy))
        queue = ("armor",) if place is None and len(cities) >= _ARMING and city.tile % 4 else ()
        wanted = Charter(queue, bool(queue), postings, policy)
        is_busy = charter.queue and not charter.repeats
        return None if is_busy or charter == wanted else invasion.SetCharter(city.tile, wanted)

    def provide(self) -> None:
        """Now and then its sleeping scouts look again, and so do the troops in the field if it is blind."""
        forces, is_blind = InvasionForces(self.view), len(self.view.side.towns) < _FEW_CITIES
        if self.match.turn % _TURNS_BETWEEN_LOOKS == 0:
            sleepers = [
                unit.id
                for unit in forces.units.values()
                if unit.order == Standby() and unit.inside is None
                if self.sent_exploring.get(unit.id, 0) + 2 * _TURNS_OF_REST <= self.match.turn
                if self.is_scout(unit.kind) or (is_blind and self.is_by_the_unknown(forces, unit))
            ]
            self.sent_exploring |= dict.fromkeys(sleepers, self.match.turn)
            self.give_all([invasion.GiveOrder(id, Explore()) for id in sleepers])

    def is_by_the_unknown(self, forces: Any, unit: Any) -> bool:
        terrain, near = self.view.side.terrain, forces.grid.within(unit.tile, 3)
        return forces.role(unit) == "troops" and any(terrain[tile] == UNKNOWN for tile in near)

    def rest(self, id: int) -> Any:
        home = invasion.GiveOrder(id, GoHome())
        is_aloft = self.view.is_aloft(self.view.side.units[id])
        return home if is_aloft and not self.post.check(home) else super().rest(id)

    def settle_idle_units(self) -> None:
        """An aircraft whose last landing place has fallen is given up."""
        super().settle_idle_units()
        view = self.view
        lost = [id for id in self.post.needs.idle_units() if is_stranded(view, view.side.units[id])]
        self.give_all([invasion.Skip(id) for id in lost])


class RexCommander(Commander):
    """Its cities queue troops and depots, since operations use no aircraft, and their governors research."""

    commands, forces_of = rex, RexForces
    size, policy, odds, host, fewest_troops = (80, 50), "research", 90, 16, 6
    preset, explores_on_foot, lends_the_opening = "pangaea", False, True

    def is_scout(self, kind: str) -> bool:
        return bool(self.view.rules.objects[kind].surveys)

    def charter_for(self, city: Any) -> Any:
        if self.view.side.headquarters is None:
            return rex.ChooseHeadquarters(city.id)
        postings = Posting("sentry"), Posting("explore", "hover_scout")
        charter = Charter(_TANKS if city.lines["terra"].level > 1 else _ARMIES, True, postings, self.policy)
        return None if set(charter_of(city).queue) == set(charter.queue) else rex.SetCharter(city.id, charter)

    def provide(self) -> None:
        """It keeps scouts, and buys what it is short of."""
        side, turn = self.view.side, self.match.turn
        if side.headquarters is None:
            return
        scouts = sum(self.is_scout(unit.kind) for unit in side.units.values())
        if (
            scouts < 2
            and turn % 5 == 0
            and not self.post.check(job := rex.Produce(side.headquarters, "hover_scout"))
        ):
            self.give("city", job)
        scarcest = min(side.stock, key=side.stock.__getitem__)
        purchase = rex.Trade(scarcest, min(4, side.credits // 30))
        if side.stock[scarcest] < 6 and purchase.packs and not self.post.check(purchase):
            self.give("trade", purchase)
        most = max(side.stock, key=side.stock.__getitem__)
        if side.stock[most] > 40 and turn % 4 == 0 and not self.post.check(sale := rex.Trade(most, -4)):
            self.give("trade", sale)

    def rest(self, id: int) -> Any:
        """An aircraft goes home first."""
        view, unit = self.view, self.view.side.units[id]
        if view.spec(unit).crashes_when_dry and unit.inside is None and view.side.cities:
            home = min(view.side.cities.values(), key=lambda city: view.grid.distance(city.tile, unit.tile))
            if self.sent_home.get(id) != self.match.turn and not self.post.check(
                order := rex.GiveOrder(id, Follow(home.id))
            ):
                self.sent_home[id] = self.match.turn
                return order
        return super().rest(id)


COMMANDERS: dict[str, type[Commander]] = {"invasion": InvasionCommander, "rex": RexCommander}


def opening(name: str, seed: int, preset: str) -> Any:
    game, commander = GAMES[name], COMMANDERS[name]
    setup = Setup(
        (Player("Script", HUMAN), Player("Easy", "easy")), seed, *commander.size, preset or commander.preset
    )
    match, _ = Plan(game, load_rules(game), setup).start(0)
    if commander.lends_the_opening:
        match.lend_seat(0, "normal", spares_orders=False)
        while not (match.outcome or (match.to_act == 0 and objects_of(match) >= OBJECTS)):
            match.call_bot()
        match.take_back(0)
    return match


def objects_of(match: Any) -> int:
    side = match.view(0).side
    return len(side.units) + len(side.cities)


def measure(name: str, match: Any) -> list[Counter[str]]:
    """Plays a game, and gives the tallies of the turns in which it held enough."""
    player, tallies, most = COMMANDERS[name](match), list[Counter[str]](), 0
    how = ""
    with patch.object(prompts, "run", player.answer):
        while not player.seat.is_over and match.turn <= LAST_TURN:
            if len(tallies) >= _TURNS_BEFORE_ACCEPTING and player.seat.offering():
                player.seat.accept_resignation()
                how = ", by resignation,"
                break
            objects = objects_of(match)
            tally, most = player.play_turn(), max(most, objects)
            tallies += [tally] if objects >= OBJECTS else []
            if _IS_VERBOSE:
                cities = [len(match.view(seat).side.cities) for seat in (0, 1)]
                print(f"turn {match.turn}, {objects} objects, cities {cities}: {dict(+tally)}", flush=True)
    player.window.leave()
    result = "unfinished" if not match.outcome else "won" if match.outcome.winner == 0 else "LOST"
    print(
        f"seed {match.seed}: {result}{how} in turn {match.turn}, with {most} objects at most;",
        summary(tallies),
    )
    return tallies


def summary(tallies: list[Counter[str]]) -> str:
    totals = [tally.total() for tally in tallies]
    if len(totals) < 2:
        return f"it never held {OBJECTS}"
    return (
        f"over {len(totals)} turns with {OBJECTS} or more, a median of {median(totals):g} a turn,"
        f" a mean of {mean(totals):.1f}, and at most {quantiles(totals, n=10)[-1]:.0f} in nine turns of ten"
    )


def main(name: str, first: int = 1, games: int = 3, preset: str = "") -> None:
    tallies = [
        tally for seed in range(first, first + games) for tally in measure(name, opening(name, seed, preset))
    ]
    print(f"{name}: {summary(tallies)}")
    for what, count in sum(tallies, Counter[str]()).most_common():
        print(f"  {count / len(tallies):5.2f} {what}")


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication([])
    with TemporaryDirectory() as folder:
        QSettings.setDefaultFormat(QSettings.Format.IniFormat)
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
        wear_theme()
        preferences.ANIMATION_SPEED.set(0)
        main(sys.argv[1], *map(int, sys.argv[2:4]), *sys.argv[4:])
