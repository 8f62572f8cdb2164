"""How `normal` hauls, trades, settles and repairs."""

import pytest
from msgspec import msgpack

from rexqt.games.rex.ai.normal import Memory
from rexqt.games.rex.commands import Mend, Pack, Produce, Trade
from rexqt.games.rex.ground import Feature
from rexqt.games.rex.rules import economy, fuel
from tests.games.rex.ai.test_normal import NO_INCOME, garrison, kinds_of, plain, play, scene_of, show

UNPOOLED = {"options.pooled": False}
FUNDED = {"start.stock.credits": 400}


def two_cities(ground=".", rules=NO_INCOME, **stock):
    """A headquarters with a stock and some fuel, and eight tiles away a city with neither."""
    scene = scene_of(plain(24, 3, ground, x0y1=".C0", x8y1=".C0", x23y1=".Cn"), UNPOOLED | rules)
    home, outpost = scene.at(0, 1), scene.at(8, 1)
    home.stock |= stock
    garrison(scene, home, fuel_depot=1)
    return scene, home, outpost


def settlements_of(scene):
    return [base for base in scene.view.bases() if base.id in scene.side.units]


def given(commands, kind):
    return [command for _, command in commands if isinstance(command, kind)]


@pytest.mark.parametrize(
    ("ground", "porter"), [(".", "terra_porter"), ("~", "hydro_porter"), ("^", "aero_porter")]
)
def test_a_porter_hauls_oil_to_a_city_that_has_none(ground, porter):
    scene, home, outpost = two_cities(ground, grain=0, mineral=0, oil=40)
    scene.add(home, porter)
    play(scene, 4)
    assert outpost.stock["oil"] >= 10
    assert economy.holdings(scene.side)["oil"] == 40


def test_a_dry_city_is_brought_the_means_of_a_depot_and_builds_one():
    scene, home, outpost = two_cities(rules=FUNDED, grain=60, mineral=60, oil=60)
    scene.add(home, "terra_porter")
    play(scene, 7)
    assert fuel.fuel_in(scene.view, outpost) > 0


def test_a_depot_is_shipped_to_a_city_that_cannot_make_one():
    scene, home, outpost = two_cities("~", grain=0, mineral=0, oil=0)
    garrison(scene, home, hydro_porter=1, fuel_depot=1)
    play(scene, 4)
    assert fuel.fuel_in(scene.view, outpost) > 0
    assert fuel.fuel_in(scene.view, home) > 0


def test_a_city_keeps_what_it_needs_itself():
    scene, home, _ = two_cities(grain=10, mineral=10, oil=10)
    scene.add(home, "terra_porter")
    assert not given(play(scene, 3), Pack)


def test_it_builds_a_porter_that_can_reach_the_city_in_want():
    scene, home, _ = two_cities("~", FUNDED, grain=60, mineral=60, oil=60)
    play(scene, 1)
    assert home.lines["hydro"].job.kind == "hydro_porter"


def test_a_line_does_not_wait_for_what_its_city_never_gets():
    scene, _, outpost = two_cities(rules=FUNDED)
    outpost.stock |= {"grain": 10, "mineral": 10}
    scene.do(Produce(outpost.id, "fuel_depot"))
    play(scene, 1)
    job = outpost.lines["terra"].job
    assert (job.kind, job.is_paid) == ("guard", True)


def test_the_headquarters_buys_for_a_city_in_want():
    scene, _, outpost = two_cities(rules=FUNDED, grain=30, mineral=30, oil=30)
    outpost.stock |= {"grain": 30, "mineral": 30}
    (trade,) = given(play(scene, 1), Trade)
    assert trade.resource == "oil"
    assert trade.packs > 0


def test_it_buys_nothing_for_export_at_a_high_price():
    scene, _, _ = two_cities(rules=FUNDED | {"market.opening_packs": 5}, grain=25, mineral=25, oil=25)
    assert not given(play(scene, 1), Trade)


def test_the_headquarters_sells_only_what_no_city_wants():
    scene, _, outpost = two_cities(grain=80, mineral=20, oil=80)
    outpost.stock["grain"] = 30
    assert given(play(scene, 1), Trade) == [Trade("grain", -1)]


