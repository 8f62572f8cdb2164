"""What has happened, a line at a time. A line leads to its place on the map."""

from collections.abc import Sequence
from itertools import zip_longest

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from rexqt.client.notes import Note
from rexqt.core.text import translate
from rexqt.ui.theme import current_theme, tone_colour
from rexqt.ui.words import draw_placeholder, say


class Log(QListWidget):
    chosen = Signal(object)
    """A `Note`."""

    def __init__(self) -> None:
        super().__init__()
        self._notes: list[Note] = []
        self._theme = current_theme()
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.itemClicked.connect(self._choose)
        self.itemActivated.connect(self._choose)

    def sizeHint(self) -> QSize:
        return QSize(600, 110)

    def show_notes(self, notes: Sequence[Note]) -> None:
        """A heading with nothing under it is left out."""
        notes = [a for a, b in zip_longest(notes, notes[1:]) if not (a.is_heading and b and b.is_heading)]
        if notes == self._notes and self._theme == current_theme():
            return
        if notes[: len(self._notes)] != self._notes or self._theme != current_theme():
            self.clear()
        for note in notes[self.count() :]:
            item = QListWidgetItem(say(note.text), self)
            if note.tone:
                item.setForeground(tone_colour(note.tone))
            if note.is_bold:
                font = item.font()
                font.setBold(True)
                item.setFont(font)
        self._notes, self._theme = list(notes), current_theme()
        self.scrollToBottom()

    def lines(self) -> list[str]:
        return [self.item(row).text() for row in range(self.count())]

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scrollToBottom()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._notes:
            text = translate("client", "Sightings, battles and new units will be listed here.")
            with QPainter(self.viewport()) as painter:
                draw_placeholder(painter, self.viewport().rect(), say(text))

    def _choose(self, item: QListWidgetItem) -> None:
        self.chosen.emit(self._notes[self.row(item)])
