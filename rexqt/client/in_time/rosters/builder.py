"""The roster builder: for a new unit, for reinforcements, and for a false roster."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import (
    QButtonGroup,
    QDialog,
    QHBoxLayout,
    QPushButton,
    QRadioButton,
    QVBoxLayout,
    QWidget,
)

from rexqt.client import prompts
from rexqt.client.in_time import phrases
from rexqt.client.in_time.board import livery
from rexqt.client.in_time.rosters.catalogue import Catalogue
from rexqt.client.in_time.rosters.strip import Strip
from rexqt.client.in_time.rosters.templates import Templates
from rexqt.core.grid import Tile
from rexqt.core.text import Message, term, translate
from rexqt.games.in_time.commands import Buy, Reinforce
from rexqt.games.in_time.musters import mixed_roster
from rexqt.games.in_time.rules import book, buying
from rexqt.games.in_time.rules.movement import allowance
from rexqt.games.in_time.state import Piece, Unit
from rexqt.games.in_time.view import View
from rexqt.ui.art import counter_icon
from rexqt.ui.words import plain_caption, plain_label, say, sentence, wrapping_label

_LEGEND = translate(
    "in-time",
    "2 / 3 / 4 means 3 damage up to range 2, 2 up to range 3, and 1 up to range 4. "
    "Strength is at equal cost.",
)


class RosterDialog(QDialog):
    """A subclass says what a roster comes to, and calls `refresh` once it is made."""

    def __init__(self, parent: QWidget, view: View, kind: str, title: Message, accept: Message) -> None:
        super().__init__(parent)
        self.view, self.kind = view, kind
        self.setWindowTitle(say(title))
        self.catalogue, self.strip = Catalogue(view), Strip(12)
        self.templates = Templates(self.catalogue)
        self.summary, self.refusal = plain_label(role="heading"), plain_label(role="warning")
        self.buttons = prompts.button_row(self, accept, translate("client", "Cancel"))
        self.strip.setMinimumHeight(44)
        chosen, foot = QHBoxLayout(), QHBoxLayout()
        chosen.addWidget(self.strip, 1)
        for label, run in (
            (translate("in-time", "&Mixed"), self.suggest),
            (translate("in-time", "C&lear"), self._clear),
        ):
            button = QPushButton(say(label), autoDefault=False)
            button.clicked.connect(run)
            chosen.addWidget(button)
        foot.addWidget(self.refusal, 1)
        foot.addWidget(self.buttons)
        self.column = QVBoxLayout(self)
        self.column.addWidget(self.catalogue, 1)
        self.column.addWidget(plain_label(say(_LEGEND), "muted"))
        self.column.addLayout(chosen)
        self.column.addWidget(self.templates)
        self.column.addWidget(self.summary)
        self.column.addLayout(foot)
        self.catalogue.changed.connect(self.refresh)
        self.strip.picked.connect(self._remove)
        for box in list(self.catalogue.counts.values())[:1]:
            box.setFocus()
            box.selectAll()

    @property
    def roster(self) -> tuple[str, ...]:
        return self.catalogue.roster if self.view.rules.units[self.kind].holds else ()

    def check(self) -> Message | None:
        raise NotImplementedError

    def sum_up(self) -> Message:
        raise NotImplementedError

    def suggestion(self) -> tuple[str, ...]:
        raise NotImplementedError

    def refresh(self) -> None:
        view, refusal = self.view, self.check()
        pieces = [Piece(kind, view.rules.battle.hits) for kind in self.roster]
        self.strip.show_pieces(view.rules, pieces, livery(view, view.seat))
        self.summary.setText(say(self.sum_up()))
        self.refusal.setText(say(refusal) if refusal else "")
        self.buttons.buttons()[0].setEnabled(refusal is None)

    def bill(self, count: int, price: int) -> Message:
        """For a unit that would hold that many pieces."""
        rules, line = (
            self.view.rules,
            translate(
                "in-time", "{price} of your {points} BP  ·  {count} of {most} pieces  ·  {move} MP a turn"
            ),
        )
        move, most = allowance(rules, self.kind, count), rules.units[self.kind].holds
        return line.format(price=price, points=self.view.side.buy_points, count=count, most=most, move=move)

    def suggest(self) -> None:
        self.catalogue.set_roster(self.suggestion())

    def _clear(self) -> None:
        self.catalogue.set_roster(())

    def _remove(self, place: int) -> None:
        self.catalogue.set_roster(self.roster[:place] + self.roster[place + 1 :])


class BuyDialog(RosterDialog):
    def __init__(self, parent: QWidget, view: View, site: Tile) -> None:
        on_sale = {kind: spec for kind, spec in view.rules.units.items() if spec.allowed} or view.rules.units
        super().__init__(
            parent, view, next(iter(on_sale)), translate("in-time", "Buy a unit"), translate("in-time", "Buy")
        )
        self._site, self._kinds, self._group = site, list(on_sale), QButtonGroup(self)
        self.types, self._abilities, row = dict[str, QRadioButton](), wrapping_label("muted"), QHBoxLayout()
        for number, (kind, spec) in enumerate(on_sale.items()):
            label = translate("in-time", "{unit}, {price} BP").format(unit=term(spec.name), price=spec.price)
            button = self.types[kind] = QRadioButton(plain_caption(say(label)))
            button.setChecked(not number)
            button.setIcon(counter_icon(spec.picture, livery(view, view.seat)))
            button.setIconSize(QSize(32, 32))
            self._group.addButton(button, number)
            row.addWidget(button)
        self.column.insertLayout(0, row)
        self.column.insertWidget(1, self._abilities)
        self._group.idToggled.connect(self._choose)
        self._choose()

    def command(self) -> Buy:
        """A unit that bluffs shows, until it is told otherwise, a full load of the dearest piece."""
        rules = self.view.rules
        spec, dearest = (
            rules.units[self.kind],
            sorted(self.catalogue.counts, key=lambda kind: rules.pieces[kind].cost)[-1:],
        )
        return Buy(self.kind, self._site, self.roster, tuple(dearest * spec.holds) if spec.bluffs else ())

    def check(self) -> Message | None:
        return book.check(self.view, self.command())

    def sum_up(self) -> Message:
        return self.bill(len(self.roster), buying.price(self.view.rules, self.kind, self.roster))

    def suggestion(self) -> tuple[str, ...]:
        return mixed_roster(self.view, self.kind, self.view.side.buy_points)

    def _choose(self) -> None:
        self.kind = self._kinds[self._group.checkedId()]
        spec = self.view.rules.units[self.kind]
        self._abilities.setText(sentence(phrases.abilities(spec)))
        self.catalogue.setEnabled(spec.holds > 0)
        self.refresh()


class ReinforceDialog(RosterDialog):
    def __init__(self, parent: QWidget, view: View, unit: Unit) -> None:
        title = translate("in-time", "Reinforce {unit}").format(unit=phrases.title(view, unit))
        super().__init__(parent, view, unit.kind, title, translate("in-time", "Buy"))
        self._unit, held = unit, wrapping_label()
        held.setText(
            say(
                translate("in-time", "It holds {pieces}.").format(
                    pieces=phrases.roster(view.rules, unit.roster)
                )
            )
        )
        self.column.insertWidget(0, held)
        self.refresh()

    def check(self) -> Message | None:
        return book.check(self.view, Reinforce(self._unit.id, self.roster))

    def sum_up(self) -> Message:
        return self.bill(
            len(self._unit.pieces) + len(self.roster),
            buying.pieces_price(self.view.rules, self.kind, self.roster),
        )

    def suggestion(self) -> tuple[str, ...]:
        spec = self.view.rules.units[self.kind]
        return mixed_roster(self.view, self.kind, self.view.side.buy_points + spec.price)[
            : spec.holds - len(self._unit.pieces)
        ]


class BluffDialog(RosterDialog):
    def __init__(self, parent: QWidget, view: View, kind: str, shown: tuple[str, ...]) -> None:
        super().__init__(
            parent, view, kind, translate("in-time", "False roster"), translate("in-time", "Show this")
        )
        self.catalogue.set_roster(shown)
        self.refresh()

    def check(self) -> Message | None:
        return buying.check_false_roster(self.view, self.kind, self.roster)

    def sum_up(self) -> Message:
        return translate(
            "in-time", "Rivals will see these %n pieces, at no cost to you", None, len(self.roster)
        )

    def suggestion(self) -> tuple[str, ...]:
        rules = self.view.rules
        return mixed_roster(
            self.view,
            self.kind,
            buying.price(rules, self.kind, [*rules.pieces] * rules.units[self.kind].holds),
        )
