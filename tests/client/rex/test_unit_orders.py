import pytest
from PySide6.QtWidgets import QApplication

from rexqt.games.rex.commands import GiveOrder
from rexqt.games.rex.state import Sighting
from rexqt.staff.orders import Defend, Standby, Wait
from tests.client.dialogs import strike, typing
from tests.client.reading import mentions
from tests.games.rex.scenes import deadly, skirmish, watchful

both_ways = pytest.mark.parametrize("by", ["key", "button"])


@both_ways
def test_next_unit_goes_round_at_no_loss(person, by):
    scene = person.play(skirmish(".C0 .A0 .T0"))
    person.order("next_unit", by)
    assert person.selected is scene.at(2)
    person.order("next_unit", by)
    assert person.selected is scene.at(1) and scene.at(1).moves == 2


@both_ways
def test_waiting_lasts_a_turn_and_standby_for_good(person, by):
    scene = person.play(skirmish(".C0 .A0 .T0"))
    person.order("standby", by)
    person.order("wait", by)
    assert (scene.at(1).order, scene.at(2).order) == (Standby(), Wait())
    person.end_turn()
    person.press("N")
    assert person.selected is scene.at(2) and scene.at(1).order == Standby()


def test_space_waits_and_an_order_can_be_cleared(person):
    army = person.play(skirmish(".C0 .A0")).at(1)
    person.press("Space")
    assert army.order == Wait()
    person.order("clear", "button")
    assert army.order is None


def test_an_aircraft_on_standby_asks_for_orders_when_its_fuel_is_low(person):
    scene = skirmish(".C0 ~F0")
    fighter = scene.at(1)
    fighter.fuel = 6
    person.play(scene)
    person.press("S")
    person.end_turn()
    assert fighter.order is None and person.selected is fighter and person.was_told("fuel")


def test_a_key_that_cannot_act_says_why_and_so_does_its_grey_button(person):
    person.play(skirmish(".C0 .L0"))
    person.press("U")
    button = person.front.unit_panel.buttons["unload"]
    assert person.was_told("nothing to unload")
    assert not button.isEnabled() and "nothing to unload" in button.toolTip()


def test_each_type_has_its_own_buttons(person):
    person.play(skirmish(".C0 .E0 .S0"))
    buttons = person.front.unit_panel.buttons
    assert buttons["unload"].isVisible() and "attack" not in buttons
    person.click(2)
    assert buttons["attack"].isVisible() and not buttons["unload"].isVisible()


@both_ways
def test_loading_and_unloading_in_a_city(person, by):
    scene = skirmish(".C0 .")
    porter, army = scene.add(scene.at(0), "terra_porter"), scene.add(scene.at(0), "army")
    person.play(scene)
    person.order("load", by)
    assert army.inside == porter.id
    assert [row.key for row in person.front.unit_panel.cargo.rows] == [army.id]
    person.order("unload", by)
    assert army.inside == scene.at(0).id


def test_a_porter_offers_to_take_all_the_troops_beside_it(person):
    porter = person.play(skirmish(".C0 . ~H0 .A0\n. . .A0 .")).at(2)
    strike(person.canvas, "L")
    strike(QApplication.activePopupWidget(), "Return")
    assert len(porter.holds) == 2


def test_troops_land_on_a_beach_one_by_one(person):
    scene = skirmish(".C0 ~ ~H0 .\n~ ~ ~ .")
    for _ in range(2):
        scene.add(scene.at(2), "army")
    person.play(scene)
    person.press("U")
    person.click(3, 1)
    person.press("Return")
    assert [scene.at(3, row).kind for row in (0, 1)] == ["army", "army"]


@both_ways
@pytest.mark.parametrize("picture", [".C0 . .S0 .D0", ".C0 . .S0 . . .D0"], ids=["beside", "away"])
def test_refuelling_goes_to_the_nearest_depot(person, by, picture):
    scene = skirmish(picture)
    scout = scene.at(2)
    scout.fuel = 10
    person.play(scene)
    person.order("refuel", by)
    assert scout.fuel == scene.view.spec(scout).fuel


@both_ways
def test_renaming(person, by):
    army = person.play(skirmish(".C0 .A0")).at(1)
    person.order("rename", by, [typing("Old Guard")])
    assert army.name == "Old Guard" and person.sees("Old Guard", within=person.front.unit_panel)


def test_a_name_that_is_too_long_is_refused(person):
    army = person.play(skirmish(".C0 .A0")).at(1)
    person.press("F2", answers=[typing("x" * 20)])
    assert army.name == "" and person.was_told("19")


@both_ways
def test_a_disbanded_unit_comes_back_with_undo(person, by):
    person.play(skirmish(".C0 .A0"))
    person.order("disband", by)
    assert person.tile(1) not in person.canvas.counters
    person.press("Ctrl+Z")
    assert person.selected is person.at(1) and person.tile(1) in person.canvas.counters


@both_ways
def test_an_old_sighting_shows_its_age_and_can_be_erased(person, by):
    scene = skirmish(".C0 . . . . . .S0 . . .An", rules=watchful("hover_scout", "army"))
    scene.go_to(scene.at(6), 1)
    scene.march()
    scene.next_turn(2)
    person.play(scene)
    assert person.canvas.counters[scene.tile(9)].stat == "2t"
    person.right_click(9)
    person.order("forget", by)
    assert scene.tile(9) not in person.canvas.counters


def test_undo_takes_back_a_whole_march_and_returns_to_its_unit(person):
    person.play(skirmish(".C0 .A0 . . .T0"))
    before = person.match.state_hash()
    person.click(3)
    person.choose("undo")
    assert person.match.state_hash() == before and person.selected is person.at(1)


def test_undo_is_no_way_to_scout_even_after_a_reload(person, tmp_path):
    person.play(skirmish(".C0 . . .A0 . . . . . .", fog=True))
    person.press("Right", "Ctrl+Z")
    assert person.was_told("cannot be undone") and person.at(4)
    person.press("Ctrl+S", answers=[typing(tmp_path / "war.rexsave")])
    person.press("Ctrl+O", answers=[typing(tmp_path / "war.rexsave")])
    person.press("Ctrl+Z")
    assert person.was_told("undo") and person.at(4)


def test_a_city_keeps_a_name_and_one_that_has_none_is_still_warned_of(person):
    scene = skirmish(".C0 .A0 . . .Cn")
    scene.side.sightings[4] = Sighting("city", 1, 8, 1, 1, "", (1, 1, 1))
    person.play(scene)
    assert mentions(person.hover(2), "The guards of Neutral City")
    person.click(0)
    person.press("F2", answers=[typing(" ")])
    assert person.at(0).name == "Town 1" and person.was_told("needs a name")


@both_ways
def test_a_unit_defends_the_city_at_hand_as_the_turn_ends(person, by):
    scene = person.play(
        skirmish(".C0 .T0 . .An", rules=deadly("laser_tank", "army") | watchful("laser_tank", "army"))
    )
    tank = scene.at(1)
    person.order("defend", by)
    person.end_turn()
    assert scene.at(3) is None and tank.order == Defend(scene.tile(0))


def test_planned_moves_show_a_defenders_way_back_to_its_post(person):
    scene = skirmish(".C0 . . .T0")
    scene.do(GiveOrder(scene.at(3).id, Defend(scene.tile(0))))
    person.play(scene)
    person.press("Ctrl+Shift+M")
    now, later = person.canvas.line_layer.lines["plans"]
    assert (now.tiles[0], later.tiles[-1]) == (scene.tile(3), scene.tile(0))
