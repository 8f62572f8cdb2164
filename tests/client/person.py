"""Somebody at the client, with a mouse and a keyboard.

Each gesture returns once the window has done all that follows from it. If it opens dialogs, `answers` gives
one answer from `dialogs` for each; any other dialog fails the test.
"""

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from rexqt.client import preferences
from rexqt.client.app import Client
from tests.client import dialogs
from tests.client.reading import mentions, texts_in

Button = Qt.MouseButton


class Person:
    def __init__(self, qtbot):
        preferences.ANIMATION_SPEED.set(0)
        preferences.HINTS.set(False)
        self.qtbot, self.client, self.dialogs = qtbot, Client(), dialogs.Dialogs()
        self.is_patient = True
        """Whether a gesture waits for animations and the computers' rounds."""

    def play(self, scene):
        """Open a scene's match, and put the story away."""
        self.client.play(scene.match)
        self._settle()
        if len(scene.match.inboxes) == 1 and self.card:
            self.press("Return")
        return scene

    def launch(self):
        self.client.show_launcher()
        self._settle()
        return self.client.launcher

    def wait(self):
        """For whatever the window is doing."""
        self._settle()

    def go_home(self):
        self.dialogs.stop()
        if self.window:
            self.window.leave()
            self.window.deleteLater()
        self.client.launcher.close()
        self.client.launcher.deleteLater()

    # What there is to see

    @property
    def window(self):
        return self.client.window

    @property
    def canvas(self):
        """The scene on show."""
        return self.window.theatre.scene

    @property
    def front(self):
        return self.window.front

    @property
    def match(self):
        return self.window.seat.match

    @property
    def view(self):
        return self.window.seat.view

    @property
    def selected(self):
        return self.front.post.piece

    @property
    def hint(self):
        hint = self.canvas.note_layer.hint
        return hint.lines if hint else ()

    @property
    def card(self):
        """The text of the story, handover or verdict that covers the map."""
        return self.window.screen_card.texts()

    @property
    def warnings(self):
        entries = self.front.top_bar.warnings.menu().actions()
        return [entry.text() for entry in entries if entry.text() and not entry.objectName()]

    def tile(self, column, row=0):
        return self.canvas.grid.at(column, row)

    def at(self, column, row=0):
        """One's own piece. Ask again after an undo or a reload, which replace them all."""
        return self.view.at(self.tile(column, row))

    def was_told(self, *words):
        return mentions(self.window.toasts.texts(), *words)

    def sees(self, *words, within=None):
        return mentions(texts_in(within or self.window), *words)

    # Gestures

    def press(self, *keys, answers=()):
        """The answers are for the last key."""
        for number, key in enumerate(keys, 1):
            front = QApplication.focusWidget() or self.window or self.client.launcher
            self._do(dialogs.strike, front, key, answers=answers if number == len(keys) else ())

    def push(self, button, answers=()):
        self._do(dialogs.push, button, answers=answers)

    def click_row(self, view, row, answers=()):
        self._do(dialogs.click_row, view, row, answers=answers)

    def click(self, column, row=0, button=Button.LeftButton, held=Qt.KeyboardModifier.NoModifier):
        point = self._point_of(column, row)
        self._do(QTest.mouseClick, self.canvas.viewport(), button, held, point)

    def right_click(self, column, row=0):
        self.click(column, row, Button.RightButton)

    def hover(self, column, row=0):
        """Returns the hint's lines. QTest would move the real cursor, which an offscreen window lacks."""
        point, none = QPointF(self._point_of(column, row)), Button.NoButton
        move = QMouseEvent(QEvent.Type.MouseMove, point, point, none, none, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(self.canvas.viewport(), move)
        return self.hint

    def drag(self, start, end, held=Qt.KeyboardModifier.NoModifier):
        """From one (column, row) to another. Returns the hint's lines as they were before letting go."""
        viewport = self.canvas.viewport()
        QTest.mousePress(viewport, Button.LeftButton, held, self._point_of(*start))
        point = QPointF(self._point_of(*end))
        move = QMouseEvent(QEvent.Type.MouseMove, point, point, Button.NoButton, Button.LeftButton, held)
        QApplication.sendEvent(viewport, move)
        hint = self.hint
        self._do(QTest.mouseRelease, viewport, Button.LeftButton, held, point.toPoint())
        return hint

    def order(self, id, by="key", answers=()):
        """An action, `by` its "key" or its "button" on the unit panel."""
        if by == "key":
            self.press(self.window.commands[id].shortcut().toString(), answers=answers)
        else:
            self.push(self.front.unit_panel.buttons[id], answers)

    def choose(self, id, answers=()):
        """An action, from its menu."""
        bar, action = self.window.menuBar(), self.window.commands[id]
        (menu,) = (menu for menu in bar.findChildren(QMenu) if action in menu.actions())
        self.window.commands.refresh()
        menu.popup(bar.mapToGlobal(bar.rect().bottomLeft()))
        point = menu.actionGeometry(action).center()
        self._do(
            QTest.mouseClick, menu, Button.LeftButton, Qt.KeyboardModifier.NoModifier, point, answers=answers
        )

    def end_turn(self):
        """Whatever is left undone."""
        self.dialogs.answers.append(dialogs.ENTER)
        dialogs.strike(self.canvas, "E")
        self.dialogs.answers.clear()
        self._settle()

    def _point_of(self, column, row):
        assert not self.card, f"a card covers the map: {self.card}"
        tile = self.tile(column, row)
        if not self.canvas.viewport().rect().contains(self.canvas.point_of(tile)):
            self.canvas.centre_on(tile)
        return self.canvas.point_of(tile)

    def _do(self, gesture, *arguments, answers=()):
        self.dialogs.answers.extend(answers)
        gesture(*arguments)
        self._settle()

    def _settle(self):
        QApplication.processEvents()
        if self.is_patient and not self._is_quiet():
            self._wait_until(self._is_quiet)
        if self.window:
            self.window.keeper.finish_autosave()
            QApplication.sendPostedEvents(self.window, QEvent.Type.MetaCall)  # Any word of its failure.
        self.dialogs.check()
        front = self.window or self.client.launcher
        if front.isVisible() and not front.isActiveWindow():  # No window manager does it off screen.
            front.activateWindow()
            self._wait_until(front.isActiveWindow)

    def _wait_until(self, is_done):
        """Most waits end within a few events, and `waitUntil` looks only every 10 ms."""
        for _ in range(10):
            QApplication.processEvents()
            if is_done():
                QApplication.processEvents()
                return
        self.qtbot.waitUntil(is_done)

    def _is_quiet(self):
        if self.window is None or not self.window.isVisible():
            return True
        return not self.window.theatre.is_playing and (self.window.seat.is_over or not self.match.awaits_bot)
