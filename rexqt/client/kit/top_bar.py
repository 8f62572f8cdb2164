"""Whose turn it is, what they have, and the one button that says what comes next."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QMenu, QPushButton, QSizePolicy, QWidget

from rexqt.client.kit.agenda import RoundAgenda
from rexqt.client.kit.cards import mouse_shy
from rexqt.client.kit.need_list import NeedList
from rexqt.client.notes import Urgency
from rexqt.core.game import PieceId
from rexqt.core.text import Message, translate
from rexqt.ui.art import icon
from rexqt.ui.theme import on_restyle, tone_colour
from rexqt.ui.words import plain_caption, plain_label, plain_tip, say, sentence

_MOST_WARNINGS = 12
"""In their menu. The dock has them all."""


class Figure(QWidget):
    """A small picture and a number."""

    def __init__(self, role: str | None = None) -> None:
        super().__init__()
        self._picture, self.label, self.note = QLabel(), plain_label(role=role), plain_label(role="muted")
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 10, 0)
        row.setSpacing(4)
        for part in (self._picture, self.label, self.note):
            row.addWidget(part)

    def show_figure(self, picture: QIcon, text: str, note: str = "", tip: Message | None = None) -> None:
        self._picture.setPixmap(picture.pixmap(22, 22))
        self.label.setText(text)
        self.note.setText(note)
        self.setToolTip(plain_tip(sentence(tip)) if tip else "")


class TurnBar(QWidget):
    """Make it once the actions "undo" and "end_round" exist."""

    def __init__(self, agenda: RoundAgenda[Any], figures: Iterable[str]) -> None:
        """`figures` names those that follow "player"."""
        super().__init__()
        self._agenda, actions = agenda, agenda.post.desk.actions
        self.figures = {"player": Figure("heading")} | {key: Figure() for key in figures}
        self.warnings = mouse_shy(QPushButton(autoDefault=True))
        self.warnings.setMenu(QMenu(self))
        self.next = mouse_shy(QPushButton(autoDefault=True))
        self.next.setProperty("role", "primary")
        on_restyle(self, lambda: self.next.setMinimumWidth(self.fontMetrics().horizontalAdvance("n" * 25)))
        tip = translate("client", "Enter does the same. [[E]] ends the turn at any time.")
        actions.follow_keys(lambda: self.next.setToolTip(plain_tip(say(tip))))
        self.next.clicked.connect(agenda.do_next_task)
        agenda.post.needs.changed.connect(self.refresh)
        self._row = row = QHBoxLayout(self)
        row.setContentsMargins(2, 0, 0, 0)
        for figure in self.figures.values():
            row.addWidget(figure)
        row.addStretch()
        undo = actions.button("undo")
        for button in (self.warnings, undo, self.next):
            row.addWidget(button)
        self.extras: list[QWidget] = [undo, *(figure.note for figure in reversed(self.figures.values()))]
        """What a narrow bar does without, in the order in which it goes."""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def add_button(self, action: str) -> QPushButton:
        """Beside the one that says what comes next."""
        button: QPushButton = self._agenda.post.desk.actions.button(action)
        self._row.insertWidget(self._row.indexOf(self.next), button)
        return button

    def show_figures(self) -> None:
        """There is a view."""
        raise NotImplementedError

    def list_warnings(self) -> list[tuple[Message, PieceId | None]]:
        """Any besides those of the queue, each with the piece that it leads to. The seat is acting."""
        return []

    def refresh(self) -> None:
        post = self._agenda.post
        seat = post.desk.seat
        self._show_warnings(self.list_warnings() if seat.is_acting else [])
        if seat.is_acting:
            self.announce(self._agenda.first_task().title, is_enabled=True)
        else:
            self.announce(seat.status)
        if post.has_view:
            self.show_figures()
        else:
            for figure in self.figures.values():
                figure.show_figure(QIcon(), "")
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Fitting can change the height, and must not be set off again by that."""
        if event.size().width() != event.oldSize().width():
            self._fit()

    def _fit(self) -> None:
        for extra in self.extras:
            extra.show()
        for extra in self.extras:
            for figure in self.figures.values():
                figure.updateGeometry()
            if self._row.sizeHint().width() <= self.width():
                break
            extra.hide()

    def announce(self, text: Message, is_enabled: bool = False) -> None:
        self.next.setText(plain_caption(sentence(text)))
        self.next.setEnabled(is_enabled)

    def offer_skip(self) -> None:
        desk = self._agenda.post.desk
        if desk.theatre.scene.stage.speed and not desk.seat.is_for_show:
            self.announce(translate("client", "Skip"), is_enabled=True)

    def await_rival(self, name: Message | str) -> None:
        self.announce(translate("client", "{player} is moving…").format(player=name))

    def _show_warnings(self, warnings: list[tuple[Message, PieceId | None]]) -> None:
        menu, post = self.warnings.menu(), self._agenda.post
        assert menu
        menu.clear()
        queued = [
            need for need in post.needs.queue() if need.urgency != Urgency.IDLE_UNIT and not need.insists
        ]
        for need in queued[:_MOST_WARNINGS]:
            menu.addAction(plain_caption(sentence(need.text)), partial(post.attend, need))
        for text, piece in warnings:
            menu.addAction(plain_caption(say(text)), partial(post.select, piece))
        count = len(queued) + len(warnings)
        if count and NeedList.name in post.desk.actions.records:
            menu.addSeparator()
            menu.addAction(post.desk.actions[NeedList.name])
        self.warnings.setVisible(count > 0)
        self.warnings.setIcon(icon("warning", tone_colour("warning")))
        self.warnings.setText(say(translate("rex", "%n warnings", None, count)))
