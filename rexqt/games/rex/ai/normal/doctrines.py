"""What `hard` leaves to its dice, once a game, so that a person cannot learn its plan by heart."""

from msgspec import Struct

from rexqt.core.dice import Cup
from rexqt.core.grid import Tile
from rexqt.games.rex.specs import TECHS, Tech
from rexqt.games.rex.view import View

_BIAS = 1.3
_PULL = 0.15
"""Too little to outweigh a city that is much nearer or weaker."""


class Doctrine(Struct, frozen=True):
    """The defaults lean no way."""

    rivalry: int = 0
    """How many tiles farther it will go for a rival's city than for a neutral one."""
    raiders: int = 0
    """How many fighters may be away after a rival's supplies."""
    arm: Tech | None = None
    """The line whose fighters it favours."""
    flank: Tile | None = None
    """The place towards which it would rather expand."""

    def liking(self, tech: Tech) -> float:
        return _BIAS if tech == self.arm else 1

    def detour(self, view: View, target: Tile) -> float:
        """How many tiles farther off a city seems, for lying away from the flank."""
        return 0 if self.flank is None else _PULL * view.grid.distance(target, self.flank)


def draw(view: View, cup: Cup) -> Doctrine:
    """It gathers neutral cities first, or harries its rivals, or makes straight for them."""
    rivalry, raiders = cup.pick([(3, 2), (6, 4), (10, 2)])
    return Doctrine(rivalry, raiders, cup.pick(TECHS), Tile(cup.roll(view.grid.area)))
