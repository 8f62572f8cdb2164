"""Whose turn it is, what they have, and the one button that says what comes next."""

from functools import partial

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QHBoxLayout, QLabel, QMenu, QPushButton, QSizePolicy, QWidget

from rexqt.client.rex import advice, phrases
from rexqt.client.rex.agenda import Agenda
from rexqt.client.rex.board import livery
from rexqt.client.rex.panels.economy import holdings, standing
from rexqt.client.rex.panels.parts import mouse_shy
from rexqt.client.rex.post import Post
from rexqt.core.text import Message, translate
from rexqt.games.rex.ground import RESOURCES
from rexqt.ui.art import counter_icon, icon
from rexqt.ui.theme import tone_colour
from rexqt.ui.words import plain_caption, plain_label, plain_tip, say


class Figure(QWidget):
    """A small picture and a number."""

    def __init__(self, role: str | None = None) -> None:
        super().__init__()
        self._picture, self.label, self._note = QLabel(), plain_label(role=role), plain_label(role="muted")
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 10, 0)
        row.setSpacing(4)
        for part in (self._picture, self.label, self._note):
            row.addWidget(part)

    def show_figure(self, picture: QIcon, text: str, note: str = "", tip: Message | None = None) -> None:
        self._picture.setPixmap(picture.pixmap(22, 22))
        self.label.setText(text)
        self._note.setText(note)
        self.setToolTip(plain_tip(phrases.sentence(tip)) if tip else "")


class TopBar(QWidget):
    def __init__(self, post: Post, agenda: Agenda) -> None:
        super().__init__()
        self._post, self._agenda = post, agenda
        self.figures = {"player": Figure("heading")} | {
            key: Figure() for key in ("credits", *RESOURCES, "fuel", "cities")
        }
        self.warnings = mouse_shy(QPushButton(autoDefault=True))
        self.warnings.setMenu(QMenu(self))
        self.next = mouse_shy(QPushButton(autoDefault=True))
        self.next.setProperty("role", "primary")
        self.next.setMinimumWidth(self.fontMetrics().horizontalAdvance("n" * 25))
        self.next.setToolTip(
            plain_tip(say(translate("rex", "Enter does the same. E ends the turn at any time.")))
        )
        self.next.clicked.connect(agenda.do_next_task)
        row = QHBoxLayout(self)
        row.setContentsMargins(2, 0, 0, 0)
        for figure in self.figures.values():
            row.addWidget(figure)
        row.addStretch()
        for button in (self.warnings, post.desk.actions.button("undo"), self.next):
            row.addWidget(button)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def refresh(self) -> None:
        post = self._post
        self._show_warnings(list(advice.warnings(post.view)) if post.desk.seat.is_acting else [])
        if post.desk.seat.is_acting:
            self.announce(self._agenda.next_task().title, is_enabled=True)
        else:
            self.announce(
                translate("rex", "Game over") if post.desk.seat.is_over else translate("rex", "Waiting")
            )
        if not post.has_view:
            for figure in self.figures.values():
                figure.show_figure(QIcon(), "")
            return
        view, side = post.view, post.view.side
        colours, turn = livery(view, side.seat), translate("rex", "Turn {turn}").format(turn=side.round)
        self.figures["player"].show_figure(
            counter_icon("army", colours), say(turn), view.public.standings[side.seat].name
        )
        for key, name, stock, gain in holdings(view):
            tip = translate("rex", "{resource}: {stock} in stock, {gain} a turn")
            self.figures[key].show_figure(
                icon(key), str(stock), f"{gain:+}", tip.format(resource=name, stock=stock, gain=f"{gain:+}")
            )
        reserve = sum(unit.fuel for unit in side.units.values() if view.spec(unit).supplies_fuel)
        self.figures["fuel"].show_figure(
            icon("fuel"), str(reserve), "", translate("rex", "Fuel in all your depots")
        )
        total = f"/ {view.public.city_count}"
        self.figures["cities"].show_figure(
            counter_icon("city", colours), str(len(side.cities)), total, standing(view)
        )

    def announce(self, text: Message, is_enabled: bool = False) -> None:
        self.next.setText(plain_caption(phrases.sentence(text)))
        self.next.setEnabled(is_enabled)

    def _show_warnings(self, warnings: list[advice.Advice]) -> None:
        menu = self.warnings.menu()
        assert menu
        menu.clear()
        for warning in warnings:
            menu.addAction(plain_caption(say(warning.text)), partial(self._post.select, warning.piece))
        self.warnings.setVisible(bool(warnings))
        self.warnings.setIcon(icon("warning", tone_colour("warning")))
        self.warnings.setText(say(translate("rex", "%n warnings", None, len(warnings))))
