from collections import Counter

import pytest

from rexqt.games.rex.commands import Attack, Resign, Step
from rexqt.games.rex.events import Attacked
from rexqt.games.rex.ground import Feature, Surface
from rexqt.games.rex.rules import features
from tests.games.rex.ai.neutral.worlds import (
    EAGER,
    HARMLESS_GUARDS,
    NO_BUILDING,
    NO_PATROLS,
    SHARP_EYED,
    fall,
    field_units,
    gap,
    given,
    jobs,
    neutral,
    raid,
    show,
    watch,
    world,
)


def test_a_city_builds_one_scout_first_then_its_force_and_guards():
    scene = world({(4, 4): ".Cn"}, rules=NO_PATROLS)
    scene.next_turn(60)
    assert jobs(scene)[0] == "hover_scout"
    assert Counter(jobs(scene)) == {"hover_scout": 1, "army": 2, "guard": 1}


@pytest.mark.parametrize(
    ("difficulty", "turns", "force"), [("gentle", 9, 2), ("standard", 6, 2), ("fierce", 3, 4)]
)
def test_the_difficulty_sets_the_pace_of_building_and_the_size_of_the_force(difficulty, turns, force):
    scene = world({(4, 4): ".Cn"}, rules=NO_PATROLS | {"difficulty": difficulty})
    assert next(turn for turn in watch(scene, 20) if neutral(scene).units) == 1 + turns
    scene.next_turn(40)
    assert len(field_units(scene)) == force


def test_a_lost_scout_is_replaced():
    scene = world({(4, 4): ".Cn"})
    scene.next_turn(40)
    scout = next(unit for unit in neutral(scene).units.values() if unit.kind == "hover_scout")
    scene.play().destroy(scout, "shot")
    scene.next_turn()
    assert jobs(scene).count("hover_scout") == 2


@pytest.mark.parametrize(("level", "factor", "force"), [(1, 1, 2), (3, 1, 4), (2, 2, 6)])
def test_the_field_force_follows_the_best_technology(level, factor, force):
    scene = world({(4, 4): ".Cn"}, rules=NO_PATROLS | {"neutral.difficulties.standard.force_factor": factor})
    scene.at(4, 4).lines["aero"].level = level
    scene.next_turn(90)
    assert len(field_units(scene)) == force


def first_job(seed, things):
    scene = world({(4, 4): ".Cn", (4, 3): ".Sn"} | things, size=(12, 6), rules=SHARP_EYED, seed=seed)
    scene.next_turn()
    return jobs(scene)[0]


def test_at_peace_guards_and_units_are_an_even_choice():
    assert 12 <= [first_job(seed, {}) for seed in range(40)].count("guard") <= 28


def test_a_threatened_city_builds_guards():
    assert {first_job(seed, {(7, 4): ".D0"}) for seed in range(8)} == {"guard"}


@pytest.mark.parametrize(
    ("water", "kinds"),
    [
        ([], {"army"}),
        ([(5, 4), (6, 4)], {"army"}),
        ([(column, row) for column in range(5, 12) for row in range(7)], {"army", "gun_boat"}),
        ([(c, r) for c in range(12) for r in range(8) if (c, r) != (4, 4)], {"gun_boat"}),
    ],
    ids=["inland", "by a pond", "on the coast", "on an island"],
)
def test_it_builds_only_what_can_get_out(water, kinds):
    rules = NO_PATROLS | {
        "neutral.difficulties.standard.force_factor": 4,
        "neutral.difficulties.standard.build_time_factor": 1,
    }
    scene = world({(4, 4): ".Cn"} | dict.fromkeys(water, "~"), rules=rules)
    scene.next_turn(35)
    assert {unit.kind for unit in field_units(scene)} == kinds


def test_types_are_chosen_by_their_columns():
    rules = {"objects.hover_scout.neutral_builds": False, "objects.gunship.surveys": True}
    scene = world({(4, 4): ".Cn"}, rules=rules | {"objects.gunship.level": 1})
    scene.next_turn()
    assert jobs(scene) == ["gunship"]


