import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt

from rexqt.client.kit.missions import drafts, words
from rexqt.client.kit.missions.listing import MissionList
from rexqt.client.kit.missions.planner import Planner
from rexqt.core.game import HUMAN
from rexqt.games.invasion.events import Bogged
from rexqt.games.rex.forces import Forces
from rexqt.games.rex.rules import scanning
from rexqt.staff.missions.forecasts import Forecast
from rexqt.staff.missions.plans import Ferry, Operation, SetMission
from tests.games.beachheads import carry_on
from tests.games.invasion import scenes as invasion
from tests.games.rex import scenes as rex

REX = """
    .A0 .A0 .   ~   ~ ~ . . . . .
    .A0 .A0 .C0 ~H0 ~ ~ . . . . .Cn
    .A0 .A0 .   ~   ~ ~ . . . . .
"""
INVASION = """
    I0 I0 .  ~  ~ ~ . . . . .
     I0 I0 @0 T0 ~ ~ . . . . @n
    I0 I0 .  ~  ~ ~ . . . . .
"""


def rex_scene(players=(HUMAN,)):
    scene = rex.Scene(REX, players, rules={"quick_victory": False})
    scanning.spot(scene.play(), scene.side, scene.at(10, 1), is_known=True)
    return scene


@pytest.fixture(params=["rex", "invasion"])
def side(request, person):
    is_rex = request.param == "rex"
    person.play(rex_scene() if is_rex else invasion.Scene(INVASION, players=(HUMAN, "passive"), known=True))
    return lambda: person.view.side


def planner(person):
    return person.window.findChild(Planner)


def test_an_operation_is_planned_adjusted_started_and_paused_by_keyboard(person, side):
    person.press("Ctrl+I", "Return")
    plan, first = planner(person), planner(person).gist.text()
    assert "Odds" in first
    person.press("Space", "Down", "Space", "Down", "Space")
    assert plan.gist.text() != first
    assert plan.roster.topLevelItem(0).checkState(0) == Qt.CheckState.Unchecked
    person.press("B")
    beach = person.front.pointer.cursor
    person.press("Up" if beach >= person.tile(0, 1) else "Down", "Return", "Return")
    (operation,) = side().missions.values()
    assert operation.beach != beach
    assert plan.isHidden() or not plan.isVisible()
    assert person.was_told("mustering")
    person.choose("pause_mission")
    assert side().missions[1].is_paused
    person.choose("resume_mission")
    assert not side().missions[1].is_paused
    person.choose("cancel_mission")
    assert not side().missions


def test_a_route_is_drawn_by_mouse_and_a_click_overseas_takes_it(person, side):
    person.choose("ferry_route")
    person.click(2, 1)
    assert "port of yours" in " ".join(person.hover(4, 1))
    person.click(6, 1)
    person.push(planner(person).confirm)
    assert isinstance(side().missions[1], Ferry)
    person.click(1, 1)
    assert "By Ferry" in " ".join(person.hover(7, 0))
    person.click(7, 0)
    assert len(side().missions[1].passengers) == 1


def test_the_first_end_of_a_route_is_not_answered_with_a_complaint(person):
    person.play(invasion.Scene(INVASION, players=(HUMAN, "passive"), known=True))
    person.choose("ferry_route")
    person.click(6, 1)
    assert person.hover(6, 1) == ("Now pick the other end",)
    person.click(6, 1)
    assert person.was_told("two different ends")


def test_a_plan_says_where_units_are_and_why_one_cannot_go_and_its_lines_stay_put(person, qtbot):
    person.play(invasion.Scene("I0 @0 T0 ~ . @n", players=(HUMAN, "passive"), known=True))
    person.press("Ctrl+I", "Return")
    plan = planner(person)
    qtbot.waitUntil(plan.roster.isVisible)
    top = plan.roster.y()
    assert [plan.roster.topLevelItem(row).text(2) for row in (0, 1)] == ["0, 0", "2, 0"]
    assert not plan.hitch.isVisible()
    person.press("Down", "Space")
    plan.layout().activate()
    assert "Infantry: has no place aboard" in plan.hitch.text()
    assert plan.hitch.isVisible()
    assert plan.roster.y() == top


