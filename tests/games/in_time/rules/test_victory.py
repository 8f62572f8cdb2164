import pytest

from rexqt.core.game import Outcome
from rexqt.core.text import BadInput
from rexqt.games.in_time.commands import EndPhase, Resign
from tests.games.in_time.scenes import Scene, at

OBJECTIVE = {"scenario.objective": "City 0", "turn_limit": 2}


@pytest.mark.parametrize(
    ("drawing", "head_start", "outcome"),
    [("0", 0, Outcome(0, "score")), ("0", 21, Outcome(0, "city_value")), ("", 0, Outcome(None, "draw"))],
)
def test_at_the_limit_the_score_decides_and_then_the_cities(drawing, head_start, outcome):
    scene = Scene(drawing, {"turn_limit": 2})
    scene.state.public.standings[1].score = head_start
    scene.pass_turns()
    assert scene.match.outcome is None
    scene.pass_turns()
    assert (scene.match.outcome, scene.match.turn) == (outcome, 2)
    assert len(scene.state.public.standings[0].history) == 2


@pytest.mark.parametrize(
    ("ground", "kind", "is_out"), [(".", "army", False), ("~", "army", True), (".", "sdu", True)]
)
def test_a_side_with_no_city_needs_an_army_on_land(ground, kind, is_out):
    scene = Scene(ground)
    scene.put(1, at(0), kind), scene.put(0, at(16, 15))
    scene.do(EndPhase())
    assert scene.match.outcome == (Outcome(0, "last_standing") if is_out else None)


def test_a_resigner_s_cities_turn_neutral_and_its_seat_is_passed_over():
    scene = Scene("0", seats=3)
    scene.put(0, at(1)), scene.put(1, at(2))
    scene.do(Resign(), EndPhase(), EndPhase())
    assert (scene.city(0).owner, scene.view(1).side.sightings) == (None, {})
    assert (scene.match.turn, scene.match.to_act) == (2, 1)


def test_taking_the_objective_wins_at_once():
    scene = Scene("1", OBJECTIVE)
    scene.put(0, at(0), pieces=5)
    scene.do(EndPhase())
    assert scene.match.outcome == Outcome(0, "objective_taken")


def test_with_an_objective_neither_the_top_score_nor_outlasting_wins():
    ahead, alone = Scene("C . 0", OBJECTIVE), Scene("C", OBJECTIVE)
    ahead.pass_turns(2)
    alone.do(EndPhase(), Resign(), EndPhase())
    assert ahead.match.outcome == Outcome(1, "objective_held")
    assert alone.match.outcome == Outcome(None, "objective_held")


def test_an_objective_that_is_not_on_the_map_is_named():
    with pytest.raises(BadInput, match="no city called 'City 0'"):
        Scene("", OBJECTIVE)
