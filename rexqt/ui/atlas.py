"""The whole known world at a glance, with a legend of what is marked on it."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSize, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from rexqt.core.grid import Tile
from rexqt.core.text import Message
from rexqt.ui.canvas.layer import cased_pens, grown
from rexqt.ui.ground import Ground
from rexqt.ui.legend import Entry, Key, entry_boxes, entry_size
from rexqt.ui.motion import is_still
from rexqt.ui.sheet import Sheet, draw_title, page
from rexqt.ui.theme import current_theme
from rexqt.ui.words import draw_placeholder, said

__all__ = ["Atlas", "Key"]

_MARGIN, _STRIDE = 6, 5
_STEPS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_CHOOSING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class Atlas(QWidget):
    """The arrow keys move a cursor, farther with Shift; Tab goes through the legend."""

    chosen = Signal(int)
    """A tile that was clicked, or on which Enter was pressed."""

    def __init__(self, placeholder: Message | str = "", parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.placeholder, self.title = said(placeholder), ""
        self.keys: list[Key] = []
        self.entries: list[Entry] = []
        self.cursor_tile: Tile | None = None
        self._ground: Ground | None = None
        self._map_box = QRect()
        # Painted when first seen, so that a closed dock costs nothing.
        self._sheet: Sheet | None = None
        self._painted_at = QSize()
        self._marked: QImage | None = None
        self._flash: QImage | None = None
        self._noticed: Entry | None = None
        self._is_lit = False
        self._blink = QTimer(self, interval=380)
        self._blink.timeout.connect(self._toggle_flash)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(200, 160)

    def sizeHint(self) -> QSize:
        return QSize(520, 420)

    def show(self, ground: Ground | None = None, title: str = "", keys: Sequence[Key] = ()) -> None:
        """Draw a ground's terrain and mark the keys on it. With no ground, this is any widget's `show`."""
        if ground is None:
            super().show()
            return
        bare = Ground(ground.grid, bytes(ground.terrain), ground.terrain_names, look=ground.look)
        if bare != self._ground:
            self._sheet = None
        if self._ground is None or bare.grid != self._ground.grid:
            self.cursor_tile = None
        self._ground, self.title = bare, title
        self._set_keys([replace(key, tiles=frozenset(key.tiles)) for key in keys])

    def clear(self) -> None:
        self._ground = self._sheet = self.cursor_tile = None
        self.title = ""
        self._set_keys([])

    def image(self, pixels_a_tile: int) -> QImage:
        """With the title and the legend. A blank atlas gives a null image."""
        return page(self._ground, self.title, self.keys, pixels_a_tile) if self._ground else QImage()

    def point_of(self, tile: Tile) -> QPointF:
        assert self._ground
        return QPointF(self._map_box.topLeft()) + QPointF(*self._ground.grid.centre(tile)) * self._zoom()

    def _zoom(self) -> float:
        assert self._ground
        return self._map_box.width() / self._ground.grid.extent[0]

    def _set_keys(self, keys: list[Key]) -> None:
        if keys != self.keys:
            self.keys, self._marked, self._flash = keys, None, None
        # Entries are kept where they can be, so that a refresh leaves the focus where it is.
        while len(self.entries) > len(keys):
            entry = self.entries.pop()
            self._notice(entry, False)
            entry.hide()
            entry.deleteLater()
        for key in keys[len(self.entries) :]:
            entry = Entry(key, self)
            entry.noticed.connect(self._notice)
            entry.show()
            self.setTabOrder(self.entries[-1] if self.entries else self, entry)
            self.entries.append(entry)
        for entry, key in zip(self.entries, keys, strict=True):
            entry.key = key
            entry.setAccessibleName(key.label)
        self.setCursor(Qt.CursorShape.PointingHandCursor if self._ground else Qt.CursorShape.ArrowCursor)
        self._arrange()

    def _title_box(self) -> QRect:
        height = self.fontMetrics().height() + 2 * _MARGIN if self.title else _MARGIN
        return QRect(_MARGIN, 0, self.width() - 2 * _MARGIN, height)

    def _arrange(self) -> None:
        """The legend goes beside the map or under it, whichever leaves the map larger."""
        self.update()
        if self._ground is None:
            return
        room = self.rect().adjusted(_MARGIN, self._title_box().height(), -_MARGIN, -_MARGIN)
        count, size = len(self.keys), entry_size(self.keys, self.font())
        boxes = entry_boxes(count, size, room.width())
        under = self._fitted(room.size() - QSize(0, boxes[-1].bottom() + _MARGIN if boxes else 0))
        beside = self._fitted(room.size() - QSize(size.width() + _MARGIN, 0))
        if beside.width() > under.width() and count * size.height() <= room.height():
            self._map_box = QRect(room.topLeft(), beside)
            boxes = entry_boxes(count, size, size.width())
            left, top = self._map_box.right() + _MARGIN, room.top()
        else:
            self._map_box = QRect(room.topLeft(), under)
            left, top = room.left(), self._map_box.bottom() + _MARGIN
        for entry, box in zip(self.entries, boxes, strict=True):
            entry.setGeometry(box.translated(left, top))

    def _fitted(self, room: QSize) -> QSize:
        assert self._ground
        size = QSizeF(*self._ground.grid.extent).scaled(
            QSizeF(room.expandedTo(QSize(40, 40))), Qt.AspectRatioMode.KeepAspectRatio
        )
        return size.toSize().expandedTo(QSize(1, 1))

    def _notice(self, entry: Entry, is_noticed: bool) -> None:
        if is_noticed:
            self._noticed, self._flash, self._is_lit = entry, None, True
            self._blink.start()
        elif entry is self._noticed:
            self._noticed = None
            self._blink.stop()
        self.update()

    def _toggle_flash(self) -> None:
        self._is_lit = is_still() or not self._is_lit
        self.update(self._map_box)

    # Qt's events

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self._ground is None:
                draw_placeholder(painter, self.rect(), self.placeholder)
                return
            font = self.font()
            font.setBold(True)
            draw_title(painter, self.title, font, self._title_box())
            self._draw_map(painter, self._ground)
            painter.setPen(QColor(current_theme().focus if self.hasFocus() else current_theme().line))
            painter.drawRect(self._map_box.adjusted(-1, -1, 0, 0))
            if self.hasFocus() and self.cursor_tile is not None:
                centre = self.point_of(self.cursor_tile)
                for pen in cased_pens("#ffffff", 1.5, 1):
                    painter.setPen(pen)
                    painter.drawRect(grown(QRectF(centre, centre), max(self._zoom() * 0.7, 6)))

    def _draw_map(self, painter: QPainter, ground: Ground) -> None:
        ratio = self.devicePixelRatioF()
        pixels = self._map_box.size() * ratio
        if self._sheet is None or self._painted_at != pixels:
            self._sheet, self._painted_at = Sheet(ground, pixels, ratio), pixels
            self._marked = self._flash = None
        if self._marked is None:
            self._marked = self._sheet.marked(self.keys)
        painter.drawImage(self._map_box, self._marked)
        if self._noticed:
            painter.fillRect(self._map_box, QColor(16, 19, 25, 90))
        if self._noticed and self._is_lit:
            if self._flash is None:
                self._flash = self._sheet.flash(self._noticed.key)
            painter.drawImage(self._map_box, self._flash)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        is_on_map = QRectF(self._map_box).contains(event.position())
        if self._ground and is_on_map and event.button() == Qt.MouseButton.LeftButton:
            place = (event.position() - QPointF(self._map_box.topLeft())) / self._zoom()
            if (tile := self._ground.grid.under(place.x(), place.y())) is not None:
                self.cursor_tile = tile
                self.update()
                self.chosen.emit(tile)

    def event(self, event: QEvent) -> bool:
        # While an atlas has the focus, its keys come before the window's.
        is_claim = event.type() == QEvent.Type.ShortcutOverride
        if is_claim and isinstance(event, QKeyEvent) and event.key() in (*_STEPS, *_CHOOSING_KEYS):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._ground is None or event.key() not in (*_STEPS, *_CHOOSING_KEYS):
            super().keyPressEvent(event)
            return
        grid = self._ground.grid
        self.setFocus()
        if self.cursor_tile is None:
            self.cursor_tile = grid.at(grid.width // 2, grid.height // 2)
        elif event.key() in _CHOOSING_KEYS:
            self.chosen.emit(self.cursor_tile)
        else:
            across, down = _STEPS[event.key()]
            for _ in range(_STRIDE if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1):
                column, row = grid.column_row(self.cursor_tile)
                if (tile := grid.at(column + across, row + down)) is not None:
                    self.cursor_tile = tile
        self.update()
