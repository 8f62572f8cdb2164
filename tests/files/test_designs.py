import pytest

from rexqt.core.text import BadInput
from rexqt.files.designs import DESIGNS


def test_designs_are_kept_replaced_and_discarded():
    assert DESIGNS.read() == {}
    DESIGNS.keep("../Štěpán", {"rct": 1})
    DESIGNS.keep("Dart", {"rct": 1})
    DESIGNS.keep("Dart", {"rct": 2})
    assert DESIGNS.read() == {"../Štěpán": {"rct": 1}, "Dart": {"rct": 2}}
    DESIGNS.discard("../Štěpán")
    assert list(DESIGNS.read()) == ["Dart"]


def test_a_library_of_the_first_format_opens():
    DESIGNS.keep("Dart", {})
    DESIGNS.path.write_text('{"format": 1, "designs": {"Dart": {"rct": 1, "eng": 3}}}')
    assert DESIGNS.read() == {"Dart": {"rct": 1, "eng": 3}}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"format": 1, "desi', "JSON"),
        ("[]", "table"),
        ('{"format": 2, "designs": {}}', "newer version"),
        ('{"format": 1, "designs": {"Dart": {"rct": -1}}}', "rct"),
    ],
)
def test_a_damaged_library_is_named_and_never_written_over(content, cause):
    DESIGNS.keep("Dart", {"rct": 1})
    DESIGNS.path.write_text(content)
    for change in (lambda: DESIGNS.keep("Tug", {"rct": 1}), lambda: DESIGNS.discard("Dart")):
        with pytest.raises(BadInput, match=f"{DESIGNS.path.name}.*{cause}"):
            change()
    assert DESIGNS.path.read_text() == content


@pytest.mark.parametrize("name", ["", "x" * 20, "two\nlines"])
def test_a_name_that_no_class_could_have_is_refused(name):
    with pytest.raises(BadInput, match="one line"):
        DESIGNS.keep(name, {"rct": 1})
