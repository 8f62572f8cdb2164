"""Leads a player through a lesson: says the cue, rings what it means, and waits."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QSize, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QWidget
from shiboken6 import isValid

from rexqt.client.front import Desk
from rexqt.client.kit.teaching.lesson import Cue, Lesson, Step
from rexqt.client.kit.teaching.marks import Mark, Ring, whole
from rexqt.client.kit.teaching.strip import Strip
from rexqt.core.match import AnyMatch
from rexqt.core.text import Message, translate
from rexqt.ui.actions import Action
from rexqt.ui.words import say, sentence

_GLANCE = 100
"""Milliseconds between looks. A mark can move for many reasons: a scroll, a dock, a dialog, a menu."""
_SKIPPED = -1
_SKIP = translate("tutorial", "Skip this step")
_SHOW = translate("tutorial", "Show me")


class Tutor(Strip):
    def __init__(
        self,
        desk: Desk,
        match: AnyMatch,
        lesson: Lesson,
        is_covered: Callable[[], bool],
        finish: Callable[[], object],
    ) -> None:
        """`is_covered` tells whether a card lies over the map. `finish` follows a skip of the last step."""
        super().__init__()
        assert match.seating.tutorial is not None
        self._desk, self._match, self._passed = desk, match, match.seating.tutorial
        self.lesson, self._steps = lesson, lesson.steps()
        self._is_covered, self._finish = is_covered, finish
        self.ring: Ring | None = None
        self._aside: Strip | None = None
        """In a dialog, which may hide the window's own."""
        self._shown: object = None
        self._room = QSize()
        self.show_me, self.skip = self.add_button(_SHOW, self._show_mark), self.add_button(_SKIP, self._skip)
        desk.seat.witnessed.connect(self._judge)
        glance = QTimer(self, interval=_GLANCE)
        glance.timeout.connect(self.refresh)
        glance.start()

    @property
    def step(self) -> Step | None:
        return next((step for step in self._steps if step.name not in self._passed), None)

    def entries(self, menu: Message) -> Iterator[Action]:
        yield Action("skip_step", _SKIP, self._skip, menu=menu, refusal=self._check_skip)

    def refresh(self) -> None:
        desk, step = self._desk, self.step
        self.setVisible(step is not None and not desk.seat.is_over)
        if step is None or not desk.seat.is_acting or desk.theatre.is_playing or self._is_covered():
            self._point_at(None)
            return
        self.hold_height()
        if self._room != desk.theatre.size():
            self._room = desk.theatre.size()
            self.lesson.frame()
        dialog = QApplication.activeModalWidget()
        cue = self.lesson.in_dialog(dialog) if isinstance(dialog, QDialog) else step.cue()
        if cue:
            self._say(step, cue, self._strip_in(dialog) if dialog else self)
            shown = cue.mark and (cue.text, id(cue.mark.widget), cue.mark.subject, self._match.turn)
            if cue.mark and shown != self._shown:
                cue.mark.bring_into_view()
            self._shown = shown
        mark = cue.mark if cue else None
        is_astray = mark and not (mark.is_in_view or dialog)
        self._point_at(whole(self.show_me) if is_astray else mark)

    def _judge(self) -> None:
        """A step is noted with the length of the journal, which an undo cuts back."""
        length = self._match.journal.length
        for name in [name for name, when in self._passed.items() if when > length]:
            del self._passed[name]
        for step in self._steps:
            if step.name not in self._passed and step.is_done():
                self._passed[step.name] = length

    def _say(self, step: Step, cue: Cue, strip: Strip) -> None:
        title = translate("tutorial", "Step {number} of {count}: {title}")
        title = title.format(number=self._steps.index(step) + 1, count=len(self._steps), title=step.title)
        key = self._desk.actions.key(cue.action) if cue.action else None
        keys = "" if key == "" else say(cue.keys.format(key=key))
        strip.speak(say(title), sentence(cue.text), keys)
        if strip is not self:
            self.speak(say(title), "", "")

    def _strip_in(self, dialog: QWidget) -> Strip:
        if not (self._aside and isValid(self._aside) and self._aside.window() is dialog):
            self._aside = Strip()
            if layout := dialog.layout():
                layout.setMenuBar(self._aside)
            self._aside.show()
        return self._aside

    def _point_at(self, mark: Mark | None) -> None:
        window = mark.widget.window() if mark and mark.is_in_view else None
        if self.ring and not isValid(self.ring):
            self.ring = None  # It went with its dialog.
        if self.ring and self.ring.window() is not window:
            self.ring.hide()
            self.ring.deleteLater()
            self.ring = None
        if mark and window:
            self.ring = self.ring or Ring(window)
            self.ring.surround(mark)

    def _show_mark(self) -> None:
        self._shown, self._room = None, QSize()
        self.refresh()

    def _check_skip(self) -> Message | None:
        return self._desk.seat.check_turn() or (
            None if self.step else translate("tutorial", "No step is left.")
        )

    def _skip(self) -> None:
        if (step := self.step) and not self._check_skip():
            self._passed[step.name] = _SKIPPED
            self.refresh()
            if self.step is None:
                self._finish()
