"""Mines, digging in and airbases."""

import pytest

from rexqt.games.invasion.commands import ClearMine, EndRound, GiveOrder, LayMine, Step
from rexqt.games.invasion.events import BaseBuilt, Interrupted, MineCleared, MineStruck
from rexqt.games.invasion.rules import odds
from rexqt.games.invasion.state import BuildBase, Fortify, Mine
from rexqt.staff.orders import GoTo
from tests.games.dice import tries
from tests.games.invasion.scenes import SURE_TO_WIN, Scene


def mined(drawing, domain, changes=None, tile=1, owner=1):
    scene = Scene(drawing, {"mines.chance": 100} if changes is None else changes)
    scene.state.mines[tile] = scene.state.sides[owner].mines[tile] = Mine(owner, domain)
    scene.settle()
    return scene


@pytest.mark.parametrize(("drawing", "domain"), [("I0 . . @0", "land"), ("D0 ~ ~ @0", "sea")])
def test_a_mine_takes_a_whole_turn_and_a_unit_carries_two_until_a_city_restocks_it(drawing, domain):
    scene = Scene(drawing, {"cities.industry": 1})
    unit = scene.unit()
    for column in (1, 2):
        scene.do(LayMine(1))
        assert unit.moves == 0
        scene.next_turn()
        assert ("mined already" if column == 1 else "no mines left") in scene.refusal(LayMine(1))
        scene.step(unit, column)
        assert ("whole turn" if column == 1 else "no mines left") in scene.refusal(LayMine(1))
        scene.next_turn()
    scene.step(unit, 3)
    assert (scene.state.mines, unit.mines) == (dict.fromkeys((0, 1), Mine(0, domain)), 2)


@pytest.mark.parametrize(
    ("drawing", "changes", "reason"),
    [
        ("@0I0", None, "in a city"),
        ("A0", None, "cannot handle"),
        ("T0I0", None, "ashore"),
        ("I0", {"options.land_mines": False}, "switched off"),
        ("D0", {"options.sea_mines": False}, "switched off"),
    ],
)
def test_mines_that_cannot_be_laid(drawing, changes, reason):
    scene = Scene(drawing, changes)
    assert reason in scene.refusal(LayMine(scene.units()[-1].id))


@pytest.mark.parametrize(
    ("drawing", "domain", "hits"), [("A0 I0", "land", [1, 1]), ("T0A0 C0", "sea", [1, 2, 8])]
)
def test_a_mine_ends_the_move_hurts_only_that_unit_and_is_spent(drawing, domain, hits):
    scene = mined(drawing, domain)
    scene.step(scene.unit(), 1)
    assert ([unit.hits for unit in scene.units()], scene.unit().moves, scene.state.mines) == (hits, 0, {})
    assert len(scene.events(MineStruck)) == len(scene.events(MineStruck, 1)) == 1


def test_half_of_all_mines_are_duds():
    runs = tries(mined("A0 .", "land", {}).match, Step(1, 1), 300)
    damage = [event.damage for run in runs for event in run if isinstance(event, MineStruck)]
    assert len(damage) == 300 and 125 < sum(damage) < 175


def test_a_dud_still_ends_a_march_and_is_spent():
    scene = mined("A0 . .", "land", {"mines.chance": 0})
    scene.do(GiveOrder(1, GoTo(2)))
    scene.march()
    assert (scene.unit().tile, scene.unit().moves, scene.unit().order, scene.state.mines) == (1, 0, None, {})


def test_a_ship_sunk_by_a_mine_reports_its_cargo_lost():
    scene = mined("T0I0 ~", "sea")
    scene.hurt(scene.unit(), 2)
    scene.step(scene.unit(), 1)
    assert (scene.units(), [look.kind for look in scene.events(MineStruck)[0].others]) == ([], ["infantry"])


@pytest.mark.parametrize(("drawing", "owner"), [("H0 .", 1), ("I0 .", 0), ("D0 ~=", 1)])
def test_a_land_mine_spares_aircraft_its_owner_and_ships_beneath_its_bridge(drawing, owner):
    scene = mined(drawing, "land", owner=owner)
    scene.step(scene.unit(), 1)
    assert scene.state.mines and not scene.events(MineStruck)


