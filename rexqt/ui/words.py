"""Putting text on the screen: in the player's language, and never as markup."""

from functools import lru_cache
from html import escape
from textwrap import fill

from PySide6.QtCore import QCoreApplication, QLocale, QRect, Qt
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QLabel

from rexqt.core.text import TERMS, Message, translate
from rexqt.files.shapes import title_of
from rexqt.ui.keys import name_keys
from rexqt.ui.numbers import dressed
from rexqt.ui.theme import tone_colour

_CAPITALISING_NOUNS = (QLocale.Language.German,)
_WORDY = 1.12
_TIP_WIDTH = 72
"""In letters. Qt does not wrap a plain tooltip."""


def say(message: Message) -> str:
    return message.render(_look_up, dressed)


def _look_up(part: Message) -> str:
    if part.context == TERMS:
        return worded(part.source)
    wording = QCoreApplication.translate(part.context, part.source, part.note, part.count)
    return name_keys(wording, is_template=True)


def worded(text: str) -> str:
    """A `term` as it is said. One in small letters is looked up by its title, and stands in a sentence."""
    if not text or not text.isprintable():
        return text
    title = text[0].upper() + text[1:]
    wording = QCoreApplication.translate(TERMS, title)
    return text if wording == title else wording if text == title else lowered(wording)


def titled(*key: str | int) -> str:
    """What a terrain, a choice or a key of the rules is called."""
    return worded(title_of(*key))


def lowered(title: str) -> str:
    """A title as it stands inside a sentence."""
    is_kept = QLocale().language() in _CAPITALISING_NOUNS or title[1:2].isupper()
    return title if is_kept else title[:1].lower() + title[1:]


def sentence(message: Message) -> str:
    """With a capital, unless it is somebody's name."""
    text = say(message)
    is_name = message.context == TERMS or message.source.startswith("{text}")
    return text if is_name else text[:1].upper() + text[1:]


def said(words: Message | str) -> str:
    return say(words) if isinstance(words, Message) else words


def wordiness() -> float:
    """How much wider a panel should be than it is in English, which is terser than most languages."""
    sample = translate("ui", "Close this panel")
    return 1 if say(sample) == str(sample) else _WORDY


def folded(text: str, metrics: QFontMetrics, room: int) -> str:
    """For a button, which cannot wrap: on two lines if one is too short, and only then elided."""
    words = text.split(" ")
    lines = [text]
    if len(words) > 1 and metrics.horizontalAdvance(text) > room:
        halves = ([" ".join(words[:cut]), " ".join(words[cut:])] for cut in range(1, len(words)))
        lines = min(halves, key=lambda pair: max(map(metrics.horizontalAdvance, pair)))
    return plain_caption(
        "\n".join(metrics.elidedText(line, Qt.TextElideMode.ElideRight, room) for line in lines)
    )


def draw_placeholder(painter: QPainter, box: QRect, text: str) -> None:
    """What an empty panel says will appear in it."""
    painter.setPen(tone_colour("muted"))
    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
    painter.drawText(box.adjusted(16, 4, -16, -4), flags, text)


def plain_label(text: str = "", role: str | None = None) -> QLabel:
    """`role` is one of the theme's: title, heading, muted, warning, danger or good."""
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setText(text)
    if role:
        label.setProperty("role", role)
    return label


def wrapping_label(role: str | None = None, text: str = "") -> QLabel:
    label = plain_label(text, role)
    label.setWordWrap(True)
    return label


def plain_tip(text: str) -> str:
    """A tooltip that shows `text` as it is. A screen reader reads out tags, so it has none unless it must."""
    if "<" in text or "&" in text:
        return "<qt>{}</qt>".format(escape(text).replace("\n", "<br>"))
    return "\n".join(map(_wrapped, text.splitlines()))


@lru_cache(maxsize=1024)
def _wrapped(line: str) -> str:
    return line if len(line) <= _TIP_WIDTH else fill(line, _TIP_WIDTH, break_on_hyphens=False)


def plain_caption(text: str) -> str:
    """For menus, tabs and buttons, where a lone & marks a key."""
    return text.replace("&", "&&")


def plain_title(name: str, is_modified: bool) -> str:
    """A document's name in a window's title, where Qt takes [*] for a mark of its own."""
    return name.replace("[*]", "[*][*]") + "*" * is_modified
