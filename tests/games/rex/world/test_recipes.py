from functools import cache
from hashlib import sha256

import numpy as np
import pytest

from rexqt.core.text import BadInput
from rexqt.core.worldmap import Recipe
from rexqt.files.maps import read_map, write_map
from rexqt.games.rex.ground import Surface
from rexqt.games.rex.world import MAP_KIT
from rexqt.games.rex.world.survey import Survey
from rexqt.worldgen.geography import count_landmasses
from rexqt.worldgen.layers import rim, twins
from tests.games.rex.world.scenes import RULES, ground, tiles


@cache
def built(**settings):
    return MAP_KIT.build(RULES, Recipe(**{"seed": 1, **settings}), lambda done, stage: None).world


def test_a_seed_keeps_its_ground():
    assert sha256(ground(0).terrain).hexdigest().startswith("4b943d706bca")


@pytest.mark.parametrize("preset", MAP_KIT.presets)
@pytest.mark.parametrize("seats", [2, 3])
def test_every_preset_is_fair_and_has_no_problem(preset, seats):
    world = built(width=150, height=100, preset=preset, seats=seats)
    assert MAP_KIT.fairness(RULES, world).score >= 0.85
    assert MAP_KIT.problems(RULES, world) == []


def test_the_presets_have_the_shapes_of_their_names():
    pangaea, archipelago, sea = (
        Survey(built(width=150, height=100, preset=preset, seats=2))
        for preset in ("pangaea", "archipelago", "inland-sea")
    )
    assert count_landmasses(pangaea.grid, pangaea.continents) == 1
    assert count_landmasses(archipelago.grid, archipelago.continents) > 8
    assert sea.ocean.mean() > 0.25
    assert not sea.ocean[rim(sea.grid)].any()


@pytest.mark.parametrize(("width", "wrap"), [(60, False), (61, True)])
def test_two_seats_on_a_mirrored_map_have_the_same_of_everything(width, wrap):
    world = built(preset="mirrored", width=width, wrap=wrap)
    twin = twins(world.grid)
    assert np.array_equal(np.array(world.terrain)[twin], world.terrain)
    assert {twin[tile]: feature for tile, feature in world.features.items()} == world.features
    for sites in (tiles(world.starts), tiles(world.cities)):
        assert set(twin[sites]) == set(sites)


@pytest.mark.parametrize("land", [20, 70])
def test_the_land_share_is_met(land):
    assert 100 * Survey(built(land=land)).land.mean() == pytest.approx(land, abs=3)


@pytest.mark.parametrize(
    ("setting", "surface"),
    [("roughness", Surface.MOUNTAINS), ("climate", Surface.SWAMP), ("climate", Surface.JUNGLE)],
)
def test_roughness_and_climate_decide_the_rough_ground(setting, surface):
    none, usual, most = (built(**{setting: value}).terrain.count(surface) for value in (0, 50, 100))
    assert none == 0 < usual < most


@pytest.mark.parametrize("preset", ["archipelago", "mirrored"])
@pytest.mark.parametrize("cities", [6, 11, 90])
def test_the_number_of_cities_is_met_exactly(preset, cities):
    world = built(preset=preset, cities=cities)
    assert len(world.starts) + len(world.cities) == cities


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"land": 0}, "from 5% to 95%, not 0%"),
        ({"land": 100}, "from 5% to 95%, not 100%"),
        ({"width": 20, "height": 15, "cities": 4000}, "of 4000 cities fit"),
        ({"cities": 3}, "cities.* from 6 to 4000, not 3"),
        ({"seats": 4}, "seats must be from 1 to 3"),
        ({"climate": -1}, "Climate must be from 0 to 100"),
    ],
)
def test_an_impossible_setting_is_named(settings, cause):
    with pytest.raises(BadInput, match=cause):
        built(**settings)


def test_a_saved_maps_recipe_gives_the_same_map_again(tmp_path):
    write_map(built(preset="pangaea", land=60, wrap=True, seats=3), tmp_path / "map")
    world = read_map(tmp_path / "map")
    assert MAP_KIT.build(RULES, world.recipe, lambda done, stage: None).world == world
