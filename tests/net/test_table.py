"""What a table tells each seat, with no network in between."""

from collections import defaultdict
from dataclasses import replace
from random import Random

import pytest
from msgspec import msgpack

from rexqt.core.dice import Cup, Dice
from rexqt.core.seatkit import Marching
from rexqt.games import GAMES
from rexqt.games.invasion.commands import Defer, EndRound, GiveOrder, Produce
from rexqt.net.messages import Accept, Lend, Refusal, Replace, Roster, Seen, Undo, Update, Welcome
from rexqt.net.mirror import Mirror
from rexqt.net.pictures import pack_view
from rexqt.net.table import Table
from rexqt.staff.orders import Explore
from tests.games.showdowns import LAST_TURN, staff_work
from tests.games.trials import TRIALS, twin
from tests.net.parties import gathering


class Room:
    def __init__(self, match, *seats):
        self.match, self.table = match, Table(match, self._hear)
        self.wire, self.events, self.mirrors = defaultdict(list), defaultdict(list), {}
        for seat in seats:
            self.table.join(seat)

    def _hear(self, seat, report):
        self.wire[seat].append(report)
        if isinstance(report, Welcome):
            self.mirrors[seat], self.events[seat] = Mirror(report), []
        if isinstance(report, Update):
            self.events[seat] += self.mirrors[seat].take([report])

    def ask(self, seat, request, is_host=False):
        self.table.hear(seat, request, is_host)
        while self.table.has_work:
            self.table.work()

    def act(self, seat, *steps):
        self.ask(seat, self.mirrors[seat].act(steps))

    def play(self, bot, seat, most=1000):
        """Until it is no longer that seat's move."""
        bot, mirror = self.match.game.bots[bot], self.mirrors[seat]
        memory, turn = bot.memory(Cup(Dice.from_seed(1, "person"))), self.match.turn
        while mirror.cue.is_acting and mirror.cue.turn == turn and most:
            if (command := bot.play(mirror.view, memory)) is not None:
                self.act(seat, command)
                most -= 1
                assert pack_view(mirror.view) == pack_view(self.match.view(seat)) or not mirror.cue.is_acting


def with_units(turns=6):
    room = Room(gathering("invasion"), 0, 1)
    while room.match.turn < turns:
        room.play("passive", room.match.to_act)
    return room


@pytest.mark.parametrize("name", GAMES)
def test_a_guest_is_sent_the_same_bytes_in_two_games_that_differ_only_in_what_it_cannot_see(name):
    earlier = Room(gathering(name), 0, 1)
    while (
        earlier.match.turn < (8 if name == "invasion" else 3)
        or earlier.match.to_act != 0
        or earlier.match.game.onlookers(earlier.match.state)
    ):
        earlier.play("random", earlier.match.to_act)
    ours, theirs = twin(earlier.match), twin(earlier.match)
    TRIALS[name].disguise_out_of_sight(theirs, 0, Random(1))
    theirs.journal.append(theirs.game.seat_kit.resignation)
    assert ours.state != theirs.state
    rooms = Room(ours, 0), Room(theirs, 0)
    bot = ours.game.bots["random"]
    whims, moves = bot.memory(Cup(Dice.from_seed(2, "person"))), 0
    for attempt in range(20):
        command, ahead = bot.play(ours.view(0), whims), twin(ours)
        if command is None or ahead.submit(command) or (ahead.turn, ahead.to_act) != (ours.turn, 0):
            whims = bot.memory(Cup(Dice.from_seed(attempt, "person")))
            continue
        moves += 1
        if moves > 1:  # A disguise holds for one command.
            theirs.state = twin(ours).state
            TRIALS[name].disguise_out_of_sight(theirs, 0, Random(moves))
        for room in rooms:
            room.act(0, command)
            if moves % 3 == 0:
                room.ask(0, Undo(room.mirrors[0].ticket))
    assert moves > 3
    assert msgpack.encode(rooms[0].wire[0]) == msgpack.encode(rooms[1].wire[0])


def test_a_waiting_guest_is_sent_the_same_however_much_a_rival_does_and_even_if_it_rejoins():
    start = with_units().match
    idle, busy = Room(twin(start), 0, 1), Room(twin(start), 0, 1)
    for unit in list(busy.match.view(0).side.units) * 5:
        busy.act(0, Defer(unit))
    assert busy.match.journal.length > idle.match.journal.length
    for room in (idle, busy):
        room.table.join(1)
        room.act(0, EndRound())
    assert idle.mirrors[1].cue.is_acting
    assert msgpack.encode(idle.wire[1]) == msgpack.encode(busy.wire[1])


def test_standing_orders_are_worked_out_at_the_host_and_answered_once():
    room = with_units()
    orders = [GiveOrder(unit, Explore()) for unit in room.match.view(0).side.units]
    commands, reports = room.match.journal.length, len(room.wire[0])
    room.act(0, *orders, Marching())
    assert room.match.journal.length > commands + len(orders)
    assert len(room.wire[0]) == reports + 1
    assert room.match.game.seat_kit.carry_on(room.mirrors[0].view) is None


def test_a_guests_operation_governor_and_patrol_come_to_the_same_as_at_home():
    match, steps = staff_work()
    local, room = twin(match), Room(match, 0, 1)
    while len(room.mirrors[0].view.side.cities) < 2:
        assert match.turn <= LAST_TURN
        for seat, gesture in enumerate(([*steps, Marching(), EndRound()], [EndRound()])):
            room.act(seat, *gesture)
            assert not any(local.submit(each) for step in gesture for each in local.commands_of(seat, step))
        steps = []
    assert (match.state_hash(), room.mirrors[0].view) == (local.state_hash(), local.view(0))
    assert any(city.decisions for city in room.mirrors[0].view.side.cities.values())


