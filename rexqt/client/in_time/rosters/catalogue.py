"""The pieces on sale, with what each is good for and how many are wanted."""

from collections import Counter
from collections.abc import Iterable

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLabel, QPushButton, QSpinBox

from rexqt.client.in_time import phrases
from rexqt.client.in_time.board import livery
from rexqt.client.kit.cards import Sheet
from rexqt.core.text import listed, term, translate
from rexqt.games.in_time.estimates import counters
from rexqt.games.in_time.specs import CATEGORIES, PieceSpec
from rexqt.games.in_time.view import View
from rexqt.games.in_time.words import CATEGORY_NAMES
from rexqt.ui.art import counter_icon
from rexqt.ui.words import plain_caption, plain_label, plain_tip, say, sentence, worded, wrapping_label

_HEADINGS = (
    translate("in-time", "Click to add"),
    translate("in-time", "Count"),
    translate("in-time", "BP"),
    translate("in-time", "Class"),
    translate("in-time", "Move"),
    *(translate("in-time", "vs {category}").format(category=CATEGORY_NAMES[each]) for each in CATEGORIES),
    translate("in-time", "Strong against"),
)
_ROW_HEIGHT, _ROWS_SHOWN = 42, 6


class Catalogue(Sheet):
    changed = Signal()

    def __init__(self, view: View) -> None:
        super().__init__()
        self.counts: dict[str, QSpinBox] = {}
        self.adders: dict[str, QPushButton] = {}
        self._view, grid = view, QGridLayout()
        grid.setHorizontalSpacing(14)
        grid.setVerticalSpacing(3)
        grid.setColumnStretch(len(_HEADINGS) - 1, 1)
        for column, heading in enumerate(_HEADINGS):
            grid.addWidget(plain_label(say(heading), "muted"), 0, column)
        for row, kind in enumerate(view.rules.on_sale(view.seat), 1):
            spec = view.rules.pieces[kind]
            for column, widget in enumerate((*self._controls(kind, spec), *self._facts(kind, spec))):
                grid.addWidget(widget, row, column)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.addLayout(grid)
        self.column.addStretch()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(
            max(self.fontMetrics().horizontalAdvance("n" * 112), self.column.minimumSize().width() + line),
            2 * line + _ROW_HEIGHT * min(len(self.counts), _ROWS_SHOWN),
        )

    def minimumSizeHint(self) -> QSize:
        """Qt would keep a new dialog to two thirds of the screen."""
        return self.sizeHint()

    @property
    def roster(self) -> tuple[str, ...]:
        return tuple(kind for kind, box in self.counts.items() for _ in range(box.value()))

    def set_roster(self, kinds: Iterable[str]) -> None:
        wanted = Counter(kinds)
        for kind, box in self.counts.items():
            box.setValue(wanted[kind])

    def _controls(self, kind: str, spec: PieceSpec) -> tuple[QPushButton, QSpinBox]:
        rules = self._view.rules
        box = self.counts[kind] = QSpinBox(maximum=max(unit.holds for unit in rules.units.values()))
        box.setAccessibleName(worded(spec.name))
        box.valueChanged.connect(self.changed)
        emblem = counter_icon(spec.picture, livery(self._view, self._view.seat))
        button = self.adders[kind] = QPushButton(emblem, plain_caption(worded(spec.name)), autoDefault=False)
        button.setIconSize(QSize(28, 28))
        button.setProperty("role", "action")
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.setToolTip(plain_tip("\n".join(map(sentence, phrases.quirks(spec)))))
        button.clicked.connect(lambda: box.setValue(box.value() + 1))
        return button, box

    def _facts(self, kind: str, spec: PieceSpec) -> list[QLabel]:
        view = self._view
        rivals = (seat for seat in range(len(view.public.standings)) if seat != view.seat)
        met = dict.fromkeys(other for seat in rivals for other in view.rules.on_sale(seat))
        beaten = [term(view.rules.pieces[other].name) for other in met if counters(view.rules, kind, other)]
        prey = wrapping_label()
        if spec.artillery:
            prey.setText(say(translate("in-time", "Crowds, from afar")))
        else:
            prey.setText(say(listed(beaten)) if beaten else "–")
        cells = [str(spec.cost), sentence(CATEGORY_NAMES[spec.category]), str(spec.move)]
        cells += [" / ".join(phrases.ranges(spec.band(category))) for category in CATEGORIES]
        return [*map(plain_label, cells), prey]
