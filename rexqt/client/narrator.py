"""Tells of the keyboard's cursor: to a screen reader, and in a box in a corner of the map."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtWidgets import QWidget

from rexqt.client import preferences
from rexqt.ui.speech import describe
from rexqt.ui.words import plain_label

_LETTERS, _GAP, _RULER = 52, 6, 26


class Narrator(QObject):
    def __init__(self, scene: QWidget, foot: int = 0) -> None:
        """The box leaves the lowest `foot` points of the scene clear."""
        super().__init__(scene)
        self._scene, self._foot, self._cursor = scene, foot, QPoint()
        self.box = plain_label(role="toast")
        self.box.setParent(scene)
        self.box.setWordWrap(True)
        self.box.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.box.hide()
        scene.installEventFilter(self)

    def tell(
        self, paragraphs: Sequence[str], cursor: QPoint | None = None, aside: str = "", is_shown: bool = True
    ) -> None:
        """The box keeps clear of the `cursor`, and with none stays shut.

        An `aside` is on the screen already, so it is only spoken, after the first paragraph.
        """
        speech = " ".join(filter(None, [*paragraphs[:1], aside, *paragraphs[1:]]))
        describe(self._scene, speech, interrupts=cursor is not None)
        self.box.setText("\n".join(paragraphs))
        self.box.setVisible(is_shown and cursor is not None and preferences.DESCRIPTIONS.get())
        if cursor is not None:
            self._cursor = cursor
            self._place()
            self.box.raise_()

    def hush(self) -> None:
        """It leaves nothing for the next player to hear."""
        self._scene.setAccessibleDescription("")
        self.box.hide()
        self.box.clear()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and not self.box.isHidden():
            self._place()
        return False

    def _place(self) -> None:
        room, box = self._scene.rect().adjusted(_RULER + _GAP, _GAP, -_GAP, -_GAP - self._foot), self.box
        box.ensurePolished()
        width = min(_LETTERS * box.fontMetrics().averageCharWidth(), round(room.width() * 0.45))
        height = box.heightForWidth(width)
        is_in_the_way = self._cursor.x() < room.center().x() - _RULER
        left = room.right() - width if is_in_the_way else room.left()
        box.setGeometry(left, max(room.top(), room.bottom() - height), width, height)
