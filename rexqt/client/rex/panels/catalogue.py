"""The list from which a city's next job is chosen."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QListWidget, QListWidgetItem, QVBoxLayout, QWidget

from rexqt.client import prompts
from rexqt.client.rex import advice, phrases
from rexqt.client.rex.board import livery
from rexqt.core.text import Message, translate
from rexqt.games.rex.commands import Produce
from rexqt.games.rex.rules import book, economy
from rexqt.games.rex.specs import Tech
from rexqt.games.rex.state import City
from rexqt.games.rex.view import View
from rexqt.ui.art import counter_icon
from rexqt.ui.theme import tone_colour
from rexqt.ui.words import say

_KIND = Qt.ItemDataRole.UserRole


class Catalogue(QDialog):
    """A click or Enter chooses; typing a name's first letters finds it."""

    def __init__(self, parent: QWidget, view: View, city: City, techs: Sequence[Tech]) -> None:
        super().__init__(parent)
        self._city = city
        self.setWindowTitle(say(translate("rex", "Build in {city}").format(city=view.title(city))))
        self.types = QListWidget()
        self.types.setIconSize(QSize(40, 40))
        self.types.setAlternatingRowColors(True)
        self.types.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.repeat = QCheckBox(say(translate("rex", "&Repeat until I say otherwise")))
        kinds = [kind for tech in techs for kind, spec in view.rules.objects.items() if spec.tech == tech]
        refusals = {kind: book.check(view, Produce(city.id, kind)) for kind in kinds}
        for kind in sorted(
            kinds, key=lambda kind: (bool(refusals[kind]), view.rules.objects[kind].role == "guard")
        ):
            self.types.addItem(_item(view, city, kind, refusals[kind]))
        self.types.setCurrentRow(0)
        self.types.itemClicked.connect(self.accept)
        column = QVBoxLayout(self)
        column.addWidget(self.types)
        column.addWidget(self.repeat)
        column.addWidget(prompts.button_row(self, translate("rex", "Build"), translate("rex", "Cancel")))
        rows = min(8, self.types.count())
        self.resize(self.types.sizeHintForColumn(0) + 50, self.types.sizeHintForRow(0) * rows + 100)

    def accept(self) -> None:
        if self.types.selectedItems():
            super().accept()

    def command(self) -> Produce:
        return Produce(self._city.id, self.types.currentItem().data(_KIND), self.repeat.isChecked())


def _item(view: View, city: City, kind: str, refusal: Message | None) -> QListWidgetItem:
    spec = view.rules.objects[kind]
    caveat = refusal
    if not caveat and spec.is_ship and not advice.can_sail_from(view, city):
        caveat = advice.LANDLOCKED
    elif not caveat and (lack := economy.shortfall(view.side, spec.cost)):
        caveat = translate("rex", "It will wait until you have {price} more.").format(
            price=phrases.price(lack)
        )
    title = translate("rex", "{type}:  {turns}, {price}").format(
        type=spec.name, turns=phrases.turns(spec.build_turns), price=phrases.price(spec.cost)
    )
    lines = [say(title), say(phrases.figures(spec)), say(caveat) if caveat else spec.description]
    item = QListWidgetItem(counter_icon(spec.picture, livery(view, city.owner)), "\n".join(lines))
    item.setData(_KIND, kind)
    if refusal:
        item.setFlags(Qt.ItemFlag.NoItemFlags)
    elif caveat:
        item.setForeground(tone_colour("warning"))
    return item
