import pytest

from rexqt.core.dice import Cup, Dice
from rexqt.files.saves import read_save, write_save
from rexqt.games.rex import supplies, supply_plans
from rexqt.games.rex.commands import Produce, SetCharter
from rexqt.games.rex.forces import Forces
from rexqt.games.rex.rules import fuel
from rexqt.staff.charters import Charter
from rexqt.staff.missions import conduct
from rexqt.staff.missions.plans import SetMission, Supply
from tests.games.beachheads import reports
from tests.games.rex.scenes import skirmish

UNPOOLED = {"pooled": False}
ROAD = """
    .C0 .L0 . . . . . . .
    .   .   . . . . . . .C0
"""
RAIL = """
    .C0 .#R0 .# .# .# .# .# .# .# .# .# .# .C0
    .   .    .  .  .  .  .  .  .  .  .  .  .
"""
SEA = ".C0 .E0 ~ ~ ~ ~ ~ ~ ~ ~ ~ . ."
PORTS = """
    .C0 ~H0 ~ ~ ~ ~ ~ ~ .  .
    .   ~   ~ ~ ~ ~ ~ ~ .C0 .
    .   ~   ~ ~ ~ ~ ~ ~ .  .
"""


def ordered(picture, cargo, goal, rules=None, depots=3, **changes):
    scene = skirmish(picture, rules={**(UNPOOLED if cargo == "goods" else {}), **(rules or {})})
    for _ in range(depots):
        scene.add(scene.at(0), "fuel_depot")
    if cargo == "goods":
        scene.at(0).stock.update(grain=60, mineral=60, oil=60)
    run = supply_plans.propose(Forces(scene.view), cargo, scene.tile(*goal))
    scene.do(SetMission(1, Supply(**{name: getattr(run, name) for name in run.__struct_fields__} | changes)))
    return scene


def run_of(scene):
    return scene.side.missions[1]


def fuel_there(scene):
    return supplies.fuel_at(scene.view, run_of(scene).goal)


def carrier(scene):
    return scene.side.units[run_of(scene).units[0]]


@pytest.mark.parametrize(
    ("picture", "goal"),
    [
        (ROAD, (8, 1)),
        (ROAD, (6, 0)),
        (RAIL, (12, 0)),
        (RAIL, (9, 1)),
        (SEA, (12, 0)),
        (PORTS, (8, 1)),
        (PORTS, (8, 2)),
    ],
    ids=["city", "field", "rail", "railside", "air", "port", "coast"],
)
def test_a_place_is_fuelled_and_again_when_it_has_run_low(picture, goal):
    scene = ordered(picture, "fuel", goal)
    for _ in range(2):
        scene.march_for(8)
        assert fuel_there(scene) >= run_of(scene).level
        assert carrier(scene).tile == run_of(scene).source
        for depot in fuel.all_depots(scene.view):
            if depot.tile != run_of(scene).source:
                scene.play().destroy(depot, "disbanded")
    assert not reports(scene)


@pytest.mark.parametrize(
    ("picture", "goal"), [(ROAD, (8, 1)), (RAIL, (12, 0)), (PORTS, (8, 1))], ids=["porter", "train", "ship"]
)
def test_a_city_is_supplied_to_its_level_and_no_further(picture, goal):
    scene = ordered(picture, "goods", goal, level=10)
    scene.march_for(18)
    assert scene.at(*goal).stock == {"grain": 10, "mineral": 10, "oil": 10}
    assert not reports(scene)


def test_a_carrier_with_a_small_tank_fills_up_for_the_way_back():
    scene = ordered(SEA, "fuel", (12, 0), {"objects.aero_porter.fuel": 17})
    scene.march_for(9)
    assert fuel_there(scene) and carrier(scene).tile == run_of(scene).source


def test_two_trains_share_a_single_line():
    scene = ordered(RAIL, "goods", (12, 0), {"objects.rail_transport.capacity": 5}, level=10)
    run = run_of(scene)
    second = scene.add(scene.at(0), "rail_transport")
    scene.do(
        SetMission(1, Supply(units=(*run.units, second.id), cargo="goods", goal=run.goal, source=0, level=10))
    )
    scene.march_for(20)
    assert sum(scene.at(12).stock.values()) == 30
    assert not reports(scene)


