import pytest

from rexqt.games.tau_seti.commands import Board, DefineClass, Fire, Mark, Navigate, Release, Tow
from rexqt.games.tau_seti.events import Captured, Repulsed, Volley
from rexqt.games.tau_seti.ships import MoveTo, Tag
from rexqt.games.tau_seti.space import distance
from tests.games.tau_seti.scenes import BLUE, RED, Scene


@pytest.mark.parametrize(("kind", "maxa"), [("bomb", 8), ("dreadnought", 2)])
def test_a_tows_mass_joins_the_towers_and_its_engines_idle(kind, maxa):
    scene = Scene()
    tug, tow = scene.ship("tug", (500, 500)), scene.ship(kind, (511, 500))
    scene.do(Tow(tug.id, tow.id))
    assert (scene.view().maxa(tug), scene.view().maxa(tow)) == (maxa, 0)
    assert "idle" in scene.refusal(Navigate(tow.id, MoveTo((1, 1))))


def test_a_tow_must_be_within_11_in_distance_and_in_each_part_of_its_velocity():
    scene = Scene()
    tug = scene.ship("tug", (500, 500))
    assert "within 11" in scene.refusal(Tow(tug.id, scene.ship("scout", (512, 500)).id))
    assert "at most 11" in scene.refusal(Tow(tug.id, scene.ship("scout", (501, 500), velocity=(0, 11.5)).id))
    assert not scene.refusal(Tow(tug.id, scene.ship("scout", (502, 500), velocity=(11, -11)).id))


def test_a_tower_at_rest_stops_its_tow_and_draws_it_to_a_free_location_in_its_sector():
    scene = Scene()
    tug, hulk = scene.ship("tug", (909, 905)), scene.ship("raider", (919, 905), velocity=(9, 0), rct=0)
    scene.ship("scout", (909, 904))
    scene.turn([Tow(tug.id, hulk.id)])
    assert (hulk.location, hulk.is_at_rest, hulk.damaged) == ((909, 906), True, 0)


def test_a_tow_is_drawn_alongside_and_keeps_its_velocity_when_released():
    scene = Scene()
    tug, bomb = scene.ship("tug", (500, 500)), scene.ship("bomb", (508, 500))
    scene.turn([Tow(tug.id, bomb.id), Navigate(tug.id, MoveTo((500, 100)))])
    assert (distance(tug.location, bomb.location), bomb.velocity) == (1, (0, -8))
    assert "Only the towing ship" in scene.refusal(Release(bomb.id))
    scene.turn([Release(tug.id)])
    assert (bomb.towed_by, bomb.velocity) == (None, (0, -8))


def test_tows_are_one_to_a_ship_and_make_no_chains():
    scene = Scene()
    tower, tow, third = (scene.ship("tug", (500 + n, 500)).id for n in range(3))
    scene.do(Tow(tower, tow))
    assert all(
        scene.refusal(Tow(*pair)) for pair in [(tower, third), (third, tower), (tow, third), (third, tow)]
    )


def test_the_link_survives_an_unpowered_tower_but_not_a_destroyed_one():
    scene = Scene()
    tug, tow = scene.ship("tug", (500, 500)), scene.ship("scout", (501, 500))
    scene.do(Tow(tug.id, tow.id))
    tug.intact["rct"] = 0
    scene.turn()
    assert tow.towed_by == tug.id
    scene.ship("frigate", (490, 500), velocity=(10, 0))
    scene.turn()
    assert (scene.is_afloat(tug), tow.towed_by) == (False, None)


def test_a_tow_leaves_the_map_with_its_tower():
    scene = Scene()
    tug, tow = scene.ship("tug", (999, 500), velocity=(1, 0)), scene.ship("scout", (990, 500))
    scene.turn([Tow(tug.id, tow.id)])
    assert not scene.side().ships


def boarding(*settings, kind="raider", **intact):
    scene = Scene(*settings)
    tug, hulk = scene.ship("tug", (500, 500)), scene.ship(kind, (508, 500), RED, **{"rct": 0} | intact)
    scene.do(Board(tug.id, scene.number(hulk)))
    return scene, tug, hulk


