import pytest

from rexqt.games.invasion.commands import Defer, EndRound, GiveOrder, Skip, Step
from rexqt.games.invasion.events import Bogged, Crashed, Moved
from rexqt.games.invasion.rules import journeys, movement
from rexqt.staff.orders import GoHome, Standby
from tests.games.dice import tries
from tests.games.invasion.scenes import NO_STACKING, RULES, Scene


def test_points_are_sixty_a_hex_of_speed_and_never_carry_over():
    scene = Scene("@0I0A0H0B0F0T0D0V0 ~")
    scene.next_turn()
    assert [unit.moves for unit in scene.units()] == [60, 120, 180, 240, 360, 120, 180, 120]


@pytest.mark.parametrize("kind", [kind for kind, spec in RULES.units.items() if spec.slowed_at])
def test_enough_damage_slows_a_unit_to_one_hex(kind):
    scene, spec = Scene("@0 ~"), RULES.units[kind]
    unit = scene.add(kind, 0, 0)
    unit.hits -= spec.slowed_at - 1
    assert scene.view().allowance(unit) == 60 * spec.speed
    unit.hits -= 1
    assert scene.view().allowance(unit) == 60


@pytest.mark.parametrize(
    ("drawing", "left"),
    [
        ("A0 r", 50),
        ("A0 m", 10),
        ("D0 -", 100),
        ("F0 ^", 300),
        ("=A0 j=", 90),
        ("=A0 ~=", 90),
        ("=I0 ^=", 30),
        ("@0A0 =", 90),
        ("A0 f=", 30),
        ("A0 ~=", 60),
        ("=A0 .", 60),
        ("=F0 =", 300),
        ("~=D0 ~=", 120),
        ("F0 @0", 0),
        ("D0 @0", 0),
    ],
)
def test_the_points_left_after_a_step(drawing, left):
    scene = Scene(drawing)
    scene.step(scene.unit(), 1)
    assert (scene.unit().tile, scene.unit().moves) == (1, left)


@pytest.mark.parametrize(
    ("drawing", "reason"),
    [
        ("I0 ~", "cannot enter ocean"),
        ("A0 w", "cannot enter swamp"),
        ("H0 ^", "cannot enter peaks"),
        ("F0 x", "forbidden"),
        ("=I0 x=", "forbidden"),
        ("D0 *", "cannot enter ice"),
        ("D0 =", "cannot enter plains"),
        ("P0 .", "cannot move"),
    ],
)
def test_barred_ground_is_refused_by_name(drawing, reason):
    assert reason in Scene(drawing).refusal(Step(1, 1))


def test_a_ship_cannot_go_from_its_port_to_an_inland_city():
    assert "no port" in Scene("~ @0D0 @0").refusal(Step(1, 2))


def test_fewer_than_ten_points_are_lost():
    scene = Scene("A0 .")
    scene.unit().moves = 69
    scene.step(scene.unit(), 1)
    assert scene.unit().moves == 0
    assert "no movement left" in scene.refusal(Step(1, 0))


def test_armor_covers_four_hexes_of_road_a_turn():
    scene = Scene("=A0 = = = = =")
    scene.step(scene.unit(), 1, 2, 3, 4)
    assert scene.unit().moves == 0


@pytest.mark.parametrize(("points", "chance"), [(120, 0.8), (60, 0.4)])
def test_armor_enters_jungle_by_luck(points, chance):
    scene = Scene("A0 j")
    scene.unit().moves = points
    assert movement.passage(scene.view(), scene.unit(), 1).chance(points) == chance
    entries = sum(isinstance(run[0], Moved) for run in tries(scene.match, Step(1, 1), 400))
    assert entries / 400 == pytest.approx(chance, abs=0.06)


def test_a_try_at_hard_ground_spends_every_point_and_cannot_be_undone():
    outcomes = set()
    for seed in range(6):
        scene = Scene("A0 j", seed=seed, known=True)
        scene.unit().moves = 60
        scene.match.begin_gesture()
        scene.step(scene.unit(), 1)
        assert "rolled" in str(scene.match.undo())
        outcomes.add((scene.unit().tile, scene.unit().moves, len(scene.events(Bogged))))
    assert outcomes == {(0, 0, 1), (1, 0, 0)}


def test_a_step_over_known_ground_can_be_undone_and_one_that_shows_something_cannot():
    scene = Scene("A0 . . I1", known=True)
    scene.match.begin_gesture()
    scene.step(scene.unit(), 1)
    assert (scene.match.undo(), scene.unit().tile, scene.unit().moves) == (None, 0, 120)
    scene.match.begin_gesture()
    scene.step(scene.unit(), 1, 2)
    assert "something new" in str(scene.match.undo())


@pytest.mark.parametrize(
    ("drawing", "is_open"),
    [("I0 I0", False), ("F0 D0", False), ("I0 @0I0", True), ("A0 P0", True), ("I0 T0", True)],
)
def test_without_stacking_friends_share_only_cities_bases_and_ships(drawing, is_open):
    assert Scene(drawing).refusal(Step(1, 1)) == ""
    refusal = Scene(drawing, NO_STACKING).refusal(Step(1, 1))
    assert refusal == "" if is_open else "stacking is off" in refusal