def test_field_units_stand_outside_clear_of_the_gates_and_then_keep_still():
    scene = world({(4, 4): ".Cn"}, rules=NO_BUILDING)
    city = scene.at(4, 4)
    armies = [scene.add(city, "army") for _ in range(6)]
    scene.next_turn(4)
    steps = len(given(scene, Step))
    scene.next_turn(5)
    assert [gap(scene, army, city) for army in armies] == [2] * 6
    assert len(given(scene, Step)) == steps


def test_ships_do_not_block_their_own_harbour():
    channel = {(column, 4): "~" for column in range(5, 7)}
    sea = {(column, row): "~" for column in range(7, 14) for row in range(9)}
    scene = world({(4, 4): ".Cn"} | channel | sea, rules=NO_BUILDING)
    boats = [scene.add(scene.at(4, 4), "gun_boat") for _ in range(3)]
    scene.next_turn(8)
    assert all(scene.grid.column_row(boat.tile)[0] >= 7 for boat in boats)


def test_a_scout_patrols_and_comes_home_with_fuel():
    scene = world({(4, 4): ".Cn"}, size=(50, 20), rules=NO_BUILDING | {"neutral.patrol_chance": 100})
    city = scene.at(4, 4)
    scout = scene.add(city, "hover_scout")
    gaps = [gap(scene, scout, city) for _ in watch(scene, 40)]
    assert max(gaps) > 12
    assert gaps.count(0) >= 3
    assert scout.fuel >= gaps[-1]


def test_a_scout_that_never_rolls_a_patrol_stays_at_home():
    scene = world({(4, 4): ".Cn"}, rules=NO_BUILDING | NO_PATROLS)
    scene.add(scene.at(4, 4), "hover_scout")
    scene.next_turn(20)
    assert not given(scene, Step)


@pytest.mark.parametrize(
    ("column", "is_engaged"), [(8, True), (9, False)], ids=["four from home", "five from home"]
)
def test_units_engage_what_is_near_home(column, is_engaged):
    scene = world({(4, 4): ".Cn", (2, 4): ".An", (column, 4): ".D0"}, rules=NO_BUILDING)
    depot = scene.at(column, 4)
    for _ in range(5):
        if depot.id in scene.side.units:
            show(scene, depot)
        scene.next_turn()
    assert bool(scene.events(Attacked)) == is_engaged


@pytest.mark.parametrize(("column", "is_engaged"), [(16, True), (17, False)], ids=["two away", "three away"])
def test_units_engage_what_is_near_themselves(column, is_engaged):
    scene = world({(4, 4): ".Cn", (14, 4): ".An", (column, 4): ".D0"}, rules=NO_BUILDING)
    show(scene, scene.at(column, 4))
    scene.next_turn()
    assert bool(scene.events(Attacked)) == is_engaged


def test_it_ignores_an_enemy_that_it_has_not_seen():
    rules = NO_BUILDING | {"objects.fuel_depot.being_scanned": 0}
    scene = world({(4, 4): ".Cn", (2, 4): ".An", (8, 4): ".D0"}, rules=rules)
    scene.next_turn(6)
    assert not given(scene, Attack)


def test_a_unit_comes_out_of_its_city_to_fire():
    scene = world({(4, 4): ".Cn", (5, 4): ".T0"}, rules=NO_BUILDING | HARMLESS_GUARDS)
    army = scene.add(scene.at(4, 4), "army")
    scene.next_turn()
    assert given(scene, Attack) == [Attack(army.id, scene.tile(5, 4))]


@pytest.mark.parametrize(("hits", "goes_home"), [(4, True), (5, False)])
def test_a_unit_at_half_hits_goes_home_until_it_is_whole(hits, goes_home):
    scene = world({(4, 4): ".Cn", (8, 4): ".Tn"}, rules=NO_BUILDING)
    tank = scene.at(8, 4)
    tank.hits = hits
    scene.next_turn(12)
    assert tank.hits == (8 if goes_home else hits)
    assert tank.inside is None