def test_a_prize_keeps_its_damage_its_rounds_and_its_mark_and_brings_its_class():
    scene, tug, hulk = boarding(lrm=3)
    hulk.rounds["lrm"] = [1, 0, 2, 2, 1]
    scene.turn([Mark(3, Tag(RED, scene.number(hulk)))])
    prize = scene.side().ships[tug.towing]
    assert (prize.damaged, prize.rounds, scene.side().marks) == (3, {"lrm": [1, 0, 2, 2, 1]}, {3: prize.tag})
    assert [design.name for design in scene.side().classes] == ["Tug", "Raider"]
    assert (scene.side(RED).ships, scene.side().contacts) == ({}, {})
    assert scene.side().record.prizes_taken == 1
    assert [(event.captor, event.prize) for event in scene.saw(Captured, RED)] == [(None, None)]


def test_a_capture_comes_before_combat_so_the_prize_is_spared():
    scene, _, hulk = boarding()
    scene.turn([Fire(scene.ship("frigate", (500, 505)).id, "lrl", scene.number(hulk))])
    assert scene.saw(Captured)
    assert not scene.saw(Volley)


def test_a_powered_enemy_repels_boarders():
    scene, tug, hulk = boarding(rct=1, lrm=4)
    scene.turn()
    assert ([event.why for event in scene.saw(Repulsed)], tug.towing, scene.is_afloat(hulk)) == (
        ["powered"],
        None,
        True,
    )


def test_the_owners_tow_prevails():
    scene, _, hulk = boarding()
    scene.turn(red=[Tow(scene.ship("tug", (515, 500), RED).id, hulk.id)])
    assert [event.why for event in scene.saw(Repulsed)] == ["in_tow"]


def test_a_full_fleet_takes_no_prize():
    scene, tug, hulk = boarding("limits.ships=2")
    scene.ship("tug", (300, 300))
    scene.turn()
    assert [event.why for event in scene.saw(Repulsed)] == ["fleet_full"]
    assert "2 ships" in scene.refusal(Board(tug.id, scene.number(hulk)))


@pytest.mark.parametrize(("kind", "repulses"), [("raider", ["classes_full"]), ("tug", []), ("bomb", [])])
def test_the_class_cap_blocks_only_new_designs(kind, repulses):
    scene, _, _ = boarding("limits.classes=1", kind=kind)
    scene.turn()
    assert [event.why for event in scene.saw(Repulsed)] == repulses
    assert len(scene.side().ships) == 2 - len(repulses)


def test_a_prizes_class_is_numbered_if_its_name_is_taken():
    scene, tug, _ = boarding()
    scene.turn([DefineClass("Raider", {"rct": 1})])
    assert scene.side().ships[tug.towing].design.name == "Raider (2)"


def test_capturing_a_tower_breaks_its_link():
    scene, _, hulk = boarding()
    tow = scene.ship("scout", (509, 500), RED)
    hulk.towing, tow.towed_by = tow.id, hulk.id
    scene.turn()
    assert (scene.is_afloat(hulk), tow.towed_by) == (False, None)
    assert scene.saw(Captured, RED)[0].prize.seat == BLUE


def test_one_ship_boards_a_hulk_and_can_be_called_off():
    scene, tug, hulk = boarding()
    assert "already boarding" in scene.refusal(Board(scene.ship("tug", (505, 505)).id, scene.number(hulk)))
    scene.turn([Release(tug.id)])
    assert scene.is_afloat(hulk)


def test_two_tows_are_never_drawn_to_one_location():
    scene = Scene()
    towers = [scene.ship("tug", (x, 502)) for x in (502, 504)]
    tows = [scene.ship("scout", (503, y)) for y in (507, 508)]
    scene.turn([Tow(tower.id, tow.id) for tower, tow in zip(towers, tows, strict=True)])
    assert len({ship.location for ship in scene.side().ships.values()}) == 4
