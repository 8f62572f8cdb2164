"""Putting text on the screen: in the player's language, and never as markup."""

from html import escape

from PySide6.QtCore import QCoreApplication, QLocale, QRect, Qt, QTranslator
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLabel

from rexqt.core.text import Message
from rexqt.files.bundled import bundled
from rexqt.ui.keys import name_keys
from rexqt.ui.theme import tone_colour


def say(message: Message) -> str:
    def look_up(part: Message) -> str:
        wording = QCoreApplication.translate(part.context, part.source, part.note, part.count)
        return name_keys(wording, is_template=True)

    return message.render(look_up)


def sentence(message: Message) -> str:
    """With a capital, unless it is somebody's name."""
    text = say(message)
    return text if message.source.startswith("{text}") else text[:1].upper() + text[1:]


def said(words: Message | str) -> str:
    return say(words) if isinstance(words, Message) else words


def draw_placeholder(painter: QPainter, box: QRect, text: str) -> None:
    """What an empty panel says will appear in it."""
    painter.setPen(tone_colour("muted"))
    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
    painter.drawText(box.adjusted(16, 4, -16, -4), flags, text)


def install_translator(app: QCoreApplication) -> None:
    """Speak the system's language if we can, or else English."""
    folder = str(bundled("i18n"))
    translator = QTranslator(app)
    if translator.load(QLocale(), "rexqt", "_", folder) or translator.load("rexqt_en", folder):
        app.installTranslator(translator)


def plain_label(text: str = "", role: str | None = None) -> QLabel:
    """`role` is one of the theme's: title, heading, muted, warning, danger or good."""
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setText(text)
    if role:
        label.setProperty("role", role)
    return label


def plain_tip(text: str) -> str:
    """A tooltip that shows `text` as it is. Qt wraps only rich text, so this is rich text, escaped."""
    return "<qt>{}</qt>".format(escape(text).replace("\n", "<br>")) if text else ""


def plain_caption(text: str) -> str:
    """For menus, tabs and buttons, where a lone & marks a key."""
    return text.replace("&", "&&")
