"""An editor's Help menu."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from rexqt.client.about import show_about
from rexqt.client.help.asking import help_entries
from rexqt.client.key_list import key_actions
from rexqt.core.text import Message, translate
from rexqt.ui.actions import Action, ActionSet


def help_actions(
    window: QWidget, commands: Callable[[], ActionSet], gestures: Sequence[tuple[Message, Message]]
) -> Iterator[Action]:
    """The list of keys has the `gestures`, and then the keys of all the window's `commands`."""
    menu = translate("editors", "&Help")
    entry = partial(Action, menu=menu)
    yield from help_entries(window, menu)
    yield from key_actions(window, commands, gestures, menu)
    yield entry("about", translate("editors", "About rexqt"), partial(show_about, window))
