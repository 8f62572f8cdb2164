"""What a piece can be told to keep doing. A command sets an order; a command or a rule clears it."""

from msgspec import Struct

from rexqt.core.game import PieceId
from rexqt.core.grid import Tile


class GoTo(Struct, frozen=True, tag=True):
    tile: Tile


class Follow(Struct, frozen=True, tag=True):
    """Keep beside one of the seat's own pieces, or go into it if it can be entered."""

    leader: PieceId


class Standby(Struct, frozen=True, tag=True):
    """Ask for no more orders."""

    until_repaired: bool = False


class Wait(Struct, frozen=True, tag=True):
    """Ask for no orders this round."""


March = GoTo | Follow
Order = GoTo | Follow | Standby | Wait
