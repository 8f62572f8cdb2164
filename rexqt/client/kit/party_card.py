"""The card of the units that are selected together, over the list of named groups."""

from collections import Counter
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout

from rexqt.client.kit.adjutant import Adjutant
from rexqt.client.kit.cards import Heading, OrderGrid, Sheet, mouse_shy
from rexqt.client.kit.page import Page
from rexqt.client.kit.party_orders import PartyOrders
from rexqt.client.kit.picking import Picking
from rexqt.client.kit.post import PARTY_PANEL
from rexqt.core.game import PieceId
from rexqt.core.text import Message, listed, translate, verbatim
from rexqt.staff.groups import Group, SetGroup
from rexqt.ui.keys import key_for
from rexqt.ui.tables import Report, Row
from rexqt.ui.theme import on_restyle
from rexqt.ui.words import say, sentence

_GROUP_ROWS = 3


class PartyCard(Page[Any]):
    name, title, key, picture = PARTY_PANEL, translate("client", "Groups"), "Ctrl+U", "select"
    neighbour = "unit"

    def __init__(self, adjutant: Adjutant[Any, Any], picking: Picking, orders: PartyOrders) -> None:
        super().__init__(adjutant.post)
        self._adjutant, self._picking, self._party_orders = adjutant, picking, orders

    def furnish(self) -> None:
        picking = self._picking
        self.heading, self._orders = Heading(), OrderGrid(self.post.desk.actions)
        self.buttons = self._orders.buttons
        self.members = Report([translate("client", "Unit"), translate("client", "Doing")])
        self.groups = Report(
            [translate("client", "Group"), translate("client", "Units"), translate("client", "Key")],
            translate("client", "Named groups will be listed here."),
        )
        self.make, self.rename, self.dissolve = (
            mouse_shy(QPushButton(say(text)))
            for text in (
                translate("client", "New group…"),
                translate("client", "Rename…"),
                translate("client", "Dissolve"),
            )
        )
        self.members.confine()
        self.members.horizontalHeader().hide()
        self.groups.confine()
        on_restyle(self, self._fit_text)
        self.members.chosen.connect(self.post.select)
        self.groups.chosen.connect(picking.recall)
        self.groups.selectionModel().selectionChanged.connect(self._offer)
        self.make.clicked.connect(lambda: self.post.desk.actions.trigger("make_group"))
        self.rename.clicked.connect(lambda: picking.rename(self._number))
        self.dissolve.clicked.connect(lambda: self.post.do(SetGroup(self._number, "", ())))
        self._sheet, row, whole = Sheet(), QHBoxLayout(), QVBoxLayout(self)
        for button in (self.make, self.rename, self.dissolve):
            row.addWidget(button)
        column = self._sheet.column
        column.addWidget(self.heading)
        column.addLayout(self._orders)
        column.addWidget(self.members, 100)
        column.addStretch(1)
        column.addWidget(self.groups)
        column.addLayout(row)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.addWidget(self._sheet)
        self.setFocusProxy(self.groups)

    def _fit_text(self) -> None:
        row_height = self.groups.verticalHeader().defaultSectionSize()
        self.groups.setFixedHeight((_GROUP_ROWS + 1) * row_height + 8)
        self.members.setMinimumHeight(2 * row_height)

    def sizeHint(self) -> QSize:
        return self._sheet.sizeHint() if self._is_furnished else QSize()

    def fill(self, view: Any) -> None:
        adjutant, party, actions = self._adjutant, self.post.party, self.post.desk.actions
        groups = {n: group for n, group in sorted(adjutant.groups.items()) if adjutant.members(group)}
        self.groups.set_rows(
            Row(
                number,
                (say(group_title(number, group)), len(adjutant.members(group)), key_for(f"Alt+{number}")),
            )
            for number, group in groups.items()
        )
        chosen = set(self._picking.chosen)
        number = next((n for n, group in groups.items() if set(adjutant.members(group)) == chosen), None)
        if number and self.groups.selected_keys() != [number]:
            self.groups.select_key(number)
        if party:
            kinds = Counter(adjutant.type_name(adjutant.units[id]) for id in party).most_common()
            makeup = listed(
                translate("client", "{count} {type}").format(count=n, type=kind) for kind, n in kinds
            )
            title = (
                group_title(number, groups[number])
                if number
                else translate("client", "%n units", None, len(party))
            )
            self.heading.show_piece(adjutant.picture(adjutant.units[party[0]]), title, makeup)
        else:
            hint = translate(
                "client",
                "To give one order to many, hold Shift and drag a box round them, or use the Select menu.",
            )
            self.heading.show_piece(None, None, hint)
        self._orders.offer(
            [id for id in adjutant.orders if party and id in actions.records and actions[id].isEnabled()]
        )
        self.members.set_rows(map(self._member, party))
        self.members.setVisible(bool(party))
        self._offer()

    def blank(self) -> None:
        self.heading.show_piece(None, None, None)
        self._orders.offer([])
        self.members.set_rows([])
        self.groups.set_rows([])
        self._offer()

    @property
    def _number(self) -> int:
        number = self.groups.selected_keys()[0]
        assert isinstance(number, int)
        return number

    def _offer(self) -> None:
        has_one = len(self.groups.selected_keys()) == 1 and self.post.desk.seat.is_acting
        self.rename.setEnabled(has_one)
        self.dissolve.setEnabled(has_one)

    def _member(self, id: PieceId) -> Row:
        adjutant, unit, failure = (
            self._adjutant,
            self._adjutant.units[id],
            self._party_orders.failures.get(id),
        )
        title, doing = say(adjutant.title(unit)), sentence(failure or adjutant.doing(unit))
        cells = title, doing.removeprefix(f"{title} ")  # The name would fill the cell.
        return Row(id, cells, adjutant.picture(unit), "warning" if failure else None, doing)


def group_title(number: int, group: Group) -> Message:
    return verbatim(group.name) if group.name else translate("client", "Group {number}").format(number=number)
