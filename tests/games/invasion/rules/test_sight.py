import pytest

from rexqt.core.game import HUMAN, Event
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.invasion.commands import EndRound, GiveOrder, Produce, Step
from rexqt.games.invasion.events import Battle, Interrupted, Sighted
from rexqt.games.invasion.rules import routes
from rexqt.staff.orders import Standby
from tests.games.invasion.scenes import SURE_TO_WIN, Scene


def seen(scene, seat=0):
    return {tile: sighting.kind for tile, sighting in scene.view(seat).side.sightings.items()}


def test_units_and_cities_see_one_hex():
    scene = Scene("I1 I1 @0 . . F0 I1 I1")
    assert seen(scene) == {1: "infantry", 6: "infantry"}
    assert [tile for tile in range(8) if scene.view().side.terrain[tile] == UNKNOWN] == [0, 7]


def test_sight_crosses_the_seams_that_wrap_and_no_others():
    drawing = "I0 . . A1\n . @0 . .\n. @1 . .\n F1 . . ."
    assert [set(seen(Scene(drawing, wraps=wraps))) for wraps in (False, True, "both")] == [
        set(),
        {3},
        {3, 12},
    ]


@pytest.mark.parametrize("water", "~-")
def test_only_cities_submarines_destroyers_and_cruisers_see_a_submarine(water):
    watchers = ("@", *"IAHFBTSDCWVP")
    assert [each for each in watchers if seen(Scene(f"{each}0 {water}S1"))] == ["@", "S", "D", "C"]


def test_a_submarine_sees_ships_and_cities_but_no_troops_or_aircraft():
    assert [each for each in "IFHTSW" if seen(Scene(f"S0 {each}1"))] == ["T", "S", "W"]
    assert Scene("S0 @1").view().side.towns[1].owner == 1


@pytest.mark.parametrize(
    ("there", "shows"),
    [
        ("T1I1", "transport"),
        ("@1A1", None),
        ("W1H1F1", "battleship"),
        ("A1I1", "infantry"),
        ("S1C1", "cruiser"),
    ],
)
def test_one_unit_of_a_stack_shows_and_no_cargo_or_garrison(there, shows):
    assert seen(Scene(f"F0 {there}")).get(1) == shows


def test_only_a_fighter_learns_what_a_city_builds():
    for spy, product in (("F", "armor"), ("B", None)):
        scene = Scene(f"{spy}0 @1")
        scene.do(EndRound(), Produce(1, "armor"), EndRound())
        assert scene.view().side.towns[1].product == product


def test_the_last_sighting_stays_until_the_hex_is_seen_again():
    scene = Scene(". A0 I1 .")
    scene.step(scene.unit(), 0)
    scene.do(EndRound(), Step(1, 3), EndRound())
    assert seen(scene) == {2: "infantry"} and not scene.view().enemy_at(2)
    scene.step(scene.unit(), 1)
    assert seen(scene) == {}


def test_a_citys_last_known_owner_is_remembered():
    scene = Scene(". A0 @n I1", {"players.2.attack": 100, "combat.neutral_defence": 1})
    scene.step(scene.unit(), 0)
    scene.do(EndRound(), Step(1, 2), EndRound())
    assert scene.view().side.towns[2].owner is None
    scene.step(scene.unit(), 1)
    assert scene.view().side.towns[2].owner == 1


def test_an_unseen_submarine_changes_no_preview_and_a_step_onto_it_is_an_attack():
    scene, empty = Scene("W0 S1 ~ ~", SURE_TO_WIN), Scene("W0 ~ ~ ~", SURE_TO_WIN)
    assert scene.view().side == empty.view().side
    assert routes.find_route(scene.view(), scene.unit(), 3) == [1, 2, 3]
    scene.step(scene.unit(), 1)
    assert (scene.events(Battle)[0].defender.kind, scene.unit().tile) == ("submarine", 1)


def test_a_submarine_that_wins_gives_itself_away():
    scene = Scene("S0 T1 W1", SURE_TO_WIN)
    scene.step(scene.unit(), 1)
    assert seen(scene, 1) == {1: "submarine"}


def test_a_submarine_that_comes_and_goes_under_a_visible_ship_raises_no_event():
    scene = Scene("W1 T0 S0")
    scene.next_turn()
    before = scene.events(Event, 1)
    scene.step(scene.unit("submarine"), 1, 2)
    assert scene.events(Event, 1) == before


def test_a_third_side_sees_what_moves_beside_it_and_nothing_of_a_far_battle():
    scene = Scene("I2 A0 . I1", SURE_TO_WIN, players=(HUMAN,) * 3)
    scene.step(scene.unit(), 2, 3)
    assert (scene.events(Battle, 2), seen(scene, 2)) == ([], {})
    assert [event.after for event in scene.events(Sighted, 2)] == [None]


@pytest.mark.parametrize(
    ("drawing", "wakes"),
    [("I0 . I1", True), ("@0I0 . I1", False), ("T0 ~ S1", False), ("D0 ~ S1", True), ("S0 ~ ~F1", False)],
)
def test_a_sentry_outside_a_city_wakes_for_an_enemy_that_its_side_can_see(drawing, wakes):
    scene = Scene(drawing)
    scene.do(GiveOrder(1, Standby()), EndRound(), Step(1, 1))
    assert [event.cause for event in scene.events(Interrupted)] == ["enemy"] * wakes
    assert (scene.unit().order is None) == wakes


def test_an_enemy_that_only_passes_by_wakes_a_sentry_too():
    scene = Scene("I0 . F1")
    scene.do(GiveOrder(1, Standby()), EndRound(), Step(1, 1), Step(1, 2))
    assert scene.unit().order is None


@pytest.mark.parametrize(("ashore", "wakes"), [("@n", True), ("I1", True), ("@0", False), (".", False)])
def test_troops_aboard_wake_beside_an_enemy_or_a_foreign_city(ashore, wakes):
    scene = Scene(f"T0I0 ~ {ashore}")
    scene.do(GiveOrder(2, Standby()), Step(1, 1))
    assert (scene.unit("infantry").order is None) == wakes
