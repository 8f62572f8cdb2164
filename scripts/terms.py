"""Print the words of the bundled rules and maps as calls of `translate`, so that lupdate can find them."""

import json
import sys
from collections.abc import Iterator
from typing import Any

from rexqt.core.game import AnyGame
from rexqt.core.text import TERMS
from rexqt.files.maps import bundled_maps
from rexqt.files.rules import load_rules
from rexqt.files.shapes import Key, Shape, as_tables, shape_of, title_of
from rexqt.games import GAMES

_PROSE = "name", "description", "winning_lines", "losing_lines"
_NAMED_BY_PLAYERS = "classes", "bomb", "players"
"""Tables whose names go into a game as a player's own do, and so stay as they are."""


def terms() -> dict[str, str]:
    """Each with a note for the translator on where it was first found."""
    found: dict[str, str] = {}
    for game in GAMES.values():
        for text, place in _of_game(game):
            found.setdefault(text, f"{game.name}: {place}")
    return {text: place for text, place in found.items() if any(map(str.isalpha, text))}


def _of_game(game: AnyGame) -> Iterator[tuple[str, str]]:
    if kit := game.map_kit:
        yield from ((title_of(name), "terrain") for name in kit.terrains)
        yield from ((title_of(name), "on a tile") for name in kit.features)
        for world in bundled_maps(game.name).values():
            yield from ((text, f"the map {world.name}") for text in (world.description, world.credit))
    shape = shape_of(game.rules_type)
    yield from _of_values(shape, as_tables(load_rules(game)), ())
    yield from _of_shape(shape, ())


def _of_shape(shape: Shape, key: Key) -> Iterator[tuple[str, str]]:
    """Titles, help and choices, as the spec editor and the encyclopedia put them together."""
    place = ".".join(map(str, key))
    if key and key[-1] != "*":
        yield shape.title or title_of(key[-1]), place
        if not (shape.title or shape.is_single or "*" in key):
            yield title_of(*key), place
    yield shape.help, place
    if key[-1:] != ("picture",):
        yield from ((title_of(word), f"a choice of {place}") for word in shape.choices)
    for name, part in shape.fields.items():
        yield from _of_shape(part, (*key, name))
    if shape.entry:
        yield from ((shape.entry.title_at(*column), place) for column in shape.entry.columns())
        yield from _of_shape(shape.entry, (*key, "*"))


def _of_values(shape: Shape, value: Any, key: Key) -> Iterator[tuple[str, str]]:
    place = ".".join(map(str, key))
    if key and key[0] in _NAMED_BY_PLAYERS:
        return
    if isinstance(value, dict):
        for name, part in value.items():
            if shape.entry and "keys" not in shape.hints and not (isinstance(part, dict) and "name" in part):
                yield title_of(name), f"a row of {place}"
            yield from _of_values(shape.at(name), part, (*key, name))
    elif key[-1] in _PROSE:
        yield from ((text, place) for text in (value if isinstance(value, list) else [value]))


if __name__ == "__main__":
    for text, place in terms().items():
        line = f'#: {place}\ntranslate("{TERMS}", {json.dumps(text, ensure_ascii=False)})\n'
        sys.stdout.buffer.write(line.encode())
