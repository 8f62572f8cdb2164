from rexqt.worldgen.fairness import evenness, line_ups, prospects
from rexqt.worldgen.geography import Geography
from rexqt.worldgen.noise import seeded
from tests.worldgen.grids import drawn


def strip(picture):
    return Geography(*drawn(picture))


def test_mirrored_starts_are_even():
    assert evenness(prospects(strip("#" * 21), [0, 20], [5, 15])) == 1


def test_a_prize_is_worth_less_far_off_overseas_or_contested():
    land = strip("#" * 21)
    (near,) = prospects(land, [0], [5])
    assert prospects(land, [0], [15])[0] < near
    assert prospects(strip("##.###"), [0], [5])[0] < near
    assert prospects(land, [0, 10], [5])[0] < near


def test_starts_with_nothing_to_win_are_even():
    assert evenness(prospects(strip("###"), [0, 2], [])) == 1


def test_a_line_up_keeps_its_fixed_start_and_puts_the_rival_far_off():
    land = strip("#" * 30)
    first, second = line_ups(land, land.land, land.land, [0], 2, seeded(0, "test"))[0]
    assert first == 0
    assert second > 25


def test_there_is_no_line_up_where_starts_would_touch():
    land = strip("##...")
    assert line_ups(land, land.land, land.land, [], 2, seeded(0, "test")) == []
