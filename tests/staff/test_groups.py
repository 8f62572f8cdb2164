import pytest

from rexqt.core.grid import SquareGrid
from rexqt.staff.groups import SetGroup, check_group, spread


@pytest.mark.parametrize("command", [SetGroup(0, "", (1,)), SetGroup(1, "", (2,)), SetGroup(1, "a\nb", (1,))])
def test_a_group_needs_a_number_a_fit_name_and_ones_own_units(command):
    assert check_group(command, {1}) and not check_group(SetGroup(9, "Van", (1,)), {1})


def test_a_party_fills_the_ground_that_suits_it_from_the_goal_outwards_and_round_the_seam():
    grid = SquareGrid(20, 1, wraps_x=True)
    party = {id: (4 + id, "foot") for id in (3, 2, 1)}
    assert list(spread(grid, 0, party, lambda id, tile: tile != 1)) == [(1, 0), (2, 19), (3, 18)]
    assert dict(spread(grid, 0, party, lambda id, tile: tile == 0)) == {1: 0, 2: None, 3: None}
