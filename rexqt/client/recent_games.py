"""The games that the launcher lists: saves, autosaves and visits to a host."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from rexqt.client import preferences
from rexqt.client.fronts import FRONTS
from rexqt.client.network.visited import Visited, visited_games
from rexqt.core.game import HUMAN
from rexqt.core.text import BadInput, translate
from rexqt.files.autosaves import latest_autosaves
from rexqt.files.saves import Summary, read_summary
from rexqt.games import GAMES
from rexqt.ui.tables import Row
from rexqt.ui.words import say


class SavedGame(NamedTuple):
    path: Path
    summary: Summary
    is_autosave: bool


def saved_games() -> list[SavedGame]:
    """The recent files and latest autosaves that can be read, newest first."""

    def read(paths: list[Path], is_autosave: bool) -> Iterator[SavedGame]:
        for path in paths:
            with suppress(BadInput):
                if (summary := read_summary(path)).game in FRONTS:
                    yield SavedGame(path, summary, is_autosave)

    games = [*read(preferences.recent_files(), False), *read(latest_autosaves(), True)]
    return sorted(games, key=lambda game: game.summary.saved_at, reverse=True)


def rows_of(games: list[SavedGame]) -> list[Row]:
    """With the network games that are not over, and the last played first. A key is a path or a `Visited`."""
    visits = [game for game in visited_games() if not game.is_over]
    return sorted([*map(_row, games), *map(_visit_row, visits)], key=_last_played, reverse=True)


def caption_of(game: SavedGame) -> str:
    summary, name = game.summary, game.path.stem
    if game.is_autosave:
        people = ", ".join(player.name for player in summary.players if player.controller == HUMAN)
        people = say(translate("client", "Tutorial")) if summary.is_tutorial else people
        name = say(translate("client", "Autosave: {players}").format(players=people))
    if summary.is_edited:
        name = say(translate("client", "{game} (edited)").format(game=name))
    if summary.is_over:
        name = say(translate("client", "{game} (over)").format(game=name))
    return name


def _last_played(row: Row) -> datetime:
    *_, when = row.cells
    assert isinstance(when, datetime)
    return when


def _visit_row(game: Visited) -> Row:
    name = say(translate("net", "{player}, over the network").format(player=game.player))
    return Row(game, (name, game.game, game.turn or "", game.when.astimezone()))


def _row(game: SavedGame) -> Row:
    summary = game.summary
    return Row(
        game.path,
        (
            caption_of(game),
            GAMES[summary.game].title,
            summary.turn,
            summary.saved_at,
        ),
        tooltip=str(game.path),
    )
