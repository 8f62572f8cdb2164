from rexqt.games.rex.commands import Resign
from rexqt.lab.headless import play, standing_in
from tests.files.matches import REX, small_match


def test_play_stops_after_the_turn_named():
    match = small_match("passive", "passive")
    report = play(match, 3)
    assert (report.turns, report.winner, match.turn, match.to_act) == (3, None, 4, 0)
    assert [record.turn for record in report.history] == [1, 2, 3]
    assert report.history[-1].objects == REX.census(match.state).objects
    assert report.state_hash == match.state_hash()


def test_a_game_that_is_there_already_is_only_reported():
    match = small_match("passive")
    first, again = play(match, 3), play(match, 2)
    assert (again.turns, again.state_hash, again.history) == (3, first.state_hash, [])


def test_what_was_built_is_counted_from_the_start_of_the_game():
    match = small_match("normal")
    built = play(match, 8).built
    assert sum(built.values()) > 0
    assert play(match, 8).built == built


def test_the_winner_is_a_seat_or_neutral():
    alone, rivals = small_match("passive"), small_match("passive", "passive")
    alone.submit(Resign())
    rivals.submit(Resign())
    assert (play(alone, 9).winner, play(alone, 9).turns) == ("neutral", 1)
    assert play(rivals, 9).winner == 1


def test_a_stand_in_hands_the_seat_back():
    match = small_match("human")
    players = match.players
    with standing_in(match, "passive"):
        play(match, 2)
    assert (match.turn, match.players, match.awaits_bot) == (3, players, False)
    assert match.inboxes[0].unseen == []
    assert 0 not in match.memories