def test_a_step_goes_to_the_six_neighbours_with_odd_rows_shifted_right():
    scene = Scene("@0 . . .\n . I0 . .\n. . . @1")
    assert [tile for tile in range(-1, 13) if not scene.refusal(Step(1, tile))] == [1, 2, 4, 6, 9, 10]


@pytest.mark.parametrize(
    ("wraps", "steps"), [(False, {1, 4}), (True, {1, 3, 4, 7}), ("both", {1, 3, 4, 7, 12, 15})]
)
def test_steps_cross_the_seams_that_wrap_and_no_others(wraps, steps):
    scene = Scene("I0 . . .\n . . . .\n@0 . @1 .\n . . . .", wraps=wraps)
    assert {tile for tile in range(16) if not scene.refusal(Step(1, tile))} == steps


def test_units_are_offered_oldest_first_but_one_told_to_wait_goes_last_for_good():
    scene = Scene("I0 A0 I0 .")
    scene.step(scene.units()[2], 3)
    scene.do(Defer(1))
    scene.next_turn()
    assert [unit.id for unit in scene.units()] == [2, 3, 1]


def test_a_skipped_unit_is_offered_again_next_turn_and_a_sentry_only_when_cleared():
    scene = Scene("I0 I0")
    scene.do(Skip(1), GiveOrder(2, Standby()))
    assert not any(map(scene.view().needs_orders, scene.units()))
    scene.next_turn()
    assert list(map(scene.view().needs_orders, scene.units())) == [True, False]
    scene.do(GiveOrder(2, None))
    assert scene.view().needs_orders(scene.units()[1])


def test_a_fighter_that_flies_two_hexes_and_skips_crashes_at_the_end_of_its_third_turn():
    scene = Scene("@0F0 . .")
    fighter = scene.unit()
    scene.step(fighter, 1, 2)
    for left in (12, 6):
        scene.do(Skip(1))
        assert fighter.fuel == left
        scene.next_turn()
    scene.do(Skip(1))
    assert (scene.units(), len(scene.events(Crashed)), scene.view().side.record.lost) == (
        [],
        1,
        {"fighter": 1},
    )


@pytest.mark.parametrize(("drawing", "turns"), [("H0", 4), ("B0", 6)])
def test_ending_the_round_burns_a_whole_turns_fuel(drawing, turns):
    scene = Scene(drawing)
    scene.next_turn(turns - 1)
    assert not scene.events(Crashed)
    scene.do(EndRound())
    assert scene.events(Crashed)


@pytest.mark.parametrize("haven", ["@0", "V0", "P0"])
def test_the_last_drop_is_enough_to_land_which_refuels_and_ends_the_move(haven):
    scene = Scene(f"F0 {haven}")
    scene.unit().fuel = 1
    scene.step(scene.unit(), 1)
    assert (scene.unit().fuel, scene.unit().moves) == (18, 0)
    scene.next_turn(2)
    assert scene.unit().fuel == 18


def test_the_last_drop_is_not_enough_to_stay_up():
    scene = Scene("F0 .")
    scene.unit().fuel = 1
    scene.step(scene.unit(), 1)
    assert scene.units() == []


def test_an_aircraft_lands_at_the_end_of_the_round_on_a_carrier_that_has_come_beneath_it():
    scene = Scene("~F0 V0")
    fighter = scene.unit()
    fighter.moves, fighter.fuel = 0, 3
    scene.step(scene.unit("carrier"), 0)
    scene.do(EndRound())
    assert (fighter.inside, fighter.fuel) == (2, 18)


def test_an_aircraft_in_flight_cannot_stand_sentry():
    assert "must land" in Scene("F0").refusal(GiveOrder(1, Standby()))


def test_an_aircraft_that_waiting_would_doom_is_named_in_time():
    scene = Scene("@0 . . F0 F0")
    scene.units()[0].fuel, scene.units()[1].fuel = 8, 10
    assert journeys.endangered(scene.view()) == scene.units()[:1]


def test_the_way_home_is_counted_round_what_is_known_to_bar_it():
    scene = Scene("@0 x F0\n . . .", known=True)
    scene.unit().fuel = 8
    assert journeys.endangered(scene.view()) == scene.units()


def test_two_aircraft_never_count_on_one_deck_place():
    scene = Scene("~F0 ~ V0B0B0B0F0 ~ ~F0 ~ ~ @0")
    needier, other = scene.units("fighter")[::2]
    needier.fuel, other.fuel = 2, 3
    scene.do(GiveOrder(other.id, GoHome()), GiveOrder(needier.id, GoHome()))
    scene.march([other.id])
    scene.march()
    assert (needier.tile, other.tile, scene.events(Crashed)) == (2, 7, [])
