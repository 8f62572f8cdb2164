import pytest

from rexqt.games.rex.commands import CancelJob, Disband, Produce, PutFirst
from rexqt.games.rex.events import Built
from rexqt.games.rex.rules import production
from tests.games.rex.scenes import deadly, skirmish

NO_INCOME = {"cities.tax": 0}


def wealth(scene):
    return *scene.side.stock.values(), scene.side.credits


def built(scene):
    return [event.kind for event in scene.events(Built)]


def job(city, tech="terra"):
    return city.lines[tech].job


def test_a_unit_is_paid_for_at_the_start_and_appears_fuelled_and_ready_after_its_build_time():
    scene = skirmish(".C0", rules=NO_INCOME)
    city, depot = scene.at(0), scene.add(scene.at(0), "fuel_depot")
    scene.do(Produce(city.id, "army"))
    assert wealth(scene) == (18, 19, 20, 96)
    scene.next_turn()
    assert built(scene) == []
    scene.next_turn()
    army = scene.view.contents(city)[-1]
    assert (army.kind, army.fuel, army.moves, depot.fuel) == ("army", 30, 2, 420)
    assert (job(city), wealth(scene)) == (None, (18, 19, 20, 96))


def test_a_city_builds_one_thing_on_each_line_at_once():
    scene = skirmish(".C0")
    for kind in ("army", "terra_porter", "hover_scout", "gun_boat"):
        scene.do(Produce(scene.at(0).id, kind))
    scene.next_turn(3)
    assert sorted(built(scene)) == ["gun_boat", "hover_scout", "terra_porter"]


def test_a_type_needs_the_level_of_its_own_technology():
    scene = skirmish(".C0")
    city = scene.at(0)
    city.lines["aero"].level = 5
    assert scene.refusal(Produce(city.id, "laser_tank")) == "Laser Tank needs Terra level 2."
    assert scene.refusal(Produce(city.id, "aero_fighter")) == ""


@pytest.mark.parametrize("kind", ["city", "headquarters", "settlement", "resource_container", "dragon"])
def test_no_city_builds_a_city_or_a_type_that_is_not_in_the_table(kind):
    assert skirmish(".C0").refusal(Produce(1, kind)) == "No city can build that."


def test_cancelling_refunds_the_resources_but_not_the_money():
    scene = skirmish(".C0")
    scene.do(Produce(1, "photon_cannon"), CancelJob(1, "terra"))
    assert wealth(scene) == (20, 20, 20, 91)
    assert "Nothing is being built" in scene.refusal(CancelJob(1, "terra"))


def test_a_repeating_job_starts_again_at_once_and_can_be_told_to_stop_at_no_loss():
    scene = skirmish(".C0")
    scene.do(Produce(1, "army", repeat=True))
    scene.next_turn(5)
    scene.do(Produce(1, "army", repeat=False))
    scene.next_turn()
    assert (built(scene), job(scene.at(0))) == (["army"] * 3, None)


def test_an_unaffordable_job_waits_without_blocking_or_reserving_anything():
    scene = skirmish(".C0", rules=NO_INCOME)
    city = scene.at(0)
    scene.side.stock["mineral"] = 3
    scene.do(Produce(city.id, "photon_cannon"), Produce(city.id, "hover_scout"))
    scene.next_turn(5)
    assert (job(city).is_paid, job(city).progress, built(scene)) == (False, 0, ["hover_scout"])
    scene.do(CancelJob(city.id, "terra"))
    assert wealth(scene) == (19, 2, 19, 96)


@pytest.mark.parametrize(("is_promoted", "paid"), [(False, [False, True]), (True, [True, False])])
def test_waiting_jobs_are_served_oldest_first_unless_one_is_put_first(is_promoted, paid):
    scene = skirmish(".C0 . .C0", rules={"cities.tax": 1})
    newer, older = scene.at(0), scene.at(2)
    scene.side.credits = 0
    scene.do(Produce(older.id, "army"), Produce(newer.id, "army"))
    assert "first in the queue already" in scene.refusal(PutFirst(older.id, "terra"))
    if is_promoted:
        scene.do(PutFirst(newer.id, "terra"))
    scene.next_turn()
    assert [job(newer).is_paid, job(older).is_paid] == paid


def test_a_guard_adds_a_hit_a_turn_to_the_wounded_and_overflows_into_a_new_one():
    scene = skirmish(".C0")
    city, growth = scene.at(0), []
    city.hits = 6
    scene.do(Produce(city.id, "guard"))
    assert job(city).kind == "guard"
    for _ in range(5):
        scene.next_turn()
        growth.append((city.hits, scene.view.guards(city)))
    assert (growth, city.holds) == ([(7, 2), (8, 2), (9, 3), (10, 3), (10, 3)], [])


@pytest.mark.parametrize(
    ("hits", "turns", "growth"), [(4, 2, [2, 4]), (2, 4, [0, 1, 1, 2]), (7, 3, [2, 4, 7])]
)
def test_a_guards_hits_come_evenly_over_its_build_time(hits, turns, growth):
    scene = skirmish(".C0", rules={"objects.guard.hits": hits, "objects.guard.build_turns": turns})
    scene.do(Produce(1, "guard"))
    for gained in growth:
        scene.next_turn()
        assert scene.at(0).hits == 2 * hits + gained


def test_at_the_guard_limit_wounds_cannot_be_healed():
    scene = skirmish(".C0")
    scene.at(0).hits = 9
    assert "all the guards" in scene.refusal(Produce(1, "guard"))


@pytest.mark.parametrize(("increment", "level", "limit"), [(1, 1, 3), (1, 5, 7), (3, 2, 6), (0, 5, 3)])
def test_a_repeating_guard_job_stops_at_the_limit_that_the_highest_level_sets(increment, level, limit):
    scene = skirmish(".C0", rules={"cities.guard_increment": increment})
    city = scene.at(0)
    city.lines["hydro"].level = level
    scene.do(Produce(city.id, "guard", repeat=True))
    scene.next_turn(24)
    assert (city.hits, job(city)) == (4 * limit, None)


@pytest.mark.parametrize(("cities", "most"), [(2, 289), (21, 289), (22, 297), (41, 563)])
def test_building_stops_short_of_ten_below_a_ceiling_of_300_or_14_a_city(cities, most):
    scene = skirmish(".C0")
    scene.state.public.city_count = cities
    assert production.most_objects(scene.view) == most


def test_at_the_ceiling_a_finished_unit_waits_while_guards_and_captures_go_on():
    rules = {"ceiling": {"objects": 6, "per_city": 0, "margin": 1}} | deadly("battle_cruiser", "guard")
    scene = skirmish(".C0 .A0 .A0 ~X0 .Cn", rules=rules | {"objects.guard.shots": 0})
    scene.do(Produce(1, "gun_boat"), Produce(1, "guard"))
    scene.next_turn(4)
    scene.attack(scene.at(3), 4)
    assert (built(scene), production.object_count(scene.view)) == (["guard"], 5)
    scene.do(Disband(scene.at(1).id), Disband(scene.at(2).id))
    scene.next_turn()
    assert built(scene) == ["guard", "gun_boat"]


def test_a_cancelled_guard_refunds_only_the_share_that_it_has_not_served():
    scene = skirmish(".C0 .", rules={**NO_INCOME, "objects.guard.cost.grain": 8})
    city = scene.at(0)
    scene.do(Produce(city.id, "guard"))
    scene.next_turn(3)
    scene.do(CancelJob(city.id, "terra"))
    assert (city.hits, scene.side.stock["grain"]) == (11, 14)
