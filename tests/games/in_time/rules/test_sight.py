import pytest

from rexqt.games.in_time.commands import Bluff, EndPhase, Move
from rexqt.games.in_time.events import SeenMoving, SightingReport
from rexqt.games.in_time.rules import sight
from tests.games.in_time.scenes import Scene, along, at


@pytest.mark.parametrize(
    ("kind", "levels"),
    [
        ("sdu", [1, 0, 0, 0, 0]),
        ("army", [1, 1, 0, 0, 0]),
        ("camouflage", [1, 1, 0, 0, 0]),
        ("recon", [2, 2, 1, 1, 0]),
        ("headquarters", [2, 2, 1, 1, 0]),
    ],
)
def test_each_unit_sees_so_far_whatever_the_ground(kind, levels):
    scene = Scene(". ^ ^ f ^ .")
    scene.put(0, at(0), kind)
    assert [sight.level(scene.view(), tile) for tile in along(0, 5)] == levels
    assert [sight.watched(scene.view()).get(tile, 0) for tile in along(0, 5)] == levels


def test_basic_sight_gives_the_count_and_the_dearest_piece_and_detailed_sight_all():
    scene = Scene()
    recon, enemy = scene.put(0, at(0), "recon"), scene.put(1, at(3), pieces=["levy", "catapult", "archers"])
    (seen,) = scene.view().in_sight
    assert (seen.count, seen.largest, seen.pieces) == (3, "catapult", None)
    scene.do(Move(recon.id, (at(1),)))
    assert list(scene.view().in_sight[0].pieces) == enemy.pieces
    assert scene.match.undo()


def test_a_static_defence_and_camouflage_look_just_like_an_army():
    def look(*unit):
        scene = Scene()
        scene.put(0, at(0), "recon"), scene.put(1, at(1), *unit)
        return scene.view()

    assert (
        look("army", ["archers"] * 9)
        == look("sdu", ["archers"] * 9)
        == look("camouflage", 1, ["archers"] * 9)
    )


def test_a_false_roster_can_be_changed_until_a_battle_unmasks_it():
    scene = Scene()
    scene.put(0, at(0), "recon")
    army, decoy = scene.put(0, at(0), pieces=2), scene.put(1, at(1), "camouflage", 1, ["archers"])
    scene.do(EndPhase(), Bluff(decoy.id, ("catapult",) * 12), EndPhase())
    assert scene.view().in_sight[0].count == 12
    scene.attack(at(1), army)
    assert [(seen.kind, seen.count) for seen in scene.view().in_sight] == [("camouflage", 1)]
    assert decoy.false_roster == ()


def test_a_rival_s_steps_are_seen_only_in_sight_and_its_mark_fades():
    scene = Scene()
    scene.put(0, at(0), "recon")
    enemy = scene.put(1, at(3))
    scene.do(EndPhase(), Move(enemy.id, along(3, 8)), EndPhase())
    assert [event.sighting.tile for event in scene.heard(0, SeenMoving)] == [at(4)]
    assert [(seen.tile, seen.lost_in) for seen in scene.view().side.sightings.values()] == [(at(4), 1)]
    scene.pass_turns(3)
    assert scene.view().side.sightings == {}


def test_a_long_move_marks_what_it_passed():
    scene = Scene()
    recon = scene.put(0, at(0), "recon")
    scene.put(1, at(0, 4))
    scene.do(Move(recon.id, along(0, 7)))
    assert [seen.lost_in for seen in scene.view().side.sightings.values()] == [1]


def test_a_phase_opens_with_a_report_of_what_is_in_sight():
    scene = Scene()
    scene.put(0, at(0)), scene.put(1, at(2)), scene.put(1, at(9))
    scene.pass_turns()
    assert [[seen.tile for seen in each.sightings] for each in scene.heard(0, SightingReport)] == [[at(2)]]
