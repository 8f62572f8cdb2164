"""What one seat knows, and the questions that every rule, window and bot asks of it."""

import numpy as np
from msgspec import Struct

from rexqt.core.game import PieceId
from rexqt.core.grid import SquareGrid, Tile
from rexqt.core.text import Message, numbered, verbatim
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.rex.ground import Feature, Surface
from rexqt.games.rex.schedules import Call, Pause, Stop, Waypoint
from rexqt.games.rex.specs import Figures, Spec
from rexqt.games.rex.state import City, Piece, Public, Side, Sighting, Stock, Unit
from rexqt.games.rex.tables import Rules
from rexqt.staff.orders import Duty, Escort, Follow, GoTo, KeepSchedule, Refit, Trace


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

    @property
    def hauls(self) -> bool:
        """Whether each base has a stock of its own. The Neutral Player has no use for any."""
        return not (self.rules.options.pooled or self.side.is_neutral)

    @property
    def headquarters(self) -> City | None:
        return None if self.side.headquarters is None else self.side.cities[self.side.headquarters]

    def spec(self, of: Piece | Sighting) -> Spec:
        return self.rules.objects[of.kind]

    def title(self, piece: Piece) -> Message:
        return verbatim(piece.name) if piece.name else numbered(self.spec(piece).name, piece.id)

    def figures(self, kind: str, tile: Tile) -> Figures:
        """How a type fares on a tile. Ground never seen counts as plain land."""
        surface = self.side.terrain[tile]
        return self.rules.figures[kind][Surface.LAND if surface == UNKNOWN else surface]

    def may_enter(self, kind: str, tile: Tile) -> bool:
        """Whether the ground lets a type stand there, for all that the seat knows."""
        surface, spec, feature = self.side.terrain[tile], self.rules.objects[kind], self.side.features[tile]
        if spec.runs_on_rail:
            return feature == Feature.RAIL
        return (
            surface == UNKNOWN
            or self.rules.figures[kind][surface].may_enter
            or (feature == Feature.ROAD and spec.road_bonus)
            or (feature == Feature.CANAL and spec.uses_canals)
        )

    def is_base(self, piece: Piece | Sighting | None) -> bool:
        """Whether it is a city or a settlement."""
        return piece is not None and self.rules.objects[piece.kind].is_base

    def bases(self) -> list[Unit | City]:
        """In order of number."""
        types = self.rules.objects
        settlements = [unit for unit in self.side.units.values() if types[unit.kind].shelters]
        bases: list[Unit | City] = [*self.side.cities.values(), *settlements]
        return sorted(bases, key=lambda base: base.id)

    def find(self, id: PieceId) -> Unit | City | None:
        return self.side.units.get(id) or self.side.cities.get(id)

    def unit_at(self, tile: Tile) -> Unit | None:
        """The seat's own unit in the open there, unless that is a settlement."""
        piece = self.at(tile)
        return piece if isinstance(piece, Unit) and not self.spec(piece).shelters else None

    def at(self, tile: Tile) -> Unit | City | None:
        """The seat's own base there, or its unit in the open."""
        id = self.side.board.get(tile)
        return None if id is None else self.side.piece(id)

    def contents(self, piece: Piece) -> list[Unit]:
        return [self.side.units[id] for id in piece.holds]

    def load(self, carrier: Piece) -> int:
        """The weight of its cargo. Loose resources weigh 1 a unit."""
        return sum(self.spec(cargo).weight for cargo in self.contents(carrier)) + sum(carrier.stock.values())

    def stock(self, base: Piece) -> Stock:
        """What a base builds from and collects into."""
        return base.stock if self.hauls else self.side.stock

    def stock_limit(self, base: Piece) -> int:
        table = self.rules.cities
        if not self.hauls:
            return table.pool_limit
        return table.city_limit if isinstance(base, City) else table.settlement_limit

    def carrier(self, unit: Unit) -> Unit | None:
        holder = None if unit.inside is None else self.side.units.get(unit.inside)
        return None if self.is_base(holder) else holder

    def shelter(self, unit: Unit) -> Unit | City | None:
        """The base that the unit is in, aboard a carrier or not."""
        holder = None if unit.inside is None else self.at(unit.tile)
        return holder if self.is_base(holder) else None

    def stop(self, train: Unit) -> Stop | None:
        """The one that a train with a schedule is bound for."""
        return self.side.schedules[train.run.schedule].stops[train.run.stop] if train.run else None

    def is_carried_in_the_open(self, unit: Unit) -> bool:
        return unit.inside is not None and self.shelter(unit) is None

    def goal(self, unit: Unit) -> Tile | None:
        """Where its marching order points: None without one, or if its leader is gone."""
        match self.stop(unit) if isinstance(unit.order, KeepSchedule) else unit.order:
            case GoTo(tile) | Waypoint(tile) | Trace((tile, *_)):
                return tile
            case Follow(id) | Call(id) if leader := self.find(id):
                return leader.tile
            case Duty(leg=(*_, tile)):
                return tile
            case Pause() | Duty():
                return unit.tile
        return None

    def is_under_way(self, unit: Unit) -> bool:
        """Whether it has steps yet to take. A follower beside its leader has none."""
        order = unit.order
        if isinstance(order, Escort | Refit):
            return order.is_for_fuel or order.leg[-1:] != (unit.tile,)
        if isinstance(order, Duty | GoTo):
            return True
        goal = self.goal(unit)
        if goal is None or not isinstance(unit.order, Follow) or self.is_base(self.at(goal)):
            return goal is not None
        return self.grid.distance(unit.tile, goal) > 1

    def bound_for(self, carrier: Unit, berth: Tile) -> list[Unit]:
        """The units that have orders to board it: to follow it, or to go to where it lies or lay."""
        carries, boarding = self.spec(carrier).carries, (Follow(carrier.id), GoTo(berth))
        units = self.side.units.values() if carries else ()
        return [unit for unit in units if unit.order and unit.kind in carries and unit.order in boarding]

    def tiles_with(self, *features: int) -> list[Tile]:
        """Where the seat knows any of these features to be."""
        found = np.flatnonzero(np.isin(np.frombuffer(self.side.features, np.uint8), features))
        return [Tile(tile) for tile in found.tolist()]

    def guards(self, city: City | Sighting) -> int:
        return self.rules.guards(city.hits)

    def guard_limit(self, city: City) -> int:
        return self.rules.guard_limit(city.kind, city.top_level)

    def age(self, sighting: Sighting) -> int:
        """Turns since it was seen. In the seat's own round, 0 means that it is there."""
        return max(0, self.side.round - sighting.seen)

    def enemy_at(self, tile: Tile) -> Sighting | None:
        """The enemy known to be there: one seen this round, or a base."""
        sighting = self.side.sightings.get(tile)
        return sighting if sighting and (sighting.seen >= self.side.round or self.is_base(sighting)) else None
