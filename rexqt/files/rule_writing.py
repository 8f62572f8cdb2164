"""Writing rules in the form that a file's extension names. What is written loads to the same rules."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from tomlkit.exceptions import TOMLKitError

from rexqt.core.game import AnyGame
from rexqt.core.text import BadInput, translate
from rexqt.files import plaintext
from rexqt.files.disk import blaming, too_large, write_whole
from rexqt.files.rules import FORMAT, LARGEST, load_rules, rules_in
from rexqt.files.rules_csv import csv_bytes
from rexqt.files.rules_printout import printout
from rexqt.files.rules_toml import comments_in, rewritten
from rexqt.files.shapes import as_tables, shape_of


def write_rules(game: AnyGame, rules: Any, path: Path, toml: str = "") -> None:
    """A TOML file is `toml` with what must change in it; without one, it holds only the changes."""
    with blaming(path):
        content = _content(game, rules, path.suffix.lower(), toml)
        if len(content) > LARGEST:
            raise BadInput(too_large(LARGEST))
    write_whole(path, content)


def _content(game: AnyGame, rules: Any, suffix: str, toml: str) -> bytes:
    defaults = as_tables(load_rules(game))
    match suffix:
        case ".toml":
            return _toml(game, rules, toml).encode()
        case ".csv":
            heading = {"format": FORMAT, "game": game.name}
            return csv_bytes(
                heading, shape_of(game.rules_type), as_tables(rules), defaults, game.rule_kit.types
            )
        case ".txt":
            return printout(game, rules, defaults).encode()
    raise BadInput(translate("files", "Its name must end in .toml, .csv or .txt."))


def _toml(game: AnyGame, rules: Any, text: str) -> str:
    shape, tables, defaults = shape_of(game.rules_type), as_tables(rules), as_tables(load_rules(game))
    if text:
        # Not every layout can take every change, so the result must prove itself.
        with suppress(BadInput, TOMLKitError, ValueError):
            changed = rewritten(text, shape, as_tables(rules_in(game, text)), tables, defaults)
            if rules_in(game, plaintext.decode(changed.encode())) == rules:
                return changed
    heading = f'{comments_in(text)}format = {FORMAT}\ngame = "{game.name}"\n'
    return rewritten(heading, shape, defaults, tables, defaults)