def test_a_source_builds_the_depot_that_it_lacks_even_under_a_governor():
    for policy in (None, "defend"):
        scene = ordered(ROAD, "fuel", (8, 1), depots=1)
        scene.do(SetCharter(scene.at(0).id, Charter(policy=policy)))
        scene.march_for(7)
        assert fuel_there(scene)


def test_a_dry_source_is_reported_once_and_the_run_goes_on_when_it_has_some():
    scene = ordered(ROAD, "fuel", (8, 1), depots=1)
    scene.do(Produce(scene.at(0).id, "army", repeat=True))
    scene.march_for(2)
    assert reports(scene) == ["source_dry"]
    scene.add(scene.at(0), "fuel_depot")
    scene.march_for(3)
    assert fuel_there(scene) and run_of(scene).trouble is None


def test_a_blocked_line_and_a_lost_carrier_are_told_apart():
    scene = ordered(RAIL, "fuel", (12, 0))
    scene.put("army", 5)
    scene.march_for(2)
    assert run_of(scene).trouble == "blocked"
    scene.play().destroy(carrier(scene), "disbanded")
    scene.march()
    assert reports(scene) == ["blocked", "no_carriers"]


def test_a_cut_line_is_reported():
    scene = ordered(RAIL, "fuel", (12, 0))
    scene.side.features[scene.tile(5)] = scene.state.features[scene.tile(5)] = 0
    scene.march_for(1)
    assert reports(scene) == ["no_way"]


def test_a_paused_run_waits_on_firm_ground_and_resumes_after_a_reload(tmp_path):
    scene = ordered(SEA, "fuel", (12, 0))
    scene.march_for(1)
    scene.do(conduct.pause(1, run_of(scene)))
    scene.march_for(2)
    assert fuel.can_rest(scene.view, carrier(scene), carrier(scene).tile) and not fuel_there(scene)
    write_save(scene.match, tmp_path / "run.rexsave")
    scene.match = read_save(tmp_path / "run.rexsave")
    scene.do(conduct.resume(Forces(scene.view), 1, run_of(scene)))
    scene.march_for(3)
    assert fuel_there(scene)


def test_an_order_that_makes_no_sense_says_why():
    scene = ordered(ROAD, "fuel", (8, 1))
    run, units = run_of(scene), run_of(scene).units

    def refusal(**changes):
        fields = {"units": units, "cargo": "fuel", "goal": run.goal, "source": run.source, "level": 9}
        return scene.refusal(SetMission(2, Supply(**fields | changes)))

    assert "pooled" in refusal(cargo="goods")
    assert "source must be" in refusal(source=3)
    assert "needs a porter" in refusal(units=())
    assert "cannot carry" in refusal(units=(scene.put("army", 4).id,))
    assert "from 1 to" in refusal(level=0)


def test_any_type_that_can_carry_a_depot_may_serve():
    rules = {"objects.hover_scout.carries": ["fuel_depot"], "objects.hover_scout.capacity": 3}
    scene = ordered(ROAD.replace("L0", "S0"), "fuel", (4, 0), rules)
    scene.march_for(4)
    assert fuel_there(scene)


def test_the_forecast_names_the_hitch_of_a_carrier_that_cannot_serve():
    scene = ordered(RAIL + "    .L0 . . . . . . . . . . . .\n    . . . . . . . . . . . . .", "fuel", (6, 3))
    run, train = run_of(scene), scene.at(1)
    assert carrier(scene).kind == "terra_porter"
    by_rail = Supply(units=(train.id,), cargo="fuel", goal=run.goal, source=run.source, level=1)
    assert "no rail" in str(supply_plans.prospect(Forces(scene.view), by_rail).hitches[train.id])


def test_the_random_player_thinks_of_supply_runs():
    scene, cup = skirmish(ROAD, rules=UNPOOLED), Cup(Dice.from_seed(1, "whims"))
    ideas = [idea for _ in range(20) for idea in supply_plans.ideas(Forces(scene.view), cup, scene.at(1))]
    assert {idea.mission.cargo for idea in ideas if not scene.refusal(idea)} == {"fuel", "goods"}
