"""How well the computer plays. The levels see the same things and pay the same prices."""

from typing import NamedTuple

from rexqt.games.in_time.ai.skills import GREEN, SEASONED, VETERAN, Skill


class Level(NamedTuple):
    skill: Skill
    whim: int
    """Percent of its pieces that it picks with no thought of the enemy."""
    blur: int
    """The most, in percent, by which it misjudges the chance of an attack."""
    dawdling: int
    """Percent of turns in which a unit with somewhere to go stays where it is."""
    caution: float
    """How much it minds the attacks to which a move lays it open."""
    foresight: bool
    """It reckons with what rivals can buy, and merges remnants."""
    specialists: bool
    """It buys headquarters, and units that bluff."""


EASY = Level(GREEN, whim=60, blur=25, dawdling=20, caution=0.0, foresight=False, specialists=False)
NORMAL = Level(SEASONED, whim=30, blur=10, dawdling=0, caution=0.4, foresight=False, specialists=True)
HARD = Level(VETERAN, whim=0, blur=0, dawdling=0, caution=0.8, foresight=True, specialists=True)
