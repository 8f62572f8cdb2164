from collections import Counter
from itertools import combinations

import pytest

from rexqt.core.text import BadInput
from rexqt.games.rex.ground import Surface
from rexqt.games.rex.world import furnish
from rexqt.games.rex.world.quotas import city_demands, deposit_demand
from tests.games.rex.world.scenes import RULES, edited, filled, generated, ground, tiles


def census(world):
    """Inland, coastal and island cities."""
    wet = Counter(
        sum(world.terrain[tile] == Surface.WATER for tile in world.grid.neighbours(city))
        for city in tiles(world.cities)
    )
    return wet[0], wet.total() - wet[0] - wet[8], wet[8]


def least_gap(world):
    return min(world.grid.distance(*pair) for pair in combinations(tiles([*world.starts, *world.cities]), 2))


@pytest.mark.parametrize("seats", [1, 2, 3])
@pytest.mark.parametrize(("size", "counts"), [((60, 40), (8, 7, 1)), ((150, 100), (18, 17, 5))])
def test_the_quotas_are_met_exactly_at_their_areas(seats, size, counts):
    assert census(generated(0, seats, *size).world) == counts


@pytest.mark.parametrize(
    ("area", "cities", "deposits"),
    [(600, [2, 2, 0], 6), (8700, [13, 12, 3], 48), (30_000, [36, 34, 10], 140)],
)
def test_quotas_scale_with_area(area, cities, deposits):
    assert [demand.count for demand in city_demands(RULES.world, area).values()] == cities
    assert deposit_demand(RULES.world, area).count == deposits


@pytest.mark.parametrize("counts", [(20, 0, 6), (0, 2, 0), (0, 0, 4), (1, 0, 0)])
def test_typed_counts_are_met_exactly(counts):
    rules = edited(world=dict(zip(["inland_cities", "coastal_cities", "island_cities"], counts, strict=True)))
    assert census(furnish(ground(), rules, 2, 0).world) == counts


@pytest.mark.parametrize("key", ["inland_cities", "coastal_cities", "island_cities", "each_deposit"])
@pytest.mark.parametrize("count", [500, 100_000])
def test_a_typed_count_that_does_not_fit_is_named(key, count):
    with pytest.raises(BadInput, match=f"world.{key} is {count}"):
        furnish(ground(0, 20, 15), edited(world={key: count}), 3, 0)


def test_a_quota_that_does_not_fit_shrinks_with_a_warning():
    world, _, warnings = furnish(filled(".", 60, 40), RULES, 2, 0)
    assert census(world) == (8, 0, 0)
    assert list(map(str, warnings)) == [
        "Coastal cities: only 0 of 7 fit on this map.",
        "Island cities: only 0 of 1 fit on this map.",
    ]


def test_crowded_cities_stand_on_dry_ground_and_never_touch():
    rules = edited(world={"inland_cities": 60, "coastal_cities": 40, "island_cities": 30, "spread": 0})
    world = furnish(ground(wrap=True), rules, 3, 0).world
    assert least_gap(world) == 2
    assert all(world.terrain[tile] != Surface.WATER for tile in tiles(world.cities))


def test_a_full_spread_keeps_cities_beyond_the_distance():
    assert least_gap(furnish(ground(), edited(world={"spread": 100, "distance": 5}), 2, 0).world) > 5


def test_only_island_cities_change_the_ground():
    before, after = ground(), generated().world
    changed = [tile for tile in range(before.grid.area) if before.terrain[tile] != after.terrain[tile]]
    assert len(changed) == census(after)[2]
    assert set(changed) <= set(tiles(after.cities))


def test_cities_take_the_listed_names_in_order_and_headquarters_do_not():
    world = generated().world
    assert tuple(city.name for city in world.cities) == RULES.world.city_names[:16]
    assert all(start.name and start.name not in RULES.world.city_names for start in world.starts)


def test_names_are_cut_and_made_up_once_the_list_is_spent():
    listed = ("Llanfairpwllgwyngyllgogery", "用户 Štěpán", " ", "Llanfairpwllgwyngyll")
    world = furnish(ground(), edited(world={"city_names": listed}), 2, 0).world
    names = [site.name for site in (*world.cities, *world.starts)]
    assert names[:2] == ["Llanfairpwllgwyngyl", "用户 Štěpán"]
    assert len(set(names)) == 18
    assert all(name.isalpha() for name in names[2:])
