"""A battle being fought."""

from typing import Literal

from msgspec import Struct

from rexqt.core.grid import Tile

ATTACKER, DEFENDER = 0, 1
"""The two camps."""

Stage = Literal["deploy", "exchange", "advance", "reply", "retreat"]
"""In `advance` a camp moves and fires; in `reply` it returns fire."""

Charge = Literal["fire", "battle"]
"""What the computer is left to do: fire the pieces that have yet to in this step, or all that remains."""


class Fighter(Struct):
    """A piece on the field."""

    id: int
    """Its place in the battle's list."""
    camp: int
    kind: str
    hits: int
    """0 once it is destroyed."""
    tile: Tile | None = None
    """None until it is deployed, and once it is destroyed."""
    is_dug_in: bool = False
    has_moved: bool = False
    is_done: bool = False
    """It has fired in this step, or holds its fire."""


class Post(Struct, frozen=True, array_like=True):
    """Where a piece is deployed."""

    fighter: int
    tile: Tile
    is_dug_in: bool = False


class Verdict(Struct, frozen=True):
    winner: int
    """A camp."""
    ground: Literal["losses", "centre", "defender"]
    """The smaller share lost; or in a tie more survivors in the middle; or else that it defended."""
    brought: tuple[int, int]
    """Pieces, by camp."""
    lost: tuple[int, int]
    in_centre: tuple[int, int]


class Battle(Struct):
    tile: Tile
    """On the strategic map."""
    seats: tuple[int, int]
    """By camp."""
    terrain: bytes
    """Of the field, whose grid is `Rules.field_grid`."""
    fighters: list[Fighter]
    phases: int
    is_commanded: bool = False
    """A headquarters is near, so the attacker never misses."""
    stage: Stage = "deploy"
    acting: int = DEFENDER
    """A camp."""
    phase: int = 0
    """From 1, once the opening exchange is over."""
    charges: tuple[Charge | None, Charge | None] = (None, None)
    """By camp: what has been handed to the computer."""
    verdict: Verdict | None = None
    routed: list[tuple[str, ...]] = []
    """The rosters of the loser's units that have yet to retreat. The first goes next."""

    def standing(self, camp: int) -> list[Fighter]:
        """A camp's pieces that are on the field."""
        return [fighter for fighter in self.fighters if fighter.camp == camp and fighter.tile is not None]

    def occupants(self) -> dict[Tile, Fighter]:
        return {fighter.tile: fighter for fighter in self.fighters if fighter.tile is not None}
