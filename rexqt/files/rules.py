"""Rule tables: a game's defaults, changed by a TOML or CSV file and by KEY=VALUE settings."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, get_args, get_origin

import msgspec
from msgspec import structs

from rexqt.core.game import AnyGame, Game, RulesT
from rexqt.core.text import BadInput, translate
from rexqt.files import plaintext
from rexqt.files.bundled import bundled
from rexqt.files.disk import MEGABYTE, blaming, reading
from rexqt.files.faults import bare, check_names, convert, quoted, struct_in
from rexqt.files.headers import check_format
from rexqt.files.kinds import Kind, kind_of, mistaken
from rexqt.files.names import find_game
from rexqt.files.rules_csv import csv_changes, csv_heading, has_header
from rexqt.files.shapes import Shape, Tables, shape_of
from rexqt.games import GAMES

FORMAT = 1
LARGEST = MEGABYTE

_SWITCHES = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}
_ENDLESS_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){32}""")
"""tomllib's time and memory grow with the square of a key's dots."""


class RulesFile(NamedTuple):
    game: AnyGame
    rules: Any
    toml: str
    """Its text, so that it can be written again with its comments. Empty for a CSV file."""


def load_rules(
    game: Game[RulesT, Any, Any, Any, Any], path: Path | None = None, settings: Sequence[str] = ()
) -> RulesT:
    """The defaults, under a whole or partial rules file, under settings such as `objects.army.hits=9`."""
    rules: RulesT = _defaults(game) if path is None else read_rules(path, game).rules
    if settings:
        tables = msgspec.to_builtins(rules)
        rules = override(game, rules, dict(_parse_setting(setting, tables) for setting in settings))
    return rules


def read_rules(path: Path, game: AnyGame | None = None) -> RulesFile:
    """TOML or CSV. Without a `game`, they are for the one that they name, or else the first."""
    with reading(path, LARGEST) as file:
        if (kind := kind_of(file)) not in (Kind.RULES, Kind.TEXT, Kind.EMPTY):
            raise mistaken(kind, translate("files", "a rules file"))
        text = plaintext.decode(file.read())
        if path.suffix.lower() == ".csv" or (path.suffix.lower() != ".toml" and has_header(text)):
            game = _game_of(csv_heading(text), game)
            return RulesFile(game, _over_defaults(game, csv_changes(text, shape_of(game.rules_type))), "")
        changes = _parse(text)
        game = _game_of(changes, game)
        return RulesFile(game, _over_defaults(game, changes), text)


def rules_in(game: AnyGame, toml: str) -> Any:
    return _over_defaults(game, _parse(toml))


def override(game: Game[RulesT, Any, Any, Any, Any], rules: RulesT, changes: Mapping[str, object]) -> RulesT:
    """Rules with some values changed. A key is a table's name, a dotted key, or the name of an option."""
    if not changes:
        return rules
    tables = msgspec.to_builtins(rules)
    for key, value in changes.items():
        first, *rest = _route(key, tables)
        for name in reversed(rest):
            value = {name: value}
        tables = _overlaid(tables, {first: value})
    changed: RulesT = _as_rules(game, tables)
    return changed


def look_up(game: AnyGame, rules: Any, key: str) -> tuple[Any, Shape]:
    """One value, by a key such as `override` takes, and what its type says of it."""
    shape = shape_of(game.rules_type)
    route = _route(key, shape.fields)
    value = rules
    for name in route:
        value = value.get(name) if isinstance(value, dict) else getattr(value, name, None)
    return shape.at(*route).default if value is None else value, shape.at(*route)


def restore_rules(game: Game[RulesT, Any, Any, Any, Any], stored: object) -> RulesT:
    """A save's own copy of its rules. Keys that have been invented since take today's defaults."""
    defaults = msgspec.to_builtins(_defaults(game))
    return convert(_completed(stored, defaults, game.rules_type), game.rules_type)


def default_rules_file(game: AnyGame) -> Path:
    return bundled("resources") / "rules" / f"{game.name}.toml"


