"""New Game's choice among the named sets of rules."""

import pytest

from rexqt.client.help.asking import show_help
from rexqt.client.help.window import HelpWindow
from rexqt.client.new_game import NewGameDialog
from rexqt.files.rule_sets import store_set
from rexqt.files.rules import load_rules
from tests.client.dialogs import button, strike
from tests.files.matches import REX

TOUGH = load_rules(REX, None, ["objects.army.hits=9", "pooled=off"])


@pytest.fixture
def dialog(qtbot):
    store_set(REX, "Broken", TOUGH).write_text("[objects.army]\nhits = 0")
    store_set(REX, "<b>Tough</b>", TOUGH)
    dialog = NewGameDialog(REX)
    qtbot.addWidget(dialog)
    dialog.show()
    return dialog


def test_a_game_is_played_under_the_chosen_set_with_its_options(dialog):
    strike(dialog.rule_sets, "Down")
    assert (dialog.rule_sets.currentText(), dialog.options["pooled"].value()) == ("<b>Tough</b>", False)
    button("Start")(dialog)
    assert dialog.match.rules == TOUGH


def test_the_encyclopedia_shows_the_chosen_set(dialog):
    strike(dialog.rule_sets, "Down")
    show_help(dialog)
    reader = dialog.findChild(HelpWindow).reader
    reader.visit("objects/army")
    assert "9 (usually" in reader.toPlainText()


def test_a_damaged_set_is_named_as_such_and_cannot_be_chosen(dialog):
    strike(dialog.rule_sets, "End")
    assert (dialog.rule_sets.itemText(2), dialog.rule_sets.currentIndex()) == ("Broken (damaged)", 0)
    assert "objects.army.hits" in dialog.problem.text()
