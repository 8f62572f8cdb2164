"""The map's starts, regions and cities as a list, to find, name, reorder and remove them."""

from functools import partial
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from editors.map_editor import edits
from editors.map_editor.bench import Bench
from editors.map_editor.document import Changed
from editors.map_editor.inspector import Inspector
from rexqt.client.kit.places import coordinates
from rexqt.client.palette import Choice, show_places
from rexqt.core.grid import Tile
from rexqt.core.text import translate
from rexqt.core.worldmap import Site
from rexqt.ui.art import counter_icon, icon
from rexqt.ui.tables import Report, Row
from rexqt.ui.towns import seat_livery
from rexqt.ui.words import say

_COLUMNS = translate("map_editor", "Place"), translate("map_editor", "At")
_AT_ONCE = 200
"""Cities. A longer list waits until the designer pauses."""


class _Place(NamedTuple):
    field: str
    """The plan's list that holds it."""
    number: int


class Places(QWidget):
    pointed = Signal(int)

    def __init__(self, bench: Bench, inspector: Inspector) -> None:
        super().__init__()
        self._bench = bench
        self._is_current = False
        self.table = Report(_COLUMNS, translate("map_editor", "The places on the map are listed here."))
        self.table.setSelectionMode(Report.SelectionMode.SingleSelection)
        self.table.installEventFilter(self)
        self.rename = QPushButton(say(translate("map_editor", "Change…")))
        self.promote = QPushButton(say(translate("map_editor", "Earlier seat")))
        self.remove = QPushButton(say(translate("map_editor", "Remove")))
        row, column = QHBoxLayout(), QVBoxLayout(self)
        for button, act in (
            (self.rename, self._rename),
            (self.promote, self._promote),
            (self.remove, self._remove),
        ):
            button.clicked.connect(act)
            row.addWidget(button)
        column.setContentsMargins(0, 0, 0, 3)
        column.addWidget(self.table)
        column.addLayout(row)
        self.setFocusProxy(self.table)
        self.table.chosen.connect(self._go_to)
        self.table.doubleClicked.connect(self.rename.click)
        self.table.selectionModel().selectionChanged.connect(self._enable)
        bench.document.changed.connect(self._follow)
        inspector.paused.connect(self._list)
        self._list()

    def search(self) -> None:
        self._list()
        show_places(self.window(), map(self._choice, self.table.rows))

    def _choice(self, row: Row) -> Choice:
        assert isinstance(row.key, _Place)
        name, where, *_ = row.cells
        return Choice((str(name), "", str(where)), partial(self._go_to, row.key), row.icon)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.key() not in (Qt.Key.Key_Delete, Qt.Key.Key_F2):
            return False
        if event.type() == QEvent.Type.KeyPress:
            (self.remove if event.key() == Qt.Key.Key_Delete else self.rename).click()
        event.accept()
        return True

    @property
    def _chosen(self) -> _Place:
        """With an empty field if there is none."""
        keys = self.table.selected_keys() if self._is_current else []
        return next((key for key in keys if isinstance(key, _Place)), _Place("", 0))

    def _tile(self, place: _Place) -> Tile:
        plan = self._bench.draft.plan
        thing = getattr(plan, place.field)[place.number]
        if isinstance(thing, Site):
            return thing.tile
        return Tile((thing.top + thing.bottom) // 2 * plan.grid.width + (thing.left + thing.right) // 2)

    def _follow(self, changed: Changed) -> None:
        if changed.plan:
            self._is_current = False
            self._enable()
            if len(self._bench.draft.sites) <= _AT_ONCE:
                self._list()

    def _list(self) -> None:
        if self._is_current:
            return
        plan, rows, unnamed = self._bench.draft.plan, [], say(translate("map_editor", "(unnamed)"))
        kit = self._bench.draft.kit
        self.table.set_columns([*_COLUMNS, kit.worth.title] if kit.worth else _COLUMNS)

        def figures(site: Site) -> list[str | int]:
            place = coordinates(plan.grid, site.tile)
            return [place, self._bench.draft.worth_of(site)] if kit.worth else [place]

        for seat, site in enumerate(plan.starts):
            title = translate("map_editor", "Start {seat}: {name}").format(
                seat=seat + 1, name=site.name or unnamed
            )
            emblem = counter_icon(kit.start_picture, seat_livery(kit, seat))
            rows.append(Row(_Place("starts", seat), [say(title), *figures(site)], emblem))
        for seat, region in enumerate(plan.regions):
            title = translate("map_editor", "Region {seat}").format(seat=seat + 1)
            corners = f"{region.left}, {region.top} – {region.right}, {region.bottom}"
            rows.append(
                Row(_Place("regions", seat), [say(title), corners, *[""] * bool(kit.worth)], icon("region"))
            )
        for number, site in enumerate(plan.cities):
            name, emblem = site.name or unnamed, counter_icon(kit.city_picture, seat_livery(kit, site.owner))
            if site.owner is not None:
                name = say(
                    translate("map_editor", "{name} (seat {seat})").format(name=name, seat=site.owner + 1)
                )
            rows.append(Row(_Place("cities", number), [name, *figures(site)], emblem))
        self.table.set_rows(rows)
        self._is_current = True
        self._enable()

    def _enable(self) -> None:
        field, number = self._chosen
        self.rename.setEnabled(field in ("starts", "cities"))
        self.promote.setEnabled(field in ("starts", "regions") and number > 0)
        self.remove.setEnabled(bool(field))

    def _go_to(self, place: _Place) -> None:
        if self._is_current:
            self.pointed.emit(self._tile(place))

    def _rename(self) -> None:
        self._bench.name_wanted.emit(self._tile(self._chosen))

    def _promote(self) -> None:
        (field, seat), draft = self._chosen, self._bench.draft
        self._bench.commit(
            translate("map_editor", "Reorder the seats"), edits.seat_earlier(draft, field, seat)
        )
        self.table.select_key(_Place(field, seat - 1))

    def _remove(self) -> None:
        place, draft = self._chosen, self._bench.draft
        if place.field == "regions":
            regions = [region for seat, region in enumerate(draft.plan.regions) if seat != place.number]
            self._bench.commit(
                translate("map_editor", "Remove a region"), edits.revise(draft, regions=regions)
            )
        else:
            patch = edits.erase(draft, np.array([self._tile(place)]))
            self._bench.commit(translate("map_editor", "Remove a city"), patch)
