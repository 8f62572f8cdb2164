"""What one seat knows, and the questions that every rule, window and bot asks of it."""

from msgspec import Struct

from rexqt.core.grid import SquareGrid, Tile
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.rex.ground import Feature, Surface
from rexqt.games.rex.specs import Figures, Spec
from rexqt.games.rex.state import City, Piece, Public, Side, Sighting, Unit
from rexqt.games.rex.tables import Rules
from rexqt.staff.orders import Follow, GoTo


class View(Struct, frozen=True):
    rules: Rules
    public: Public
    side: Side

    @property
    def grid(self) -> SquareGrid:
        return self.public.grid

    @property
    def is_acting(self) -> bool:
        return self.public.outcome is None and self.public.acting == self.side.seat

    def spec(self, of: Piece | Sighting) -> Spec:
        return self.rules.objects[of.kind]

    def title(self, piece: Piece) -> str:
        return piece.name or f"{self.spec(piece).name} {piece.id}"

    def figures(self, kind: str, tile: Tile) -> Figures:
        """How a type fares on a tile. Ground never seen counts as plain land."""
        surface = self.side.terrain[tile]
        return self.rules.figures[kind][Surface.LAND if surface == UNKNOWN else surface]

    def may_enter(self, kind: str, tile: Tile) -> bool:
        """Whether the ground lets a type stand there, for all that the seat knows."""
        surface = self.side.terrain[tile]
        return (
            surface == UNKNOWN
            or self.rules.figures[kind][surface].may_enter
            or (self.side.features[tile] == Feature.ROAD and self.rules.objects[kind].road_bonus)
        )

    def at(self, tile: Tile) -> Unit | City | None:
        """The seat's own city there, or its unit in the open."""
        id = self.side.board.get(tile)
        return None if id is None else self.side.piece(id)

    def contents(self, piece: Piece) -> list[Unit]:
        return [self.side.units[id] for id in piece.holds]

    def load(self, carrier: Piece) -> int:
        """The weight of its cargo."""
        return sum(self.spec(cargo).weight for cargo in self.contents(carrier))

    def carrier(self, unit: Unit) -> Unit | None:
        return None if unit.inside is None else self.side.units.get(unit.inside)

    def shelter(self, unit: Unit) -> City | None:
        """The city that the unit is in, aboard a carrier or not."""
        return None if unit.inside is None else self.side.cities.get(self.side.board[unit.tile])

    def is_carried_in_the_open(self, unit: Unit) -> bool:
        return unit.inside is not None and self.shelter(unit) is None

    def goal(self, unit: Unit) -> Tile | None:
        """Where its marching order points: None without one, or if its leader is gone."""
        match unit.order:
            case GoTo(tile):
                return tile
            case Follow(id) if leader := self.side.units.get(id) or self.side.cities.get(id):
                return leader.tile
        return None

    def is_under_way(self, unit: Unit) -> bool:
        """Whether it has steps yet to take. A follower beside its leader has none."""
        goal = self.goal(unit)
        if goal is None or isinstance(unit.order, GoTo) or isinstance(self.at(goal), City):
            return goal is not None
        return self.grid.distance(unit.tile, goal) > 1

    def bound_for(self, carrier: Unit, berth: Tile) -> list[Unit]:
        """The units that have orders to board it: to follow it, or to go to where it lies or lay."""
        carries, boarding = self.spec(carrier).carries, (Follow(carrier.id), GoTo(berth))
        units = self.side.units.values() if carries else ()
        return [unit for unit in units if unit.kind in carries and unit.order in boarding]

    def guards(self, city: City | Sighting) -> int:
        return self.rules.guards(city.hits)

    def guard_limit(self, city: City) -> int:
        return self.rules.guard_limit(city.kind, city.top_level)

    def age(self, sighting: Sighting) -> int:
        """Turns since it was seen. In the seat's own round, 0 means that it is there."""
        return max(0, self.side.round - sighting.seen)

    def enemy_at(self, tile: Tile) -> Sighting | None:
        """The enemy known to be there: one seen this round, or a city."""
        sighting = self.side.sightings.get(tile)
        return sighting if sighting and (sighting.seen >= self.side.round or sighting.is_city) else None
