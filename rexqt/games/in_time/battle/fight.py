"""What the effects of the battle's rules work on."""

from dataclasses import dataclass, field

from rexqt.core.dice import Dice
from rexqt.games.in_time.battle.state import Battle
from rexqt.games.in_time.events import TimeEvent
from rexqt.games.in_time.tables import Rules


@dataclass
class Fight:
    rules: Rules
    battle: Battle
    dice: Dice
    occasion: tuple[int, ...] = ()
    """Tells this battle's rolls from those of any other."""
    events: list[TimeEvent] = field(default_factory=list)
    """Both camps witness them all."""
