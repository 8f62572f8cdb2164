from rexqt.client.kit.missions.planner import Planner
from rexqt.games.rex import supplies
from tests.games.rex.scenes import skirmish

ROAD = """
    .C0 .L0 . . . . .
    .   .   . . . . .C0
"""


def test_a_place_is_kept_fuelled_from_order_to_delivery(person):
    scene = skirmish(ROAD)
    for _ in range(2):
        scene.add(scene.at(0), "fuel_depot")
    person.play(scene)
    person.press("Ctrl+H")
    person.click(4)
    assert "fuel a turn" in person.window.findChild(Planner).gist.text()
    person.press("K", "Return")
    (run,) = scene.side.missions.values()
    assert (run.source, run.level) == (scene.tile(0), 600)
    scene.march_for(2)
    assert supplies.fuel_at(scene.view, scene.tile(4))


def test_a_source_with_nothing_to_give_is_put_before_the_player(person):
    scene = skirmish(ROAD, rules={"pooled": False})
    scene.at(0).stock.update(grain=0, mineral=0, oil=0)
    person.play(scene)
    person.press("Ctrl+Shift+H")
    person.click(6, 1)
    assert "does not collect" in person.window.findChild(Planner).lacks.text()
    person.press("Return", "G")
    assert any("none to spare" in str(need.text) for need in person.front.post.needs.queue())
