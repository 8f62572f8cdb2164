"""Somebody at the map generator, with a mouse and a keyboard."""

from PySide6.QtWidgets import QAbstractButton

from editors.map_generator.window import GeneratorWindow
from tests.client.dialogs import Dialogs, push, strike, type_over


class Designer:
    def __init__(self, qtbot):
        self.qtbot, self.dialogs, self.window = qtbot, Dialogs(), GeneratorWindow()
        self.controls = self.window.controls
        self.window.show()
        self.window.activateWindow()
        qtbot.waitUntil(self.window.isActiveWindow)
        self.enter(self.controls.seed, 7)

    def enter(self, field, value):
        type_over(field, str(value))
        strike(field, "Return")

    def press(self, name):
        push(self.window.findChild(QAbstractButton, name))

    def key(self, key, *answers):
        self.dialogs.answers.extend(answers)
        strike(self.window, key)
        self.dialogs.check()

    def world(self):
        self.qtbot.waitUntil(lambda: self.window.preview is not None, timeout=60_000)
        return self.window.preview.world

    def notice(self):
        self.qtbot.waitUntil(self.window.interlude.isVisible)
        return self.window.interlude.notice.text()

    def go_home(self):
        self.dialogs.stop()
        self.window.close()
        self.window.deleteLater()
