"""The network games that this computer has been in, as host or guest, so that it can go back to them."""

from datetime import datetime
from typing import NamedTuple

from msgspec import json
from PySide6.QtCore import QSettings

_KEY, _KEPT = "network/joined", 12


class Visited(NamedTuple):
    code: str
    """The invitation or, for its host, the match's identity."""
    game: str
    player: str
    when: datetime
    turn: int | None = None
    is_hosted: bool = False
    is_over: bool = False


def visited_games() -> list[Visited]:
    """Newest first."""
    try:
        return json.decode(str(QSettings().value(_KEY)), type=list[Visited])
    except ValueError:
        return []


def joined_games() -> list[Visited]:
    return [game for game in visited_games() if not game.is_hosted]


def note_visited(latest: Visited) -> None:
    """A seat is listed once, though its host's address may change."""
    keys = latest.code.rpartition("/")[2]
    others = [game for game in visited_games() if not game.code.endswith(keys)]
    QSettings().setValue(_KEY, json.encode([latest, *others][:_KEPT]).decode())
