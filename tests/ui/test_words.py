import pytest
from PySide6.QtGui import QTextDocumentFragment

from rexqt.core.text import translate
from rexqt.ui.words import plain_caption, plain_label, plain_tip, say

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.mark.parametrize("name", ["<b>x</b>", "a&b", "{x} %n", "用户 Štěpán"])
def test_a_name_stays_as_it_was_typed(name):
    message = translate("test", "{who} has %n hats", None, 3).format(who=name)

    assert say(message) == f"{name} has 3 hats"
    assert QTextDocumentFragment.fromHtml(plain_tip(name)).toPlainText() == name


def test_a_long_tooltip_is_wrapped_and_has_no_tags_for_a_screen_reader_to_read_out():
    text = "Sails to the nearest port. " * 9 + "\nIt's quick."
    tip = plain_tip(text)

    assert tip.split() == text.split() and tip.endswith("\nIt's quick.")
    assert max(map(len, tip.splitlines())) <= 80


def test_a_label_shows_tags_and_does_not_obey_them():
    assert plain_label("<b>x</b>").sizeHint().width() > 4 * plain_label("x").sizeHint().width()


def test_a_caption_marks_no_key():
    assert plain_caption("a&b") == "a&&b"
