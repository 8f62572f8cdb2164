"""What one seat knows, and the questions that every rule, window and bot asks of it."""

from msgspec import Struct

from rexqt.core.grid import HexGrid, Tile
from rexqt.games.in_time.battle.state import Battle
from rexqt.games.in_time.ground import WATER
from rexqt.games.in_time.specs import UnitSpec
from rexqt.games.in_time.state import City, Public, Side, Sighting, Unit
from rexqt.games.in_time.tables import Rules


class View(Struct, frozen=True):
    rules: Rules
    public: Public
    side: Side
    battle: Battle | None
    """The one being fought, if this seat is in it."""

    @property
    def grid(self) -> HexGrid:
        return self.public.grid

    @property
    def seat(self) -> int:
        return self.side.seat

    @property
    def is_acting(self) -> bool:
        acting = self.battle.seats[self.battle.acting] if self.battle else self.public.phasing
        return self.public.outcome is None and acting == self.side.seat

    @property
    def cities(self) -> list[City]:
        """The seat's own."""
        return [city for city in self.public.cities.values() if city.owner == self.side.seat]

    @property
    def in_sight(self) -> list[Sighting]:
        return [seen for seen in self.side.sightings.values() if seen.lost_in is None]

    def spec(self, of: Unit | Sighting) -> UnitSpec:
        return self.rules.units[of.kind]

    def is_water(self, tile: Tile) -> bool:
        return self.public.terrain[tile] == WATER

    def units_at(self, tile: Tile) -> list[Unit]:
        return [unit for unit in self.side.units.values() if unit.tile == tile]

    def enemies_at(self, tile: Tile) -> list[Sighting]:
        """Those in sight."""
        return [seen for seen in self.side.sightings.values() if seen.tile == tile and seen.lost_in is None]

    def has_room(self, tile: Tile) -> bool:
        """Whether one more of the seat's units may stop there."""
        return len(self.units_at(tile)) < self.rules.strategy.stack

    def is_commanded(self, tile: Tile) -> bool:
        """Whether one of the seat's headquarters has it in range."""
        return any(
            (reach := self.spec(unit).command) and self.grid.distance(unit.tile, tile) <= reach
            for unit in self.side.units.values()
        )
