from tests.client.reading import mentions
from tests.client.rex.yard import built
from tests.games.rex.scenes import skirmish


def test_a_settler_founds_a_settlement_that_collects_until_it_is_suspended(person):
    scene, _ = built(person, "settler_unit", ".C0 . . . . .o")
    assert mentions(person.hover(1), "cannot stand next to")
    assert mentions(person.hover(2), "would collect 1 oil")
    person.click(2)
    person.end_turn()
    assert person.sees("would collect 1 oil", within=person.front.unit_panel)
    person.order("found", by="button")
    town = person.selected
    assert town.kind == "settlement" and person.sees("was founded")
    person.end_turn()
    assert scene.side.harvest == {scene.tile(5): town.id}
    person.right_click(5)
    person.press("Esc")
    person.right_click(5)
    assert person.sees("Collected by Settlement")
    person.click(2)
    person.order("suspend")
    person.end_turn()
    assert scene.side.harvest == {} and person.canvas.counters[town.tile].badge == "suspend"


def test_a_hydro_settler_makes_a_bridge_that_a_tank_crosses(person):
    scene, _ = built(person, "hydro_settler_unit", ".C0 ~ ~ ~\n~ .T0 ~ .")
    tank = scene.at(1, 1)
    person.click(2, 1)
    person.order("found")
    person.click(1, 1)
    assert mentions(person.hover(2, 1), "Enter Settlement")
    person.click(3, 1)
    for _ in range(2):
        person.end_turn()
    assert tank.tile == scene.tile(3, 1)


def test_an_anti_sat_builder_builds_its_defence_inside_a_city(person):
    scene, _ = built(person, "anti_sat_builder", ".C0 . .")
    person.order("found")
    assert (person.selected.kind, person.selected.inside) == ("anti_sat_defense", scene.at(0).id)


def test_a_settlement_lists_its_garrison_and_asks_for_no_orders(person):
    scene = skirmish(".C0 . . .V0 .")
    army = scene.add(scene.at(3), "army", moves=0)
    person.play(scene)
    person.click(3)
    assert [row.key for row in person.front.unit_panel.cargo.rows] == [army.id]
    assert person.front.unit_panel.cargo.isVisible() and "orders" not in person.front.top_bar.next.text()
    person.click(4)
    assert person.selected is None and not person.was_told("cannot be moved")


def test_an_enemy_settlement_is_a_named_town_that_never_fades(person):
    rules = {"objects.army.scanning": 100, "objects.settlement.being_scanned": 100}
    scene = skirmish(".C0 . . . . . . . .A0 .Vn", rules=rules)
    scene.play().remove(scene.at(8))
    scene.side.round = scene.state.public.turn = 5
    person.play(scene)
    counter = person.canvas.counters[scene.tile(9)]
    assert (counter.is_city, counter.label, counter.faded) == (True, "Settlement", False)
