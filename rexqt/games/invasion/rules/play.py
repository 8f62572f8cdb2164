"""One command being carried out: the state, and what each seat witnesses of it."""

from rexqt.core.book import tally
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.games.invasion.events import Interrupted, Interruption, InvasionEvent, Look
from rexqt.games.invasion.specs import Spec
from rexqt.games.invasion.state import City, Side, State, Unit
from rexqt.games.invasion.tables import Rules
from rexqt.games.invasion.view import View
from rexqt.staff import shelving
from rexqt.staff.orders import Standby

_HIGHEST_NUMBER = 999


class Play:
    __slots__ = ("grid", "rules", "state", "witnessed")

    def __init__(self, rules: Rules, state: State) -> None:
        self.rules = rules
        self.state = state
        self.grid = state.public.grid
        self.witnessed: list[tuple[int, InvasionEvent]] = []

    @property
    def side(self) -> Side:
        """The one whose round it is."""
        return self.state.sides[self.state.public.acting]

    @property
    def view(self) -> View:
        return self.view_of(self.side)

    def view_of(self, side: Side) -> View:
        return View(self.rules, self.state.public, side)

    def spec(self, unit: Unit) -> Spec:
        return self.rules.units[unit.kind]

    def holder(self, tile: Tile) -> Side | None:
        """The side whose city or units are there."""
        mark = self.state.holders[tile]
        return self.state.sides[mark - 1] if mark else None

    def city_at(self, tile: Tile) -> City | None:
        holder = self.holder(tile)
        return (holder.cities if holder else self.state.neutral).get(tile)

    def roll(self, sides: int, purpose: str, unit: Unit, *facts: int) -> int:
        return self.state.dice.roll(
            sides, self.state.public.turn, purpose, unit.owner, unit.id, unit.acts, *facts
        )

    def tell(self, seat: int, event: InvasionEvent) -> None:
        if not self.state.public.standings[seat].is_out:
            self.witnessed.append((seat, event))

    def interrupt(self, unit: Unit, cause: Interruption, enemy_tile: Tile | None = None) -> None:
        if unit.order is not None:
            was_sentry = isinstance(unit.order, Standby)
            shelving.break_off(unit)
            enemy = None if enemy_tile is None else self.state.sides[unit.owner].sightings.get(enemy_tile)
            self.tell(unit.owner, Interrupted(Look.of(unit), cause, enemy, enemy_tile, was_sentry))

    def create(self, side: Side, kind: str, tile: Tile) -> Unit:
        spec = self.rules.units[kind]
        side.units_made += 1
        unit = Unit(id=PieceId(side.units_made), owner=side.seat, kind=kind, tile=tile, hits=spec.hits)
        unit.fuel, unit.mines = spec.range, self.rules.mines_of(spec)
        if spec.names:
            taken = {other.name for other in side.units.values()}
            free = [name for name in spec.names if name not in taken]
            names = free or [f"{name} {side.record.built.get(kind, 0) % 1000}" for name in spec.names]
            unit.name = names[self.roll(len(names), "name", unit)]
        else:
            unit.number = 1 + self.roll(_HIGHEST_NUMBER, "name", unit)
        side.units[unit.id] = unit
        self.put(unit, tile)
        return unit

    def lift(self, unit: Unit) -> None:
        """Take a unit off the board or out of its carrier, to be put somewhere else."""
        side = self.state.sides[unit.owner]
        if unit.inside is not None:
            side.units[unit.inside].holds.remove(unit.id)
            unit.inside = None
            return
        stack = side.board[unit.tile]
        stack.remove(unit.id)
        if not stack:
            del side.board[unit.tile]
            if unit.tile not in side.cities:
                self.state.holders[unit.tile] = 0

    def put(self, unit: Unit, tile: Tile, carrier: Unit | None = None) -> None:
        side = self.state.sides[unit.owner]
        unit.tile, unit.is_fortified, unit.progress = tile, False, 0
        for id in unit.holds:
            side.units[id].tile = tile
        if carrier:
            carrier.holds.append(unit.id)
            unit.inside = carrier.id
        else:
            side.board.setdefault(tile, []).append(unit.id)
            self.state.holders[tile] = side.seat + 1

    def remove(self, unit: Unit) -> list[Look]:
        """Take a unit out of the game, and give it and then the cargo that went with it."""
        side, gone = self.state.sides[unit.owner], [Look.of(unit)]
        for id in list(unit.holds):
            gone += self.remove(side.units[id])
        self.lift(unit)
        del side.units[unit.id]
        return gone

    def destroy(self, unit: Unit, killer: int | None = None) -> list[Look]:
        """Remove it, and enter it in the war reports."""
        gone = self.remove(unit)
        for look in gone:
            tally(self.state.sides[unit.owner].record.lost, look.kind)
            if killer is not None:
                tally(self.state.sides[killer].record.killed, look.kind)
        return gone
