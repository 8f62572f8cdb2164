"""The notice of a finished unit. It lies over a corner of the map, and stops nothing."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLineEdit, QPushButton, QVBoxLayout, QWidget

from rexqt.client.invasion import news, phrases
from rexqt.client.invasion.panels.parts import emblem
from rexqt.client.invasion.panels.products import Products
from rexqt.client.invasion.post import Post
from rexqt.client.kit.cards import Heading, mouse_shy
from rexqt.client.preferences import Preference
from rexqt.core.game import PieceId
from rexqt.core.text import Message, translate
from rexqt.games.invasion.commands import Rename
from rexqt.games.invasion.events import Built
from rexqt.games.invasion.specs import Domain
from rexqt.ui.speech import named
from rexqt.ui.words import say

NOTICES: dict[Domain, Preference[bool]] = {
    "land": Preference("invasion/land_notices", (True, False)),
    "air": Preference("invasion/air_notices", (True, False)),
}
"""Those of ships cannot be muted."""
_MUTING = {"land": translate("invasion", "Mute land units"), "air": translate("invasion", "Mute aircraft")}
_MARGIN, _RULER = 10, 24
_HEXES_CLEAR = 2


class Notices(QFrame):
    """One at a time, for the units that this turn began with, until they leave their cities."""

    def __init__(self, post: Post, description: QWidget) -> None:
        """`description` is the box that tells of the keyboard's cursor."""
        super().__init__(post.desk.theatre)
        self._post, self._description = post, description
        self._read: set[tuple[int | None, PieceId | None]] = set()
        self._built: Built | None = None
        self.heading, self.products = Heading(), Products(post, is_brief=True)
        self.name = QLineEdit()
        self.name.setAccessibleName(say(translate("invasion", "The ship’s name")))
        self.name.setToolTip(say(translate("invasion", "Type a name of your own for the ship.")))
        self.mute, self.next = (mouse_shy(QPushButton(autoDefault=True)) for _ in range(2))
        named(self.mute, translate("invasion", "Mute these notices"))
        self.next.setText(say(translate("invasion", "Close")))
        self.setProperty("role", "card")
        row, column = QHBoxLayout(), QVBoxLayout(self)
        for part in (self.name, self.mute):
            row.addWidget(part)
        row.addStretch()
        row.addWidget(self.next)
        column.addWidget(self.heading)
        column.addWidget(self.products)
        column.addLayout(row)
        for label in (self.heading.title, self.heading.subtitle):
            label.setWordWrap(False)
        self.name.editingFinished.connect(self._rename)
        self.name.returnPressed.connect(post.desk.canvas.setFocus)
        self.mute.clicked.connect(self._mute)
        self.next.clicked.connect(self.dismiss)
        post.desk.canvas.installEventFilter(self)
        post.desk.canvas.camera.moved.connect(self._take_corner)
        post.selection_changed.connect(self._take_corner)
        description.installEventFilter(self)
        self.hide()

    def unread(self) -> list[Built]:
        """Ships first."""
        post = self._post
        if not post.desk.seat.is_acting:
            return []
        view = post.view
        unread = [
            event
            for event in news.this_round(post.desk.seat.news)
            if isinstance(event, Built) and (event.unit.owner, event.unit.id) not in self._read
            if event.unit.id in view.side.board.get(event.unit.tile, ()) and news.wants_notice(view, event)
            if (domain := view.spec(event.unit).domain) not in NOTICES or NOTICES[domain].get()
        ]
        return sorted(unread, key=lambda event: not view.spec(event.unit).is_ship)

    def check(self) -> Message | None:
        return None if self._built else translate("invasion", "No notice of a new unit is waiting.")

    def refresh(self) -> None:
        unread = self.unread()
        self._built = built = unread[0] if unread else None
        self.setVisible(built is not None)
        if built is None or built.unit.id is None:
            self.heading.show_piece(None, None, None)
            self.products.show_city(None)
            self.name.setText("")
            return
        view = self._post.view
        unit, city = view.side.units[built.unit.id], view.side.cities[built.unit.tile]
        title = translate("invasion", "{city} has built {unit}").format(city=city.name, unit=view.title(unit))
        onward = translate("invasion", "Next: {product}. Click to change.")
        self.heading.show_piece(
            emblem(view, unit), title, onward.format(product=phrases.production(view, city))
        )
        self.products.show_city(city)
        muting = _MUTING.get(view.spec(unit).domain)
        self.name.setVisible(muting is None)
        self.name.setText(unit.name)
        self.mute.setVisible(muting is not None)
        self.mute.setText(say(muting) if muting else "")
        more = translate("invasion", "Next ({count} more)").format(count=len(unread) - 1)
        self.next.setText(say(more if len(unread) > 1 else translate("invasion", "Close")))
        self._take_corner()

    def dismiss(self) -> None:
        self._rename()
        assert self._built
        self._read.add((self._built.unit.owner, self._built.unit.id))
        self.refresh()
        if self._built is None:
            self._post.desk.canvas.setFocus()

    def enter(self) -> None:
        """Give it the keys: Tab goes from button to button, and Space presses one."""
        (self.name if self.name.isVisible() else self.next).setFocus(Qt.FocusReason.TabFocusReason)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move, QEvent.Type.Show):
            self._take_corner()
        return False

    def _take_corner(self) -> None:
        """The bottom right, unless that would hide what is selected, or the cursor's description."""
        if self._built is None:
            return
        canvas, tile = self._post.desk.canvas, self._post.tile
        self.adjustSize()
        lefts = canvas.width() - self.width() - _MARGIN, _MARGIN + _RULER
        tops = canvas.height() - self.height() - _MARGIN, _MARGIN + _RULER
        corners = [QRect(QPoint(left, top), self.size()) for top in tops for left in lefts]
        if self._description.isVisible():
            corners.sort(key=self._description.geometry().intersects)
        if tile is not None:
            spot, room = canvas.point_of(tile), round(_HEXES_CLEAR * canvas.camera.zoom)
            corners.sort(
                key=lambda box: (box.contains(spot), box.adjusted(-room, -room, room, room).contains(spot))
            )
        self.move(corners[0].topLeft())

    def _rename(self) -> None:
        if self._built and self._built.unit.id is not None and self.name.isModified():
            self.name.setModified(False)
            self._post.do(Rename(self._built.unit.id, self.name.text().strip()))

    def _mute(self) -> None:
        assert self._built
        NOTICES[self._post.view.spec(self._built.unit).domain].set(False)
        self._post.desk.actions.refresh()
        self.refresh()
        self._post.tell(translate("invasion", "Muted. The Reports menu turns these notices on again."), None)
