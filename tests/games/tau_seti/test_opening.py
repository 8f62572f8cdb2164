import pytest

from rexqt.core.game import Player
from rexqt.core.text import BadInput
from rexqt.games.tau_seti.opening import first_turn, warnings
from rexqt.games.tau_seti.space import quadrant_of, sector_of
from tests.games.tau_seti.scenes import RULES, rules_with

PLAYERS = Player("Ann"), Player("Computer", "hard")


@pytest.mark.parametrize("count", [2, 7, 20])
def test_star_bases_lie_in_the_corners_and_repair_bases_in_mirrored_pairs_in_the_middle(count):
    for seed in range(30):
        public = first_turn(rules_with(f"bases={count}"), PLAYERS, seed).public
        blue, red = (quadrant_of(standing.star_base) for standing in public.standings)
        assert {*blue} <= {8, 9}
        assert {*red} <= {0, 1}
        bases = list(public.bases.values())
        assert len({sector_of(base) for base in bases}) == count
        assert all({*quadrant_of(base)} <= {3, 4, 5, 6} for base in bases)
        odd = [(x, y) for x, y in bases if (999 - x, 999 - y) not in bases]
        assert len(odd) == count % 2
        assert all({*sector_of(base)} <= {49, 50} for base in odd)


def test_each_side_opens_with_5000_ru_and_nothing_else():
    state = first_turn(RULES, PLAYERS, 1)
    assert [(side.ru, side.ships, side.classes) for side in state.sides] == [(5000, {}, [])] * 2
    assert [(each.livery, each.level) for each in state.public.standings] == [("blue", None), ("red", 9)]
    assert state.public.bases != first_turn(RULES, PLAYERS, 2).public.bases


def test_a_solo_game_says_so_when_it_ignores_a_multiplier():
    (warning,) = warnings(rules_with("players.2.multiplier=9"), PLAYERS)
    assert (str(warning), warnings(RULES, PLAYERS)) == (
        "Against the computer, both RU multipliers are 5.",
        (),
    )


@pytest.mark.parametrize(
    ("setting", "blamed"),
    [
        ("repair=0", "repair"),
        ("thrust=10", "thrust"),
        ("bases=21", "bases"),
        ("players.2.multiplier=10", "multiplier"),
        ("players.3.multiplier=1", "players"),
        ("start.star_base_from=3", "star_base_from"),
        ("ground.first_er=101", "first_er"),
        ("modules.rct.role=armour", "reactor"),
        ("modules.lrm.rounds=0", "lrm.rounds"),
        ("bomb.modules.warp=1", "warp"),
        ("classes.tug.modules.eng=10", "tug.modules.eng"),
        ('classes.tug.name="Tug "', "tug.name"),
        ("limits.modules=59", "dreadnought"),
    ],
)
def test_an_impossible_setting_is_named(setting, blamed):
    with pytest.raises(BadInput, match=blamed):
        rules_with(setting)
