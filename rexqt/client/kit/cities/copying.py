"""Giving one city's plans to others."""

from typing import Any

from msgspec import structs
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QHBoxLayout,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QVBoxLayout,
)

from rexqt.client import prompts
from rexqt.client.kit.cities import words
from rexqt.client.kit.cities.hall import TownHall
from rexqt.core.text import translate
from rexqt.staff.charters import Charter, Chartered, charter_of
from rexqt.ui.numbers import natural
from rexqt.ui.speech import named
from rexqt.ui.words import say, wrapping_label

_PARTS = {
    ("policy",): translate("cities", "&Governor"),
    ("queue", "repeats"): translate("cities", "&Queue"),
    ("postings",): translate("cities", "Orders for new &units"),
}
_TICKED, _UNTICKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked


class CopyDialog(QDialog):
    """The parts that the city has begin ticked, and so does every other city."""

    def __init__(self, hall: TownHall[Any, Any], source: Chartered) -> None:
        super().__init__(hall.post.desk.window)
        self._hall, self._charter = hall, charter_of(source)
        self._others = sorted(
            (city for city in hall.cities if city is not source), key=lambda city: natural(city.name)
        )
        self.setWindowTitle(say(translate("cities", "Copy the plans of {city}").format(city=source.name)))
        self.parts = {fields: QCheckBox(say(title)) for fields, title in _PARTS.items()}
        self.cities, note = QListWidget(), wrapping_label("muted")
        text = translate(
            "cities", "They replace each city’s own. Types that a city cannot build are left out."
        )
        note.setText(say(text))
        for city in self._others:
            policy = charter_of(city).policy
            self.cities.addItem(
                QListWidgetItem(f"{city.name} ({say(words.POLICIES[policy])})" if policy else city.name)
            )
        self._tick(_TICKED)
        column, parts, ticks = QVBoxLayout(self), QHBoxLayout(), QHBoxLayout()
        for fields, box in self.parts.items():
            box.setChecked(bool(getattr(self._charter, fields[0])))
            parts.addWidget(box)
        for title, state in (
            (translate("cities", "&All"), _TICKED),
            (translate("cities", "&None"), _UNTICKED),
        ):
            button = QPushButton(say(title), autoDefault=False)
            button.clicked.connect(lambda _=False, state=state: self._tick(state))
            ticks.addWidget(button)
        ticks.addWidget(
            prompts.button_row(self, translate("cities", "Copy"), translate("client", "Cancel")), 1
        )
        column.addLayout(parts)
        column.addWidget(named(self.cities, translate("cities", "Cities to copy to")), 1)
        column.addWidget(note)
        column.addLayout(ticks)

    def charters(self) -> list[tuple[Any, Charter]]:
        """For the ticked cities whose plans would change."""
        fields = [field for part, box in self.parts.items() if box.isChecked() for field in part]
        changed = []
        for row, city in enumerate(self._others):
            model = self._charter.fitted_to(self._hall.kinds(city), city.tile)
            charter = structs.replace(charter_of(city), **{field: getattr(model, field) for field in fields})
            if self.cities.item(row).checkState() == _TICKED and charter != charter_of(city):
                changed.append((city, charter))
        return changed

    def _tick(self, state: Qt.CheckState) -> None:
        for row in range(self.cities.count()):
            self.cities.item(row).setCheckState(state)
