"""The pages of docs/, as a help window shows them."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from functools import cache
from html import escape, unescape
from typing import NamedTuple

from markdown_it import MarkdownIt

from rexqt.files.bundled import bundled

TABLE = '<table class="ruled" border="1" cellspacing="0" cellpadding="5">'
_TAG = re.compile(r"<[^>]*>")
_HEADING = re.compile(r'<h\d><a name="([^"]*)">(.*?)</a></h\d>')


class Page(NamedTuple):
    address: str
    title: str
    html: str


@cache
def index() -> dict[str, dict[str, str]]:
    """resources/help.toml, which describes itself."""
    return tomllib.loads((bundled("resources") / "help.toml").read_text(encoding="utf-8"))


def topic(game: str, names: Iterable[str]) -> str:
    """The address for the first of the names that has one, or else the game's manual."""
    topics = index()["all"] | index()[game]
    return next((topics[name] for name in names if name in topics), topics["manual"])


@cache
def pages() -> dict[str, Page]:
    files = sorted(bundled("docs").glob("*.md"))
    return {file.name: _page(file.name, file.read_text(encoding="utf-8")) for file in files}


def heading(level: int, text: str, anchor: str = "") -> str:
    return f'<h{level}><a name="{anchor}">{escape(text, quote=False)}</a></h{level}>'


def _page(name: str, markdown: str) -> Page:
    def anchored(found: re.Match[str]) -> str:
        text = _plain(found[2])
        return heading(int(found[1]), text, re.sub(r"[^\w\- ]", "", text.lower()).replace(" ", "-"))

    html = MarkdownIt("commonmark", {"html": False}).enable("table").render(markdown)
    html = re.sub(r"<h(\d)>(.*?)</h\d>", anchored, html).replace("<table>", TABLE)
    html = re.sub(
        r'<a href="(?:\.\./|\w+:)[^"]*">(.*?)</a>', r"\1", html, flags=re.DOTALL
    )  # Not ours to show.
    return Page(name, _plain(next(_HEADING.finditer(html))[2]), html)


def _plain(html: str) -> str:
    return " ".join(unescape(_TAG.sub("", html)).split())


def sections(page: Page) -> Iterator[tuple[str, str, str]]:
    """The anchor, title and plain text of each. Dots part a table's cells, and its titles are left out."""
    parts = _HEADING.split(page.html)[1:]
    for anchor, title, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        body = re.sub(r"<th\b.*?</th>", "", body).replace("</td>", " · ")
        yield anchor, _plain(title), _plain(re.sub("</(?:p|li)>", " ", body)).strip("· ")
