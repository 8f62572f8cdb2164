import pytest

from rexqt.core.events import GameOver
from rexqt.core.game import Outcome
from rexqt.games.tau_seti.commands import EndRound, Resign
from rexqt.games.tau_seti.events import ResolutionBegan, Scored
from rexqt.games.tau_seti.rules import gunnery
from tests.games.tau_seti.scenes import BLUE, RED, Scene

BROKE = "players.1.multiplier=0", "players.2.multiplier=0", "economy.opening=0"


def bombard(scene):
    scene.turn(
        *(gunnery.autoshoot(scene.view(seat), scene.side(seat).ships.values()) for seat in (BLUE, RED))
    )
    return [standing.points for standing in scene.state.public.standings]


@pytest.mark.parametrize(
    ("siege", "points", "outcome"), [("on", 10, None), ("off", 108, Outcome(BLUE, "points"))]
)
def test_twelve_missile_ships_win_with_one_volley_unless_there_is_a_siege(siege, points, outcome):
    scene = Scene(f"siege={siege}")
    for n in range(12):
        scene.ship({"rct": 1, "eng": 1, "lrm": 9}, (90 + n, 130))
    assert (bombard(scene), scene.match.outcome) == ([points, 0], outcome)


def test_any_shot_scores_one_point_and_the_defender_hears_of_it_without_seeing_the_firer():
    scene = Scene()
    scene.ship("raider", (100, 100))
    assert bombard(scene) == [6, 0]
    assert [(hit.firer, hit.weapon, hit.total) for hit in scene.saw(Scored, RED)] == [
        (None, "lrm", 5),
        (None, "srl", 6),
    ]
    assert scene.side().record.history[-1].income == 5 * (10 + 3)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("lead", [0, 1])
def test_if_both_reach_100_the_higher_total_wins_or_else_the_side_that_fired_first(lead, seed):
    scene = Scene(seed=seed)
    for seat, at in [(BLUE, (100, 100)), (RED, (900, 900))]:
        scene.ship("raider", at, seat)
        scene.state.public.standings[seat].points = 95 + lead * seat
    assert bombard(scene) == [101, 101 + lead]
    assert scene.match.outcome.winner == (RED if lead else scene.saw(ResolutionBegan)[0].first)
    assert scene.side().resolution[-1] == GameOver(scene.match.outcome)


def test_resigning_gives_the_enemy_the_war_and_opens_both_records():
    scene = Scene()
    scene.turn()
    assert scene.view().public.records == []
    scene.do(EndRound(), Resign())
    assert (scene.match.outcome, scene.match.to_act) == (Outcome(BLUE, "resignation"), None)
    assert [record.earned for record in scene.view().public.records] == [50, 50]


@pytest.mark.parametrize(
    ("kind", "at", "ru", "is_drawn"),
    [
        ("scout", (500, 500), 0, True),
        ({"rct": 1, "srl": 1}, (500, 500), 0, True),
        ({"rct": 1, "srl": 1}, (100, 100), 0, False),
        ("frigate", (500, 500), 0, False),
        ("scout", (500, 500), 45, False),
    ],
)
def test_it_is_a_draw_once_neither_side_can_ever_score(kind, at, ru, is_drawn):
    scene = Scene(*BROKE)
    scene.ship(kind, at)
    scene.fund(ru)
    scene.turn()
    assert scene.match.outcome == (Outcome(None, "stalemate") if is_drawn else None)


@pytest.mark.parametrize("has_army", [False, True])
def test_it_is_no_draw_while_an_army_could_yet_win_an_income(has_army):
    scene = Scene("economy.flat=0", "economy.opening=0")
    ferry = scene.ship({"rct": 1, "eng": 9}, (350, 380))
    if has_army:
        scene.army(ferry)
    scene.turn()
    assert (scene.match.outcome is None) == has_army
