import numpy as np
from hypothesis import given

from rexqt.worldgen.travel import Paces, turns_from
from tests.worldgen.grids import masked_grids, quick, walks


@quick
@given(masked_grids())
def test_at_a_tile_a_turn_the_turns_are_the_steps_of_the_shortest_walk(scene):
    grid, land = scene
    land[0] = True
    paces = Paces(np.where(land, 1.0, np.inf), np.zeros_like(land), np.inf, np.inf)
    (turns,) = turns_from(grid, paces, [0], 3)
    steps = walks(grid, 0, lambda tile: land[tile])
    wanted = {tile: count for tile, count in steps.items() if land[tile] and count <= 3}
    assert {tile: turns[tile] for tile in np.flatnonzero(np.isfinite(turns))} == wanted