def ticks(plan):
    items = map(plan.roster.topLevelItem, range(plan.roster.topLevelItemCount()))
    return [item.checkState(0) == Qt.CheckState.Checked for item in items]


def test_many_lines_of_a_plan_are_ticked_together(person):
    person.play(invasion.Scene(INVASION, players=(HUMAN, "passive"), known=True))
    person.press("Ctrl+I", "Return", "Ctrl+A", "Space")
    assert not any(ticks(planner(person)))
    person.press("Home", "Shift+Down", "Shift+Down", "Space")
    assert ticks(planner(person)) == [True] * 3 + [False] * 4
    person.press("Space")
    assert ticks(planner(person)) == [True] * 2 + [False] * 5


def test_a_box_leaves_a_ferry_its_ship_unless_that_is_all_there_is(person):
    scene = rex_scene()
    ship = scene.at(3, 1)
    scene.do(SetMission(1, Ferry(units=(ship.id,), piers=(scene.tile(2, 1), scene.tile(6, 1)))))
    person.play(scene)
    person.drag((0, 0), (4, 2), held=Qt.KeyboardModifier.ShiftModifier)
    assert len(person.front.post.party) == 6 and ship.id not in person.front.post.party
    person.drag((3, 0), (4, 2), held=Qt.KeyboardModifier.ShiftModifier)
    assert person.selected is ship


def test_a_narrow_list_of_missions_takes_more_lines_to_say_why_one_has_stopped(person):
    scene = rex_scene()
    scene.do(SetMission(1, Ferry(units=(scene.at(3, 1).id,), piers=(scene.tile(2, 1), scene.tile(6, 1)))))
    scene.side.missions[1] = replace(scene.side.missions[1], trouble="no_fuel", is_paused=True)
    person.play(scene)
    person.press("Ctrl+Shift+I")
    table = person.window.findChild(MissionList).table
    table.resize(450, 200)
    assert table.rowHeight(0) >= 2 * table.fontMetrics().height()


def test_a_transport_that_is_ticked_brings_its_troops():
    scene = rex_scene()
    ship, forces = scene.at(3, 1), Forces(scene.view)
    army = scene.add(ship, "army")
    blank = Operation(target=scene.tile(10, 1), rendezvous=ship.tile)
    assert drafts.joined(forces, blank, [ship.id]).units == (ship.id, army.id)


def test_a_loaded_ship_at_sea_calls_for_troops_that_are_ticked_ashore():
    scene = rex_scene()
    ship, ashore = scene.at(3, 1), scene.at(1, 1)
    laden = (ship.id, scene.add(ship, "army").id)
    plan = Operation(units=laden, target=scene.tile(10, 1), rendezvous=ship.tile, beach=scene.tile(6, 1))
    forces = Forces(scene.view)
    assert ashore.id in drafts.review(forces, replace(plan, units=(*laden, ashore.id))).hitches
    assert not drafts.review(forces, drafts.joined(forces, plan, [ashore.id])).hitches


def test_good_odds_are_not_green_while_a_transport_is_likely_to_be_sunk(monkeypatch):
    forces = Forces(rex_scene().view)
    plan = Operation(target=next(iter(forces.objectives)), rendezvous=0)
    for peril, tone in ((0.0, "good"), (0.9, "warning")):
        monkeypatch.setattr(drafts, "forecast", lambda *_, peril=peril: Forecast(chance=0.99, peril=peril))
        assert drafts.review(forces, plan).tone == tone


def test_the_gold_button_tells_of_a_victory_as_one(person):
    scene = invasion.Scene("@0 I0I0I0I0I0I0I0I0 @n . . @n", players=(HUMAN, "passive"), known=True)
    scene.do(SetMission(1, Operation(units=tuple(scene.view().side.units), target=2, rendezvous=1)))
    carry_on(scene, 1)
    person.play(scene)
    assert str(person.front.agenda.first_task().title) == "An operation has succeeded"


