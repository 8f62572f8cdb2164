"""Mines and detectors."""

from collections import Counter

import pytest

from rexqt.games.rex.commands import Demolish, Lay, Resign, Step
from rexqt.games.rex.events import DetectorTripped, FeatureLost, Interrupted, Lost, MineHit
from rexqt.games.rex.ground import Feature
from rexqt.games.rex.rules import routes
from tests.games.dice import tries
from tests.games.rex.scenes import skirmish

TWO = ("human",) * 2
SURE = {
    "features.detector_scanning": 100,
    "objects.army.being_scanned": 100,
    "features.detector_being_scanned": 0,
}


def trapped(picture, trap, column, rules=None, **options):
    """Seat 1, which is far away, has laid a trap."""
    scene = skirmish(picture, players=TWO, rules={"objects.guard.shots": 0, **(rules or {})}, **options)
    scene.put("fuel_depot", 1, 3, seat=1)
    scene.plant(trap, column, seat=1)
    return scene


def test_a_mine_layer_lays_one_mine_that_only_its_owner_sees_and_is_dismantled():
    scene = skirmish("~M0 ~S1 . . .A0", players=TWO)
    scene.do(Lay(1))
    scene.next_turn()
    assert [side.features[0] for side in scene.state.sides] == [Feature.MINE, Feature.NONE, Feature.NONE]
    assert (scene.at(0), scene.events(Lost)[0].fate) == (None, "spent")


def test_a_placer_plants_four_detectors_and_each_ends_its_move():
    scene = skirmish(".Q0 . . . . .A0")
    for column in range(1, 5):
        scene.do(Step(1, column), Lay(1))
        assert scene.refusal(Step(1, column - 1))
        scene.next_turn()
    assert (list(scene.side.detectors), scene.at(4)) == ([1, 2, 3, 4], None)


def test_a_mine_cannot_be_shot_away_and_does_not_spare_its_owner():
    scene = skirmish(".T0 .")
    scene.plant(Feature.MINE, 1)
    assert scene.refusal(Demolish(1, 1))
    scene.step(scene.at(0), 1)
    assert (len(scene.events(MineHit)), scene.side.features[1], scene.state.features[1]) == (1, 0, 0)


def test_routes_go_round_ones_own_mines():
    scene = skirmish(".A0 . .\n. . .")
    scene.plant(Feature.MINE, 1)
    assert routes.find_route(scene.view, scene.at(0), 2) == [4, 2]


def test_a_mine_ends_the_move_and_the_march():
    scene = trapped(".T0 . . .", Feature.MINE, 1, {"objects.laser_tank.being_hit": 0})
    scene.go_to(scene.at(0), 3)
    scene.march()
    assert (scene.at(1).moves, [event.cause for event in scene.events(Interrupted)]) == (0, ["mine"])


def test_a_mine_repeats_at_the_victims_exposure_until_it_misses_or_kills():
    runs = tries(trapped(".A0 ,", Feature.MINE, 1).match, Step(1, 1), 1500)
    damage = Counter(event.damage for run in runs for event in run if isinstance(event, MineHit))
    assert [damage[n] / 1500 for n in range(6)] == pytest.approx(
        [1 / 2, 1 / 4, 1 / 8, 1 / 16, 1 / 16, 0], abs=0.035
    )


@pytest.mark.parametrize(("letter", "is_hit"), [("S", True), ("U", True), ("G", False), ("Z", False)])
def test_a_scout_sets_off_a_mine_and_other_aircraft_do_not(letter, is_hit):
    scene = trapped(f"~{letter}0 ~ ~B0", Feature.MINE, 1)
    scene.step(scene.at(0), 1)
    assert (bool(scene.events(MineHit)), scene.state.features[1] == Feature.NONE) == (is_hit, is_hit)


def test_a_mine_goes_off_under_cargo_that_is_set_down():
    scene = trapped("~H0 .", Feature.MINE, 1, {"objects.fuel_depot.being_hit": 100})
    scene.step(scene.add(scene.at(0), "fuel_depot"), 1)
    assert [(event.unit.kind, event.fate) for event in scene.events(Lost)] == [("fuel_depot", "mined")]


def test_a_mined_porter_takes_its_cargo_with_it_and_the_mines_owner_learns_only_that_it_is_gone():
    scene = trapped(".L0 . . . . .A0", Feature.MINE, 1, {"objects.terra_porter.being_hit": 100})
    scene.add(scene.at(0), "army")
    scene.match.begin_gesture()
    assert scene.told(Step(1, 1))[1] == [FeatureLost(1, Feature.MINE)]
    assert [event.fate for event in scene.events(Lost)] == ["mined", "with_carrier"]
    assert scene.state.sides[1].record.units_destroyed == 0
    assert "cannot be undone" in str(scene.match.undo())


@pytest.mark.parametrize(("reach", "column", "reports"), [(4, 5, 1), (4, 6, 0), (5, 6, 1)])
def test_a_detector_reports_a_step_in_its_range_and_not_where_it_was(reach, column, reports):
    scene = trapped(".A0 . . . . . .", Feature.DETECTOR, column, SURE | {"features.detector_range": reach})
    mover, owner = scene.told(Step(1, 1))
    assert (owner, [type(event).__name__ for event in mover]) == (
        [DetectorTripped(column)] * reports,
        ["Moved"],
    )


@pytest.mark.parametrize("wrap", [True, False])
def test_a_detector_hears_across_the_seam_of_a_wrapped_map_only(wrap):
    scene = trapped(".A0" + " ." * 11, Feature.DETECTOR, 11, SURE, wrap=wrap)
    assert bool(scene.told(Step(1, 1))[1]) == wrap


def test_a_detector_reports_once_between_its_owners_rounds():
    scene = trapped(".A0 . . .", Feature.DETECTOR, 3, SURE)
    for _ in range(2):
        scene.next_turn()
        assert scene.told(Step(1, 1), Step(1, 0))[1] == [DetectorTripped(3)]


def test_a_detector_misses_submarines_and_its_own_side():
    rules = SURE | {"objects.submarine.being_scanned": 100}
    scene = trapped("~U0 ~ .", Feature.DETECTOR, 2, rules)
    scene.plant(Feature.DETECTOR, 0)
    scene.step(scene.at(0), 1)
    assert scene.events(DetectorTripped, 1) == scene.events(DetectorTripped, 0) == []


@pytest.mark.parametrize(
    ("rules", "reported", "lost"),
    [
        ({}, 0.8 * 0.6, 0.2 * 0.75),
        ({"features.detector_scanning": 50, "features.detector_being_scanned": 80}, 0.3, 0.6),
    ],
)
def test_reports_and_self_destruction_come_at_their_chances(rules, reported, lost):
    scene = trapped(".A0 . . .", Feature.DETECTOR, 3, rules)
    told = Counter(type(event) for run in tries(scene.match, Step(1, 1), 1200, seat=1) for event in run)
    assert told[DetectorTripped] / 1200 == pytest.approx(reported, abs=0.04)
    assert told[FeatureLost] / told[DetectorTripped] == pytest.approx(lost, abs=0.06)


def test_a_seat_that_is_out_leaves_its_rail_but_no_traps():
    scene = skirmish(".A0 . . . . .A1 . . . .A2", players=("human",) * 3)
    for column, feature in enumerate((Feature.MINE, Feature.DETECTOR, Feature.RAIL), start=1):
        scene.plant(feature, column)
    scene.do(Resign())
    assert list(scene.state.features[1:4]) == [Feature.NONE, Feature.NONE, Feature.RAIL]
