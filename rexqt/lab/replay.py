"""Whether a game's log, played again from its opening, leads to its state."""

from msgspec import Raw, msgpack, structs

from rexqt.core.journal import Journal
from rexqt.core.match import AnyMatch, Match
from rexqt.core.text import Message, translate


def find_divergence(match: AnyMatch) -> Message | None:
    """Where the log parts from the game, or None if it does not. The match is left as it is."""
    game, journal = match.game, match.journal
    try:
        opening = msgpack.decode(journal.opening, type=game.state_type)
        commands = journal.commands(Raw)
    except (ValueError, RecursionError) as error:
        return translate("lab", "The log cannot be read: {reason}.").format(reason=error)

    again: AnyMatch = Match(game, match.rules, opening, (), match.seed, Journal(journal.opening))
    decoder = msgpack.Decoder(game.command_type)
    for number, encoded in enumerate(commands, 1):
        turn = again.turn
        try:
            cause: object = again.submit(decoder.decode(encoded))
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
