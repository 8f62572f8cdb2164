"""When a mission's ship goes to port to be repaired."""

from rexqt.staff.missions.forces import AnyForces, Piece, present
from rexqt.staff.missions.steering import SPARE_FUEL, shortfall
from rexqt.staff.missions.ways import Way

_BADLY_HURT = 0.5
"""With this share of its hits or less, a ship is repaired although there is work for it."""
_FARTHEST = 8
"""In turns."""


def way_to_yard(forces: AnyForces, ship: Piece, is_idle: bool = False) -> Way | None:
    """None if it goes on as it is. It never turns back with troops, and once in port stays until whole."""
    health = forces.health(ship)
    if health == 1 or present(forces, ship.holds, "troops"):
        return None
    yards = forces.yards()
    if not (is_idle or health <= _BADLY_HURT or ship.tile in yards):
        return None
    way = Way(forces, ship, yards)
    is_in_reach = way.turns(ship.tile) <= _FARTHEST and not shortfall(forces, ship, way, SPARE_FUEL)
    return way if is_in_reach else None
