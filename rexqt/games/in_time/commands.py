"""Everything that a seat can do. Class names and the order of fields are stored in saves."""

from rexqt.core.book import BaseCommand
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.games.in_time.battle.state import Charge, Post
from rexqt.games.in_time.state import Order


class UnitCommand(BaseCommand, frozen=True):
    unit: PieceId


class BattleCommand(BaseCommand, frozen=True):
    """Given during a battle, when no other kind can be."""


class FighterCommand(BattleCommand, frozen=True):
    fighter: int


class Buy(BaseCommand, frozen=True):
    """A new unit with its pieces: near the seat's cities at the muster, and later in a supply city."""

    kind: str
    tile: Tile
    pieces: tuple[str, ...] = ()
    false_roster: tuple[str, ...] = ()


class Station(UnitCommand, frozen=True):
    """At the muster, stand a unit somewhere else."""

    tile: Tile


class Reinforce(UnitCommand, frozen=True):
    pieces: tuple[str, ...]


class Bluff(UnitCommand, frozen=True):
    """Show another false roster."""

    false_roster: tuple[str, ...]


class Swap(UnitCommand, frozen=True):
    """Exchange pieces, by their places in the two units. A unit that is left empty vanishes."""

    other: PieceId
    given: tuple[int, ...]
    taken: tuple[int, ...] = ()


class Move(UnitCommand, frozen=True):
    """Along neighbouring hexes, stopping early if an enemy comes in sight. The last may be an attack."""

    route: tuple[Tile, ...]


class GiveOrder(UnitCommand, frozen=True):
    order: Order | None


class Halt(UnitCommand, frozen=True):
    """Give up a march that has no way on, and report it."""


class EndPhase(BaseCommand, frozen=True):
    """End the muster or the phase. The seat's attacks are then fought, one after another."""


class Resign(BaseCommand, frozen=True):
    pass


class Deploy(BattleCommand, frozen=True):
    """Lay out the camp afresh. A final layout must hold every piece, and ends the deployment."""

    posts: tuple[Post, ...]
    is_final: bool = True


class Advance(FighterCommand, frozen=True):
    to: Tile


class Fire(FighterCommand, frozen=True):
    at: Tile


class Hold(FighterCommand, frozen=True):
    """Do no more with the piece in this step."""


class EndStep(BattleCommand, frozen=True):
    """Do no more with any piece in this step, or in the rest of the opening exchange."""


class HandOver(BattleCommand, frozen=True):
    charge: Charge = "battle"


class Retreat(BattleCommand, frozen=True):
    """The winner sends the next of the loser's units to a hex of the strategic map."""

    to: Tile


Command = (
    Buy
    | Station
    | Reinforce
    | Bluff
    | Swap
    | Move
    | GiveOrder
    | Halt
    | EndPhase
    | Resign
    | Deploy
    | Advance
    | Fire
    | Hold
    | EndStep
    | HandOver
    | Retreat
)
