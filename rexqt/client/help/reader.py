"""Shows one page of help. It opens nothing but the pages and pictures that it was given."""

from collections.abc import Mapping
from html import escape
from urllib.parse import quote, unquote

from PySide6.QtCore import QUrl, Signal
from PySide6.QtGui import QImage, QTextDocument
from PySide6.QtWidgets import QTextBrowser

from rexqt.client.help import manual
from rexqt.client.help.encyclopedia import PICTURE, Encyclopedia
from rexqt.client.help.manual import Page
from rexqt.client.help.search import search
from rexqt.core.game import AnyGame
from rexqt.core.grid import Tile
from rexqt.core.text import translate
from rexqt.files.bundled import bundled
from rexqt.ui.art import counter_picture
from rexqt.ui.ground import swatch
from rexqt.ui.liveries import LIVERIES
from rexqt.ui.terrain.chart import Ground
from rexqt.ui.theme import current_theme
from rexqt.ui.words import say

_WIDEST_PICTURE = 640


class Reader(QTextBrowser):
    turned = Signal()

    def __init__(self, game: AnyGame, encyclopedia: Encyclopedia, pages: Mapping[str, Page]) -> None:
        super().__init__(openLinks=False)
        self._game, self._encyclopedia, self._pages = game, encyclopedia, pages
        self.trail: list[str] = []
        """The addresses visited, and last the one that is shown."""
        self.setAccessibleName(say(translate("help", "Help page")))
        self.document().setDocumentMargin(16)
        self.anchorClicked.connect(
            lambda url: self.visit(url.toString(QUrl.ComponentFormattingOption.FullyEncoded))
        )

    @property
    def page(self) -> str:
        return self.trail[-1].partition("#")[0]

    def visit(self, address: str) -> None:
        self.trail.append(self.page + address if address.startswith("#") else address)
        self._show()

    def go_back(self) -> None:
        if len(self.trail) > 1:
            self.trail.pop()
            self._show()

    def loadResource(self, type: int, name: QUrl | str) -> object:
        folder, _, key = QUrl(name).path().partition("/")
        size, kit = PICTURE * 2, self._game.map_kit
        if type != QTextDocument.ResourceType.ImageResource.value:
            return QImage()
        if folder == "piece":
            return counter_picture(key, LIVERIES["blue"], size)
        if folder == "ground" and kit:
            ground = Ground(kit.grid(3, 3), bytes([kit.terrains.index(key)] * 9), kit.terrains)
            return swatch(ground, Tile(4), size)
        image = QImage(bundled("docs") / "images" / key) if folder == "images" else QImage()
        image.setDevicePixelRatio(max(1, image.width() / _WIDEST_PICTURE))
        return image

    def _show(self) -> None:
        theme = current_theme()
        self.document().setDefaultStyleSheet(
            f"table.ruled {{ border-collapse: collapse; border-color: {theme.line}; margin: 8px 0 }}"
            f"table.ruled td, table.ruled th {{ border: 1px solid {theme.line} }}"
            f"th, pre {{ background: {theme.card}; text-align: left }} pre {{ white-space: pre-wrap }}"
            f"h2, h3 {{ margin-top: 20px }} li {{ margin-bottom: 4px }} a[href] {{ color: {theme.focus} }}"
        )
        self.setHtml(self._html(self.page))
        if anchor := self.trail[-1].partition("#")[2]:
            self.scrollToAnchor(anchor)
        self.turned.emit()

    def _html(self, page: str) -> str:
        kind, _, key = page.partition("/")
        if kind == "search":
            return self._finds(unquote(key))
        return (self._encyclopedia.duels(unquote(key)) if kind == "duels" else self._pages[page]).html

    def _finds(self, query: str) -> str:
        shelves = manual.index()["shelves"]
        near = " ".join(shelves[name] for name in (self._game.name, "all", "editors")).split()
        aside = manual.pages().keys() - {f"{page}.md" for page in near}
        finds = search(self._pages.values(), query, aside)
        count = translate("help", "%n places mention “{query}”", None, len(finds)).format(query=query)
        lines = [f'<a href="{find.address}">{escape(find.title)}</a><br>{find.glimpse}' for find in finds]
        advice = translate("help", "Try fewer words, or other ones. The manual is in English.")
        return manual.heading(2, say(count)) + "".join(
            f"<p>{line}</p>" for line in lines or [escape(say(advice))]
        )

    def search(self, query: str) -> None:
        """One search takes the place of the last on the trail."""
        if self.page.startswith("search/"):
            self.trail.pop()
        if query.strip():
            self.trail.append(f"search/{quote(query.strip(), '')}")
        self._show()
