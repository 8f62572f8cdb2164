from rexqt.core.dice import Cup, Dice
from rexqt.games.invasion.ai.rota import Rota, call_on_cities
from rexqt.games.invasion.commands import Produce
from tests.games.invasion.scenes import Scene


def test_a_city_is_asked_again_when_it_finishes_a_unit_and_not_when_it_has_only_retooled():
    scene, rota, asked = Scene("@0 . ."), Rota(Cup(Dice.from_seed(1, "rota"))), []
    scene.do(Produce(scene.at(0), "armor"))
    for _ in range(13):
        scene.next_turn()
        call_on_cities(scene.view(), rota)
        asked += [scene.match.turn] * len(rota.cities)
    assert asked == [13]
