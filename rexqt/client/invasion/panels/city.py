"""A city's card: what it builds, what else it could, and who is inside."""

from PySide6.QtWidgets import QProgressBar, QWidget

from rexqt.client.invasion import phrases
from rexqt.client.invasion.board import CITY_PICTURE, livery
from rexqt.client.invasion.panels.parts import roster, unit_row
from rexqt.client.invasion.panels.products import Products
from rexqt.client.invasion.post import Post, units_at
from rexqt.client.kit.cards import Heading, Sheet, show_progress, show_text
from rexqt.client.kit.places import place
from rexqt.core.text import listed, translate, verbatim
from rexqt.ui.art import counter_icon
from rexqt.ui.speech import named
from rexqt.ui.words import say, wrapping_label


class CityCard(Sheet):
    def __init__(self, post: Post, plans: QWidget) -> None:
        super().__init__()
        self._post = post
        self.heading, self.progress, self.advice = Heading(), QProgressBar(), wrapping_label("muted")
        named(self.progress, translate("invasion", "Progress"))
        self.products = Products(post)
        self.garrison = roster(post, translate("invasion", "Units inside the city will be listed here."))
        for part in (self.heading, self.progress, self.advice, self.products):
            self.column.addWidget(part)
        self.column.addWidget(plans)
        self.column.addWidget(self.garrison, 100)
        self.column.addStretch(1)

    def refresh(self) -> None:
        city, view = self._post.city, self._post.view
        self.products.show_city(city)
        self.garrison.setVisible(city is not None)
        self.garrison.set_rows(unit_row(view, unit) for unit in (units_at(view, city.tile) if city else ()))
        self.progress.setVisible(city is not None)
        if city is None:
            self.heading.show_piece(None, None, None)
            self.progress.setFormat("")
            show_text(
                self.advice, translate("invasion", "Click one of your cities to choose what it builds.")
            )
            return
        kind = translate("invasion", "port") if city.is_port else translate("invasion", "inland")
        picture = counter_icon(CITY_PICTURE, livery(view, view.side.seat))
        self.heading.show_piece(picture, verbatim(city.name), listed([kind, place(view.grid, city.tile)]))
        cost = view.rules.units[city.product].cost
        show_progress(self.progress, max(0, city.progress), cost)
        self.progress.setFormat(say(phrases.production(view, city)))
        if city.is_new:
            show_text(self.advice, translate("invasion", "Choose what it builds: click, or press [[P]]."))
        elif city.is_due:
            show_text(
                self.advice, translate("invasion", "Its governor chooses as the turn ends, unless you do.")
            )
        else:
            text = translate("invasion", "A change starts afresh, and takes {percent}% longer.")
            show_text(self.advice, text.format(percent=view.rules.cities.retooling))
