"""The match, played with a game of counting: add to a total, peek at a secret, or pass."""

import pytest
from msgspec import Struct

from rexqt.core import match as match_module
from rexqt.core.dice import Cup
from rexqt.core.game import Bot, Census, Event, Game, Opening, Outcome, Player, Setup
from rexqt.core.inbox import NEWS_KEPT
from rexqt.core.match import UNDO_DEPTH
from rexqt.core.start import start_match
from rexqt.core.text import BadInput, translate


class Rules(Struct, frozen=True):
    target: int = 1000


class State(Struct):
    total: int = 0
    rounds: int = 0
    winner: int | None = None


class Add(Struct, tag=True):
    amount: int


class Peek(Struct, tag=True):
    pass


class Pass(Struct, tag=True):
    pass


class Added(Event, frozen=True):
    amount: int

    @property
    def is_news(self):
        return self.amount > 1


class Revealed(Event, frozen=True):
    @property
    def is_telling(self):
        return True


class Memory(Struct):
    cup: Cup


def gamble(view, memory):
    return Add(1 + memory.cup.roll(100)) if memory.cup.throws < 3 else Pass()


class Counting(Game):
    name = title = "counting"
    seats = range(2, 3)
    rules_type, state_type = Rules, State
    command_type, event_type = Add | Peek | Pass, Added | Revealed
    map_kit = None
    bots = {  # noqa: RUF012
        "passive": Bot(lambda view, memory: Pass(), Memory),
        "gambler": Bot(gamble, Memory),
        "dreamer": Bot(lambda view, memory: None, Memory),
        "fidget": Bot(lambda view, memory: Peek(), Memory),
        "cheat": Bot(lambda view, memory: Add(-1), Memory),
    }

    def new(self, rules, setup, world):
        return Opening(State(), setup.players)

    def to_act(self, state):
        return state.rounds % 2 if state.winner is None else None

    def turn(self, state):
        return 1 + state.rounds // 2

    def view(self, rules, state, seat):
        return state

    def check(self, view, command):
        return (
            translate("counting", "Too little.") if isinstance(command, Add) and command.amount < 1 else None
        )

    def apply(self, rules, state, command):
        """Only its maker sees an addition, but one of 9 also tells the other seat something."""
        seat = self.to_act(state)
        match command:
            case Add(amount):
                state.total += amount
                state.winner = seat if state.total >= rules.target else None
                return (
                    [(seat, Added(amount)), (1 - seat, Revealed())]
                    if amount == 9
                    else [(seat, Added(amount))]
                )
            case Peek():
                return [(seat, Revealed())]
        state.rounds += 1
        return []

    def outcome(self, state):
        return None if state.winner is None else Outcome(state.winner, "counted")

    def census(self, state):
        return Census(state.total, {})

    def audit(self, rules, state):
        return None

    def duel(self, rules, attacker, defender):
        return 0.5


def counting(first="human", second="human", seed=1, target=1000):
    return start_match(Counting(), Rules(target), Setup((Player("A", first), Player("B", second)), seed))[0]


def gesture(match, *commands):
    match.begin_gesture()
    return [match.submit(command) for command in commands]


def logged(match):
    return match.journal.commands(match.game.command_type)


def finish_round(match):
    seat, calls = match.to_act, 0
    while match.to_act == seat:
        match.call_bot()
        calls += 1
    return calls


def test_a_refused_command_changes_nothing():
    match = counting()
    before = match.state_hash()
    assert str(*gesture(match, Add(0))) == "Too little."
    assert (match.state_hash(), logged(match), match.inboxes[0].unseen) == (before, [], [])
    assert str(match.undo()) == "There is nothing to undo."


def test_the_journal_holds_every_seats_commands_in_order():
    match = counting(second="passive")
    gesture(match, Add(2), Add(0), Pass())
    finish_round(match)
    assert logged(match) == [Add(2), Pass(), Pass()]


