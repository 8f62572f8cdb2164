"""All that a front adds for its cities' plans."""

from collections.abc import Iterator
from typing import Any

from PySide6.QtWidgets import QVBoxLayout, QWidget

from rexqt.client.kit.cards import OrderGrid
from rexqt.client.kit.cities.hall import TownHall
from rexqt.client.kit.cities.plans import Plans
from rexqt.client.kit.cities.register import Register
from rexqt.ui.actions import Action
from rexqt.ui.words import say, wrapping_label


class PlanningOffice:
    def __init__(self, hall: TownHall[Any, Any]) -> None:
        self.hall, self.plans, self.register = hall, Plans(hall), Register(hall)
        self.card = QWidget()
        """For the city's own panel: its plans in brief, and the way to them."""
        self.summary, self.orders = wrapping_label(), OrderGrid(hall.post.desk.actions)
        column = QVBoxLayout(self.card)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4)
        column.addWidget(self.summary)
        column.addLayout(self.orders)

    def actions(self) -> Iterator[Action]:
        yield from self.hall.actions()
        yield self.plans.action()
        yield from self.plans.entries()
        yield self.register.action()

    def add_docks(self) -> None:
        self.plans.add_dock()
        self.register.add_dock()

    def refresh(self) -> None:
        city = self.hall.city
        self.summary.setText("\n".join(map(say, self.hall.summary(city))) if city else "")
        self.summary.setVisible(bool(self.summary.text()))
        self.orders.offer(["plans", "rally"] if city else [])
        self.hall.draw()
        self.plans.refresh()
        self.register.refresh()
