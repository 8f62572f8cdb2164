from collections import Counter

import pytest
from msgspec import msgpack

from rexqt.core.dice import Cup, Dice

DICE = Dice.from_seed(1, "test")


def rolls(dice, *facts):
    return [dice.roll(100, *facts, throw) for throw in range(6)]


def test_rolls_never_change_since_saved_games_replay_on_them():
    assert rolls(DICE, "shot") == [48, 0, 40, 15, 2, 87]


def test_the_seed_the_purpose_and_the_facts_each_change_the_rolls():
    others = [Dice.from_seed(-1, "test"), Dice.from_seed(10**40, "test"), Dice.from_seed(1, "other")]
    series = [rolls(DICE), rolls(DICE, 1, 23), rolls(DICE, 12, 3), *map(rolls, others)]
    assert len(set(map(tuple, series))) == len(series)


def test_every_side_comes_up_about_as_often():
    counts = Counter(DICE.roll(6, throw) for throw in range(6000))
    assert sorted(counts) == list(range(6))
    assert all(900 < count < 1100 for count in counts.values())


@pytest.mark.parametrize(
    ("percent", "least", "most"), [(0, 0, 0), (0.5, 30, 70), (31.5, 3000, 3300), (100, 10_000, 10_000)]
)
def test_a_chance_comes_off_as_often_as_it_says(percent, least, most):
    assert least <= sum(DICE.chance(percent, throw) for throw in range(10_000)) <= most


def test_a_cup_throws_afresh_each_time():
    cup = Cup(DICE)
    assert {cup.pick("abc") for _ in range(40)} == set("abc")
    assert {cup.chance(50) for _ in range(40)} == {True, False}


def test_a_saved_cup_goes_on_where_it_left_off():
    cup = Cup(DICE)
    cup.roll(6)
    loaded = msgpack.decode(msgpack.encode(cup), type=Cup)
    assert [loaded.roll(1000) for _ in range(5)] == [cup.roll(1000) for _ in range(5)]
