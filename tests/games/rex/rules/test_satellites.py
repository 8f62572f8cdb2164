import pytest

from rexqt.core.worldmap import UNKNOWN
from rexqt.games.rex.commands import (
    Attack,
    Disband,
    EndRound,
    Found,
    Intercept,
    Launch,
    Produce,
    Scuttle,
    Steer,
    Step,
)
from rexqt.games.rex.events import Lost, SatelliteDowned, SatelliteSeen, Sighted
from rexqt.games.rex.ground import Feature
from rexqt.games.rex.rules import production, satellites
from tests.games.dice import tries
from tests.games.rex.scenes import skirmish, watchful

TWO = ("human",) * 2
FAR = " ." * 23


def overflown(watcher, *columns, **options):
    """Seat 1's satellites hang over these columns as a round of seat 0 begins."""
    scene = skirmish(f"{watcher}{FAR} .A1", players=TWO, **options)
    for column in columns:
        scene.orbit(column, seat=1)
    scene.next_turn()
    return scene


def test_a_satellite_is_built_waits_in_its_city_and_is_launched_free_of_fuel():
    scene = skirmish(f".C0{FAR}")
    scene.at(0).lines["aero"].level = 5
    scene.do(Produce(1, "spy_satellite"))
    scene.next_turn(7)
    assert "cannot be moved" in scene.refusal(Step(2, 1))
    scene.do(Launch(2, (1, 0)))
    scene.next_turn()
    satellite = scene.side.satellites[2]
    assert (satellite.tile, satellite.charges, scene.at(0).holds) == (10, 6, [])
    assert production.object_count(scene.view) == 2


@pytest.mark.parametrize(
    ("heading", "end"), [((-1, 0), (14, 0)), ((0, 1), (0, 4)), ((1, -1), (10, 2)), ((0, 0), (0, 0))]
)
def test_it_flies_ten_tiles_a_round_along_its_track_and_wraps_at_every_edge(heading, end):
    scene = skirmish(f".A0{FAR}")
    satellite = scene.orbit(0, 0, heading)
    scene.next_turn()
    assert satellite.tile == scene.tile(*end) == satellites.ground_track(scene.grid, 0, heading, 10)[-1]


def test_each_change_of_orbit_costs_one_fuel_and_at_none_it_can_only_be_destroyed():
    scene = skirmish(".A0")
    id = scene.orbit(0).id
    assert "already" in scene.refusal(Steer(id, (0, 0)))
    assert "eight directions" in scene.refusal(Steer(id, (2, 0)))
    scene.do(*[Steer(id, (1, 1)), Steer(id, (0, 0))] * 3)
    assert "no fuel" in scene.refusal(Steer(id, (1, 0)))
    scene.do(Scuttle(id))
    assert (scene.side.satellites, scene.events(Lost)[0].fate) == ({}, "scuttled")


def test_it_maps_its_whole_path_and_sees_submarines_but_no_deposit_or_mine():
    picture = ".A0 . . . .g ~Un .# ." + " ." * 12
    scene = skirmish(picture, fog=True, rules=watchful("spy_satellite", "submarine"))
    scene.plant(Feature.MINE, 7, seat=1)
    scene.orbit(0, 0, (1, 0))
    scene.next_turn()
    assert scene.side.terrain.index(UNKNOWN) == 14
    assert (scene.view.enemy_at(5).owner, list(scene.side.features[4:8])) == (1, [0, 0, Feature.RAIL, 0])


def test_it_spots_at_its_scanning_times_the_targets_visibility():
    scene = skirmish(".A0 . . . . .An", neutral="human")
    scene.orbit(5)
    scene.end_round()
    seen = sum(isinstance(event, Sighted) for run in tries(scene.match, EndRound(), 600) for event in run)
    assert seen / 600 == pytest.approx(0.9 * 0.6, abs=0.05)


def test_satellites_share_a_tile_with_anything_and_do_not_keep_a_seat_in_the_game():
    scene = skirmish(".A0 .")
    scene.orbit(1)
    scene.orbit(1, seat=1)
    scene.do(Step(1, 1), Disband(1))
    assert scene.match.outcome.reason == "all_out"


@pytest.mark.parametrize(
    ("watcher", "seen"), [(".C0", [0, 3]), (".I0", [0, 3, 4, 9]), (".V0", []), (".S0", [])]
)
def test_only_cities_and_defences_see_satellites_and_they_need_no_roll(watcher, seen):
    scene = overflown(watcher, 0, 3, 4, 9, 10)
    assert [event.overflight.tile for event in scene.events(SatelliteSeen)] == seen
    assert scene.events(SatelliteSeen, 1) == []


def test_a_defence_watches_and_fires_across_the_seam():
    scene = overflown(".I0", 20, wrap=True)
    assert satellites.targets_of(scene.view, scene.at(0)) == [20]


def test_a_defence_surely_kills_one_a_round_within_six_and_is_dismantled_after_three():
    scene = overflown(".I0 .A0", 6, 6, 6, 7)
    assert "No enemy satellite" in scene.refusal(Intercept(1, 7))
    for _ in range(3):
        scene.do(Intercept(1, 6))
        assert scene.refusal(Intercept(1, 6))
        scene.next_turn()
    assert (scene.at(0), [each.tile for each in scene.state.sides[1].satellites.values()]) == (None, [7])


def test_a_kill_tells_the_owner_nothing_of_the_defence_and_the_defender_no_name_or_number():
    scene = overflown(".I0", 5)
    next(iter(scene.state.sides[1].satellites.values())).name = "Peeper"
    scene.match.begin_gesture()
    (ours,), (theirs,) = scene.told(Intercept(1, 5))
    assert isinstance(ours, SatelliteDowned)
    assert (ours.satellite.name, ours.satellite.id, theirs.defence, theirs.satellite.name) == (
        "",
        None,
        None,
        "Peeper",
    )
    assert "cannot be undone" in str(scene.match.undo())


def test_a_defence_cannot_fight_or_watch_the_ground_afar():
    scene = skirmish(".I0 .An .An", rules=watchful("army"))
    assert ("unarmed" in scene.refusal(Attack(1, 1)), list(scene.side.sightings)) == (True, [1])


@pytest.mark.parametrize("base", [".C0", "~V0"])
def test_a_builder_makes_a_defence_inside_a_base_and_it_fires_from_there(base):
    scene = overflown(base, 6)
    scene.do(Found(scene.add(scene.at(0), "anti_sat_builder").id))
    (defence,) = scene.view.contents(scene.at(0))
    scene.next_turn()
    scene.do(Intercept(defence.id, 6))
    assert (defence.charges, scene.state.sides[1].satellites) == (2, {})


@pytest.mark.parametrize(("ground", "kind"), [("^", "anti_sat_defense"), ("^m", "anti_sat_builder")])
def test_a_builder_makes_a_defence_where_it_stands_unless_it_strikes_a_deposit(ground, kind):
    scene = skirmish(ground)
    scene.do(Found(scene.put("anti_sat_builder", 0).id))
    assert [unit.kind for unit in scene.side.units.values()] == [kind]
