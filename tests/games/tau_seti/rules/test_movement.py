from rexqt.games.tau_seti.commands import Navigate
from rexqt.games.tau_seti.events import ArmyLost, Collision, LeftMap, Moved, OrderEnded
from rexqt.games.tau_seti.ships import Accelerate, Follow
from tests.games.tau_seti.scenes import BLUE, RED, Scene


def converge(scene, *kinds):
    """They all end the turn on one location. Every other one is red."""
    ships = [scene.ship(kind, (500 - n, 500), n % 2, velocity=(n, 0)) for n, kind in enumerate(kinds)]
    scene.turn()
    return ships


def test_the_smaller_ship_dies_and_the_larger_takes_its_size_in_damage():
    scene = Scene()
    frigate, tug = converge(scene, "frigate", "tug")
    assert (scene.is_afloat(tug), frigate.damaged) == (False, 7)
    (crash,) = scene.saw(Collision, RED)
    assert (crash.location, crash.destroyed[0].name, crash.survivor.disabled) == ((500, 500), "Tug", 7)


def test_the_sole_largest_takes_the_summed_sizes_of_friend_and_foe():
    assert converge(Scene(), "frigate", "tug", "scout")[0].damaged == 11


def test_a_tie_for_largest_kills_all():
    scene = Scene()
    assert not any(map(scene.is_afloat, converge(scene, "tug", "tug", "scout")))


def test_armour_absorbs_a_collision():
    assert converge(Scene(), {"rct": 9, "arm": 91}, "frigate")[0].damaged < 6


def test_only_end_positions_count_and_bases_never_collide():
    scene = Scene()
    ships = [scene.ship("scout", (350, 355), velocity=(5, 0)), scene.ship("scout", (355, 355), RED, (-5, 0))]
    scene.turn()
    assert all(map(scene.is_afloat, ships))


def test_a_ship_that_leaves_the_map_is_lost_with_its_armies_and_its_formation_ends():
    scene = Scene()
    leader, follower = scene.ship("frigate", (998, 500)), scene.ship("scout", (990, 500))
    scene.army(leader)
    scene.turn([Navigate(follower.id, Follow(leader.id)), Navigate(leader.id, Accelerate(50, 90))])
    assert (list(scene.side().ships), scene.side().armies) == ([follower.id], {})
    assert [event.ship.number for event in scene.saw(LeftMap)] == [leader.id]
    assert [event.fate for event in scene.saw(ArmyLost)] == ["ship_lost"]
    assert [event.why for event in scene.saw(OrderEnded)] == ["leader_gone"]
    assert not scene.saw(LeftMap, RED)


def test_moves_show_enemies_coming_into_sight_and_fading_without_telling_where_they_went():
    scene = Scene()
    scene.ship("scout", (500, 500))
    leaving, _ = scene.ship("scout", (600, 500), RED, (1, 0)), scene.ship("tug", (395, 500), RED, (10, 0))
    scene.turn(red=[Navigate(leaving.id, Accelerate(99, 90))])
    moves = scene.saw(Moved, BLUE)[0].moves
    assert [(move.sight, move.start[0], move.ship.position[0]) for move in moves] == [
        ("lost", 600.5, 601.5),
        ("gained", 395.5, 405.5),
    ]


def test_of_ships_that_leave_the_map_only_the_loss_is_told_and_not_the_end_of_their_orders():
    scene = Scene()
    leader, follower, hulk = (scene.ship("scout", (998, y)) for y in (500, 503, 600))
    scene.do(Navigate(hulk.id, Accelerate(50, 90)))
    hulk.velocity, hulk.intact["eng"] = (9.0, 0.0), 0
    scene.turn([Navigate(follower.id, Follow(leader.id)), Navigate(leader.id, Accelerate(50, 90))])
    assert (len(scene.saw(LeftMap)), scene.saw(OrderEnded)) == (3, [])
