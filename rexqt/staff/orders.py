"""What a piece can be told to keep doing. A command sets an order; a command or a rule clears it."""

from msgspec import Struct

from rexqt.core.game import PieceId
from rexqt.core.grid import Tile


class GoTo(Struct, frozen=True, tag=True):
    tile: Tile


class Patrol(Struct, frozen=True, tag=True):
    """Go to one tile, then back to the other, and so on."""

    tile: Tile
    back: Tile


class GoHome(Struct, frozen=True, tag=True):
    """Go to whichever place of shelter is the nearest at the time."""


class Explore(Struct, frozen=True, tag=True):
    """Go wherever there is most to discover, one leg after another."""

    leg: tuple[Tile, ...] = ()
    """The tiles of the present one, from where it began. Others keep away from its end."""


class Follow(Struct, frozen=True, tag=True):
    """Keep beside one of the seat's own pieces, or go into it if it can be entered."""

    leader: PieceId


class Trace(Struct, frozen=True, tag=True):
    """Work along a line of tiles, first to last."""

    tiles: tuple[Tile, ...]
    behind: Tile | None = None
    """The last one done, from which the line is planned afresh if the next proves unfit."""


class KeepSchedule(Struct, frozen=True, tag=True):
    """Go round the stops of the piece's schedule."""


class Standby(Struct, frozen=True, tag=True):
    """Ask for no more orders."""

    until_repaired: bool = False


class Wait(Struct, frozen=True, tag=True):
    """Ask for no orders this round."""


March = GoTo | Follow | Trace | KeepSchedule
Order = March | Standby | Wait
