"""A button for each thing that a city can build."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QToolButton, QWidget

from rexqt.client.invasion import production
from rexqt.client.invasion.post import Post
from rexqt.client.kit.cards import mouse_shy
from rexqt.core.text import translate
from rexqt.games.invasion.state import City
from rexqt.ui.words import plain_caption, plain_tip, say


class Products(QWidget):
    """What it builds now is shown pressed. A brief one has pictures and turns, but no names."""

    def __init__(self, post: Post, is_brief: bool = False) -> None:
        super().__init__()
        self._post, self._is_brief = post, is_brief
        self._city: City | None = None
        self.buttons: dict[str, QToolButton] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(3)

    def show_city(self, city: City | None) -> None:
        self._city = city
        offers = list(production.offers(self._post.view, city)) if city else []
        for kind, button in self.buttons.items():
            self._grid.removeWidget(button)
            if all(offer.kind != kind for offer in offers):
                button.hide()
        for number, offer in enumerate(offers):
            button = self.buttons.get(offer.kind) or self._add(offer.kind)
            turns = say(translate("invasion", "%n turns", None, offer.turns))
            button.setText(str(offer.turns) if self._is_brief else plain_caption(f"{offer.name}\n{turns}"))
            button.setIcon(offer.picture)
            button.setToolTip(plain_tip(offer.tip))
            button.setAccessibleName(f"{offer.name}, {turns}")
            button.setChecked(city is not None and offer.kind == city.product and not city.is_new)
            button.setEnabled(self._post.desk.seat.is_acting)
            self._grid.addWidget(button, *divmod(number, 12 if self._is_brief else 2))
            button.show()

    def _add(self, kind: str) -> QToolButton:
        button = self.buttons[kind] = mouse_shy(QToolButton(self))
        styles = Qt.ToolButtonStyle
        button.setToolButtonStyle(
            styles.ToolButtonTextUnderIcon if self._is_brief else styles.ToolButtonTextBesideIcon
        )
        button.setIconSize(QSize(26, 26) if self._is_brief else QSize(32, 32))
        button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        button.setCheckable(True)
        button.clicked.connect(partial(self._choose, kind))
        return button

    def _choose(self, kind: str) -> None:
        assert self._city
        production.build(self._post, self._city, kind)
