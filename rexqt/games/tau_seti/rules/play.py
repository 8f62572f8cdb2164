"""One command being carried out: the state, and what each side witnesses of it."""

from collections.abc import Iterable

from rexqt.core.game import PieceId
from rexqt.games.tau_seti import damage, flight
from rexqt.games.tau_seti.damage import Losses, Luck
from rexqt.games.tau_seti.events import ArmyFate, ArmyLost, Harm, OrderEnd, OrderEnded, TauSetiEvent
from rexqt.games.tau_seti.ships import Look, Ship
from rexqt.games.tau_seti.space import Location, is_on_map
from rexqt.games.tau_seti.state import Army, Side, State
from rexqt.games.tau_seti.tables import Rules
from rexqt.games.tau_seti.view import View


class Play:
    __slots__ = ("in_sight", "rules", "state", "witnessed")

    def __init__(self, rules: Rules, state: State) -> None:
        self.rules = rules
        self.state = state
        self.witnessed: list[tuple[int, TauSetiEvent]] = []
        self.in_sight: list[dict[PieceId, int]] = [{}, {}]
        """During a resolution, by watching seat: its number for each enemy ship that it sees."""

    @property
    def side(self) -> Side:
        """The one that is giving its orders."""
        return self.state.sides[self.state.public.acting]

    @property
    def view(self) -> View:
        return self.view_of(self.side.seat)

    def view_of(self, seat: int) -> View:
        return View(self.rules, self.state.public, self.state.sides[seat])

    def ships(self) -> list[Ship]:
        return [ship for side in self.state.sides for ship in side.ships.values()]

    def powered(self, seat: int) -> list[Location]:
        """Where a side's ships with a working reactor are."""
        return [
            ship.location for ship in self.state.sides[seat].ships.values() if ship.is_powered(self.rules)
        ]

    def luck(self, purpose: str, *facts: int | str) -> Luck:
        return damage.luck_of(self.state.dice, self.state.public.turn, purpose, *facts)

    def tell(self, seat: int, event: TauSetiEvent) -> None:
        self.witnessed.append((seat, event))

    def look(self, seat: int, ship: Ship) -> Look | None:
        """What a side sees of a ship at this moment of a resolution."""
        if ship.seat == seat:
            return ship.look()
        number = self.in_sight[seat].get(ship.id)
        return None if number is None else ship.look(number)

    def looks(self, seat: int, ships: Iterable[Ship]) -> tuple[Look, ...]:
        """Those that it sees, by its own numbers: the order in which the enemy built them is a secret."""
        return tuple(
            sorted(filter(None, (self.look(seat, ship) for ship in ships)), key=lambda look: look.tag)
        )

    def harm(self, seat: int, ship: Ship, losses: Losses) -> Harm | None:
        """What a side sees of the damage that a ship has just taken."""
        disabled = sum(losses.values())
        if ship.seat == seat:
            is_knocked_out = self.rules.count(losses, "reactor") > 0 and not ship.is_powered(self.rules)
            return Harm(ship.look(), disabled, losses, is_knocked_out)
        look = self.look(seat, ship)
        return Harm(look, disabled) if look else None

    def lose_army(self, army: Army, location: Location, seat: int, fate: ArmyFate) -> None:
        side = self.state.sides[seat]
        del side.armies[army.id]
        if army.ship is not None:
            side.ships[army.ship].armies.remove(army.id)
        self.tell(seat, ArmyLost(army.id, army.kind, location, fate))

    def end_order(self, ship: Ship, why: OrderEnd) -> None:
        """One that has just left the map has no address to report, and only its loss is news."""
        if is_on_map(ship.position):
            self.tell(ship.seat, OrderEnded(ship.look(), why))

    def disband(self, leader: Ship) -> None:
        for follower in flight.disband(self.state.sides[leader.seat].ships, leader):
            self.end_order(follower, "leader_gone")

    def strike_off(self, ship: Ship) -> None:
        """Take a ship from its side, with its armies and all its links."""
        side = self.state.sides[ship.seat]
        for id in list(ship.armies):
            self.lose_army(side.armies[id], ship.location, ship.seat, "ship_lost")
        self.disband(ship)
        if ship.towing is not None:
            side.ships[ship.towing].towed_by = None
        if ship.towed_by is not None:
            side.ships[ship.towed_by].towing = None
        del side.ships[ship.id]
        self.state.numbers[1 - ship.seat].pop(ship.id, None)
