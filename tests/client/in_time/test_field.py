"""Battles, by mouse and by keys."""

import pytest

from rexqt.client import preferences
from rexqt.client.in_time.field.orders import ALWAYS_HAND_OVER
from rexqt.client.in_time.field.playback import weapon_of
from rexqt.files.saves import read_save, write_save
from rexqt.games.in_time.battle.fire import Shot
from rexqt.games.in_time.battle.state import DEFENDER
from rexqt.games.in_time.commands import EndStep
from rexqt.games.in_time.ground import WOODS
from rexqt.ui.canvas import Strike
from tests.client.in_time.scenes import against_computer, attack, fight
from tests.client.reading import mentions
from tests.games.in_time.scenes import RULES, Scene, at, on


def archers_and_spearmen():
    """The archers are out of range, so the battle opens with their move."""
    return fight([("archers", 0, 4), ("levy", 0, 12)], [("spearmen", 5, 4), ("archers", 7, 4)])


def test_the_default_deployment_is_adjusted_by_drag_and_click_and_dug_in(person):
    scene = person.play(against_computer(attack(["levy"], ["spearmen", "archers"]), seat=0))
    first, second = (person.canvas.grid.column_row(tile) for tile in person.canvas.counters)
    person.drag(first, (7, 0))
    person.click(*second)
    person.click(7, 13)
    person.press("I")
    assert {(each.tile, each.is_dug_in) for each in scene.battle.standing(DEFENDER)} == {
        (on(7), True),
        (on(7, 13), True),
    }
    person.click(0, 0)
    assert person.was_told("shaded zone")
    person.press("Ctrl+Z", "Y", "Ctrl+Z", "Return")
    assert scene.battle.stage != "deploy"
    assert not any(each.is_dug_in for each in scene.battle.fighters)


def test_pointing_at_a_hex_previews_flags_and_arrows_from_there(person):
    person.play(against_computer(archers_and_spearmen()))
    marks = person.canvas.marks
    assert not marks.targets
    person.hover(1, 4)
    assert marks.targets == {on(5, 4): Shot(1, 30)}
    assert mentions(person.hover(3, 4), "up to 3 damage")
    assert marks.targets[on(5, 4)] == Shot(3, 0) and marks.threats == {on(7, 4): Shot(1, 30)}


def test_the_cursor_moves_a_piece_and_undo_takes_it_back(person):
    scene = person.play(against_computer(archers_and_spearmen()))
    person.press("Right", "Right", "Return")
    assert scene.battle.fighters[0].tile == on(2, 4)
    person.press("Ctrl+Z")
    assert scene.battle.fighters[0].tile == on(0, 4)


@pytest.mark.parametrize("by", ["mouse", "keys"])
def test_choosing_an_enemy_closes_and_fires(person, by):
    scene = person.play(against_computer(archers_and_spearmen()))
    if by == "mouse":
        person.click(5, 4)
    else:
        person.press("T", "Return")
    assert not scene.battle.fighters[2].hits
    assert person.sees("destroys Spearmen") and person.sees("Seat 0 is winning")


def test_a_blocked_line_of_fire_is_named(person):
    scene = fight([("archers", 1, 4), ("archers", 1, 10)], [("levy", 4, 4), ("levy", 4, 10)])
    scene.battle.terrain = bytes(WOODS * (tile == on(2, 4)) for tile in range(len(scene.battle.terrain)))
    person.play(against_computer(scene))
    person.click(1, 4)
    assert person.hover(4, 4)[0] == "The line of fire is blocked."


def test_artillery_shows_its_splash_and_the_friends_at_risk(person):
    scene = against_computer(fight([("catapult", 0, 4), ("levy", 1, 8)], [("spearmen", 4, 4)]))
    scene.battle.fighters[1].tile = on(3, 4)
    person.play(scene)
    person.click(0, 4)
    person.press("F")
    assert mentions(person.hint, "2 to Spearmen") and mentions(person.hint, "friendly Levy")
    assert len(person.canvas.area_layer.areas["splash"].tiles) == 7
    person.press("Return")
    assert scene.battle.fighters[1].hits < 3


