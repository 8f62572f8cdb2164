"""Drawing a cell, and typing in it."""

from typing import Any

from msgspec import inspect
from PySide6.QtCore import QAbstractItemModel, QEvent, QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter
from PySide6.QtWidgets import QComboBox, QLineEdit, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from editors.spec_editor.draft import Cell, Draft
from editors.spec_editor.model import Index, SheetModel, silhouette
from rexqt.core.text import BadInput, Message, translate
from rexqt.files.cells import cell_value
from rexqt.ui.art import picture_names, round_pen
from rexqt.ui.theme import current_theme, tone_colour
from rexqt.ui.words import say

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_LEAVING_KEYS = (*ENTER_KEYS, Qt.Key.Key_Tab, Qt.Key.Key_Backtab)


class Entry(QStyledItemDelegate):
    objected = Signal(object)
    """What is wrong with the open cell as it stands: a `Message`, or None."""
    refused = Signal(object)
    """Why what was typed has been dropped."""
    entered = Signal()

    def __init__(self, model: SheetModel, parent: QWidget) -> None:
        super().__init__(parent)
        self._model = model
        self.field: QWidget | None = None
        self._cell, self._at_first = Cell(()), None

    def refusal(self) -> Message | None:
        """Why the open cell cannot take what is in it."""
        try:
            self._typed()
        except BadInput as error:
            return error.message
        return None

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        self._cell = cell = self._model.cell(index)
        shape, value = self._model.shape(cell), self._model.shown(cell)
        if shape.is_word or cell.key[2:] == ("picture",):
            self.field = self._chooser(parent, value)
        else:
            text = " ".join(value) if isinstance(value, list) else "" if value is None else str(value)
            self.field = line = QLineEdit(text, parent)
            line.setStyleSheet("padding: 0 2px; border-radius: 0")
            line.textEdited.connect(self._check)
        self._at_first = self._contents()
        return self.field

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """It was filled when it was made, and a change elsewhere must not wipe out what is being typed."""

    def destroyEditor(self, editor: QWidget, index: Index) -> None:
        if editor is self.field:
            self.field = None
            self.objected.emit(None)
        super().destroyEditor(editor, index)

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        least = editor.sizeHint().width() if isinstance(editor, QComboBox) else 0
        editor.setGeometry(option.rect.adjusted(0, 0, max(0, least - option.rect.width()), 0))

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if refusal := self.refusal():
            self.refused.emit(refusal)
            return
        draft, self._at_first = self._typed(), self._contents()
        title = translate("specs", "Change {key}").format(key=draft.title(self._cell.key))
        self._model.document.change(draft, say(title), self._cell, may_merge=True)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        key = event.key() if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) else None
        if key in _LEAVING_KEYS and self.refusal():
            return True  # The cell stays open, with the reason under the sheet.
        if key in ENTER_KEYS:
            self.entered.emit()
            return True
        return super().eventFilter(watched, event)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model, theme, box = self._model, current_theme(), QRectF(option.rect)
        cell = model.cell(index)
        super().paint(painter, option, index)
        if model.is_note(index):
            return
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if model.document.draft.is_changed(cell):
            tint, corner = QColor(theme.accent), box.topLeft()
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(tint)
            painter.drawPolygon([corner, corner + QPointF(8, 0), corner + QPointF(0, 8)])
            tint.setAlpha(44)
            painter.fillRect(box, tint)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if model.is_tick(index):
            _draw_tick(painter, box.center(), model.shown(cell))
        is_current = option.state & QStyle.StateFlag.State_HasFocus
        if (tone := model.tone(cell)) or is_current:
            painter.setPen(round_pen(tone_colour(tone or "focus"), 2 if tone else 1))
            painter.drawRect(box.adjusted(1, 1, -1, -1))
        painter.restore()

    def _chooser(self, parent: QWidget, value: str | None) -> QComboBox:
        shape, chooser = self._model.shape(self._cell), QComboBox(parent, maxVisibleItems=16)
        chooser.setStyleSheet("QComboBox { padding: 0 4px; border-radius: 0 }")
        if shape.is_optional or value is None:
            chooser.addItem("", None)
        if shape.is_word:
            for word in self._model.document.draft.choices(shape):
                chooser.addItem(self._model.words(self._cell, word), word)
        else:
            for picture in dict.fromkeys([*picture_names("pieces"), str(value)]):
                chooser.addItem(silhouette(picture), picture, picture)
        chooser.setCurrentIndex(max(0, chooser.findData(value)))
        chooser.currentIndexChanged.connect(self._check)
        chooser.activated.connect(lambda: self.commitData.emit(chooser))
        return chooser

    def _contents(self) -> Any:
        if isinstance(self.field, QComboBox):
            return self.field.currentData()
        return self.field.text() if isinstance(self.field, QLineEdit) else self._at_first

    def _typed(self) -> Draft:
        draft, value = self._model.document.draft, self._contents()
        if value == self._at_first:
            return draft
        shape = self._model.shape(self._cell)
        if value is None and not shape.is_optional:
            return draft
        if isinstance(self.field, QLineEdit) and not isinstance(shape.type, inspect.StrType):
            is_cleared = shape.is_optional and not value.strip()
            value = None if is_cleared else cell_value(shape, value, draft.title(self._cell.key))
        return draft.put(self._cell, value)

    def _check(self) -> None:
        refusal = self.refusal()
        fault = None if refusal else self._typed().fault
        self.objected.emit(fault.text if fault else refusal)


def _draw_tick(painter: QPainter, centre: QPointF, is_on: bool) -> None:
    theme = current_theme()
    painter.setPen(round_pen(theme.text, 2) if is_on else round_pen(theme.line, 1))
    if is_on:
        painter.drawPolyline([centre + QPointF(*point) for point in ((-5, 0), (-1.5, 4), (5, -4))])
    else:
        painter.drawRoundedRect(QRectF(centre - QPointF(5, 5), centre + QPointF(5, 5)), 2, 2)
