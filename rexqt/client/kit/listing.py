"""A wide report: one or more tables, whose rows lead to their places on the map."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QStackedWidget, QTabBar, QVBoxLayout

from rexqt.client.kit.page import Page
from rexqt.client.kit.pointer import PostT
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message
from rexqt.ui.tables import FilteredReport, Report, Row
from rexqt.ui.words import plain_caption, plain_label, say


class Lead(NamedTuple):
    """A row's key: what tells it from the others, and where it leads."""

    topic: Hashable
    piece: PieceId | None = None
    tile: Tile | None = None
    """For when there is no piece, or it is gone."""


class Table(NamedTuple):
    title: Message
    columns: Sequence[Message]
    rows: Callable[[Any], Iterable[Row]]
    placeholder: Message | str = ""


class Listing(Page[PostT]):
    def __init__(self, post: PostT, *tables: Table) -> None:
        super().__init__(post)
        self._tables = tables

    def furnish(self) -> None:
        tables = self._tables
        self.tabs, self.summary = QTabBar(), plain_label(role="muted")
        self.summary.setWordWrap(len(tables) == 1)  # Tabs may leave it a sliver.
        self.summary.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._reports = [FilteredReport(table.columns, table.placeholder) for table in tables]
        self._stack = QStackedWidget()
        self.bar, self.column = QHBoxLayout(), QVBoxLayout(self)
        self.bar.setContentsMargins(6, 0, 4, 0)
        self.bar.setSpacing(6)
        self.bar.addWidget(self.tabs)
        self.bar.addWidget(self.summary, 1)
        self.column.setContentsMargins(0, 4, 0, 0)
        self.column.setSpacing(0)
        self.column.addLayout(self.bar)
        self.column.addWidget(self._stack)
        for table, report in zip(tables, self._reports, strict=True):
            self.tabs.addTab(plain_caption(say(table.title)))
            self._stack.addWidget(report)
            # Beside the tabs and not under them, since a dock at the bottom has little height.
            self.bar.addWidget(report.filter)
            report.filter.setMaximumWidth(self.fontMetrics().horizontalAdvance("n" * 20))
            report.table.chosen.connect(self._follow)
        self.tabs.setVisible(len(tables) > 1)
        self.tabs.currentChanged.connect(self._turn)
        self.setFocusProxy(self._stack)
        self._turn(0)

    @property
    def report(self) -> FilteredReport:
        return self._reports[self.tabs.currentIndex()]

    @property
    def table(self) -> Report:
        return self.report.table

    @property
    def lead(self) -> Lead | None:
        """That of the selected row, if one alone is."""
        keys = self.table.selected_keys()
        return keys[0] if len(keys) == 1 and isinstance(keys[0], Lead) else None

    def sizeHint(self) -> QSize:
        return QSize(600, 20 * self.fontMetrics().height())

    def sum_up(self, view: Any) -> Message | None:
        return None

    def fill(self, view: Any) -> None:
        self.table.set_rows(self._tables[self.tabs.currentIndex()].rows(view))
        summary = self.sum_up(view)
        self.summary.setText(say(summary) if summary else "")

    def blank(self) -> None:
        self.summary.clear()
        self.tabs.setCurrentIndex(0)
        for report in self._reports:
            report.blank()

    def _turn(self, number: int) -> None:
        self._stack.setCurrentIndex(number)
        self._stack.setFocusProxy(self.table)
        for report in self._reports:
            report.filter.setVisible(report is self.report)
        if self._is_seen:
            self.refresh()

    def _follow(self, lead: Lead) -> None:
        """The keys stay with the table, so that the next row is an arrow away."""
        post = self.post
        if lead.piece is not None and (tile := post.tile_of(lead.piece)) is not None:
            post.desk.theatre.scene.centre_on(tile)
            post.select(lead.piece)
        elif lead.tile is not None:
            post.inspect(lead.tile)
            self.point_out(lead.tile)
        self.table.setFocus()
