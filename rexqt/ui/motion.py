"""Reduced motion: nothing glides, pulses or blinks, and each step of an animation is one still picture."""

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QApplication


def is_still() -> bool:
    app = QCoreApplication.instance()
    return bool(app and app.property("is_still"))


def keep_still(app: QApplication, is_wanted: bool) -> None:
    if is_wanted != is_still():
        app.setProperty("is_still", is_wanted)
        app.setEffectEnabled(Qt.UIEffect.UI_General, not is_wanted)
