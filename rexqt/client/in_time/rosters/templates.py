"""Rosters kept under a name, from one game to the next."""

from collections import Counter
from collections.abc import Callable

from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLineEdit, QPushButton, QVBoxLayout, QWidget

from rexqt.client.in_time.rosters.catalogue import Catalogue
from rexqt.client.kit.cards import show_text
from rexqt.core.book import NAME_LENGTH
from rexqt.core.text import BadInput, translate
from rexqt.files.rosters import ROSTERS, Roster
from rexqt.ui.numbers import natural
from rexqt.ui.speech import named
from rexqt.ui.words import say, wrapping_label


class Templates(QWidget):
    """Only those whose pieces are all on sale are offered."""

    def __init__(self, catalogue: Catalogue) -> None:
        super().__init__()
        self._catalogue, self._kept = catalogue, dict[str, Roster]()
        self.choice = QComboBox(
            placeholderText=say(translate("in-time", "Load a template")), minimumContentsLength=18
        )
        self.name = QLineEdit(
            placeholderText=say(translate("in-time", "Name this roster")), maxLength=NAME_LENGTH
        )
        self.keep = QPushButton(say(translate("in-time", "&Keep as template")), autoDefault=False)
        self.discard = QPushButton(say(translate("in-time", "&Delete")), autoDefault=False)
        self.fault = wrapping_label("danger")
        row, column = QHBoxLayout(), QVBoxLayout(self)
        named(self.choice, translate("in-time", "Saved rosters"))
        named(self.name, translate("in-time", "Name of the roster"))
        for widget in self.choice, self.discard, self.name, self.keep:
            row.addWidget(widget)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(row)
        column.addWidget(self.fault)
        self.choice.textActivated.connect(self._load)
        self.keep.clicked.connect(lambda: self._attempt(self._keep))
        self.discard.clicked.connect(
            lambda: self._attempt(lambda: ROSTERS.discard(self.choice.currentText()))
        )
        self.name.textChanged.connect(self._enable)
        catalogue.changed.connect(self._enable)
        self._attempt(lambda: None)

    def _load(self, name: str) -> None:
        self._catalogue.set_roster(Counter(self._kept[name]).elements())
        self._enable()

    def _keep(self) -> None:
        ROSTERS.keep(self.name.text().strip(), dict(Counter(self._catalogue.roster)))
        self.name.clear()

    def _attempt(self, change: Callable[[], None]) -> None:
        """And then list what the file holds."""
        try:
            change()
            self._kept = ROSTERS.read()
            show_text(self.fault, None)
        except BadInput as error:
            show_text(self.fault, error.message)
        self.choice.clear()
        self.choice.addItems(
            sorted(
                (name for name, kept in self._kept.items() if kept.keys() <= self._catalogue.counts.keys()),
                key=natural,
            )
        )
        self._enable()

    def _enable(self) -> None:
        self.choice.setEnabled(self.choice.count() > 0)
        self.discard.setEnabled(self.choice.currentIndex() >= 0)
        self.keep.setEnabled(bool(self.name.text().strip() and self._catalogue.roster))
