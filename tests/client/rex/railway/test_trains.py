"""Driving trains, and making and changing their schedules."""

import pytest

from rexqt.core.game import HUMAN
from rexqt.games.rex.schedules import Call, Pause, Waypoint
from rexqt.staff.orders import KeepSchedule
from tests.client import dialogs
from tests.client.reading import mentions
from tests.games.rex.scenes import skirmish

LINE = """
    .C0 .#R0 .# .# .# .# .# .V0 .m
    .   .    .  .  .  .  .  .   .g
"""
FORK = """
    .C0 .#R0 .# .# .  .
    .   .    .  .  .# .#
    .   .    .  .# .  .
"""


def railway(person, picture=LINE, pooled=False, **options):
    scene = skirmish(picture, rules={"pooled": pooled}, **options)
    scene.add(scene.at(0), "fuel_depot")
    scene.side.features[:] = scene.state.features
    return person.play(scene)


def plot(person, *columns):
    person.press("Shift+J")
    for column in columns:
        person.click(column)


def dock(person):
    return person.window.docks["trains"].widget()


def stops(person, number=1):
    return person.view.side.schedules[number].stops


def loop(person):
    return person.canvas.line_layer.lines["schedule"]


def test_a_train_from_the_catalogue_is_driven_by_a_click(person):
    scene = skirmish(".C0 .# .# .#")
    scene.at(0).lines["terra"].level, scene.side.credits = 2, 100
    scene.add(scene.at(0), "fuel_depot")
    person.play(scene)
    person.click(0)
    person.press("P", answers=[dialogs.building("Rail Transport")])
    for _ in range(4):
        person.end_turn()
    person.click(3)
    assert person.at(3).kind == "rail_transport"


def test_a_train_asks_the_way_at_a_junction_as_the_hover_said(person):
    train = railway(person, FORK).at(1)
    assert mentions(person.hover(5, 1), "ask the way", "column 4, row 1")
    person.click(5, 1)
    assert train.tile == person.tile(4, 1) and person.was_told("junction")


def test_a_train_that_finds_its_own_way_does_not_ask(person):
    train = railway(person, FORK).at(1)
    person.order("own_way", by="button")
    assert not mentions(person.hover(5, 1), "ask the way")
    person.click(5, 1)
    assert train.tile == person.tile(5, 1)


def test_a_train_scheduled_by_clicks_feeds_a_city_for_ten_turns_with_no_further_order(person):
    scene = skirmish(LINE, rules={"pooled": False, "objects.army.cost.oil": 0})
    city, train = scene.at(0), scene.at(1)
    scene.add(city, "fuel_depot")
    scene.side.features[:], scene.side.credits = scene.state.features, 500
    city.stock = dict.fromkeys(city.stock, 0)
    person.play(scene)
    plot(person, 7, 0, 7)
    person.click(0)
    person.press("P", answers=[dialogs.building("Army")])
    job = city.lines["terra"].job
    job.repeat = True
    assert not job.is_paid
    for _ in range(10):
        person.end_turn()
    assert person.match.turn == 11 and train.order == KeepSchedule()
    assert scene.side.record.built["army"] >= 2
    assert mentions(person.window.log.lines(), "left", "mineral", "at Town 1")
    assert not mentions(person.window.log.lines(), "took on")


def test_scheduled_trains_run_at_the_turns_end_with_no_prompt_and_leave_the_camera_alone(person):
    train = railway(person, ".C0 .#R0" + " .#" * 60).at(1)
    plot(person, 60, 0, 60)
    person.end_turn()
    person.click(0)
    shown = person.canvas.camera.shown
    for _ in range(4):
        person.press("E")
    assert train.tile == person.tile(41) and person.canvas.camera.shown == shown


def test_the_keyboard_makes_a_schedule_with_a_wait(person):
    scene = railway(person)
    person.press("Shift+J", "Left", "Return", "Right", "Right", "Return", "Return", "Return", "Esc")
    assert stops(person)[1:] == (Waypoint(scene.tile(2)), Pause(2))
    assert stops(person)[0].base == scene.at(0).id and scene.at(1).order == KeepSchedule()


def test_a_settlement_loads_what_it_collects_and_a_city_unloads_everything(person):
    railway(person)
    plot(person, 7, 0)
    assert stops(person)[0].transfers == {"grain": 15, "mineral": 15}
    assert stops(person)[1].transfers == {"grain": -30, "mineral": -30, "oil": -30}
    assert person.sees("Round trip: 2 turns", within=dock(person))
    assert {text for line in loop(person) for text in line.stops.values()} == {"1", "2"}


def test_a_broken_leg_and_a_lack_of_fuel_are_shown(person):
    railway(person, ".C0 .#R0 .# . .# .V0")
    plot(person, 2)
    assert mentions(person.hover(5), "No rail leads to stop 2")
    person.click(5)
    assert {line.tone for line in loop(person)} == {"danger"}
    assert person.sees("No stop has fuel", within=dock(person))