def test_a_right_click_shows_an_enemys_ranges(person):
    person.play(against_computer(archers_and_spearmen()))
    person.right_click(5, 4)
    assert person.sees("Heavy, 3 of 3 HP") and len(person.canvas.area_layer.areas["range"].tiles) == 6


def test_a_right_click_holds_the_preview_of_fire_from_a_hex_or_from_a_piece(person):
    scene = person.play(against_computer(archers_and_spearmen()))
    areas = person.canvas.area_layer.areas
    person.right_click(3, 4)
    person.hover(7, 13)
    assert person.canvas.marks.targets[on(5, 4)] == Shot(3, 0) and on(7, 4) in areas["range"].tiles
    assert scene.battle.fighters[0].tile == on(0, 4)
    person.right_click(0, 12)
    assert set(areas["range"].tiles) == set(RULES.field_grid.neighbours(on(0, 12)))
    person.press("Esc")
    assert "range" not in areas


def test_artillery_can_shell_a_hex_that_it_could_move_to(person):
    scene = fight([("howitzer", 1, 4)], [("tank", 4, 4)])
    scene.do(EndStep(), EndStep())
    person.play(against_computer(scene))
    assert mentions(person.hover(3, 4), "Move here") and mentions(person.hint, "press F")
    assert on(4, 4) in person.canvas.area_layer.areas["splash"].tiles
    person.press("F")
    assert mentions(person.hint, "1 to Tank")


def test_a_gun_that_cannot_move_says_why_it_cannot_fire(person):
    person.play(against_computer(fight([("howitzer", 1, 4)], [("tank", 4, 4)])))
    assert mentions(person.hover(2, 4), "too close for artillery")


def test_attack_with_all_fires_every_piece_in_range(person):
    scene = fight([("archers", 1, 2), ("archers", 1, 10)], [("spearmen", 4, 2), ("spearmen", 4, 10)])
    person.play(against_computer(scene))
    person.press("A")
    assert [each.hits for each in scene.battle.standing(DEFENDER)] == [1, 1]


def test_attack_with_all_advances_the_pieces_that_are_out_of_range(person):
    scene = person.play(against_computer(archers_and_spearmen()))
    person.press("A")
    assert not scene.battle.fighters[2].hits and scene.battle.fighters[1].tile != on(0, 12)


def test_the_first_piece_offered_can_strike_and_marks_what_it_can_close_on(person):
    person.play(against_computer(fight([("levy", 0, 0), ("horsemen", 0, 9)], [("levy", 5, 9)])))
    assert person.front.field.fighter.kind == "horsemen"
    assert person.canvas.marks.openings == {on(5, 9): Shot(3, 0)}


def test_f_fires_at_the_target_that_t_picked_and_the_card_lists_the_shots(person):
    scene = fight([("archers", 1, 2), ("archers", 1, 10)], [("spearmen", 4, 2), ("levy", 4, 10)])
    person.play(against_computer(scene))
    person.press("T", "F", "T", "F")
    card = person.front.battle_panel
    assert person.sees("2 to Spearmen", within=card) and person.sees("1 to Levy", within=card)


def test_two_pieces_change_places_at_deployment_by_keys(person):
    scene = person.play(against_computer(attack(["levy"], ["spearmen", "archers"]), seat=0))
    first, second = (person.canvas.grid.column_row(tile) for tile in person.canvas.counters)
    person.drag(first, (6, 0))
    person.drag(second, (7, 0))
    right, left = (scene.battle.occupants()[on(column)].id for column in (7, 6))
    person.press("Left", "Return")
    assert [scene.battle.fighters[id].tile for id in (right, left)] == [on(6), on(7)]


