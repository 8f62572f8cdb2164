import pytest

from rexqt.games.tau_seti import designs, duels
from rexqt.games.tau_seti.game import TAU_SETI
from tests.games.tau_seti.scenes import RULES, rules_with

CLASSES = designs.starters(RULES) | {"bomb": designs.bomb(RULES)}


def trial(ours, theirs, seed=0):
    return duels.trial(RULES, CLASSES[ours], CLASSES[theirs], seed, fights=20)


def test_a_trial_is_seeded_and_favours_the_stronger_class():
    result = trial("dreadnought", "frigate")
    assert result == trial("dreadnought", "frigate") != trial("dreadnought", "frigate", seed=1)
    assert result.wins > 0.9
    assert trial("frigate", "dreadnought").losses > 0.9


def test_the_sample_opens_at_the_longest_range_and_accounts_for_every_module():
    sample = trial("troopship", "raider").sample
    assert (sample[0].turn, sample[0].distance, sample[0].side, sample[0].weapon) == (1, 40, 1, "lrm")
    taken = [exchange for exchange in sample if exchange.side == 1]
    assert taken[-1].left == 32 - sum(shot.disabled for exchange in taken for shot in exchange.shots)


def test_unarmed_ships_draw():
    assert trial("scout", "tug") == (0, 0, 1, 0, [])


def test_a_g_bomb_takes_a_small_ship_with_it():
    result = trial("bomb", "scout")
    assert (result.draws, result.sample[0].weapon, result.sample[0].is_knocked_out) == (1, None, True)


def test_neither_side_of_a_trial_is_favoured():
    result = duels.trial(RULES, CLASSES["frigate"], CLASSES["frigate"], fights=300)
    assert result.wins + result.draws / 2 == pytest.approx(0.5, abs=0.06)


def test_fleets_of_equal_cost_are_the_fewest_ships_within_a_twentieth():
    others = [CLASSES[key] for key in ("raider", "frigate", "troopship", "dreadnought")]
    fleets = [duels.equal_fleets(RULES, CLASSES["frigate"], other) for other in others]
    assert fleets == [(3, 5), (1, 1), (3, 2), (3, 1)]
    assert duels.equal_fleets(RULES, designs.Design("Buoy", {"srl": 1}), CLASSES["frigate"]) is None


def test_the_editor_matches_armed_classes_at_equal_cost():
    kit = TAU_SETI.rule_kit
    assert kit.fighters(RULES) == ["raider", "frigate", "troopship", "dreadnought"]
    assert [kit.battle(RULES, "tug", other) for other in ("raider", "tug")] == [0, 0.5]
    assert not kit.can_attack(RULES, "tug", "raider")


def test_the_editor_warns_of_rules_that_cannot_be_played():
    assert not list(TAU_SETI.rule_kit.warnings(RULES))
    classes = "bomb.modules.rct=0", "classes.tug.modules.rct=0", "classes.raider.name=Scout"
    rules = rules_with("modules.eng.role=armour", "modules.scn.range=0", *classes)
    assert [str(flaw.text) for flaw in TAU_SETI.rule_kit.warnings(rules)] == [
        "No ship can carry an engine, so nothing can move.",
        "No ship can scan, so no enemy will ever be seen.",
        "G Bomb has no reactor, so it can do nothing.",
        "Tug has no reactor, so it can do nothing.",
        "Two classes are called Scout, and a side can have only one.",
    ]
