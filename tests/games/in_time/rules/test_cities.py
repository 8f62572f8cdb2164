import pytest

from rexqt.games.in_time.commands import EndPhase, Move
from rexqt.games.in_time.events import CityTaken
from rexqt.games.in_time.rules import cities
from tests.games.in_time.scenes import Scene, at


@pytest.mark.parametrize(("pieces", "turns"), [(10, 1), (9, 2), (5, 2), (4, 3), (1, 3)])
def test_a_city_worth_twenty_falls_sooner_to_more_pieces(pieces, turns):
    scene = Scene(". C", value=20)
    scene.do(Move(scene.put(0, at(0), pieces=pieces).id, (at(1),)))
    assert cities.turns_left(scene.view(), scene.city(1)) == turns
    scene.pass_turns(turns - 1)
    assert scene.city(1).owner is None
    scene.do(EndPhase())
    assert scene.city(1).owner == 0
    assert scene.heard(1, CityTaken)


@pytest.mark.parametrize("kind", ["sdu", "recon", "camouflage", "headquarters"])
def test_only_armies_capture(kind):
    scene = Scene("C", value=1)
    scene.put(0, at(0), kind)
    scene.pass_turns(3)
    assert scene.city(0).owner is None


def test_leaving_resets_a_capture_and_a_second_army_hastens_it():
    scene = Scene("C .", value=20)
    army, help = scene.put(0, at(0)), scene.put(0, at(1), pieces=4)
    scene.pass_turns()
    scene.do(Move(army.id, (at(1), at(0))))
    assert cities.turns_left(scene.view(), scene.city(0)) == 3
    scene.pass_turns()
    scene.do(Move(help.id, (at(0),)), EndPhase())
    assert scene.city(0).owner == 0


def test_a_captured_city_supplies_after_three_more_phases_with_any_unit_in_it():
    scene = Scene("1", value=2)
    army, _ = scene.put(0, at(0), pieces=4), scene.put(0, at(0), "recon")
    scene.pass_turns()
    scene.do(Move(army.id, (at(1),)))
    scene.pass_turns(2)
    assert (scene.city(0).owner, scene.city(0).is_supply) == (0, False)
    scene.pass_turns()
    assert scene.city(0).is_supply


def test_a_scenario_can_keep_supply_to_the_starting_cities():
    scene = Scene("C", {"scenario.new_supply": False}, value=1)
    scene.put(0, at(0))
    scene.pass_turns(5)
    assert (scene.city(0).owner, scene.city(0).is_supply) == (0, False)


@pytest.mark.parametrize(
    ("ground", "column", "value"), [("0", 3, 11), ("0", 2, 9), ("0 . ~", 2, 11), ("C", 2, 10)]
)
def test_an_owned_city_grows_unless_an_enemy_is_on_land_in_its_region(ground, column, value):
    scene = Scene(ground)
    scene.put(1, at(column), "recon")
    scene.pass_turns()
    assert scene.city(0).value == value


def test_a_value_stays_from_one_to_thirty():
    large, small = Scene("0", value=30), Scene("0", value=1)
    small.put(1, at(1))
    large.pass_turns(), small.pass_turns()
    assert (large.city(0).value, small.city(0).value) == (30, 1)


def test_cities_yield_half_their_value_and_two_more_near_a_headquarters_from_the_second_turn():
    scene = Scene("0 . . . . . . . 0 0")
    scene.put(0, at(4), "headquarters"), scene.put(0, at(4), "headquarters")
    scene.city(23, 15).owner, scene.city(23, 15).is_supply = None, False
    scene.pass_turns()
    assert scene.view().side.buy_points == 80
    scene.city(0).value, scene.city(8).value, scene.city(9).value = 12, 9, 20
    before = scene.score()
    scene.do(EndPhase())
    assert (scene.view().side.buy_points, scene.score() - before) == (80 + 24, 41)
