"""The balance lab: what a change to the rules does to the game."""

from typing import Any

from PySide6.QtWidgets import QComboBox, QFormLayout, QTabWidget, QWidget

from editors.spec_editor.document import Document
from editors.spec_editor.duels import Duels
from editors.spec_editor.trials import Trials
from rexqt.core.text import translate
from rexqt.files.rules import load_rules
from rexqt.ui.words import plain_label, say


class Lab(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.baseline = QComboBox()
        self.baseline.addItems(
            [say(translate("specs", "The defaults")), say(translate("specs", "As last saved"))]
        )
        self.duels, self.trials = Duels(), Trials(document, self._old_rules)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.duels, say(translate("specs", "Duels")))
        self.tabs.addTab(self.trials, say(translate("specs", "Computer games")))
        form = QFormLayout(self)
        form.setContentsMargins(4, 9, 4, 0)
        form.addRow(plain_label(say(translate("specs", "Balance lab")), "heading"))
        form.addRow(say(translate("specs", "Old rules")), self.baseline)
        form.addRow(self.tabs)
        document.changed.connect(self._compare)
        self.baseline.currentIndexChanged.connect(self._compare)
        self._compare()

    def _old_rules(self) -> Any:
        return self._document.saved_rules if self.baseline.currentIndex() else load_rules(self._document.game)

    def _compare(self) -> None:
        self.duels.compare(self._document.game, self._old_rules(), self._document.sound_rules)
