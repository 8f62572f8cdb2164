"""A unit's pieces as a row of pictures."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QGridLayout, QToolButton, QWidget

from rexqt.core.text import term, translate
from rexqt.games.in_time.state import Piece
from rexqt.games.in_time.tables import Rules
from rexqt.ui.counters import Counter, counter_image
from rexqt.ui.words import plain_tip, say

_SIZE = 40


class Strip(QWidget):
    picked = Signal(int)
    """A piece's place in the row."""

    def __init__(self, abreast: int, takes_keys: bool = False) -> None:
        super().__init__()
        self.buttons: list[QToolButton] = []
        self._abreast, self._takes_keys, self._grid = abreast, takes_keys, QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(0)
        self._grid.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)

    def show_pieces(self, rules: Rules, pieces: Sequence[Piece], livery: str) -> None:
        self.make_room(len(pieces))
        full, ratio = rules.battle.hits, self.devicePixelRatioF()
        for button, piece in zip(self.buttons, pieces, strict=False):
            spec = rules.pieces[piece.kind]
            counter = Counter(spec.picture, livery, health=piece.hits / full if piece.hits < full else None)
            button.setIcon(QIcon(QPixmap.fromImage(counter_image(counter, round(_SIZE * ratio), ratio))))
            line = translate("in-time", "{piece}: {hits} of {full} HP").format(
                piece=term(spec.name), hits=piece.hits, full=full
            )
            button.setAccessibleName(say(line))
            button.setToolTip(plain_tip(say(line)))

    def make_room(self, count: int) -> None:
        """Show that many buttons, and blank the rest."""
        for place in range(len(self.buttons), count):
            button = QToolButton(autoRaise=True)
            button.setIconSize(QSize(_SIZE, _SIZE))
            button.setStyleSheet("padding: 0")
            button.setFocusPolicy(Qt.FocusPolicy.StrongFocus if self._takes_keys else Qt.FocusPolicy.NoFocus)
            button.clicked.connect(partial(self._pick, place))
            self._grid.addWidget(button, *divmod(place, self._abreast))
            self.buttons.append(button)
        for place, button in enumerate(self.buttons):
            button.setVisible(place < count)
            button.setToolTip("")
            button.setAccessibleName(say(translate("in-time", "An empty place")))

    def _pick(self, place: int) -> None:
        self.picked.emit(place)
