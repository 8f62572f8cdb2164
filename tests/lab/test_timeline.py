import pytest
from msgspec import msgpack

from rexqt.core.editkit import Change, Subject
from rexqt.core.game import Player
from rexqt.core.passwords import Password
from rexqt.core.start import start_match, usual_setup
from rexqt.core.text import BadInput
from rexqt.files.rules import load_rules, override
from rexqt.games import GAMES
from rexqt.games.rex.commands import Disband, EndRound, Resign
from rexqt.lab import timeline as timelines
from rexqt.lab.branching import branch, check_branch
from rexqt.lab.headless import play
from rexqt.lab.replay import find_divergence
from rexqt.lab.timeline import Timeline
from tests.files.matches import REX, small_match


def surveyed(match, sitter=None):
    timeline = Timeline(match, sitter)
    for _ in timeline.survey:
        pass
    return timeline


def at(timeline, place):
    *_, rerun = timeline.visit([place])
    return rerun


def test_every_turn_is_reached_as_it_was_even_once_keyframes_have_been_dropped(monkeypatch):
    monkeypatch.setattr(timelines, "_USUAL_GAP", 3)
    monkeypatch.setattr(timelines, "KEYFRAME_BYTES", 20_000)
    match = small_match("random")
    hashes = [match.state_hash()]
    play(match, 6, lambda: hashes.append(match.state_hash()))
    timeline = surveyed(match)
    assert 2 < len(timeline.keyframes) < match.journal.length // 3
    assert sum(len(keyframe.state) for keyframe in timeline.keyframes) <= 20_000
    assert [notch.turn for notch in timeline.notches] == [1, 2, 3, 4, 5, 6, 7, 7]
    for notch, expected in reversed(list(zip(timeline.notches, hashes, strict=False))):
        assert at(timeline, notch.place).match.state_hash() == expected
    assert timeline.fault is None


def test_edits_and_replaced_rules_hold_from_their_own_place():
    match = small_match("passive")
    play(match, 1)
    before, old_rules = match.journal.length, match.rules
    match.edit(Change(Subject(0), "credits", 777))
    match.replace_rules(override(REX, old_rules, {"objects.army.hits": 9}))
    play(match, 2)
    timeline = surveyed(match)
    assert timeline.seats[0].marks == [(before + 2, "edit")]
    assert at(timeline, before).match.rules == old_rules
    edited = at(timeline, before + 2).match
    assert (edited.rules, edited.state.sides[0].credits) == (match.rules, 777)
    for place in before, before + 1, before + 2:
        assert find_divergence(branch(timeline, at(timeline, place), 0)) is None


def test_a_log_that_diverges_is_replayed_up_to_there():
    match = small_match("passive")
    play(match, 2)
    place = match.journal.length
    match.journal.append(Disband(999))
    match.journal.append(EndRound())
    timeline = surveyed(match)
    assert "stops in turn 3" in str(timeline.fault)
    assert timeline.notches[-1].place == place
    assert at(timeline, place).match.state_hash() == match.state_hash()


def test_a_log_that_leads_elsewhere_says_so():
    match = small_match("passive")
    match.state.sides[0].credits += 1
    assert "does not lead to the saved game" in str(surveyed(match).fault)


def test_other_sides_are_closed_until_the_game_is_over():
    assert list(Timeline(small_match("normal", "human")).seats) == [1]
    match = small_match("human", "human")
    with pytest.raises(BadInput, match="secrets"):
        Timeline(match)
    timeline = surveyed(match, 1)
    assert list(timeline.seats) == [1]
    with pytest.raises(BadInput, match="Other people"):
        branch(timeline, at(timeline, 0), 1)
    while match.to_act is not None:
        match.submit(Resign())
    timeline = surveyed(match)
    assert list(timeline.seats) == [0, 1, 2]
    assert "out" in dict(timeline.seats[1].marks).values()


def test_a_password_keeps_even_one_person_s_game_until_they_sit_down():
    match = small_match("human")
    match.seating.passwords[0] = Password(bytes(16), bytes(32), 1)
    with pytest.raises(BadInput, match="secrets"):
        Timeline(match)
    assert list(Timeline(match, 0).seats) == [0]


@pytest.mark.parametrize("name", GAMES)
def test_a_rival_s_unseen_orders_leave_no_trace(name):
    def remembered(rival):
        game = GAMES[name]
        players = Player("Own", "passive"), Player("Rival", "passive")
        match, _ = start_match(game, load_rules(game), usual_setup(game, players, 5))
        match.players = [players[0], Player("Rival", rival), *match.players[2:]]
        play(match, 1)
        for seat in 0, 1:
            match.hand_to_person(seat)
        timeline = surveyed(match, 0)
        memory = timeline.seats[0]
        views = [msgpack.encode(rerun.match.view(0).side) for rerun in timeline.visit(memory.stops) if rerun]
        told = [[thing for _, thing in things] for things in (memory.marks, memory.news, memory.fights)]
        return match.journal.length, (views, told, memory.figures, timeline.length)

    (few, idle), (many, busy) = remembered("passive"), remembered("random")
    assert few < many
    assert idle == busy


def test_a_branch_is_a_new_game_that_leaves_the_old_one_alone():
    match = small_match("random")
    play(match, 3)
    whole, timeline = (match.state_hash(), match.journal.length), surveyed(match)
    rerun = at(timeline, timeline.notches[1].place)
    there = rerun.match.state_hash()
    new = branch(timeline, rerun, 0)
    assert (new.turn, new.state_hash(), new.players[0].controller) == (2, there, "human")
    assert new.identity != match.identity
    assert new.inboxes[0].news
    assert new.submit(EndRound()) is None
    play(new, 2)
    assert new.turn == 3
    assert find_divergence(new) is None
    assert (match.state_hash(), match.journal.length) == whole
    assert rerun.match.state_hash() == there
    assert "No person" in str(check_branch(timeline, rerun, 1))
