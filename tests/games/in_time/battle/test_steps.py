import pytest

from rexqt.games.in_time.battle import deployment, steps
from rexqt.games.in_time.battle.field import field_of
from rexqt.games.in_time.battle.state import ATTACKER, DEFENDER, Post
from rexqt.games.in_time.commands import Advance, Deploy, EndStep, Fire, Hold
from rexqt.games.in_time.events import StepBegan
from tests.games.in_time.scenes import RULES, Skirmish, on


def undeployed():
    scene = Skirmish(". . . . #", "deploy", DEFENDER)
    scene.put(ATTACKER, "levy"), scene.put(DEFENDER, "levy"), scene.put(DEFENDER, "levy")
    return scene


def test_the_attacker_has_a_quarter_of_the_field_and_the_defender_half():
    field = Skirmish().ask(field_of)
    assert (field.grid.width, field.grid.height) == (8, 14)
    assert [{tile % 8 for tile in field.zone(camp)} for camp in (ATTACKER, DEFENDER)] == [
        {0, 1},
        {4, 5, 6, 7},
    ]


@pytest.mark.parametrize(
    ("posts", "cause"),
    [
        ([Post(1, on(5))], "yet to be placed"),
        ([Post(1, on(5)), Post(2, on(5))], "one hex to itself"),
        ([Post(1, on(5)), Post(2, on(3))], "shaded zone"),
        ([Post(1, on(5)), Post(2, on(4))], "passable"),
        ([Post(1, on(5)), Post(0, on(6))], "no such piece"),
    ],
)
def test_a_bad_deployment_is_refused_with_its_cause(posts, cause):
    assert cause in undeployed().refusal(Deploy(tuple(posts)))


def test_a_layout_can_be_changed_until_it_is_final_and_only_the_defender_digs_in():
    scene = undeployed()
    scene.do(Deploy((Post(1, on(5), True),), is_final=False), Deploy((Post(2, on(5)),), is_final=False))
    assert deployment.posts_of(scene.battle, DEFENDER) == (Post(2, on(5)),)
    scene.do(Deploy((Post(1, on(6), True), Post(2, on(5)))))
    assert scene.battle.fighters[1].is_dug_in
    assert "Only the defender" in scene.refusal(Deploy((Post(0, on(0), True),)))


def test_thirty_three_pieces_make_two_phases():
    assert [deployment.phases_for(RULES, pieces) for pieces in (20 + 12, 21 + 12)] == [1, 2]


def test_the_opening_exchange_alternates_single_pieces_without_movement():
    scene = Skirmish(stage="exchange")
    for row in 0, 4, 8:
        scene.put(ATTACKER, "tank", on(0, row)), scene.put(DEFENDER, "tank", on(4 if row < 8 else 7, row))
    scene.put(ATTACKER, "tank", on(0, 1))
    assert "only fire" in scene.refusal(Advance(0, on(1)))
    order = []
    for command in Fire(0, on(4)), Fire(1, on(0)), Hold(2), Fire(3, on(0, 4)), Fire(6, on(4)):
        order.append(scene.step)
        scene.do(command)
    assert order == [("exchange", camp) for camp in (0, 1, 0, 1, 0)]
    assert scene.step == ("advance", ATTACKER)


@pytest.mark.parametrize("phases", [1, 2])
def test_each_camp_moves_and_fires_and_the_other_fires_back(phases):
    scene = Skirmish()
    scene.put(ATTACKER, "tank", on(0)), scene.put(DEFENDER, "tank", on(4))
    scene.battle.phases, order = phases, []
    while not scene.battle.verdict:
        order.append(scene.step)
        scene.do(EndStep())
    assert order == [("advance", 0), ("reply", 1), ("advance", 1), ("reply", 0)] * phases


def test_a_step_with_nothing_to_do_is_never_offered():
    scene = Skirmish()
    scene.put(ATTACKER, "levy", on(0)), scene.put(DEFENDER, "levy", on(7))
    scene.do(Advance(0, on(1)))
    assert [each for each in scene.fight.events if isinstance(each, StepBegan)] == [
        StepBegan("advance", 1, 1)
    ]


@pytest.mark.parametrize(
    ("losses", "columns", "winner", "ground"),
    [
        ((5, 4), (0, 5), ATTACKER, "losses"),
        ((6, 3), (2, 7), DEFENDER, "losses"),
        ((5, 3), (2, 5), ATTACKER, "centre"),
        ((5, 3), (1, 5), DEFENDER, "centre"),
        ((5, 3), (1, 6), DEFENDER, "defender"),
    ],
)
def test_the_smaller_share_lost_wins_then_the_centre_then_the_defender(losses, columns, winner, ground):
    scene = Skirmish()
    for camp, brought in enumerate((20, 12)):
        for number in range(brought):
            is_lost = number < losses[camp]
            tile = on(columns[camp], number - losses[camp]) if number < losses[camp] + 14 else on(0)
            scene.put(camp, "levy", None if is_lost else tile, hits=0 if is_lost else 3)
    verdict = scene.ask(steps.judge)
    assert (verdict.winner, verdict.ground, verdict.lost) == (winner, ground, losses)
