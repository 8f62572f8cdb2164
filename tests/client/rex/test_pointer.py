"""Selecting, previewing and moving, by mouse and by the keyboard's cursor."""

from rexqt.games.rex.events import Attacked
from rexqt.games.rex.rules import odds
from rexqt.staff.orders import Follow, GoTo
from tests.client.reading import mentions
from tests.games.rex.scenes import deadly, skirmish, watchful


def attacks(person):
    return [event for event in person.window.seat.news if isinstance(event, Attacked)]


def test_a_click_selects_a_unit_and_another_moves_it(person):
    army = person.play(skirmish(".C0 .T0 . .A0 . .")).at(3)
    person.click(3)
    assert person.selected is army and person.sees("Army", within=person.front.unit_panel)
    person.click(5)
    assert person.at(5) is army and person.canvas.counters[army.tile].picture == "army"


def test_arrows_step_and_the_keys_between_them_step_diagonally(person):
    scout = person.play(skirmish(".C0 .S0 . .\n. . . .")).at(1)
    person.press("Right", "PgDown", "4")
    assert person.at(2, 1) is scout


def test_hovering_shows_the_route_with_the_turn_and_fuel_that_the_march_then_has(person):
    army = person.play(skirmish(".C0 .A0 . . . . .", beyond="~")).at(1)
    before = person.match.state_hash()
    hint = person.hover(6)
    assert mentions(hint, "turn 3") and mentions(hint, "fuel", "25")
    assert person.canvas.mark_layer.route and person.match.state_hash() == before
    person.click(6)
    for _ in range(2):
        person.end_turn()
    person.press("G")
    assert (person.match.turn, army.tile, army.fuel) == (3, person.tile(6), 25)


def test_hovering_an_enemy_shows_the_odds_and_rolls_no_dice(person):
    scene = person.play(skirmish(".C0 . . . .A0 .Tn", rules=watchful("army", "laser_tank")))
    before, tile = person.match.state_hash(), scene.tile(5)
    chances = odds.attack_odds(scene.view, scene.at(4), scene.side.sightings[tile], tile, scene.tile(4))
    assert mentions(person.hover(5), f"{chances.percent:.3g}%")
    assert person.match.state_hash() == before


def test_a_click_on_a_distant_enemy_closes_the_range_and_fires(person):
    rules = watchful("laser_tank", "army") | deadly("laser_tank", "army")
    scene = person.play(skirmish(".C0 . . . .T0 . .An", rules=rules))
    person.click(6)
    assert scene.at(6) is None and person.at(5).kind == "laser_tank"
    assert scene.tile(6) not in person.canvas.counters


def test_an_attack_by_keys_starts_on_the_nearest_enemy(person):
    person.play(skirmish(".C0 . . . .A0 .Tn", rules=watchful("army", "laser_tank")))
    person.press("A", "Return")
    assert attacks(person)[0].target.tile == person.tile(5)


def test_move_to_by_keys(person):
    army = person.play(skirmish(".C0 .A0 . . . .")).at(1)
    person.press("M", "Right", "Right", "Right", "Return")
    assert (army.tile, army.order) == (person.tile(3), GoTo(person.tile(4)))


def test_escape_drops_an_aim_and_then_the_selection(person):
    army = person.play(skirmish(".C0 .A0 . .")).at(1)
    person.press("M", "Right", "Esc")
    assert person.selected is army and person.front.pointer.aim is None
    person.press("Esc")
    assert person.selected is None and army.order is None


def test_a_move_beyond_the_fuel_is_refused_with_the_reason_that_the_hover_gave(person):
    scene = skirmish(".C0 .T0 . . . . .")
    scene.at(1).fuel = 3
    person.play(scene)
    (reason,) = person.hover(6)
    person.click(6)
    assert "fuel" in reason and person.was_told(reason) and person.at(1).order is None


def test_a_step_onto_forbidden_ground_says_why(person):
    person.play(skirmish(".C0 .T0 ^"))
    person.press("Right")
    assert person.was_told("mountains") and person.at(1)


def test_a_step_off_a_flat_map_is_refused_and_one_over_the_seam_is_taken(person):
    person.play(skirmish(".A0 . .C0 ."))
    person.press("Left")
    assert person.was_told("edge")
    person.play(skirmish(".A0 . .C0 .", wrap=True))
    person.press("Left")
    assert person.at(3).kind == "army"


def test_a_right_click_on_a_friend_follows_it(person):
    scene = person.play(skirmish(".C0 .A0 . . . .T0"))
    army = scene.at(1)
    person.right_click(5)
    assert army.order == Follow(scene.at(5).id) and army.tile == scene.tile(3)


def test_following_a_city_by_keys_enters_it(person):
    scene = person.play(skirmish(".C0 . .A0"))
    army = scene.at(2)
    person.press("F", "Left", "Left", "Return")
    assert army.inside == scene.at(0).id


def test_the_cursor_selects_without_moving_anything(person):
    scene = person.play(skirmish(".C0 .A0 . .T0"))
    person.press("K", "Right", "Right", "Return")
    assert person.selected is scene.at(3) and scene.at(1).kind == "army"


def test_inspecting_a_city_in_sight_shows_its_tech_levels(person):
    scene = skirmish(".C0 . . . . .S0 . . .Cn", rules=watchful("hover_scout"))
    scene.at(8).lines["aero"].level = 4
    scene.next_turn()
    person.play(scene)
    person.right_click(8)
    assert person.sees("Aero 4", within=person.front.unit_panel)


def test_a_city_that_holds_its_fire_warns_and_fires_at_a_click(person):
    scene = skirmish(".C0 . .An", rules=watchful("headquarters", "army"))
    scene.at(0).auto_fire = False
    person.play(scene)
    person.end_turn()
    assert person.was_told("Town 1", "enemy") and not attacks(person)
    person.click(0)
    person.click(2)
    assert attacks(person)[0].attacker.tile == scene.tile(0)
