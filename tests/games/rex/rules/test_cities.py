import pytest

from rexqt.games.rex.commands import ChooseHeadquarters, EndRound, GiveOrder, Produce, SetAutoFire
from rexqt.games.rex.events import Captured, DepositFound, HeadquartersMoved, Lost, Repaired
from rexqt.games.rex.state import Job
from rexqt.staff.orders import Standby
from tests.games.rex.scenes import deadly, skirmish, watchful

SIEGE = deadly("battle_cruiser", "guard", "laser_tank") | {"objects.guard.shots": 0}


def test_damage_comes_off_one_pool_and_the_guards_are_its_hits_rounded_up():
    scene = skirmish(".T0 .Cn", rules=SIEGE | {"objects.laser_tank.shots": 3})
    counts = []
    for _ in range(2):
        scene.attack(scene.at(0), 1)
        counts.append((scene.at(1).hits, scene.view.guards(scene.at(1))))
        scene.next_turn()
    assert counts == [(5, 2), (2, 1)]


def test_killing_the_last_guard_at_any_range_takes_the_city_with_one_fresh_guard_and_its_name():
    scene = skirmish("~X0 ~ ~ .Cn", rules=SIEGE | watchful("battle_cruiser"))
    old = scene.at(3)
    old.hits, old.lines["aero"].level, old.lines["terra"].job = 3, 4, Job("army", 1, is_paid=True)
    scene.next_turn(2)
    scene.attack(scene.at(0), 3)
    city = scene.at(3)
    assert (city.owner, city.hits, city.name, scene.at(0).kind) == (0, 4, old.name, "battle_cruiser")
    assert [(line.level, line.job, line.research_turn) for line in city.lines.values()] == [(1, None, 13)] * 3


@pytest.mark.parametrize(
    ("owner", "rules", "gain"), [("n", {}, 5), ("n", {"cities.plunder": 8}, 8), ("1", {}, 0)]
)
def test_a_neutral_city_holds_some_of_each_resource_and_no_fuel(owner, rules, gain):
    scene = skirmish(f"~X0 .C{owner} .A1", players=("human", "human"), rules=SIEGE | rules)
    scene.add(scene.at(1), "fuel_depot")
    scene.attack(scene.at(0), 1)
    assert (set(scene.side.stock.values()), scene.at(1).holds) == ({20 + gain}, [])


def test_a_city_changes_hands_again_and_again_and_its_garrison_dies_each_time():
    scene = skirmish("~X0 .Cn ~Xn", neutral="human", rules=SIEGE)
    for _ in range(3):
        scene.attack(scene.at(0), 1)
        scene.add(scene.at(1), "army")
        scene.end_round()
        scene.attack(scene.at(2), 1)
        scene.end_round()
    assert [event.city.owner for event in scene.events(Captured)] == [0, 1] * 3
    assert [event.fate for event in scene.events(Lost)] == ["with_city"] * 3


def lose_headquarters(picture):
    scene = skirmish(picture, neutral="human", rules=SIEGE)
    scene.end_round()
    scene.attack(scene.at(0), 1)
    scene.end_round()
    return scene


def test_a_seat_that_loses_its_headquarters_must_choose_another_and_keeps_its_stock():
    scene = lose_headquarters("~Xn .C0 . .C0 . .C0")
    assert "Choose another city" in scene.refusal(EndRound())
    scene.do(ChooseHeadquarters(scene.at(5).id))
    assert (scene.at(5).kind, scene.side.headquarters) == ("headquarters", scene.at(5).id)
    assert "only when the old one is lost" in scene.refusal(ChooseHeadquarters(scene.at(3).id))
    assert (scene.at(1).kind, scene.side.stock["oil"]) == ("city", 20)


def test_the_one_city_left_becomes_the_headquarters_unasked():
    scene = lose_headquarters("~Xn .C0 . .C0")
    assert [event.city.id for event in scene.events(HeadquartersMoved)] == [scene.side.headquarters]


def test_with_no_city_left_the_next_one_captured_is_the_headquarters():
    scene = lose_headquarters("~Xn .C0 ~X0")
    assert scene.side.headquarters is None
    scene.attack(scene.at(2), 1)
    assert scene.side.headquarters == scene.at(1).id


@pytest.mark.parametrize(("rules", "turns"), [({}, 3), ({"cities.repair": 2}, 2)])
def test_damaged_units_left_in_a_city_stand_by_and_all_mend_until_whole(rules, turns):
    scene = skirmish(".C0 .T0", rules=rules)
    tanks = [scene.add(scene.at(0), "laser_tank", hits=5) for _ in range(2)]
    scene.at(1).hits = 5
    scene.next_turn(turns - 1)
    assert [(tank.hits, type(tank.order)) for tank in tanks] == [(7, Standby)] * 2
    scene.next_turn()
    assert [(tank.hits, tank.order) for tank in tanks] == [(8, None)] * 2
    assert (len(scene.events(Repaired)), scene.at(1).hits) == (2, 5)


def test_a_unit_may_leave_before_it_is_whole():
    scene = skirmish(".C0 .")
    tank = scene.add(scene.at(0), "laser_tank", hits=2)
    scene.next_turn()
    scene.step(tank, 1)
    assert (tank.hits, tank.order) == (3, None)


def test_a_whole_unit_on_standby_in_a_city_stays_so():
    scene = skirmish(".C0")
    gunship = scene.add(scene.at(0), "gunship", fuel=1)
    scene.do(GiveOrder(gunship.id, Standby()))
    scene.next_turn(2)
    assert gunship.order == Standby()


def test_guards_do_not_heal_by_themselves():
    scene = skirmish(".C0")
    scene.at(0).hits = 5
    scene.next_turn(3)
    assert scene.at(0).hits == 5


@pytest.mark.parametrize(("rules", "turns"), [({}, 10), ({"cities.self_survey_turns": 3}, 3)])
def test_a_captor_must_survey_unless_it_holds_the_city_for_ten_turns(rules, turns):
    scene = skirmish("~X0 .Cn . . .o .g", rules=SIEGE | rules)
    scene.attack(scene.at(0), 1)
    scene.next_turn(turns - 1)
    assert scene.events(DepositFound) == []
    scene.next_turn()
    assert scene.events(DepositFound) == [DepositFound(4, "oil")]


def test_a_seat_commands_only_its_own_cities():
    scene = skirmish(".A0 .")
    assert "no such city" in scene.refusal(Produce(scene.at(0).id, "army"))
    assert "no such city" in scene.refusal(SetAutoFire(7, False))
