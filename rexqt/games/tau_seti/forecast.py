"""Where ships will be, turn by turn, if no order changes and nothing is damaged."""

from collections.abc import Callable, Container, Iterable, Mapping
from functools import cached_property, partial
from math import floor
from operator import attrgetter
from typing import Literal, NamedTuple

from msgspec import structs

from rexqt.core.game import PieceId
from rexqt.games.tau_seti import autopilot, flight
from rexqt.games.tau_seti.ships import Follow, Look, Order, Ship, Tag
from rexqt.games.tau_seti.space import STILL, Location, Vector, is_on_map, location_of
from rexqt.games.tau_seti.view import View

HORIZON = 60
"""In turns."""
_TURN = attrgetter("turn")

Ending = Literal["rests", "exits", "flies_on"]
Orders = Mapping[PieceId, Order | None]


class Encounter(NamedTuple):
    turn: int
    """1 is the turn being played."""
    location: Location
    other: Tag


class Track(NamedTuple):
    points: list[Vector]
    """Where it is now, and then after each turn until it rests or has left the map, or to the horizon."""
    ending: Ending
    stop: Vector | None = None
    """Where it would come to rest if it braked from next turn. None if it cannot."""
    collision: Encounter | None = None
    """The first. The track goes on as if they missed."""

    @property
    def is_in_danger(self) -> bool:
        """Whether one of the side's own will leave the map even if it brakes from next turn."""
        return self.stop is None or not is_on_map(self.stop) or not is_on_map(self.points[:2][-1])


_Stay = tuple[Location, int, int]
"""A place, and the first and last turns there. It is a bare tuple, since a battle has tens of thousands."""


def _stays(track: Track, turns: int) -> list[_Stay]:
    end = len(track.points) - 1
    stays = [((floor(x), floor(y)), turn, turn) for turn, (x, y) in enumerate(track.points[1:end], 1)]
    if track.ending != "exits":
        stays.append((location_of(track.points[end]), max(end, 1), turns))
    return stays


class _Traffic:
    """Who is at each location, and when."""

    def __init__(self, tracks: Iterable[tuple[Tag, Track]], turns: int) -> None:
        self.stays = {tag: _stays(track, turns) for tag, track in tracks}
        self._callers: dict[Location, list[tuple[int, int, Tag]]] = {}
        for tag, stays in self.stays.items():
            for location, first, last in stays:
                self._callers.setdefault(location, []).append((first, last, tag))

    def meeting(self, stays: Iterable[_Stay], ignored: Container[Tag]) -> Encounter | None:
        """The first."""
        meetings = [
            Encounter(max(first, arrives), location, other)
            for location, first, last in stays
            for arrives, leaves, other in self._callers.get(location, ())
            if arrives <= last and first <= leaves and other not in ignored
        ]
        return min(meetings, key=_TURN, default=None)


class Forecast:
    """Of one view, for as long as no command is given. Enemies are taken to coast."""

    def __init__(self, view: View, turns: int = HORIZON, earlier: "Forecast | None" = None) -> None:
        """What an `earlier` one made of the same contacts is not worked out again."""
        self._view, self._turns = view, turns
        self._contacts = dict(view.side.contacts)
        if earlier and (earlier._contacts, earlier._turns) == (self._contacts, turns):
            self.enemies, self._hostile = earlier.enemies, earlier._hostile

    @cached_property
    def enemies(self) -> dict[int, Track]:
        return {number: _coast(look, self._turns) for number, look in self._contacts.items()}

    @cached_property
    def tracks(self) -> dict[PieceId, Track]:
        """Under their present orders."""
        return {id: self._warned(id, track, self._friendly) for id, track in self._flown.items()}

    def under(self, orders: Orders) -> dict[PieceId, Track]:
        """If these allowed orders were given: the tracks of those ships, their followers and their tows."""
        ships = self._view.side.ships
        moved = {*orders, *(id for id, ship in ships.items() if ship.leader in orders)}
        moved |= {tow for id in moved if (tow := ships[id].towing) is not None}
        tows = [id for id, ship in ships.items() if ship.towed_by is not None]
        # Tows compete for the locations beside their towers.
        rivals = tows if moved.intersection(tows) else []
        leaders = [order.leader for order in orders.values() if isinstance(order, Follow)]
        company = _company(self._view, [*moved, *rivals, *leaders])
        tags = {ships[id].tag for id in company}
        tracks = _fly(self._view, company, orders, self._turns, partial(self._is_taken, tags))
        changed = _Traffic(self._solid(tracks), self._turns)
        return {id: self._warned(id, track, changed, tags) for id, track in tracks.items() if id in moved}

    @cached_property
    def _flown(self) -> dict[PieceId, Track]:
        def is_taken(turn: int, location: Location) -> bool:
            return self._hostile.meeting([(location, turn, turn)], ()) is not None

        return _fly(self._view, self._view.side.ships, {}, self._turns, is_taken)

    @cached_property
    def _friendly(self) -> _Traffic:
        return _Traffic(self._solid(self._flown), self._turns)

    @cached_property
    def _hostile(self) -> _Traffic:
        tracks = ((Tag(self._view.enemy, number), track) for number, track in self.enemies.items())
        return _Traffic(tracks, self._turns)

    def _solid(self, tracks: Mapping[PieceId, Track]) -> list[tuple[Tag, Track]]:
        """A tow is always drawn to a free location, so it hits nothing."""
        ships = self._view.side.ships
        return [(ships[id].tag, track) for id, track in tracks.items() if ships[id].towed_by is None]

    def _is_taken(self, ignored: set[Tag], turn: int, location: Location) -> bool:
        stays = [(location, turn, turn)]
        return any(traffic.meeting(stays, ignored) for traffic in (self._hostile, self._friendly))

    def _warned(self, id: PieceId, track: Track, company: _Traffic, outdated: Container[Tag] = ()) -> Track:
        """`company` has the track itself, and replaces what is `outdated` in the fleet's."""
        tag = self._view.side.ships[id].tag
        stays = company.stays.get(tag, [])
        meetings = [
            self._hostile.meeting(stays, ()),
            self._friendly.meeting(stays, outdated) if outdated else None,
            company.meeting(stays, {tag}),
        ]
        return track._replace(collision=min(filter(None, meetings), key=_TURN, default=None))


