"""How `easy` and `hard` differ from `normal`: each scene is played by both of a pair."""

import pytest
from msgspec import msgpack

from rexqt.core.game import Player, Setup
from rexqt.core.start import start_match
from rexqt.files.rules import load_rules
from rexqt.games.rex.commands import Attack, Research, Trade
from rexqt.games.rex.game import REX
from rexqt.lab import headless
from tests.games.rex.ai.test_normal import NO_INCOME, garrison, plain, play, scene_of, show


def first(commands, kind):
    return next((command for _, command in commands if isinstance(command, kind)), None)


@pytest.mark.parametrize(("level", "campaigns"), [("easy", 1), ("normal", 2)])
def test_easy_fights_one_campaign_at_a_time(level, campaigns):
    scene = scene_of(plain(25, 5, x0y2=".Cn", x12y2=".C0", x24y2=".Cn"), players=(level,))
    garrison(scene, scene.at(12, 2), laser_tank=8)
    show(scene, 0, 2)
    show(scene, 24, 2)
    play(scene, 1)
    assert len(scene.match.memories[0].campaigns) == campaigns


@pytest.mark.parametrize(("level", "waits"), [("easy", False), ("normal", True)])
def test_easy_does_not_hold_its_vanguard_back(level, waits):
    scene = scene_of(plain(16, 5, x0y2=".C0", x10y2=".T0", x15y2=".Cn"), players=(level,))
    scene.at(15, 2).hits = 12
    garrison(scene, scene.at(0, 2), laser_tank=2)
    show(scene, 15, 2)
    assert (first(play(scene, 5), Attack) is None) == waits


@pytest.mark.parametrize(("level", "column"), [("easy", 7), ("normal", 10)])
def test_easy_shoots_at_the_nearest_and_not_at_the_wounded(level, column):
    scene = scene_of(
        plain(20, 1, x0y0=".C0", x7y0=".Tn", x8y0=".P0", x10y0=".Tn", x19y0=".Cn"), players=(level,)
    )
    scene.at(10).hits = 1
    show(scene, 7)
    show(scene, 10)
    assert first(play(scene, 1), Attack).target == scene.tile(column)


@pytest.mark.parametrize(("level", "is_prompt"), [("easy", False), ("normal", True)])
def test_easy_is_slow_to_research(level, is_prompt):
    scene = scene_of(plain(12, 1, x0y0=".C0", x11y0=".Cn"), {"research.wait": [0, 9, 9, 9]}, (level,))
    assert (first(play(scene, 3), Research) is not None) == is_prompt


@pytest.mark.parametrize(("level", "tech"), [("normal", "terra"), ("hard", "aero")])
def test_hard_pays_more_to_reach_its_best_fighter_first(level, tech):
    scene = scene_of(plain(12, 1, x0y0=".C0", x11y0=".Cn"), {"research.wait": [0, 9, 9, 9]}, (level,))
    scene.at(0).lines["aero"].level = 2
    assert first(play(scene, 1), Research).tech == tech


@pytest.mark.parametrize(("level", "trade"), [("normal", None), ("hard", Trade("mineral", -1))])
def test_hard_turns_a_small_surplus_into_money(level, trade):
    scene = scene_of(plain(12, 1, x0y0=".C0", x11y0=".Cn"), NO_INCOME | {"start.stock.mineral": 40}, (level,))
    assert first(play(scene, 1), Trade) == trade


@pytest.mark.parametrize(("level", "column"), [("normal", 11), ("hard", 9)])
def test_hard_seizes_a_rivals_weak_city_before_it_fights_the_defenders(level, column):
    cells = {"x5y0": ".F0", "x5y1": ".F0", "x5y2": ".F0", "x9y1": ".C1", "x11y1": ".G1"}
    scene = scene_of(plain(20, 3, x0y1=".C0", x19y1=".C1", **cells), players=(level, "passive"))
    scene.at(9, 1).hits, scene.at(11, 1).hits = 4, 2
    show(scene, 9, 1)
    show(scene, 11, 1)
    assert first(play(scene, 1), Attack).target == scene.tile(column, 1)


@pytest.mark.parametrize(("level", "column"), [("normal", 7), ("hard", 10)])
def test_hard_goes_for_a_depot(level, column):
    cells = {"x7y0": ".A1", "x8y0": ".P0", "x10y0": ".D1"}
    scene = scene_of(plain(20, 1, x0y0=".C0", x19y0=".C1", **cells), players=(level, "passive"))
    show(scene, 7)
    show(scene, 10)
    assert first(play(scene, 1), Attack).target == scene.tile(column)


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_level_is_the_same_player_after_its_memory_is_saved(level):
    def start():
        return start_match(REX, load_rules(REX), Setup((Player("Rival", level),), 2, 30, 20))[0]

    straight, saved = start(), start()
    headless.play(straight, 12)
    while saved.awaits_bot and saved.turn <= 12:
        saved.call_bot()
        saved.memories[0] = msgpack.decode(msgpack.encode(saved.memories[0]), type=REX.bots[level].memory)
    assert saved.state_hash() == straight.state_hash()
