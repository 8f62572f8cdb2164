import pytest

from rexqt.core.text import BadInput
from rexqt.files.designs import discard_design, keep_design, library_path, read_designs


def test_designs_are_kept_replaced_and_discarded():
    assert read_designs() == {}
    keep_design("../Štěpán", {"rct": 1})
    keep_design("Dart", {"rct": 1})
    keep_design("Dart", {"rct": 2})
    assert read_designs() == {"../Štěpán": {"rct": 1}, "Dart": {"rct": 2}}
    discard_design("../Štěpán")
    assert list(read_designs()) == ["Dart"]


def test_a_library_of_the_first_format_opens():
    keep_design("Dart", {})
    library_path().write_text('{"format": 1, "designs": {"Dart": {"rct": 1, "eng": 3}}}')
    assert read_designs() == {"Dart": {"rct": 1, "eng": 3}}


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
    keep_design("Dart", {"rct": 1})
    library_path().write_text(content)
    for change in (lambda: keep_design("Tug", {"rct": 1}), lambda: discard_design("Dart")):
        with pytest.raises(BadInput, match=f"{library_path().name}.*{cause}"):
            change()
    assert library_path().read_text() == content


@pytest.mark.parametrize("name", ["", "x" * 20, "two\nlines"])
def test_a_name_that_no_class_could_have_is_refused(name):
    with pytest.raises(BadInput, match="one line"):
        keep_design(name, {"rct": 1})
