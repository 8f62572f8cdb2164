import pytest

from rexqt.core.text import BadInput
from rexqt.files.rule_sets import delete_set, load_set, rule_sets, store_set
from rexqt.files.rules import load_rules
from tests.files.matches import REX

TOUGH = load_rules(REX, None, ["objects.army.hits=9"])


@pytest.mark.parametrize(
    "name", ["Tough", "../x", "<b>x</b>", "用户 Štěpán", "100%41", "CON", ".x", "用" * 40]
)
def test_a_set_keeps_any_name_and_stays_in_its_folder(name):
    path = store_set(REX, name, TOUGH)
    assert (rule_sets(REX), path.parent.name) == ({name: path}, "rex")
    assert load_set(REX, name) == TOUGH


def test_a_damaged_set_is_listed_and_named_as_such():
    store_set(REX, "Tough", TOUGH).write_text("[objects.army]\nhits = 0")
    assert list(rule_sets(REX)) == ["Tough"]
    with pytest.raises(BadInput, match=r"“Tough” is damaged.*objects\.army\.hits"):
        load_set(REX, "Tough")


@pytest.mark.parametrize("name", ["", " ", "a\nb", "x" * 41])
def test_a_name_that_will_not_do_is_refused(name):
    with pytest.raises(BadInput, match="1 to 40"):
        store_set(REX, name, TOUGH)


def test_a_deleted_set_is_gone():
    store_set(REX, "Tough", TOUGH)
    delete_set(REX, "Tough")
    assert rule_sets(REX) == {}
