import pytest

from rexqt.games.tau_seti.commands import Fire
from rexqt.games.tau_seti.events import Blast, Volley
from tests.games.tau_seti.scenes import BLUE, RED, Scene

BUTT = dict.fromkeys(["rct", "eng", "scn", "shd", "pdf", "srl", "lrl", "srm", "lrm"], 9)


@pytest.mark.parametrize(
    ("x", "seat", "reactors", "blasts"),
    [(515, RED, 1, 1), (516, RED, 1, 0), (515, RED, 0, 0), (501, BLUE, 1, 0)],
)
def test_only_a_powered_enemy_within_15_sets_it_off(x, seat, reactors, blasts):
    scene = Scene()
    scene.ship("bomb", (500, 500))
    scene.ship("scout", (x, 500), seat, rct=reactors)
    scene.turn()
    assert len(scene.saw(Blast)) == blasts


def test_the_blast_strikes_both_sides_by_distance_and_spares_landed_armies():
    scene = Scene()
    bomb, army = scene.ship("bomb", (355, 356)), scene.army(1, RED)
    ships = [scene.ship(BUTT, (355 + apart, 356), seat) for apart, seat in [(15, RED), (30, BLUE), (31, RED)]]
    scene.turn()
    assert [ship.damaged for ship in ships] == [48, 3, 0]
    assert (bomb.intact, army.er >= 49) == ({"rct": 0, "arm": 5}, True)
    scene.turn()
    assert not scene.saw(Blast)


def test_repair_rearms_it():
    scene = Scene()
    bomb = scene.ship("bomb", (904, 904), rct=0)
    scene.turn()
    scene.ship("scout", (895, 904), RED)
    scene.turn()
    assert [blast.bomb.number for blast in scene.saw(Blast)] == [bomb.id]


def test_fire_sets_it_off_only_by_picking_its_reactor():
    outcomes = set()
    for seed in range(6):
        scene = Scene(seed=seed)
        ship, bomb = (
            scene.ship({"rct": 1, "scn": 1, "lrm": 1}, (540, 500)),
            scene.ship("bomb", (500, 500), RED),
        )
        scene.turn([Fire(ship.id, "lrm", scene.number(bomb))])
        outcomes.add((scene.saw(Volley)[0].harm.disabled, len(scene.saw(Blast))))
    assert outcomes == {(0, 0), (1, 1)}


@pytest.mark.parametrize("kind", [{"srl": 1}, "frigate"])
def test_any_collision_sets_it_off_even_one_that_destroys_it(kind):
    scene = Scene()
    scene.ship("bomb", (500, 500))
    scene.ship(kind, (499, 500), velocity=(1, 0))
    bystander = scene.ship(BUTT, (530, 500))
    scene.turn()
    assert bystander.damaged == 3


def test_blasts_chain_once_for_each_bomb():
    scene = Scene()
    for x in (500, 512, 524):
        scene.ship("bomb", (x, 500))
    scene.ship("scout", (485, 500), RED)
    scene.turn()
    assert [blast.location[0] for blast in scene.saw(Blast)] == [500, 512, 524]


def test_enemy_bombs_set_each_other_off():
    scene = Scene()
    for seat in (BLUE, RED):
        scene.ship("bomb", (500 + 15 * seat, 500), seat)
    scene.turn()
    assert [(blast.seat, blast.bomb is None) for blast in scene.saw(Blast)] == [(BLUE, False), (RED, True)]


def test_a_blast_costs_armies_aboard_their_share():
    scene = Scene()
    scene.ship("bomb", (500, 500))
    army = scene.army(scene.ship(BUTT, (515, 500), RED), er=81)
    scene.turn()
    assert army.er == 81 - 48


def test_a_live_bomb_spoils_an_enemy_base_in_its_quadrant():
    for reactors in (0, 1):
        scene = Scene()
        scene.army(1)
        scene.ship("bomb", (390, 390), RED, rct=reactors)
        scene.turn()
        assert scene.view().owned_bases == ([] if reactors else [1])
