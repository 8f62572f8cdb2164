"""The fifth model, as `normal` and as `hard`."""

import pytest

from rexqt.core.worldmap import UNKNOWN
from rexqt.games.invasion.events import BaseBuilt, Crashed, Fortified, MineCleared, MineLaid
from rexqt.games.invasion.state import Mine
from tests.games.invasion.ai.scenes import QUICK, Watched, aggressiveness, field
from tests.games.invasion.scenes import SURE_TO_WIN

pytestmark = pytest.mark.parametrize("bot", ["normal", "hard"])


def sea(width=12, height=5, **hexes):
    """With the computer's port in the west."""
    return field(width, height, "~", **{"x0y2": "@0"} | hexes)


def test_it_scouts_by_sea(bot):
    scene = Watched(bot, sea(x1y2="D0", x10y3="@n"), known=False).after(10)
    assert scene.at(10, 3) in scene.side.towns


def test_it_scouts_by_air_and_lands_in_time(bot):
    scene = Watched(bot, field(13, 13, x6y6="@0F0"), known=False).after(10)
    assert scene.grid.area - scene.side.terrain.count(UNKNOWN) > 90
    assert not scene.events(Crashed)


def test_it_builds_a_ferry_for_troops_with_nothing_to_do(bot):
    assert Watched(bot, sea(x0y2="@0I0I0I0", x11y2="@1")).after(1).products() == ["transport"]


def test_it_ferries_troops_to_another_island_and_wins(bot):
    drawing = sea(9, x0y2="@0T0" + "I0" * 6, x7y2=".", x8y2="@1")
    scene = Watched(bot, drawing, SURE_TO_WIN).after(8)
    assert scene.match.outcome.winner == 0


def test_troops_land_and_march_on_an_inland_city(bot):
    land = {f"x{x}y{y}": "." for x in range(6, 10) for y in range(5)}
    scene = Watched(bot, sea(10, **land | {"x3y2": "T0I0I0", "x9y2": "@1"}), SURE_TO_WIN).after(7)
    assert scene.match.outcome.winner == 0


def test_a_ferry_fetches_troops_from_a_shore_with_no_port(bot):
    scene = Watched(bot, sea(14, x1y2="T0", x4y0="I0", x5y0="I0I0", x13y2="@1")).after(5)
    assert len(scene.unit("transport").holds) == 3


def test_a_destroyer_escorts_a_laden_ferry(bot):
    scene = Watched(bot, sea(16, x2y2="T0I0I0", x1y0="D0", x15y2="@1")).after(2)
    for _ in range(3):
        scene.next_turn()
        assert scene.grid.distance(scene.unit("destroyer").tile, scene.unit("transport").tile) == 1


def test_a_ferry_steers_round_a_warship_that_it_has_seen(bot):
    drawing = field(21, 15, "~", x1y7="T0I0", x10y6="@0", x10y7="W1", x20y7="@1")
    scene = Watched(bot, drawing).after(8)
    nearest = min(scene.grid.distance(tile, scene.at(10, 7)) for tile in scene.track("transport"))
    assert nearest > 3


def test_an_explorer_follows_a_road(bot):
    road = {f"x{x}y6": "f=" for x in range(2, 12)}
    drawing = field(14, 13, **road | {"x0y0": "@0", "x2y6": ".I0", "x12y6": "@n"})
    scene = Watched(bot, drawing, known=False).after(5)
    assert scene.at(10, 6) in scene.track("infantry")


def test_it_hunts_a_submarine(bot):
    scene = Watched(bot, sea(x1y2="S1", x5y2="C0")).after(3)
    assert [battle.defender.kind for battle in scene.attacks()] == ["submarine"]


def test_a_submarine_sinks_a_transport(bot):
    scene = Watched(bot, sea(x1y2="T1", x4y2="S0"), SURE_TO_WIN).after(2)
    assert not scene.units(seat=1)


def test_it_bombards_troops_ashore(bot):
    scene = Watched(bot, sea(x0y1="I1", x4y1="W0")).after(3)
    assert [(battle.manner, battle.defender.kind) for battle in scene.attacks()] == [("strike", "infantry")]


def test_a_damaged_ship_goes_home_and_is_mended(bot):
    scene = Watched(bot, sea(x2y2="C0"))
    scene.unit().hits = 4
    assert scene.after(6).unit().hits == 8


def test_aircraft_fly_from_a_carrier_and_land_on_it_again(bot):
    scene = Watched(bot, field(26, 9, "~", x0y0="@0", x20y4="V0F0"), known=False)
    fighter, flights = scene.unit("fighter"), ""
    for _ in range(8):
        flights += "d" if scene.after(1).unit("fighter").inside is not None else "a"
    assert "ada" in flights
    assert fighter.id in scene.side.units


def test_air_cavalry_takes_a_city_beyond_a_strait(bot):
    assert Watched(bot, "@0H0 ~ ~ ~ @1", SURE_TO_WIN).after(2).match.outcome.winner == 0


@pytest.mark.parametrize("is_on", [True, False])
def test_guards_lay_mines_and_dig_in_if_they_may(bot, is_on):
    switches = {"options.land_mines": is_on, "options.fortification": is_on}
    scene = Watched(bot, "@0 I0 . . @1", switches).after(4)
    assert len(scene.events(MineLaid)) == len(scene.events(Fortified)) == is_on


@pytest.mark.parametrize("is_on", [True, False])
def test_destroyers_mine_the_approaches_if_they_may(bot, is_on):
    scene = Watched(bot, sea(x1y2="D0", x10y0="@0", x11y0="W1"), {"options.sea_mines": is_on}).after(1)
    assert len(scene.events(MineLaid)) == is_on


def test_it_clears_a_mine_in_its_way(bot):
    scene = Watched(bot, "@0 I0 . . @n x x x")
    scene.state.mines[scene.at(2)] = scene.state.sides[1].mines[scene.at(2)] = Mine(1, "land")
    scene.settle()
    assert scene.after(1).events(MineCleared)


@pytest.mark.parametrize("is_on", [True, False])
def test_spare_troops_build_an_airbase_far_from_any_city(bot, is_on):
    scene = Watched(bot, "@0F0" + " ." * 10 + " I0", {"units.airbase.available": is_on}).after(3)
    assert len(scene.events(BaseBuilt)) == is_on


def test_it_takes_the_better_odds_that_damage_and_ground_give(bot):
    scene = Watched(bot, "@0 x x x jI1 A0 dI1", aggressiveness(10)).after(1)
    assert scene.attacks()[0].defender.tile == scene.at(6)


def test_a_great_power_builds_every_type(bot):
    coast = {f"x{x}y{y}": "@0" if x == 12 else "." for x in range(13) for y in range(16)}
    inland = {f"x10y{y}": "@0" for y in range(16)}
    drawing = field(
        22, 16, "~", **coast | inland | {"x0y0": "@1", "x7y0": "@0", "x21y0": "@1", "x13y15": "T1"}
    )
    scene = Watched(bot, drawing, QUICK).after(5)
    assert set(scene.built()) == set(scene.match.rules.products)
