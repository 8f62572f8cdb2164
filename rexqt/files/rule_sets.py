"""Named sets of rules: TOML files that come with a game or lie in the user's data folder."""

import os
import re
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from rexqt.core.game import AnyGame
from rexqt.core.text import BadInput, translate
from rexqt.files.bundled import bundled
from rexqt.files.disk import data_folder, make_folder
from rexqt.files.plaintext import is_one_line
from rexqt.files.rule_writing import write_rules
from rexqt.files.rules import load_rules

LONGEST_NAME = 40
_SUFFIX = ".toml"
_UNFIT = re.compile(r'[%<>:"/\\|?*]|^\.|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$)).', re.IGNORECASE)
"""What some system will not have in a file's name."""


def rule_sets(game: AnyGame) -> dict[str, Path]:
    """By name, in order. Damaged ones are listed too: loading one says what is wrong with it."""
    paths = {unquote(path.stem): path for path in _folder(game).glob(f"*{_SUFFIX}")}
    return dict(sorted(paths.items(), key=lambda entry: entry[0].casefold()))


def bundled_sets(game: AnyGame) -> dict[str, Path]:
    """By name, in order."""
    return _bundled_in("rules", game)


def scenario_sets(game: AnyGame) -> dict[str, Path]:
    """Those that each go with the bundled map of the same name, and so are not offered for any other."""
    return _bundled_in("scenarios", game)


def find_rules(game: AnyGame, wanted: Path) -> Path:
    """That file or, if there is none, the file of the bundled set with that name."""
    sets = bundled_sets(game) | scenario_sets(game)
    if os.path.isfile(wanted):  # noqa: PTH113 - Path.is_file raises for a name that is too long.
        return wanted
    if found := sets.get(str(wanted).casefold()):
        return found
    if sets and not (wanted.suffix or wanted.parent != Path() or os.path.lexists(wanted)):
        line = translate("files", "{source}: There is no such file or bundled set. Choose from: {known}.")
        raise BadInput(line.format(source=str(wanted), known=", ".join(sets)))
    return wanted


def load_set(game: AnyGame, name: str) -> Any:
    try:
        return load_rules(game, _path(game, name))
    except BadInput as error:
        line = translate("files", "The set of rules “{name}” is damaged. {cause}")
        raise BadInput(line.format(name=name, cause=error.message)) from error


def store_set(game: AnyGame, name: str, rules: Any, toml: str = "") -> Path:
    """`toml` is as for `write_rules`."""
    if not 0 < len(name.strip()) <= LONGEST_NAME or not is_one_line(name):
        line = translate("files", "The name of a set must be one line of 1 to {most} characters.")
        raise BadInput(line.format(most=LONGEST_NAME))
    path = _path(game, name)
    make_folder(path.parent)
    write_rules(game, rules, path, toml)
    return path


def delete_set(game: AnyGame, name: str) -> Path:
    """Gives the file that it was."""
    path = _path(game, name)
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        line = translate("files", "{file} cannot be deleted: {reason}.")
        raise BadInput(line.format(file=path, reason=error.strerror)) from error
    return path


def _bundled_in(folder: str, game: AnyGame) -> dict[str, Path]:
    paths = (bundled("resources") / folder / game.name).glob(f"*{_SUFFIX}")
    return {path.stem: path for path in sorted(paths)}


def _folder(game: AnyGame) -> Path:
    return data_folder() / "rules" / game.name


def _path(game: AnyGame, name: str) -> Path:
    return rule_sets(game).get(name) or _folder(game) / (
        _UNFIT.sub(lambda found: f"%{ord(found[0]):02X}", name) + _SUFFIX
    )
