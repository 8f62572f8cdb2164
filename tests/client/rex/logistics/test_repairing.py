from rexqt.staff.orders import Follow
from tests.client.reading import mentions
from tests.client.rex.yard import built
from tests.games.rex.scenes import skirmish


def test_a_right_click_on_a_repair_unit_mends_a_hit_a_turn(person):
    scene, repairer = built(person, "repair_unit", ".C0 . .T0")
    tank, charges = scene.at(2), repairer.charges
    tank.hits -= 2
    person.click(1)
    person.click(2)
    assert mentions(person.hover(1), "mended by Repair Unit")
    person.right_click(1)
    assert repairer.charges == charges - 1 and person.sees("was mended")
    person.end_turn()
    person.press("G")
    assert tank.hits == scene.view.spec(tank).hits and tank.order is None


def test_repair_goes_to_the_nearer_of_a_city_and_a_repair_unit(person):
    scene = skirmish(".C0 . .A0 . . . . .A0 . . .J0")
    west, east, repairer = scene.at(2), scene.at(7), scene.at(10)
    west.hits = east.hits = 1
    person.play(scene)
    person.click(2)
    person.order("repair")
    person.click(7)
    person.order("repair", by="button")
    assert east.order == Follow(repairer.id)
    assert scene.at(0).id == west.inside or west.order == Follow(scene.at(0).id)
