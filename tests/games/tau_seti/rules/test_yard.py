import pytest

from rexqt.games.tau_seti.commands import BuildArmy, BuildShip, DefineClass, Navigate
from rexqt.games.tau_seti.designs import BOMB_CLASS
from rexqt.games.tau_seti.game import TAU_SETI
from rexqt.games.tau_seti.rules import yard
from rexqt.games.tau_seti.ships import STAR_BASE, MoveTo
from rexqt.games.tau_seti.space import distance, sector_of
from tests.games.tau_seti.scenes import HOMES, RED, Scene

DART = DefineClass("Dart", {"lrm": 2, "arm": 0, "eng": 1, "rct": 1})


def test_a_ship_is_launched_at_once_at_rest_and_loaded_and_takes_orders():
    scene = Scene()
    scene.do(DART, BuildShip(1), Navigate(1, MoveTo((500, 500))))
    ship = scene.side().ships[1]
    assert list(ship.design.modules) == ["rct", "eng", "lrm"]
    assert (distance(ship.location, HOMES[0]), ship.is_at_rest, ship.rounds) == (1, True, {"lrm": [2, 2]})
    assert scene.side().ru == 5000 - 110


def test_launches_fill_the_star_bases_sector_before_they_spill_out_of_it():
    scene = Scene()
    scene.state.public.standings[0].star_base = (900, 900)
    scene.do(DefineClass("Buoy", {"srl": 1}), *[BuildShip(1)] * 100)
    places = [ship.location for ship in scene.side().ships.values()]
    assert len(set(places)) == 100
    assert {sector_of(place) for place in places[:99]} == {(90, 90)}
    assert distance(places[99], (900, 900)) == 1
    assert scene.refusal(BuildShip(1)) == "You have 100 ships, and can have no more."


def test_no_ship_is_launched_where_a_friend_is_bound():
    scene = Scene()
    berth = yard.slipway(scene.view())
    scene.do(Navigate(scene.ship("scout", (800, 800)).id, MoveTo(berth)))
    assert yard.slipway(scene.view()) != berth


def test_no_ship_is_launched_where_an_enemy_is_seen():
    scene = Scene()
    scene.ship("scout", (850, 850))
    berth = yard.slipway(scene.view())
    scene.ship("scout", berth, RED)
    assert yard.slipway(scene.view()) != berth


@pytest.mark.parametrize(
    ("name", "modules", "refusal"),
    [
        ("A", {}, "from 1 to 100 modules"),
        ("A", {"arm": 99, "rct": 2}, "from 1 to 100 modules"),
        ("A", {"eng": 10}, "from 0 to 9 ENG"),
        ("A", {"eng": -1, "rct": 2}, "from 0 to 9 ENG"),
        ("A", {"warp": 1}, "no such module"),
        ("  ", {"rct": 1}, "needs a name"),
        ("a\nb", {"rct": 1}, "printable"),
        ("Dart ", {"rct": 1}, "already have a class called Dart"),
        ("G Bomb", {"rct": 1}, "already have"),
    ],
)
def test_an_impossible_class_is_refused(name, modules, refusal):
    scene = Scene()
    scene.do(DART)
    assert refusal in scene.refusal(DefineClass(name, modules))


def test_a_classs_name_is_only_ever_text():
    scene = Scene()
    scene.do(DefineClass("<b>{x}</b> %n", {"arm": 99, "rct": 1}))
    assert scene.refusal(DefineClass("<b>{x}</b> %n", {"rct": 1})).endswith("called <b>{x}</b> %n.")


def test_twenty_classes_are_the_most_and_the_g_bomb_takes_no_slot():
    scene = Scene()
    scene.do(*(DefineClass(f"Mark {n}", {"rct": 1}) for n in range(20)), BuildShip(BOMB_CLASS))
    assert "20 classes" in scene.refusal(DART)
    assert scene.side().ships[1].design.is_bomb
    assert scene.refusal(BuildShip(21)) == scene.refusal(BuildShip(0)) == "You have no such class."


def test_armies_appear_in_the_star_base_at_er_50():
    scene = Scene("limits.armies=3")
    scene.do(*map(BuildArmy, scene.rules.armies))
    assert [(army.base, army.er) for army in scene.side().armies.values()] == [(STAR_BASE, 50)] * 3
    assert scene.side().ru == 5000 - 600
    assert "3 armies" in scene.refusal(BuildArmy("militia"))
    assert TAU_SETI.census(scene.state) == (3, dict.fromkeys(scene.rules.armies, 1))


def test_nothing_is_built_on_credit():
    scene = Scene()
    scene.fund(139)
    assert scene.refusal(BuildShip(BOMB_CLASS)) == "That costs 140 RU, and you have 139."
    assert scene.refusal(BuildArmy("light_regular")) == "That costs 200 RU, and you have 139."
