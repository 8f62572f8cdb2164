"""What a convoy may lose at sea to the enemies that are known."""

from collections.abc import Sequence

import numpy as np

from rexqt.core.grid import Tile
from rexqt.staff.missions.forces import AnyForces, Piece

_MET = 0.7
"""The chance that an enemy in reach of the route finds the convoy, each time that it crosses."""
_SCREENED = 0.5
"""The chance that an escort has its fight with that enemy first."""


def losses(
    forces: AnyForces, ships: Sequence[Piece], guards: Sequence[Piece], route: Sequence[Tile], crossings: int
) -> tuple[int, list[float]]:
    """How many enemies threaten the route, and the chance of each number of ships being sunk, from none up.

    Each enemy has one try. They are shared among the ships, and the guards among them.
    """
    distance, sunk, count = forces.grid.distance, np.ones(1), 0
    for place, ship in enumerate(ships):
        threats = [
            threat
            for threat in forces.threats(ship)
            if any(distance(threat.tile, tile) <= threat.radius for tile in route)
        ]
        safe, count = 1.0, max(count, len(threats))
        for number in range(place, len(threats), len(ships)):
            tile, _, chance = threats[number]
            for guard in guards[number :: len(threats)]:
                chance *= 1 - _SCREENED * forces.chance_against(guard, tile)
            safe *= 1 - chance * (1 - (1 - _MET) ** crossings)
        if safe < 1:
            sunk = np.convolve(sunk, [safe, 1 - safe])
    return count, sunk.tolist()
