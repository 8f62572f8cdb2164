"""What the scripted players of both games do, and how it is counted."""

import os
from collections import Counter
from typing import Any
from unittest.mock import patch

from PySide6.QtWidgets import QApplication

from rexqt.client.local_seat import LocalSeat
from rexqt.client.notes import Urgency
from rexqt.client.window import GameWindow
from rexqt.core.grid import Tile
from rexqt.staff.charters import Policy
from rexqt.staff.missions import conduct
from rexqt.staff.missions.forecasts import forecast
from rexqt.staff.missions.plans import Operation, SetMission, free_number
from rexqt.staff.orders import Explore, Standby

IS_VERBOSE = "SHOW" in os.environ
TURNS_BETWEEN_LOOKS, TURNS_OF_REST = 4, 10


class Commander:
    """One person at the window. `tally` is this turn's."""

    commands: Any
    forces_of: Any
    preset: str
    size: tuple[int, int]
    policy: Policy
    explore = Explore()
    """The order that the window's button gives."""

    def __init__(self, match: Any) -> None:
        self.match, self.tally, self.shown = match, Counter[str](), set[str]()
        self.window = GameWindow(LocalSeat(match))
        patch.object(self.window.keeper, "autosave").start()
        patch.object(self.window.front, "refresh", lambda: None).start()  # Filling unseen panels is slow.
        patch.object(self.window.front, "chronicle", lambda news: []).start()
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

    def provide(self) -> None:
        """Once a turn."""

    def plan_operations(self) -> None:
        raise NotImplementedError

    def is_worth_trying(self, percent: int, operation: Operation) -> bool:
        raise NotImplementedError

    def explores(self, unit: Any) -> bool:
        return self.is_scout(unit.kind)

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
                if IS_VERBOSE:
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

    def mind_missions(self) -> None:
        """One that stops is resumed if its odds are still good, but not twice running."""
        for number, mission in list(self.view.side.missions.items()):
            if mission.trouble:
                forces, occasion = (
                    self.forces_of(self.view),
                    (mission.target, self.match.turn // TURNS_OF_REST),
                )
                if occasion not in self.resumed and self.is_worth_trying(
                    forecast(forces, mission).percent, mission
                ):
                    self.resumed.add(occasion)
                    self.give("operation", conduct.resume(forces, number, mission))
                else:
                    self.give("operation", SetMission(number, None))
                    self.read()

    def launch(self, plan: Operation) -> bool:
        """It looks at the staff's plan, and confirms it or discards it."""
        command = SetMission(free_number(self.view.side.missions), plan)
        if self.is_worth_trying(plan.percent, plan) and not self.post.check(command):
            self.give("operation", command)
            return True
        self.tally["discarded plan"] += 1
        self.next_look[plan.target] = self.match.turn + TURNS_BETWEEN_LOOKS
        return False

    def settle_idle_units(self) -> None:
        """One order for all that can explore, and one for each sort of rest."""
        self.read()
        give, turn, units = self.commands.GiveOrder, self.match.turn, self.view.side.units
        explorers = [
            id
            for id in self.post.needs.idle_units()
            if self.explores(units[id]) and self.sent_exploring.get(id, 0) < turn - 1
            if not self.post.check(give(id, self.explore))
        ]
        self.sent_exploring |= dict.fromkeys(explorers, turn)
        self.give_all([give(id, self.explore) for id in explorers])
        rests = [order for id in self.post.needs.idle_units() if (order := self.rest(id))]
        for sort in dict.fromkeys(type(command.order) for command in rests):
            self.give_all([command for command in rests if type(command.order) is sort])

    def rest(self, id: int) -> Any:
        order = self.commands.GiveOrder(id, Standby())
        return None if self.post.check(order) else order

    def give_all(self, commands: list[Any]) -> None:
        if commands:
            self.tally["selection"] += len(commands) > 1
            self.give("order", *commands)
