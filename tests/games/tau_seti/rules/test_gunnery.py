import pytest

from rexqt.games.tau_seti.commands import Fire, HoldFire, Mark
from rexqt.games.tau_seti.events import ResolutionBegan, Volley
from rexqt.games.tau_seti.rules import combat, gunnery
from rexqt.games.tau_seti.ships import STAR_BASE, Tag
from tests.games.tau_seti.scenes import BLUE, RED, Scene

BUTT = {"rct": 9, "eng": 9, "scn": 9, "srl": 9, "lrl": 9}
"""It has neither defences nor armour, so every pick tells."""


@pytest.mark.parametrize(
    ("weapon", "reach", "damage"), [("srl", 10, 1), ("lrl", 20, 2), ("srm", 20, 2), ("lrm", 40, 4)]
)
def test_each_working_module_fires_one_shot_that_never_misses(weapon, reach, damage):
    scene = Scene()
    ship = scene.ship({"rct": 1, "scn": 1, weapon: 4}, (500, 500), **{weapon: 3})
    near, far = scene.ship(BUTT, (500 + reach, 500), RED), scene.ship(BUTT, (499 - reach, 500), RED)
    assert f"{reach + 1} away" in scene.refusal(Fire(ship.id, weapon, scene.number(far)))
    scene.turn([Fire(ship.id, weapon, scene.number(near))])
    assert near.damaged == scene.side().record.modules_disabled == 3 * damage
    scene.turn()
    assert near.damaged == 3 * damage


@pytest.mark.parametrize(("weapon", "rounds"), [("srm", 5), ("lrm", 2)])
def test_missiles_run_out(weapon, rounds):
    scene = Scene()
    ship = scene.ship({"rct": 1, weapon: 1}, (100, 100))
    for _ in range(rounds):
        scene.turn([Fire(ship.id, weapon, STAR_BASE)])
    assert "no rounds left" in scene.refusal(Fire(ship.id, weapon, STAR_BASE))


def test_ships_fire_in_number_order_long_missiles_first_and_types_may_differ_in_target():
    scene = Scene()
    first, second = scene.ship("dreadnought", (500, 500)), scene.ship("frigate", (500, 501))
    one, other = (scene.number(scene.ship(BUTT, (x, 500), RED)) for x in (505, 506))
    aims = {"srl": one, "lrm": other, "lrl": one, "srm": other}
    scene.turn([Fire(second.id, "srm", one), *(Fire(first.id, *aim) for aim in aims.items())])
    assert [(shot.firer.number, shot.weapon, shot.harm.ship.number) for shot in scene.saw(Volley)] == [
        (first.id, "lrm", other),
        (first.id, "srm", other),
        (first.id, "lrl", one),
        (first.id, "srl", one),
        (second.id, "srm", one),
    ]


def test_a_random_side_fires_first_and_the_other_only_what_still_works_and_hulks_remain():
    firsts = set()
    for seed in range(6):
        scene = Scene(seed=seed)
        ships = [scene.ship({"rct": 1, "scn": 1, "lrm": 3}, (500 + seat, 500), seat) for seat in (BLUE, RED)]
        scene.turn(*([Fire(1, "lrm", 1)] for _ in ships))
        first = scene.saw(ResolutionBegan)[0].first
        assert (ships[first].damaged, ships[1 - first].undamaged, scene.is_afloat(ships[1 - first])) == (
            0,
            0,
            True,
        )
        firsts.add(first)
    assert firsts == {BLUE, RED}


def test_the_computers_point_defence_goes_by_its_level_only_with_the_handicap():
    def chances(scene):
        found = []
        for level in (*range(10), None):
            scene.state.public.standings[RED].level = level
            found.append(combat.handicap(scene.rules, scene.state.public, RED))
        return found

    assert chances(Scene("handicap=on")) == [0, 0, 0, 10, 10, 20, 20, 30, 30, 40, None]
    assert chances(Scene()) == [None] * 11


def test_a_handicap_reaches_real_combat():
    scene = Scene("handicap=on", "modules.pdf.chance=100")
    scene.state.public.standings[RED].level = 0
    ship, target = scene.ship("dreadnought", (500, 500)), scene.ship("dreadnought", (520, 500), RED)
    scene.turn([Fire(ship.id, "srm", scene.number(target))])
    assert {shot.fate for shot in scene.saw(Volley)[0].shots} == {"hit"}


def test_only_enemies_in_sight_can_be_fired_on():
    scene = Scene()
    ship = scene.ship("raider", (500, 500))
    scene.ship("scout", (505, 500), RED)
    assert scene.refusal(Fire(ship.id, "lrm", 1)) == "No such enemy is in sight."
    assert scene.refusal(Fire(ship.id, "lrl", STAR_BASE)) == "It has no working LRL."
    assert scene.refusal(Fire(ship.id, "eng", STAR_BASE)) == "There is no such weapon."


def test_reusing_a_mark_leaves_orders_on_the_old_ship():
    scene = Scene()
    ship = scene.ship("frigate", (500, 500))
    near, far = (Tag(RED, scene.number(scene.ship("scout", (x, 500), RED))) for x in (520, 521))
    scene.do(Mark(1, near), Fire(ship.id, "lrl", near.number), Mark(1, far), Mark(2, near), Mark(3, ship.tag))
    assert ship.targets == {"lrl": near.number}
    colours = [gunnery.mark_colour(scene.view(), ship, number) for number in (1, 2, 3, 4)]
    assert colours == ["out_of_range", "in_range", "friendly", "unused"]
    assert "1 to 8" in scene.refusal(Mark(9, near))
    scene.do(Mark(4, near), Mark(3, None))
    assert scene.side().marks == {1: far, 4: near}


def test_autoshoot_picks_at_random_among_the_star_base_and_ships_in_range_with_something_left():
    scene = Scene()
    ship = scene.ship("dreadnought", (120, 95))
    near, far = (scene.number(scene.ship("scout", (x, 95), RED)) for x in (135, 160))
    wreck = scene.ship("scout", (121, 95), RED, rct=0, eng=0, scn=0)
    picks = {
        (order.weapon, order.target)
        for salt in range(20)
        for order in gunnery.autoshoot(scene.view(), [ship], salt)
    }
    assert picks == {("lrm", near), ("lrm", far), ("lrm", STAR_BASE), ("srm", near), ("lrl", near)}
    assert not scene.refusal(Fire(ship.id, "srl", scene.number(wreck)))


def test_picks_can_be_overridden_one_by_one_or_all_held():
    scene = Scene()
    ship = scene.ship("frigate", (100, 100))
    scene.do(*gunnery.autoshoot(scene.view(), [ship]), Fire(ship.id, "srm", None))
    assert ship.targets == {"lrl": STAR_BASE, "srl": STAR_BASE}
    scene.do(HoldFire())
    assert not ship.targets
