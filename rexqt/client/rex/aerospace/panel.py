"""The Satellites dock."""

from collections.abc import Iterator

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from rexqt.client.kit.page import Page
from rexqt.client.kit.places import place
from rexqt.client.rex import phrases
from rexqt.client.rex.aerospace import orbits
from rexqt.client.rex.board import livery
from rexqt.client.rex.panels.parts import emblem
from rexqt.client.rex.post import Post
from rexqt.core.game import PieceId
from rexqt.core.text import translate
from rexqt.games.rex.state import Overflight, Satellite, Unit
from rexqt.games.rex.view import View
from rexqt.ui.art import counter_icon
from rexqt.ui.tables import FilteredReport, Row
from rexqt.ui.words import say, sentence

_COLUMNS = (
    translate("rex", "Satellite"),
    translate("rex", "Orbit"),
    translate("rex", "Changes left"),
    translate("rex", "Where"),
)
_BUTTONS = ("launch", "rename_satellite", "scuttle")


class SatellitesPanel(Page[Post]):
    name, title, key, picture = "satellites", translate("rex", "Satellites"), "F6", "satellite"

    def furnish(self) -> None:
        placeholder = translate("rex", "Your satellites, and the enemy’s that you see, will be listed here.")
        self.report = FilteredReport(_COLUMNS, placeholder)
        self.setFocusProxy(self.report)
        self.report.table.chosen.connect(self._go_to)
        self.report.table.selectionModel().selectionChanged.connect(self.post.desk.actions.refresh)
        self.buttons = {id: self.post.desk.actions.button(id) for id in _BUTTONS}
        row, column = QHBoxLayout(self), QVBoxLayout()
        row.setContentsMargins(0, 0, 4, 0)
        column.setContentsMargins(0, 4, 0, 4)
        for button in self.buttons.values():
            column.addWidget(button)
        column.addStretch()
        row.addWidget(self.report, 1)
        row.addLayout(column)

    def sizeHint(self) -> QSize:
        return QSize(800, 11 * self.fontMetrics().height())

    @property
    def chosen(self) -> Satellite | None:
        """One's own in orbit that is selected here, or else the only one."""
        own = list(self.post.view.side.satellites.values())
        keys = self.report.table.selected_keys() if self._is_furnished else []
        if len(own) == 1 and not (keys and self.isVisible()):
            return own[0]
        return next((satellite for satellite in own if satellite.id in keys), None)

    def fill(self, view: View) -> None:
        self.report.table.set_rows(_rows(view))

    def blank(self) -> None:
        self.report.blank()

    def _go_to(self, key: PieceId | Overflight) -> None:
        post = self.post
        piece = (
            key if isinstance(key, Overflight) else post.view.side.satellites.get(key) or post.view.find(key)
        )
        if piece is None:
            return  # It was lost in the events that are being played.
        post.select(piece.id if isinstance(piece, Unit) else None, shows_panel=False)
        self.point_out(piece.tile)


def _rows(view: View) -> Iterator[Row]:
    for own in view.side.satellites.values():
        orbit, where = orbits.HEADINGS[own.heading], place(view.grid, own.tile)
        cells = (say(view.title(own)), sentence(orbit), own.charges, sentence(where))
        yield Row(own.id, cells, emblem(view, own))
    for unit in (unit for unit in view.side.units.values() if view.spec(unit).orbits):
        where = translate("rex", "In {city}").format(city=view.title(view.shelter(unit) or unit))
        cells = (say(view.title(unit)), say(phrases.doing(view, unit)), unit.charges, say(where))
        yield Row(unit.id, cells, emblem(view, unit), "warning")
    for seen in view.side.overflights:
        picture = counter_icon(view.rules.objects[seen.kind].picture, livery(view, seen.owner))
        name, where = phrases.intruder(view, seen), place(view.grid, seen.tile)
        orbit = translate("rex", "Unknown")
        yield Row(seen, (say(name), say(orbit), "", sentence(where)), picture, "danger")
