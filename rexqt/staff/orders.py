"""What a piece can be told to keep doing. A command sets an order; a command or a rule clears it."""

from typing import ClassVar, Literal

from msgspec import Struct

from rexqt.core.game import PieceId
from rexqt.core.grid import Tile

Stop = Literal["no_route", "blocked", "low_fuel", "explored", "surveyed", "leader_gone"]
"""Why the staff gives up an order. The rules have reasons of their own, such as an enemy in sight."""


class GoTo(Struct, frozen=True, tag=True):
    tile: Tile


class Patrol(Struct, frozen=True, tag=True):
    """Go to one tile, then back to the other, and so on."""

    tile: Tile
    back: Tile


class GoHome(Struct, frozen=True, tag=True):
    """Go to whichever place of shelter is the nearest at the time."""


class Duty(Struct, frozen=True, kw_only=True, tag=True, omit_defaults=True):
    """An order that goes one leg after another, and turns aside for fuel. A leg is planned once, and kept."""

    leg: tuple[Tile, ...] = ()
    """The tiles of the present one, from where it began."""
    is_for_fuel: bool = False
    """The leg ends where the piece fills up."""
    is_one_way: bool = False
    """It was given with no fuel in reach, so it is not stopped for that."""


class Explore(Duty, frozen=True):
    """Go wherever there is most to discover. Others keep away from the end of its leg."""

    steers_round: bool = False
    """In Rex: a new enemy stops it only if one of the two has the other in range."""


class Survey(Duty, frozen=True):
    """Keep watch on an area, going to the ground longest unseen. A prospector searches it for deposits."""

    centre: Tile
    radius: int
    trail: tuple[Tile, ...] = ()
    """Where it has looked from, longest ago first."""


class Waypoints(Duty, frozen=True):
    """Go by each of the points, and stay at the last."""

    points: tuple[Tile, ...]
    """Those that are left."""


class Circuit(Duty, frozen=True):
    """Patrol round the points, over and over."""

    points: tuple[Tile, ...]
    """The next one first."""


class Escort(Duty, frozen=True):
    """Keep beside one of the seat's own units."""

    ward: PieceId


class Refit(Duty, frozen=True):
    """Go to the nearest place that meets a need, and stay until it is met."""

    need: Literal["fuel", "repair"]
    resumes: bool = False
    """Then it goes back to the order that it set aside. The rules fill this in."""
    excuse: Stop | None = None
    """Why its order could not go on. An aircraft lands first, and says so then."""


class Paused(Struct, frozen=True, tag=True):
    """Ask for no orders, until told to resume the one that is set aside."""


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


class Defend(Struct, frozen=True, tag=True):
    """Ask for no orders, attack the enemies that come near a post, and go back to it."""

    RADIUS: ClassVar[int] = 4
    """How near."""
    LEASH: ClassVar[int] = 6
    """The order is given, and holds, only within so many tiles of the post."""

    post: Tile


class Wait(Struct, frozen=True, tag=True):
    """Ask for no orders this round."""


AnyDuty = Explore | Survey | Waypoints | Circuit | Escort | Refit
March = GoTo | Follow | Trace | KeepSchedule | AnyDuty
Order = March | Standby | Defend | Wait | Paused
