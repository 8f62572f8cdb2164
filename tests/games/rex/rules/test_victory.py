import pytest

from rexqt.core.events import GameOver, SeatOut
from rexqt.core.game import Outcome
from rexqt.games.rex.commands import Disband, EndRound, Produce, Resign
from rexqt.games.rex.events import Dominating
from tests.games.rex.scenes import Scene, deadly

TWO, THREE = ("human",) * 2, ("human",) * 3
SIEGE = deadly("battle_cruiser", "guard") | {"objects.guard.shots": 0}
SLOW = {"quick_victory": False}


def out(scene):
    return [standing.is_out for standing in scene.state.public.standings]


def test_a_practice_game_is_won_when_the_neutral_player_has_no_city_whatever_units_it_has():
    scene = Scene("~X0 .Cn .An", rules=SIEGE)
    scene.attack(scene.at(0), 1)
    assert scene.events(GameOver) == [GameOver(Outcome(0, "conquest"))]
    assert str(scene.match.submit(EndRound())) == "The game is over."


def test_with_rivals_the_last_seat_left_wins_and_the_neutral_cities_do_not_matter():
    scene = Scene("~X0 .C1 .Cn\n~X0 ~ ~", players=TWO, rules=SIEGE)
    scene.attack(scene.at(0), 2)
    assert scene.match.outcome is None
    scene.attack(scene.at(0, 1), 1)
    assert scene.match.outcome == Outcome(0, "last_standing")


def test_the_neutral_player_wins_when_every_seat_is_out():
    scene = Scene(".C0 ~Xn .Cn", neutral="human", rules=SIEGE)
    scene.end_round()
    scene.attack(scene.at(1), 0)
    assert scene.match.outcome == Outcome(1, "all_out")


def test_without_quick_victory_a_seat_lasts_while_it_has_any_object():
    scene = Scene(".D0 . . . .Cn", rules=SLOW)
    scene.next_turn(15)
    assert scene.match.outcome is None
    scene.do(Disband(scene.at(0).id))
    assert scene.match.outcome == Outcome(1, "all_out")


def test_with_quick_victory_a_seat_with_no_city_is_out_once_it_is_unarmed():
    scene = Scene(".D0 .A0 . . . .Cn")
    scene.do(Disband(scene.at(1).id))
    assert scene.match.outcome == Outcome(1, "all_out")


@pytest.mark.parametrize(("rules", "turns"), [({}, 10), ({"victory.turns_without_city": 2}, 2)])
def test_with_quick_victory_a_seat_is_out_after_ten_turns_without_a_city(rules, turns):
    scene = Scene(".A0 . . . .Cn", rules=rules)
    scene.next_turn(turns - 1)
    assert scene.match.outcome is None
    scene.next_turn()
    assert scene.match.outcome == Outcome(1, "all_out")


@pytest.mark.parametrize(("rules", "turns"), [({}, 5), ({"victory.turns_running": 2}, 2)])
def test_three_quarters_of_all_cities_for_five_turns_running_wins_and_all_are_warned(rules, turns):
    scene = Scene(".C0 .C0 .C0 . . . .C1", players=TWO, rules=rules)
    scene.next_turn(turns - 1)
    assert [event.turns_left for event in scene.events(Dominating, 1)] == list(range(turns - 1, 0, -1))
    scene.next_turn()
    assert (scene.match.outcome, scene.match.turn) == (Outcome(0, "domination"), turns)


@pytest.mark.parametrize("rules", [SLOW, {"victory.city_share": 76}])
def test_no_quick_victory_comes_when_it_is_off_or_the_share_is_short(rules):
    scene = Scene(".C0 .C0 .C0 . . . .Cn", rules=rules)
    scene.next_turn(8)
    assert scene.match.outcome is None


def test_losing_the_share_starts_the_count_again():
    scene = Scene("~X0 .C0 ~Xn .C0 .C0 . . . . .Cn", neutral="human", rules=SIEGE)
    scene.next_turn(4)
    scene.end_round()
    scene.attack(scene.at(2), 3)
    scene.end_round()
    assert (scene.match.outcome, scene.state.public.standings[0].turns_dominant) == (None, 0)


def test_a_resigners_cities_go_to_the_neutral_player_intact_and_all_else_is_removed():
    scene = Scene(".C0 .A0 . . . .C1 . . . .C2", players=THREE)
    old = scene.at(0)
    old.hits, old.lines["aero"].level = 11, 3
    scene.add(old, "army")
    scene.do(Produce(old.id, "army"), Resign())
    city = scene.at(0)
    assert (city.owner, city.kind, city.name, city.hits, city.top_level) == (3, "city", old.name, 11, 3)
    assert (scene.side.units, scene.match.to_act) == ({}, 1)
    assert scene.events(SeatOut, 2) == [SeatOut(0, has_resigned=True)]


def test_a_seat_that_is_out_is_skipped_and_sees_nothing_more_until_the_game_ends():
    scene = Scene(".C0 .A1 . . . .C1 . . . .C2", players=THREE)
    scene.do(Resign())
    told = len(scene.match.inboxes[0].unseen)
    scene.attack(scene.at(1), 0)
    scene.end_round()
    scene.end_round()
    assert (scene.match.to_act, out(scene)) == (1, [True, False, False, False])
    scene.do(Resign())
    assert scene.match.inboxes[0].unseen[told:] == [GameOver(Outcome(2, "last_standing"))]
