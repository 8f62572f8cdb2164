"""Finding the sections of the help that answer a few words, or a question."""

import re
from collections.abc import Container, Iterable
from html import escape
from typing import NamedTuple

from rexqt.client.help.manual import Page, sections

_LEAD, _GLIMPSE = 45, 180
_IDLE_WORD = re.compile("an?|are|can|do|does|how|i|in|is|my|of|the|to|what|when|where|why")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|es|e|s)$")


class Find(NamedTuple):
    address: str
    """A page's, with the anchor of a section."""
    title: str
    glimpse: str
    """Markup, with the words in bold."""


def search(among: Iterable[Page], query: str, aside: Container[str] = ()) -> list[Find]:
    """The sections that hold every word: first those with them in a heading, then in the pages’ order.

    Pages whose addresses are `aside` need one more word in a heading to rank as high.
    """
    words = _patterns(query)
    any_word = re.compile(f"({'|'.join(word.pattern for word in words)})", re.IGNORECASE)
    ranked: list[tuple[int, int, Find]] = []
    for page in among if words else ():
        for anchor, title, body in sections(page):
            if all(word.search(title) or word.search(body) for word in words):
                place = title if title == page.title else f"{page.title}: {title}"
                rank = (page.address in aside) - sum(bool(word.search(title)) for word in words)
                ranked.append(
                    (rank, len(ranked), Find(f"{page.address}#{anchor}", place, _glimpse(body, any_word)))
                )
    return [find for *_, find in sorted(ranked)]


def _patterns(query: str) -> list[re.Pattern[str]]:
    """Each matches the words that begin with a stem, so “save” finds “saving”, and “how” not “shows”."""
    words = query.lower().rstrip("?").split()
    stems = [_ENDING.sub("", word) for word in words if not _IDLE_WORD.fullmatch(word)] or words
    return [re.compile(r"\b" * stem[0].isalnum() + re.escape(stem) + r"\w*", re.IGNORECASE) for stem in stems]


def _glimpse(text: str, any_word: re.Pattern[str]) -> str:
    first = any_word.search(text)
    start = text.rfind(" ", 0, max(0, first.start() - _LEAD) if first else 0) + 1
    end = text.find(" ", start + _GLIMPSE)
    text = "…" * (start > 0) + (text[start:] if end < 0 else f"{text[start:end]}…")
    parts = enumerate(map(escape, any_word.split(text)))
    return "".join(f"<b>{part}</b>" if place % 2 else part for place, part in parts)
