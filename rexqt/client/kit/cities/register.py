"""A report of every city's plans, and of what its governor last chose."""

from collections.abc import Iterator
from typing import Any

from rexqt.client.kit.cities import words
from rexqt.client.kit.cities.hall import TownHall
from rexqt.client.kit.cities.plans import Plans
from rexqt.client.kit.listing import Lead, Listing, Table
from rexqt.core.text import Message, listed, translate
from rexqt.staff.charters import charter_of, is_planned
from rexqt.ui.tables import Row
from rexqt.ui.words import say

_COLUMNS = (
    translate("cities", "City"),
    translate("cities", "Governor"),
    translate("cities", "Latest choice"),
    translate("cities", "Queue"),
    translate("cities", "New units"),
)


class Register(Listing[Any]):
    name, title, key, picture = "governors", translate("cities", "Governors"), "Ctrl+Shift+G", "city"

    def __init__(self, hall: TownHall[Any, Any]) -> None:
        self._hall = hall
        placeholder = translate("cities", "Your cities and their plans will be listed here.")
        super().__init__(hall.post, Table(self.title, _COLUMNS, self._rows, placeholder))

    def furnish(self) -> None:
        super().furnish()
        self.bar.insertWidget(2, self.post.desk.actions.button(Plans.name))

    def sum_up(self, view: Any) -> Message:
        cities = self._hall.cities
        text = translate("cities", "Cities with a governor or a queue: {planned} of {all}")
        return text.format(planned=sum(map(is_planned, cities)), all=len(cities))

    def _rows(self, view: Any) -> Iterator[Row]:
        hall = self._hall
        for city in hall.cities:
            charter, choice = charter_of(city), hall.latest_choice(city)
            cells = [
                city.name,
                say(words.POLICIES[charter.policy]) if charter.policy else "",
                say(choice) if choice else "",
                say(hall.say_queue(charter)),
                say(listed(map(hall.say_posting, charter.postings))) if charter.postings else "",
            ]
            yield Row(Lead(city.tile, tile=city.tile), cells, tooltip="\n".join(map(say, hall.summary(city))))
