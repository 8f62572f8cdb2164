"""What a screen reader is told."""

from typing import TypeVar

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

from rexqt.core.text import Message
from rexqt.ui.words import said

WidgetT = TypeVar("WidgetT", bound=QWidget)


def named(widget: WidgetT, name: Message | str) -> WidgetT:
    """For a control that has neither a caption nor a label in a form."""
    widget.setAccessibleName(said(name))
    return widget


def is_heard() -> bool:
    return QAccessible.isActive()


def announce(widget: QWidget, text: str, interrupts: bool = False) -> None:
    """Text that `interrupts` cuts short whatever is being read, as suits a cursor that has moved on."""
    if text and is_heard():
        event, manner = QAccessibleAnnouncementEvent(widget, text), QAccessible.AnnouncementPoliteness
        event.setPoliteness(manner.Assertive if interrupts else manner.Polite)
        QAccessible.updateAccessibility(event)


def describe(widget: QWidget, text: str, interrupts: bool = False) -> None:
    """For what has the focus. A reader that takes no announcements still notices a new description."""
    if text != widget.accessibleDescription():
        widget.setAccessibleDescription(text)
        announce(widget, text, interrupts)
