"""Automation loses no aircraft to fuel, and starts no fight. `benchmarks/promises.py` tries more."""

import pytest

from tests.staff.errands import InvasionErrands, RexErrands


@pytest.mark.parametrize("seed", [6, 24, 1002, 1008])
@pytest.mark.parametrize("errands", [InvasionErrands, RexErrands])
def test_standing_orders_in_a_random_scene_lose_no_aircraft_and_start_no_fight(errands, seed):
    tally = errands(seed).play(14, is_roaming=seed > 1000)
    assert tally["steps"] > 50 and (tally["crashes"], tally["fights"]) == (0, 0)
