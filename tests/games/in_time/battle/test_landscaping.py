import numpy as np
import pytest

from rexqt.core.dice import Cup, Dice
from rexqt.games.in_time.battle.field import shaded
from rexqt.games.in_time.battle.landscaping import lay_out
from rexqt.games.in_time.ground import ROCK, STREAM
from rexqt.worldgen.geography import label_regions
from rexqt.worldgen.layers import mask_of
from tests.games.in_time.scenes import RULES

GRID = RULES.field_grid


def field(shares, seed):
    return np.frombuffer(lay_out(RULES, shares, Cup(Dice.from_seed(seed, "test"))), np.uint8)


@pytest.mark.parametrize("rock", [14, 100])
def test_however_rocky_both_zones_keep_24_connected_hexes_joined_to_each_other(rock):
    for seed in range(3):
        usable = field({"rock": rock}, seed) != ROCK
        zones = [usable & mask_of(GRID, shaded(RULES.battle, camp)) for camp in (0, 1)]
        assert not usable.all()
        assert min(zone.sum() for zone in zones) >= 24
        assert [label_regions(GRID, mask).max() for mask in (*zones, usable)] == [1, 1, 1]


def test_a_river_s_field_has_a_stream_from_top_to_bottom():
    stream = field(RULES.terrain["river"].field, 1) == STREAM
    assert stream.reshape(GRID.height, GRID.width).any(axis=1).all()
