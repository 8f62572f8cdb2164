"""The balance lab's computer games: the same seeds under the old rules and the new."""

from collections.abc import Callable, Iterator
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFormLayout, QProgressBar, QPushButton, QSpinBox, QWidget

from editors.spec_editor.document import Document
from editors.spec_editor.model import silhouette
from rexqt.core.game import AnyGame
from rexqt.core.text import BadInput, Message, term, translate
from rexqt.lab.comparison import SEATS, Comparison, Tally
from rexqt.ui.speech import named
from rexqt.ui.tables import Report, Row
from rexqt.ui.theme import set_role
from rexqt.ui.words import say, wrapping_label

_START = translate("specs", "Play computer games")
_COLUMNS = [
    translate("specs", "In all games"),
    translate("specs", "Old"),
    translate("specs", "New"),
    translate("specs", "Change"),
]


class Trials(QWidget):
    def __init__(self, document: Document, old_rules: Callable[[], Any]) -> None:
        super().__init__()
        self._document, self._old_rules = document, old_rules
        self._comparison: Comparison | None = None
        self._compared: tuple[AnyGame, Any, Any] | None = None
        self.games = QSpinBox(minimum=1, maximum=500, value=4)
        self.turns = QSpinBox(minimum=1, maximum=2000, value=150)
        self.button = QPushButton(say(_START))
        self.progress = QProgressBar()
        named(self.progress, translate("specs", "Progress"))
        self.progress.hide()
        self.progress.setFormat(say(translate("specs", "%v of %m games")))
        self.status = wrapping_label("muted")
        waiting = translate(
            "specs", "Who won and what was built, under the old rules and the new, will appear here."
        )
        self.results = Report(_COLUMNS, waiting)
        self._timer = QTimer(self, interval=100)
        self._timer.timeout.connect(self._follow)
        self.button.clicked.connect(self._start_or_cancel)
        document.changed.connect(self._note_staleness)
        form = QFormLayout(self)
        form.addRow(say(translate("specs", "Games under each")), self.games)
        form.addRow(say(translate("specs", "Turns at most")), self.turns)
        for part in (self.button, self.progress, self.status, self.results):
            form.addRow(part)

    def stop(self) -> None:
        if self._comparison:
            self._comparison.close()
        self._comparison = None
        self._timer.stop()
        self.progress.hide()
        self.button.setText(say(_START))

    def _start_or_cancel(self) -> None:
        document = self._document
        if self._comparison:
            self.stop()
            self._say(translate("specs", "Cancelled. Any figures are of the seeds that were finished."))
        elif fault := document.draft.fault:
            self._say(fault.text, "danger")
        else:
            self._compared = document.game, self._old_rules(), document.draft.rules()
            self._comparison = Comparison(*self._compared, self.games.value(), self.turns.value())
            self.progress.setRange(0, 2 * self.games.value())
            self.progress.setValue(0)
            self.progress.show()
            self.button.setText(say(translate("specs", "Cancel")))
            self.results.set_rows([])
            self._say(translate("specs", "Two computer players meet in the same games under each."))
            self._timer.start()

    def _follow(self) -> None:
        assert self._comparison
        self.progress.setValue(finished := self._comparison.finished)
        try:
            old, new = self._comparison.tallies()
        except BadInput as error:
            self.stop()
            self._say(error.message, "danger")
            return
        self.results.set_rows(self._rows(old, new) if old.games else [])
        if finished == self.progress.maximum():
            self.stop()
            self._say(translate("specs", "Finished. A few games show large changes only."))
            self._note_staleness()

    def _rows(self, old: Tally, new: Tally) -> Iterator[Row]:
        assert self._compared
        game, *both = self._compared
        endings: dict[int | str | None, Message] = {
            **{
                seat: translate("specs", "Won by player {number}").format(number=seat + 1)
                for seat in range(SEATS)
            },
            **({"neutral": translate("specs", "Won by the neutrals")} if game.house_bots else {}),
            None: translate("specs", "Not won by anyone"),
        }
        for winner, ending in endings.items():
            yield Row(("won", winner), _figures(say(ending), old.wins[winner], new.wins[winner]))
        yield Row("turns", _figures(say(translate("specs", "Turns played")), old.turns, new.turns))
        tables = self._document.draft.type_tables[::-1]
        types = {
            kind: spec for table in tables for rules in both for kind, spec in getattr(rules, table).items()
        }
        for kind, _ in (old.built + new.built).most_common():
            # A player may have designed a type that is in no table.
            name, picture = getattr(types.get(kind), "name", kind), getattr(types.get(kind), "picture", None)
            title = say(translate("specs", "{name} built").format(name=term(name)))
            yield Row(
                ("built", kind),
                _figures(title, old.built[kind], new.built[kind]),
                silhouette(picture) if picture else None,
            )

    def _note_staleness(self) -> None:
        if self._compared and self._compared[0] is not self._document.game:
            self.stop()
            self._compared = None
            self.results.set_rows([])
            self.status.clear()
        if self._compared and not self._comparison and self._compared[2] != self._document.draft.verdict:
            self._say(translate("specs", "The rules have changed since these games were played."), "warning")

    def _say(self, text: Message, role: str = "muted") -> None:
        self.status.setText(say(text))
        set_role(self.status, role)


def _figures(title: str, old: int, new: int) -> list[str | int]:
    return [title, old, new, new - old]
