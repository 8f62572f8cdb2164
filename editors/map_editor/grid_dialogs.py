"""The forms for a new map, and for a map's size and wrap."""

from typing import Any

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QComboBox,
    QGridLayout,
    QSpinBox,
    QWidget,
)

from editors.games import games_with_maps
from editors.map_editor.dialogs import Form
from editors.map_editor.draft import Draft, Replacement, blank_map, blank_of
from editors.map_editor.easel import ground_of
from editors.map_editor.resizing import Margins, make_grid, resize
from editors.wraps import WrapBoxes
from rexqt.core.game import MapKit
from rexqt.core.grid import LONGEST_SIDE
from rexqt.core.text import BadInput, Message, translate
from rexqt.core.worldmap import WorldMap
from rexqt.files.names import find_map_kit
from rexqt.ui.ground import overview
from rexqt.ui.terrain.styles import terrain_style
from rexqt.ui.theme import tone_colour
from rexqt.ui.words import plain_label, say, titled


class _GridForm(Form):
    def add_ground(self, label: Message, draft: Draft) -> None:
        self.terrain = QComboBox()
        self.wraps = WrapBoxes()
        self.form.addRow(say(label), self.terrain)
        self.form.addRow("", self.wraps)
        self.offer(draft.kit)
        self.wraps.set_value(draft.grid.wraps_x, draft.grid.wraps_y)
        self.wraps.changed.connect(self.review)

    def offer(self, kit: MapKit[Any]) -> None:
        self.wraps.offer(kit.wraps)
        self.terrain.clear()
        self.terrain.addItems([titled(name) for name in kit.terrains])
        self.terrain.setCurrentIndex(blank_of(kit))

    def spin_box(self, value: int, least: int) -> QSpinBox:
        box = QSpinBox(minimum=least, maximum=LONGEST_SIDE)
        box.setValue(value)
        box.valueChanged.connect(self.review)
        return box

    def review(self) -> None:
        raise NotImplementedError


class NewMapDialog(_GridForm):
    def __init__(self, parent: QWidget, draft: Draft) -> None:
        super().__init__(parent, translate("map_editor", "New map"))
        self.game = QComboBox()
        for game in games_with_maps():
            self.game.addItem(game.title, game.name)
        self.game.setCurrentIndex(self.game.findData(draft.plan.game))
        self.columns, self.rows = self.spin_box(draft.grid.width, 1), self.spin_box(draft.grid.height, 1)
        self.form.addRow(say(translate("map_editor", "&Game")), self.game)
        self.form.addRow(say(translate("map_editor", "&Width")), self.columns)
        self.form.addRow(say(translate("map_editor", "&Height")), self.rows)
        self.add_ground(translate("map_editor", "&Ground"), draft)
        self.end_with(translate("map_editor", "Create"))
        self.game.currentIndexChanged.connect(self._change_game)
        self.columns.setFocus()
        self.columns.selectAll()
        self.setMinimumWidth(340)
        self.review()

    def world(self) -> WorldMap:
        game, wraps = self.game.currentData(), self.wraps.value()
        grid = make_grid(find_map_kit(game), self.columns.value(), self.rows.value(), *wraps)
        return blank_map(game, grid, self.terrain.currentIndex())

    def review(self) -> None:
        try:
            self.remark_on(translate("map_editor", "%n tiles", None, self.world().grid.area), "muted")
        except BadInput as error:
            self.remark_on(error.message, "danger")

    def _change_game(self) -> None:
        kit = find_map_kit(self.game.currentData())
        self.offer(kit)
        self.columns.setValue(kit.usual_size[0])
        self.rows.setValue(kit.usual_size[1])
        self.review()


