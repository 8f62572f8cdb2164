from rexqt.worldgen.geography import Geography
from rexqt.worldgen.line_ups import line_ups
from rexqt.worldgen.noise import seeded
from tests.worldgen.grids import drawn


def strip(picture):
    return Geography(*drawn(picture))


def test_a_line_up_keeps_its_fixed_start_and_puts_the_rival_far_off():
    land = strip("#" * 30)
    first, second = line_ups(land, land.land, land.land, [0], 2, seeded(0, "test"))[0]
    assert first == 0
    assert second > 25


def test_there_is_no_line_up_where_starts_would_touch():
    land = strip("##...")
    assert line_ups(land, land.land, land.land, [], 2, seeded(0, "test")) == []
