"""Whether a game's log, played again from its opening, leads to its state."""

from collections.abc import Iterator
from typing import Any

from msgspec import Raw, json, msgpack, structs

from rexqt.core.editkit import Edit, RulesReplaced
from rexqt.core.journal import Journal
from rexqt.core.match import AnyMatch, Match
from rexqt.core.text import BadInput, Message, translate
from rexqt.files.rules import restore_rules

_edits = msgpack.Decoder(Edit | RulesReplaced)


def find_divergence(match: AnyMatch) -> Message | None:
    """Where the log parts from the game, or None if it does not. The match is left as it is."""
    game, journal = match.game, match.journal
    try:
        opening = msgpack.decode(journal.opening, type=game.state_type)
        commands = journal.commands(Raw)
        rule_sets = iter([*_former_rules(match, commands), match.rules])
    except (ValueError, RecursionError, BadInput) as error:
        return translate("lab", "The log cannot be read: {reason}.").format(reason=error)

    again: AnyMatch = Match(game, next(rule_sets), opening, (), match.seed, Journal(journal.opening))
    decoder = msgpack.Decoder(game.command_type)
    for number, encoded in enumerate(commands, 1):
        turn = again.turn
        try:
            cause: object = _repeat(again, _as_edit(encoded) or decoder.decode(encoded), rule_sets)
        except BadInput as refusal:
            cause = refusal.message
        except Exception as error:  # A log from a damaged file or other rules may break anything.
            cause = repr(error)
        if cause:
            line = translate("lab", "The log diverges at command {number} of {all}, in turn {turn}: {cause}")
            return line.format(number=number, all=len(commands), turn=turn, cause=cause)

    if again.state_hash() == match.state_hash():
        return None
    ours, theirs = structs.asdict(match.state), structs.asdict(again.state)
    line = translate("lab", "The log plays to its end, in turn {turn}, but the game differs in: {parts}.")
    return line.format(turn=again.turn, parts=", ".join(name for name in ours if ours[name] != theirs[name]))


def _as_edit(encoded: Raw) -> object:
    """None for a player's command."""
    try:
        return _edits.decode(encoded)
    except ValueError:
        return None


def _former_rules(match: AnyMatch, commands: list[Raw]) -> Iterator[Any]:
    """Those that the game editor has replaced, in order."""
    for entry in map(_as_edit, commands):
        if isinstance(entry, RulesReplaced):
            yield restore_rules(match.game, json.decode(entry.former))


def _repeat(match: AnyMatch, entry: object, rule_sets: Iterator[Any]) -> Message | None:
    if isinstance(entry, RulesReplaced):
        match.replace_rules(next(rule_sets))
    elif isinstance(entry, Edit):
        match.edit(entry)
    else:
        return match.submit(entry)
    return None
