import pytest

from rexqt.games.in_time import drills
from rexqt.games.in_time.battle.state import ATTACKER, DEFENDER
from rexqt.games.in_time.specs import ERAS
from tests.games.in_time.scenes import RULES


@pytest.mark.parametrize("era", ERAS)
def test_each_era_s_first_three_pieces_counter_each_other(era):
    first, second, third, *_ = (kind for kind, spec in RULES.pieces.items() if spec.era == era)
    for counter, prey in (first, second), (second, third), (third, first):
        assert drills.to_the_death(RULES, counter, prey, seed=1) == ATTACKER
        assert drills.to_the_death(RULES, prey, counter, seed=1) == DEFENDER


def test_a_battle_at_equal_cost_favours_the_counter():
    assert drills.battle(RULES, "anti_tank_gun", "tank") > 0.5 > drills.battle(RULES, "tank", "anti_tank_gun")
