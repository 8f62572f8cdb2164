"""What an explorer or a surveyor wants to see, and the outing that shows it the most."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count, islice

from rexqt.core.grid import Tile
from rexqt.staff import refuelling
from rexqt.staff.exploring import outings
from rexqt.staff.orders import Survey
from rexqt.staff.refuelling import Legs
from rexqt.staff.travellers import Traveller

_FULL_VIEW = 3
"""So many new tiles beside a lookout make it as good as any."""
_OUTINGS_TRIED = 20
_STATIONS_TRIED = 12


@dataclass
class Search:
    who: Traveller
    worth: Callable[[Tile], float]
    """Of seeing a tile: 0 unless it is wanted."""
    taken: Sequence[Tile] = ()
    area: tuple[Tile, int] | None = None
    """A centre and a radius that an outing keeps within, once it is inside them."""

    def promise(self, lookout: Tile) -> float:
        return min(1, sum(map(self.worth, self.who.grid.neighbours(lookout))) / _FULL_VIEW)

    def legs(self, is_one_way: bool) -> Legs | None:
        """An outing from where it stands, or else from the nearest station that has one to offer."""
        who = self.who
        if is_one_way or not who.full_tank:
            outing = self._outing(who.tile, who.tank, must_return=False)
            return [outing] if outing else None
        if outing := self._outing(who.tile, who.tank):
            return [outing]
        if not (unbounded := self._outing(who.tile, who.grid.area, must_return=False)):
            return None
        tries = count(1)
        return refuelling.by_stages(
            who,
            who.tile,
            who.tank,
            lambda start, tank: self._outing(start, tank) if next(tries) <= _STATIONS_TRIED else None,
            partial(who.grid.distance, unbounded[-1]),
        )

    def _outing(self, start: Tile, tank: int, must_return: bool = True) -> list[Tile] | None:
        """It keeps to ground that is known, so that nothing in the fog can lengthen the way back."""
        who, distance = self.who, self.who.grid.distance
        near = [
            (tile, station.spare - station.reach)
            for tile, station in who.stations.items()
            if distance(start, tile) <= tank + station.reach
        ]
        near.sort(key=lambda station: distance(start, station[0]))
        farthest = max(self.area[1], distance(start, self.area[0]) + 1) if self.area else 0

        def fits(tile: Tile, steps: int) -> bool:
            if self.area and distance(tile, self.area[0]) > farthest:
                return False
            if not must_return:
                return steps <= tank or not who.full_tank
            return any(steps + distance(tile, at) + spare <= tank for at, spare in near)

        def price(origin: Tile, tile: Tile) -> int | None:
            is_open = who.is_explored(tile) and not (origin == who.tile and who.is_crowded(tile) and has_room)
            return who.price(origin, tile) if is_open else None

        def promise(tile: Tile) -> float:
            return 0 if who.is_taken(tile) else self.promise(tile)

        beside = who.grid.neighbours(who.tile)
        has_room = any(who.price(who.tile, tile) and not who.is_crowded(tile) for tile in beside)
        found = outings(who.grid, start, price, promise, stride=who.stride, taken=self.taken, fits=fits)
        tried = islice(found, _OUTINGS_TRIED)
        return next(
            (way for way in tried if not must_return or refuelling.is_safe(who, start, way, tank)), None
        )


def for_fog(who: Traveller, taken: Sequence[Tile] = ()) -> Search:
    return Search(who, lambda tile: 0 if who.is_explored(tile) else who.worth(tile), taken)


def of_area(who: Traveller, order: Survey) -> Search:
    """For what is yet to be prospected there, or else for what cannot be seen from the order's trail."""
    grid = who.grid
    wanted = set(grid.within(order.centre, order.radius))
    if who.prospects:
        wanted = {tile for tile in wanted if not who.is_prospected(tile)}
    else:
        wanted.difference_update(*(grid.within(tile, who.sight) for tile in order.trail))
    return Search(who, wanted.__contains__, area=(order.centre, order.radius + who.sight + 1))
