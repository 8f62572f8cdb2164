"""Ending a round, and ending the game."""

import pytest
from PySide6.QtWidgets import QApplication

from rexqt.client.notes import Urgency
from rexqt.client.rex import advice, reach
from rexqt.games.rex.commands import EndRound
from rexqt.staff.orders import Standby
from tests.client.dialogs import ENTER, ESCAPE, building, button, click_row
from tests.client.reading import mentions
from tests.games.rex.scenes import Scene, skirmish, watchful


def test_ending_the_round_lists_what_is_left_undone(person):
    scene = skirmish(".C0 .A0")
    scene.at(0).lines["aero"].research_turn = 1
    person.play(scene)
    person.press("E", answers=[ESCAPE])
    for words in (("Army", "orders"), ("Town 1", "idle"), ("Town 1", "research", "Aero")):
        assert mentions(person.dialogs.texts, *words)
    assert person.match.turn == 1


def test_a_line_of_that_list_leads_to_its_piece(person):
    scene = person.play(skirmish(".C0 .A0 .T0"))
    person.press("E", answers=[lambda dialog: click_row(dialog.table, 2)])
    assert person.selected is scene.at(2) and person.match.turn == 1


def test_that_list_begins_with_the_most_urgent_and_names_no_unit_twice(person):
    scene = skirmish(".C0 .A0 ~ ~ ~ ~ ~ ~G0")
    scene.add(scene.at(0), "fuel_depot")
    scene.at(7).fuel = 7
    person.play(scene)
    lines = []

    def read(dialog):
        lines.extend(row.cells[0] for row in dialog.table.rows)
        dialog.reject()

    person.press("E", answers=[read])
    assert "Gunship" in lines[0] and not any("Gunship" in line for line in lines[1:])


def test_a_round_opens_with_the_peril_of_the_unit_that_it_selects_and_of_no_other(person):
    scene = skirmish(".C0 ~ ~ ~ ~ ~ ~G0 ~F0")
    scene.add(scene.at(0), "fuel_depot")
    scene.next_turn()
    scene.at(6).fuel = scene.at(7).fuel = 7
    person.play(scene)
    assert person.selected is scene.at(6) and person.was_told("Gunship", "fuel")
    assert not person.was_told("Fighter")


def test_idle_production_stops_a_player_once_and_an_idle_unit_every_turn(person):
    person.play(skirmish(".C0 .A0"))
    person.press("E", answers=[ENTER])
    person.press("E", answers=[ENTER])
    person.press("S", "E")
    assert person.match.turn == 4


def test_a_newcomer_is_warned_of_low_fuel_no_scout_and_unsurveyed_ground(person):
    scene = skirmish(".C0 . . . . .A0", fog=True)
    scene.at(5).fuel = 3
    scene.next_turn()
    person.play(scene)
    for words in (("Army", "fuel"), ("no scout",), ("unsurveyed",)):
        assert mentions(person.warnings, *words)
    assert person.was_told("Army", "fuel") and len(person.window.toasts.texts()) == 1
    person.press("P", answers=[building("Hover-Scout")])
    assert not mentions(person.warnings, "no scout")


def test_standing_orders_run_as_the_round_ends(person):
    army = person.play(skirmish(".C0 .A0 . . . . . .")).at(1)
    person.click(7)
    person.end_turn()
    assert army.tile == person.tile(3)
    person.end_turn()
    assert (army.tile, person.match.turn) == (person.tile(5), 3)


def test_a_march_that_sights_an_enemy_stops_the_round_from_ending(person):
    scene = skirmish(".C0 .S0 . . . . . . . . . . .An", rules=watchful("hover_scout", "army"))
    scout = scene.at(1)
    person.play(scene)
    person.click(11)
    person.end_turn()
    person.press("E")
    assert person.match.turn == 2 and person.selected is scout
    assert advice.needs_orders(person.view, scout) and person.was_told("enemy")


def test_resigning_asks_first_and_ends_in_defeat(person):
    person.play(skirmish(".C0 .A0"))
    person.choose("resign", [ENTER])  # Cancel is the default.
    assert person.window.seat.is_acting
    person.choose("resign", [button("Resign")])
    assert mentions(person.card, "Defeat")


def test_after_the_verdict_the_map_can_be_looked_at_but_not_played(person):
    person.play(skirmish(".C0 .A0"))
    person.choose("resign", [button("Resign")])
    person.press("Return")
    person.hover(1)
    person.click(0)
    person.press("E", "C", "H", "K", "Return")
    assert not person.card and person.was_told("over")


def test_a_rival_who_holds_most_cities_wins(person):
    picture = ".C0 . . . . . . .C1 .C1 .C1"
    person.play(Scene(picture, players=("human", "passive"), rules={"victory.turns_running": 2}))
    person.end_turn()
    assert person.was_told("Seat 1", "win")
    person.end_turn()
    assert mentions(person.card, "Defeat") and mentions(person.card, "Seat 1")
    person.push(person.window.screen_card.buttons[-1])
    assert person.window is None and person.client.launcher.isVisible()


def test_a_warning_that_was_listed_as_the_turn_ended_is_not_toasted(person):
    person.play(skirmish(".C0 .A0"))
    person.press("E", answers=[ENTER])
    assert person.warnings and not person.window.toasts.texts()


def test_the_turns_left_without_a_city_are_counted_down(person):
    person.play(skirmish(".A0 . .", rules={"quick_victory": True, "victory.turns_without_city": 5}))
    assert mentions(person.warnings, "no city", "5 turns")
    person.end_turn()
    assert person.was_told("no city", "4 turns")


@pytest.mark.parametrize("enemy", ["A", "T"])
def test_a_threat_to_a_city_is_judged_by_the_same_reach_that_the_map_shows(enemy):
    view = skirmish(f".C0 .A0 .{enemy}n ~ . ~" + " ." * 14).view
    ((tile, seen),) = (each for each in reach.known_enemies(view) if not view.is_base(each[1]))
    within = reach.within_reach(view, tile, seen, range(view.grid.area))
    assert 0 in within and 19 not in within and set(within) == reach.of_enemy(view, tile, seen)


@pytest.mark.parametrize("is_hasty", [False, True])
def test_after_the_computers_a_round_opens_over_several_frames_unless_it_is_skipped(person, is_hasty):
    person.play(skirmish(".C0 .A0" + " ~" * 12 + " .C1", players=("human", "passive")))
    person.press("Esc")
    window = person.window
    window.seat.act([EndRound()])
    while person.match.awaits_bot:
        QApplication.processEvents()
    assert window.is_busy and person.selected is None
    if is_hasty:
        window.canvas.stage.skip()
    else:
        person.wait()
    assert not window.is_busy and person.selected.kind == "army"


def test_units_at_rest_that_are_short_of_fuel_share_one_line_of_advice():
    scene = skirmish(".C0 . . . . .A0 .A0 .G0 ~G0")
    scene.add(scene.at(0), "fuel_depot")
    for unit in map(scene.at, range(5, 9)):
        unit.fuel, unit.order = 6, Standby()
    peril, shared = (need for need in advice.warnings(scene.view) if "nearest depot" in str(need.text))
    assert (peril.urgency, peril.piece) == (Urgency.PERIL, scene.at(8).id)
    assert shared.urgency == Urgency.ADVICE and "2 more" in str(shared.text)
