"""A map's fairness, as the generator and the map editor both show it."""

from collections.abc import Callable, Sequence
from math import floor
from typing import Any, NamedTuple

from PySide6.QtWidgets import QHeaderView

from rexqt.core.game import MapKit
from rexqt.core.text import Message, translate
from rexqt.core.worldmap import Fairness, Prospects, worst_share
from rexqt.ui.art import counter_icon
from rexqt.ui.tables import Report, Row
from rexqt.ui.towns import seat_livery
from rexqt.ui.words import say

FAIR = 0.85


class Stake(NamedTuple):
    """Something of which every start should have as much within reach."""

    title: Message
    count: Callable[[Prospects], int]

    def share(self, fairness: Fairness) -> int:
        """In percent: what the worst start has of the best's."""
        return percent(worst_share([self.count(start) for start in fairness.starts]))


def stakes_of(kit: MapKit[Any]) -> list[Stake]:
    stakes = [Stake(translate("editors", "Cities"), lambda start: start.cities)]
    if kit.deposits:
        stakes.append(Stake(translate("editors", "Deposits"), lambda start: start.deposits))
    if kit.worth:
        stakes.append(Stake(kit.worth.title, lambda start: start.worth))
    return stakes


def percent(share: float) -> int:
    """Rounded down, so that a map never seems to reach a mark that it misses."""
    return floor(100 * share + 1e-9)


class StartsTable(Report):
    """What each start has, in its game's own terms. A row's key is the start's tile."""

    def __init__(self, placeholder: Message | str = "") -> None:
        super().__init__([""], placeholder)
        header = self.horizontalHeader()
        header.setSortIndicatorShown(False)  # It takes room in every column, and the last would not fit.
        header.setSectionsClickable(False)
        header.setStyleSheet("QHeaderView::section { padding: 3px 4px }")
        header.setMinimumSectionSize(0)

    def show_starts(self, kit: MapKit[Any], starts: Sequence[Prospects]) -> None:
        stakes, header = stakes_of(kit), self.horizontalHeader()
        titles = [stake.title for stake in stakes] + [translate("editors", "Ocean")] * kit.has_ports
        self.set_columns([translate("editors", "No."), *titles, translate("editors", "Rival")])
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        rows = []
        for seat, start in enumerate(starts):
            ocean = say(translate("editors", "Yes") if start.has_ocean else translate("editors", "No"))
            cells: list[str | int] = [seat + 1, *(stake.count(start) for stake in stakes)]
            cells += [*[ocean] * kit.has_ports, start.rival or "–"]
            emblem = counter_icon(kit.start_picture, seat_livery(kit, seat))
            rows.append(Row(start.start.tile, cells, emblem, tooltip=start.start.name))
        self.set_rows(rows)
