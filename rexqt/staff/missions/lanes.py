"""Drawing a ferry route: where it may end, which ships could work it, and the way that they would go."""

from math import ceil

from msgspec import structs

from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.staff.missions.forces import FERRY_ROLES, UNLIMITED, AnyForces, Piece, present
from rexqt.staff.missions.plans import Ferry, mission_of
from rexqt.staff.missions.steering import way_to_station
from rexqt.staff.missions.ways import way_to_pier

_STATIONS_TRIED = 4


def check_ships(forces: AnyForces) -> Message | None:
    if any(forces.role(unit) in FERRY_ROLES for unit in forces.units.values()):
        return None
    return translate("missions", "You have no ship that carries troops.")


def check_piers(forces: AnyForces, piers: tuple[Tile, Tile]) -> Message | None:
    if piers[0] == piers[1]:
        return translate("missions", "A ferry route needs two different ends.")
    if refusal := check_pier(forces, piers[0]) or check_pier(forces, piers[1]):
        return refusal
    return None if lane(forces, Ferry(piers=piers)) else translate("missions", "No known sea joins the two.")


def has_no_fuel_to_call_on(forces: AnyForces, ferry: Ferry, ship: Piece) -> bool:
    return forces.tank(ship) < UNLIMITED and way_on_to_fuel(forces, ship, ferry.piers[0]) is None


def way_on_to_fuel(forces: AnyForces, ship: Piece, pier: Tile) -> int | None:
    """In steps."""
    distance, found = forces.grid.distance, list[int]()
    for station in sorted(forces.stations(ship), key=lambda tile: distance(tile, pier))[:_STATIONS_TRIED]:
        could_be_nearer = not found or distance(station, pier) < min(found)
        if could_be_nearer and (way := way_to_station(forces, ship, station)).leads_from(pier):
            found.append(len(way.route(pier)))
    return min(found, default=None)


def check_pier(forces: AnyForces, tile: Tile) -> Message | None:
    ships = {ship.kind: ship for ship in present(forces, list(forces.units), *FERRY_ROLES)}.values()

    def could_unload(ship: Piece) -> bool:
        is_open = bool(forces.ground(ship.kind)[tile])
        is_land = is_open and forces.can_rest(ship, tile) if forces.role(ship) == "porter" else not is_open
        return (is_land or forces.is_shelter(tile)) and bool(way_to_pier(forces, ship, tile).goals)

    if tile in forces.objectives or not any(map(could_unload, ships)):
        return translate("missions", "A route ends at a port of yours, or on a coast.")
    return None


def hitch(forces: AnyForces, ferry: Ferry, ship: Piece) -> Message | None:
    """Why a ship could not work a route."""
    near, far = (way_to_pier(forces, ship, pier) for pier in ferry.piers)
    if not (near.leads_from(ship.tile) and far.leads_from(ship.tile)):
        return translate("missions", "knows no way to both ends")
    if len(far.route(ferry.piers[0])) > max(forces.tank(ship), forces.fuel_range(ship)):
        return translate("missions", "cannot cross on one tank")
    return None


def propose(forces: AnyForces, piers: tuple[Tile, Tile]) -> Ferry:
    """A route with the nearest idle ship that could work it, or failing that a porter, if any could."""
    ferry = Ferry(piers=piers)
    ships = [
        ship
        for ship in present(forces, list(forces.units), *FERRY_ROLES)
        if forces.is_idle(ship)
        and mission_of(forces.missions, ship.id) is None
        and not hitch(forces, ferry, ship)
    ]
    ships.sort(key=lambda s: (forces.role(s) == "porter", way_to_pier(forces, s, piers[0]).turns(s.tile)))
    return structs.replace(ferry, units=tuple(ship.id for ship in ships[:1]))


def lane(forces: AnyForces, ferry: Ferry) -> tuple[list[Tile], int] | None:
    """From pier to pier, with the turns that it takes: for its own ships, or else for any."""
    for ship in present(forces, ferry.units) or present(forces, list(forces.units), *FERRY_ROLES):
        start, way = ferry.piers[0], way_to_pier(forces, ship, ferry.piers[1])
        if way.leads_from(start):
            return list(dict.fromkeys([start, *way.route(start), ferry.piers[1]])), ceil(way.turns(start))
    return None
