"""Saving a time-lapse from a window, which goes on painting meanwhile."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog, QProgressBar, QProgressDialog, QWidget

from rexqt.client import prompts
from rexqt.client.replay.errand import Errand
from rexqt.client.replay.lapse import FORMATS, TimeLapse
from rexqt.client.saving import usual_folder
from rexqt.core.text import BadInput, Message, translate
from rexqt.lab.timeline import Timeline
from rexqt.ui.speech import named
from rexqt.ui.words import say

if TYPE_CHECKING:
    from rexqt.client.window import GameWindow

_TITLE = translate("replay", "Save a time-lapse")


def save_time_lapse(window: "GameWindow", timeline: Timeline, seat: int) -> None:
    seats = _choose_seats(window, timeline, seat)
    if not seats or not (path := _choose_file(window, timeline.game.title)):
        return
    try:
        filming = _Filming(window, TimeLapse(timeline, seats, path))
        if prompts.run(filming):
            window.tell(translate("client", "Saved as {file}.").format(file=path.name), "good")
        failure = filming.failure
    except BadInput as error:
        failure = error.message
    if failure:
        prompts.complain(window, translate("replay", "The time-lapse was not saved"), failure)


def _choose_seats(parent: QWidget, timeline: Timeline, seat: int) -> list[int]:
    if not timeline.is_open:
        return [seat]
    own = translate("replay", "What {player} knew").format(player=timeline.players[seat].name)
    question = translate("replay", "What should the picture show?")
    answer = prompts.ask(parent, _TITLE, question, [translate("replay", "Every side"), own])
    return [] if answer is None else [list(timeline.seats), [seat]][answer]


def _choose_file(parent: QWidget, name: str) -> Path | None:
    dialog = QFileDialog(parent, say(_TITLE), str(usual_folder()))
    suffixes = {f"{form} (*{suffix})": suffix for suffix, form in FORMATS.items()}
    dialog.setNameFilters(list(suffixes))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(next(iter(FORMATS)))
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(suffixes[chosen]))
    dialog.selectFile(name)
    return Path(dialog.selectedFiles()[0]) if prompts.run(dialog) else None


class _Filming(QProgressDialog):
    def __init__(self, parent: QWidget, lapse: TimeLapse) -> None:
        super().__init__(parent)
        self.setWindowTitle(say(_TITLE))
        self.setLabelText(say(translate("replay", "Painting each turn…")))
        self.setBar(named(QProgressBar(self), _TITLE))
        self.setAutoClose(False)
        self.setMinimumWidth(self.fontMetrics().averageCharWidth() * 50)
        self.failure: Message | None = None
        self._lapse, self._errand = lapse, Errand(self)
        self._errand.advanced.connect(self._show_progress)
        self._errand.finished.connect(lambda: self.done(self.failure is None))
        self.canceled.connect(self._errand.stop)
        self.finished.connect(self._errand.stop)
        self._errand.start(self._work())

    def _show_progress(self) -> None:
        self.setValue(round(100 * self._lapse.progress))

    def _work(self) -> Iterator[None]:
        yield from self._lapse.film()
        self.setLabelText(say(translate("replay", "Writing the file…")))
        self.setCancelButton(None)  # type: ignore[arg-type, unused-ignore]
        with ThreadPoolExecutor(1) as pool:
            writing = pool.submit(self._lapse.write)
            while not wait([writing], 0.01).done:
                yield
        try:
            writing.result()
        except BadInput as error:
            self.failure = error.message
