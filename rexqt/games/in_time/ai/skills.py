"""How well the computer fights a battle."""

from typing import NamedTuple


class Skill(NamedTuple):
    focus: bool
    """It gangs up to finish pieces off, weighs what each is worth, and digs in or spreads out under guns."""
    caution: float
    """How much the fire that a hex is under counts against it."""
    plans: bool
    """It deploys to suit the ground and the enemy, and plays for the tie-break."""


GREEN = Skill(focus=False, caution=0.0, plans=False)
SEASONED = Skill(focus=True, caution=0.1, plans=False)
VETERAN = Skill(focus=True, caution=0.4, plans=True)
"""A battle that a person hands over is fought at this."""
