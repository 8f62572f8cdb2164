import pytest
from msgspec import structs

from rexqt.games.invasion.world import MAP_KIT
from tests.games.invasion.world.scenes import RULES, drawn


def told(picture):
    return " ".join(str(problem.text) for problem in MAP_KIT.problems(RULES, drawn(picture)))


def in_reach(picture):
    return MAP_KIT.fairness(RULES, drawn(picture)).starts[0].cities


@pytest.mark.parametrize(
    ("between", "is_stranded"),
    [("P", True), ("#", True), ("~", True), ("i", False), ("b", False), ("^", False)],
)
def test_a_start_without_a_port_needs_a_way_on_foot(between, is_stranded):
    assert ("stranded" in told(f"C.C.H.{between}.H.C.C")) == is_stranded


def test_a_port_to_be_taken_is_a_way_over_the_sea():
    assert told("C.H.C~~C.H.C") == ""


def test_a_map_with_no_land_or_one_city_cannot_be_played():
    for picture in ("~~~~", ".C.."):
        assert MAP_KIT.problems(RULES, drawn(picture))[0].is_fatal
    assert MAP_KIT.fairness(RULES, drawn("~~~~")).score == 0


def test_where_cities_and_roads_may_go():
    world = drawn("C.^P%i#~")
    for thing, allowed in (("city", [0, 1, 2]), ("road", [1, 2, 3, 4, 5, 7])):
        assert [tile for tile in range(8) if not MAP_KIT.check_place(world, thing, tile)] == allowed


def test_reach_is_twelve_turns_on_foot_and_roads_stretch_it():
    assert (
        in_reach("H" + "." * 11 + "CC"),
        in_reach("H" + "=" * 20 + "C"),
        in_reach("H" + "^" * 9 + "C"),
    ) == (1, 1, 0)


def test_a_richer_neighbour_lowers_the_score():
    world = drawn("C.H.C~C.H.C")
    world.cities[0] = structs.replace(world.cities[0], worth=150)
    assert MAP_KIT.fairness(RULES, world).score == 0.5


def test_a_terrains_facts_come_from_the_rules():
    facts = {name: list(map(str, MAP_KIT.facts(RULES, name))) for name in MAP_KIT.terrains}
    assert "150 points to enter: Armor." in facts["jungle"] and "Holds no city." in facts["swamp"]
    assert facts["peaks"][-1] == "Bomber: speed 4, range 24, hits 1, damage 2."
    assert all(facts.values())
