"""The strategic map, by mouse and by keys."""

import pytest

from rexqt.games.in_time.commands import EndPhase
from rexqt.staff.orders import GoTo, Standby
from tests.client.dialogs import ENTER, ESCAPE
from tests.client.in_time.scenes import against_computer
from tests.client.reading import mentions
from tests.games.in_time.scenes import Scene, at


def test_enter_takes_the_default_army_and_then_ends_the_muster(person):
    scene = person.play(against_computer(Scene("0", is_mustering=True)))
    person.press("Return")
    side = scene.view().side
    assert side.buy_points <= 4 and [len(unit.pieces) for unit in side.units.values()] == [0, 4, 4, 4, 4]
    person.press("Return")
    assert not scene.state.public.is_mustering
    assert person.sees("Turn 1 of 20") and person.sees("5 units need orders")


def test_the_default_army_stands_towards_the_nearest_free_cities(person):
    scene = against_computer(Scene("0 . . . . . C C", is_mustering=True))
    scene.city(23, 15).owner = None
    person.play(scene)
    person.press("D")
    assert all(scene.view().grid.distance(unit.tile, at(6)) <= 5 for unit in scene.view().side.units.values())


def test_an_order_puts_the_story_away(person):
    person.play(against_computer(Scene("0", is_mustering=True)))
    person.window.show_story()
    person.press("D")
    assert not person.card


def test_a_map_that_fits_stays_centred(person):
    person.play(against_computer(Scene("0")))
    person.press("Ctrl+0")
    whole = person.canvas.camera.shown
    person.canvas.look_near(at(0))
    assert person.canvas.camera.shown == whole


def test_an_enemy_in_ones_city_raises_an_alarm_until_it_is_attacked(person):
    scene = against_computer(Scene("0"))
    scene.put(1, at(0)), scene.put(0, at(1))
    person.play(scene)
    assert person.was_told("An enemy is in") and mentions(person.warnings, "An enemy is in")
    assert person.canvas.counter_layer.tags["news"][at(0)].parts == [("warning", "Invaded")]
    person.click(0)
    assert not person.warnings


def test_a_full_supply_city_and_a_threatened_sentry_are_warned_of(person):
    scene = against_computer(Scene("0"))
    scene.city(23, 15).owner = None
    sentry, _, _ = scene.put(0, at(0)), scene.put(0, at(0)), scene.put(1, at(1))
    sentry.order = Standby()
    person.play(scene)
    assert mentions(person.warnings, "no room for a new unit") and mentions(
        person.warnings, "enemy beside it"
    )


def test_the_offer_to_spend_comes_with_a_roster(person):
    scene = against_computer(Scene("0"))
    scene.city(23, 15).owner = None
    person.play(scene)
    assert person.sees("Spend 80 BP")
    person.press("Return", answers=[ENTER])
    assert len(scene.view().units_at(at(0))[0].pieces) == 8


def test_a_unit_is_moved_at_the_muster_by_a_click_and_by_keys(person):
    scene = against_computer(Scene("0", is_mustering=True))
    unit = scene.put(0, at(0))
    person.play(scene)
    person.click(0)
    person.click(2)
    assert unit.tile == at(2)
    person.press("Right", "Right")
    assert unit.tile == at(3) and person.was_told("within 3 hexes")
    person.press("M", "Left", "Left", "Return")
    assert unit.tile == at(1)


def test_ending_the_muster_with_no_army_asks_first(person):
    scene = person.play(against_computer(Scene("0", is_mustering=True)))
    person.press("E", answers=[ESCAPE])
    assert scene.state.public.is_mustering


def test_a_move_shows_its_cost_and_the_capture_and_can_be_undone(person):
    scene = against_computer(Scene(". + C", value=20))
    scene.put(0, at(0), pieces=5)
    person.play(scene)
    hint = person.hover(2)
    assert hint[0] == "Move: 3 of 8 MP" and mentions(hint, "in 2 turns")
    person.click(2)
    assert person.canvas.counters[at(2)].guest.stat == "5"
    assert person.canvas.counter_layer.tags["news"][at(2)].parts == [("city", "2 turns")]
    person.press("Ctrl+Z")
    assert scene.view().units_at(at(0))


def test_direction_keys_step_and_a_landing_in_the_turn_of_embarking_is_refused(person):
    scene = against_computer(Scene(". . ~ ."))
    unit = scene.put(0, at(0))
    person.play(scene)
    person.press("Right", "6", "Right")
    assert unit.tile == at(2) and person.was_told("cannot land")


def test_a_march_goes_on_by_itself_as_the_next_turn_ends(person):
    scene = against_computer(Scene())
    unit = scene.put(0, at(0), pieces=9)
    person.play(scene)
    person.press("M", *["Right"] * 5)
    assert mentions(person.hint, "3 turns")
    person.press("Return")
    assert (unit.tile, unit.order) == (at(2), GoTo(at(5)))
    person.press("E")
    assert unit.tile == at(2)
    person.press("E")
    assert unit.tile == at(4)


