"""The Production and Technology reports: a row for each line of each city."""

from collections.abc import Iterator

from PySide6.QtWidgets import QPushButton

from rexqt.client.kit.cards import mouse_shy
from rexqt.client.kit.listing import Lead, Listing, Table
from rexqt.client.rex import phrases
from rexqt.client.rex.board import livery
from rexqt.client.rex.city_orders import CityOrders
from rexqt.client.rex.post import Post
from rexqt.core.game import PieceId
from rexqt.core.text import Message, term, translate
from rexqt.games.rex.commands import PutFirst, Research
from rexqt.games.rex.rules import economy, production, research
from rexqt.games.rex.specs import TECHS, TOP_LEVEL, Tech
from rexqt.games.rex.state import City, Job, Line
from rexqt.games.rex.view import View
from rexqt.games.rex.words import TECHNOLOGIES
from rexqt.ui.art import counter_icon, icon
from rexqt.ui.tables import Row
from rexqt.ui.words import plain_tip, say, worded

_LineCommand = type[Research | PutFirst]

_NO_CITY = translate("rex", "Your cities’ lines will be listed here.")
_PRODUCTION_COLUMNS = (
    translate("rex", "City"),
    translate("rex", "Line"),
    translate("rex", "Job"),
    translate("rex", "Turns left"),
    translate("rex", "State"),
)
_TECHNOLOGY_COLUMNS = (
    translate("rex", "City"),
    translate("rex", "Line"),
    translate("rex", "Level"),
    translate("rex", "Next attempt"),
    translate("rex", "Price"),
    translate("rex", "It brings"),
)


class _LineReport(Listing[Post]):
    """Its buttons act on the line of the selected row."""

    def __init__(self, post: Post, table: Table) -> None:
        super().__init__(post, table)
        self._orders: dict[QPushButton, _LineCommand | None] = {}

    def furnish(self) -> None:
        super().furnish()
        self.table.selectionModel().selectionChanged.connect(self._dress_buttons)

    @property
    def line(self) -> tuple[PieceId, Tech] | None:
        lead = self.lead
        return next(
            ((lead.piece, tech) for tech in TECHS if lead and lead.piece and tech == lead.topic), None
        )

    def add_button(self, caption: Message, command: _LineCommand | None = None) -> QPushButton:
        button = mouse_shy(QPushButton(say(caption), autoDefault=True))
        self.bar.insertWidget(self.bar.count() - 1, button)
        self._orders[button] = command
        if command:
            button.clicked.connect(lambda: self._give(command))
        return button

    def refresh(self) -> None:
        super().refresh()
        if self._is_furnished:
            self._dress_buttons()

    def _give(self, command: _LineCommand) -> None:
        assert self.line
        self.post.do(command(*self.line))

    def _dress_buttons(self) -> None:
        line = self.line if self.post.has_view else None
        for button, command in self._orders.items():
            if line is None:
                refusal: Message | None = translate("rex", "Select one row first.")
            else:
                refusal = self.post.check(command(*line)) if command else self.post.desk.seat.check_turn()
            button.setEnabled(refusal is None)
            button.setToolTip(plain_tip(say(refusal)) if refusal else "")


class ProductionReport(_LineReport):
    name, title, key = "production", translate("rex", "Production"), "F5"

    def __init__(self, post: Post) -> None:
        super().__init__(post, Table(self.title, _PRODUCTION_COLUMNS, _jobs, _NO_CITY))

    def furnish(self) -> None:
        super().furnish()
        self.build = self.add_button(translate("rex", "Build…"))
        self.put_first = self.add_button(translate("rex", "Put first"), PutFirst)
        self.build.clicked.connect(self._choose_job)

    def sum_up(self, view: View) -> Message:
        jobs = [line.job for _, _, line in _lines(view)]
        idle, waiting = jobs.count(None), len(production.waiting_jobs(view.side))
        text = translate("rex", "{working} at work, {waiting} waiting, {idle} idle")
        return text.format(working=len(jobs) - idle - waiting, waiting=waiting, idle=idle)

    def _choose_job(self) -> None:
        assert self.line
        city, tech = self.line
        self.post.select(city)
        CityOrders(self.post).choose_production([tech])


class TechnologyReport(_LineReport):
    name, title, key, picture = "technology", translate("rex", "Technology"), "Shift+F5", "research"

    def __init__(self, post: Post) -> None:
        super().__init__(post, Table(self.title, _TECHNOLOGY_COLUMNS, _levels, _NO_CITY))

    def furnish(self) -> None:
        super().furnish()
        self.research = self.add_button(translate("rex", "Research"), Research)

    def sum_up(self, view: View) -> Message:
        text = translate("rex", "You have {credits} MC. An attempt succeeds {chance}% of the time.")
        return text.format(credits=view.side.credits, chance=view.rules.research.success)


def _lines(view: View) -> Iterator[tuple[City, Tech, Line]]:
    return ((city, tech, line) for city in view.side.cities.values() for tech, line in city.lines.items())


def _jobs(view: View) -> Iterator[Row]:
    queue = {job.ticket: place for place, (_, job) in enumerate(production.waiting_jobs(view.side), 1)}
    for city, tech, line in _lines(view):
        lead, job, start = Lead(tech, city.id), line.job, (say(view.title(city)), say(TECHNOLOGIES[tech]))
        if job is None:
            yield Row(lead, (*start, "", "", say(translate("rex", "Idle"))), icon(tech), "muted")
            continue
        spec, left = view.rules.objects[job.kind], production.build_turns(view, job.kind) - job.progress
        name = (
            say(translate("rex", "{type}, repeating").format(type=term(spec.name)))
            if job.repeat
            else worded(spec.name)
        )
        cells = (*start, name, left, say(_state(view, city, job, queue.get(job.ticket))))
        emblem = counter_icon(spec.picture, livery(view, city.owner))
        yield Row(lead, cells, emblem, None if job.is_paid and left else "warning")


def _state(view: View, city: City, job: Job, place: int | None) -> Message:
    if not job.is_paid:
        cost = view.rules.objects[job.kind].cost
        lack = phrases.price(economy.shortfall(view, city, cost) or cost)
        return translate("rex", "Waiting (no. {place}) for {price}").format(price=lack, place=place)
    if job.progress == production.build_turns(view, job.kind):
        return translate("rex", "Waiting for room: you have too many units")
    return translate("rex", "At work")


def _levels(view: View) -> Iterator[Row]:
    """Lines with nothing left to learn come last."""
    for city, tech, line in sorted(_lines(view), key=lambda entry: entry[2].level == TOP_LEVEL):
        lead, start = Lead(tech, city.id), (say(view.title(city)), say(TECHNOLOGIES[tech]), line.level)
        if line.level == TOP_LEVEL:
            yield Row(lead, (*start, say(translate("rex", "Top level")), "", ""), icon(tech), "muted")
            continue
        wait, price = line.research_turn - view.public.turn, research.price(view.rules, line)
        if wait > 0:
            when, tone = translate("rex", "In %n turns", None, wait), None
        elif price > view.side.credits:
            when, tone = translate("rex", "Ready: too dear"), "warning"
        else:
            when, tone = translate("rex", "Ready"), "good"
        yield Row(lead, (*start, say(when), price, say(phrases.gains(view, city, tech))), icon(tech), tone)
