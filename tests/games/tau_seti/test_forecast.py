from hypothesis import given, settings
from hypothesis import strategies as st

from rexqt.games.tau_seti import forecast
from rexqt.games.tau_seti.commands import Navigate, Tow
from rexqt.games.tau_seti.events import Collision
from rexqt.games.tau_seti.forecast import Encounter, Forecast
from rexqt.games.tau_seti.ships import Accelerate, Follow, MoveTo, Stop, Tag
from tests.games.tau_seti.scenes import RED, Scene

TURNS = 8
spots = st.tuples(st.integers(0, 150), st.integers(0, 150))
moves = st.builds(MoveTo, spots, st.integers(0, 2), st.sampled_from([0, 0.5, 4.04, 30]))
orders = moves | st.builds(Accelerate, st.integers(0, 99), st.integers(0, 359))


@settings(max_examples=25, deadline=None, derandomize=True, database=None)
@given(orders, orders | st.just(Stop()), st.sampled_from(["tug", "dreadnought"]))
def test_the_drawn_track_is_the_one_flown(first, second, escort):
    scene = Scene()
    leader, follower = scene.ship("frigate", (60, 60)), scene.ship(escort, (65, 62))
    tug = scene.ship("tug", (40, 90), velocity=(3, -2))
    scene.do(
        Navigate(follower.id, Follow(leader.id)),
        Tow(follower.id, scene.ship("bomb", (70, 70)).id),
        Tow(tug.id, scene.ship("raider", (45, 95), rct=0).id),
    )
    wishes, ships = {leader.id: first, tug.id: second}, dict(scene.side().ships)
    drawn = Forecast(scene.view(), TURNS).under(wishes)
    scene.do(*(Navigate(*wish) for wish in wishes.items()))
    assert Forecast(scene.view(), TURNS).tracks == drawn
    for turn in range(1, TURNS + 1):
        scene.turn()
        for id, track in drawn.items():
            assert ships[id].position == track.points[: turn + 1][-1]
        if scene.saw(Collision):
            assert any(track.collision and track.collision.turn == turn for track in drawn.values())
            return
    assert {id for id, track in drawn.items() if track.ending != "exits"} == set(scene.side().ships)


def test_a_track_ends_at_rest_off_the_map_or_at_the_horizon():
    scene = Scene()
    ship = scene.ship("scout", (500, 500))
    ahead = Forecast(scene.view(), turns=20)
    wishes = None, MoveTo((510, 500)), Accelerate(99, 0), Accelerate(1, 0)
    tracks = [ahead.under({ship.id: order})[ship.id] for order in wishes]
    assert [(track.ending, len(track.points)) for track in tracks] == [
        ("rests", 1),
        ("rests", 2),
        ("exits", 10),
        ("flies_on", 21),
    ]


def test_the_stopping_point_is_where_braking_from_next_turn_ends():
    scene = Scene()
    ship = scene.ship("frigate", (500, 500), velocity=(30, -17))
    stop = Forecast(scene.view()).tracks[ship.id].stop
    scene.turn()
    scene.do(Navigate(ship.id, Stop()))
    scene.turns(6)
    assert ship.is_at_rest
    assert abs(complex(*ship.position) - complex(*stop)) < 1e-5


def test_danger_shows_once_braking_from_next_turn_would_be_too_late():
    scene = Scene()
    eight = {"rct": 1, "eng": 1, "srl": 2}
    safe, late = scene.ship(eight, (969, 5), velocity=(18, 0)), scene.ship(eight, (970, 9), velocity=(18, 0))
    hulk = scene.ship("scout", (500, 500), velocity=(1, 0), rct=0)
    tracks = Forecast(scene.view()).tracks
    assert [tracks[ship.id].is_in_danger for ship in (safe, late, hulk)] == [False, True, True]
    assert [forecast.is_in_danger(scene.view(), ship) for ship in (safe, late, hulk)] == [False, True, True]


def test_a_collision_with_a_friend_or_a_coasting_enemy_is_foretold():
    scene = Scene()
    ship, parked = scene.ship("scout", (500, 500)), scene.ship("tug", (560, 500))
    enemy = scene.ship("scout", (500, 440), RED, velocity=(0, 20))
    ahead = Forecast(scene.view())
    assert ahead.enemies[scene.number(enemy)].points[:3] == [(500.5, 440.5), (500.5, 460.5), (500.5, 480.5)]
    assert ahead.tracks[ship.id].collision == Encounter(3, (500, 500), Tag(RED, scene.number(enemy)))
    assert ahead.under({ship.id: MoveTo((560, 500))})[ship.id].collision.other == parked.tag
    assert ahead.under({ship.id: MoveTo((561, 500))})[ship.id].collision is None


def test_a_ship_that_is_sent_away_in_the_same_breath_is_no_obstacle():
    scene = Scene()
    ship, parked = scene.ship("scout", (500, 500)), scene.ship("tug", (560, 500))
    tracks = Forecast(scene.view()).under({ship.id: MoveTo((560, 500)), parked.id: MoveTo((560, 700))})
    assert [track.collision for track in tracks.values()] == [None, None]


def test_joining_can_be_previewed():
    scene = Scene()
    leader, ship = scene.ship("frigate", (500, 500)), scene.ship("scout", (503, 500))
    scene.do(Navigate(leader.id, MoveTo((600, 600))))
    assert Forecast(scene.view()).under({ship.id: Follow(leader.id)})[ship.id].points[-1] == (603.5, 600.5)
