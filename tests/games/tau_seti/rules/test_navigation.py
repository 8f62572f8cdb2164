import pytest

from rexqt.games.tau_seti.commands import Navigate, Tow
from rexqt.games.tau_seti.events import OrderEnded
from rexqt.games.tau_seti.rules import navigation
from rexqt.games.tau_seti.ships import Accelerate, Follow, MoveTo, Stop
from rexqt.games.tau_seti.space import sector_of
from tests.games.tau_seti.scenes import Scene

MAXA_8 = {"rct": 1, "eng": 1, "srl": 2}


def progress(scene, ship, turns):
    """Its speed, and how far right it has come, after each turn."""
    start, found = ship.position[0], []
    for _ in range(turns):
        scene.turn()
        found.append((ship.speed, ship.position[0] - start))
    return found


def endings(scene):
    return [(event.ship.number, event.why) for event in scene.saw(OrderEnded)]


def test_thrust_changes_velocity_before_velocity_changes_position_and_both_persist():
    scene = Scene()
    ship = scene.ship(MAXA_8, (500, 500))
    scene.do(Navigate(ship.id, Accelerate(75, 90)))
    assert progress(scene, ship, 3) == [(6, 6), (12, 18), (18, 36)]
    scene.do(Navigate(ship.id, None))
    assert progress(scene, ship, 2) == [(18, 18), (18, 36)]


def test_stop_brakes_to_exactly_zero_and_then_clears():
    scene = Scene()
    ship = scene.ship(MAXA_8, (500, 500), velocity=(18, 0))
    scene.do(Navigate(ship.id, Stop()))
    assert progress(scene, ship, 3) == [(10, 10), (2, 12), (0, 12)]
    assert (ship.order, endings(scene)) == (None, [(ship.id, "stopped")])


def test_move_to_ends_at_rest_on_the_address_and_then_clears():
    scene = Scene()
    ship = scene.ship("scout", (500, 500), velocity=(5, 9))
    scene.do(Navigate(ship.id, MoveTo((530, 510))))
    scene.turns(3)
    assert (ship.location, ship.is_at_rest, ship.order) == ((530, 510), True, None)
    assert endings(scene) == [(ship.id, "arrived")]


def test_an_order_ends_with_a_reason_when_the_engines_are_lost():
    scene = Scene()
    ship = scene.ship("scout", (500, 500), velocity=(5, 0))
    scene.do(Navigate(ship.id, Stop()))
    ship.intact["eng"] = 0
    assert progress(scene, ship, 1) == [(5, 5)]
    assert endings(scene) == [(ship.id, "no_thrust")]


@pytest.mark.parametrize(
    ("order", "intact", "refusal"),
    [
        (Stop(), {}, "already at rest"),
        (None, {}, "no navigation order"),
        (Accelerate(100, 0), {}, "0 to 99%"),
        (Accelerate(50, 360), {}, "000 to 359"),
        (MoveTo((1000, 5)), {}, "outside"),
        (MoveTo((5, 5)), {"eng": 0}, "no working engine"),
        (MoveTo((5, 5)), {"rct": 0}, "takes no orders"),
        (Follow(1), {}, "itself"),
        (Follow(2), {}, "no such ship"),
    ],
)
def test_only_orders_that_it_can_carry_out_are_taken(order, intact, refusal):
    scene = Scene()
    assert refusal in scene.refusal(Navigate(scene.ship("scout", (500, 500), **intact).id, order))


def test_joining_needs_a_leader_within_10_both_at_rest_and_no_chain():
    scene = Scene()
    leader, near, far = (scene.ship("scout", (x, 500)) for x in (500, 510, 511))
    moving = scene.ship("scout", (500, 501), velocity=(1, 0))
    assert "within 10" in scene.refusal(Navigate(far.id, Follow(leader.id)))
    assert "at rest" in scene.refusal(Navigate(moving.id, Follow(leader.id)))
    assert "at rest" in scene.refusal(Navigate(leader.id, Follow(moving.id)))
    scene.do(Navigate(near.id, Follow(leader.id)))
    assert "following another" in scene.refusal(Navigate(far.id, Follow(near.id)))
    assert "leads a formation" in scene.refusal(Navigate(leader.id, Follow(scene.ship("tug", (499, 499)).id)))


def formation(kind):
    scene = Scene()
    follower, leader = scene.ship(kind, (503, 498)), scene.ship("frigate", (500, 500))
    scene.do(Navigate(follower.id, Follow(leader.id)), Navigate(leader.id, MoveTo((571, 463))))
    return scene, leader, follower


def test_a_follower_with_the_leaders_maxa_keeps_its_offset_all_the_way():
    scene, leader, follower = formation("frigate")
    scene.turns(8)
    assert (leader.location, follower.location, follower.leader) == ((571, 463), (574, 461), leader.id)


def test_a_follower_drops_out_when_it_cannot_keep_up():
    scene, _, follower = formation("scout")
    scene.turn()
    velocity, follower.intact["eng"] = follower.velocity, 1
    scene.do(Tow(follower.id, scene.ship("bomb", (510, 490)).id))
    scene.turn()
    assert (follower.order, follower.velocity, endings(scene)) == (
        None,
        velocity,
        [(follower.id, "outpaced")],
    )


def test_a_follower_leaves_on_an_order_of_its_own_or_when_its_leader_is_taken_in_tow():
    scene, leader, follower = formation("scout")
    scene.do(Navigate(follower.id, Accelerate(5, 0)))
    assert not scene.view().followers(leader)
    scene.do(Navigate(follower.id, Follow(leader.id)), Tow(scene.ship("tug", (495, 500)).id, leader.id))
    assert follower.order is leader.order is None


def test_a_group_gets_free_locations_in_the_sector_of_its_address():
    scene = Scene()
    group = [scene.ship("scout", (500 + n, 500)) for n in range(12)]
    parked, bound = scene.ship("tug", (350, 350)), scene.ship("tug", (100, 300))
    scene.do(Navigate(bound.id, MoveTo((351, 350))))
    berths = navigation.berths(scene.view(), group, (350, 350))
    assert len({*berths.values(), (350, 350), (351, 350)}) == 14
    assert {sector_of(berth) for berth in berths.values()} == {(35, 35)}
    warned = [navigation.crowding(scene.view(), group[0], (x, 350)) for x in (350, 351, 352)]
    assert warned == [parked, bound, None]


def test_a_drag_becomes_the_nearest_order_to_accelerate():
    scene = Scene()
    ship = scene.ship(MAXA_8, (500, 500))
    orders = [navigation.throttle_for(scene.view(), ship, thrust) for thrust in [(6, 0), (-50, 50)]]
    assert orders == [Accelerate(75, 90), Accelerate(99, 225)]
