import pytest

from rexqt.games.in_time import drills
from rexqt.games.in_time.battle.state import ATTACKER, DEFENDER
from rexqt.games.in_time.rulekit import RULE_KIT
from rexqt.games.in_time.specs import ERAS
from tests.games.in_time.scenes import RULES, rules_with


@pytest.mark.parametrize("era", ERAS)
def test_each_era_s_first_three_pieces_counter_each_other(era):
    first, second, third, *_ = (kind for kind, spec in RULES.pieces.items() if spec.era == era)
    for counter, prey in (first, second), (second, third), (third, first):
        assert drills.to_the_death(RULES, counter, prey, seed=1) == ATTACKER
        assert drills.to_the_death(RULES, prey, counter, seed=1) == DEFENDER


def test_a_duel_is_worked_out_over_the_ranges_of_the_first_piece():
    assert (drills.duel(RULES, "spearmen", "horsemen"), drills.duel(RULES, "levy", "spearmen")) == (1, 1)
    assert drills.duel(RULES, "spearmen", "archers") == 0
    assert 0.5 < drills.duel(RULES, "archers", "archers") < 1


def test_a_battle_at_equal_cost_favours_the_counter():
    assert drills.battle(RULES, "anti_tank_gun", "tank") > 0.5 > drills.battle(RULES, "tank", "anti_tank_gun")


@pytest.mark.parametrize(
    ("setting", "key"),
    [
        ("units.army.allowed=false", ("units", "army", "captures")),
        ("players.2.buy_points=3", ("players", "2", "buy_points")),
        ("battle.artillery_nearest=7", ("pieces", "catapult", "vs_light", "one")),
    ],
)
def test_rules_that_would_spoil_a_game_draw_a_warning(setting, key):
    assert not list(RULE_KIT.warnings(RULES))
    assert key in [flaw.key for flaw in RULE_KIT.warnings(rules_with(setting))]
