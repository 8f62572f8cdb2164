"""What the effects of the rules work on."""

from dataclasses import dataclass, field

from rexqt.core.game import PieceId
from rexqt.core.grid import HexGrid, Tile
from rexqt.games.in_time.battle.state import Battle
from rexqt.games.in_time.events import TimeEvent
from rexqt.games.in_time.state import Piece, Public, Side, State, Unit
from rexqt.games.in_time.tables import Rules
from rexqt.games.in_time.view import View


def view_of(rules: Rules, state: State, seat: int) -> View:
    battle = state.battle
    return View(rules, state.public, state.sides[seat], battle if battle and seat in battle.seats else None)


@dataclass
class Play:
    rules: Rules
    state: State
    witnessed: list[tuple[int, TimeEvent]] = field(default_factory=list)

    @property
    def public(self) -> Public:
        return self.state.public

    @property
    def grid(self) -> HexGrid:
        return self.state.public.grid

    @property
    def side(self) -> Side:
        """The one whose phase it is."""
        return self.state.sides[self.public.phasing]

    def view(self, side: Side) -> View:
        return view_of(self.rules, self.state, side.seat)

    def rivals(self, seat: int) -> list[Side]:
        return [side for side in self.state.sides if side.seat != seat]

    def enemies_at(self, seat: int, tile: Tile) -> list[Unit]:
        return [unit for side in self.rivals(seat) for unit in side.units.values() if unit.tile == tile]

    def tell(self, seat: int, event: TimeEvent) -> None:
        self.witnessed.append((seat, event))

    def tell_all(self, event: TimeEvent) -> None:
        self.witnessed += [(side.seat, event) for side in self.state.sides]

    def tell_both(self, battle: Battle, event: TimeEvent) -> None:
        self.witnessed += [(seat, event) for seat in battle.seats]

    def fresh(self, roster: tuple[str, ...]) -> list[Piece]:
        return [Piece(kind, self.rules.battle.hits) for kind in roster]

    def raise_unit(self, side: Side, kind: str, tile: Tile, roster: tuple[str, ...]) -> Unit:
        side.last_id += 1
        unit = Unit(PieceId(side.last_id), side.seat, kind, tile, self.fresh(roster))
        side.units[unit.id] = unit
        return unit
