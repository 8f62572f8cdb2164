"""The selected city's plans: its governor, its queue, and the orders for its new units."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QHBoxLayout,
    QListWidget,
    QListWidgetItem,
    QMenu,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from rexqt.client import prompts
from rexqt.client.kit.cities import words
from rexqt.client.kit.cities.copying import CopyDialog
from rexqt.client.kit.cities.hall import CITY_MENU, TownHall
from rexqt.client.kit.page import Page
from rexqt.core.text import Message, translate
from rexqt.staff.charters import Charter, charter_of
from rexqt.staff.groups import NUMBERS
from rexqt.ui.actions import Action
from rexqt.ui.speech import named
from rexqt.ui.theme import tone_colour
from rexqt.ui.words import plain_caption, plain_label, plain_tip, say

_NO_LINE = translate("cities", "Choose a line in the city’s plans that can go there.")
_NO_CITY = translate("cities", "Select one of your cities")


class _Choice(QComboBox):
    """A governor spends money as soon as it is chosen, so no key or wheel may choose one in passing."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Space, Qt.Key.Key_Return):
            self.showPopup()
        else:
            event.ignore()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Plans(Page[Any]):
    name, title, key, picture = "plans", translate("cities", "City plans"), "Ctrl+G", "city"

    def __init__(self, hall: TownHall[Any, Any]) -> None:
        super().__init__(hall.post)
        self._hall = hall

    def furnish(self) -> None:
        hall = self._hall
        self.heading = plain_label(role="heading")
        self.heading.setText(say(translate("cities", "Governor")))
        self.heading.setMinimumWidth(self.heading.sizeHint().width())  # A city's name may be any length.
        self.policy, self.usual = self._policies(), self._policies()
        named(self.usual, translate("cities", "Governor for new cities"))
        self.decisions, self.queue, self.postings = _list(), _list(), _list()
        named(self.decisions, translate("cities", "The governor’s decisions"))
        named(self.queue, translate("cities", "Queue"))
        named(self.postings, translate("cities", "Orders for new units"))
        self.decisions.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.decisions.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.repeats = QCheckBox(say(translate("cities", "Repeat")))
        self.add = _menu_button(translate("cities", "Add"), self._offer_types)
        self.post_units = _menu_button(translate("cities", "Set"), self._offer_orders)
        self.copy = _button(translate("cities", "Copy to…"), self._copy)
        self.sooner = _button(translate("cities", "Up"), None)
        self.later = _button(translate("cities", "Down"), None)
        self.post.desk.actions.adopt("build_sooner", self.sooner)
        self.post.desk.actions.adopt("build_later", self.later)
        self.remove = _button(translate("cities", "Remove"), self._remove)
        self.unpost = _button(translate("cities", "Remove"), self._unpost)
        self.post.desk.actions.follow_keys(self._name_keys)
        self.policy.setAccessibleName(say(translate("cities", "Governor")))
        self._lay_out()
        self.setFocusProxy(self.policy)
        self.policy.activated.connect(lambda: hall.appoint(self.policy.currentData()))
        self.usual.activated.connect(lambda: hall.post.do(hall.policy_command(self.usual.currentData())))
        self.repeats.clicked.connect(lambda is_on: hall.amend(repeats=is_on))
        for entries in (self.queue, self.postings):
            entries.currentRowChanged.connect(self._dress)

    def action(self) -> Action:
        tip = translate("cities", "The city’s queue, its governor, and orders for its new units")
        return Action(self.name, self.title, self._toggle, self.key, self.picture, CITY_MENU, tip=tip)

    def entries(self) -> Iterator[Action]:
        """For the lines of its lists."""
        entry = partial(Action, menu=CITY_MENU, within=self)
        for id, title, step, key in (
            ("build_sooner", translate("cities", "Move up the queue"), -1, "Ctrl+Up"),
            ("build_later", translate("cities", "Move down the queue"), 1, "Ctrl+Down"),
        ):
            yield entry(id, title, partial(self._move, step), key, refusal=partial(self._check_move, step))
        title = translate("cities", "Remove from the plans")
        yield entry("strike_out", title, lambda: self._remover.click(), "Delete", refusal=self._check_removal)

    @property
    def _remover(self) -> QPushButton:
        return self.unpost if self.postings.hasFocus() else self.remove

    def _check_removal(self) -> Message | None:
        return None if self._is_seen and self._remover.isEnabled() else _NO_LINE

    def _check_move(self, step: int) -> Message | None:
        if not self._is_seen or self._hall.check_city():
            return _NO_LINE
        row, places = self.queue.currentRow(), range(len(self._charter.queue))
        return None if row in places and row + step in places else _NO_LINE

    def _name_keys(self) -> None:
        for button in (self.remove, self.unpost):
            button.setToolTip(self.post.desk.actions.key("strike_out"))

    def sizeHint(self) -> QSize:
        return QSize(600, 12 * self.fontMetrics().height())

    def fill(self, view: Any) -> None:
        hall, city = self._hall, self._hall.city
        if city is None:
            self.blank()
        else:
            charter = charter_of(city)
            self.heading.setText(city.name)
            self.policy.setCurrentIndex(max(0, self.policy.findData(charter.policy)))
            self.repeats.setChecked(charter.repeats)
            _show(self.decisions, self._minutes(city), words.POLICY_TIPS[charter.policy])
            line = translate("cities", "{type}: {when}")
            entries = [
                (line.format(type=hall.name_of(kind), when=when), hall.picture_of(kind))
                for kind, when in zip(charter.queue, hall.timetable(city), strict=True)
            ]
            _show(self.queue, entries, translate("cities", "Add what is to be built next."))
            orders = [(hall.say_posting(posting), QIcon()) for posting in charter.postings]
            _show(self.postings, orders, translate("cities", "They ask for orders."))
        self.usual.setCurrentIndex(max(0, self.usual.findData(view.side.usual_policy)))
        self._dress()

    def blank(self) -> None:
        self.heading.setText(say(translate("cities", "Governor")))
        _show(self.decisions, [], _NO_CITY)
        for entries in (self.queue, self.postings):
            entries.clear()
        for choice in (self.policy, self.usual):
            choice.setCurrentIndex(0)
        self.repeats.setChecked(False)
        self._dress()

    @property
    def _charter(self) -> Charter:
        return charter_of(city) if (city := self._hall.city) else Charter()

    def _lay_out(self) -> None:
        def title(text: Message) -> QWidget:
            return plain_label(say(text), "heading")

        usual = plain_label(say(translate("cities", "New cities get")), "muted")
        columns = (
            ([self.heading, self.policy], self.decisions, [usual, self.usual]),
            (
                [title(translate("cities", "Queue")), self.repeats],
                self.queue,
                [self.add, self.sooner, self.later, self.remove],
            ),
            (
                [title(translate("cities", "New units"))],
                self.postings,
                [self.post_units, self.unpost, self.copy],
            ),
        )
        row = QHBoxLayout(self)
        row.setContentsMargins(6, 4, 6, 4)
        row.setSpacing(10)
        for top, body, bottom in columns:
            column, above, below = QVBoxLayout(), QHBoxLayout(), QHBoxLayout()
            row.addLayout(column)
            column.setSpacing(3)
            column.addLayout(above)
            column.addWidget(body, 1)
            column.addLayout(below)
            top[0].setMinimumHeight(self.policy.sizeHint().height())
            for part in top:
                above.addWidget(part, int(part is top[0]))
            for part in bottom:
                below.addWidget(part)

    def _policies(self) -> QComboBox:
        choice = _Choice()
        for number, policy in enumerate((None, *self._hall.policies)):
            choice.addItem(say(words.POLICIES[policy]), policy)
            choice.setItemData(number, plain_tip(say(words.POLICY_TIPS[policy])), Qt.ItemDataRole.ToolTipRole)
        return choice

    def _minutes(self, city: Any) -> list[tuple[Message, QIcon]]:
        line = translate("cities", "Turn {turn}: {choice}")
        latest = reversed(city.decisions)
        return [
            (line.format(turn=each.turn, choice=self._hall.say_decision(each)), QIcon()) for each in latest
        ]

    def _dress(self) -> None:
        charter, is_open = self._charter, self._hall.check_city() is None
        for part in (self.policy, self.repeats, self.add, self.post_units):
            part.setEnabled(is_open)
        self.usual.setEnabled(self.post.desk.seat.check_turn() is None)
        self.copy.setEnabled(is_open and len(self._hall.cities) > 1)
        place, last = self.queue.currentRow() if is_open else -1, len(charter.queue) - 1
        self.post.desk.actions.refresh_only(["build_sooner", "build_later"])
        self.remove.setEnabled(0 <= place <= last)
        self.unpost.setEnabled(is_open and 0 <= self.postings.currentRow() < len(charter.postings))

    def _offer_types(self, menu: QMenu) -> None:
        hall = self._hall
        for kind in hall.kinds(hall.city):
            name = plain_caption(say(hall.name_of(kind)))
            menu.addAction(hall.picture_of(kind), name, partial(self._append, kind))

    def _offer_orders(self, menu: QMenu) -> None:
        """The orders for all types, and then a submenu of them for each."""
        hall = self._hall

        def offer(orders: QMenu, kind: str | None) -> None:
            for duty, title in words.DUTIES.items():
                if duty in hall.duties and (kind or duty != "ask"):
                    orders.addAction(say(title), partial(hall.post_units, duty, kind))
            groups = orders.addMenu(say(translate("cities", "Also join a group")))
            for number in NUMBERS:
                groups.addAction(
                    plain_caption(say(hall.group_name(number))), partial(hall.enrol, number, kind)
                )

        offer(menu, None)
        menu.addSeparator()
        types = menu.addMenu(say(translate("cities", "For one type")))
        for kind in hall.unit_kinds(hall.city):
            offer(types.addMenu(hall.picture_of(kind), plain_caption(say(hall.name_of(kind)))), kind)

    def _append(self, kind: str) -> None:
        self._hall.amend(queue=(*self._charter.queue, kind))
        self.queue.setCurrentRow(self.queue.count() - 1)

    def _move(self, step: int) -> None:
        queue, place = list(self._charter.queue), self.queue.currentRow()
        queue.insert(place + step, queue.pop(place))
        self._hall.amend(queue=tuple(queue))
        self.queue.setCurrentRow(place + step)

    def _remove(self) -> None:
        queue, place = self._charter.queue, self.queue.currentRow()
        self._hall.amend(queue=queue[:place] + queue[place + 1 :])

    def _unpost(self) -> None:
        postings, place = self._charter.postings, self.postings.currentRow()
        self._hall.amend(postings=postings[:place] + postings[place + 1 :])

    def _copy(self) -> None:
        city = self._hall.city
        assert city
        dialog = CopyDialog(self._hall, city)
        if prompts.run(dialog) and (charters := dialog.charters()):
            self._hall.grant(charters)
            self.post.tell(translate("cities", "Copied to %n cities.", None, len(charters)), "good")


