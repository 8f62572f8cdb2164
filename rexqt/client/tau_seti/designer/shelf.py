"""The designs to start from: the side's classes, the starters, and the player's library."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from rexqt.client import prompts
from rexqt.client.kit.cards import show_text
from rexqt.client.tau_seti import phrases, pictures
from rexqt.core.text import BadInput, Message, translate
from rexqt.files.designs import DESIGNS, Fit
from rexqt.games.tau_seti import designs
from rexqt.games.tau_seti.designs import Design
from rexqt.games.tau_seti.rules import yard
from rexqt.games.tau_seti.view import View
from rexqt.ui.tables import Report, Row
from rexqt.ui.words import plain_label, say, wrapping_label

_SOURCES = {
    "own": translate("tau_seti", "Yours"),
    "starter": translate("tau_seti", "Starter"),
    "library": translate("tau_seti", "Library"),
}
_TITLE = translate("tau_seti", "Library of designs")


class Shelf(QWidget):
    picked = Signal(object)
    """A `Design`."""
    stocked = Signal()

    def __init__(self, view: View) -> None:
        super().__init__()
        self._view = view
        self.designs: dict[tuple[str, str], Design] = {}
        """By source and name. Those that these rules do not allow are left out."""
        self._kept: dict[str, Fit] = {}
        self.table = Report(
            [translate("tau_seti", "Design"), translate("tau_seti", "RU"), translate("tau_seti", "From")]
        )
        self.table.confine()
        self.table.setIconSize(QSize(22, 22))
        self.table.setSelectionMode(Report.SelectionMode.SingleSelection)
        self.table.chosen.connect(self._pick)
        self.table.selectionModel().selectionChanged.connect(self._offer)
        self.trouble = wrapping_label("warning")
        self.keep = QPushButton(say(translate("tau_seti", "&Keep in library")), autoDefault=False)
        self.discard = QPushButton(say(translate("tau_seti", "&Remove")), autoDefault=False)
        self.discard.clicked.connect(self._discard)
        row, column = QHBoxLayout(), QVBoxLayout(self)
        row.addWidget(self.keep, 1)
        row.addWidget(self.discard)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(plain_label(say(translate("tau_seti", "Start from")), "heading"))
        column.addWidget(self.table, 1)
        column.addWidget(self.trouble)
        column.addLayout(row)

    def stock(self) -> None:
        view, rules, trouble = self._view, self._view.rules, None
        try:
            self._kept = DESIGNS.read()
        except BadInput as error:
            text = translate("tau_seti", "The library cannot be used, and is left as it is. {cause}")
            self._kept, trouble = {}, text.format(cause=error.message)
        known = (design for design in view.known_classes if not design.is_bomb)
        self.designs = {
            ("own" if each in view.side.classes else "starter", each.name): each for each in known
        }
        rows = []
        for name, modules in self._kept.items():
            if refusal := yard.check_design(rules, modules):
                rows.append(
                    Row(("library", name), (name, "", say(_SOURCES["library"])), None, "muted", say(refusal))
                )
            else:
                self.designs["library", name] = designs.draw_up(rules, name, modules)
        self.table.set_rows([*(self._row(key, design) for key, design in self.designs.items()), *rows])
        show_text(self.trouble, trouble)
        self._offer()
        self.stocked.emit()

    def store(self, design: Design) -> None:
        question = translate("tau_seti", "The library has another design called {name}. Replace it?")
        is_another = self._kept.get(design.name, design.modules) != design.modules
        if is_another and not self._is_sure(
            question.format(name=design.name), translate("tau_seti", "Replace")
        ):
            return
        try:
            DESIGNS.keep(design.name, design.modules)
        except BadInput as error:
            show_text(self.trouble, error.message)
        else:
            self.stock()
            self.table.select_key(("library", design.name))

    def _row(self, key: tuple[str, str], design: Design) -> Row:
        rules = self._view.rules
        cells = design.name, designs.cost(rules, design.modules), say(_SOURCES[key[0]])
        return Row(
            key, cells, pictures.design_icon(self._view, design), tooltip=phrases.fit(rules, design.modules)
        )

    def _selected_in_library(self) -> str | None:
        return next((name for name in self._kept if ("library", name) in self.table.selected_keys()), None)

    def _offer(self) -> None:
        self.discard.setEnabled(self._selected_in_library() is not None)

    def _pick(self, key: tuple[str, str]) -> None:
        if key in self.designs:
            self.picked.emit(self.designs[key])
        else:
            text = translate("tau_seti", "These rules do not allow {name}. {cause}")
            show_text(
                self.trouble,
                text.format(name=key[1], cause=yard.check_design(self._view.rules, self._kept[key[1]])),
            )

    def _is_sure(self, question: Message, answer: Message) -> bool:
        return prompts.ask(self, _TITLE, question, [answer], is_grave=True) is not None

    def _discard(self) -> None:
        name = self._selected_in_library()
        question = translate("tau_seti", "Remove {name} from the library for good?").format(name=name)
        if name is None or not self._is_sure(question, translate("tau_seti", "Remove")):
            return
        try:
            DESIGNS.discard(name)
        except BadInput as error:
            show_text(self.trouble, error.message)
        else:
            self.stock()
