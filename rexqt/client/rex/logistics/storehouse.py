"""The part of a city's panel that shows its own stock, where resources are not pooled."""

from PySide6.QtWidgets import QGridLayout, QWidget

from rexqt.client.kit.cards import show_text
from rexqt.client.rex.logistics import stocks
from rexqt.client.rex.post import Post
from rexqt.core.text import translate
from rexqt.games.rex.state import City
from rexqt.games.rex.view import View
from rexqt.ui.words import wrapping_label


class Storehouse(QWidget):
    def __init__(self, post: Post) -> None:
        super().__init__()
        self._post, self.stock, self.lack = post, wrapping_label(), wrapping_label("warning")
        self.pack, self.unpack = post.desk.actions.button("pack"), post.desk.actions.button("unpack")
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(4)
        grid.addWidget(self.stock, 0, 0, 1, 2)
        grid.addWidget(self.lack, 1, 0, 1, 2)
        grid.addWidget(self.pack, 2, 0)
        grid.addWidget(self.unpack, 2, 1)

    def show_city(self, view: View, city: City) -> None:
        self.setVisible(view.hauls)
        if not view.hauls:
            return
        wants = stocks.wants(view, city)
        lack = translate("rex", "Its jobs wait for {goods}.").format(goods=stocks.named(wants))
        show_text(self.stock, stocks.store_report(view, city))
        show_text(self.lack, lack if wants else None)
        for button in (self.pack, self.unpack):  # They act on the selection, which may be elsewhere.
            button.setVisible(self._post.tile == city.tile)
