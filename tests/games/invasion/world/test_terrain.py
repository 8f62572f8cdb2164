import numpy as np
import pytest

from rexqt.core.game import Setup
from rexqt.games.invasion.ground import WATERS, Terrain
from rexqt.games.invasion.world import MAP_KIT
from rexqt.worldgen.layers import beside, steps_from, twins
from tests.games.invasion.world.scenes import build, edited, usual_worlds, where


def mean_of(measure, terrain):
    return np.concatenate([measure(world)[where(world, terrain)] for world in usual_worlds()]).mean()


def test_every_terrain_but_the_forbidden_zone_is_on_every_map():
    assert all(set(world.terrain) == set(Terrain) - {Terrain.FORBIDDEN} for world in usual_worlds())


def test_jungle_desert_forest_and_ice_follow_each_other_from_the_equator():
    latitude = np.abs(np.arange(2400) // 60 - 19.5)
    belts = (Terrain.JUNGLE, Terrain.DESERT, Terrain.FOREST, Terrain.ICE)
    assert (np.diff([mean_of(lambda world: latitude, terrain) for terrain in belts]) > 2).all()


def test_the_ground_rises_by_steps_to_the_peaks():
    def from_a_peak(world):
        return steps_from(world.grid, where(world, Terrain.PEAKS), np.ones(2400, bool), 9).clip(max=9)

    steps = (Terrain.MOUNTAINS, Terrain.HILLS, Terrain.RUGGED, Terrain.PLAINS)
    assert (np.diff([mean_of(from_a_peak, terrain) for terrain in steps]) > 0).all()


def test_the_sea_deepens_away_from_the_land():
    def offshore(world):
        return steps_from(world.grid, ~where(world, *WATERS, Terrain.ICE), np.ones(2400, bool), 9).clip(max=9)

    shallows, ocean, depths = (mean_of(offshore, terrain) for terrain in WATERS)
    assert shallows < 1.5 < ocean < 4 < depths


def test_sea_ice_joins_no_islands():
    for world in usual_worlds():
        shore = ~where(world, *WATERS, Terrain.ICE) & beside(world.grid, where(world, *WATERS))
        assert not (shore & beside(world.grid, where(world, Terrain.ICE))).any()


def test_the_seams_of_a_wrapping_world_are_like_any_other_line():
    rules = edited(options={"wrap": "both"})
    worlds = [MAP_KIT.generate(rules, Setup((), seed, 40, 30)) for seed in range(8)]
    assert worlds[0].grid.wraps_x and worlds[0].grid.wraps_y
    sea = np.array([where(world, *WATERS, Terrain.ICE).reshape(30, 40) for world in worlds])
    for axis, others in ((1, (0, 2)), (2, (0, 1))):
        changes = (sea != np.roll(sea, 1, axis)).mean(axis=others)
        assert changes[0] < 1.6 * changes.mean()


def test_a_dry_smooth_world_has_no_forest_or_mountains():
    world = build(1, 30, 22, climate=0, roughness=0).world
    assert not where(world, Terrain.FOREST, Terrain.JUNGLE, Terrain.SWAMP, Terrain.MOUNTAINS).any()


@pytest.mark.parametrize("preset", ["continents", "mirrored"])
@pytest.mark.parametrize(
    "shares",
    [
        {"forbidden": 5},
        {"desert": 70, "ice": 0},
        {"ice": 30, "depths": 20, "peaks": 3},
        {"shallows": 5, "ocean": 10, "depths": 0},
        {"plains": 40, "forest": 25, "ocean": 35},
    ],
    ids=str,
)
def test_shares_are_met_within_a_percent(shares, preset):
    world = build(2, 30, 22, shares=shares, preset=preset).world
    met = {name: 100 * where(world, Terrain[name.upper()]).mean() for name in shares}
    assert met == pytest.approx(shares, abs=1)


def test_with_a_share_for_every_terrain_the_rest_is_ocean():
    world = build(2, 30, 20, shares=dict.fromkeys(MAP_KIT.terrains, 0) | {"plains": 30}).world
    assert (world.terrain.count(Terrain.PLAINS), world.terrain.count(Terrain.OCEAN)) == (180, 420)


def test_a_mirrored_world_for_two_is_the_same_from_either_side():
    world = build(3, 40, 26, preset="mirrored").world
    twin = twins(world.grid)
    assert bytes(np.array(world.terrain)[twin]) == world.terrain
    for things in (
        world.features,
        *([site.tile for site in sites] for sites in (world.starts, world.cities)),
    ):
        assert set(twin[list(things)]) == set(things) != set()
