"""How much a player must do in a turn, with 150 objects, to beat `easy` by standing orders alone.

    python benchmarks/tedium.py GAME [FIRST_SEED [GAMES [WIDTH HEIGHT]]]

A script plays in a real game window, which is never shown. It moves nothing by hand. Each of these counts
as one: an order, a selection of many, a plan that is looked at and discarded, a press of End turn, a line
that is new in the To do list (every idle unit is one, each turn), a dialog, and a card over the map.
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
from rexqt.client.menus import wear_theme
from rexqt.client.notes import Urgency
from rexqt.client.seat import LocalSeat
from rexqt.client.window import GameWindow
from rexqt.core import concession
from rexqt.core.game import HUMAN, Player, Setup
from rexqt.core.grid import Tile
from rexqt.files.rules import load_rules
from rexqt.games import GAMES
from rexqt.games.invasion import commands as invasion
from rexqt.games.invasion.forces import Forces as InvasionForces
from rexqt.games.rex import commands as rex
from rexqt.games.rex.forces import Forces as RexForces
from rexqt.lab.series import Plan
from rexqt.staff.charters import Charter, Posting, charter_of
from rexqt.staff.missions import conduct, proposals
from rexqt.staff.missions.forecasts import forecast
from rexqt.staff.missions.plans import SetMission, free_number
from rexqt.staff.orders import Explore, Standby

OBJECTS, LAST_TURN = 150, 400
_ODDS = 60
_PLANS_A_TURN, _TURNS_BETWEEN_LOOKS, _TURNS_OF_REST = 2, 8, 10
_OPENING = 3
"""Until it has so many cities, its troops explore."""


class Commander:
    """One person at the window. `tally` is this turn's."""

    commands: Any
    forces_of: Any

    def __init__(self, match: Any) -> None:
        self.match, self.tally, self.shown = match, Counter[str](), set[str]()
        self.window = GameWindow(LocalSeat(match))
        self.window.keeper.autosave = lambda: None  # type: ignore[method-assign]
        self.window.begin()
        self.window.screen_card.dismiss()
        self.front: Any = self.window.front
        self.post, self.seat = self.front.post, self.front.post.desk.seat
        self.next_look: dict[Tile, int] = {}
        self.sent_exploring: dict[int, int] = {}
        self.resumed: set[tuple[Tile, int]] = set()

    # What differs by game.

    def is_scout(self, kind: str) -> bool:
        raise NotImplementedError

    def charter_for(self, city: Any) -> Any:
        raise NotImplementedError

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
        needs = self.post.needs
        fresh = needs.queue()
        for need in fresh:
            if not self.shown.issuperset(need.points):
                self.shown.update(need.points)
                self.tally[f"to do: {need.urgency.name.lower()} {need.topic.split(' ')[0]}".strip()] += 1
                if os.environ.get("SHOW"):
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
        while not (self.seat.is_acting or self.seat.is_over):
            QApplication.processEvents()
        return self.tally

    def govern(self) -> None:
        if self.view.side.usual_policy is None:
            self.give("city", self.commands.SetUsualPolicy("expand"))
        cities = self.view.side.cities.values()
        changes = [command for city in cities if (command := self.charter_for(city))]
        for command in changes:
            self.give("city", command)

    def postings(self, kinds: list[str]) -> tuple[Posting, ...]:
        """Scouts explore, and all else stands ready for an operation."""
        is_opening = len(self.view.side.cities) < _OPENING
        scouts = (Posting("explore", kind) for kind in sorted(kinds) if self.is_scout(kind))
        return (Posting("explore" if is_opening and self.match.turn < 15 else "sentry"), *scouts)

    def mind_missions(self) -> None:
        """One that stops is resumed if its odds are still good, but not twice running."""
        for number, mission in list(self.view.side.missions.items()):
            if mission.trouble:
                forces, occasion = self.forces_of(self.view), (mission.target, self.match.turn // _TURNS_OF_REST)
                if occasion not in self.resumed and forecast(forces, mission).percent >= _ODDS:
                    self.resumed.add(occasion)
                    self.give("operation", conduct.resume(forces, number, mission))
                else:
                    self.give("operation", SetMission(number, None))
                    self.read()

    def plan_operations(self) -> None:
        for target in list(self.targets())[:_PLANS_A_TURN]:
            forces = self.forces_of(self.view)
            command = SetMission(free_number(forces.missions), plan := proposals.propose(forces, target))
            if plan.percent < _ODDS or self.post.check(command):
                self.tally["discarded plan"] += 1
                self.next_look[target] = self.match.turn + _TURNS_BETWEEN_LOOKS
                return
            self.give("operation", command)

    def targets(self) -> Iterator[Tile]:
        """The nearest to idle troops first."""
        forces = self.forces_of(self.view)
        busy = {id for mission in forces.missions.values() for id in mission.members}
        troops = [
            unit.tile
            for unit in forces.units.values()
            if forces.role(unit) == "troops" and forces.is_idle(unit) and unit.id not in busy
        ]
        taken = {mission.places[0] for mission in forces.missions.values()}
        free = [t for t in forces.objectives if t not in taken and self.next_look.get(t, 0) <= self.match.turn]
        if troops:
            yield from sorted(free, key=lambda tile: min(forces.grid.distance(tile, at) for at in troops))

    def settle_idle_units(self) -> None:
        """One order for all that can explore, and one for the rest."""
        self.read()
        give, turn, units = self.commands.GiveOrder, self.match.turn, self.view.side.units
        is_blind = not self.forces_of(self.view).objectives
        explorers = [
            id
            for id in self.post.needs.idle_units()
            if (is_blind or self.is_scout(units[id].kind)) and self.sent_exploring.get(id, 0) < turn - 1
            if not self.post.check(give(id, Explore()))
        ]
        self.sent_exploring |= dict.fromkeys(explorers, turn)
        self.give_all([give(id, Explore()) for id in explorers])
        self.give_all([order for id in self.post.needs.idle_units() if (order := self.rest(id))])

    def rest(self, id: int) -> Any:
        order = self.commands.GiveOrder(id, Standby())
        return None if self.post.check(order) else order

    def give_all(self, commands: list[Any]) -> None:
        if commands:
            self.tally["selection"] += len(commands) > 1
            self.give("order", *commands)


class InvasionCommander(Commander):
    commands, forces_of = invasion, InvasionForces

    def is_scout(self, kind: str) -> bool:
        spec = self.view.rules.units[kind]
        return bool(spec.flies or (spec.is_ship and not spec.carries))

    def charter_for(self, city: Any) -> Any:
        from rexqt.games.invasion.rules.charters import products

        charter = Charter(postings=self.postings(products(self.view, city)), policy="balanced")
        return None if charter_of(city) == charter else invasion.SetCharter(city.tile, charter)

    def rest(self, id: int) -> Any:
        from rexqt.staff.orders import GoHome

        home = invasion.GiveOrder(id, GoHome())
        is_aloft = self.view.is_aloft(self.view.side.units[id])
        return home if is_aloft and not self.post.check(home) else super().rest(id)


class RexCommander(Commander):
    commands, forces_of = rex, RexForces

    def is_scout(self, kind: str) -> bool:
        spec = self.view.rules.objects[kind]
        return bool(spec.surveys or (spec.is_armed and (spec.is_ship or spec.crashes_when_dry)))

    def charter_for(self, city: Any) -> Any:
        if self.view.side.headquarters is None:
            return rex.ChooseHeadquarters(city.id)
        kinds = [kind for kind, spec in self.view.rules.objects.items() if spec.tech]
        charter = Charter(postings=self.postings(kinds), policy="balanced")
        return None if charter_of(city) == charter else rex.SetCharter(city.id, charter)


def measure(name: str, seed: int, size: tuple[int, int]) -> list[Counter[str]]:
    """Plays a game, and gives the tallies of the turns in which it held enough."""
    game = GAMES[name]
    preset = next(iter(game.map_kit.presets))
    setup = Setup((Player("Script", HUMAN), Player("Easy", "easy")), seed, *size, preset)
    match, _ = Plan(game, load_rules(game), setup).start(0)
    player, tallies, most = {"invasion": InvasionCommander, "rex": RexCommander}[name](match), [], 0
    with patch.object(prompts, "run", player.answer):
        while not player.seat.is_over and match.turn <= LAST_TURN:
            side = player.view.side
            objects = len(side.units) + len(side.cities)
            tally, most = player.play_turn(), max(most, objects)
            tallies += [tally] if objects >= OBJECTS else []
            if os.environ.get("SHOW") or match.turn % 10 == 0:
                print(match.turn, objects, len(side.cities), len(match.view(1).side.cities), len(side.missions), tally.total(), dict(+tally), flush=True)
    player.window.leave()
    result = "unfinished" if not match.outcome else "won" if match.outcome.winner == 0 else "LOST"
    print(f"seed {seed}: {result} in turn {match.turn}, with {most} objects at most; {summary(tallies)}")
    return tallies


def summary(tallies: list[Counter[str]]) -> str:
    totals = [tally.total() for tally in tallies]
    if len(totals) < 2:
        return f"it never held {OBJECTS}"
    return (
        f"over {len(totals)} turns with {OBJECTS} or more, a median of {median(totals):g} a turn,"
        f" a mean of {mean(totals):.1f}, and at most {quantiles(totals, n=10)[-1]:.0f} in nine turns of ten"
    )


def main(name: str, first: int = 1, games: int = 3, width: int = 60, height: int = 40) -> None:
    tallies = [tally for seed in range(first, first + games) for tally in measure(name, seed, (width, height))]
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
        main(sys.argv[1], *map(int, sys.argv[2:]))
