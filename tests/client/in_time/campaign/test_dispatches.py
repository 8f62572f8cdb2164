import pytest

from rexqt.client.front import Verdict
from rexqt.client.in_time.campaign.chronicle import BATTLES
from rexqt.client.in_time.campaign.dispatches import briefing, conclude
from rexqt.client.in_time.campaign.progress import VICTORIES, Victory, read_progress
from rexqt.core.game import HUMAN, Outcome
from rexqt.core.start import start_match
from rexqt.core.text import verbatim
from rexqt.files.saves import read_save, write_save
from rexqt.lab.headless import play, standing_in

MARATHON, ZAMA, *_, LAST_STAND = BATTLES
PLAIN = Verdict(verbatim("Over"), verbatim("It is over."), (), ())


def ended(battle, winner=0, foes="hard", in_campaign=True):
    match, _ = battle.plan(HUMAN, foes, 1, in_campaign).start()
    match.state.public.outcome = Outcome(winner, "score")
    match.state.public.standings[0].score = 123
    return match


def test_a_win_is_recorded_and_leads_to_the_next_battle_against_the_same_level():
    way = conclude(ended(MARATHON), PLAIN).next_step
    following = way.start(None).match
    assert read_progress().best(MARATHON) == Victory("hard", 123)
    assert str(way.label) == "Next: Zama"
    assert (following.rules.scenario.battle, following.rules.scenario.in_campaign) == ("zama", True)
    assert [player.controller for player in following.players] == [HUMAN, "hard"]


@pytest.mark.parametrize("in_campaign", [True, False])
def test_a_defeat_offers_the_same_battle_again_on_the_same_terms(in_campaign):
    lost = ended(ZAMA, winner=1, in_campaign=in_campaign)
    way = conclude(lost, PLAIN).next_step
    assert str(way.label) == "Try again"
    assert way.start(None).match.rules == lost.rules
    assert not VICTORIES.path.exists()


@pytest.mark.parametrize("terms", [{"in_campaign": False}, {"foes": "passive"}])
def test_a_win_outside_the_campaign_does_not_move_it_on(terms):
    assert "moves it on" in str(conclude(ended(MARATHON, **terms), PLAIN).text)
    assert not VICTORIES.path.exists()


def test_a_win_that_cannot_be_recorded_says_so():
    VICTORIES.path.mkdir(parents=True)
    assert "The win was not recorded" in str(conclude(ended(MARATHON), PLAIN).text)


def test_the_last_win_leads_to_the_ending():
    assert str(conclude(ended(LAST_STAND), PLAIN).next_step.label) == "The ending"


def test_the_briefing_states_the_goal_that_the_rules_set():
    goals = [str(briefing(ended(battle)).paragraphs[-1]) for battle in (MARATHON, LAST_STAND)]
    assert "top score after turn 8" in goals[0]
    assert "Capture the Landing Site by the end of turn 20" in goals[1]


def test_a_battles_rules_on_another_map_are_a_plain_skirmish():
    plan = ZAMA.plan(HUMAN, "easy", 1, in_campaign=True)
    match, _ = start_match(plan.game, plan.rules, plan.setup, MARATHON.world())
    assert briefing(match) is None
    assert conclude(match, PLAIN) == PLAIN


def test_a_battle_saved_on_the_field_keeps_its_briefing_and_counts_when_won(tmp_path):
    match, _ = MARATHON.plan(HUMAN, "easy", 1, in_campaign=True).start()
    with standing_in(match, "hard"):
        while not (match.state.battle and match.state.battle.stage != "deploy"):
            match.call_bot()
    write_save(match, tmp_path / "field.rexsave")
    match = read_save(tmp_path / "field.rexsave")
    assert match.state.battle
    assert "Marathon" in str(briefing(match).title)
    with standing_in(match, "hard"):
        play(match, 8)
    conclude(match, PLAIN)
    assert read_progress().next_battle == ZAMA
