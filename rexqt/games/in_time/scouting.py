"""Where enemies could strike, and where a scout sees most while keeping clear of them."""

from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.games.in_time.rules import routes, sight
from rexqt.games.in_time.state import Piece, Record, Scouting, Side, Sighting, Unit
from rexqt.games.in_time.view import View
from rexqt.staff.ranges import FRESH_TURNS

_CITY = 8
"""A look at a city is worth this many hexes of land."""


def reach_of(view: View, seen: Sighting) -> set[Tile]:
    """The land that it could attack in its next phase, if it is what it seems and nothing bars its way."""
    if seen.largest is None:
        return set()
    unit = Unit(PieceId(1), seen.owner, seen.kind, seen.tile, [Piece(seen.largest, 1)] * seen.count)
    as_it_sees = View(view.rules, view.public, Side(seen.owner, 0, Record()), None)
    return {tile for tile in (seen.tile, *routes.reachable(as_it_sees, unit)) if not view.is_water(tile)}


def enemy_reach(view: View) -> set[Tile]:
    """Of all that are in sight, or lately were."""
    oldest = view.public.turn - FRESH_TURNS
    fresh = (seen for seen in view.side.sightings.values() if seen.lost_in is None or seen.lost_in >= oldest)
    return {tile for seen in fresh for tile in reach_of(view, seen)}


def outing(view: View, unit: Unit, order: Scouting) -> routes.Route:
    """This turn's move. Once it has made one, it moves again only to get out of an enemy's reach."""
    perils = enemy_reach(view)
    if unit.has_moved and unit.tile not in perils:
        return ()
    legs = {tile: leg for tile, leg in routes.reachable(view, unit).items() if not view.enemies_at(tile)}
    safe = [tile for tile in legs if tile not in perils]
    if not safe:
        return ()
    radius = view.spec(unit).sight
    known = {*sight.watched(view), *(tile for stop in order.trail for tile in view.grid.within(stop, radius))}

    def promise(stop: Tile) -> int:
        new = (tile for tile in view.grid.within(stop, radius) if tile not in known)
        return sum(_CITY if tile in view.public.cities else not view.is_water(tile) for tile in new)

    return legs[max(safe, key=lambda tile: (promise(tile), view.grid.distance(unit.tile, tile)))].route
