"""Opening a saved game or a letter by dropping it on a window."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QAbstractScrollArea, QLineEdit, QWidget

_DRAGS = (QEvent.Type.DragEnter, QEvent.Type.DragMove, QEvent.Type.Drop)


def pass_drops_up(whole: QWidget) -> None:
    """The map and text fields would keep them to themselves."""
    areas = whole.findChildren(QAbstractScrollArea)
    for part in (*areas, *(area.viewport() for area in areas), *whole.findChildren(QLineEdit)):
        part.setAcceptDrops(False)


class Drops(QObject):
    """Takes one local file of any name, since files are known by their content."""

    def __init__(self, window: QWidget, open_file: Callable[[Path], object]) -> None:
        super().__init__(window)
        self._open_file = open_file
        pass_drops_up(window)
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in _DRAGS or not isinstance(event, QDropEvent):
            return False
        urls = event.mimeData().urls()
        if len(urls) != 1 or not urls[0].isLocalFile():
            return False
        event.setDropAction(Qt.DropAction.CopyAction)  # After a move, its source may delete the file.
        event.accept()
        if event.type() == QEvent.Type.Drop:
            # Later, or a dialog would freeze the program that it was dragged from.
            QTimer.singleShot(0, partial(self._open_file, Path(urls[0].toLocalFile())))
        return True