def is_in_danger(view: View, ship: Ship) -> bool:
    """As its track says, but without the work of a whole forecast."""
    return _fly(view, _company(view, [ship.id]), {}, 1, lambda turn, location: False)[ship.id].is_in_danger


def _coast(look: Look, turns: int) -> Track:
    if look.velocity == STILL:
        return Track([look.position], "rests")
    (x, y), (across, down), points = look.position, look.velocity, [look.position]
    while len(points) <= turns and is_on_map(points[-1]):
        points.append((x + across * len(points), y + down * len(points)))
    return Track(points, "flies_on" if is_on_map(points[-1]) else "exits")


def _company(view: View, ids: Iterable[PieceId]) -> list[PieceId]:
    """Those ships and all on which their motion depends, in order."""
    ships, company = view.side.ships, set(ids)
    for link in ("towed_by", "leader", "towing"):
        company |= {other for id in company if (other := getattr(ships[id], link)) is not None}
    return sorted(company)


def _fly(
    view: View, ids: Iterable[PieceId], orders: Orders, turns: int, is_taken: Callable[[int, Location], bool]
) -> dict[PieceId, Track]:
    """`is_taken` tells of the ships that are not among these."""
    ships = view.side.ships
    fleet = {id: structs.replace(ships[id], order=orders.get(id, ships[id].order)) for id in ids}
    maxa = {id: view.maxa(ships[id]) for id in fleet}
    points = {id: [ship.position] for id, ship in fleet.items()}
    everyone, stops = dict(fleet), {}
    for turn in range(1, turns + 1):
        _advance(fleet, maxa, partial(is_taken, turn))
        if turn == 1:
            stops = {id: _stop(ship, fleet, maxa) for id, ship in fleet.items()}
        for id, ship in list(fleet.items()):
            points[id].append(ship.position)
            if not is_on_map(ship.position):
                flight.disband(fleet, fleet.pop(id))
        if all(ship.is_at_rest and (ship.order is None or ship.leader) for ship in fleet.values()):
            break
    return {id: _track(everyone[id], points[id], stops[id]) for id in points}


def _advance(
    fleet: flight.Fleet, maxa: Mapping[PieceId, float], is_taken: Callable[[Location], bool]
) -> None:
    flight.fly(fleet, maxa)
    if towers := [
        (ship, fleet[ship.towing]) for ship in fleet.values() if ship.towing and ship.towing in fleet
    ]:
        taken = {ship.location for ship in fleet.values() if ship.towed_by is None}
        for tower, tow in towers:
            flight.haul(tower, tow, lambda location: location in taken or is_taken(location))
            taken.add(tow.location)


def _stop(ship: Ship, fleet: flight.Fleet, maxa: Mapping[PieceId, float]) -> Vector | None:
    """A tow stops with its tower."""
    mover = ship if ship.towed_by is None else fleet[ship.towed_by]
    return autopilot.stopping_point(mover.position, mover.velocity, maxa[mover.id])


def _track(ship: Ship, points: list[Vector], stop: Vector | None) -> Track:
    if not is_on_map(ship.position):
        return Track(points, "exits", stop)
    if not ship.is_at_rest:
        return Track(points, "flies_on", stop)
    while len(points) > 1 and points[-1] == points[-2]:
        points.pop()
    return Track(points, "rests", stop)
