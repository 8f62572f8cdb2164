"""One command being carried out: the state, and what each seat witnesses of it."""

from rexqt.core.grid import Tile
from rexqt.games.rex.events import Fate, Interrupted, Interruption, Look, Lost, RexEvent
from rexqt.games.rex.ground import RESOURCES
from rexqt.games.rex.specs import Spec
from rexqt.games.rex.state import City, Flow, Good, Piece, Side, State, Stock, Unit
from rexqt.games.rex.tables import Rules
from rexqt.games.rex.view import View
from rexqt.staff import shelving
from rexqt.staff.orders import Standby


class Play:
    __slots__ = ("grid", "rules", "state", "witnessed")

    def __init__(self, rules: Rules, state: State) -> None:
        self.rules = rules
        self.state = state
        self.grid = state.public.grid
        self.witnessed: list[tuple[int, RexEvent]] = []

    @property
    def turn(self) -> int:
        return self.state.public.turn

    @property
    def side(self) -> Side:
        """The one whose round it is."""
        return self.state.sides[self.state.public.acting]

    @property
    def view(self) -> View:
        """That of the side whose round it is."""
        return View(self.rules, self.state.public, self.side)

    def view_of(self, seat: int) -> View:
        return View(self.rules, self.state.public, self.state.sides[seat])

    def spec(self, piece: Piece) -> Spec:
        return self.rules.objects[piece.kind]

    def occupant(self, tile: Tile) -> Unit | City | None:
        for side in self.state.sides:
            if tile in side.board:
                return side.piece(side.board[tile])
        return None

    def chance(self, percent: float, purpose: str, *facts: int | str) -> bool:
        return self.state.dice.chance(percent, self.turn, purpose, *facts)

    def tell(self, seat: int, event: RexEvent) -> None:
        if not self.state.public.standings[seat].is_out:
            self.witnessed.append((seat, event))

    def tell_all(self, event: RexEvent) -> None:
        for side in self.state.sides:
            self.tell(side.seat, event)

    def interrupt(self, unit: Unit, cause: Interruption, enemy_tile: Tile | None = None) -> None:
        was_sentry = isinstance(unit.order, Standby)
        shelving.break_off(unit)
        enemy = None if enemy_tile is None else self.state.sides[unit.owner].sightings.get(enemy_tile)
        self.tell(unit.owner, Interrupted(Look.own(unit), cause, enemy, enemy_tile, was_sentry))

    def book(self, seat: int, flow: Flow, good: Good, amount: int) -> None:
        """Enter a gain, or a negative one, in a seat's ledger. The Neutral Player keeps none."""
        side = self.state.sides[seat]
        if amount and not side.is_neutral:
            entries = side.record.ledger.setdefault(flow, {})
            entries[good] = entries.get(good, 0) + amount

    def burn(self, unit: Unit) -> None:
        if unit.fuel:
            unit.fuel -= 1
            self.book(unit.owner, "burnt", "fuel", -1)

    def create(self, holder: Piece, kind: str) -> Unit:
        """A new unit in a base."""
        unit = self.make(holder.owner, kind, holder.tile)
        self.put(unit, holder.tile, holder)
        return unit

    def make(self, seat: int, kind: str, tile: Tile) -> Unit:
        """A new unit, yet to be put anywhere. Only a depot comes with fuel."""
        side, spec = self.state.sides[seat], self.rules.objects[kind]
        unit = Unit(id=side.next_id(), owner=seat, kind=kind, tile=tile, hits=spec.hits, charges=spec.charges)
        if spec.supplies_fuel:
            unit.fuel = spec.fuel
            self.book(seat, "built", "fuel", spec.fuel)
        unit.stock = self.empty_stock(side, kind)
        side.units[unit.id] = unit
        return unit

    def empty_stock(self, side: Side, kind: str) -> Stock:
        """It has no entries at all for a piece that keeps none."""
        keeps_one = self.rules.objects[kind].is_store and self.view_of(side.seat).hauls
        return dict.fromkeys(RESOURCES, 0) if keeps_one else {}

    def spend_charge(self, unit: Unit) -> None:
        """It is dismantled after its last."""
        unit.charges -= 1
        if unit.charges == 0:
            self.destroy(unit, "spent")

    def lift(self, unit: Unit) -> None:
        """Take a unit off the board or out of what holds it, to be put somewhere else."""
        side = self.state.sides[unit.owner]
        if unit.inside is None:
            del side.board[unit.tile]
        else:
            side.piece(unit.inside).holds.remove(unit.id)
            unit.inside = None

    def put(self, unit: Unit, tile: Tile, holder: Piece | None = None) -> None:
        side = self.state.sides[unit.owner]
        unit.tile = tile
        for id in unit.holds:
            side.units[id].tile = tile
        if holder is None:
            side.board[tile] = unit.id
        else:
            holder.holds.append(unit.id)
            unit.inside = holder.id

    def destroy(self, unit: Unit, fate: Fate) -> None:
        """The end of a unit and of everything aboard it."""
        side = self.state.sides[unit.owner]
        self.tell(unit.owner, Lost(Look.own(unit), fate))
        for id in list(unit.holds):
            self.destroy(side.units[id], "with_settlement" if self.spec(unit).shelters else "with_carrier")
        self.remove(unit)
        if fate not in ("emptied", "disbanded", "spent"):
            side.record.units_lost += 1

    def remove(self, unit: Unit) -> None:
        """Take an empty unit out of the game without a word. Its fuel and stock go with it."""
        side = self.state.sides[unit.owner]
        self.lift(unit)
        del side.units[unit.id]
        self.write_off(unit)
        self.book(unit.owner, "destroyed", "fuel", -unit.fuel)

    def write_off(self, piece: Piece) -> None:
        """Close the books on a piece that has left its side."""
        side = self.state.sides[piece.owner]
        for resource, amount in piece.stock.items():
            self.book(piece.owner, "destroyed", resource, -amount)
        if self.spec(piece).is_base:
            side.harvest = {tile: base for tile, base in side.harvest.items() if base != piece.id}
        self.end_contacts(piece)

    def end_contacts(self, piece: Piece) -> None:
        """Markers of a piece that is gone stay on rivals' maps, but are of nothing any more."""
        for contacts in self.state.contacts:
            contacts.pop(piece.key, None)
