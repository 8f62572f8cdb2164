import re
from itertools import islice

from rexqt.worldgen.names import made_up_names
from rexqt.worldgen.noise import seeded


def names(count, taken=()):
    return list(islice(made_up_names(seeded(0, "test"), taken), count))


def test_thousands_of_names_are_distinct_short_and_pronounceable():
    many = names(7000)
    assert len(set(many)) == 7000
    assert all(
        re.fullmatch("[A-Z][a-z]{2,18}", name) and not re.search("(?i)[^aeiouy]{4}", name) for name in many
    )


def test_taken_names_are_passed_over():
    assert not set(names(20)) & set(names(20, taken=names(20)))
