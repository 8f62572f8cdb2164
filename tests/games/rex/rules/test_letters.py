import pytest

from rexqt.core.events import RoundBegan
from rexqt.games.rex.commands import Attack, EndRound, Resign, Send
from rexqt.games.rex.events import MarketMoved, Received
from rexqt.games.rex.state import Letter
from tests.games.dice import tries
from tests.games.rex.scenes import skirmish

LINES = {"message_chance": 100, "winning_lines": ["Ha"], "losing_lines": ["Ow"]}


def three_seats():
    return skirmish(".A0 . . . .A1 . . . .A2", players=("human",) * 3)


def quarrel(seat_fires, neutral_fires, **changes):
    """A scene at the end of the Neutral Player's round."""
    scene = skirmish(".T0 .Tn", neutral="human", rules={"neutral": LINES | changes})
    scene.do(*[Attack(1, 1)] * seat_fires, EndRound(), *[Attack(1, 0)] * neutral_fires)
    return scene


def heard(scene, times=1):
    runs = tries(scene.match, EndRound(), times)
    return [event.letter.text for run in runs for event in run if isinstance(event, Received)]


def test_a_message_is_read_first_thing_in_its_recipients_round_and_by_nobody_else():
    scene, letter = three_seats(), Letter(1, 0, 2, "<b>海燕</b> {x}")
    scene.do(Send(2, letter.text), EndRound())
    assert scene.state.sides[2].letters == []
    scene.state.sides[2].prices_seen = [0, 0, 0]
    assert scene.told(EndRound())[2] == [RoundBegan(1), Received(letter), MarketMoved((9, 9, 9))]
    assert [side.letters for side in scene.state.sides] == [[letter], [], [letter], []]


def test_a_message_to_the_neutral_player_is_a_memo():
    scene = skirmish(".A0")
    scene.do(Send(1, "Buy oil"))
    scene.next_turn()
    assert [len(side.letters) for side in scene.state.sides] == [1, 0]


@pytest.mark.parametrize(("seat", "text"), [(0, "Me"), (9, "Who"), (1, " "), (1, "a\nb"), (1, "x" * 79)])
def test_a_message_is_one_line_to_another_player(seat, text):
    assert three_seats().refusal(Send(seat, text))


def test_a_seat_that_is_out_gets_no_more_post():
    scene = three_seats()
    scene.do(Send(1, "Yield"), EndRound(), Resign())
    assert "is out" in scene.refusal(Send(1, "Hello?"))


@pytest.mark.parametrize(
    ("seat_fires", "neutral_fires", "lines"), [(0, 0, []), (0, 1, ["Ha"]), (1, 0, ["Ow"]), (1, 1, ["Ow"])]
)
def test_the_neutral_player_gloats_when_it_attacks_and_above_all_complains_when_attacked(
    seat_fires, neutral_fires, lines
):
    assert heard(quarrel(seat_fires, neutral_fires)) == lines


def test_one_fight_earns_one_taunt():
    scene = quarrel(1, 0)
    scene.next_turn(3)
    assert len(scene.events(Received)) == 1


@pytest.mark.parametrize("chance", [0, 25, 80])
def test_it_speaks_at_its_chance(chance):
    assert len(heard(quarrel(1, 0, message_chance=chance), 400)) / 400 == pytest.approx(
        chance / 100, abs=0.06
    )


def test_it_picks_among_the_first_255_lines_cuts_them_to_78_and_skips_blank_ones():
    lines = ["a" * 90, "two\nlines", *[" "] * 253, "too late"]
    assert set(heard(quarrel(1, 0, losing_lines=lines), 30)) == {"a" * 78, "two lines"}
    assert heard(quarrel(1, 0, losing_lines=[])) == []
