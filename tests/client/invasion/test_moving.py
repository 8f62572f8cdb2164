"""Movement mode and survey mode."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from rexqt.staff.orders import GoTo
from tests.client.dialogs import ENTER, button, typing
from tests.client.invasion.field import active, pick, place_of, play
from tests.client.reading import mentions

MEADOW = """
    . . .  . .
     . . .  . .
    . . A0 . .
     . . .  . .
    . . .  . .
"""


def test_each_direction_has_a_digit_a_letter_and_a_keypad_key_and_up_and_down_do_nothing(person):
    scene = play(person, MEADOW, {"units.armor.speed": 20})

    def walk(keys):
        return [person.press(key) or place_of(person, scene.unit()) for key in keys]

    assert walk("28") == [(2, 2)] * 2
    assert walk("963147") == [(2, 1), (3, 1), (4, 2), (3, 3), (2, 3), (2, 2)]
    assert walk("YHBVFT") == [(2, 1), (3, 1), (4, 2), (3, 3), (2, 3), (2, 2)]
    QTest.keyClick(person.canvas, Qt.Key.Key_Home, Qt.KeyboardModifier.KeypadModifier)
    assert place_of(person, scene.unit()) == (1, 1)


def test_a_click_steps_drains_the_movement_bar_and_can_be_undone(person):
    scene = play(person, "A0 f .", known=True)
    assert person.front.unit_panel.movement.left == 2
    assert "Costs 90 movement points, and it has 120" in person.hover(1)
    person.click(1)
    assert (scene.unit().tile, person.front.unit_panel.movement.left) == (1, 0.5)
    assert "Hard going: 50% to get in; a failure costs the turn" in person.hover(2)
    person.press("Ctrl+Z")
    assert active(person).tile == 0


def test_units_are_offered_oldest_first_and_wait_sends_one_back_for_good(person):
    first, second, third = play(person, "I0 I0 I0").units()
    assert active(person) is first
    person.press("W")
    assert active(person) is second
    person.press("Space")
    assert active(person) is third and second.moves == 0
    person.press("S")
    assert active(person) is first and person.canvas.counters[2].badge == "on_sentry"
    person.press("E")
    assert active(person) is second


def test_a_far_click_shows_its_arrival_and_then_runs_by_itself_until_it_sees_an_enemy(person):
    unit = play(person, "I0 . . . I1 .").unit()
    assert "4 hexes: arrives on turn 4" in person.hover(4)
    person.click(4)
    person.press("E", "E")
    assert (unit.tile, unit.order) == (2, GoTo(4))
    person.press("E")
    assert unit.order is None and person.was_told("has seen an enemy")


def test_a_march_goes_on_after_a_save_and_a_load(person, tmp_path):
    play(person, "I0 . . .", known=True)
    person.click(3)
    person.press("Ctrl+S", answers=[typing(tmp_path / "march.rexsave")])
    person.client.open(tmp_path / "march.rexsave")
    person.wait()
    person.press("E", "Shift+R")
    assert person.canvas.counters[2].badge == "move_to"


def test_a_march_waits_for_the_end_of_the_turn_and_can_be_countermanded(person):
    unit, other = play(person, "I0 . . . . I0", known=True).units()
    person.click(3)
    person.press("Space", "E")
    assert unit.tile == 1 and active(person) is other
    person.press("Space")
    assert person.front.top_bar.next.text().startswith("Move 1 unit")
    person.click(1)
    person.press("O", "F")
    assert unit.tile == 0


def test_a_unit_that_arrives_with_its_last_step_is_offered_as_the_next_turn_begins(person):
    unit = play(person, "I0 . .", known=True).unit()
    person.click(2)
    person.press("E", "Return")
    assert (person.match.turn, unit.tile, unit.order) == (3, 2, None) and active(person) is unit


def test_a_unit_that_an_enemy_has_stopped_is_offered_ahead_of_older_ones(person):
    _, scout = play(person, "I0 . . I0 . I1 .").units()
    person.press("N")
    person.click(6)
    person.press("E")
    assert scout.tile == 4 and active(person) is scout


def test_the_odds_are_spelt_out_with_every_modifier(person):
    play(person, "hI0 mA1", prepare=lambda scene: setattr(scene.unit(seat=1), "is_fortified", True))
    assert person.hover(1)[:3] == (
        "Attack Seat 1’s Armor: 5.91% to win",
        "Attack 70: efficiency 50, +20 for high ground in hills",
        "Defence 100: efficiency 50, +30 for high ground in mountains, +20 dug in",
    )


def test_an_aircraft_passes_its_point_of_no_return_only_when_the_player_insists(person):
    fighter = play(person, "@0F0 . . . . .", {"units.fighter.range": 6}, known=True).unit()
    assert person.canvas.area_layer.areas["return"].tiles == {0, 1, 2, 3}
    person.press("6", "6", "6")
    person.press("6", answers=[ENTER])
    assert fighter.tile == 3
    person.press("6", answers=[button("anyway")])
    assert person.canvas.counters[4].badge == "warning" and "point of no return" in person.warnings[0]


def test_neither_a_skip_nor_the_end_of_the_turn_loses_an_aircraft_unasked(person):
    fighter = play(person, "@0F0 . . . .", {"units.fighter.range": 6}).unit()
    person.click(2)
    person.press("Space", answers=[ENTER])
    assert fighter.moves == 240
    person.press("E", answers=[button("Send home")])
    assert (person.match.turn, fighter.tile, fighter.fuel) == (2, 0, 6)


def test_aircraft_that_must_turn_for_home_are_offered_before_idle_troops(person):
    def prepare(scene):
        for fighter in scene.units()[1:]:
            fighter.fuel = fighter.tile

    _, first, second = play(person, "@0 I0 F0 F0 . .", prepare=prepare, known=True).units()
    assert active(person) is first
    person.press("R")
    assert active(person) is second


def test_survey_mode_inspects_changes_production_sets_a_goal_and_selects(person):
    scene = play(person, "I0 @0 f . A0", known=True)
    infantry, armor = scene.units()
    person.press("5", "6", "P")
    pick(person, "Armor")
    assert person.view.side.cities[1].product == "armor" and active(person) is infantry
    person.press("H")
    assert person.sees("Forest", within=person.front.unit_panel) and infantry.tile == 0
    person.press("M")
    assert infantry.order == GoTo(2)
    person.press("G", "F", "F", "F", "Q")
    assert active(person) is infantry
    person.press("G", "H", "H", "H", "Return")
    assert active(person) is armor and person.front.post.surveyed is None


def test_what_lies_under_the_fog_shows_in_no_hint_route_or_advice(person):
    def previews(drawing):
        play(person, drawing)
        hovers = [(person.hover(column), person.canvas.mark_layer.route) for column in range(1, 7)]
        person.press("A")
        return hovers, person.hint, person.canvas.counters, person.canvas.area_layer.areas["reach"].tiles

    assert previews("A0 . . . . . .") == previews("A0 . ^ I1 @n ~ S1")


@pytest.mark.parametrize("wraps", [True, False])
def test_the_cursor_the_threats_and_a_march_cross_only_an_edge_that_wraps(person, wraps):
    play(person, "A0 . . . @0 . . @1 . . . . . I1", wraps=wraps, known=True)
    person.press("Ctrl+E", "G")
    assert ("West: Seat 1’s Infantry" in person.canvas.accessibleDescription()) == wraps
    threat = person.canvas.area_layer.areas.get("threat")
    assert bool(threat and 0 in threat.tiles) == wraps
    person.press("F")
    assert person.front.pointer.cursor == (13 if wraps else 0)
    person.press("Esc")
    assert mentions(person.hover(13), "Attack") == wraps
