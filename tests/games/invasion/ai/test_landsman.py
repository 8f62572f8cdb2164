"""The first four models."""

from itertools import pairwise

import pytest

from rexqt.games.invasion.ai.landsman.requests import PARISH
from rexqt.games.invasion.events import Crashed
from tests.games.invasion.ai.scenes import QUICK, Watched, field
from tests.games.invasion.scenes import SURE_TO_WIN


def lose(scene, tile):
    """The second seat takes a city that the computer has had for a turn."""
    scene.next_turn()
    while scene.match.awaits_bot:
        scene.match.call_bot()
    while tile in scene.side.cities:
        scene.step(scene.unit("infantry", seat=1), scene.place(tile)[0], row=scene.place(tile)[1])


def turns_made(scene, kind):
    centres = [scene.grid.centre(tile) for tile in scene.track(kind)]
    headings = [(round(x1 - x0, 1), round(y1 - y0, 1)) for (x0, y0), (x1, y1) in pairwise(centres)]
    return sum(before != after for before, after in pairwise(headings))


def test_the_first_builds_infantry_alone():
    scene = Watched("model-1", field(6, 3, x0y0="@0", x3y1="@0", x5y2="@0"), QUICK).after(5)
    assert set(scene.built()) == {"infantry"}


def test_the_first_attacks_what_it_meets_whatever_the_odds():
    assert Watched("model-1", "@0 I0 mA1").after(1).attacks()[0].percent < 20


def test_the_first_does_not_seek_out_a_city_that_it_never_held():
    scene = Watched("model-1", field(9, 9, x0y0="@0", x4y4="I0", x8y4="@n")).after(4)
    assert len(scene.track("infantry")) == 4
    assert not scene.attacks()


@pytest.mark.parametrize("model", ["model-1", "model-2", "model-3", "model-4"])
def test_troops_converge_on_a_lost_city(model):
    drawing = field(9, 5, x0y0="@0", x4y2="@0", x5y2="I1I1I1I1I1I1")
    scene = Watched(model, drawing, {"players.1.defence": 1, "players.1.aggressiveness": 10})
    lose(scene, scene.at(4, 2))
    for unit in scene.units(seat=1):
        scene.play.remove(unit)
    troops = [scene.add("infantry", 0, scene.at(*place)) for place in ((1, 2), (6, 0), (6, 4))]
    scene.settle()
    scene.next_turn(3)
    assert all(scene.grid.distance(unit.tile, scene.at(4, 2)) == 1 for unit in troops)


@pytest.mark.parametrize(
    ("ground", "kind"), [("d", "armor"), (".", "armor"), ("j", "infantry"), ("w", "infantry")]
)
def test_the_second_builds_troops_to_suit_the_ground(ground, kind):
    assert Watched("model-2", field(7, 7, ground, x3y3="@0")).after(1).products() == [kind]


def test_the_second_builds_for_the_city_in_most_need():
    drawing = "d@0 " + "d " * (PARISH + 1) + "j j j j j@0 j j j@n"
    scene = Watched("model-2", drawing).after(1)
    assert scene.products() == ["infantry", "infantry"]
    assert scene.memory.patrons[scene.at(0)] == scene.at(PARISH + 6)


def test_the_second_builds_no_aircraft():
    scene = Watched("model-2", field(6, 3, x0y0="@0", x3y1="@0", x5y2="@0"), QUICK).after(6)
    assert set(scene.built()) <= {"infantry", "armor"}


def test_the_second_hunts_an_intruder():
    drawing = field(8, 3, x0y1="@0", x1y1="I1", x4y1="A0")
    scene = Watched("model-2", drawing, {"players.1.aggressiveness": 10}).after(2)
    assert [battle.defender.kind for battle in scene.attacks()] == ["infantry"]


