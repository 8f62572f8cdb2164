"""The queue of things that need the player, as a dock."""

from typing import Any

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout

from rexqt.client.kit.cards import mouse_shy
from rexqt.client.kit.needs import Need
from rexqt.client.kit.page import Page
from rexqt.client.kit.pointer import PostT
from rexqt.client.notes import Urgency
from rexqt.core.text import Message, translate
from rexqt.ui.speech import named
from rexqt.ui.tables import Report, Row
from rexqt.ui.words import plain_tip, say, sentence

_KINDS: dict[Urgency, tuple[Message, str | None]] = {
    Urgency.PERIL: (translate("client", "Danger"), "danger"),
    Urgency.CITY: (translate("client", "Alarm"), "danger"),
    Urgency.STOPPED: (translate("client", "Stopped"), "warning"),
    Urgency.WOKE: (translate("client", "Woke"), "warning"),
    Urgency.MISSION: (translate("client", "Mission"), "warning"),
    Urgency.IDLE_CITY: (translate("client", "Idle city"), None),
    Urgency.IDLE_UNIT: (translate("client", "Idle"), None),
    Urgency.ADVICE: (translate("client", "Advice"), "muted"),
}
_DISMISSING = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)


class NeedList(Page[PostT]):
    name = "needs"
    title = translate("client", "To do")
    key = "Ctrl+T"
    picture = "warning"

    def __init__(self, post: PostT) -> None:
        super().__init__(post)
        empty = translate("client", "Nothing needs you. What does will be listed here, most urgent first.")
        self.table = Report([translate("client", "Kind"), self.title], empty)
        self.table.horizontalHeader().hide()
        self.table.setAccessibleName(say(self.title))
        self.table.chosen.connect(self._go_to)
        self.table.installEventFilter(self)
        self.table.selectionModel().selectionChanged.connect(self._offer)
        self.dismiss, self.bring_back = mouse_shy(QPushButton()), mouse_shy(QPushButton())
        named(self.bring_back, translate("client", "Bring back what was dismissed"))
        self.dismiss.setText(say(translate("client", "Dismiss")))
        tip = translate("client", "Take the selected lines off the list (Del). Enter goes to one.")
        self.dismiss.setToolTip(plain_tip(say(tip)))
        self.dismiss.clicked.connect(self._dismiss)
        self.bring_back.clicked.connect(post.needs.bring_back)
        buttons, row = QVBoxLayout(), QHBoxLayout(self)
        buttons.addWidget(self.dismiss)
        buttons.addWidget(self.bring_back)
        buttons.addStretch()
        row.setContentsMargins(4, 4, 4, 4)
        row.addWidget(self.table, 1)
        row.addLayout(buttons)
        self.setFocusProxy(self.table)
        post.needs.changed.connect(self.refresh)

    def sizeHint(self) -> QSize:
        return QSize(600, 7 * self.fontMetrics().height())

    def fill(self, view: Any) -> None:
        needs = self.post.needs
        self.table.set_rows(map(_row, needs.queue()))
        dismissed = sum(map(needs.is_dismissed, needs.standing()))
        self.bring_back.setText(say(translate("client", "Bring back {count}").format(count=dismissed)))
        self.bring_back.setVisible(dismissed > 0)
        self._offer()

    def blank(self) -> None:
        self.table.set_rows([])
        self.bring_back.hide()
        self.bring_back.setText("")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and self.table.rows and not self.table.selected_keys():
            self.table.select_key(self.table.rows[0].key)
        if not isinstance(event, QKeyEvent) or event.key() not in _DISMISSING:
            return False
        if event.type() == QEvent.Type.KeyPress:
            self._dismiss()
        event.accept()
        return True

    def _selected(self) -> list[Need]:
        keys = set(self.table.selected_keys())
        return [need for need in self.post.needs.queue() if need.key in keys and not need.insists]

    def _offer(self) -> None:
        self.dismiss.setEnabled(bool(self._selected()))

    def _go_to(self, key: str) -> None:
        """The keys stay with the list, so that the next line is an arrow away. Esc gives them to the map."""
        if need := next((need for need in self.post.needs.queue() if need.key == key), None):
            self.post.attend(need)
            self.table.setFocus()

    def _dismiss(self) -> None:
        if needs := self._selected():
            place = [row.key for row in self.table.rows].index(needs[0].key)
            self.post.needs.dismiss(*needs)
            if rows := self.table.rows:
                self.table.select_key(rows[min(place, len(rows) - 1)].key)


def _row(need: Need) -> Row:
    kind, tone = _KINDS[need.urgency]
    return Row(need.key, (say(kind), sentence(need.text)), tone=tone)
