"""The dialog that asks what to pack, and divides it among containers."""

from collections import Counter
from collections.abc import Iterator

from PySide6.QtWidgets import QComboBox, QDialog, QGridLayout, QLabel, QPushButton, QSpinBox, QWidget

from rexqt.client import prompts
from rexqt.client.kit.cards import show_text
from rexqt.client.rex.logistics import stocks
from rexqt.client.rex.panels.parts import emblem
from rexqt.core.text import Message, translate
from rexqt.games.rex.commands import Command, Load, Pack
from rexqt.games.rex.ground import RESOURCES
from rexqt.games.rex.rules import transport
from rexqt.games.rex.state import Piece, Stock, Unit
from rexqt.games.rex.view import View
from rexqt.games.rex.words import GOODS
from rexqt.ui.art import icon
from rexqt.ui.speech import named
from rexqt.ui.words import plain_label, say, sentence, wrapping_label


class PackDialog(QDialog):
    """It opens on what the other cities lack, or else on a load of what is most plentiful."""

    def __init__(self, parent: QWidget, view: View, base: Piece, selected: Piece | None) -> None:
        super().__init__(parent)
        assert view.rules.container
        self._view, self._base, self._container = view, base, view.rules.objects[view.rules.container]
        self._porters = [
            unit
            for unit in view.contents(base)
            if view.rules.container in view.spec(unit).carries and self._places(unit)
        ]
        self._wanted = sum(
            (stocks.wants(view, city) for city in view.side.cities.values() if city is not base),
            stocks.Amounts(),
        )
        self.setWindowTitle(say(translate("rex", "Pack in {base}").format(base=view.title(base))))
        self.amounts = {resource: QSpinBox(maximum=base.stock[resource]) for resource in RESOURCES}
        self.onto, self.summary = QComboBox(), wrapping_label()
        self.fill = QPushButton(say(translate("rex", "&Fill the porter")), autoDefault=False)
        self.onto.addItem(say(translate("rex", "Leave them in {base}").format(base=view.title(base))))
        for number, porter in enumerate(self._porters, 1):
            text = translate("rex", "Onto {porter}: room for {room}")
            text = text.format(porter=view.title(porter), room=self._places(porter))
            self.onto.addItem(emblem(view, porter), say(text))
            if porter is selected or number == 1:
                self.onto.setCurrentIndex(number)
        self._buttons = prompts.button_row(self, translate("rex", "Pack"), translate("rex", "Cancel"))
        self._lay_out()
        for field in self.amounts.values():
            field.valueChanged.connect(self._summarise)
        named(self.onto, translate("rex", "Where the containers go"))
        self.onto.currentIndexChanged.connect(self._summarise)
        self.fill.clicked.connect(self._fill_porter)
        lacking = (self._wanted & Counter(base.stock)).total()
        self._suggest(max(1, -(-lacking // self._container.packs)))
        first = next(field for field in self.amounts.values() if field.isEnabled())
        first.setFocus()
        first.selectAll()

    def commands(self) -> Iterator[Command]:
        """Each container is loaded once the live view shows it."""
        porter = self._porter()
        for contents in self._batches():
            yield Pack(self._base.id, contents)
            if porter and self._places(porter):
                yield Load(max(self._view.side.units), porter.id)

    def _lay_out(self) -> None:
        grid = QGridLayout(self)
        grid.setSpacing(8)
        grid.setColumnStretch(3, 1)
        for row, (resource, field) in enumerate(self.amounts.items()):
            picture, name = QLabel(), sentence(GOODS[resource])
            picture.setPixmap(icon(resource).pixmap(22, 22))
            field.setAccessibleName(name)
            field.setEnabled(field.maximum() > 0)
            if self._wanted[resource]:
                note = translate("rex", "of {stock}; other cities lack {lack}")
            else:
                note = translate("rex", "of {stock}")
            note = note.format(stock=field.maximum(), lack=self._wanted[resource])
            for column, part in enumerate(
                (picture, plain_label(name), field, plain_label(say(note), "muted"))
            ):
                grid.addWidget(part, row, column)
        grid.addWidget(self.onto, 3, 0, 1, 4)
        grid.addWidget(self.fill, 3, 4)
        grid.addWidget(self.summary, 4, 0, 1, 5)
        grid.addWidget(self._buttons, 5, 0, 1, 5)
        self.setMinimumWidth(self.fontMetrics().horizontalAdvance("n" * 56))

    def _porter(self) -> Unit | None:
        number = self.onto.currentIndex()
        return self._porters[number - 1] if number else None

    def _places(self, porter: Unit) -> int:
        """How many more containers it can take."""
        return transport.room_in(self._view, porter) // max(1, self._container.weight)

    def _batches(self) -> list[Stock]:
        loose = [resource for resource, field in self.amounts.items() for _ in range(field.value())]
        size = self._container.packs
        return [dict(Counter(loose[start : start + size])) for start in range(0, len(loose), size)]

    def _fill_porter(self) -> None:
        if porter := self._porter():
            self._suggest(self._places(porter))

    def _suggest(self, containers: int) -> None:
        left, chosen = Counter(self._base.stock), stocks.Amounts()
        for _ in range(min(containers * self._container.packs, left.total())):
            ((resource, _),) = ((self._wanted - chosen) & left or left).most_common(1)
            left[resource] -= 1
            chosen[resource] += 1
        for resource, field in self.amounts.items():
            field.setValue(chosen[resource])
        self._summarise()

    def _summarise(self) -> None:
        count, porter = len(self._batches()), self._porter()
        self._buttons.buttons()[0].setEnabled(count > 0)
        self.fill.setEnabled(porter is not None)
        show_text(self.summary, self._summary(count, min(count, self._places(porter)) if porter else 0))

    def _summary(self, count: int, aboard: int) -> Message:
        if count == 0:
            text = translate("rex", "Choose what to pack. A container holds {most} units, in any mix.")
        elif aboard == 0:
            text = translate("rex", "%n containers, of up to {most} units.", None, count)
        elif aboard == count:
            text = translate("rex", "%n containers, loaded at once.", None, count)
        else:
            text = translate(
                "rex", "%n containers: {aboard} loaded at once, the rest left here.", None, count
            )
        return text.format(most=self._container.packs, aboard=aboard)
