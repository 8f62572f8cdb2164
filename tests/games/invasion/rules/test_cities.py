import pytest

from rexqt.core.events import GameOver, SeatOut
from rexqt.core.game import HUMAN
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.invasion import words
from rexqt.games.invasion.commands import EndRound, GiveOrder, LayMine, Produce, Rename, Resign, Skip, Step
from rexqt.games.invasion.events import Built, Repaired
from rexqt.games.invasion.rules import cities
from rexqt.staff.orders import Standby
from tests.games.invasion.scenes import RULES, SURE_TO_WIN, Scene

THREE = (HUMAN,) * 3


def turns_to_finish(scene):
    for turns in range(1, 99):
        before = len(scene.units())
        cities.work(scene.play)
        if len(scene.units()) > before:
            return turns
    return None


@pytest.mark.parametrize(("efficiency", "first", "later"), [(25, 12, 10), (50, 6, 5), (75, 4, 4)])
def test_infantry_takes_longer_the_first_time_and_surplus_is_lost(efficiency, first, later):
    scene = Scene("@0", {"players.1.production": efficiency})
    assert cities.turns_to_build(scene.view(), scene.view().side.cities[0], "infantry") == first
    assert [turns_to_finish(scene) for _ in range(4)] == [first, later, later, later]


def test_the_turns_to_build_each_type():
    scene, found = Scene("@0 ~"), {}
    for kind in RULES.products[1:]:
        scene.do(Produce(0, kind))
        found[kind] = turns_to_finish(scene), turns_to_finish(scene)
    assert found == {
        **dict.fromkeys(("armor", "bomber", "fighter"), (12, 10)),
        **dict.fromkeys(("submarine", "destroyer"), (24, 20)),
        "air_cavalry": (17, 14),
        "transport": (30, 25),
        "cruiser": (36, 30),
        "battleship": (60, 50),
        "carrier": (48, 40),
    }


def test_output_is_industry_times_efficiency_over_fifty_rounded_down():
    scene = Scene("@0", {"cities.industry": 35, "players.1.production": 75})
    assert cities.output(scene.view(), scene.view().side.cities[0]) == 52


def test_a_finished_unit_is_announced_and_can_move_at_once_and_a_neutral_city_builds_nothing():
    scene = Scene("@0 . @n")
    scene.next_turn(5)
    assert scene.units() == []
    scene.next_turn()
    (built,) = scene.events(Built)
    assert (built.unit.kind, built.city, scene.unit().moves) == ("infantry", "City 0", 60)
    assert scene.state.neutral[2].progress == -50


def test_choosing_the_same_product_costs_nothing_and_another_starts_a_fifth_behind():
    scene = Scene("@0")
    city = scene.view().side.cities[0]
    scene.next_turn(2)
    scene.do(Produce(0, "infantry"))
    assert (city.progress, city.is_new) == (50, False)
    scene.do(Produce(0, "armor"))
    assert city.progress == -100


@pytest.mark.parametrize(
    ("beside", "is_port"), [("-", True), ("~", True), ("_", True), ("*", False), ("w", False)]
)
def test_only_a_port_builds_ships(beside, is_port):
    refusal = Scene(f"@0 {beside}").refusal(Produce(0, "transport"))
    assert refusal == "" if is_port else "no port" in refusal


def test_no_city_builds_an_airbase_or_what_is_switched_off():
    scene = Scene("@0 @1", {"units.armor.available": False})
    assert "No city builds" in scene.refusal(Produce(0, "airbase"))
    assert "switched off" in scene.refusal(Produce(0, "armor"))
    assert "no such city" in scene.refusal(Produce(1, "fighter"))


def test_ships_get_different_names_and_others_a_number():
    scene = Scene("@0" + "W0" * 12 + "I0F0 ~")
    assert {ship.name for ship in scene.units("battleship")} == set(RULES.units["battleship"].names)
    assert all(1 <= unit.number <= 999 for unit in scene.units()[12:])