def test_standing_orders_that_come_to_nothing_let_the_others_be_heard():
    room = Room(gathering("invasion"), 0)
    room.table.hear(0, room.mirrors[0].act([Marching()] * 3))
    for _ in range(3):
        room.table.work()
        assert room.table.has_work


def test_a_fault_in_standing_orders_costs_one_gesture_and_not_the_host(monkeypatch, caplog):
    room = Room(gathering("invasion"), 0, 1)
    monkeypatch.setattr(
        room.match.game, "seat_kit", replace(room.match.game.seat_kit, carry_on=lambda _: 1 / 0)
    )
    room.act(0, Marching(), EndRound())
    assert room.wire[0][-1].refused == 0 and "ZeroDivisionError" in caplog.text
    room.act(0, EndRound())
    assert room.mirrors[1].cue.is_acting


def test_a_fault_in_a_computer_player_costs_it_one_round_and_not_the_host(monkeypatch, caplog):
    match = gathering("invasion", computer="easy")
    monkeypatch.setitem(match.game.bots, "easy", replace(match.game.bots["easy"], play=lambda *_: 1 / 0))
    unhosted, room = twin(match), Room(match, 0, 1)
    for turn in (1, 2):
        room.act(0, EndRound())
        room.act(1, EndRound())
        assert (match.turn, len(caplog.records)) == (turn + 1, turn)
    assert room.mirrors[0].cue.is_acting and "ZeroDivisionError" in caplog.text

    unhosted.submit(EndRound())
    unhosted.submit(EndRound())
    with pytest.raises(ZeroDivisionError):
        unhosted.call_bot()


def test_a_guest_cannot_accept_a_resignation_that_is_not_on_offer():
    room = Room(gathering("invasion"), 0)
    room.ask(0, Accept(room.mirrors[0].ticket))
    assert room.wire[0][-1].is_answer and room.match.journal.length == 0


def test_a_guest_can_undo_and_its_view_stays_live():
    room = with_units()
    mirror, before = room.mirrors[0], room.match.state_hash()
    city = next(iter(mirror.view.side.cities.values()))
    product = city.product
    assert str(mirror.no_undo) == "There is nothing to undo."
    room.act(0, Produce(city.tile, "armor"))
    assert (city.product, mirror.no_undo) == ("armor", None)
    room.ask(0, Undo(mirror.ticket))
    assert (city.product, room.match.state_hash()) == (product, before)


def test_a_gesture_stops_at_the_first_refusal_and_never_runs_into_the_next_round():
    room = Room(gathering("invasion"), 0, 1)
    room.act(0, EndRound(), EndRound())
    assert room.wire[0][-1].refused == 1
    assert room.match.to_act == 1


def test_events_are_kept_through_a_rejoining_and_a_restart_until_they_have_been_shown():
    room = with_units(2)
    room.table.join(0)
    unshown, news = room.events[0], room.mirrors[0].news
    assert unshown
    restarted = Room(twin(room.table.match_to_save()), 0)
    assert (restarted.events[0], restarted.mirrors[0].news) == (unshown, news)
    room.ask(0, Seen(room.mirrors[0].serial))
    room.table.join(0)
    assert (room.events[0], room.mirrors[0].news) == ([], news)


def test_a_computer_replaces_someone_who_is_away_until_they_come_back():
    room = Room(gathering("invasion"), 0)
    room.ask(0, Replace(1))
    assert room.wire[0][-1] == Refusal("not_host")
    room.ask(0, Replace(0), is_host=True)
    assert room.wire[0][-1] == Refusal("not_away")
    room.ask(0, Replace(1), is_host=True)
    assert room.wire[0][-1] == Roster(True, (0,), (1,))
    room.act(0, EndRound())
    assert (room.match.turn, room.mirrors[0].cue.is_acting) == (2, True)
    room.table.join(1)
    room.act(0, EndRound())
    assert room.mirrors[1].cue.is_acting
    assert room.mirrors[1].account.commands > 0


def test_a_guest_can_lend_its_seat_for_some_turns():
    room = Room(gathering("invasion"), 0, 1)
    room.ask(0, Lend(room.mirrors[0].ticket, "normal", 2, True))
    assert room.mirrors[0].regency.until == 3
    room.act(1, EndRound())
    room.act(1, EndRound())
    assert (room.match.turn, room.mirrors[0].cue.is_acting, room.mirrors[0].regency) == (3, True, None)


def test_both_people_in_a_battle_see_each_step_as_it_is_made():
    room, watched = Room(gathering("in-time"), 0, 1), 0
    bot = room.match.game.bots["hard"]
    memories = {seat: bot.memory(Cup(Dice.from_seed(seat, "person"))) for seat in (0, 1)}
    while watched < 10:
        seat = room.match.to_act
        if (command := bot.play(room.match.view(seat), memories[seat])) is not None:
            room.act(seat, command)
            if set(room.match.game.onlookers(room.match.state)) == {0, 1}:
                watched += 1
                assert room.mirrors[1 - seat].view.battle == room.match.state.battle
                assert room.mirrors[1 - seat].cue.awaited == room.match.to_act


def test_what_a_guest_has_dismissed_is_there_when_it_rejoins():
    room = Room(gathering("invasion"), 0)
    room.ask(0, room.mirrors[0].act([EndRound()], noted={"idle/city": True}))
    assert Room(twin(room.table.match_to_save()), 0).wire[0][0].noted == {"idle/city": True}
