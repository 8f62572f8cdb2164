"""What an editor must know of a game's rules, beyond what their type says.

The type gives each field's limits, its line of help and, if its key says too little, its title, in
`msgspec.Meta`. There, `extra={"names": TABLE}` marks text that is the key of a row of that table, and
`extra={"rank": 1}` shows a type's figure after those of a lower rank (0, unless given). An objection that the
type raises to a whole set of rules begins with the dotted key of the value at fault.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from rexqt.core.text import Message

RulesT = TypeVar("RulesT")


class Flaw(NamedTuple):
    key: tuple[str | int, ...]
    """The value at fault, or the one most likely to mend it."""
    text: Message


@dataclass(frozen=True)
class RuleKit(Generic[RulesT]):
    types: str
    """The table of the types that fight duels. Any table whose rows have a `name` holds types of a sort."""
    price: Callable[[RulesT, str], int]
    """All that a type costs, as one number."""
    figure: Callable[[RulesT, str, str, str], int] | None = None
    """Given a type, a surface and a field of its exceptions by surface: the figure in force."""
    warnings: Callable[[RulesT], Iterable[Flaw]] = lambda rules: ()
    """Why rules that load would make a game that cannot be played."""
    fighters: Callable[[RulesT], list[str]] | None = None
    """The types that are built to fight, if not all are."""
    battle: Callable[[RulesT, str, str], float | None] | None = None
    """How often the first type beats the second at equal cost, or None if they cannot be matched."""
    rival: str = "normal"
    """The computer player with which to try rules out."""
    family: str | None = None
    """A field of the types, such as an era, by which they are listed and matched a family at a time."""
    can_attack: Callable[[RulesT, str, str], bool] = lambda rules, attacker, defender: True
    """Whether there is any duel of the first type against the second."""
    duel_terms: Message | None = None
    """A sentence on how the game's `duel` is fought."""
    battle_terms: Message | None = None
    """The same for `battle`."""
