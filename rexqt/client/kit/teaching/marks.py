"""The things that a tutorial points at, and the ring that points."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF, QRegion
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QDockWidget,
    QMainWindow,
    QMenu,
    QScrollArea,
    QWidget,
)

from rexqt.client.front import Desk
from rexqt.core.grid import Tile
from rexqt.ui.actions import ActionButton
from rexqt.ui.canvas import MapCanvas

_INK, _EDGE = QColor("#ff5fd2"), QColor("#1c0716")
"""Like nothing on a map or in a theme, and edged so that it shows on any ground."""
_ARROW, _ROOM = 22, 34
_SMALLEST = 26
_GIRTH = 1.3
"""Of a tile's ring, in tiles: it must not hide the numbers at a counter's corners."""


class Mark(NamedTuple):
    """A part of a widget, as it lies just now."""

    widget: QWidget
    box: QRect
    subject: object = None
    """Tells it from the widget's other parts, wherever they have scrolled to."""
    scroll: Callable[[], object] | None = None
    """Brings that part into the widget's view."""
    is_round: bool = False
    signs: tuple[QRect, ...] = ()
    """Names near it, which the ring passes behind."""

    @property
    def is_in_view(self) -> bool:
        return self.widget.visibleRegion().contains(self.box.center())

    def bring_into_view(self) -> None:
        holder = self.widget.parentWidget()
        while holder:
            if isinstance(holder, QScrollArea):
                holder.ensureWidgetVisible(self.widget, 0, 12)
            elif isinstance(holder, QDockWidget):
                holder.show()
                holder.raise_()
            holder = holder.parentWidget()
        if self.scroll:
            self.scroll()


def whole(widget: QWidget) -> Mark:
    return Mark(widget, widget.rect())


def spot(widget: QWidget, centre: QPoint, size: float, subject: object, scroll: Callable[[], object]) -> Mark:
    radius = round(max(size, _SMALLEST) / 2)
    corner = QPoint(radius, radius)
    return Mark(widget, QRect(centre - corner, centre + corner), subject, scroll, is_round=True)


def on_tile(canvas: MapCanvas, tile: Tile) -> Mark:
    camera, centre = canvas.camera, canvas.point_of(tile)
    mark = spot(canvas.viewport(), centre, _GIRTH * camera.zoom, tile, partial(canvas.ensure_shown, tile))
    boxes = (box.translated(-camera.pixel_of(tile)) for box in canvas.counter_layer.signs_near(tile))
    signs = (QRectF(box.topLeft() / camera.ratio + centre, box.size() / camera.ratio) for box in boxes)
    return mark._replace(signs=tuple(sign.toRect() for sign in signs))


def on_row(view: QAbstractItemView, row: int) -> Mark:
    index = view.model().index(row, 0)
    box = view.visualRect(index)
    box.setLeft(0)
    box.setWidth(view.viewport().width())
    return Mark(view.viewport(), box, row, partial(view.scrollTo, index))


def on_action(desk: Desk, id: str) -> Mark | None:
    """Its button, or failing that the way to it through its menu."""
    buttons = [button for button in desk.window.findChildren(ActionButton, id) if _is_offered(button)]
    if buttons:
        return whole(max(buttons, key=lambda button: whole(button).is_in_view))
    assert isinstance(desk.window, QMainWindow)
    entry, shown, bar = desk.actions[id], QApplication.activePopupWidget(), desk.window.menuBar()
    menus = [menu for menu in bar.findChildren(QMenu) if menu.title()]  # The bar's overflow has none.
    while menu := next((each for each in menus if entry in each.actions()), None):
        if menu is shown:
            return Mark(menu, menu.actionGeometry(entry), id)
        entry = menu.menuAction()
    return Mark(bar, bar.actionGeometry(entry), id) if entry in bar.actions() else None


def _is_offered(button: QWidget) -> bool:
    """Whether it would show if its dock did."""
    part: QWidget | None = button
    while part and not isinstance(part, QDockWidget | QMainWindow):
        if part.isHidden():
            return False
        part = part.parentWidget()
    return True


class Ring(QWidget):
    """Lies over a mark, with an arrow to it, and lets every click through."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._is_round, self._signs = False, QRegion()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def surround(self, mark: Mark) -> None:
        box = mark.box.translated(mark.widget.mapTo(self.window(), QPoint()))
        self.setGeometry(box.adjusted(-_ROOM, -_ROOM, _ROOM, _ROOM))
        signs = QRegion()
        for sign in mark.signs:
            signs += sign.translated(QPoint(_ROOM, _ROOM) - mark.box.topLeft())
        if (mark.is_round, signs) != (self._is_round, self._signs):
            self._is_round, self._signs = mark.is_round, signs
            self.update()
        self.show()
        self.raise_()

    def paintEvent(self, event: QPaintEvent) -> None:
        margin = _ROOM - 2
        box = QRectF(self.rect()).adjusted(margin, margin, -margin, -margin)
        corner = box.height() / 2 if self._is_round else 7
        arrows = [_arrow(box, way) for way in ((-1, 1) if self.y() > 2 * _ROOM else (1,))]
        arrow = min(arrows, key=lambda each: self._signs.intersects(each.boundingRect().toRect()))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipRegion(QRegion(self.rect()) - self._signs)
            for pen in (QPen(_EDGE, 7), QPen(_INK, 3.5)):
                painter.setPen(pen)
                painter.drawRoundedRect(box, corner, corner)
            painter.setPen(QPen(_EDGE, 2))
            painter.setBrush(_INK)
            painter.drawPolygon(arrow)


def _arrow(box: QRectF, way: int) -> QPolygonF:
    """It points at the box from above if `way` is -1, and from below if it is 1."""
    tip = box.center() + QPointF(0, way * (box.height() / 2 + 5))
    return QPolygonF([tip, *(tip + QPointF(side * _ARROW / 2, way * _ARROW) for side in (-1, 1))])