def test_only_infantry_finds_land_mines_and_only_destroyers_sea_mines():
    for domain, finder in (("land", "I"), ("sea", "D")):
        assert [each for each in "@IAFDC" if mined(f"{each}0 ~=", domain, {}).view().side.mines] == [finder]


@pytest.mark.parametrize(("drawing", "domain"), [("I0 .", "land"), ("D0 ~", "sea")])
def test_clearing_a_mine_is_safe_and_takes_a_whole_turn(drawing, domain):
    scene = mined(drawing, domain)
    scene.unit().moves -= 1
    assert "whole turn" in scene.refusal(ClearMine(1, 1))
    scene.next_turn()
    scene.do(ClearMine(1, 1))
    assert (scene.state.mines, scene.unit().moves, len(scene.events(MineCleared, 1))) == ({}, 0, 1)


def test_a_refusal_does_not_betray_a_hidden_mine():
    scene = mined("I0 . .", "land", tile=2)
    assert scene.refusal(ClearMine(1, 2)) == scene.refusal(ClearMine(1, 1)) != ""


def test_a_march_stops_short_of_a_mine_and_says_why():
    scene = mined("I0 . . .", "land", tile=2)
    scene.do(GiveOrder(1, GoTo(3)))
    scene.march()
    assert (scene.unit().tile, [event.cause for event in scene.events(Interrupted)]) == (1, ["mine"])


def test_digging_in_takes_a_whole_unmoved_turn_and_adds_twenty_to_defence():
    scene = Scene(". A0 . . A1")
    scene.step(scene.unit(), 2)
    scene.do(GiveOrder(1, Fortify()))
    scene.next_turn()
    assert not scene.unit().is_fortified
    scene.next_turn()
    assert not scene.view().needs_orders(scene.unit())
    scene.do(EndRound(), Step(1, 3))
    assert odds.attack_odds(scene.view(1), scene.unit(seat=1), 2).defence.total == 70
    assert scene.unit().order is None and scene.unit().is_fortified


@pytest.mark.parametrize("beside", [".", "I1"])
def test_moving_or_attacking_gives_up_the_trenches(beside):
    scene = Scene(f"I0 {beside}", SURE_TO_WIN)
    scene.do(GiveOrder(1, Fortify()))
    scene.next_turn()
    assert scene.unit().is_fortified
    scene.step(scene.unit(), 1)
    assert (scene.unit().is_fortified, scene.unit().order) == (False, None)


@pytest.mark.parametrize(
    ("drawing", "changes", "order", "reason"),
    [
        ("@0I0", None, Fortify(), "outside a city"),
        ("T0I0", None, Fortify(), "on land"),
        ("~=I0", None, Fortify(), "on land"),
        ("H0", None, Fortify(), "cannot dig in"),
        ("I0", {"options.fortification": False}, Fortify(), "switched off"),
        ("A0", None, BuildBase(), "cannot build"),
        ("@0I0", None, BuildBase(), "city"),
        ("T0I0", None, BuildBase(), "ashore"),
        ("P0I0", None, BuildBase(), "only one"),
        ("mI0", None, BuildBase(), "mountains"),
        ("wI0", None, BuildBase(), "swamp"),
        ("*I0", None, BuildBase(), "ice"),
    ],
)
def test_work_that_is_refused(drawing, changes, order, reason):
    scene = Scene(drawing, changes)
    assert reason in scene.refusal(GiveOrder(scene.units()[-1].id, order))


def test_infantry_turns_itself_into_an_airbase_in_one_to_three_turns():
    scene = Scene(".I0 dI0 sI0 fI0 rI0 jI0 hI0")
    scene.do(*(GiveOrder(unit.id, BuildBase()) for unit in scene.units()))
    for finished in (3, 5, 7):
        scene.next_turn()
        assert [unit.tile for unit in scene.units("airbase")] == list(range(finished))
    assert (len(scene.events(BaseBuilt)), scene.units("infantry")) == (7, [])


def test_two_cannot_build_on_one_hex_and_moving_loses_the_work():
    scene = Scene("jI0I0 .")
    scene.do(GiveOrder(1, BuildBase()))
    assert "only one" in scene.refusal(GiveOrder(2, BuildBase()))
    scene.next_turn()
    scene.step(scene.unit(), 1)
    assert (scene.unit().progress, scene.unit().order) == (0, None)