def test_the_card_follows_the_battle_to_its_result(person):
    person.play(against_computer(fight([("horsemen", 0, 9)], [("levy", 5, 9)])))
    titles = []
    person.front.field.shown.connect(lambda: titles.append(person.front.battle_panel.heading.title.text()))
    person.press("A")
    assert titles[-1] == "The battle is over"


def test_the_winner_clicks_where_the_loser_retreats(person):
    scene = person.play(against_computer(archers_and_spearmen()))
    person.click(5, 4)
    while scene.battle.stage != "retreat":
        person.press("Shift+E")
    assert person.canvas is person.front.post.canvas and person.canvas.mark_layer.route
    person.click(4, 4)
    assert scene.battle is None and scene.view(1).units_at(at(4, 4))


def test_the_docks_that_made_way_for_the_field_come_back_as_they_were(person):
    scene = against_computer(Scene())
    scene.put(0, at(0)), scene.put(1, at(1))
    person.play(scene)
    log = person.window.docks["log"]
    place = log.geometry()
    person.press("Right", "E")
    assert not log.isVisible()
    person.press("O")
    assert log.isVisible() and log.geometry() == place


def test_a_battle_is_handed_over_midway(person):
    scene = person.play(against_computer(archers_and_spearmen()))
    person.press("Space", "O")
    assert scene.battle is None and mentions(person.window.log.lines(), "won at")


def test_battles_are_always_handed_over_if_so_preferred(person):
    ALWAYS_HAND_OVER.set(True)
    scene = person.play(against_computer(attack(["archers"], ["levy"])))
    assert scene.battle is None and scene.state.public.turn == 2


def test_a_battle_saved_midway_opens_on_the_field(person, tmp_path):
    scene = person.play(against_computer(attack(["archers", "levy"], ["spearmen"] * 3)))
    scene.battle.terrain = bytes(len(scene.battle.terrain))
    person.press("Return")
    shown = dict(person.canvas.counters)
    write_save(scene.match, tmp_path / "battle.rexsave")
    scene.match = read_save(tmp_path / "battle.rexsave")
    person.window.leave()
    person.play(scene)
    assert person.canvas is person.front.field.canvas and person.canvas.counters == shown


def test_two_people_deploy_behind_a_cover_and_then_share_a_screen_with_no_secrets(person):
    scene = attack(["archers"] * 2, ["spearmen"] * 2)
    scene.put(0, at(12, 9), pieces=["catapult"]), scene.put(1, at(18, 2), pieces=["war_elephant"])
    person.play(scene)
    person.press("Return", "F2", "Return")
    assert not person.card
    person.canvas.setFocus()
    person.press("Return")
    assert mentions(person.card, "Seat 0")
    person.press("Return", "Return")
    seats = set()
    while scene.battle:
        seats.add(person.view.seat)
        assert not person.card and not {at(12, 9), at(18, 2)} & person.front.post.canvas.counters.keys()
        assert not any(map(person.sees, ("Catapult", "War elephant", "80 BP")))
        person.press("E")
    assert seats == {0, 1} and mentions(person.card, "Seat 1")


def test_one_key_skips_all_the_shots_of_a_volley(person, qtbot):
    scene = fight([("archers", 1, 2), ("archers", 1, 10)], [("archers", 4, 2), ("archers", 4, 10)])
    person.play(against_computer(scene))
    preferences.ANIMATION_SPEED.set(1)
    person.window.apply_preferences()
    person.is_patient = False
    person.press("A")
    qtbot.waitUntil(lambda: isinstance(person.canvas.effect_layer.step, Strike))
    person.press("Esc")
    played = []
    qtbot.waitUntil(lambda: played.append(person.canvas.effect_layer.step) or person.window.seat.is_acting)
    assert not any(played)


def test_weapons_suit_their_era():
    kinds = "spearmen", "archers", "catapult", "riflemen", "tank", "gunship", "strider"
    weapons = [weapon_of(RULES.pieces[kind]) for kind in kinds]
    assert weapons == ["blade", "arrows", "stone", "musket", "gun", "rocket", "beam"]
