from collections import Counter
from random import Random

import pytest

from rexqt.games.tau_seti import damage
from rexqt.games.tau_seti.designs import Design
from rexqt.games.tau_seti.ships import Ship
from tests.games.tau_seti.scenes import RULES

SHOTS = 4000


def fresh(**modules):
    return Ship.launch(RULES, 1, 0, Design("Target", modules), (0.5, 0.5))


def single_shots(weapon, handicap=None, **modules):
    luck = Random(1).random
    return [damage.volley(RULES, weapon, 1, fresh(**modules), luck, handicap)[0][0] for _ in range(SHOTS)]


def shares(shots):
    return {fate: count / SHOTS for fate, count in Counter(shot.fate for shot in shots).items()}


def test_three_shields_cancel_two_lasers_in_three_and_a_fifth_of_those_overload_one():
    shots = single_shots("lrl", rct=1, shd=3)
    assert shares(shots) == pytest.approx({"hit": 0.343, "shielded": 0.5256, "overloaded": 0.1314}, abs=0.02)
    assert set(shots) == {damage.Shot("hit", 2), damage.Shot("shielded", 0), damage.Shot("overloaded", 1)}


def test_two_point_defences_halve_36_percent_of_missiles_once_only():
    shots = single_shots("lrm", rct=1, pdf=2, shd=9)
    assert shares(shots) == pytest.approx({"hit": 0.64, "intercepted": 0.36}, abs=0.02)
    assert sum(shot.disabled for shot in shots) / SHOTS == pytest.approx(3.28, abs=0.04)
    assert {shot.disabled for shot in shots} == {2, 4}


def test_two_point_defences_of_a_level_8_computer_intercept_51_percent():
    shots = single_shots("srm", RULES.combat.handicaps[8], rct=1, pdf=2)
    assert shares(shots)["intercepted"] == pytest.approx(0.51, abs=0.02)


def test_defences_need_a_reactor():
    for weapon in ("srl", "srm"):
        shots, _ = damage.volley(RULES, weapon, 3, fresh(shd=9, pdf=9), lambda: 0.0)
        assert {shot.fate for shot in shots} == {"hit"}


def test_armour_stays_in_the_pool_and_absorbs_its_share():
    shots = single_shots("srl", rct=1, arm=3)
    assert sum(shot.disabled for shot in shots) / SHOTS == pytest.approx(0.25, abs=0.02)


def test_surplus_damage_is_lost():
    ship, losses = fresh(rct=1, eng=2, arm=1), {}
    assert damage.pick(RULES, ship, 200, Random(1).random, losses) == 3
    assert (ship.intact, losses) == ({"rct": 0, "eng": 0, "arm": 1}, {"rct": 1, "eng": 2})


def test_a_damaged_launcher_keeps_its_rounds_out_of_use():
    ship = fresh(lrm=3, rct=1)
    ship.rounds["lrm"] = [2, 0, 1]
    damage.pick(RULES, ship, 1, lambda: 0.0, {})
    assert (ship.rounds["lrm"], ship.missiles("lrm")) == ([1, 0, 2], 1)
    assert [damage.spend(RULES, ship, "lrm") for _ in range(2)] == [1, 0]
    assert ship.rounds["lrm"] == [0, 0, 2]


def test_a_blast_weakens_with_distance():
    assert [damage.blast(RULES, distance) for distance in (0, 15, 30, 31, 50)] == [93, 48, 3, 0, 0]
