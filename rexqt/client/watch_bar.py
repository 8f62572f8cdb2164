"""The strip over the map while the computers play on."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from rexqt.client.seat import Seat
from rexqt.core.text import translate
from rexqt.ui.words import plain_caption, plain_label, say


class WatchBar(QWidget):
    def __init__(self, seat: Seat) -> None:
        super().__init__()
        self._seat, self._caption = seat, plain_label(role="heading")
        self.next, self.stop = QPushButton(), QPushButton()
        row = QHBoxLayout(self)
        row.setContentsMargins(10, 4, 10, 4)
        row.addWidget(self._caption, 1)
        for button in (self.next, self.stop):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            row.addWidget(button)
        seat.changed.connect(self.refresh)
        self.hide()

    def refresh(self) -> None:
        seat = self._seat
        self.next.setText(plain_caption(say(translate("client", "Next player ([[Ctrl+Shift+W]])"))))
        self.stop.setText(plain_caption(say(translate("client", "Stop watching ([[Ctrl+.]])"))))
        self.setVisible(seat.is_watching)
        if seat.number is not None and seat.is_watching:
            line = translate("client", "The computers play on. You see what {player} sees.")
            self._caption.setText(say(line.format(player=seat.players[seat.number].name)))
