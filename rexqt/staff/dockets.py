"""How a computer player has the staff carry out the orders that it has given, one command a call."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from msgspec import Struct

from rexqt.core.game import PieceId
from rexqt.staff.missions.plans import Mission

CommandT = TypeVar("CommandT")

_MOST_COMMANDS_A_UNIT = 60
"""In a round. It ends the wait for a command that a regent may not give, and so gives again and again."""


class Docket(Struct, omit_defaults=True):
    """Who has yet to move. It is kept in a bot's memory, so a round may be saved half way."""

    parties: list[list[PieceId]] = []
    """Last first. Each is one unit, or all those of a mission."""
    commands: int = 0
    """Given to the party in hand."""

    def call_up(self, units: Iterable[PieceId], missions: Mapping[int, Mission]) -> None:
        """In that order. A mission moves as one, in the place of the first of its units."""
        serving = {id: mission.members for mission in missions.values() for id in mission.members}
        parties = dict.fromkeys(serving.get(id, (id,)) for id in units)
        self.parties, self.commands = [list(party) for party in reversed(parties)], 0

    def next_command(
        self,
        carry_on: Callable[[list[PieceId]], CommandT | None],
        is_spent: Callable[[list[PieceId]], bool] = lambda party: False,
    ) -> CommandT | None:
        """For the party in hand, which is struck off once it is given none. Some of it may have been lost.

        `carry_on` is the game's `next_march_command` for those units, after any tactics of the bot's own.
        It is not asked of a party that `is_spent`, which costs no call.
        """
        while self.parties and is_spent(self.parties[-1]):
            self._strike_off()
        if not self.parties:
            return None
        party = self.parties[-1]
        command = carry_on(party) if self.commands < _MOST_COMMANDS_A_UNIT * len(party) else None
        self.commands += 1
        if command is None:
            self._strike_off()
        return command

    def _strike_off(self) -> None:
        self.parties.pop()
        self.commands = 0
