"""What the yard will buy as the money comes in."""

from collections.abc import Iterator
from itertools import groupby
from math import ceil

from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QVBoxLayout, QWidget

from rexqt.client.kit.cards import mouse_shy, show_text, small_button
from rexqt.client.tau_seti.panels import parts
from rexqt.client.tau_seti.post import Post
from rexqt.core.text import translate
from rexqt.games.tau_seti.commands import BuildNext, SetQueue
from rexqt.games.tau_seti.duties import BuildQueue, Purchase
from rexqt.games.tau_seti.rules import economy, queueing
from rexqt.games.tau_seti.view import View
from rexqt.ui.art import icon
from rexqt.ui.tables import Report, Row
from rexqt.ui.words import say, worded, wrapping_label

_COLUMNS = translate("tau_seti", "Queued"), translate("tau_seti", "×"), translate("tau_seti", "By turn")


def _rows(view: View) -> Iterator[Row]:
    """One for each run of the same thing, with the place of its first as the key."""
    place, owed, income = 0, -view.side.ru, economy.income(view)
    for purchase, run in groupby(view.side.queue.purchases):
        count = len(list(run))
        owed += count * queueing.price(view, purchase)
        name = (
            worded(view.rules.armies[purchase].name)
            if isinstance(purchase, str)
            else view.classes[purchase].name
        )
        turn = view.public.turn + ceil(max(0, owed) / income) if income else None
        yield Row(place, (name, count, turn if turn and not view.side.queue.is_paused else ""))
        place += count


class QueuePanel(QWidget):
    """It is hidden while the queue is empty."""

    def __init__(self, post: Post) -> None:
        super().__init__()
        self._post = post
        self.table, self._delay = Report(_COLUMNS), wrapping_label("muted")
        self.table.confine()
        self.table.setSortingEnabled(False)
        self.table.setSelectionMode(Report.SelectionMode.SingleSelection)
        self.repeats = mouse_shy(QCheckBox(say(translate("tau_seti", "Repeat"))))
        self.paused = mouse_shy(QCheckBox(say(translate("tau_seti", "Pause"))))
        self.promote = small_button(translate("tau_seti", "Move one of these to the front"))
        self.remove = small_button(translate("tau_seti", "Take one of these off the queue"))
        row, column = QHBoxLayout(), QVBoxLayout(self)
        for box in (self.repeats, self.paused):
            box.clicked.connect(lambda: self._set(self._queue.purchases))
            row.addWidget(box)
        row.addStretch()
        row.addWidget(self.promote)
        row.addWidget(self.remove)
        self.promote.clicked.connect(lambda: self._take(is_kept=True))
        self.remove.clicked.connect(lambda: self._take(is_kept=False))
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.table)
        column.addWidget(self._delay)
        column.addLayout(row)

    @property
    def _queue(self) -> BuildQueue:
        return self._post.view.side.queue if self._post.has_view else BuildQueue()

    def refresh(self) -> None:
        post, queue = self._post, self._queue
        self.setVisible(bool(queue.purchases))
        self.repeats.setChecked(queue.repeats)
        self.paused.setChecked(queue.is_paused)
        self.table.set_rows(_rows(post.view) if queue.purchases else [])
        if not queue.purchases:
            return
        if not self.table.selected_keys():
            self.table.select_key(0)
        parts.fit_height(self.table, 3)
        self.promote.setIcon(icon("up"))
        self.remove.setIcon(icon("remove"))
        is_affordable = queueing.price(post.view, queue.purchases[0]) <= post.view.side.ru
        show_text(self._delay, queueing.check_build_next(post.view, BuildNext()) if is_affordable else None)

    def _take(self, is_kept: bool) -> None:
        purchases = list(self._queue.purchases)
        for place in self.table.selected_keys():
            assert isinstance(place, int)
            taken = purchases.pop(place)
            self._set((taken, *purchases) if is_kept else tuple(purchases))

    def _set(self, purchases: tuple[Purchase, ...]) -> None:
        queue = BuildQueue(purchases, self.repeats.isChecked(), self.paused.isChecked())
        self._post.do(SetQueue(queue if purchases else BuildQueue()))
        self.refresh()
