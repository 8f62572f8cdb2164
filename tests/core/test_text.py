import pickle

from hypothesis import given
from hypothesis import strategies as st

from rexqt.core.text import BadInput, translate
from tests.worldgen.grids import quick


def test_gaps_and_the_count_are_filled():
    assert str(translate("test", "{who} lost %n units", None, 3).format(who="Red")) == "Red lost 3 units"


def test_filling_a_message_leaves_the_template_for_reuse():
    template = translate("test", "Hail, {who}")
    assert [str(template.format(who=who)) for who in ("Red", "Black")] == ["Hail, Red", "Hail, Black"]
    assert template.values == ()


def test_a_message_inside_a_message_is_translated_too():
    german = {"{unit} is lost": "Verloren: {unit}", "Army": "Armee"}
    message = translate("test", "{unit} is lost").format(unit=translate("test", "Army"))
    assert message.render(lambda part: german[part.source]) == "Verloren: Armee"


@quick
@given(st.sampled_from(["{who}", "{", "%n", "{0.__class__}", "<b>x</b>"]) | st.text())
def test_a_players_text_is_never_read_as_a_template(name):
    assert str(translate("test", "%n for {who}", None, 2).format(who=name)) == f"2 for {name}"


def test_bad_input_reads_as_its_message():
    assert str(BadInput(translate("test", "No {thing}.").format(thing="land"))) == "No land."


def test_bad_input_can_come_back_from_another_process():
    message = translate("test", "No {thing}.").format(thing="land")
    assert pickle.loads(pickle.dumps(BadInput(message))).message == message
