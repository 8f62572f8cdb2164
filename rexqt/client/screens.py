"""Cards that cover the map: the story, the handover between two people, and the verdict."""

from collections.abc import Callable, Sequence
from math import ceil

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QPushButton, QScrollArea, QVBoxLayout, QWidget

from rexqt.client.front import Briefing, Verdict
from rexqt.client.prompts import primary_button
from rexqt.core.text import Message, translate
from rexqt.ui.tables import Report
from rexqt.ui.theme import current_theme, on_restyle
from rexqt.ui.words import plain_caption, plain_label, say, wordiness, wrapping_label

Answer = tuple[Message, Callable[[], object]]
_SIDE = 28
_MOST_IN_A_ROW = 5


class Screen(QWidget):
    """Lies over its parent until one of its buttons is pressed. The first is the default."""

    covering = Signal(bool)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.buttons: list[QPushButton] = []
        self._card: QFrame | None = None
        self._is_opaque = False
        self.is_story = False
        self._is_news = False
        """Whether the card asks nothing, so that Esc closes it too."""
        self._layout = QVBoxLayout(self)
        self._scroller: QScrollArea
        on_restyle(self, self._fit)
        parent.installEventFilter(self)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.hide()

    def show_story(self, briefing: Briefing, answer: Answer) -> None:
        parts: list[QWidget] = [plain_label(say(briefing.title), "title")]
        parts += [wrapping_label(text=say(paragraph)) for paragraph in briefing.paragraphs]
        if briefing.advice:
            parts.append(plain_label(say(translate("client", "Your first turns")), "heading"))
        parts += [_numbered(number, say(step)) for number, step in enumerate(briefing.advice, 1)]
        self._open(parts, [answer])
        self.is_story = self._is_news = True

    def show_question(self, briefing: Briefing, answers: Sequence[Answer]) -> None:
        paragraphs = [wrapping_label(text=say(paragraph)) for paragraph in briefing.paragraphs]
        self._open([plain_label(say(briefing.title), "title"), *paragraphs], answers)

    def show_handover(self, title: Message, icon: QIcon, turn: int, sit_down: Callable[[], object]) -> None:
        emblem = QLabel()
        emblem.setPixmap(icon.pixmap(72, 72))
        advice = translate("client", "Turn {turn}. Everyone else should look away now.").format(turn=turn)
        parts = [emblem, plain_label(say(title), "title"), plain_label(say(advice), "muted")]
        for part in parts:
            part.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._open(parts, [(translate("client", "Show my side"), sit_down)], is_opaque=True)

    def show_verdict(self, verdict: Verdict, answers: Sequence[Answer]) -> None:
        table = Report(verdict.columns)
        table.set_rows(verdict.rows)
        table.stretch_first()
        table.setMinimumWidth(table.full_width())
        table.setFixedHeight(
            table.horizontalHeader().sizeHint().height() + table.rowHeight(0) * len(verdict.rows) + 4
        )
        self._open(
            [plain_label(say(verdict.title), "title"), wrapping_label(text=say(verdict.text)), table], answers
        )
        self._is_news = len(answers) == 1

    def texts(self) -> list[str]:
        return [label.text() for label in self._card.findChildren(QLabel)] if self._card else []

    def dismiss(self) -> None:
        if self._card:
            self._card.hide()
            self._card.deleteLater()
        self._card, self.buttons, self.is_story, self._is_news = None, [], False, False
        self.hide()
        self.covering.emit(False)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget) and watched is self.parent():
            self.setGeometry(watched.rect())
            self._fit()
        elif isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape and self._is_news:
            event.accept()  # Before the window's own use of the key.
            if event.type() == QEvent.Type.KeyPress:
                self.buttons[0].click()
            return True
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(current_theme().sunken if self._is_opaque else "#a00b0f15"))

    def _open(self, parts: Sequence[QWidget], answers: Sequence[Answer], is_opaque: bool = False) -> None:
        self.dismiss()
        self._is_opaque, self._card = is_opaque, QFrame()
        self._card.setProperty("role", "card")
        column = QVBoxLayout(self._card)
        column.setContentsMargins(_SIDE, 20, _SIDE, 20)
        column.setSpacing(9)
        self._scroller = _scrolling(parts)
        column.addWidget(self._scroller)
        column.addSpacing(6)
        rows = [QHBoxLayout() for _ in range(ceil(len(answers) / _MOST_IN_A_ROW))]
        for number, (text, run) in enumerate(answers):
            button = QPushButton(plain_caption(say(text))) if self.buttons else primary_button(text)
            button.setAutoDefault(True)
            button.installEventFilter(self)
            button.clicked.connect(lambda _=False, run=run: self._choose(run))
            self.buttons.append(button)
            rows[number * len(rows) // len(answers)].addWidget(button)
        for row in rows:
            row.insertStretch(0)
            row.addStretch()
            column.addLayout(row)
        self._layout.addWidget(self._card, alignment=Qt.AlignmentFlag.AlignCenter)
        if parent := self.parentWidget():
            self.setGeometry(parent.rect())
        self._fit()
        self.show()
        self.raise_()
        self.covering.emit(True)
        self.buttons[0].setAccessibleDescription("\n".join(self.texts()))
        self.buttons[0].setFocus()

    def _fit(self) -> None:
        """As tall as its words, which scroll if the map is too small for them. The buttons stay in view."""
        if self._card is None or (page := self._scroller.widget()) is None:
            return
        self._card.ensurePolished()
        self._scroller.setFixedHeight(0)
        column, room = self._card.layout(), self._layout.contentsMargins()
        assert column
        column.invalidate()
        bare, space = column.totalMinimumSize(), self.rect().marginsRemoved(room)
        wanted = self.fontMetrics().averageCharWidth() * (70 if self._is_opaque else 104) * wordiness()
        rim, least = 2 * _SIDE + 2, page.minimumSizeHint()
        width = max(min(max(round(wanted), least.width() + rim), space.width()), bare.width())
        words = max(page.heightForWidth(width - rim), least.height())
        height = max(min(words, space.height() - bare.height() - column.spacing()), 0)
        bar = Qt.ScrollBarPolicy  # Once there, a bar narrows the words, and so stays needed.
        self._scroller.setVerticalScrollBarPolicy(
            bar.ScrollBarAsNeeded if height < words else bar.ScrollBarAlwaysOff
        )
        self._scroller.setFixedHeight(height)
        self._scroller.setFocusPolicy(Qt.FocusPolicy.TabFocus if height < words else Qt.FocusPolicy.NoFocus)
        self._card.setFixedWidth(width)

    def _choose(self, run: Callable[[], object]) -> None:
        self.dismiss()
        run()


def _scrolling(parts: Sequence[QWidget]) -> QScrollArea:
    page, scroller = QWidget(), QScrollArea(widgetResizable=True)
    column = QVBoxLayout(page)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(9)
    for part in parts:
        column.addWidget(part)
    scroller.setWidget(page)
    scroller.setProperty("role", "clear")
    scroller.setFrameShape(QFrame.Shape.NoFrame)
    page.setAutoFillBackground(False)
    return scroller


def _numbered(number: int, text: str) -> QWidget:
    line = QWidget()
    row = QHBoxLayout(line)
    row.setContentsMargins(0, 0, 0, 0)
    row.addWidget(plain_label(f"{number}.", "muted"), alignment=Qt.AlignmentFlag.AlignTop)
    row.addWidget(wrapping_label("muted", text), 1)
    return line
