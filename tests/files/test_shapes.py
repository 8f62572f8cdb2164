import pytest

from rexqt.files.shapes import shape_of
from rexqt.games import GAMES


def unexplained(shape, key=()):
    if shape.entry:
        yield from unexplained(shape.entry, key)
    for name, part in shape.fields.items():
        if not part.help and not part.fields:
            yield ".".join((*key, name))
        yield from unexplained(part, (*key, name))


@pytest.mark.parametrize("name", GAMES)
def test_every_field_has_a_line_of_help(name):
    assert list(unexplained(shape_of(GAMES[name].rules_type))) == []
