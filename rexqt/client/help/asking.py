"""F1: help on whatever has the focus, or on the nearest thing round it that has a page."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any, Protocol, runtime_checkable

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget

from rexqt.core.game import AnyGame
from rexqt.core.text import Message, translate
from rexqt.files.rules import load_rules
from rexqt.games import GAMES
from rexqt.ui.actions import Action, ActionSet
from rexqt.ui.keys import Keymap

if TYPE_CHECKING:
    from rexqt.client.help.window import HelpWindow


@runtime_checkable
class Ruled(Protocol):
    """A window that is about one game."""

    def rules_in_force(self) -> tuple[AnyGame, Any | None]:
        """None for the usual rules."""


def help_entries(window: QWidget, menu: Message | None) -> Iterator[Action]:
    yield _help_entry(window, menu)
    title = translate("help", "Encyclopedia")
    yield Action("encyclopedia", title, partial(show_encyclopedia, window), "Ctrl+F1", menu=menu)


def answer_help_key(dialog: QWidget) -> None:
    """Whichever it is in the window behind."""
    ActionSet(dialog, [_help_entry(dialog)], Keymap.in_force)


def _help_entry(window: QWidget, menu: Message | None = None) -> Action:
    return Action("help", translate("help", "Help on this"), partial(show_help, window), "F1", menu=menu)


def show_help(window: QWidget) -> None:
    from rexqt.client.help.manual import topic

    focus = QApplication.focusWidget()
    lineage = list(_lineage(focus if focus and window in _lineage(focus) else window))
    names = [name for part in lineage for name in (part.objectName(), type(part).__name__)]
    game, shown = _open(window)
    shown.reader.visit(topic(game.name, names))
    shown.reader.setFocus()


def show_encyclopedia(window: QWidget) -> None:
    _, shown = _open(window)
    shown.reader.visit(next(page.address for pages in shown.chapters.values() for page in pages))
    shown.contents.setFocus()


def _open(window: QWidget) -> tuple[AnyGame, "HelpWindow"]:
    """Afresh, since the rules may have changed. As a dialog's child, it is not locked out by that dialog."""
    from rexqt.client.help.window import HelpWindow  # Reading the manual would slow the launcher down.

    ruled = next((part for part in _lineage(window) if isinstance(part, Ruled)), None)
    game, rules = ruled.rules_in_force() if ruled else (next(iter(GAMES.values())), None)
    shown = HelpWindow(window, game, rules or load_rules(game))
    for old in window.findChildren(HelpWindow):
        if old is not shown and old.isVisible():
            shown.restoreGeometry(old.saveGeometry())
            old.close()
    shown.show()
    shown.activateWindow()
    return game, shown


def _lineage(part: QObject | None) -> Iterator[QObject]:
    while part is not None:
        yield part
        part = part.parent()
