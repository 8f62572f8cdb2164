"""What one seat knows, and the questions that every rule, window and bot asks of it."""

from collections.abc import Iterator

from msgspec import Struct

from rexqt.core.grid import HexGrid, Tile
from rexqt.core.text import Message
from rexqt.games.invasion import words
from rexqt.games.invasion.events import Look
from rexqt.games.invasion.ground import Terrain
from rexqt.games.invasion.specs import Spec
from rexqt.games.invasion.state import Public, Side, Sighting, Unit
from rexqt.games.invasion.tables import Rules
from rexqt.staff.missions.plans import mission_of


class View(Struct, frozen=True):
    rules: Rules
    public: Public
    side: Side

    @property
    def grid(self) -> HexGrid:
        return self.public.grid

    @property
    def is_acting(self) -> bool:
        return self.public.outcome is None and self.public.acting == self.side.seat

    def spec(self, of: Unit | Sighting | Look) -> Spec:
        return self.rules.units[of.kind]

    def title(self, unit: Unit | Look) -> Message:
        return words.title(self.rules, unit)

    def stack(self, tile: Tile) -> list[Unit]:
        """The seat's own units in a hex, but for cargo."""
        return [self.side.units[id] for id in self.side.board.get(tile, ())]

    def cargo(self, carrier: Unit) -> list[Unit]:
        return [self.side.units[id] for id in carrier.holds]

    def carrier(self, unit: Unit) -> Unit | None:
        return None if unit.inside is None else self.side.units[unit.inside]

    def capacity(self, carrier: Unit) -> int:
        spec = self.spec(carrier)
        return max(0, spec.capacity - self.rules.combat.slots_lost * (spec.hits - carrier.hits))

    def free_slots(self, carrier: Unit) -> int:
        """Below 0 if damage has left it overloaded."""
        slots = self.spec(carrier).carries
        return self.capacity(carrier) - sum(slots[unit.kind] for unit in self.cargo(carrier))

    def has_room(self, carrier: Unit, kind: str) -> bool:
        slots = self.spec(carrier).carries.get(kind)
        return slots is not None and slots <= self.free_slots(carrier)

    def berth(self, kind: str, tile: Tile) -> Unit | None:
        """The ship or base that a type would go aboard on entering a hex. In a city, none."""
        side, specs = self.side, self.rules.units
        if tile in side.board and tile not in side.cities:
            for id in side.board[tile]:
                if kind in specs[(friend := side.units[id]).kind].carries and self.has_room(friend, kind):
                    return friend
        return None

    def allowance(self, unit: Unit) -> int:
        """Its movement points for a whole turn."""
        spec, table = self.spec(unit), self.rules.movement
        whole = spec.speed * table.open_hex
        is_slowed = spec.slowed_at is not None and spec.hits - unit.hits >= spec.slowed_at
        return min(whole, table.slowed) if is_slowed else whole

    def is_fresh(self, unit: Unit) -> bool:
        """Whether it has its whole turn before it."""
        return unit.moves >= self.allowance(unit) > 0

    def is_aloft(self, unit: Unit) -> bool:
        return unit.inside is None and self.rules.units[unit.kind].flies and unit.tile not in self.side.cities

    def entry(self, kind: str, origin: Tile, tile: Tile) -> int | None:
        """What the ground alone charges a type for a step, or None if it bars it."""
        side, spec = self.side, self.rules.units[kind]
        if city := side.cities.get(tile):
            return None if spec.is_ship and not city.is_port else self.rules.movement.own_city
        terrain = side.terrain[tile]
        price = self.rules.entry[kind][terrain]
        if spec.uses_roads and side.roads[tile] and terrain != Terrain.FORBIDDEN:
            # A city counts as road. A bridge is reached from open ground at the price of an open hex.
            is_on_road = side.roads[origin] or origin in side.cities
            return self.rules.movement.road if is_on_road else price or self.rules.movement.open_hex
        return price or None

    def observers(self, tile: Tile) -> Iterator[Spec]:
        """The types of the seat's units beside a hex. Cargo sees nothing."""
        side, units = self.side, self.rules.units
        for other in self.grid.neighbours(tile):
            for id in side.board.get(other, ()):
                yield units[side.units[id].kind]

    def would_see(self, spec: Spec, tile: Tile) -> bool:
        """Whether an enemy of that type in the open there would be seen now."""
        cities = self.side.cities
        return any(
            (eye.has_sonar or not spec.submerges) and (spec.is_ship or not eye.submerges)
            for eye in self.observers(tile)
        ) or any(other in cities for other in self.grid.neighbours(tile))

    def enemy_at(self, tile: Tile) -> Sighting | None:
        """The enemy that is in sight there now. Any other sighting is a memory."""
        sighting = self.side.sightings.get(tile)
        return sighting if sighting and self.would_see(self.spec(sighting), tile) else None

    def is_hostile(self, tile: Tile) -> bool:
        """Whether a step there is known to be an attack."""
        return tile in self.side.towns or (tile in self.side.sightings and self.enemy_at(tile) is not None)

    def needs_orders(self, unit: Unit) -> bool:
        """Cargo needs none while it has nowhere to go."""
        if unit.order is not None or unit.moves == 0 or mission_of(self.side.missions, unit.id):
            return False
        return unit.inside is None or any(
            self.entry(unit.kind, unit.tile, tile) for tile in self.grid.neighbours(unit.tile)
        )