def test_a_finished_game_takes_no_command_and_no_undo():
    match = counting(target=5)
    gesture(match, Add(5))
    assert (match.to_act, match.outcome.winner, match.awaits_bot) == (None, 0, False)
    assert str(match.submit(Pass())) == "The game is over."
    assert match.undo()


def test_the_hash_covers_the_rules_but_not_the_identity_or_the_clock():
    one, other = counting(), counting()
    other.seconds_played = 60
    assert one.identity != other.identity
    assert one.state_hash() == other.state_hash() != counting(target=5).state_hash()


def test_undo_takes_back_one_whole_gesture_with_its_log_and_events():
    match = counting()
    gesture(match, Add(2))
    before = match.state_hash()
    gesture(match, Add(3), Add(4))
    match.inboxes[0].collect()
    assert match.undo() is None
    assert (match.state_hash(), logged(match)) == (before, [Add(2)])
    assert (match.inboxes[0].unseen, match.inboxes[0].news) == ([Added(2)], [])


def test_undo_goes_back_only_so_far():
    match = counting()
    for _ in range(UNDO_DEPTH + 2):
        gesture(match, Add(1))
    while match.undo() is None:
        pass
    assert match.state.total == 2


def test_a_telling_event_bars_undo_of_all_before_it_but_not_after():
    match = counting()
    gesture(match, Add(2))
    gesture(match, Peek(), Add(3))
    gesture(match, Add(4))
    assert match.undo() is None
    assert "showed you something new" in str(match.undo())
    assert match.state.total == 5


def test_what_only_a_rival_learnt_does_not_bar_undo():
    match = counting()
    gesture(match, Add(9))
    assert match.check_undo() is None


def test_undo_takes_back_what_rivals_witnessed_too():
    match = counting()
    gesture(match, Add(9))
    match.undo()
    assert match.inboxes[1].unseen == []


def test_nobody_undoes_the_round_before():
    match = counting()
    gesture(match, Peek())
    gesture(match, Add(2))
    gesture(match, Pass())
    assert str(match.undo()) == "There is nothing to undo."


def test_events_reach_only_their_witnesses_and_only_people():
    match = counting(first="passive")
    gesture(match, Add(2), Add(9))
    assert {seat: inbox.unseen for seat, inbox in match.inboxes.items()} == {1: [Revealed()]}


def test_collected_events_are_shown_once_and_the_latest_news_is_kept():
    match = counting(target=10**6)
    gesture(match, Add(3), *[Add(2)] * NEWS_KEPT, Add(1))
    inbox = match.inboxes[0]
    assert len(inbox.collect()) == NEWS_KEPT + 2
    assert inbox.collect() == []
    assert inbox.news == [Added(2)] * NEWS_KEPT


def test_a_bots_luck_follows_the_seed_and_the_seat():
    def throws(seed):
        match = counting("gambler", "gambler", seed)
        finish_round(match)
        finish_round(match)
        return logged(match)

    assert throws(1) == throws(1) != throws(2)
    assert throws(1)[:4] != throws(1)[4:]


@pytest.mark.parametrize("bot", ["dreamer", "fidget"])
def test_a_bot_that_never_ends_its_round_has_it_ended_every_time(bot, monkeypatch):
    monkeypatch.setattr(match_module, "BOT_CALLS_A_ROUND", 20)
    match = counting(bot, bot)
    assert [finish_round(match), finish_round(match)] == [21, 21]
    assert (match.turn, match.refused) == (2, 0)


def test_a_bot_that_is_always_refused_has_its_round_ended():
    match = counting("cheat")
    finish_round(match)
    assert (match.refused, logged(match)) == (match_module.BOT_REFUSALS_A_ROUND, [Pass()])


def test_an_unknown_player_is_told_the_choices():
    with pytest.raises(BadInput, match=r"no player called 'hard'\. Choose from: human, passive"):
        counting("hard")