def test_a_unit_crosses_mountains_by_saving_up_its_moves():
    scene = world({(4, 4): ".Cn", (9, 4): "^An"}, ground="^", rules=NO_BUILDING)
    army = scene.at(9, 4)
    scene.next_turn(6)
    assert gap(scene, army, scene.at(4, 4)) == 2


def test_aircraft_of_an_island_are_never_lost_to_fuel():
    scene = world({(4, 4): ".Cn"}, ground="~", rules=NO_BUILDING)
    aircraft = [scene.add(scene.at(4, 4), kind) for kind in ("gunship", "gunship", "aero_fighter")]
    aloft = sum(unit.inside is None for _ in watch(scene, 80) for unit in aircraft)
    assert field_units(scene) == aircraft
    assert aloft > 200


def test_after_turn_twenty_a_full_force_sends_all_but_one():
    scene, force = raid(["army"] * 3, 14)
    home = scene.at(4, 4)
    scene.next_turn(20)
    assert all(gap(scene, unit, home) == 2 for unit in force)
    scene.next_turn(10)
    assert sorted(gap(scene, unit, scene.at(14, 4)) == 1 for unit in force) == [False, True, True]
    assert len({command.piece for command in given(scene, Attack)}) == 2


@pytest.mark.parametrize(
    ("kinds", "column", "is_raided"),
    [(["army"] * 2, 19, True), (["army"] * 2, 20, False), (["army"], 12, False)],
    ids=["at half its fuel", "beyond half its fuel", "under strength"],
)
def test_a_raid_needs_a_full_force_and_half_its_fuel(kinds, column, is_raided):
    scene, _ = raid(kinds, column)
    scene.next_turn(40)
    assert bool(given(scene, Attack)) == is_raided


def test_it_does_not_raid_a_city_that_it_has_not_found():
    scene, _ = raid(["army"] * 3, 12)
    neutral(scene).sightings.clear()
    scene.next_turn(35)
    assert not given(scene, Attack)


def test_raiders_take_a_weak_city():
    scene, _ = raid(["laser_tank"] * 3, 12, rules=EAGER | {"objects.guard.hits": 4})
    scene.next_turn(35)
    assert scene.at(12, 4).owner == neutral(scene).seat


@pytest.mark.parametrize("column", [10, 16, 18, 19])
def test_aircraft_that_raid_over_the_sea_come_back(column):
    scene, force = raid(["gunship"] * 4, column, ground="~")
    scene.next_turn(70)
    assert field_units(scene) == force
    assert given(scene, Attack) or column > 16


def test_an_orphan_adopts_the_nearest_city_that_it_can_reach():
    strait = {(2, row): "~" for row in range(9)}
    scene = world({(0, 4): ".Cn", (4, 0): ".Cn", (16, 4): ".Cn", (5, 7): ".An"} | strait, rules=NO_BUILDING)
    army = scene.at(5, 7)
    scene.next_turn()
    fall(scene, 4, 0)
    scene.next_turn(10)
    assert gap(scene, army, scene.at(16, 4)) == 2


def test_an_aircraft_with_no_city_in_range_makes_for_land():
    things = {(1, 4): ".Cn", (29, 0): ".Cn", (5, 4): "~Gn", (9, 8): "."}
    scene = world(things, ground="~", rules=NO_BUILDING)
    gunship = scene.at(5, 4)
    gunship.fuel = 8
    fall(scene, 1, 4)
    scene.next_turn(12)
    assert field_units(scene) == [gunship]
    assert scene.state.terrain[gunship.tile] == Surface.LAND


def test_the_cities_of_a_resigner_are_put_to_work():
    things = {(4, 4): ".Cn", (14, 4): ".C1", (29, 0): ".C2"}
    scene = world(things, rules=NO_PATROLS, players=("human", "human", "passive"))
    scene.end_round()
    scene.do(Resign())
    while scene.match.awaits_bot:
        scene.match.call_bot()
    scene.next_turn(30)
    city = scene.at(14, 4)
    assert sorted(unit.kind for unit in neutral(scene).units.values() if gap(scene, unit, city) <= 2) == [
        "army",
        "army",
        "hover_scout",
    ]


