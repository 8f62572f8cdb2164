"""Somebody at the map editor, with a mouse and a keyboard."""

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from editors.map_editor.cells import Cells
from editors.map_editor.window import MapWindow
from tests.client.dialogs import Dialogs, strike
from tests.editors.map_editor.scenes import drawn

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


class Designer:
    def __init__(self):
        self.dialogs = Dialogs()
        self.windows = []

    def open(self, scene=None, *answers):
        self.window = MapWindow(scene)
        self.windows.append(self.window)
        self.window.showNormal()
        self.window.resize(1100, 640)
        self.expect(answers, self.window.begin)
        self.window.easel.zoom_to_fit()
        self.window.easel.camera.zoom_to(min(self.window.easel.camera.zoom, 8))  # Small tiles paint quickly.
        return self.window

    def go_home(self):
        self.dialogs.stop()
        for window in self.windows:
            window.document.history.setClean()
            window.close()
            window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @property
    def world(self):
        return self.window.document.draft.world()

    @property
    def sees(self):
        return drawn(self.world)

    @property
    def steps(self):
        history = self.window.document.history
        return [history.text(index) for index in range(history.index())]

    @property
    def told(self):
        return " ".join(self.window.toasts.texts())

    def expect(self, answers, gesture):
        self.dialogs.answers.extend(answers)
        gesture()
        self.dialogs.check()
        if answers or not self.window.isActiveWindow():
            self.window.activateWindow()
            QApplication.processEvents()

    def press(self, keys, *answers):
        """`keys` are parted by spaces."""
        self.window.easel.setFocus()
        self.expect(answers, lambda: [strike(self.window.easel, key) for key in keys.split()])

    def choose(self, action, *answers):
        self.expect(answers, self.window.commands[action].trigger)

    def point(self, cell):
        x, y = Cells.of(cell).centres(self.window.bench.grid)
        return self.window.easel.camera.point_at(QPointF(x.item(), y.item())).toPoint()

    def hover(self, cell):
        QTest.mouseMove(self.window.windowHandle(), self.window.easel.mapTo(self.window, self.point(cell)))

    def click(self, cell, *answers, button=LEFT, holding=Qt.KeyboardModifier.NoModifier):
        view = self.window.easel.viewport()
        self.expect(answers, lambda: QTest.mouseClick(view, button, holding, self.point(cell)))

    def drag(self, *cells, keys=""):
        """`keys` are pressed before the button is let go."""
        view = self.window.easel.viewport()
        QTest.mousePress(view, LEFT, pos=self.point(cells[0]))
        for cell in cells[1:]:
            QTest.mouseMove(view, self.point(cell))
        self.press(keys)
        QTest.mouseRelease(view, LEFT, pos=self.point(cells[-1]))

    def pause(self):
        """Long enough for the checks and the backup."""
        for timer in (self.window.inspector.pause, self.window.filing.backup_timer):
            if timer.isActive():
                timer.stop()
                timer.timeout.emit()