def _list() -> QListWidget:
    entries = QListWidget()
    entries.setWordWrap(True)
    entries.setIconSize(QSize(18, 18))
    entries.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    entries.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
    entries.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    entries.setMinimumHeight(4 * entries.fontMetrics().height())
    return entries


def _show(entries: QListWidget, lines: Iterable[tuple[Message, QIcon]], placeholder: Message) -> None:
    row = entries.currentRow()
    entries.clear()
    for text, picture in lines:
        entries.addItem(item := QListWidgetItem(picture, say(text)))
        item.setToolTip(plain_tip(say(text)))
    if entries.count():
        entries.setCurrentRow(min(max(row, 0), entries.count() - 1))
    else:
        entries.addItem(hint := QListWidgetItem(say(placeholder)))
        hint.setFlags(Qt.ItemFlag.NoItemFlags)
        hint.setForeground(tone_colour("muted"))


def _button(caption: Message, run: Callable[[], object] | None) -> QPushButton:
    button = QPushButton(say(caption), autoDefault=True)
    button.setProperty("role", "action")
    if run:
        button.clicked.connect(lambda: run())  # Qt would pass it `checked`.
    return button


def _menu_button(caption: Message, fill: Callable[[QMenu], None]) -> QPushButton:
    button = _button(caption, None)
    menu = QMenu(button)

    def refill() -> None:
        for submenu in menu.findChildren(QMenu):
            submenu.deleteLater()
        menu.clear()
        fill(menu)

    menu.aboutToShow.connect(refill)
    button.setMenu(menu)
    return button
