"""Choosing a train's priority cargo, and where it goes."""

from PySide6.QtWidgets import QComboBox, QDialog, QFormLayout, QWidget

from rexqt.client import prompts
from rexqt.client.rex.panels.parts import emblem
from rexqt.core.game import PieceId
from rexqt.core.text import translate
from rexqt.games.rex.commands import Consign
from rexqt.games.rex.rules import rail
from rexqt.games.rex.schedules import Call, Consignment
from rexqt.games.rex.state import Unit
from rexqt.games.rex.view import View
from rexqt.ui.words import say, wrapping_label


def choices(view: View, train: Unit) -> dict[PieceId, list[PieceId]]:
    """Each unit that a scheduled train could take, with the bases to which it could take it."""
    assert train.run
    stops = view.side.schedules[train.run.schedule].stops
    bases = {stop.base: base for stop in stops if isinstance(stop, Call) and (base := view.find(stop.base))}
    goals = {
        cargo: [to for to in bases if not rail.check_consign(view, Consign(train.id, Consignment(cargo, to)))]
        for holder in (train, *bases.values())
        for cargo in holder.holds
    }
    return {cargo: places for cargo, places in goals.items() if places}


class ConsignmentDialog(QDialog):
    def __init__(self, parent: QWidget, view: View, train: Unit) -> None:
        super().__init__(parent)
        self._view, self._choices = view, choices(view, train)
        self.setWindowTitle(say(translate("rex", "Priority cargo")))
        self.cargo, self.goal = QComboBox(), QComboBox()
        for unit in (view.side.units[id] for id in self._choices):
            assert unit.inside
            text = translate("rex", "{unit}, in {holder}")
            text = text.format(unit=view.title(unit), holder=view.title(view.side.piece(unit.inside)))
            self.cargo.addItem(emblem(view, unit), say(text), unit.id)
        self.cargo.addItem(say(translate("rex", "No priority cargo")))
        self.cargo.currentIndexChanged.connect(self._offer_goals)
        self._offer_goals()
        if train.run and (present := train.run.consignment) and present.cargo in self._choices:
            self.cargo.setCurrentIndex(self.cargo.findData(present.cargo))
            self.goal.setCurrentIndex(max(0, self.goal.findData(present.to)))
        note = wrapping_label("muted")
        note.setText(
            say(translate("rex", "The train keeps to its schedule, and loads this before all else."))
        )
        form = QFormLayout(self)
        form.addRow(say(translate("rex", "&Take")), self.cargo)
        form.addRow(say(translate("rex", "&Deliver to")), self.goal)
        form.addRow(note)
        form.addRow(prompts.button_row(self, translate("rex", "OK"), translate("rex", "Cancel")))

    def consignment(self) -> Consignment | None:
        cargo = self.cargo.currentData()
        return Consignment(cargo, self.goal.currentData()) if cargo else None

    def _offer_goals(self) -> None:
        self.goal.clear()
        for id in self._choices.get(self.cargo.currentData(), ()):
            self.goal.addItem(say(self._view.title(self._view.side.piece(id))), id)
        self.goal.setEnabled(self.goal.count() > 0)
