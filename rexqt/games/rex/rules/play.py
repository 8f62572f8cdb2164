"""One command being carried out: the state, and what each seat witnesses of it."""

from rexqt.core.grid import Tile
from rexqt.games.rex.events import Fate, Interrupted, Interruption, Look, Lost, RexEvent
from rexqt.games.rex.specs import Spec
from rexqt.games.rex.state import City, Piece, Side, State, Unit
from rexqt.games.rex.tables import Rules
from rexqt.games.rex.view import View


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

    def interrupt(self, unit: Unit, cause: Interruption) -> None:
        unit.order = None
        self.tell(unit.owner, Interrupted(Look.own(unit), cause))

    def create(self, city: City, kind: str) -> Unit:
        """A new unit in a city. Only a depot comes with fuel."""
        side, spec = self.state.sides[city.owner], self.rules.objects[kind]
        unit = Unit(id=side.next_id(), owner=side.seat, kind=kind, tile=city.tile, hits=spec.hits)
        unit.fuel = spec.fuel if spec.supplies_fuel else 0
        side.units[unit.id] = unit
        self.put(unit, city.tile, city)
        return unit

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
            self.destroy(side.units[id], "with_carrier")
        self.lift(unit)
        del side.units[unit.id]
        self.end_contacts(unit)
        if fate not in ("emptied", "disbanded"):
            side.record.units_lost += 1

    def end_contacts(self, piece: Piece) -> None:
        """Markers of a piece that is gone stay on rivals' maps, but are of nothing any more."""
        for contacts in self.state.contacts:
            contacts.pop(piece.key, None)
