"""Every game to its end, between separate profiles."""

import pytest
from msgspec import msgpack

from rexqt.core.events import GameOver
from rexqt.core.game import HUMAN
from rexqt.games import GAMES
from rexqt.games.in_time.events import BattleEnded
from rexqt.games.invasion.commands import EndRound
from rexqt.mail.box import mail_of
from tests.games.in_time.scenes import Scene, at
from tests.games.showdowns import LAST_TURN, Duellists, play_locally, showdown, staff_work, was_fought_out
from tests.mail.homes import Home, gathering, only_ends, resigns


def play_by_mail(match, root, choose):
    """Gives the homes, and how many files went between them."""
    homes, files = {seat: Home(root, seat) for seat in match.inboxes}, 0
    home = homes[0].start(match)
    while home:
        for seat, path in home.play(choose).items():
            reading = homes[seat].open(path)
            assert reading.doubt is None
            files += 1
        home = homes.get(mail_of(home.match).letters[-1].awaited)
    return homes, files


@pytest.mark.parametrize("name", GAMES)
def test_a_game_by_mail_ends_as_local_play_does(name, tmp_path):
    duellists = Duellists()
    local = play_locally(showdown(name), lambda match: match.game.delegation(match.state) or duellists(match))
    homes, files = play_by_mail(showdown(name), tmp_path, Duellists())
    assert was_fought_out(local) and files > 3
    for seat, home in homes.items():
        assert (home.match.state_hash(), home.match.journal) == (local.state_hash(), local.journal)
        for match in (home.match, local):
            match.inboxes[seat].collect()
        assert home.match.inboxes[seat].news == local.inboxes[seat].news


def test_an_operation_a_governor_and_a_patrol_go_on_from_letter_to_letter(tmp_path):
    def marches(match):
        return match.game.seat_kit.carry_on(match.view(match.to_act)) or EndRound()

    match, orders = staff_work()
    ann, bea = Home(tmp_path, 0).start(match), Home(tmp_path, 1)
    assert not any(map(match.submit, orders))
    while len(ann.match.view(0).side.cities) < 2:
        assert ann.match.turn <= LAST_TURN
        assert bea.open(ann.play(marches)[1]).doubt is None
        assert ann.open(bea.play()[0]).doubt is None
    assert any(city.decisions for city in ann.match.view(0).side.cities.values())


@pytest.mark.parametrize("by_hand", [False, True])
def test_the_computer_fights_the_battles_unless_they_are_wanted_by_hand(tmp_path, by_hand):
    scene = Scene()
    army, _ = scene.put(0, at(0)), scene.put(1, at(1))
    scene.match.journal.opening = msgpack.encode(scene.state)
    ann, bea = Home(tmp_path, 0).start(scene.match, fights_by_hand=by_hand), Home(tmp_path, 1)
    scene.attack(at(1), army)
    bea.open(ann.play()[1])
    has_ended = any(isinstance(event, BattleEnded) for event in bea.match.inboxes[1].unseen)
    assert (bea.match.state.battle is not None, has_ended) == (by_hand, not by_hand)


def test_those_who_are_out_are_passed_over_and_still_see_the_end(tmp_path):
    ann, bea, cy = (Home(tmp_path, seat) for seat in range(3))
    bea.open(ann.start(gathering("invasion", [HUMAN] * 3)).play()[1])
    (to_cy,) = bea.play(resigns).values()
    cy.open(to_cy)
    ann.open(cy.play()[0])
    (to_cy,) = ann.play().values()
    cy.open(to_cy)
    last = cy.play(resigns)
    assert sorted(last) == [0, 1]
    for home in (ann, bea):
        home.open(last[home.seat])
        assert GameOver(cy.match.outcome) in home.match.inboxes[home.seat].unseen
        assert mail_of(home.match).stage == "waiting"


def test_a_computer_plays_a_lent_seat_on_the_others_computer(tmp_path):
    ann, bea = Home(tmp_path, 0).start(gathering()), Home(tmp_path, 1)
    ann.match.lend_seat(0, "passive", turns=3)
    bea.open(ann.play()[1])
    assert ann.open(bea.play(only_ends)[0]).doubt is None
    assert ann.match.turn == 4
