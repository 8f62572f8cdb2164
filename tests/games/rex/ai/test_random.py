from collections import Counter
from typing import get_args

import pytest
from msgspec import msgpack

from rexqt.core.game import Player, Setup
from rexqt.core.start import start_match
from rexqt.files.rules import load_rules
from rexqt.games.rex.commands import Command, DropBomb, GiveOrder, Pack, Resign, Unpack
from rexqt.games.rex.game import REX
from rexqt.games.rex.rules import production, scanning
from rexqt.staff.orders import GoTo, KeepSchedule, Order, Paused
from tests.games.rex.ai.neutral.worlds import HARMLESS_GUARDS
from tests.games.rex.scenes import Scene

CROWDED = """
    .C0 .# .#R0 .# .V0 . .T0 .C1 .  .  .C1 .  .C1
    .L0 .T0 .D0 .J0 .A0 .  .A1 .I1 .  .  .   .I1 .
    ~H0 ~  ~   ~  ~   ~  ~B1 ~  ~  ~  ~   ~  ~
    .K0 .S0 .C0 .Z0 .W0 .O0 ^ *  .  .  .   .  .Cn
"""
YARD = """
    .   .  .  .  .  .  .   .  .  .  .  .  .  .
    .   .C0 . .  .  .  .C0 .  .  .  .  .  .  .
    .   .  .  .  .  .  .   .  .  .  .  .  .  .
    ~   ~  ~  ~  ~  ~  ~   ~  ~  ~  ~  ~  ~  .Cn
"""
NO_BUILDING = {"start.stock": dict.fromkeys(("grain", "mineral", "oil", "credits"), 0), "cities.tax": 0}


def play_until(scene, last_turn):
    while scene.match.awaits_bot and scene.match.turn <= last_turn:
        scene.match.call_bot()
    assert scene.match.refused == 0
    return scene.match.journal.commands(Command)


def crowded(seed, is_pooled=False):
    rules = {"pooled": is_pooled, "quick_victory": False}
    scene = Scene(CROWDED, players=("random", "random"), neutral="neutral", rules=rules, seed=seed)
    scene.at(7).hits = scene.at(4, 1).hits = 1
    for kind in ("bomb", "bomb", "city_devastator", "spy_satellite", "spy_satellite", "army"):
        scene.add(scene.at(2, 3), kind)
    for kind in ("fuel_depot", "army", "army"):
        scene.add(scene.at(0), kind)
    for kind in ("mine_layer", "city_devastator"):
        scene.add(scene.at(12, 3), kind)
    scene.add(scene.at(12), "spy_satellite", charges=0)
    scene.restart_journal()
    return scene


@pytest.mark.parametrize("is_pooled", [True, False], ids=["pooled", "unpooled"])
def test_it_gives_every_kind_of_command_but_resigning_and_none_is_refused(is_pooled):
    never = {Resign, Pack, Unpack} if is_pooled else {Resign}
    unseen = {*get_args(Command), *get_args(Order), type(None)} - never - {Paused}  # PauseOrder gives it.
    for seed in range(20):
        commands = play_until(crowded(seed, is_pooled), 30)
        assert not never & set(map(type, commands))
        unseen -= {*map(type, commands), *(type(c.order) for c in commands if isinstance(c, GiveOrder))}
        if not unseen:
            break
    assert not unseen


def test_its_memory_and_the_neutral_players_may_be_saved_between_any_two_calls():
    straight, interrupted = crowded(0), crowded(0)
    match = interrupted.match
    while match.awaits_bot and match.turn <= 12:
        match.call_bot()
        for seat, memory in match.memories.items():
            match.memories[seat] = msgpack.decode(msgpack.encode(memory), type=type(memory))
    assert match.journal.commands(Command) == play_until(straight, 12)


def test_it_lays_rail_and_then_runs_a_train_between_its_cities():
    calls = set()
    for seed in range(3):
        scene = Scene(YARD, players=("random",), rules=NO_BUILDING, seed=seed)
        scene.add(scene.at(1, 1), "rail_constructor")
        train = scene.add(scene.at(1, 1), "rail_transport")
        for turn in range(1, 25):
            play_until(scene, turn)
            calls.add((train.inside, train.order))
    assert {(city, KeepSchedule()) for city in scene.side.cities} <= calls


def test_a_bomber_comes_out_for_its_bombs_and_drops_them_on_an_enemy():
    scene = Scene(".C0 . . . . .C1 .Cn", players=("random", "passive"), rules=NO_BUILDING | HARMLESS_GUARDS)
    for kind in ("stealth_bomber", "bomb", "bomb"):
        scene.add(scene.at(0), kind)
    scanning.spot(scene.play(), scene.side, scene.at(5))
    assert scene.tile(5) in [
        command.target for command in play_until(scene, 15) if isinstance(command, DropBomb)
    ]


def test_it_keeps_its_guards_up_and_tries_every_type_that_it_can_build():
    rules = {
        "start.stock": dict.fromkeys(("grain", "mineral", "oil", "credits"), 300),
        "research.wait": [99] * 4,
    }
    scene = Scene(".C0 . . . ~ ~ ~ ~ ~ ~ ~ ~ .Cn", players=("random",), rules=rules)
    play_until(scene, 30)
    assert production.is_fully_guarded(scene.view, scene.at(0))
    assert set(scene.side.record.built) == {
        kind for kind, spec in scene.rules.objects.items() if spec.tech and spec.level == 1
    }


def test_it_builds_and_moves_in_most_turns_and_researches_too():
    turns = Counter()
    for seed in range(3, 6):
        match, _ = start_match(REX, load_rules(REX), Setup((Player("Whim", "random"),), seed))
        side = match.state.sides[0]
        while match.awaits_bot and (turn := match.turn) <= 25:
            places = {id: unit.tile for id, unit in side.units.items()}
            while match.awaits_bot and match.turn == turn:
                match.call_bot()
            lines = [line for city in side.cities.values() for line in city.lines.values()]
            turns["all"] += 1
            turns["building"] += any(line.job for line in lines)
            turns["moving"] += any(unit.tile != places.get(id, unit.tile) for id, unit in side.units.items())
        assert any(line.level > 1 for line in lines)
    assert 2 * min(turns["building"], turns["moving"]) > turns["all"]


def test_it_carries_out_its_standing_orders_unless_a_whim_changes_them():
    full_marches = 0
    for seed in range(20):
        scene = Scene(".C0 .S0" + " ." * 20 + " .Cn", players=("random",), seed=seed)
        scout = scene.at(1)
        scene.do(GiveOrder(scout.id, GoTo(scene.tile(15))))
        while scene.match.turn == 1:
            scene.match.call_bot()
        full_marches += (scout.tile, scout.order) == (scene.tile(7), GoTo(scene.tile(15)))
    assert 0 < full_marches < 20