def test_a_haul_goes_on_when_saved_after_every_call():
    scene, home, outpost = two_cities(oil=40)
    scene.add(home, "terra_porter")
    while scene.match.turn < 5:
        scene.match.call_bot()
        scene.match.memories[0] = msgpack.decode(msgpack.encode(scene.match.memories[0]), type=Memory)
    assert outpost.stock["oil"] > 0


def test_a_porter_fetches_what_a_settlement_has_collected():
    scene = scene_of(plain(24, 3, x0y1=".C0", x7y1=".V0", x23y1=".Cn"), NO_INCOME | UNPOOLED)
    home = scene.at(0, 1)
    home.stock["oil"], scene.at(7, 1).stock["oil"] = 0, 10
    garrison(scene, home, terra_porter=1, fuel_depot=1)
    play(scene, 6)
    assert home.stock["oil"] == 10


@pytest.mark.parametrize(("ground", "settler"), [(".", "settler_unit"), ("~", "hydro_settler_unit")])
def test_it_settles_deposits_that_no_base_reaches(ground, settler):
    scene = scene_of(plain(24, 5, ground, x0y2=".C0", x8y0=f"{ground}o", x9y4=f"{ground}o", x23y2=".Cn"))
    scene.add(scene.at(0, 2), settler)
    scene.survey()
    play(scene, 6)
    assert set(economy.deposits_in_range(scene.view)) == {scene.tile(8, 0), scene.tile(9, 4)}


@pytest.mark.parametrize(("oil", "is_wanted"), [(10, True), (200, False)])
def test_it_builds_a_settler_only_for_what_it_needs(oil, is_wanted):
    picture = plain(24, 5, x0y0=".C0", x0y4=".C0", x8y0=".o", x9y4=".o", x23y2=".Cn")
    scene = scene_of(picture, FUNDED | {"start.stock.oil": oil})
    for city in scene.side.cities.values():
        city.hits = 12
        garrison(scene, city, fuel_depot=1)
    scene.survey()
    play(scene, 5)
    assert ("settler_unit" in kinds_of(scene)) == is_wanted


def test_it_does_not_settle_under_the_walls_of_an_enemy():
    scene = scene_of(plain(15, 5, x0y2=".C0", x10y0=".o", x10y4=".o", x14y2=".Cn"))
    scene.add(scene.at(0, 2), "settler_unit")
    scene.survey()
    show(scene, 14, 2)
    play(scene, 7)
    assert not settlements_of(scene)


def test_a_damaged_unit_goes_to_a_city_for_repair():
    scene = scene_of(plain(20, 3, x0y1=".C0", x4y1=".T0", x19y1=".Cn"))
    tank = scene.at(4, 1)
    tank.hits = 4
    play(scene, 7)
    assert tank.hits == 8


def test_a_badly_damaged_unit_far_from_a_city_goes_to_a_repair_unit():
    scene = scene_of(plain(30, 3, x0y1=".C0", x12y1=".J0", x15y1=".T0", x29y1=".Cn"))
    tank = scene.at(15, 1)
    tank.hits = 2
    assert len(given(play(scene, 3), Mend)) == 3
    assert tank.hits == 5


def test_a_repair_unit_follows_a_large_force_to_its_siege():
    scene = scene_of(plain(18, 5, x0y2=".C0", x17y2=".Cn"))
    repairer, *_ = garrison(scene, scene.at(0, 2), repair_unit=1, laser_tank=5)
    scene.at(17, 2).hits = 20
    show(scene, 17, 2)
    play(scene, 6)
    assert 2 < scene.grid.distance(repairer.tile, scene.tile(17, 2)) <= 6


def test_it_shoots_its_way_through_an_enemy_settlement():
    scene = scene_of(".C0 . . . .V1 . . . . .C1", players=("normal", "passive"))
    garrison(scene, scene.at(0), laser_tank=4)
    scene.at(9).hits = 1
    show(scene, 4)
    show(scene, 9)
    play(scene, 10)
    assert scene.match.outcome.winner == 0


def test_a_force_carries_on_through_a_minefield():
    scene = scene_of(plain(10, 3, x0y1=".C0", x9y1=".Cn"))
    garrison(scene, scene.at(0, 1), laser_tank=6, terra_porter=1, photon_cannon=2)
    for row in range(3):
        scene.plant(Feature.MINE, 4, row, seat=1)
    show(scene, 9, 1)
    play(scene, 10)
    assert scene.state.features.count(Feature.MINE) < 3
    assert scene.match.outcome.winner == 0
