from msgspec import structs

from rexqt.core.game import HUMAN
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.invasion.commands import GiveOrder, Step
from rexqt.games.invasion.forces import Forces
from rexqt.staff.missions import proposals
from rexqt.staff.missions.plans import SetMission, free_number
from rexqt.staff.orders import Explore, Standby
from tests.games.beachheads import carry_on, reports
from tests.games.invasion.scenes import SURE_TO_WIN, Scene

ROAD = """
    @0 I0 I0 . @n . @n . @1
     I0 I0 . . .  . .  . .
"""
STRAIT = """
    I0 I0 I0 I0 ~  ~ ~ . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
     I0 I0 I0 @0 T0 ~ ~ . . @n . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
    I0 I0 I0 I0 ~  ~ ~ . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
     ~ ~  ~  ~  ~  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ T0
"""


def scene_of(picture):
    return Scene(picture, SURE_TO_WIN, players=(HUMAN, "passive"), known=True)


def launch(scene, target, presses_on):
    forces = Forces(scene.view())
    plan = proposals.propose(forces, target, presses_on)
    scene.do(SetMission(free_number(forces.missions), plan))
    return plan


def test_the_survivors_of_an_operation_stand_sentry():
    scene = scene_of(ROAD)
    plan = launch(scene, scene.at(4), presses_on=False)
    carry_on(scene, 10)
    units = scene.view().side.units
    assert {units[id].order for id in plan.units if id in units} == {Standby()}
    assert scene.at(6) in scene.view().side.towns


def test_one_that_presses_on_takes_the_next_free_city_but_begins_no_war():
    scene = scene_of(ROAD.replace("I0 . .", "I0 I0 ."))
    forces = Forces(scene.view())
    plan = proposals.propose(forces, scene.at(4), presses_on=True)
    scene.do(SetMission(1, structs.replace(plan, units=tuple(forces.units))))
    carry_on(scene, 10)
    assert list(scene.view().side.towns) == [scene.at(8)]
    assert [report for report in reports(scene) if report in ("onward", "taken")] == ["onward", "taken"]


def test_a_wave_fills_the_ships_at_hand_and_frees_them_once_it_has_landed():
    scene = scene_of(STRAIT)
    plan = launch(scene, scene.at(9, 1), presses_on=True)
    units, missions = scene.view().side.units, scene.view().side.missions
    (ship,) = (units[id] for id in plan.units if units[id].kind == "transport")
    assert len(plan.units) == 1 + scene.view().spec(ship).capacity
    carry_on(scene, 10, lambda: ship.order == Standby())
    assert not ship.holds
    assert ship.id not in missions[1].units


def test_troops_are_routed_through_the_blank_behind_a_charted_coast():
    scene = scene_of(STRAIT.replace("@n", "."))
    view, inland, offshore = scene.view(), scene.at(8, 1), scene.at(16, 1)
    view.side.terrain[inland] = view.side.terrain[offshore] = UNKNOWN
    afoot, afloat = map(Forces(view).ground, ("infantry", "transport"))
    assert (bool(afoot[inland]), bool(afloat[inland])) == (True, False)
    assert (bool(afoot[offshore]), bool(afloat[offshore])) == (False, True)


def test_a_step_by_hand_takes_a_unit_off_its_mission():
    scene = scene_of(ROAD)
    first, *others = launch(scene, scene.at(4), presses_on=False).units
    scene.do(Step(first, scene.at(3)))
    assert scene.view().side.missions[1].units == tuple(others)


def test_an_exploring_ship_does_not_stop_for_troops_that_it_cannot_fight():
    scene = Scene(".  .  I1 . . . . . .\n D0 ~ ~ ~ ~ ~ ~ ~ ~\n@0 . . . . . . . .", players=(HUMAN, "passive"))
    (ship,) = scene.view().side.units.values()
    scene.do(GiveOrder(ship.id, Explore()))
    scene.march()
    assert scene.view().side.sightings
    assert isinstance(ship.order, Explore)


def test_a_wave_lands_all_its_troops_though_the_first_has_taken_the_city():
    scene = scene_of("I0 I0 I0 @0 T0 ~ ~ @1 . . . . . . . . I1\n I0 I0 I0 . ~ ~ ~ . . . . . . . . . .")
    plan = launch(scene, scene.at(7), presses_on=True)
    carry_on(scene, 12)
    units = scene.view().side.units
    assert reports(scene)[-1] == "taken"
    assert not any(units[id].holds for id in plan.units if id in units)
