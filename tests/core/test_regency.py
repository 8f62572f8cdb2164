"""A computer in a person's seat, and offers to resign."""

import pytest

from rexqt.core import concession
from rexqt.core.game import HUMAN
from rexqt.files.saves import read_save, write_save
from rexqt.games import GAMES
from rexqt.games.invasion.commands import GiveOrder, SetCharter
from rexqt.games.invasion.state import Town
from rexqt.lab.headless import play
from rexqt.lab.replay import find_divergence
from rexqt.staff.charters import Charter
from rexqt.staff.orders import Patrol
from tests.games.invasion.scenes import Scene
from tests.games.trials import start


def lost_war(players=(HUMAN, "passive")):
    """The second seat has one city left, and knows of the first's seven."""
    scene = Scene("@0 . @0 . @0 . @0 . @0 . @0 . @0 . @1", players=players, known=True)
    loser = scene.state.sides[1]
    loser.towns.update({tile: Town(city.name, 0) for tile, city in scene.state.sides[0].cities.items()})
    loser.record.cities_lost = 3
    return scene


@pytest.mark.parametrize("name", GAMES)
def test_a_regent_plays_its_turns_through_a_save_and_gives_an_account(name, tmp_path):
    match = start(name, 3, HUMAN)
    match.lend_seat(0, "easy", turns=2)
    for _ in range(12):
        match.call_bot()
    write_save(match, tmp_path / "lent.rexsave")
    loaded = read_save(tmp_path / "lent.rexsave")
    assert loaded.collect_account(0) is None
    for each in (match, loaded):
        play(each, 9)
    assert (loaded.to_act, loaded.turn, loaded.refused) == (0, 3, 0)
    assert loaded.state_hash() == match.state_hash()
    account = loaded.collect_account(0)
    assert account.commands >= 2 and len(account.after.figures) == len(loaded.game.seat_kit.headings)
    assert loaded.inboxes[0].unseen and loaded.collect_account(0) is None and 0 not in loaded.memories


def test_the_seat_can_be_taken_back_in_the_middle_of_a_round():
    match = Scene("@0 I0 . . @n").match
    match.lend_seat(0, "normal")
    while not match.regency(0).commands:
        match.call_bot()
    match.take_back(0)
    assert (match.to_act, match.turn, match.awaits_bot) == (0, 1, False)
    assert match.check_undo() and match.collect_account(0).commands == 1


@pytest.mark.parametrize("spares", [True, False])
def test_a_regent_keeps_to_standing_orders_unless_it_is_told_not_to(spares):
    scene = Scene("@0 . A0 . . . . . . . @n", players=(HUMAN, "passive"), known=True)
    unit, city = scene.unit(), scene.view().side.cities[scene.at(0)]
    scene.do(GiveOrder(unit.id, Patrol(scene.at(1), unit.tile)))
    scene.do(SetCharter(city.tile, Charter(("bomber", "bomber"))))
    city.is_new = True  # So that the computer thinks about it.
    scene.match.lend_seat(0, "normal", 3, spares)
    play(scene.match, 9)
    assert (isinstance(unit.order, Patrol) and unit.tile <= scene.at(2)) == spares
    assert (city.product == "bomber") == spares


def test_a_regent_throws_no_work_away():
    scene = Scene("@0I0 . . . @n", players=(HUMAN, "passive"), known=True)
    city = scene.view().side.cities[scene.at(0)]
    city.product, city.progress, city.is_new = "bomber", 1, False
    scene.match.lend_seat(0, "normal", 1)
    play(scene.match, 9)
    assert city.product == "bomber"


@pytest.mark.parametrize("name", GAMES)
def test_nobody_offers_to_resign_at_the_start(name):
    assert concession.offering(start(name, 3, HUMAN), 0) == []


def test_a_computer_offers_by_what_it_knows_and_not_by_what_is_so():
    scene = lost_war()
    assert concession.offering(scene.match, 0) == [1]
    scene.state.sides[1].towns.clear()
    assert concession.offering(scene.match, 0) == []


def test_no_offer_is_made_for_a_person_and_computers_play_on_by_themselves():
    assert concession.offering(lost_war((HUMAN, HUMAN)).match, 0) == []
    assert play(lost_war(("passive", "passive")).match, 2).winner is None


@pytest.mark.parametrize("name", GAMES)
def test_accepting_wins_at_once_and_replays(name, monkeypatch):
    match = start(name, 3, HUMAN)
    kit = match.game.seat_kit
    monkeypatch.setattr(match.game, "seat_kit", type(kit)(**vars(kit) | {"concedes_to": lambda view: 0}))
    concession.accept(match, 0)
    assert match.outcome.winner == 0 and find_divergence(match) is None
