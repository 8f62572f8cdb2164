import pytest

from rexqt.games.in_time import musters
from rexqt.games.in_time.commands import Buy, EndPhase, Move, Reinforce
from rexqt.games.in_time.rules import buying, movement
from rexqt.games.in_time.specs import ERAS
from rexqt.games.in_time.state import Piece
from tests.games.in_time.scenes import RULES, Scene, at

LEVY = ("levy",)


def test_an_army_pays_in_full_and_a_static_defence_three_quarters_rounded_up():
    roster = ["spearmen"] * 4 + ["archers"] * 3
    assert (buying.price(RULES, "army", roster), buying.price(RULES, "sdu", roster)) == (30, 23)
    assert buying.price(RULES, "sdu", ["catapult"]) == 2 + 6
    assert [buying.price(RULES, kind) for kind in ("recon", "camouflage", "headquarters")] == [4, 6, 15]


def test_a_new_unit_is_paid_for_and_moves_at_once():
    scene = Scene("0")
    scene.do(Buy("army", at(0), ("spearmen", "levy")), Move(1, (at(1),)))
    assert scene.view().side.buy_points == 80 - 8


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (Buy("army", at(1), LEVY), "only in your supply cities"),
        (Buy("army", at(2), LEVY), "only in your supply cities"),
        (Buy("army", at(0)), "at least one piece"),
        (Buy("army", at(0), LEVY * 13), "at most 12"),
        (Buy("recon", at(0), LEVY), "no pieces"),
        (Buy("army", at(0), ("tank",)), "not on sale"),
        (Buy("army", at(0), ("catapult",) * 12), "costs 86 BP, and you have 80"),
        (Buy("camouflage", at(0), LEVY), "needs a false roster"),
        (Buy("army", at(0), LEVY, LEVY), "cannot show a false roster"),
    ],
)
def test_a_bad_purchase_is_refused_with_its_cause(command, cause):
    assert cause in Scene("0 . 1").refusal(command)


def test_a_scenario_sets_a_seat_s_points_eras_and_types_of_unit():
    changes = {"players.1": {"buy_points": 320, "eras": ["ancient", "modern"]}, "units.sdu.allowed": False}
    scene = Scene("0", changes)
    scene.do(Buy("army", at(0), ("levy", "gunship")))
    assert [scene.view(seat).side.buy_points for seat in (0, 1)] == [320 - 13, 80]
    assert "not on sale" in scene.refusal(Buy("sdu", at(0), LEVY))
    assert "gunship" not in scene.rules.on_sale(1)


def test_a_side_has_at_most_fifty_units():
    scene = Scene("0")
    for number in range(50):
        scene.put(0, at(0, 2) + number)
    assert "at most 50" in scene.refusal(Buy("recon", at(0)))


def test_nothing_is_bought_in_a_city_that_holds_an_enemy_whom_the_city_itself_sees():
    scene = Scene("0")
    scene.put(1, at(0))
    assert "holds an enemy" in scene.refusal(Buy("recon", at(0)))


def test_the_opening_army_stands_on_land_within_three_hexes_and_nearer_than_any_rival():
    scene = Scene(". . . . 0 ~ . . 1", is_mustering=True)
    assert [tile for tile in sorted(buying.sites(scene.view())) if tile < at(0, 1)] == [1, 2, 3, 4]
    assert set(buying.sites(scene.view(0))).isdisjoint(buying.sites(scene.view(1)))


def test_nobody_moves_or_sees_until_all_have_mustered():
    scene = Scene("0 . . 1", is_mustering=True)
    scene.do(Buy("army", at(1), LEVY))
    assert "opening army" in scene.refusal(Move(1, (at(0),)))
    scene.do(EndPhase(), Buy("army", at(2), LEVY))
    assert not scene.view(1).in_sight
    scene.do(EndPhase())
    assert (scene.match.turn, scene.match.to_act, len(scene.view().in_sight)) == (1, 0, 1)


@pytest.mark.parametrize("era", ERAS)
def test_the_default_opening_army_is_a_scout_and_armies_that_spend_the_points(era):
    scene = Scene("0", {"era": era}, is_mustering=True)
    while purchase := musters.next_purchase(scene.view()):
        scene.do(purchase)
    side = scene.view().side
    assert [unit.kind for unit in side.units.values()][:3] == ["recon", "army", "army"]
    assert side.buy_points < 8


def test_a_default_army_that_must_bluff_shows_what_it_holds():
    scene = Scene("0", {"units.army.bluffs": True, "units.recon.allowed": False}, is_mustering=True)
    scene.do(musters.next_purchase(scene.view()))
    (unit,) = scene.view().side.units.values()
    assert unit.false_roster == unit.roster


def test_the_default_roster_has_more_of_a_favourite():
    view = Scene("0", {"players.1.favourite": "war_elephant"}).view()
    assert musters.mixed_roster(view, "army", 80).count("war_elephant") == 4


def test_only_a_unit_that_began_in_a_supply_city_buys_pieces_and_they_slow_it():
    scene = Scene("0 . 0")
    home, visitor, sdu = scene.put(0, at(0), pieces=4), scene.put(0, at(1)), scene.put(0, at(0), "sdu")
    scene.do(Reinforce(home.id, LEVY), Move(visitor.id, (at(2),)))
    assert movement.points_left(scene.view(), home) == 8
    assert "before it moves" in scene.refusal(Reinforce(visitor.id, LEVY))
    assert "cannot be changed" in scene.refusal(Reinforce(sdu.id, LEVY))
    assert "at most 12" in scene.refusal(Reinforce(home.id, LEVY * 8))


def test_damage_heals_only_in_a_supply_city_and_never_in_a_static_defence():
    scene = Scene("0 .")
    units = [scene.put(0, at(0)), scene.put(0, at(0), "sdu"), scene.put(0, at(1))]
    for unit in units:
        unit.pieces = [Piece("levy", 1)]
    scene.pass_turns()
    assert [unit.pieces[0].hits for unit in units] == [3, 1, 1]