def test_the_second_takes_a_nearby_city():
    scene = Watched(
        "model-2",
        field(7, 5, x0y2="@0", x1y2="I0", x5y2="@n"),
        SURE_TO_WIN | {"players.1.aggressiveness": 10},
    )
    assert scene.at(5, 2) in scene.after(4).side.cities


def test_the_third_holds_a_raffle_that_the_pressing_request_mostly_wins():
    cities = {f"x{x}y{y}": "@0" for x in (0, 2, 4) for y in (0, 2, 4)}
    scenes = [Watched("model-3", field(5, 5, "j", **cities), seed=seed).after(1) for seed in range(6)]
    products = [kind for scene in scenes for kind in scene.products()]
    assert set(products) >= {"infantry", "fighter", "bomber"}
    assert products.count("infantry") > len(products) / 2


@pytest.mark.parametrize(("model", "is_straight"), [("model-2", False), ("model-3", True)])
def test_the_third_explores_in_straight_lines(model, is_straight):
    scene = Watched(model, field(15, 15, x0y0="@0", x7y7="I0"), known=False).after(6)
    assert (turns_made(scene, "infantry") == 0) == is_straight


def test_the_third_bounces_off_what_bars_its_way():
    scene = Watched("model-3", "@0 x . I0 . .", known=False).after(9)
    assert {scene.at(2), scene.at(5)} <= set(scene.track("infantry"))
    assert turns_made(scene, "infantry") <= 3


@pytest.mark.parametrize("plane", ["F0", "B0"])
def test_aircraft_search_all_round_their_city_and_come_home(plane):
    scene = Watched("model-3", field(17, 17, x8y8="@0" + plane), known=False)
    kind = scene.unit().kind
    track = scene.after(24).track(kind)
    quarters = {(x > 8, y > 8) for x, y in map(scene.place, track) if x != 8 and y != 8}
    assert len(quarters) == 4
    assert track.count(scene.at(8, 8)) >= 3
    assert not scene.events(Crashed)


def test_aircraft_strike_an_intruder():
    scene = Watched("model-3", field(9, 3, x0y1="@0F0", x3y1="@0", x4y1="I1")).after(1)
    assert [battle.attacker.kind for battle in scene.attacks()] == ["fighter"]


@pytest.mark.parametrize(("between", "goes"), [("~", True), (".", False)])
def test_air_cavalry_goes_only_where_troops_cannot(between, goes):
    scene = Watched("model-3", f"@0H0 . {between} . @n" + " x" * 12).after(3)
    assert bool(scene.attacks()) == goes


@pytest.mark.parametrize(("model", "follows"), [("model-3", False), ("model-4", True)])
def test_the_fourth_follows_coasts(model, follows):
    shore = [(x, y) for x in range(9) for y in range(9) if x in (0, 8) or y in (0, 8)]
    drawing = field(9, 9, x4y4="@0", x1y1="I0" * 8, **{f"x{x}y{y}": "~" for x, y in shore})
    scene = Watched(model, drawing, known=False)
    water, coasters = {scene.at(*place) for place in shore}, scene.units()
    for _ in range(16):
        scene.next_turn()
        coasters = [unit for unit in coasters if water & set(scene.grid.neighbours(unit.tile))]
    assert bool(coasters) == follows


@pytest.mark.parametrize(("model", "arrives"), [("model-3", False), ("model-4", True)])
def test_the_fourth_finds_its_way_round_a_bay(model, arrives):
    drawing = """
        .  .  .  .  .  .
         .  ~  ~  ~  ~  .
        .  .  .  .  ~  .
         @0 .  .  I0 ~  @n
        .  .  .  .  ~  ~
    """
    scene = Watched(model, drawing, {"players.1.aggressiveness": 10}).after(13)
    assert bool(scene.attacks()) == arrives


def test_none_of_them_puts_to_sea():
    scene = Watched("model-4", "@0 ~ @0 ~ @0 ~ @n", QUICK).after(8)
    assert not any(scene.match.rules.units[kind].is_ship for kind in scene.built())
