"""A city's production, research, guards, fuel and garrison."""

from typing import TypeVar

from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QProgressBar,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from rexqt.client.kit.cards import Heading, Sheet, mouse_shy, show_progress, show_text, small_button
from rexqt.client.rex import phrases
from rexqt.client.rex.board import livery
from rexqt.client.rex.city_orders import CityOrders
from rexqt.client.rex.logistics.storehouse import Storehouse
from rexqt.client.rex.panels.parts import emblem, garrison_rows, unit_table
from rexqt.client.rex.post import Post
from rexqt.core.text import Message, term, translate
from rexqt.games.rex.commands import CancelJob, Produce, PutFirst, Research, SetAutoFire
from rexqt.games.rex.rules import cities, fuel, research
from rexqt.games.rex.specs import TECHS, TOP_LEVEL, Tech
from rexqt.games.rex.state import City
from rexqt.games.rex.view import View
from rexqt.games.rex.words import TECHNOLOGIES
from rexqt.ui.art import counter_icon, icon
from rexqt.ui.speech import named
from rexqt.ui.theme import set_role
from rexqt.ui.words import folded, plain_label, plain_tip, say, wrapping_label

PushT = TypeVar("PushT", bound=QPushButton)


class _JobButton(QPushButton):
    """It takes the width that is left, and folds its text to fit."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.show_job("")

    def show_job(self, text: str) -> None:
        self._text = text
        room = self.width() - self.iconSize().width() - 22
        self.setText(folded(text, self.fontMetrics(), room))
        self.setToolTip(plain_tip(text))
        named(self, text or translate("rex", "What to build"))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.show_job(self._text)


class LineCard(QFrame):
    """One technology: its level, its research, and its job."""

    def __init__(self, post: Post, orders: CityOrders, tech: Tech) -> None:
        super().__init__()
        self._post, self._tech = post, tech
        self.setProperty("role", "card")
        self._picture, self.level = QLabel(), plain_label()
        self.research, self.job = _flat(QPushButton()), _flat(_JobButton())
        self.repeat = mouse_shy(QCheckBox(say(translate("rex", "Repeat"))))
        self.put_first = small_button(translate("rex", "Put this job first in the queue for the stock"))
        self.cancel = small_button(translate("rex", "Cancel. The resources come back, but not the money"))
        self.progress = QProgressBar(textVisible=False)
        named(self.progress, translate("rex", "Progress"))
        self.progress.setMaximumHeight(5)
        self.progress.setProperty("role", "good")
        top, middle, grid = QHBoxLayout(), QHBoxLayout(), QGridLayout(self)
        for part in (self._picture, self.level):
            top.addWidget(part)
        top.addStretch()
        top.addWidget(self.research)
        middle.addWidget(self.job, 1)
        for button in (self.repeat, self.put_first, self.cancel):
            middle.addWidget(button)
        grid.setContentsMargins(7, 5, 7, 5)
        grid.setSpacing(4)
        grid.addLayout(top, 0, 0)
        grid.addLayout(middle, 1, 0)
        grid.addWidget(self.progress, 2, 0)
        self.job.clicked.connect(lambda: orders.choose_production([tech]))
        self.research.clicked.connect(lambda: post.do(Research(self._city.id, tech)))
        self.put_first.clicked.connect(lambda: post.do(PutFirst(self._city.id, tech)))
        self.cancel.clicked.connect(lambda: post.do(CancelJob(self._city.id, tech)))
        self.repeat.clicked.connect(self._set_repeat)

    def show_line(self, view: View, city: City) -> None:
        self._city, line = city, city.lines[self._tech]
        self._picture.setPixmap(icon(self._tech).pixmap(18, 18))
        level = translate("rex", "{tech} level {level}").format(
            tech=TECHNOLOGIES[self._tech], level=line.level
        )
        self.level.setText(say(level))
        self._show_research(view, city)
        job, is_acting = line.job, self._post.desk.seat.is_acting
        self.job.setEnabled(is_acting)
        for part in (self.repeat, self.cancel, self.progress):
            part.setVisible(job is not None)
            part.setEnabled(is_acting)
        self.put_first.setVisible(not self._post.check(PutFirst(city.id, self._tech)))
        self.put_first.setIcon(icon("next"))
        self.cancel.setIcon(icon("clear"))
        text = say(phrases.job(view, city, job) if job else translate("rex", "Idle: choose what to build…"))
        self.job.show_job(text)
        self.job.setIcon(
            counter_icon(view.rules.objects[job.kind].picture, livery(view, city.owner)) if job else QIcon()
        )
        if job:
            self.repeat.setChecked(job.repeat)
            show_progress(self.progress, job.progress, view.rules.objects[job.kind].build_turns)

    def _show_research(self, view: View, city: City) -> None:
        line = city.lines[self._tech]
        wait, refusal = line.research_turn - view.public.turn, self._post.check(Research(city.id, self._tech))
        self.research.setVisible(line.level < TOP_LEVEL)
        if line.level == TOP_LEVEL:
            return
        if wait > 0:
            text = translate("rex", "Research in %n turns", None, wait)
        else:
            text = translate("rex", "Research: {price} MC").format(price=research.price(view.rules, line))
        tip = translate("rex", "An attempt succeeds {chance}% of the time. It brings: {gains}.")
        tips = [
            say(tip.format(chance=view.rules.research.success, gains=phrases.gains(view, city, self._tech)))
        ]
        self.research.setText(say(text))
        self.research.setEnabled(refusal is None)
        self.research.setIcon(icon("research"))
        self.research.setToolTip(plain_tip("\n".join([say(refusal), *tips] if refusal else tips)))

    def _set_repeat(self, is_on: bool) -> None:
        if job := self._city.lines[self._tech].job:
            self._post.do(Produce(self._city.id, job.kind, is_on))


class CityPanel(Sheet):
    def __init__(self, post: Post, orders: CityOrders, plans: QWidget) -> None:
        super().__init__()
        self._post, self._orders = post, orders
        self.heading, self.fuel, self._empty = Heading(), wrapping_label(), wrapping_label("muted")
        self.lines = {tech: LineCard(post, orders, tech) for tech in TECHS}
        self.auto_fire = mouse_shy(QCheckBox(say(translate("rex", "Guards fire at will"))))
        self.headquarters = post.desk.actions.button("headquarters")
        self.garrison = unit_table(translate("rex", "Units inside the city will be listed here."))
        self.garrison.setMinimumHeight(80)
        self.store, self._body = Storehouse(post), QWidget()
        body, row = QVBoxLayout(self._body), QHBoxLayout()
        body.setContentsMargins(0, 0, 0, 0)
        body.setSpacing(5)
        row.addWidget(self.auto_fire, 1)
        row.addWidget(post.desk.actions.button("rename"))
        for part in (self.heading, self.fuel, self.store, self.headquarters, *self.lines.values(), plans):
            body.addWidget(part)
        body.addLayout(row)
        body.addWidget(self.garrison, 1)
        self.column.addWidget(self._body, 100)
        self.column.addWidget(self._empty)
        self.column.addStretch(1)
        self.garrison.chosen.connect(post.select)
        self.auto_fire.clicked.connect(self._set_auto_fire)

    def refresh(self) -> None:
        city = self._orders.city
        self._body.setVisible(city is not None)
        advice = translate("rex", "Click one of your cities to choose what it builds and researches.")
        show_text(self._empty, None if city else advice)
        if city is None:
            self.garrison.set_rows([])
            return
        view = self._post.view
        strength = translate(
            "rex", "{type}: {guards} of %n guards, {hits} hits", None, view.guard_limit(city)
        )
        strength = strength.format(type=term(view.spec(city).name), guards=view.guards(city), hits=city.hits)
        self.heading.show_piece(emblem(view, city), view.title(city), strength)
        show_text(self.fuel, _fuel_report(view, city))
        set_role(self.fuel, None if fuel.fuel_in(view, city) else "warning")
        self.store.show_city(view, city)
        self.headquarters.setVisible(cities.needs_headquarters(view))
        for card in self.lines.values():
            card.show_line(view, city)
        self.auto_fire.setChecked(city.auto_fire)
        self.auto_fire.setEnabled(self._post.desk.seat.is_acting)
        self.garrison.set_rows(garrison_rows(view, city))

    def _set_auto_fire(self, is_on: bool) -> None:
        if city := self._orders.city:
            self._post.do(SetAutoFire(city.id, is_on))


def _flat(button: PushT) -> PushT:
    mouse_shy(button).setAutoDefault(True)
    button.setProperty("role", "action")
    return button


def _fuel_report(view: View, city: City) -> Message:
    if depots := fuel.depots_in(view, city):
        return translate("rex", "{fuel} fuel in %n depots.", None, len(depots)).format(
            fuel=fuel.fuel_in(view, city)
        )
    return translate("rex", "No fuel: units built here cannot move. Build a Fuel Depot.")
