import pytest

from rexqt.files.saves import read_save, write_save
from rexqt.games.in_time.battle.state import Post
from rexqt.games.in_time.commands import Advance, Deploy, EndPhase, Fire, HandOver, Move, Retreat
from rexqt.games.in_time.events import BattleEnded, Fired, UnitDestroyed
from rexqt.games.in_time.game import IN_TIME
from rexqt.games.in_time.ground import BUILDINGS, OPEN, WOODS
from rexqt.games.in_time.rules import cities, retreats
from rexqt.games.in_time.state import Piece
from tests.games.in_time.scenes import Scene, at, on

OPEN_FIELD = {"terrain.plains.field": {"woods": 0, "hill": 0, "buildings": 0}}


def clash(drawing="", attackers=2, defenders=2, **more):
    """From column 0 into column 1."""
    scene = Scene(drawing, **more)
    scene.put(1, at(1), pieces=defenders)
    scene.attack(at(1), scene.put(0, at(0), pieces=attackers))
    return scene


def face(scene, attackers, defenders):
    for first, tiles in (len(attackers), defenders), (0, attackers):
        scene.do(Deploy(tuple(Post(id, tile) for id, tile in enumerate(tiles, first))))


def test_every_piece_in_the_hex_joins_with_its_damage_and_only_the_two_sides_see():
    scene = Scene(seats=3)
    scene.put(1, at(1), "sdu", 3).pieces[0] = Piece("archers", 1)
    scene.put(1, at(1), "headquarters"), scene.put(2, at(2), "recon")
    scene.attack(at(1), scene.put(0, at(0), pieces=2), scene.put(0, at(0), pieces=1))
    assert [(each.camp, each.hits) for each in scene.battle.fighters] == [(0, 3)] * 3 + [(1, 1)] + [
        (1, 3)
    ] * 3
    assert [scene.view(seat).battle is not None for seat in range(3)] == [True, True, False]
    scene.decide(0)
    assert not scene.heard(2, BattleEnded)


def test_the_defender_deploys_first_and_the_screen_is_shared_once_both_have():
    scene = clash()
    assert (scene.match.to_act, IN_TIME.whose_round(scene.state), IN_TIME.onlookers(scene.state)) == (
        1,
        0,
        (),
    )
    assert "must be finished" in scene.refusal(EndPhase())
    scene.deploy()
    assert IN_TIME.onlookers(scene.state) == (0, 1)


@pytest.mark.parametrize(("ground", "commonest"), [(". f", WOODS), (". C", BUILDINGS)])
def test_the_field_suits_the_hex(ground, commonest):
    terrain = clash(ground).battle.terrain
    assert max(set(terrain) - {OPEN}, key=terrain.count) == commonest


@pytest.mark.parametrize(("seat", "column", "is_commanded"), [(0, 5, True), (0, 6, False), (1, 2, False)])
def test_only_the_attacker_s_headquarters_within_four_hexes_steadies_its_aim(seat, column, is_commanded):
    scene = Scene()
    scene.put(seat, at(column), "headquarters"), scene.put(1, at(1))
    scene.attack(at(1), scene.put(0, at(0)))
    assert scene.battle.is_commanded == is_commanded


def test_casualties_score_at_once_and_cities_at_the_end_of_the_phase():
    changes = OPEN_FIELD | {"era": "world_war"}
    scene = clash(". . . . . . 0", ["anti_tank_gun"] * 2, ["tank"] * 2, changes=changes, value=30)
    scene.city(23, 15).value = 11
    face(scene, [on(1), on(1, 13)], [on(4), on(4, 13)])
    scene.do(Fire(0, on(4)))
    assert scene.score() == 7
    scene.do(Fire(3, on(1, 13)), Fire(1, on(4, 13)))
    assert (scene.battle, scene.score(), scene.match.to_act) == (None, 14 + 41, 1)
    assert scene.view(1).side.units == {}
    assert [piece.hits for piece in scene.view().side.units[1].pieces] == [3, 2]


def test_a_friend_killed_by_splash_scores_for_the_enemy():
    scene = clash("", ["catapult", "levy"], 1, changes=OPEN_FIELD)
    face(scene, [on(0), on(1, 1)], [on(4, 9)])
    scene.battle.fighters[1].hits = 1
    scene.do(Fire(0, on(2)))
    assert (scene.score(0), scene.score(1)) == (0, 2)


