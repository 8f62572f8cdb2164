"""Queues, orders for new units, and governors."""

from rexqt.games.rex.commands import CancelJob, Produce, SetCharter, SetUsualPolicy, Trade
from rexqt.games.rex.events import Interrupted
from rexqt.games.rex.rules import cities
from rexqt.staff.charters import Charter, Posting
from tests.games.rex.scenes import Scene

LAND = """
    ~ .  . . . . . . . . . . . . . . .
    ~ C0 . . . . . . . . . . . . . . Cn
    ~ .  . . . . . . . . . . . . . . .
"""
QUICK = {"objects.army.build_turns": 1, "objects.fuel_depot.build_turns": 1, "quick_victory": False}


def rich(**plans):
    scene = Scene(LAND.replace("C0", ".C0").replace("Cn", ".Cn"), rules=QUICK)
    scene.side.credits = 90
    scene.side.stock.update(dict.fromkeys(scene.side.stock, 90))
    city = scene.at(1, 1)
    scene.do(SetCharter(city.id, Charter(**plans)))
    return scene, city


def jobs(city):
    return {line.job.kind for line in city.lines.values() if line.job}


def kinds(scene):
    return [unit.kind for unit in scene.side.units.values()]


def test_each_line_takes_its_own_entries_and_a_locked_type_waits_its_level():
    scene, city = rich(queue=("laser_tank", "army", "hover_scout", "army"))
    assert scene.rules.objects["laser_tank"].level > 1
    assert jobs(city) == {"army", "hover_scout"} and city.charter.queue == ("laser_tank", "army")
    scene.next_turn(2)
    assert kinds(scene).count("army") == 2 and city.charter.queue == ("laser_tank",)
    spec = scene.rules.objects["laser_tank"]
    city.lines[spec.tech].level = spec.level
    scene.next_turn()
    assert "laser_tank" in jobs(city) and city.charter is None


def test_a_queue_that_repeats_goes_round_and_a_cancelled_job_makes_way_for_the_next():
    scene, city = rich(queue=("army",), repeats=True)
    scene.next_turn(3)
    assert kinds(scene) == ["army"] * 3
    scene.do(CancelJob(city.id, scene.rules.objects["army"].tech))
    assert jobs(city) == {"army"}


def test_new_units_gather_round_the_rally_point_and_depots_stay_at_home():
    scene, city = rich()
    point, depot = scene.tile(4, 1), scene.add(city, "fuel_depot")
    scene.do(
        SetCharter(city.id, Charter(("army", "fuel_depot", "army"), postings=(Posting("go", tile=point),)))
    )
    scene.march_for(10)
    armies = [unit for unit in scene.side.units.values() if unit.kind == "army"]
    assert sorted(scene.grid.distance(unit.tile, point) for unit in armies) == [0, 1]
    assert depot.inside == city.id and not scene.events(Interrupted)


def test_a_unit_that_cannot_obey_asks_for_orders_and_says_why():
    scene, _ = rich(queue=("army",), postings=(Posting("escort", ward=999),))
    scene.next_turn()
    assert [event.cause for event in scene.events(Interrupted)] == ["no_rally"]


def test_a_governor_sees_to_fuel_says_why_and_leaves_the_players_job_alone():
    scene, city = rich(policy="balanced")
    scene.do(Produce(city.id, "hover_scout"))
    scene.march()
    assert {"hover_scout", "fuel_depot"} <= jobs(city)
    assert ("fuel_depot", "fuel") in [(each.subject, each.reason) for each in city.decisions]


def test_a_governor_for_research_researches_and_builds_no_fighters():
    scene, city = rich(policy="research")
    scene.add(city, "fuel_depot")
    scene.side.credits = 500
    for line in city.lines.values():
        line.research_turn = 1
    scene.march()
    assert any(each.reason == "research" for each in city.decisions)
    assert jobs(city) <= {"guard", "fuel_depot"}


def test_the_governor_of_the_headquarters_trades_where_the_player_has_not():
    scene, _ = rich(policy="research")
    scene.side.stock.update(oil=6, mineral=6)
    scene.do(Trade("mineral", 3))
    scene.march()
    assert scene.side.trades == {"mineral": 3, "oil": 1, "grain": -1}


def test_a_governor_that_can_build_aircraft_builds_troops_only_up_to_a_number():
    for troops, wanted in ((0, {"gunship", "army"}), (14, {"gunship"})):
        scene, city = rich(policy="expand")
        city.lines["aero"].level = 2
        for kind in ("fuel_depot", "hover_scout", "hover_scout", *["laser_tank"] * troops):
            scene.add(city, kind)
        scene.march()
        assert jobs(city) == wanted


def test_a_new_city_gets_the_usual_governor():
    scene, _ = rich()
    scene.do(SetUsualPolicy("navy"))
    assert cities.found(scene.play(), scene.side, scene.tile(8), "Newtown", 1).charter == Charter(
        policy="navy"
    )
