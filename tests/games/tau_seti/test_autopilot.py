from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from rexqt.games.tau_seti import autopilot
from rexqt.games.tau_seti.space import STILL, along, centre_of, is_on_map, length, location_of

coordinates = st.integers(0, 999) | st.sampled_from([0, 1, 998, 999])
locations = st.tuples(coordinates, coordinates)


def flight(position, velocity, maxa, destination, pace=0):
    """The velocity of each turn. It fails if the ship cheats, leaves the map or never arrives."""
    velocities = []
    while velocity != STILL or location_of(position) != destination:
        thrust = autopilot.paced(position, velocity, maxa, pace)
        before, velocity = velocity, autopilot.steered(position, velocity, thrust, destination)
        position = position[0] + velocity[0], position[1] + velocity[1]
        velocities.append(velocity)
        assert length(velocity[0] - before[0], velocity[1] - before[1]) < maxa + 1e-4
        assert is_on_map(position)
        assert len(velocities) < 10_000
    return velocities


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(locations, locations, st.floats(0.02, 60), st.integers(0, 359), st.floats(0, 1))
@example((0, 0), (999, 999), 0.002, 0, 0)
@example((500, 3), (999, 0), 4, 89, 0.6)
def test_the_autopilot_always_ends_at_rest_on_its_address_in_good_time(
    start, destination, maxa, course, haste
):
    position, velocity = centre_of(start), along(course, haste * (2000 * maxa) ** 0.5)
    assume(autopilot.can_stop(position, velocity, maxa))
    stop, goal = autopilot.stopping_point(position, velocity, maxa), centre_of(destination)
    by_stopping_first = length(*velocity) / maxa + autopilot.turns_to_fly(
        length(goal[0] - stop[0], goal[1] - stop[1]), maxa
    )
    assert len(flight(position, velocity, maxa, destination)) <= 1.2 * by_stopping_first + 3


@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(locations, locations, st.floats(1, 60), st.floats(0.1, 70), st.integers(0, 359), st.floats(0, 1))
@example((900, 500), (100, 500), 18, 1, 90, 0.25)
def test_at_any_pace_it_stays_on_the_map_and_ends_on_its_address(
    start, destination, maxa, pace, course, haste
):
    position, velocity = centre_of(start), along(course, haste * (2000 * maxa) ** 0.5)
    assume(autopilot.can_stop(position, velocity, maxa))
    flight(position, velocity, maxa, destination, pace)
    as_a_slower_ship = flight(position, STILL, min(maxa, pace), destination)
    assert flight(position, STILL, maxa, destination, pace) == as_a_slower_ship


def test_from_rest_it_takes_the_fewest_turns_possible():
    for distance, maxa, turns in [(1, 4, 2), (100, 4, 10), (101, 4, 11), (900, 0.25, 120), (900, 18.46, 14)]:
        assert len(flight((50.5, 50.5), STILL, maxa, (50 + distance, 50))) == turns
        assert autopilot.turns_to_fly(distance, maxa) == turns


def test_a_ship_heading_the_wrong_way_halts_first():
    assert flight((500.5, 500.5), (-6, 8), 5, (700, 400))[:2] == [(-3, 4), STILL]


def test_a_ship_heading_roughly_the_right_way_turns_without_halting():
    assert STILL not in flight((100.5, 500.5), (20, 20), 4, (900, 500))[:-1]


def test_it_swerves_from_an_edge_that_plain_braking_would_cross():
    position, velocity = (100.5, 20.5), (40, -10)
    assert not autopilot.can_stop(position, velocity, 4)
    assert flight(position, velocity, 4, (100, 500))