def test_the_winner_sends_each_unit_where_it_likes():
    scene = Scene()
    losers = [scene.put(1, at(1), pieces=3), scene.put(1, at(1), "recon")]
    scene.attack(at(1), scene.put(0, at(0)))
    scene.decide(1)
    assert (scene.match.to_act, scene.battle.routed) == (0, [("levy", "levy"), ()])
    assert "A retreat is" in scene.refusal(Retreat(at(3)))
    scene.do(Retreat(at(2)), Retreat(at(0)))
    assert ([unit.tile for unit in losers], scene.battle) == ([at(2), at(0)], None)


def test_no_retreat_into_water_a_full_hex_or_what_is_not_the_loser_s_own():
    scene = Scene(". C 2\n . . 1\n. ~ .", seats=3)
    scene.put(1, at(1, 1), pieces=2), scene.put(1, at(2, 2)), scene.put(1, at(2, 2))
    scene.attack(at(1, 1), scene.put(0, at(0, 1)))
    scene.decide(1)
    assert set(retreats.exits(scene.view())) == {at(0, 1), at(2, 1)}


def test_a_single_way_out_is_taken_unasked():
    scene = clash(". . ~\n ~ ~")
    scene.decide(0)
    assert (scene.battle, scene.view().side.units[1].tile) == (None, at(0))


def test_a_loser_with_no_way_out_is_eliminated_and_scores():
    scene = Scene(". . ~\n ~ ~")
    scene.put(0, at(0), "recon"), scene.put(1, at(1), pieces=["archers", "catapult", "levy"])
    scene.attack(at(1), scene.put(0, at(0)))
    scene.decide(3)
    assert [(each.fate, each.score) for each in scene.heard(1, UnitDestroyed)] == [("cut_off", 11)]
    assert (scene.view(1).side.units, scene.score()) == ({}, 11 + 1)


def test_recon_dies_with_its_escort():
    scene = Scene()
    scene.put(1, at(1)), scene.put(1, at(1), "recon")
    scene.attack(at(1), scene.put(0, at(0)))
    scene.decide(1)
    assert [each.fate for each in scene.heard(1, UnitDestroyed)] == ["battle", "caught"]


def test_losing_a_battle_resets_a_capture():
    scene = Scene(". C", value=30)
    scene.put(1, at(1), pieces=2)
    scene.pass_turns()
    assert cities.turns_left(scene.view(1), scene.city(1)) == 2
    scene.attack(at(1), scene.put(0, at(0)))
    scene.decide(1)
    scene.do(Retreat(at(2)))
    assert scene.view(1).side.occupations == {}


def test_attacks_are_fought_in_order_before_the_next_seat_plays():
    scene = Scene()
    for row in 6, 0:
        scene.put(1, at(1, row))
        scene.do(Move(scene.put(0, at(0, row)).id, (at(1, row),)))
    scene.do(EndPhase())
    scene.decide(1), scene.decide(1)
    assert [each.tile for each in scene.heard(0, BattleEnded)] == [at(1, 6), at(1)]
    assert IN_TIME.whose_round(scene.state) == 1


def test_a_battle_handed_over_is_fought_for_that_side_alone_and_to_its_end():
    scene = clash("", ["archers"] * 3, ["spearmen"] * 3)
    scene.do(HandOver())
    scene.match.call_bot()
    assert (scene.match.to_act, scene.match.awaits_bot) == (0, False)
    scene.do(HandOver())
    while scene.match.awaits_bot:
        scene.match.call_bot()
    assert (scene.battle, scene.match.to_act) == (None, 1)
    assert scene.heard(0, Fired)


def test_firing_all_is_handed_over_for_one_step_only():
    scene = clash("", ["archers"] * 2, ["war_elephant"] * 2, changes=OPEN_FIELD)
    face(scene, [on(1), on(1, 2)], [on(4), on(4, 9)])
    scene.do(HandOver("fire"))
    while scene.match.awaits_bot:
        scene.match.call_bot()
    assert [each.at for each in scene.heard(0, Fired)] == [on(4), on(4)]
    assert (scene.battle.stage, scene.match.to_act) == ("advance", 0)


def test_a_move_on_the_field_can_be_undone_but_not_a_shot_that_could_miss_even_after_a_reload(tmp_path):
    scene = clash("", ["archers"] * 2, ["war_elephant"], changes=OPEN_FIELD)
    face(scene, [on(0), on(0, 9)], [on(7)])
    scene.do(Advance(0, on(2)))
    assert scene.match.undo() is None
    scene.do(Advance(0, on(3)))
    write_save(scene.match, tmp_path / "battle.rexsave")
    scene.do(Fire(0, on(7)))
    assert "rolled the dice" in str(scene.match.undo())
    reloaded = read_save(tmp_path / "battle.rexsave")
    assert reloaded.submit(Fire(0, on(7))) is None
    assert reloaded.state_hash() == scene.match.state_hash()
