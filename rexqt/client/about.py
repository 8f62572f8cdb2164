"""The About box: who made what, and under which licences."""

from importlib.metadata import version

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QLabel,
    QListWidget,
    QPlainTextEdit,
    QScrollArea,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from rexqt.client import prompts
from rexqt.core.text import translate
from rexqt.files.licences import libraries
from rexqt.ui.art import icon
from rexqt.ui.words import plain_label, say

_THANKS = (
    translate(
        "client",
        "rexqt is an independent work: it follows the rules of their manuals, and holds none of their code, "
        "art or text.",
    ),
    translate("client", "The Earth maps come from NOAA’s ETOPO relief data, which is in the public domain."),
    translate("client", "Its windows are drawn by Qt, through PySide6, under the GNU LGPL version 3."),
    translate("client", "Every language but English is model-translated."),
)


def show_about(parent: QWidget) -> None:
    prompts.run(AboutBox(parent))


class AboutBox(QDialog):
    def __init__(self, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(say(translate("client", "About rexqt")))
        emblem, head = QLabel(), QHBoxLayout()
        emblem.setPixmap(icon("rexqt").pixmap(64))
        head.addWidget(emblem)
        head.addWidget(plain_label(f"rexqt {version('rexqt')}", "title"), 1)
        head.addWidget(plain_label(say(translate("client", "Free software, under the MIT licence")), "muted"))
        self.libraries, self.terms = QListWidget(), QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        pages = QTabWidget()
        pages.addTab(_credits(), say(translate("client", "Credits")))
        pages.addTab(self._licences(), say(translate("client", "Licences")))
        column = QVBoxLayout(self)
        column.addLayout(head)
        column.addWidget(pages, 1)
        column.addWidget(prompts.button_row(self, translate("client", "Close")))
        self.resize(940, 540)

    def _licences(self) -> QWidget:
        used, page = libraries(), QWidget()
        self.libraries.setAccessibleName(say(translate("client", "Libraries")))
        self.terms.setAccessibleName(say(translate("client", "Licence")))
        self.libraries.addItems([f"{library.name} {library.version}" for library in used])
        self.libraries.currentRowChanged.connect(lambda row: self.terms.setPlainText(used[row].terms))
        self.libraries.setCurrentRow(0)
        row = QHBoxLayout(page)
        row.addWidget(self.libraries, 1)
        row.addWidget(self.terms, 3)
        return page


def _credits() -> QWidget:
    from rexqt.client.fronts import FRONTS  # The fronts' menus import this module.

    label = plain_label(
        "\n\n".join(map(say, (*(front.billing.credit for front in FRONTS.values()), *_THANKS)))
    )
    label.setWordWrap(True)
    label.setMargin(12)
    label.setAlignment(Qt.AlignmentFlag.AlignTop)
    page = QScrollArea(widgetResizable=True)
    page.setWidget(label)
    return page