def test_numbers_read_as_ordinals():
    unit, titles = Scene("I0").unit(), []
    for unit.number in (1, 22, 103, 4, 11, 912):
        titles.append(str(words.title(RULES, unit)).removesuffix(" Infantry"))
    assert titles == ["1st", "22nd", "103rd", "4th", "11th", "912th"]


def test_a_name_of_the_players_own_stays_plain_text():
    scene = Scene("D0 .")
    scene.do(Rename(1, "<b>{x}</b> %n 用户"))
    assert scene.refusal(Step(1, 1)) == "Destroyer <b>{x}</b> %n 用户 cannot enter plains."
    assert "at most 19" in scene.refusal(Rename(1, "x" * 20))
    assert "printable" in scene.refusal(Rename(1, "a\nb"))


def test_a_hit_is_mended_on_entering_a_city_and_for_each_turn_of_rest_there():
    scene = Scene("C0 @0")
    ship = scene.unit()
    scene.hurt(ship, 4)
    scene.next_turn()
    scene.step(ship, 1)
    scene.next_turn()
    assert ship.hits == 5
    scene.do(Skip(1))
    scene.next_turn()
    assert ship.hits == 6
    scene.do(GiveOrder(1, Standby(until_repaired=True)))
    scene.next_turn(2)
    assert (ship.hits, ship.order, len(scene.events(Repaired))) == (8, None, 1)


@pytest.mark.parametrize(("points", "hits"), [(50, 7), (51, 8)])
def test_rest_needs_more_than_fifty_points(points, hits):
    scene = Scene("@0C0 ~")
    scene.unit().hits, scene.unit().moves = 7, points
    scene.do(EndRound())
    assert scene.unit().hits == hits


def test_seats_take_turns_and_one_that_is_out_is_passed_over():
    scene, order = Scene("@0 . @1 . @2", players=THREE), []
    for command in (EndRound(), Resign(), EndRound(), EndRound(), EndRound()):
        scene.do(command)
        order.append((scene.match.turn, scene.match.to_act))
    assert order == [(1, 1), (1, 2), (2, 0), (2, 2), (3, 0)]


def test_the_last_side_wins_without_the_neutral_cities_and_the_fog_lifts():
    scene = Scene("I0 @1 F1 W1 . @n", SURE_TO_WIN)
    scene.step(scene.unit(), 1)
    assert (scene.match.outcome.winner, scene.units(seat=1), scene.match.to_act) == (0, [], None)
    assert scene.events(GameOver) and scene.events(GameOver, 1)
    assert UNKNOWN not in scene.view(1).side.terrain and 5 in scene.view().side.towns


@pytest.mark.parametrize("last", ["I1", "A1", "H1", "T1I1"])
def test_a_side_with_no_city_plays_on_while_it_could_take_one(last):
    scene = Scene(f"F0I0 @1 . {last}", SURE_TO_WIN)
    scene.step(scene.unit("infantry"), 1)
    assert scene.match.outcome is None
    scene.step(scene.unit(), 1)
    scene.next_turn()
    scene.step(scene.unit(), 2, 3)
    assert scene.match.outcome.winner == 0


def test_surrender_removes_units_and_mines_and_leaves_the_cities_neutral():
    scene = Scene("@0 I0 I1 . @1 . @2", players=THREE, known=True)
    scene.do(LayMine(1), Resign())
    watcher = scene.view(1).side
    assert (scene.units(), scene.state.mines, list(scene.state.neutral)) == ([], {}, [0])
    assert (watcher.sightings, watcher.mines, watcher.towns[0].owner) == ({}, {}, None)
    assert scene.events(SeatOut, 2) == [SeatOut(0, True)]


def test_computers_play_on_when_no_person_is_left():
    scene = Scene("@0 . @1 . @2", players=(HUMAN, "passive", "passive"))
    scene.do(Resign())
    scene.next_turn(2)
    assert (scene.match.turn, scene.match.outcome) == (3, None)
