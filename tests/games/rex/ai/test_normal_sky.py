"""What the computer rival does with bombers, satellites and defences against them."""

from rexqt.core.worldmap import UNKNOWN
from rexqt.games.rex.commands import Attack, DropBomb, Launch, Research, Steer
from tests.games.rex.ai.test_normal import NO_INCOME, garrison, kinds_of, plain, play, scene_of, show

RICH = {f"start.stock.{good}": 200 for good in ("grain", "mineral", "oil", "credits")}


def given(commands, kind):
    return [command for _, command in commands if isinstance(command, kind)]


def test_it_builds_a_bomber_and_arms_it_beside_the_city():
    scene = scene_of(
        plain(30, 3, "~", x0y1=".C0", x29y1=".Cn"), RICH | {"objects.stealth_bomber.build_turns": 1}
    )
    garrison(scene, scene.at(0, 1), fuel_depot=1)
    scene.at(0, 1).lines["aero"].level = 4
    show(scene, 29, 1)
    play(scene, 7)
    (bomber,) = [unit for unit in scene.side.units.values() if unit.kind == "stealth_bomber"]
    assert [cargo.kind for cargo in scene.view.contents(bomber)] == ["bomb"] * 4


def test_a_bomber_wears_down_the_guards_for_the_troops_and_comes_home():
    scene = scene_of(plain(24, 5, x0y2=".C0", x14y2=".Cn", x9y1=".T0", x9y2=".T0", x9y3=".T0", x23y2=".Cn"))
    _, bomber, *_ = garrison(scene, scene.at(0, 2), fuel_depot=1, stealth_bomber=1, bomb=4)
    scene.at(0, 2).lines["aero"].level = 4
    scene.at(14, 2).hits = 12
    show(scene, 14, 2)
    commands = play(scene, 8)
    first, *_ = given(commands, (DropBomb, Attack))
    assert first == DropBomb(bomber.id, scene.tile(14, 2))
    assert scene.at(14, 2).owner == 0
    assert scene.grid.distance(bomber.tile, scene.tile(0, 2)) <= 1


def test_a_bomber_spares_its_bombs_for_a_city_that_nobody_is_attacking():
    scene = scene_of(plain(8, 3, x0y1=".C0", x7y1=".Cn"))
    garrison(scene, scene.at(0, 1), fuel_depot=1, stealth_bomber=1, bomb=4)
    show(scene, 7, 1)
    assert not given(play(scene, 4), DropBomb)


def test_a_bomber_hits_a_tank_that_comes_near():
    scene = scene_of(plain(20, 3, x0y1=".C0", x3y1=".Tn", x19y1=".Cn"))
    garrison(scene, scene.at(0, 1), fuel_depot=1, stealth_bomber=1, bomb=4)
    assert {drop.target for drop in given(play(scene, 3), DropBomb)} == {scene.tile(3, 1)}


def test_a_bomber_with_just_the_fuel_turns_for_home():
    scene = scene_of(plain(24, 3, "~", x0y1=".C0", x12y1="~Z0", x23y1=".Cn"))
    garrison(scene, scene.at(0, 1), fuel_depot=1)
    bomber = scene.at(12, 1)
    scene.add(bomber, "bomb")
    bomber.fuel = 13
    play(scene, 4)
    assert bomber.fuel == scene.rules.objects["stealth_bomber"].fuel


def test_a_badly_damaged_bomber_goes_in_for_repair():
    scene = scene_of(plain(20, 3, x0y1=".C0", x6y1=".Z0", x19y1=".Cn"))
    garrison(scene, scene.at(0, 1), fuel_depot=1, bomb=4)
    bomber = scene.at(6, 1)
    bomber.hits = 2
    play(scene, 6)
    assert bomber.hits == scene.rules.objects["stealth_bomber"].hits


def test_when_rich_it_researches_towards_a_satellite_before_cheaper_levels():
    scene = scene_of(
        plain(12, 1, x0y0=".C0", x11y0=".Cn"),
        {"cities.tax": 40, "start.stock.credits": 230, "research.wait": [0, 9, 9, 9]},
    )
    scene.at(0).lines["aero"].level = 4
    assert given(play(scene, 1), Research)[0] == Research(scene.at(0).id, "aero")


def test_it_builds_a_satellite_and_launches_it_over_the_unknown():
    rules = RICH | {"objects.spy_satellite.build_turns": 1}
    scene = scene_of(plain(40, 21, x0y0=".C0", x39y20=".Cn"), rules, fog=True)
    scene.at(0).lines["aero"].level = 5
    assert len(given(play(scene, 10), Launch)) == 1
    assert scene.side.terrain.count(UNKNOWN) < scene.grid.area / 4


def test_it_steers_a_satellite_off_ground_that_it_knows():
    scene = scene_of(plain(20, 30, x0y0=".C0", x19y29=".Cn"), fog=True)
    satellite = scene.orbit(0, 0, heading=(1, 0))
    assert given(play(scene, 2), Steer)
    assert satellite.heading[1] != 0


def test_it_builds_a_defence_and_downs_a_satellite_that_it_has_seen():
    scene = scene_of(plain(16, 3, x0y1=".C0", x15y1=".C1"), RICH, players=("normal", "passive"))
    garrison(scene, scene.at(0, 1), fuel_depot=1)
    scene.at(0, 1).lines["terra"].level = 4
    scene.at(0, 1).hits = 24
    scene.orbit(2, 1, seat=1)
    play(scene, 12)
    assert not scene.state.sides[1].satellites


def test_it_builds_no_defence_under_an_empty_sky():
    scene = scene_of(plain(16, 3, x0y1=".C0", x15y1=".Cn"), RICH | NO_INCOME | {"start.stock.credits": 200})
    garrison(scene, scene.at(0, 1), fuel_depot=1)
    scene.at(0, 1).lines["terra"].level = 4
    scene.at(0, 1).hits = 24
    play(scene, 8)
    assert not {"anti_sat_builder", "anti_sat_defense"} & set(kinds_of(scene))
