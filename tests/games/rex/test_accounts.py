"""Every unit of grain, mineral, oil, fuel and money is collected, built with, burnt, traded or destroyed."""

from collections import Counter
from itertools import product

import pytest

from rexqt.core.dice import Cup, Dice
from rexqt.core.game import Player, Setup
from rexqt.core.start import start_match
from rexqt.files.rules import load_rules, override
from rexqt.games.rex.commands import Attack, Disband, EndRound, Pack, Produce, Step
from rexqt.games.rex.game import REX
from rexqt.games.rex.ground import RESOURCES
from rexqt.games.rex.rules import economy, scanning
from tests.games.rex import accountant
from tests.games.rex.accountant import Accountant, ledger_totals
from tests.games.rex.brawls import battlefield, brawl
from tests.games.rex.trial import TRIAL

both_modes = pytest.mark.parametrize("is_pooled", [True, False])


@both_modes
def test_random_players_can_account_for_everything_after_every_command(is_pooled):
    changes = TRIAL.rules | accountant.RULES | {"pooled": is_pooled, "research.wait": [1] * 4}
    changes["start.stock"] = {"grain": 190, "mineral": 190, "oil": 190, "credits": 5000}
    setup = Setup((Player("One", "random"), Player("Two", "random")), 1 + is_pooled, 30, 24)
    match = start_match(REX, override(REX, load_rules(REX), changes), setup)[0]
    books = Accountant(match)
    memories = [match.bot(seat).memory(Cup(Dice.from_seed(seat, "bot"))) for seat in range(3)]
    while match.turn <= 35 and (seat := match.to_act) is not None:
        if command := match.bot(seat).play(match.view(seat), memories[seat]):
            books.do(command)
            for side in match.state.sides[:-1]:
                assert ledger_totals(side) == Counter(economy.holdings(side)), command
    assert {flow for flow, _ in books.entries} >= {"tax", "collected", "built", "research", "burnt", "traded"}


@both_modes
def test_so_can_brawlers_who_have_every_type_and_small_stores(is_pooled):
    entries = Counter()
    limits = {"cities.pool_limit": 30, "cities.city_limit": 30, "cities.settlement_limit": 6}
    for seed in range(4):
        rules = accountant.RULES | limits | {"pooled": is_pooled, "objects.guard.hits": 10}
        scene = battlefield(rules, seed=seed)
        scene.survey(0)
        scene.survey(1)
        books = Accountant(scene.match)
        cannon, prize = scene.at(2, 3), scene.at(5, 2)
        prize.hits = 1
        scanning.spot(scene.play(), scene.side, prize)
        opening = [Attack(cannon.id, prize.tile), Produce(scene.side.headquarters, "fuel_depot")]
        if not is_pooled:
            spoil = scene.side.pieces_made + 1
            opening[:0] = [
                Pack(scene.side.headquarters, dict.fromkeys(RESOURCES, 1)),
                Step(spoil, scene.tile(1, 1)),
                Disband(spoil),
            ]
        for command in opening + [EndRound()] * 6:  # Chance alone seldom brings these about.
            books.do(command)
        brawl(scene, seed, 700, books.do)
        entries += books.entries
    due = {*product(["collected", "built", "traded"], [*RESOURCES, "credits"])}
    due |= {*product(["plundered"] if is_pooled else ["plundered", "destroyed"], RESOURCES)}
    due |= {*product(["built", "burnt", "destroyed"], ["fuel"]), ("tax", "credits"), ("research", "credits")}
    assert entries.keys() == due
