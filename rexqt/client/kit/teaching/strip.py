"""The strip above the map in which a tutorial or a hint speaks."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QSizePolicy, QVBoxLayout

from rexqt.client.kit.cards import mouse_shy
from rexqt.core.text import Message
from rexqt.ui.speech import announce
from rexqt.ui.words import plain_caption, plain_label, say, wrapping_label


class Strip(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "teaching")
        self.title, self.text, self.keys = (
            plain_label(role="muted"),
            wrapping_label("heading"),
            wrapping_label(),
        )
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._top, column = QHBoxLayout(), QVBoxLayout(self)
        self._top.addWidget(self.title, 1)
        column.setContentsMargins(12, 5, 8, 7)
        column.setSpacing(2)
        column.addLayout(self._top)
        column.addWidget(self.text)
        column.addWidget(self.keys)
        column.addStretch()

    def add_button(self, title: Message, run: Callable[[], object]) -> QPushButton:
        button = mouse_shy(QPushButton(plain_caption(say(title)), autoDefault=True))
        button.setProperty("role", "action")
        button.clicked.connect(lambda: run())
        self._top.addWidget(button)
        return button

    def speak(self, title: str, text: str, keys: str) -> None:
        if text and text != self.text.text():
            announce(self, f"{text} {keys}")
        self.title.setText(title)
        self.text.setText(text)
        self.keys.setText(keys)

    def hold_height(self) -> None:
        """Leave room for a second line of text, so that the map does not jump from one cue to the next."""
        rows = self._top.sizeHint().height() + self.keys.fontMetrics().height()
        self.setMinimumHeight(rows + 2 * self.text.fontMetrics().lineSpacing() + 22)
