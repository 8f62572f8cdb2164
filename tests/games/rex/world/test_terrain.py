import pytest

from rexqt.core.game import Setup
from rexqt.core.text import BadInput
from rexqt.games.rex.ground import Surface
from rexqt.games.rex.world import MAP_KIT
from tests.games.rex.world.scenes import RULES, ground


def test_generated_ground_is_bare_and_has_every_surface():
    world = ground()
    assert (world.game, world.features, world.cities, world.starts) == ("rex", {}, [], [])
    assert set(world.terrain) == set(Surface)
    assert world.terrain.count(Surface.LAND) > 0.65 * (world.grid.area - world.terrain.count(Surface.WATER))


def test_any_integer_is_a_seed_of_its_own():
    seeds = [0, 1, -1, 2**64, 2**64 + 1, -(10**50)]
    assert len({bytes(ground(seed).terrain) for seed in seeds}) == len(seeds)


def test_the_wrap_option_wraps_east_west_only():
    assert not ground().grid.wraps_x
    assert (ground(wrap=True).grid.wraps_x, ground(wrap=True).grid.wraps_y) == (True, False)


@pytest.mark.parametrize(
    ("width", "height"), [(19, 15), (20, 14), (1001, 40), (60, 10**30), (0, 0), (-60, -40)]
)
def test_an_impossible_size_is_named(width, height):
    with pytest.raises(BadInput, match=f"size must be from 20x15 to 1000x1000, not {width}x{height}"):
        ground(0, width, height)


def test_an_unknown_preset_is_named_with_the_choices():
    with pytest.raises(BadInput, match=r"preset called 'moon'.*continents"):
        MAP_KIT.generate(RULES, Setup((), 0, preset="moon"))
