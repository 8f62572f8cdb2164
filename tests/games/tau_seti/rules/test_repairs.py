import pytest

from rexqt.games.tau_seti.commands import Load
from rexqt.games.tau_seti.events import BaseChanged, Blockaded, Repaired, TurnEnded
from rexqt.games.tau_seti.rules import economy, repairs
from tests.games.tau_seti.scenes import BLUE, RED, RULES, Scene

DOCK = (903, 903)


@pytest.mark.parametrize(
    ("at", "reactors", "is_owned"), [((399, 300), 1, False), ((400, 300), 1, True), ((356, 355), 0, True)]
)
def test_owning_a_base_takes_an_army_and_no_powered_enemy_in_the_quadrant(at, reactors, is_owned):
    scene = Scene()
    scene.army(1)
    scene.ship("raider", at, RED, rct=reactors)
    scene.turn()
    assert scene.view().owned_bases == [1] * is_owned
    assert scene.saw(BaseChanged) == [BaseChanged(1, None, BLUE)] * is_owned
    assert scene.saw(TurnEnded)[0].income == 50 + 300 * is_owned
    assert not scene.saw(BaseChanged, RED)


def test_a_base_is_lost_to_an_enemy_army_or_by_leaving_it():
    scene = Scene()
    scene.army(1)
    army, ship = scene.army(2), scene.ship("raider", (640, 640))
    scene.turn()
    scene.army(1, RED)
    scene.do(Load(ship.id, army.id))
    assert economy.income(scene.view()) == 350
    scene.turn()
    assert scene.saw(BaseChanged) == [BaseChanged(1, BLUE, None), BaseChanged(2, BLUE, None)]
    assert scene.side().record.bases_taken == 2


def test_income_keeps_its_fractions_and_is_floored_once():
    assert economy.earnings(RULES, 5, owned=3, bases=7, points=25) == 369
    assert economy.earnings(RULES, 5, owned=0, bases=7, points=0) == 50


@pytest.mark.parametrize(
    ("controllers", "incomes"),
    [(("human", "human"), [0, 90]), (("easy", "hard"), [0, 90]), (("human", "easy"), [50, 50])],
)
def test_each_side_has_its_own_multiplier_unless_a_person_plays_the_computer(controllers, incomes):
    scene = Scene("players.1.multiplier=0", "players.2.multiplier=9", controllers=controllers)
    scene.turn()
    assert [side.ru - 5000 for side in scene.state.sides] == incomes


def test_repair_mends_the_set_rate_in_module_order_at_2_ru_each_and_needs_no_reactor():
    scene, bills = Scene(), []
    scene.ship("frigate", DOCK, rct=0, eng=2, srl=0)
    for _ in range(4):
        scene.turn()
        bills += [(event.modules, event.cost) for event in scene.saw(Repaired)]
    assert bills == [({"rct": 2, "eng": 1}, 6), ({"eng": 1, "srl": 2}, 6), ({"srl": 1}, 2)]


def test_repair_stops_when_the_money_runs_out_and_comes_before_income():
    scene = Scene()
    ship = scene.ship("frigate", DOCK, rct=0, eng=2, srl=0)
    scene.fund(5)
    scene.turn()
    assert (ship.damaged, scene.side().ru) == (5, 1 + 50)


def test_restocking_is_free_and_fills_only_undamaged_launchers():
    scene = Scene()
    sound, broken = scene.ship("raider", DOCK), scene.ship("raider", (904, 903), lrm=2)
    sound.rounds["lrm"], broken.rounds["lrm"] = [0] * 5, [0] * 5
    scene.fund(0)
    scene.turn()
    assert (sound.rounds["lrm"], broken.rounds["lrm"]) == ([2] * 5, [2, 2, 0, 0, 0])
    assert [event.rounds for event in scene.saw(Repaired)] == [10, 4]


def test_a_ship_must_be_at_rest_at_its_star_base_or_at_a_base_that_is_owned_by_then():
    scene = Scene()
    scene.army(1)
    places = [(350, 350), (640, 640), (899, 903), (96, 96)]
    ships = [scene.ship("tug", at, eng=4) for at in places] + [
        scene.ship("tug", DOCK, velocity=(1, 0), eng=4)
    ]
    scene.turn()
    assert [ship.damaged for ship in ships] == [0, 1, 1, 1, 1]
    assert [repairs.check_dock(scene.view(), ship) is None for ship in ships] == [True] + [False] * 4


def test_a_powered_enemy_in_the_quadrant_stops_repairs_and_the_owner_is_told():
    scene = Scene()
    ships = [scene.ship("raider", (903 + n, 903), eng=1) for n in range(2)]
    scene.ship("scout", (999, 999), RED)
    scene.turn()
    assert ([ship.damaged for ship in ships], scene.saw(Blockaded)) == ([1, 1], [Blockaded()])
