"""Every unit and city in one table."""

from PySide6.QtWidgets import QLineEdit, QVBoxLayout

from rexqt.client.kit.page import Page
from rexqt.client.rex import advice, phrases
from rexqt.client.rex.panels.parts import emblem, unit_row, unit_table
from rexqt.client.rex.post import Post
from rexqt.core.text import listed, translate
from rexqt.games.rex.rules import fuel
from rexqt.games.rex.state import City
from rexqt.games.rex.view import View
from rexqt.ui.speech import named
from rexqt.ui.tables import Row
from rexqt.ui.words import say


class ForcesPanel(Page[Post]):
    name, title, neighbour = "forces", translate("rex", "Forces"), "city"

    def furnish(self) -> None:
        self.filter = QLineEdit(
            placeholderText=say(translate("rex", "Filter by name or order")), clearButtonEnabled=True
        )
        named(self.filter, translate("rex", "Filter"))
        self.table = unit_table(translate("rex", "Your cities and units will be listed here."))
        column = QVBoxLayout(self)
        column.setContentsMargins(4, 6, 4, 4)
        column.addWidget(self.filter)
        column.addWidget(self.table)
        self.setFocusProxy(self.table)
        self.filter.textChanged.connect(self.table.set_filter)
        self.table.chosen.connect(lambda id: self.post.select(id, shows_panel=False))

    def blank(self) -> None:
        self.filter.setText("")  # Unlike `clear`, this cannot be undone.
        self.table.set_rows([])

    def fill(self, view: View) -> None:
        cities = [_city_row(view, city) for city in view.side.cities.values()]
        stations = advice.Stations(view)
        self.table.set_rows([*cities, *(unit_row(view, unit, stations) for unit in view.side.units.values())])


def _city_row(view: View, city: City) -> Row:
    jobs = [phrases.job(view, city, line.job) for line in city.lines.values() if line.job]
    doing = say(listed(jobs) if jobs else translate("rex", "Idle"))
    cells = (say(view.title(city)), city.hits, fuel.fuel_in(view, city), doing)
    return Row(city.id, cells, emblem(view, city), None if jobs else "warning", f"{cells[0]}\n{doing}")
