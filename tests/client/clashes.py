"""What must hold of the keys and menus of any window."""

from collections import Counter

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractButton, QDialog, QLabel

MOST_MENUS, MOST_ENTRIES = 10, 27
"""So many fit 1366x768 in a language of long words."""


def check_keys(window):
    assert not clashes(window)
    actions, menus = window.commands, [title.menu() for title in window.menuBar().actions()]
    assert len(menus) <= MOST_MENUS and all(_mnemonic(menu.title()) for menu in menus)
    lengths = {menu.title(): sum(not entry.isSeparator() for entry in menu.actions()) for menu in menus}
    assert max(lengths.values()) <= MOST_ENTRIES, lengths
    assert [entry.objectName() for entry in menus[-1].actions()].count("palette") == 1
    for record in actions.records.values():
        is_painting = record.id.startswith(("terrain_", "feature_"))  # The Paint menu has them by name.
        assert record.menu or is_painting, f"{record.id} is in no menu"
        assert not any("Num+" in key or key == "Clear" for key in record.usual_keys[:1]), record.id


def clashes(window):
    """The keys and mnemonics to which two things answer."""
    everywhere = Qt.ShortcutContext.WindowShortcut
    shortcuts = (each for each in window.findChildren(QShortcut) if each.context() == everywhere)
    shortcuts = (
        each for each in shortcuts if each.parent() is window or not isinstance(each.parent(), QDialog)
    )
    keys = [key.toString() for heard in map(QShortcut.keys, shortcuts) for key in heard]
    captions = [each.text() for each in window.findChildren(QAbstractButton) if each.window() is window]
    captions += [each.text() for each in window.findChildren(QLabel) if each.buddy()]
    if hasattr(window, "menuBar"):
        captions += [title.text() for title in window.menuBar().actions()]
    return [key for key, uses in Counter([*keys, *map(_mnemonic, captions)]).items() if key and uses > 1]


def _mnemonic(caption):
    return QKeySequence.mnemonic(caption).toString()
