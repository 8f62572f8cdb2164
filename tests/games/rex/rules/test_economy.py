import pytest

from rexqt.games.rex.rules import scanning
from tests.games.rex.scenes import deadly, skirmish


def surveyed(picture, **options):
    scene = skirmish(picture, **options)
    for side in scene.state.sides:
        scanning.survey(scene.play(), side, range(scene.grid.area))
    return scene


def wealth(scene, seat=0):
    side = scene.state.sides[seat]
    return *side.stock.values(), side.credits


@pytest.mark.parametrize(("rules", "tax"), [({}, 27), ({"cities.tax": 1000}, 9000)])
def test_tax_is_the_revenue_times_all_levels_of_all_cities(rules, tax):
    scene = skirmish(".C0 . .C0", rules=rules)
    scene.at(2).lines["aero"].level = 4
    scene.next_turn()
    assert scene.side.credits == 100 + tax


def test_a_city_collects_a_unit_a_turn_from_each_deposit_within_three_for_one_credit_each():
    scene = surveyed(".gC0 ~m .m .o .o")
    scene.next_turn(30)
    assert wealth(scene) == (50, 80, 50, 100 + 30 * (9 - 4))


@pytest.mark.parametrize(
    ("rules", "after"),
    [
        ({"cities.collection_range": 4}, (21, 20, 21, 107)),
        ({"cities.collection_fee": 5}, (21, 20, 20, 104)),
        ({"cities.collection_fee": 0}, (21, 20, 20, 109)),
        ({"cities.deposit_yield": 3}, (23, 20, 20, 106)),
        ({"cities.deposit_yield": 3, "cities.pool_limit": 22}, (22, 20, 20, 107)),
    ],
)
def test_collection_follows_its_parameters(rules, after):
    scene = surveyed(".C0 .g . . .o", rules=rules)
    scene.next_turn()
    assert wealth(scene) == after


def test_an_unsurveyed_deposit_yields_nothing():
    scene = skirmish(".C0 .g")
    scene.next_turn()
    assert wealth(scene) == (20, 20, 20, 109)


def test_tax_arrives_first_and_collection_halts_when_the_money_runs_out():
    scene = surveyed(".g .g .C0 .g .g .g", rules={"cities.tax": 1})
    scene.side.credits = 0
    scene.next_turn()
    assert wealth(scene) == (23, 20, 20, 0)


def test_a_full_pool_collects_and_pays_nothing():
    scene = surveyed(".C0 .g")
    scene.side.stock["grain"] = 999
    scene.next_turn()
    assert wealth(scene) == (999, 20, 20, 109)


def test_a_shared_deposit_goes_once_to_the_lowest_numbered_city_and_all_feed_one_stock():
    scene = surveyed(".C0 . . .g .C0 .o")
    scene.next_turn()
    assert scene.side.harvest == {3: scene.at(0).id, 5: scene.at(4).id}
    assert wealth(scene)[:3] == (21, 20, 21)


def test_collection_crosses_the_seam_of_a_wrapped_map_only():
    for wrap, grain in ((True, 21), (False, 20)):
        scene = surveyed(".C0 . . . . . . .g", wrap=wrap)
        scene.next_turn()
        assert scene.side.stock["grain"] == grain


def test_between_rivals_the_older_claim_wins_until_its_city_falls():
    rules = deadly("battle_cruiser", "guard") | {"objects.guard.shots": 0}
    scene = surveyed(".C0 . . .g . . .C1 ~X0 .A1", players=("human", "human"), rules=rules)
    scene.next_turn(2)
    assert (wealth(scene, 0)[0], wealth(scene, 1)[0], scene.side.contested) == (20, 22, [3])
    scene.attack(scene.at(7), 6)
    scene.next_turn()
    assert wealth(scene, 0)[0] == 21


def test_a_neutral_city_claims_nothing():
    scene = surveyed(".C0 . . .g . . .Cn")
    scene.next_turn(2)
    assert scene.side.stock["grain"] == 22
