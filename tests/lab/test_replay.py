import pytest

from rexqt.games.rex.commands import Disband, EndRound
from rexqt.lab.headless import play
from rexqt.lab.replay import find_divergence
from tests.files.matches import small_match


@pytest.fixture
def match():
    match = small_match("passive")
    play(match, 2)
    return match


def test_an_honest_log_leads_to_its_state():
    match = small_match("random")
    before = play(match, 4).state_hash
    assert find_divergence(match) is None
    assert match.state_hash() == before


@pytest.mark.parametrize("command", [Disband(999), "no command at all"])
def test_the_command_at_fault_is_named_with_its_turn(match, command):
    match.journal.append(command)
    number = match.journal.length
    match.journal.append(EndRound())
    assert f"at command {number} of {number + 1}, in turn 3" in str(find_divergence(match))


def test_a_state_that_the_log_does_not_lead_to_is_named_by_its_part(match):
    match.state.sides[0].credits += 1
    assert str(find_divergence(match)).endswith("in turn 3, but the game differs in: sides.")


def test_a_log_that_is_cut_short_cannot_be_read(match):
    del match.journal.encoded[-1]
    assert "cannot be read" in str(find_divergence(match))