def test_an_army_that_has_taken_a_city_is_asked_once_whether_to_stay(person):
    scene = against_computer(Scene("C", value=2))
    scene.put(0, at(0))
    person.play(scene)
    person.press("E", "Return")
    assert person.sees("1 unit", "orders") and person.was_told("make this a supply city")
    person.press("Space", "E")
    assert not person.sees("1 unit", "orders")


def test_a_click_on_a_distant_enemy_marches_up_to_it_and_does_not_attack(person):
    scene = against_computer(Scene())
    unit, _, _ = scene.put(0, at(0)), scene.put(0, at(7, 2), "recon"), scene.put(1, at(9))
    person.play(scene)
    assert mentions(person.hover(9), "leaves the attack to you")
    person.click(9)
    person.press("E", "E")
    assert (unit.tile, unit.order) == (at(6), None) and person.was_told("holds its goal")


def test_an_attack_is_estimated_marked_and_joined(person):
    scene = against_computer(Scene())
    scene.put(0, at(1), pieces=4), scene.put(0, at(3), pieces=4), scene.put(1, at(2), pieces=3)
    scene.view().side.buy_points = 0
    person.play(scene)
    hint = person.hover(2)
    assert mentions(hint, "3 pieces, the largest Levy") and mentions(hint, "% to win")
    person.click(2)
    assert person.canvas.counter_layer.tags["news"][at(2)].parts[0][0] == "attack"
    person.click(2)
    assert len(scene.view().units_at(at(2))) == 2 and person.sees("Fight 1 battle")


def test_a_camouflaged_enemy_shows_only_its_false_roster(person):
    scene = against_computer(Scene())
    scene.put(0, at(0), "recon"), scene.put(1, at(2), "camouflage", 1, ["war_elephant"] * 7)
    person.play(scene)
    person.right_click(2)
    person.press("F4")
    assert person.canvas.counters[at(2)].stat == "7" and person.sees("War elephant")
    assert not person.sees("Levy") and not person.sees("Camouflage")


def test_an_enemy_that_is_out_of_sight_stays_marked_but_faded(person):
    scene = against_computer(Scene())
    scene.put(0, at(3)), scene.put(1, at(5))
    person.play(scene)
    person.click(0)
    assert person.canvas.counters[at(5)].faded


def test_keys_switch_the_overlays_of_sight_and_command(person):
    scene = against_computer(Scene())
    scene.put(0, at(0)), scene.put(0, at(8, 8), "headquarters")
    person.play(scene)
    areas = person.canvas.area_layer.areas
    assert not {"sight", "detail", "command"} & areas.keys()
    person.press("V", "Q")
    assert (len(areas["detail"].tiles), len(areas["command"].tiles)) == (19, 61)


@pytest.mark.parametrize(("key", "words"), [("F2", "No orders"), ("F3", "Corner 1"), ("F5", "Seat 1")])
def test_a_report_opens_by_its_key(person, key, words):
    scene = against_computer(Scene("0"))
    scene.put(0, at(1))
    person.play(scene)
    person.press(key)
    assert person.sees(words, within=next(page for page in person.front.pages if page.key == key))


def test_the_verdict_names_the_top_score(person):
    scene = against_computer(Scene("0", {"turn_limit": 1}))
    person.play(scene)
    person.press("E")
    assert mentions(person.card, "Victory") and mentions(person.card, "Seat 0 has the top score")


def test_the_cover_between_two_people_hides_their_units_and_points(person):
    scene = Scene("0")
    scene.put(0, at(1), pieces=["catapult"])
    scene.do(EndPhase(), EndPhase())
    person.play(scene)
    person.press("Return", "F2", "E")
    assert mentions(person.card, "Seat 1") and not person.canvas.counters
    assert not person.sees("Catapult") and not person.sees("80 BP")


def test_a_narrow_top_bar_makes_room_for_four_scores(person):
    person.play(Scene("0", seats=4))
    person.press("Return", "Return")
    bar = person.front.top_bar
    assert bar.figures["player"].note.isVisible()
    for width in range(800, 560, -20):
        person.window.resize(width, 700)
        person.wait()
        bar.refresh()
    assert not bar.figures["score_3"].note.isVisible()


def test_a_player_with_no_city_does_not_inherit_the_last_ones_camera(person):
    scene = Scene("0")
    scene.city(16, 15).owner = None
    scene.put(1, at(22, 2)).order = Standby()
    person.play(scene)
    person.press("Return", "Return")
    person.canvas.camera.zoom_to(90)
    person.canvas.centre_on(at(1, 14))
    person.end_turn()
    person.press("Return")
    assert person.canvas.viewport().rect().contains(person.canvas.point_of(at(22, 2)))
