from collections import Counter
from typing import get_args

from rexqt.core.game import Player, Setup
from rexqt.core.start import start_match
from rexqt.files.rules import load_rules
from rexqt.games.rex.commands import Command, GiveOrder, Resign
from rexqt.games.rex.game import REX
from rexqt.staff.orders import GoTo, Order
from tests.games.rex.scenes import Scene

CROWDED = """
    .C0 .T0 .A0 .  .  .C1 .  .  .C1 . .C1
    .L0 .T0 .D0 .  .A1 .  .  .  .   . .
    ~H0 ~   ~   ~  ~  ~B1 ~  ~  ~   ~ ~
    .   .S0 .C0 .  ^  *   .  .  .   . .Cn
"""


def test_it_gives_every_kind_of_command_but_resigning_and_none_is_refused():
    commands = []
    for seed in range(4):
        scene = Scene(CROWDED, players=("random", "random"), neutral="neutral", seed=seed)
        scene.at(5).hits = 1
        scene.state.sides[1].stock = dict.fromkeys(scene.side.stock, 0)
        while scene.match.awaits_bot and scene.match.turn <= 40:
            scene.match.call_bot()
        assert scene.match.refused == 0
        commands += scene.match.journal.commands(Command)
    assert {type(command) for command in commands} == set(get_args(Command)) - {Resign}
    orders = {type(command.order) for command in commands if isinstance(command, GiveOrder)}
    assert orders == {*get_args(Order), type(None)}


def test_it_builds_and_moves_in_most_turns_and_researches_too():
    turns = Counter()
    for seed in range(3):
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
