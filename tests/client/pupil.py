"""Somebody who knows nothing of any lesson: they read the strip, and see the ring."""

import re

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from rexqt.client.kit.teaching.marks import Ring
from rexqt.client.kit.teaching.strip import Strip
from tests.client import dialogs
from tests.client.person import Person
from tests.client.reading import shown_in

_MOST_CUES = 90


class Pupil(Person):
    def __init__(self, qtbot):
        super().__init__(qtbot)
        self.dialogs.stop()
        self.prefers_keys = False
        self.read = []
        self._fault = None

    def enrol(self, game):
        launcher = self.launch()
        self.push(launcher.cards[game])
        self.push(launcher.tutorial)

    @property
    def tutor(self):
        return self.window.school.tutor

    @property
    def prompt(self):
        """The title, the text and the keys, from the dialog if one is open."""
        self.tutor.refresh()
        if QApplication.activeModalWidget():  # Its strip must be laid out before the ring can be placed.
            QApplication.processEvents()
        self.tutor.refresh()
        (strip,) = shown_in(QApplication.activeModalWidget() or self.window.centralWidget(), Strip)
        return strip.title.text(), strip.text.text(), strip.keys.text()

    @property
    def step(self):
        return self.prompt[0].partition(": ")[2]

    def follow(self, until=None):
        """Do as told, up to the step of that title or else to the end."""
        while not self.card and self.step != until:
            self.obey()

    def obey(self):
        answering = QTimer(singleShot=True, interval=0)
        answering.timeout.connect(self._obey_in_dialog)
        gesture = self._next_gesture()
        answering.start()
        gesture()
        answering.stop()
        if self._fault:
            raise self._fault
        self.wait()

    def _obey_in_dialog(self):
        while dialog := QApplication.activeModalWidget():
            try:
                self._next_gesture()()
            except Exception as fault:
                self._fault = fault
                dialog.reject()

    def _next_gesture(self):
        _, text, keys = prompt = self.prompt
        self.read.append(prompt)
        assert len(self.read) < _MOST_CUES, "\n".join(map(str, self.read))
        assert keys, f"no key is named: {text}"
        if self.prefers_keys and (key := re.fullmatch(r"Or press (\S+)\.", keys)):
            front = QApplication.activeModalWidget() or self.window
            return lambda: dialogs.strike(front.focusWidget(), key[1].replace("Enter", "Return"))
        window = QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window
        rings = [ring for ring in shown_in(window, Ring) if ring.window() is window]
        assert len(rings) == 1, f"nothing is ringed: {text}"
        point = rings[0].geometry().center()
        widget = window.childAt(point) or window
        return lambda: QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=widget.mapFrom(window, point))

    def _settle(self):
        """Turns may pass by themselves, each after a timer. A menu is left open."""
        seen = None
        while not QApplication.activePopupWidget():
            super()._settle()
            QApplication.processEvents()
            if seen == (seen := (self.window, self.window and self.window.seat.revision)):
                return
