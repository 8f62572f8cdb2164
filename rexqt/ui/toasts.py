"""Brief news that floats over a widget and goes away by itself."""

from functools import reduce

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt, QTimer, Signal
from PySide6.QtWidgets import QLabel, QWidget

from rexqt.ui.speech import announce
from rexqt.ui.words import plain_label

_MOST, _WIDEST, _TOP, _GAP = 3, 520, 26, 6


class Toasts(QObject):
    alarmed = Signal()
    """One of danger has come up."""

    def __init__(self, parent: QWidget, is_at_foot: bool = False) -> None:
        super().__init__(parent)
        self._host, self._is_at_foot = parent, is_at_foot
        self._labels: list[QLabel] = []
        self._is_held = False
        parent.installEventFilter(self)

    def show_text(self, text: str, tone: str | None = None, milliseconds: int | None = None) -> None:
        """Longer text stays longer. Text that is already up is renewed and not repeated."""
        self.withdraw(text)
        label = plain_label(text, "toast")
        label.setProperty("tone", tone)
        label.setParent(self._host)
        label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        timer = QTimer(label, singleShot=True)
        timer.timeout.connect(self._expire)
        timer.setInterval(milliseconds or 2500 + 45 * len(text))
        self._labels.append(label)
        if tone == "danger":
            self.alarmed.emit()
        if len(self._labels) > _MOST:
            self._remove(self._labels[0])
        self._stack()
        self._present(label)

    def hold(self, is_held: bool) -> None:
        """While held, they wait unseen. Each then has its whole time."""
        self._is_held = is_held
        for label in self._labels:
            self._present(label)

    def covers(self, point: QPoint, margin: int) -> bool:
        boxes = (label.geometry().adjusted(-margin, -margin, margin, margin) for label in self._labels)
        return any(box.contains(point) for box in boxes)

    def box(self) -> QRect:
        """Round all that are up."""
        return reduce(QRect.united, (label.geometry() for label in self._labels), QRect())

    def withdraw(self, text: str) -> None:
        for label in [label for label in self._labels if label.text() == text]:
            self._remove(label)
        self._stack()

    def texts(self) -> list[str]:
        return [label.text() for label in self._labels]

    def clear(self) -> None:
        for label in list(self._labels):
            self._remove(label)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._stack()
        return False

    def _present(self, label: QLabel) -> None:
        if label.isHidden() and not self._is_held:
            announce(self._host, label.text())
        label.setVisible(not self._is_held)
        for timer in label.findChildren(QTimer):
            if self._is_held:
                timer.stop()
            else:
                timer.start()

    def _expire(self) -> None:
        for label in [label for label in self._labels if label is self.sender().parent()]:
            self._remove(label)
        self._stack()

    def _remove(self, label: QLabel) -> None:
        self._labels.remove(label)
        label.hide()
        label.deleteLater()

    def _stack(self) -> None:
        offset, room = _TOP, min(_WIDEST, self._host.width() - 4 * _GAP)
        for label in self._labels:
            label.setWordWrap(False)
            width = min(label.sizeHint().width() + 2, room)
            label.setWordWrap(True)
            height = label.heightForWidth(width)
            top = self._host.height() - offset - height if self._is_at_foot else offset
            label.setGeometry((self._host.width() - width) // 2, top, width, height)
            label.raise_()
            offset += height + _GAP
