"""The part of a city's panel that shows its own stock, where resources are not pooled."""

from PySide6.QtWidgets import QGridLayout, QWidget

from rexqt.client.rex.logistics import stocks
from rexqt.client.rex.panels.parts import show_text, wrapping_label
from rexqt.client.rex.post import Post
from rexqt.games.rex.state import City
from rexqt.games.rex.view import View


class Storehouse(QWidget):
    def __init__(self, post: Post) -> None:
        super().__init__()
        self.stock = wrapping_label()
        self.pack, self.unpack = post.desk.actions.button("pack"), post.desk.actions.button("unpack")
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(4)
        grid.addWidget(self.stock, 0, 0, 1, 2)
        grid.addWidget(self.pack, 1, 0)
        grid.addWidget(self.unpack, 1, 1)

    def show_city(self, view: View, city: City) -> None:
        self.setVisible(not view.rules.options.pooled)
        show_text(self.stock, None if view.rules.options.pooled else stocks.store_report(view, city))