@cache
def _defaults(game: AnyGame) -> Any:
    with reading(default_rules_file(game), LARGEST) as file:
        return convert(_without_heading(_parse(plaintext.decode(file.read()))), game.rules_type)


def _parse(text: str) -> Tables:
    if _ENDLESS_KEY.search(text):
        raise BadInput(translate("files", "It holds a key with far too many parts."))
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadInput(translate("files", "It is not valid TOML: {reason}.").format(reason=error)) from None


def _game_of(heading: Tables, wanted: AnyGame | None) -> AnyGame:
    check_format(heading.get("format", FORMAT), FORMAT)
    if wanted is None:
        return find_game(str(heading.get("game", next(iter(GAMES)))))
    if (name := heading.get("game", wanted.name)) != wanted.name:
        line = translate("files", "These rules are for another game: {found}, not {wanted}.")
        raise BadInput(line.format(found=quoted(name), wanted=quoted(wanted.name)))
    return wanted


def _without_heading(tables: Tables) -> Tables:
    return {name: value for name, value in tables.items() if name not in ("format", "game")}


def _over_defaults(game: AnyGame, changes: Tables) -> Any:
    return _as_rules(game, _overlaid(msgspec.to_builtins(_defaults(game)), _without_heading(changes)))


def _as_rules(game: AnyGame, tables: Tables) -> Any:
    rules = convert(_emptied(tables, shape_of(game.rules_type)), game.rules_type)
    check_names(tables)
    return rules


def _emptied(value: Any, shape: Shape | None) -> Any:
    """TOML has no word for nothing, so `false` removes a row from a table, or empties an optional value."""
    if shape is None or not isinstance(value, dict):
        return None if value is False and shape and shape.is_optional else value
    has_rows = shape.entry is not None and not shape.entry.is_switch
    return {
        name: _emptied(part, shape.entry or shape.fields.get(name))
        if part is False or isinstance(part, dict)
        else part
        for name, part in value.items()
        if not (has_rows and part is False)
    }


def _parse_setting(setting: str, tables: Tables) -> tuple[str, object]:
    key, equals, text = (part.strip() for part in setting.partition("="))
    with blaming(quoted(setting)):
        if not key or not equals:
            raise BadInput(translate("files", "A setting is written KEY=VALUE, such as wrap=on."))
        if not plaintext.is_one_line(setting):
            raise BadInput(translate("files", "It holds a character that cannot be shown."))
    present: object = tables
    for name in _route(key, tables):
        present = present.get(name) if isinstance(present, dict) else None
    if isinstance(present, str) and not text.startswith(('"', "'")):
        return key, text
    if text.lower() in _SWITCHES:
        return key, _SWITCHES[text.lower()]
    try:
        return key, tomllib.loads(f"value = {text}")["value"]
    except (ValueError, RecursionError):
        return key, text


def _route(key: str, tables: Tables) -> list[str]:
    return key.split(".") if "." in key or key in tables else ["options", key]


def _overlaid(under: Any, over: Any) -> Any:
    """Tables merge key by key. Anything else, a list included, is replaced whole."""
    if isinstance(under, dict) and isinstance(over, dict):
        return under | {name: _overlaid(under.get(name), value) for name, value in over.items()}
    return over


def _completed(stored: Any, defaults: Any, kind: Any) -> Any:
    """A struct gains the fields that it lacks. A dict gains no entries: they are a game's own choice."""
    if isinstance(stored, dict) and isinstance(defaults, dict):
        if struct := struct_in(kind):
            kinds = _kinds_of(struct)
            return defaults | {
                name: _completed(value, defaults.get(name), kinds.get(name)) for name, value in stored.items()
            }
        if get_origin(bare(kind)) is dict:
            entry = get_args(bare(kind))[1]
            return {name: _completed(value, defaults.get(name), entry) for name, value in stored.items()}
    return stored


@cache
def _kinds_of(struct: Any) -> dict[str, Any]:
    return {field.encode_name: field.type for field in structs.fields(struct)}
