"""A game's log, played again from its opening; and whether that leads to its state."""

import zlib
from typing import Any, NamedTuple

from msgspec import Raw, json, msgpack, structs

from rexqt.core.book import GAME_OVER
from rexqt.core.editkit import Edit, RulesReplaced
from rexqt.core.journal import Journal
from rexqt.core.match import AnyMatch, Match
from rexqt.core.text import BadInput, Message, translate
from rexqt.files.rules import restore_rules

_edits = msgpack.Decoder(Edit | RulesReplaced)


class Keyframe(NamedTuple):
    """Enough to go on from the middle of a log."""

    place: int
    """How many of the log's entries lie behind it."""
    state: bytes
    """Packed."""
    era: int
    """How often the rules have been replaced."""


class Log:
    """A match's journal as it was when this was made. Raises `BadInput` if it cannot be read."""

    def __init__(self, match: AnyMatch) -> None:
        self.game, self.seed, self._opening = match.game, match.seed, match.journal.opening
        self._decoder = msgpack.Decoder(match.game.command_type)
        try:
            msgpack.decode(self._opening, type=self.game.state_type)
            self._entries: list[Raw] = match.journal.commands(Raw)
            edits = map(_as_edit, self._entries if match.game.edit_kit else ())
            formers = [edit.former for edit in edits if isinstance(edit, RulesReplaced)]
            self.rule_sets = [*(restore_rules(self.game, json.decode(each)) for each in formers), match.rules]
        except (ValueError, RecursionError, BadInput) as error:
            line = translate("lab", "The log cannot be read: {reason}.")
            raise BadInput(line.format(reason=error)) from error
        self.opening = Keyframe(0, zlib.compress(self._opening, 1), 0)

    def __len__(self) -> int:
        return len(self._entries)

    def __getitem__(self, place: int) -> object:
        """A command or an edit."""
        return _as_edit(self._entries[place]) or self._decoder.decode(self._entries[place])

    def journal_to(self, place: int) -> Journal:
        return Journal(self._opening, bytearray().join(map(memoryview, self._entries[:place])), place)


class Rerun:
    """Somewhere in a log, with the game as it stood there. It only goes forward."""

    def __init__(self, log: Log, start: Keyframe) -> None:
        self.log, self.place, self._era = log, start.place, start.era
        state = msgpack.decode(zlib.decompress(start.state), type=log.game.state_type)
        self.match: AnyMatch = Match(log.game, log.rule_sets[start.era], state, (), log.seed, Journal(b""))

    def keyframe(self) -> Keyframe:
        return Keyframe(self.place, zlib.compress(msgpack.encode(self.match.state), 1), self._era)

    def step(self) -> list[tuple[int, Any]] | None:
        """The next entry's witnesses and events, or None for an edit.

        Raises `BadInput` if the log diverges here, and is then of no more use.
        """
        try:
            witnessed = self._repeat(self.log[self.place])
        except BadInput:
            raise
        except Exception as error:  # A log from a damaged file or other rules may break anything.
            raise BadInput(translate("lab", "{cause}").format(cause=repr(error))) from error
        self.place += 1
        return witnessed

    def _repeat(self, entry: object) -> list[tuple[int, Any]] | None:
        match, game = self.match, self.log.game
        if isinstance(entry, RulesReplaced):
            self._era += 1
            match.replace_rules(self.log.rule_sets[self._era])
        elif isinstance(entry, Edit):
            match.edit(entry)
        elif (seat := match.to_act) is None:
            raise BadInput(GAME_OVER)
        elif refusal := game.check(match.view(seat), entry):
            raise BadInput(refusal)
        else:
            return game.apply(match.rules, match.state, entry)
        return None


def find_divergence(match: AnyMatch) -> Message | None:
    """Where the log parts from the game, or None if it does not. The match is left as it is."""
    try:
        log = Log(match)
    except BadInput as error:
        return error.message

    rerun = Rerun(log, log.opening)
    again = rerun.match
    for number in range(1, len(log) + 1):
        turn = again.turn
        try:
            rerun.step()
        except BadInput as refusal:
            line = translate("lab", "The log diverges at command {number} of {all}, in turn {turn}: {cause}")
            return line.format(number=number, all=len(log), turn=turn, cause=refusal.message)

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