def test_bare_ground_is_no_stop(person):
    railway(person)
    person.press("Shift+J")
    person.click(3, 1)
    assert person.was_told("tile of rail") and not person.view.side.schedules


def test_the_dock_reorders_removes_renames_and_deletes(person):
    scene = railway(person, pooled=True)
    plot(person, 7, 4, 0, 7)
    editor = dock(person).editor
    person.click_row(editor.stops, 2)
    assert not editor.transfers["oil"].isVisible()
    for id in ("up", "wait"):
        person.push(editor.buttons[id])
    dialogs.strike(editor.turns, "Up")
    person.click_row(editor.stops, 0)
    person.push(editor.buttons["remove"])
    assert stops(person) == (Call(scene.at(0).id), Pause(2), Waypoint(scene.tile(4)))
    person.push(editor.buttons["rename"], [dialogs.typing("<b>Ore</b>")])
    assert editor.schedules.currentText() == "<b>Ore</b>"
    person.push(editor.buttons["delete"])
    assert not person.view.side.schedules and scene.at(1).run is None and not loop(person)


def test_the_dock_sets_what_a_call_loads(person):
    railway(person)
    plot(person, 7, 0, 7)
    editor = dock(person).editor
    person.click_row(editor.stops, 0)
    oil = editor.transfers["oil"]
    dialogs.strike(oil.way, "End")
    assert oil.amount.text() == "all" and stops(person)[0].transfers["oil"] == -30
    dialogs.type_over(oil.amount, "4")
    dialogs.strike(oil.amount, "Return")
    assert stops(person)[0].transfers["oil"] == -4 and person.sees("unload 4 oil", within=editor)


def test_the_dock_takes_a_train_off_assigns_it_and_moves_its_pointer(person):
    train = railway(person).at(1)
    plot(person, 7, 0, 7)
    panel = dock(person)
    person.click_row(panel.report.table, 0)
    person.push(panel.buttons["take_off"])
    assert train.run is None
    person.push(panel.buttons["assign"])
    person.click_row(panel.editor.stops, 1)
    person.push(panel.buttons["bind_for_stop"])
    assert train.run.stop == 1 and "Rail Transport" in panel.editor.stops.rows[1].cells[-1]
    assert person.sees("Next stop: Town 1", within=person.front.unit_panel)


def test_a_train_resumes_its_schedule_after_a_detour(person):
    train = railway(person).at(1)
    plot(person, 7, 0, 7)
    person.click(3)
    assert train.order is None
    person.order("resume")
    assert train.order == KeepSchedule()


def test_priority_cargo_waits_for_its_train_and_is_delivered(person):
    scene = skirmish(LINE)
    army = scene.add(scene.at(0), "army")
    person.play(scene)
    person.click(1)
    plot(person, 0, 7, 0)
    person.click(1)
    person.order("consign", answers=[dialogs.ENTER])
    for _ in range(2):
        person.end_turn()
    assert army.inside == scene.at(7).id and mentions(person.window.log.lines(), "Army", "by rail")


def test_a_train_whose_line_is_blocked_says_so(person):
    railway(person, ".C0 .#R0 .#D0 .# .V0")
    plot(person, 4, 0, 4)
    person.end_turn()
    assert mentions(person.window.log.lines(), "is held", "Fuel Depot")
    person.end_turn()
    assert mentions(person.warnings, "is held", "Fuel Depot", "column 2")


def test_a_train_whose_next_stop_is_lost_asks_for_orders(person):
    scene = railway(person)
    plot(person, 7, 0, 7)
    scene.play().destroy(scene.at(7), "shot")
    person.window.seat.revision += 1  # As a rival's round would have.
    person.click(0)
    person.press("N", "Shift+G")
    assert person.selected is scene.at(1) and person.was_told("next stop has been lost")


def test_the_dock_opens_without_shifting_the_map_and_shows_fuel_and_load(themed, person):
    railway(person)
    person.window.showNormal()
    person.window.resize(1366, 768)
    person.press("C")
    corner, height = person.canvas.camera.corner, person.canvas.height()
    person.press("F7")
    assert person.canvas.height() < height and person.canvas.camera.corner == corner
    table = dock(person).report.table
    assert table.columnViewportPosition(3) <= table.viewport().width()


@pytest.mark.parametrize("key", ["F7", "F6"])
def test_the_docks_are_blank_between_two_people(person, key):
    scene = skirmish(".C0 .#R0 .# .V0 . . . . . . .C1", players=(HUMAN, HUMAN))
    scene.add(scene.at(0), "spy_satellite")
    person.play(scene)
    person.press("Return", "Return")
    person.click(1)
    plot(person, 3, 0, 3)
    person.press("F7", key)
    assert person.sees("Town 1")
    person.end_turn()
    assert person.card and not any(map(person.sees, ("Town 1", "Rail Transport", "Spy", "Round trip")))
    assert not dock(person).editor.schedules.count() and not any(person.canvas.line_layer.lines.values())
