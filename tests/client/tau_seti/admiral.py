"""Somebody at the client who plays Battles of Tau Seti. Places are (x, y) locations."""

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from rexqt.core.game import HUMAN, PASSIVE
from rexqt.games.tau_seti.space import centre_of
from tests.client.person import Button, Person
from tests.games.tau_seti.scenes import Scene

BARE, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier


def solo(*settings):
    return Scene(*settings, controllers=(HUMAN, PASSIVE))


class Admiral(Person):
    @property
    def space(self):
        return self.front.space

    @property
    def group(self):
        return self.front.post.group

    @property
    def hint(self):
        return self.space.hint.lines if self.space.hint else ()

    def ship(self, id):
        """Ask again after an undo, which replaces them all."""
        return self.view.side.ships[id]

    def look_at(self, place, zoom):
        self.space.camera.jump_to(QPointF(*centre_of(place)), zoom)

    def click(self, place, button=Button.LeftButton, held=BARE):
        self._do(QTest.mouseClick, self.space, button, held, self._point_of(place).toPoint())

    def right_click(self, place):
        self.click(place, Button.RightButton)

    def hover(self, place, buttons=Button.NoButton):
        point = self._point_of(place)
        move = QMouseEvent(QEvent.Type.MouseMove, point, point, Button.NoButton, buttons, BARE)
        QApplication.sendEvent(self.space, move)
        return self.hint

    def drag(self, start, end):
        """Returns the hint's lines as they were before letting go."""
        QTest.mousePress(self.space, Button.LeftButton, BARE, self._point_of(start).toPoint())
        hint = self.hover(end, Button.LeftButton)
        self._do(QTest.mouseRelease, self.space, Button.LeftButton, BARE, self._point_of(end).toPoint())
        return hint

    def listed(self, key, name):
        """The cells of a summary, opened by its key."""
        self.press(key)
        return [list(row.cells) for row in self.front.lists[name].table.rows]

    def _point_of(self, place):
        if not self.space.shows(place):
            self.look_at(place, self.space.camera.zoom)
        return QPointF(self.space.camera.point(centre_of(place)).toPoint())