def test_it_fights_across_the_seam_of_a_wrapped_map():
    things = {(1, 2): ".Cn", (3, 2): ".An", (28, 2): ".D0", (29, 8): ".", (15, 8): ".C0"}
    scene = world(things, rules=NO_BUILDING | SHARP_EYED, wrap=True)
    scene.next_turn(3)
    assert given(scene, Attack)


@pytest.mark.parametrize(("key", "army", "enemy"), [("home_range", 2, 10), ("own_range", 14, 18)])
def test_wider_ranges_draw_units_to_farther_enemies(key, army, enemy):
    for reach, is_engaged in ((3, False), (6, True)):
        things = {(4, 4): ".Cn", (army, 4): ".An", (enemy, 4): ".V0"}
        scene = world(things, rules=NO_BUILDING | {f"neutral.{key}": reach})
        show(scene, scene.at(enemy, 4))
        scene.next_turn(6)
        assert bool(given(scene, Attack)) == is_engaged


@pytest.mark.parametrize(("after", "chance", "is_raided"), [(2, 100, True), (12, 100, False), (2, 0, False)])
def test_raids_wait_for_their_turn_and_their_chance(after, chance, is_raided):
    rules = EAGER | {"neutral.raids_after_turn": after, "neutral.raid_chance": chance}
    scene, _ = raid(["army"] * 3, 14, rules=rules)
    scene.next_turn(12)
    assert bool(given(scene, Attack)) == is_raided


def test_raiders_go_for_a_settlement_that_is_nearer_than_any_city():
    things = {(4, 4): ".Cn", (13, 1): ".V0", (17, 7): ".C0"}
    scene = world(things, rules=EAGER | {"neutral.raids_after_turn": 3, "objects.army.hitting": 100})
    for _ in range(3):
        scene.add(scene.at(4, 4), "army")
    show(scene, scene.at(13, 1))
    show(scene, scene.at(17, 7))
    scene.next_turn(14)
    assert given(scene, Attack)[0].target == scene.tile(13, 1)
    assert not scene.side.units


def beyond_a_ridge(pass_):
    """Tanks, and an enemy city that they can get to only by a road over the pass."""
    ridge = {(10, row): "^" for row in range(9)} | {(10, 4): pass_}
    scene = world({(4, 4): ".Cn", (14, 4): ".C0"} | ridge, rules=EAGER | {"neutral.raids_after_turn": 2})
    tanks = [scene.add(scene.at(4, 4), "laser_tank") for _ in range(2)]
    show(scene, scene.at(14, 4))
    return scene, tanks


def test_a_new_road_opens_the_way_for_a_raid():
    scene, _ = beyond_a_ridge("^")
    scene.next_turn(12)
    assert not given(scene, Attack)
    features.place(scene.play(), scene.tile(10, 4), Feature.ROAD)
    scene.next_turn(10)
    assert given(scene, Attack)


def test_a_raider_cut_off_by_a_lost_road_comes_home_when_it_is_relaid():
    scene, tanks = beyond_a_ridge("^=")
    next(turn for turn in watch(scene, 15) if given(scene, Attack))
    raider = max(tanks, key=lambda tank: gap(scene, tank, scene.at(4, 4)))
    features.clear(scene.play(), scene.tile(10, 4))
    raider.hits = 1
    scene.next_turn(5)
    assert raider.hits == 1
    features.place(scene.play(), scene.tile(10, 4), Feature.ROAD)
    scene.next_turn(10)
    assert raider.hits > 1


def test_ships_raid_through_a_canal():
    isthmus = {(column, row): "." for column in (9, 10) for row in range(9)} | {(9, 2): ".c", (10, 2): ".c"}
    things = {(4, 4): ".Cn", (14, 4): ".C0"} | isthmus
    scene = world(things, ground="~", rules=EAGER | {"neutral.raids_after_turn": 2})
    for _ in range(2):
        scene.add(scene.at(4, 4), "gun_boat")
    show(scene, scene.at(14, 4))
    assert any(given(scene, Attack) for _ in watch(scene, 14))
