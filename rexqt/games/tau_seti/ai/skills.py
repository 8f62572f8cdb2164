"""What each level can do, and the temper that it draws for a game."""

from typing import NamedTuple

from msgspec import Struct

from rexqt.core.dice import Cup
from rexqt.games.tau_seti.tables import LEVELS


class Skill(NamedTuple):
    first_raid: int
    """About the turn before which it leaves the enemy star base alone."""
    bases: float
    """The share of the repair bases that it wants."""
    hull: float
    """What it spends on a warship, as a share of the price of one with all the weapons and defences."""
    wave: int
    """The warships in its first raid, and in a patrol."""
    growth: int
    """The warships that it allows itself for each 100 turns played."""
    rebuilds: bool
    """Whether it makes good its losses as fast as its money allows."""
    scouts: bool
    refits: bool
    invades: bool
    """Whether it fights for bases that the enemy holds. If not, it only patrols them."""
    avoids_bombs: bool
    focuses: bool
    salvages: bool
    keeps_time: bool
    """Whether the quick wait for the slow, so that a force arrives together."""
    lays_bombs: bool
    counters: bool
    """Whether its designs answer what it has seen."""
    blockades: bool
    weighs_odds: bool
    """Whether it raids only a defence that it should beat, and calls ships home to meet a raid."""
    rushes: bool
    """Whether it knows that one volley can win when there is no siege."""


SKILLS = tuple(
    Skill(
        first_raid=(100, 80, 72, 66, 60, 54, 48, 42, 36, 30)[level],
        bases=(0.25, 0.35, 0.5, 0.5, 0.6, 0.75, 0.75, 1, 1, 1)[level],
        hull=(0.35, 0.45, 0.5, 0.55, 0.6, 0.7, 0.75, 0.8, 0.8, 0.8)[level],
        wave=(1, 2, 2, 3, 3, 4, 4, 5, 6, 6)[level],
        growth=(6, 12, 16, 20, 25, 40, 60, 100, 200, 200)[level],
        rebuilds=level >= 1,
        scouts=level >= 1,
        refits=level >= 2,
        invades=level >= 3,
        avoids_bombs=level >= 1,
        focuses=level >= 4,
        salvages=level >= 5,
        keeps_time=level >= 5,
        lays_bombs=level >= 6,
        counters=level >= 7,
        blockades=level >= 8,
        weighs_odds=level >= 8,
        rushes=level >= 9,
    )
    for level in range(LEVELS)
)


class Temper(Struct, frozen=True):
    """Each number multiplies the level's own figure."""

    patience: float = 1.0
    hull: float = 1.0
    drive: float = 1.0
    caution: float = 1.0
    """Of the guard that it keeps at home."""
    is_rash: bool = False
    """Whether it would stake its opening money on a rush."""
    names: int = 0
    """Where in each list of class names it begins."""

    @classmethod
    def draw(cls, cup: Cup) -> "Temper":
        def spread(percent: int) -> float:
            return (100 - percent + cup.roll(2 * percent + 1)) / 100

        return cls(spread(20), spread(25), spread(20), spread(25), cup.chance(20), cup.roll(60))
