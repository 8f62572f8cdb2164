"""Somebody who knows nothing of any lesson: they read the strip, and see the ring."""

import re
from functools import partial
from math import dist, inf

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractItemView, QAbstractSpinBox, QApplication, QMenu

from rexqt.client.kit.teaching.marks import Ring
from rexqt.client.kit.teaching.strip import Strip
from rexqt.ui.canvas import MapCanvas
from tests.client import dialogs
from tests.client.person import Person
from tests.client.reading import shown_in

_MOST_CUES, _MOST_KEYS = 90, 60
_NEAR = 6
"""Points from the middle of the ring."""


class Pupil(Person):
    def __init__(self, qtbot):
        super().__init__(qtbot)
        self.dialogs.stop()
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
        window = QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window
        rings = [ring for ring in shown_in(window, Ring) if ring.window() is window]
        assert len(rings) == 1, f"nothing is ringed: {text}"
        point = rings[0].geometry().center()
        widget = window.childAt(point) or window
        return partial(self._carry_out, keys, widget, widget.mapFrom(window, point))

    def _carry_out(self, keys, widget, point):
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=point)

    def _settle(self):
        """Turns may pass by themselves, each after a timer. A menu is left open."""
        seen = None
        while not QApplication.activePopupWidget():
            super()._settle()
            QApplication.processEvents()
            if seen == (seen := (self.window, self.window and self.window.seat.revision)):
                return


class Typist(Pupil):
    """One who has no mouse, and does what the strip says of the keys."""

    def _carry_out(self, keys, widget, point):
        if key := re.match(r"Or press (\S+?)[,. ]", keys):
            _strike(key[1])
        if "with Tab" in keys:
            _tab_to(widget, point)
        elif "the cursor" in keys:
            self._steer(point)
        elif "the thrust" in keys:
            self._turn_thrust(point)
        elif "choose it" in keys:
            _choose(widget, point)
        if key := re.search("and (?:press )?(Enter|Space)", keys):
            _strike(key[1])

    def _cursor(self):
        """Where it is on the screen."""
        scene, cursor = self.canvas, self.front.pointer.cursor
        return scene.point_of(cursor) if isinstance(scene, MapCanvas) else scene.camera.point(cursor.place)

    def _steer(self, point):
        for _ in range(_MOST_KEYS):
            across, down = point.x() - self._cursor().x(), point.y() - self._cursor().y()
            if max(abs(across), abs(down)) < _NEAR:
                return
            is_level = abs(across) > abs(down)
            _strike(("Left", "Right")[across > 0] if is_level else ("Up", "Down")[down > 0])
        raise AssertionError("the cursor cannot be brought to the ring")

    def _turn_thrust(self, point):
        def gap():
            return dist(point.toTuple(), self._cursor().toTuple())

        before = inf
        while before > (before := gap()):
            _strike("Right")


def _strike(key):
    dialogs.strike(QApplication.activePopupWidget() or _front().focusWidget(), key.replace("Enter", "Return"))


def _front():
    return QApplication.activeModalWidget() or QApplication.activeWindow()


def _strike_until(key, is_there):
    for _ in range(_MOST_KEYS):
        if is_there():
            return
        _strike(key)
    raise AssertionError(f"{key} does not lead to the ring")


def _choose(widget, point):
    """An entry of a menu, or a row of a list. A ringed button is left to Enter."""
    if isinstance(widget, QMenu):
        _strike_until("Down", lambda: widget.activeAction() is widget.actionAt(point))
    elif isinstance(view := widget.parentWidget(), QAbstractItemView):
        row = view.indexAt(point).row()
        key = "Down" if row > view.currentIndex().row() else "Up"
        _strike_until(key, lambda: view.currentIndex().row() == row)


def _tab_to(widget, point):
    _strike_until("Tab", lambda: _front().focusWidget() in (widget, widget.parentWidget()))
    if isinstance(widget, QAbstractSpinBox):
        _strike("Up")
    else:
        _choose(widget, point)
