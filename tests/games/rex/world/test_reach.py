import pytest
from msgspec import structs

from rexqt.core.worldmap import Region
from rexqt.games.rex.world import MAP_KIT
from tests.games.rex.world.scenes import RULES, drawn


def cities_in_reach(picture, rules=RULES):
    return MAP_KIT.fairness(rules, drawn(picture)).starts[0].cities


@pytest.mark.parametrize(("ground", "tiles"), [(".", 39), ("^", 13), ("&", 19)])
def test_an_army_gets_as_far_in_twenty_turns_as_the_ground_lets_it(ground, tiles):
    assert cities_in_reach("H" + ground * tiles + "C") == 1
    assert cities_in_reach("H" + ground * (tiles + 1) + "C") == 0


def test_a_road_makes_mountains_as_quick_as_plain_land():
    world = drawn("H" + "^" * 39 + "C")
    world.features = dict.fromkeys(range(1, 40), "road")
    assert MAP_KIT.fairness(RULES, world).starts[0].cities == 1


def test_a_crossing_takes_the_time_to_build_board_sail_and_land():
    assert cities_in_reach("H" + "~" * 53 + "C") == 1
    assert cities_in_reach("H" + "~" * 54 + "C") == 0


def test_the_reach_follows_the_rules():
    army = structs.replace(RULES.objects["army"], speed=3)
    rules = structs.replace(RULES, objects=RULES.objects | {"army": army})
    assert cities_in_reach("H" + "." * 59 + "C", rules) == 1


@pytest.mark.parametrize(
    ("west", "east", "score"),
    [
        ("HgC.C.", "HgC.C.", 1),
        ("HgC.C.C.C", "HgC.C.C.", 0.75),
        ("HggC.C.", "HgC.C.", 0.5),
        ("HgC.", "HgC.", 0),
    ],
)
def test_the_score_is_the_lower_share_or_nothing_without_two_cities(west, east, score):
    assert MAP_KIT.fairness(RULES, drawn(west + "." * 45 + east[::-1])).score == score


def test_ocean_access_and_the_nearest_rival_are_given_beside_it():
    starts = MAP_KIT.fairness(RULES, drawn("~~H..C..H..C..H")).starts
    assert [(start.has_ocean, start.rival) for start in starts] == [(True, 6), (False, 6), (False, 6)]


def test_regions_headquarters_stand_in_for_starts():
    world = drawn("C.C.C.C")
    assert MAP_KIT.fairness(RULES, world).score == 0
    world.regions = [Region(0, 0, 1, 0, 0), Region(5, 0, 6, 0, 6)]
    assert [start.cities for start in MAP_KIT.fairness(RULES, world).starts] == [2, 2]


def test_a_start_with_no_way_to_build_a_ship_cannot_sail():
    verdict = MAP_KIT.fairness(RULES, drawn(".H.~~~~C.C.C.H"))
    assert ([start.cities for start in verdict.starts], verdict.score) == ([0, 3], 0)


def test_an_inland_start_sails_only_from_a_port_that_it_has_walked_to():
    assert cities_in_reach("H.C" + "~" * 49 + "C") == 2
    assert cities_in_reach("H.C" + "~" * 50 + "C") == 1


@pytest.mark.parametrize("picture", ["CgC.C.C.Cg........CgC", "HgC.C.C.Cg........CgH"])
def test_regions_are_scored_by_what_they_own(picture):
    world = drawn(picture)
    world.regions = [Region(0, 0, 9, 0, 0), Region(18, 0, 20, 0, 20)]
    verdict = MAP_KIT.fairness(RULES, world)
    assert ([(start.cities, start.deposits) for start in verdict.starts], verdict.score) == (
        [(5, 2), (2, 1)],
        0.4,
    )
