"""Orders, by key and by button, and the advisor."""

import pytest
from PySide6.QtWidgets import QApplication

from rexqt.client.invasion.advisor import advise
from rexqt.games.invasion.state import Mine
from rexqt.staff.orders import Patrol, Standby
from tests.client.dialogs import button, strike, typing
from tests.client.invasion.field import active, play
from tests.games.invasion.scenes import SURE_TO_WIN, Scene


def test_troops_are_loaded_shipped_and_landed_and_take_a_city(person):
    scene = play(person, "I0 T0 ~ ~ . @n", SURE_TO_WIN, known=True)
    infantry, transport = scene.units()
    person.press("N", "L")
    assert person.was_told("took 1 unit", "aboard") and person.canvas.counters[1].cargo == 1
    person.click(3)
    person.press("E", "U")
    assert active(person) is infantry and person.canvas.counters[transport.tile].guest
    person.click(4)
    person.press("E")
    assert person.hover(5)[0].startswith("Assault City 5")
    person.click(5)
    assert person.was_told("You have taken City 5") and person.front.city_panel.isVisible()
    person.press("Return")
    strike(QApplication.activePopupWidget(), "F")
    strike(QApplication.activePopupWidget(), "Return")
    person.wait()
    assert person.view.side.cities[5].product == "fighter" and active(person) is transport


def test_troops_dig_in_lay_and_clear_mines_and_build_an_airbase(person):
    def mine_the_far_end(scene):
        scene.state.mines[4] = scene.state.sides[1].mines[4] = Mine(1, "land")

    scene = play(person, "I0 I0 I0 I0 .", prepare=mine_the_far_end)
    assert person.canvas.area_layer.areas["mined"].tiles == {4}
    person.press("D", "I")
    assert person.was_told("has laid a mine")
    person.order("airbase", "button")
    person.order("clear_mine", "button")
    person.press("E")
    assert [person.canvas.counters[tile].badge for tile in (0, 1)] == ["fortify", None]
    assert list(person.view.side.mines) == [1] and scene.units()[2].kind == "airbase"


def test_load_sends_troops_that_woke_aboard_back_to_sentry(person):
    ship, *troops = play(person, "T0I0I0 .").units()
    person.press("L")
    assert [unit.order for unit in troops] == [Standby()] * 2 and active(person) is ship


def test_a_ship_patrols_is_renamed_and_goes_home(person):
    ship = play(person, "@0 D0 ~ ~", known=True).unit()
    person.press("F2", answers=[typing("<b>x</b>")])
    person.press("Z", "H", "H", "Return")
    assert ship.order == Patrol(1, 3) and person.sees("Destroyer <b>x</b>")
    person.press("O", "E", "R")
    assert ship.tile == 0


def test_clicks_cycle_a_stack_and_a_right_click_joins_one(person):
    infantry, armor, other = play(person, "I0A0 I0").units()
    person.click(0)
    assert active(person) is armor and person.canvas.counters[0].stack == 2
    person.press("Q")
    assert active(person) is infantry
    person.right_click(1)
    assert infantry.tile == other.tile


def test_the_advisor_shows_its_move_with_the_odds_and_carries_it_out(person):
    scene = play(person, "A0 . dI1", SURE_TO_WIN, prepare=lambda scene: scene.add("fighter", 0, 1))
    person.press("A")
    assert person.hint[0].endswith("to win") and "Attack 125: efficiency 100, +25 into desert" in person.hint
    assert scene.units(seat=1)
    person.press("Return")
    assert not scene.units(seat=1) and scene.unit("armor").tile == 2


@pytest.mark.parametrize(
    ("drawing", "known", "gist"),
    [
        ("I0 @n", True, "Assault"),
        ("I0 . . @n", True, "Close in"),
        ("I0 mA1", True, "Stand sentry"),
        ("I0 . .", False, "Explore"),
        ("I0 T0", True, "Board"),
        ("T0 I0", True, "Load troops"),
        ("T0I0 ~ ~ @n", True, "Go next to it"),
        ("F0 . @0", True, "Go home"),
    ],
)
def test_the_advisor_has_a_sensible_move(drawing, known, gist):
    scene = Scene(drawing, known=known)
    assert str(advise(scene.view(), scene.unit()).intent.lines[0]).startswith(gist)


def test_surrender_asks_first_and_ends_in_defeat(person):
    play(person, "I0")
    person.choose("resign", [button("Surrender")])
    assert "Defeat" in person.card


def test_troops_that_a_ship_brings_to_a_city_are_offered_next(person):
    scene = play(
        person, "T0 ~ ~ @n\n I0 . . .", prepare=lambda scene: scene.add("infantry", 0, 0), known=True
    )
    person.click(2)
    assert active(person) is scene.units("infantry")[-1]


def test_one_order_lands_a_whole_cargo_and_another_puts_it_on_sentry(person):
    ship, *troops = play(person, "T0I0I0 .", known=True).units()
    person.press("Q", "Shift+M")
    assert person.hover(1)[0] == "Send 2 units here"
    person.click(1)
    assert [unit.tile for unit in (ship, *troops)] == [0, 1, 1]
    person.click(1)
    person.order("sentry_all", "button")
    assert [unit.order for unit in (ship, *troops)] == [None, Standby(), Standby()]


def test_a_stack_leaves_behind_those_that_have_other_orders_or_travel_otherwise(person):
    units = play(person, "@0I0I0I0F0 .", known=True).units()
    person.press("S", "Shift+M", "H", "Return")
    assert [unit.tile for unit in units] == [0, 1, 1, 0]


def test_clearing_the_orders_of_a_unit_that_has_moved_keeps_it_selected(person):
    first, _ = play(person, "I0 . . I0", known=True).units()
    person.click(2)
    person.click(1)
    person.press("O")
    assert first.order is None and active(person) is first
