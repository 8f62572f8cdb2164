from rexqt.games.in_time.duels import duel
from tests.games.in_time.scenes import RULES


def test_a_duel_is_worked_out_over_the_ranges_of_the_first_piece():
    assert (duel(RULES, "spearmen", "horsemen"), duel(RULES, "levy", "spearmen")) == (1, 1)
    assert duel(RULES, "spearmen", "archers") == 0
    assert 0.5 < duel(RULES, "archers", "archers") < 1
