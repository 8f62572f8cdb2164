from math import sqrt

import pytest

from rexqt.games.invasion.game import INVASION
from rexqt.games.invasion.ground import Terrain
from rexqt.games.invasion.rules import odds
from tests.games.invasion.fights import CASES, fight
from tests.games.invasion.scenes import KINDS, RULES, TERRAINS, Scene


def shown(drawing, changes=None):
    scene = Scene(drawing, changes)
    return odds.attack_odds(scene.view(), scene.unit(), 1)


def totals(odds):
    return odds.attack.total, odds.defence.total


def fighter(word, seat):
    return odds.Fighter(KINDS[word[1]], seat, 1, TERRAINS.index(word[0]))


MODIFIERS = {
    "~D ~T": (50, 30),
    "~D ~S": (50, 30),
    "~C .I": (50, 30),
    "~W .I": (50, 30),
    "~W .A": (50, 50),
    ".F .B": (50, 30),
    ".I .B": (50, 50),
    "~T ~D": (25, 50),
    "~V ~V": (25, 50),
    ".I fI": (50, 60),
    ".F jI": (50, 70),
    "jI jA": (50, 50),
    "rI hI": (60, 70),
    "mA rA": (80, 60),
    "mI mF": (50, 50),
    "mF mI": (50, 50),
    ".A dI": (75, 50),
    ".B dA": (75, 50),
    "dA .I": (50, 50),
    ".I dI": (50, 50),
    ".H fA": (60, 50),
    ".H jI": (70, 70),
    "mA dI": (105, 50),
    "~W jI": (50, 50),
    "~C jP": (50, 50),
    "hI mP": (70, 80),
    "~D ~C": (50, 50),
    "~C ~W": (50, 50),
}


def test_every_cut_and_bonus():
    found = {pair: totals(odds.odds_of(RULES, *map(fighter, pair.split(), (0, 1)))) for pair in MODIFIERS}
    assert found == MODIFIERS


def test_cuts_are_a_share_of_the_efficiency_rounded_down():
    assert totals(shown("T0 T1")) == (25, 30)
    assert totals(shown("T0 T1", {"players.1.attack": 75, "players.2.defence": 75})) == (37, 45)


def test_cuts_add_together_and_come_before_bonuses():
    assert shown("W0 jI1", {"units.infantry.defence_cut": 30}).defence.total == 15 + 20


def test_a_carrier_with_any_aircraft_aboard_defends_at_40():
    carrier = odds.fighter(Scene("V0F0").unit("carrier"), Terrain.OCEAN)
    assert odds.odds_of(RULES, fighter("~D", 1), carrier).defence.total == 40


@pytest.mark.parametrize(
    ("drawing", "strengths", "won", "lost", "percent"),
    [("hI0 mA1", (70, 80), 4005, 5905, 40.41), ("F0 B1", (50, 30), 6760, 3160, 68.15)],
)
def test_a_round_is_decided_by_two_rolls_and_a_tie_by_neither(drawing, strengths, won, lost, percent):
    fight = shown(drawing)
    lead = strengths[0] - strengths[1]
    assert (totals(fight), odds.pairs_won(lead), odds.pairs_won(-lead)) == (strengths, won, lost)
    assert round(100 * fight.round_chance, 2) == percent


def test_armor_against_infantry_in_the_desert():
    fight = shown("A0 dI1")
    assert totals(fight) == (75, 50)
    assert (round(100 * fight.round_chance, 2), round(100 * fight.chance, 2)) == (72.04, 92.18)


def test_two_hits_beat_one_three_times_in_four():
    assert shown("A0 I1").chance == INVASION.duel(RULES, "armor", "infantry") == 0.75


def test_a_submarine_needs_four_hits_to_sink_a_ship_of_ten():
    assert shown("S0 W1", {"units.battleship.hits": 10}).needed == 4


def test_a_militia_has_its_owners_efficiency_and_the_ground_beneath_the_city():
    changes = {"players.2.defence": 80}
    assert [shown(drawing, changes).defence.total for drawing in ("I0 j@1", "I0 j@n")] == [100, 70]


def test_what_is_hidden_is_named_as_a_doubt_and_never_counted():
    laden, empty = Scene("D0 V1F1"), Scene("D0 V1")
    assert shown("D0 V1F1") == shown("D0 V1")
    assert list(odds.doubts(laden.view(), 1)) == list(odds.doubts(empty.view(), 1)) == ["cargo", "stack"]
    assert list(odds.doubts(Scene("I0 @1", {"options.defend_cities": True}).view(), 1)) == ["garrison"]


@pytest.mark.parametrize("name", CASES)
def test_the_odds_shown_are_those_of_real_fights(name):
    chance, won = fight(CASES[name], 300)
    assert abs(won - 300 * chance) < 3 * sqrt(300 * chance * (1 - chance))