class ResizeDialog(_GridForm):
    """Each edge's number sits by that edge of a picture of the result. Totals move east and south."""

    def __init__(self, parent: QWidget, draft: Draft) -> None:
        super().__init__(parent, translate("map_editor", "Size and wrap"))
        self._draft = draft
        self.change: Replacement | None = None
        self.edges = [self.spin_box(0, -LONGEST_SIDE) for _ in Margins._fields]
        self._picture = _Framing(draft)
        compass = QGridLayout()
        compass.addWidget(self._picture, 1, 1)
        titles = (
            translate("map_editor", "West"),
            translate("map_editor", "North"),
            translate("map_editor", "East"),
            translate("map_editor", "South"),
        )
        for edge, title, place in zip(self.edges, titles, ((1, 0), (0, 1), (1, 2), (2, 1)), strict=True):
            edge.setPrefix(f"{say(title)}: ")
            edge.setAccessibleName(say(title))
            compass.addWidget(edge, *place, Qt.AlignmentFlag.AlignCenter)
        guide = translate("map_editor", "Rows and columns to add at each edge. A negative number crops.")
        self.columns, self.rows = (QSpinBox(minimum=1, maximum=LONGEST_SIDE) for _ in range(2))
        self.form.addRow(say(translate("map_editor", "&Width")), self.columns)
        self.form.addRow(say(translate("map_editor", "&Height")), self.rows)
        self.form.addRow(plain_label(say(guide), "muted"))
        self.form.addRow(compass)
        self.add_ground(translate("map_editor", "New &ground"), draft)
        self.terrain.currentIndexChanged.connect(self.review)
        self.end_with(translate("map_editor", "Apply"))
        self.remark.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.review()
        west, north, east, south = self.edges
        self.columns.valueChanged.connect(
            lambda total: east.setValue(total - draft.grid.width - west.value())
        )
        self.rows.valueChanged.connect(
            lambda total: south.setValue(total - draft.grid.height - north.value())
        )
        self.columns.setFocus()
        self.columns.selectAll()

    def review(self) -> None:
        margins, terrain = Margins(*(edge.value() for edge in self.edges)), self.terrain.currentIndex()
        self._show_totals(margins)
        try:
            self.change = resize(self._draft, margins, *self.wraps.value(), terrain)
        except BadInput as error:
            self.change = None
            self.remark_on(error.message, "danger")
            return
        self._picture.show_margins(margins, terrain_style(self._draft.kit.terrains[terrain]).colours[-1])
        grid, lost = self.change.new.grid, self.change.losses.listed()
        if lost:
            line = translate("map_editor", "It will be {width} × {height}. This removes {things}.")
        else:
            line = translate("map_editor", "It will be {width} × {height}, with all that stands on it.")
        self.remark_on(
            line.format(width=grid.width, height=grid.height, things=lost), "warning" if lost else "muted"
        )

    def _show_totals(self, margins: Margins) -> None:
        for box, total in (
            (self.columns, self._draft.grid.width + margins.left + margins.right),
            (self.rows, self._draft.grid.height + margins.top + margins.bottom),
        ):
            if box.value() != total:  # Or it would disturb what is being typed.
                with QSignalBlocker(box):
                    box.setValue(total)


class _Framing(QWidget):
    """The map, and the frame that it is to have."""

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._grid, self._image = draft.grid, overview(ground_of(draft))
        self._margins, self._colour = Margins(), ""
        self.setMinimumSize(QSize(300, 200))

    def show_margins(self, margins: Margins, colour: str) -> None:
        self._margins, self._colour = margins, colour
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        (left, top, right, bottom), row = self._margins, self._grid.row_height
        old = QRectF(QPointF(), QSizeF(*self._grid.extent))
        new = old.adjusted(-left, -top * row, right, bottom * row)
        both = old | new
        scale = min((self.width() - 4) / both.width(), (self.height() - 4) / both.height())
        with QPainter(self) as painter:
            painter.translate(QRectF(self.rect()).center())
            painter.scale(scale, scale)
            painter.translate(-both.center())
            painter.fillRect(new, QColor(self._colour))
            painter.setOpacity(0.3)
            painter.drawImage(old, self._image)
            painter.setOpacity(1)
            painter.setClipRect(new)
            painter.drawImage(old, self._image)
            painter.setPen(QPen(tone_colour("warning"), 4 / scale))
            painter.drawRect(new)
