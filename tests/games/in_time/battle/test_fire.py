import pytest

from rexqt.games.in_time.battle import fire
from rexqt.games.in_time.battle.field import field_of
from rexqt.games.in_time.battle.state import ATTACKER, DEFENDER
from rexqt.games.in_time.commands import Advance, EndStep, Fire
from tests.games.in_time.scenes import Skirmish, on


def pair(firer, target, distance, drawing="", **more):
    scene = Skirmish(drawing, **more)
    return scene, scene.put(ATTACKER, firer, on(0)), scene.put(DEFENDER, target, on(distance))


@pytest.mark.parametrize(("distance", "damage", "mean"), [(2, 3, 3), (3, 2, 2), (4, 1, 0.7), (5, 0, 0)])
def test_archers_hurt_spearmen_less_with_range(distance, damage, mean):
    scene, *both = pair("archers", "spearmen", distance)
    shot = scene.ask(fire.shot, *both)
    assert (shot.damage, shot.mean) == (damage, mean)


def test_near_a_headquarters_the_attacker_never_misses_and_the_defender_may():
    scene, attacker, defender = pair("archers", "archers", 4)
    scene.battle.is_commanded = True
    assert scene.ask(fire.targets, attacker) == {defender.id: (1, 0)}
    assert scene.ask(fire.threats, attacker) == {defender.id: (1, 30)}


@pytest.mark.parametrize(
    ("ground", "distance", "damage"), [(". . w", 2, 2), (". . b", 2, 2), (". . . . w", 4, 1)]
)
def test_cover_takes_one_off_but_leaves_one(ground, distance, damage):
    scene, *both = pair("archers", "spearmen", distance, ground)
    assert scene.ask(fire.shot, *both).damage == damage


@pytest.mark.parametrize(
    ("ground", "is_clear"),
    [
        (". s .", True),
        (". w .", False),
        (". b .", False),
        (". n .", False),
        (". # .", False),
        ("w . w", True),
        ("n w .", True),
        ("n b .", True),
        ("n n .", False),
        ("n # .", False),
        (". w n", False),
    ],
)
def test_what_blocks_a_line_of_fire(ground, is_clear):
    scene, archers, _ = pair("archers", "spearmen", 2, ground)
    assert scene.refusal(Fire(archers.id, on(2))) == ("None" if is_clear else "The line of fire is blocked.")


@pytest.mark.parametrize(("between", "is_clear"), [("w .", True), (". w", True), ("w w", False)])
def test_a_line_along_an_edge_needs_one_clear_side(between, is_clear):
    field = Skirmish(f". .\n {between}").ask(field_of)
    assert field.is_clear(on(1), on(1, 2)) == field.is_clear(on(1, 2), on(1)) == is_clear


def test_a_rock_blocks_just_the_lines_that_pass_over_its_hex():
    rock = on(3, 3)
    field = Skirmish(".\n .\n.\n . . . #").ask(field_of)
    grid = field.grid
    for start, end in ((start, end) for start in (on(0), on(6, 1)) for end in range(on(0, 8)) if end != rock):
        (x, y), (dx, dy) = grid.centre(start), grid.offset(start, end)
        sides = [
            {grid.under(x + dx * n / 60 - dy * by, y + dy * n / 60 + dx * by) for n in range(60)}
            for by in (-1e-4, 1e-4)
        ]
        assert field.is_clear(start, end) != all(rock in side for side in sides), (start, end)


def test_pieces_block_no_fire_and_a_piece_fires_once_and_then_stays():
    scene, archers, target = pair("archers", "spearmen", 3)
    scene.put(ATTACKER, "levy", on(1)), scene.put(DEFENDER, "levy", on(2))
    scene.do(Fire(archers.id, on(3)))
    assert target.hits == 1
    assert "finished" in scene.refusal(Fire(archers.id, on(3)))
    assert "finished" in scene.refusal(Advance(archers.id, on(0, 1)))


def test_fire_can_be_previewed_from_another_hex():
    scene, archers, target = pair("archers", "spearmen", 5)
    assert scene.ask(fire.targets, archers) == {}
    assert scene.ask(fire.targets, archers, on(3)) == {target.id: (3, 0)}
    assert scene.ask(fire.threats, archers, on(4)) == {target.id: (1, 0)}


def test_a_howitzer_splashes_friend_and_foe_but_not_the_dug_in():
    scene = Skirmish(". # #")
    gun, tank = scene.put(ATTACKER, "howitzer", on(0)), scene.put(DEFENDER, "tank", on(5), is_dug_in=True)
    around = [
        scene.put(ATTACKER, "tank", on(4)),
        scene.put(DEFENDER, "tank", on(6)),
        scene.put(DEFENDER, "tank", on(5, 1), is_dug_in=True),
    ]
    shown = scene.ask(fire.wounds, gun, on(5))
    scene.do(Fire(gun.id, on(5)))
    assert [each.hits for each in (tank, *around)] == [1, 2, 2, 3]
    assert list(scene.fight.events[0].wounds) == shown


def test_a_howitzer_misses_as_often_as_shown_and_a_miss_does_nothing():
    outcomes = []
    for seed in range(1000):
        scene, gun, tank = pair("howitzer", "tank", 7, seed=seed)
        neighbour = scene.put(DEFENDER, "tank", on(6))
        assert scene.ask(fire.shot, gun, tank) == (1, 35)
        fire.fire(scene.fight, Fire(gun.id, on(7)))
        outcomes.append((tank.hits, neighbour.hits))
    assert set(outcomes) == {(2, 2), (3, 3)}
    assert outcomes.count((3, 3)) == pytest.approx(350, abs=40)


def test_artillery_aims_at_any_hex_from_two_away_to_its_range():
    scene, gun, _ = pair("catapult", "levy", 1)
    assert [tile for tile in scene.ask(fire.aims, gun) if tile < on(0, 1)] == [2, 3, 4, 5, 6]
    assert "too close" in scene.refusal(Fire(gun.id, on(1)))
    assert "out of range" in scene.refusal(Fire(gun.id, on(7)))


def test_artillery_moves_or_fires_but_returns_fire_after_moving():
    scene, gun, _ = pair("catapult", "war_elephant", 4)
    scene.put(ATTACKER, "levy", on(0, 13))
    scene.do(Advance(gun.id, on(1)))
    assert "has moved" in scene.refusal(Fire(gun.id, on(4)))
    scene.do(EndStep(), EndStep())
    assert scene.step == ("reply", ATTACKER)
    scene.do(Fire(gun.id, on(4)))