def test_the_buttons_of_the_mission_list_leave_no_hole(person):
    person.play(invasion.Scene(INVASION, players=(HUMAN, "passive"), known=True))
    person.press("Ctrl+I", "Return", "Return")
    missions = person.window.findChild(MissionList)
    for id in ("pause_mission", "resume_mission"):
        missions.resize(800, 150)
        missions.layout().activate()
        shown = [button for button in missions.buttons.values() if not button.isHidden()]
        assert missions.buttons[id] in shown
        assert (len(shown), len({button.y() for button in shown})) == (5, 1)
        person.choose(id)


def test_escape_discards_a_plan_and_gives_no_order(person):
    scene = person.play(rex_scene())
    person.press("Ctrl+I", "Return", "Esc")
    assert not scene.side.missions
    assert not planner(person).roster.topLevelItemCount()


def test_with_many_units_selected_an_operation_is_planned_for_those_alone(person, side):
    chosen = list(side().units)[1:]
    person.front.post.select_many(chosen)
    person.press("Ctrl+I", "Return", "Return")
    assert side().missions[1].units and set(side().missions[1].units) <= set(chosen)
    assert next(iter(side().units)) not in side().missions[1].units


def test_an_operation_is_told_to_press_on_and_its_city_can_then_be_sent_another_wave(person, side):
    person.press("Ctrl+I", "Return", "P")
    assert planner(person).press_on.isChecked()
    person.press("Return")
    assert side().missions[1].presses_on
    person.press("Ctrl+I", "Return")
    assert not planner(person).press_on.isChecked()


def test_a_ferry_that_has_lost_its_ship_to_other_orders_says_so():
    forces = Forces(rex_scene().view)
    assert "no ship" in str(words.state(forces, Ferry(piers=(0, 6))))
    sunk = Ferry(units=(999,), piers=(0, 6), trouble="blocked")
    assert "no ship" in str(words.state(forces, sunk)) and "no ship" in str(words.stoppage(forces, sunk))


def test_a_ferry_that_a_computer_left_paused_is_to_do_and_becomes_the_players_when_confirmed(person):
    scene = rex_scene()
    piers, ships = (scene.tile(2, 1), scene.tile(6, 1)), (scene.at(3, 1).id,)
    scene.do(SetMission(1, Ferry(units=ships, piers=piers, is_paused=True, by_computer=True)))
    person.play(scene)
    [need] = [need for need in person.window.front.post.needs.queue() if need.topic == "mission 1"]
    assert "a computer began" in str(need.text)
    need.run()
    person.press("Return")
    assert person.view.side.missions == {1: Ferry(units=ships, piers=piers)}


def test_a_route_that_a_porter_works_counts_it_among_its_forces():
    scene = rex_scene()
    ferry = Ferry(units=(scene.add(scene.at(2, 1), "aero_porter").id,), piers=(0, 6))
    assert "1 carrier" in str(words.strength(Forces(scene.view), ferry))


def test_an_operation_against_a_city_with_no_name_is_called_by_its_place():
    forces = Forces(rex_scene().view)
    target = next(iter(forces.objectives))
    forces.objectives[target] = forces.objectives[target]._replace(name="")
    operation = Operation(target=target, rendezvous=target)
    assert str(words.title(forces, operation)) == "Operation ({}, {})".format(*forces.grid.column_row(target))


def test_troops_on_a_mission_do_not_fill_the_log_with_hard_ground(person):
    scene = invasion.Scene("@0 I0I0I0 w w w w w w @n", players=(HUMAN, "passive"), known=True)
    scene.do(SetMission(1, Operation(units=tuple(scene.view().side.units), target=8, rendezvous=5), "muster"))
    carry_on(scene, 5)
    assert scene.events(Bogged)
    person.play(scene)
    log = person.window.log
    (row,) = (row for row, line in enumerate(log.lines()) if "mustering" in line)
    assert not any("short of movement" in line for line in log.lines())
    assert log.item(row).font().bold()
