from rexqt.games.rex.commands import Mend
from rexqt.games.rex.events import Interrupted, Lost
from tests.games.rex.scenes import skirmish


def test_a_patient_regains_one_hit_and_loses_its_moves_and_one_is_served_a_round():
    scene = skirmish(".T0 .J0 ~X0")
    tank, ship = scene.at(0), scene.at(2)
    tank.hits = ship.hits = 1
    scene.do(Mend(1, 2))
    assert (tank.hits, tank.moves, scene.at(1).charges, scene.at(1).moves) == (2, 0, 7, 3)
    assert "has done its repair" in scene.refusal(Mend(3, 2))
    scene.next_turn()
    scene.do(Mend(3, 2))
    assert ship.hits == 2


def test_it_repairs_neither_itself_nor_guards_nor_the_whole_nor_the_distant():
    scene = skirmish(".C0 .J0 .A0 .A0")
    scene.at(0).hits = scene.at(1).hits = scene.at(3).hits = 1
    assert all(scene.refusal(Mend(patient, 2)) for patient in (1, 2, 3, 4))


def test_another_repair_unit_can_repair_it_even_across_the_seam():
    scene = skirmish(".J0 . . .J0", wrap=True)
    scene.at(0).hits = 1
    scene.do(Mend(1, 2))
    assert scene.at(0).hits == 2


def test_followers_walk_up_and_are_mended_in_turn_until_whole():
    scene = skirmish(".A0 . .J0 . .A0")
    armies = [scene.at(0), scene.at(4)]
    for army in armies:
        army.hits = 2
        scene.follow(army, scene.at(2))
    scene.march_for(3)
    assert ([(army.hits, army.order) for army in armies], scene.events(Interrupted)) == ([(4, None)] * 2, [])


def test_a_follower_is_mended_from_the_gate_of_a_settlement():
    scene = skirmish(".V0 .J0")
    army = scene.add(scene.at(0), "army", hits=3)
    scene.follow(army, scene.at(1))
    scene.march()
    assert (army.hits, army.order) == (4, None)


def test_a_follower_says_so_when_the_repair_unit_is_cargo():
    scene = skirmish(".A0 .L0")
    scene.at(0).hits = 1
    scene.follow(scene.at(0), scene.add(scene.at(1), "repair_unit"))
    scene.march()
    assert [event.cause for event in scene.events(Interrupted)] == ["blocked"]


def test_it_is_dismantled_after_eight_repairs():
    scene = skirmish("~X0 .J0")
    scene.at(0).hits = 1
    scene.follow(scene.at(0), scene.at(1))
    scene.march_for(9)
    assert (scene.at(0).hits, scene.at(1), scene.events(Lost)[0].fate) == (9, None, "spent")
    assert [event.cause for event in scene.events(Interrupted)] == ["leader_gone"]


def test_one_repair_unit_in_a_settlement_mends_it_a_hit_a_turn_and_more_add_nothing():
    scene = skirmish(".V0 .J0")
    scene.at(0).hits = 2
    crews = [scene.add(scene.at(0), "repair_unit") for _ in range(2)]
    assert "from inside" in scene.refusal(Mend(1, 2))
    scene.next_turn(2)
    assert scene.at(0).hits == 4
    scene.next_turn(2)
    assert (scene.at(0).hits, [crew.charges for crew in crews]) == (5, [5, 8])
