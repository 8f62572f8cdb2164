"""What the conformance suite shows of whole games, shown where every type is in play from the first turn."""

from random import Random
from typing import get_args

import pytest

from rexqt.files.saves import read_save, write_save
from rexqt.games.rex import commands
from rexqt.games.rex.game import REX
from rexqt.lab.replay import find_divergence
from tests.games import nonsense
from tests.games.rex import disguises
from tests.games.rex.brawls import any_command, battlefield, brawl
from tests.games.trials import round_trip, twin

UNPOOLED = {"pooled": False}


def test_brawls_use_every_command_that_a_short_war_can_and_keep_the_invariants():
    unused = set(get_args(commands.Command)) - {
        commands.Resign,
        commands.ChooseHeadquarters,
        commands.PutFirst,
    }
    for seed in range(30):
        scene = battlefield(UNPOOLED | {"objects.guard.hits": 3}, seed=seed, wrap=seed % 2 == 1)
        brawl(scene, seed, 600)
        unused -= set(map(type, scene.match.journal.commands(commands.Command)))
        if not unused:
            return
    pytest.fail(f"never used: {unused}")


def test_a_brawl_saved_and_loaded_every_few_commands_ends_like_one_that_is_not(tmp_path):
    straight, broken, path = battlefield(UNPOOLED), battlefield(UNPOOLED), tmp_path / "brawl.rexsave"

    def do(command):
        broken.do(command)
        broken.match.state = round_trip(broken.state)
        if broken.match.journal.length % 40 == 0:
            write_save(broken.match, path)
            broken.match = read_save(path)

    brawl(straight, 7, 900)
    brawl(broken, 7, 900, do)
    assert (broken.match.state_hash(), broken.match.inboxes) == (
        straight.match.state_hash(),
        straight.match.inboxes,
    )
    assert find_divergence(read_save(path)) is None


def test_garbled_commands_are_refused_or_harmless():
    scene, luck, accepted = battlefield(UNPOOLED), Random(1), 0
    for seed in range(40):
        brawl(scene, seed, 10)
        for _ in range(40):
            command = nonsense.garble(any_command(scene.match.view(scene.match.to_act), luck), luck)
            if not scene.refusal(command):
                scene.do(command)
                accepted += 1
                assert round_trip(scene.state) == scene.state, command
    assert accepted > 100


def test_hidden_works_satellites_letters_and_stocks_change_no_view_refusal_or_preview():
    scene, luck = battlefield(UNPOOLED, fog=True), Random(2)
    for seed in range(25):
        brawl(scene, seed, 30)
        seat, other = scene.match.to_act, twin(scene.match)
        disguises.disguise(other, seat, luck)
        ours, theirs = scene.match.view(seat), other.view(seat)
        assert (ours, REX.audit(other.rules, other.state)) == (theirs, None)
        assert disguises.previews(ours, Random(seed)) == disguises.previews(theirs, Random(seed))
        for command in (any_command(ours, luck) for _ in range(20)):
            assert REX.check(ours, command) == REX.check(theirs, command)
