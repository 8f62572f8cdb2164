import pytest

from rexqt.core.worldmap import UNKNOWN
from rexqt.games.rex.commands import Forget, GiveOrder
from rexqt.games.rex.events import DepositFound, Sighted
from rexqt.games.rex.ground import Feature, Surface
from rexqt.staff.orders import Standby
from tests.games.rex.scenes import skirmish, watchful

BLIND = {"objects.army.scanning": 0}


def marked(scene, seat=0):
    """The columns in which a seat has an enemy marked."""
    return sorted(scene.grid.column_row(tile)[0] for tile in scene.state.sides[seat].sightings)


def test_terrain_and_roads_are_unknown_until_in_scan_range_and_then_known_for_good():
    scene = skirmish(".A0 . . ^= *", fog=True)
    army = scene.at(0)
    assert (scene.side.terrain[3], scene.side.features[3]) == (UNKNOWN, Feature.NONE)
    scene.step(army, 1)
    scene.step(army, 0)
    scene.next_turn()
    assert (*scene.side.terrain[3:5], scene.side.features[3]) == (Surface.MOUNTAINS, UNKNOWN, Feature.ROAD)


@pytest.mark.parametrize(("ground", "reach"), [(".", 2), ("^", 3), ("*", 1)])
def test_scan_range_depends_on_the_ground_stood_on(ground, reach):
    scene = skirmish(f"{ground}A0 . . . .", fog=True)
    assert scene.side.terrain.index(UNKNOWN) == reach + 1


def test_a_step_is_scanned_both_ways_each_within_its_own_range():
    scene = skirmish(".S0 . . . .An", rules=watchful("hover_scout", "army"))
    scout = scene.at(0)
    scene.step(scout, 1)
    assert (marked(scene), marked(scene, 1)) == ([4], [])
    scene.step(scout, 2)
    assert marked(scene, 1) == [2]


@pytest.mark.parametrize(("ground", "chance"), [(".", 0.85 * 0.60), ("*", 0.85 * 0.35)])
def test_the_chance_of_a_scan_is_the_watchers_times_the_targets(ground, chance):
    scene = skirmish(f".S0 . {ground}An")
    seen = 0
    for _ in range(400):
        scene.next_turn()
        seen += scene.view.enemy_at(scene.tile(2)) is not None
    assert seen / 400 == pytest.approx(chance, abs=0.07)


def test_whatever_is_adjacent_is_always_spotted_but_a_city_farther_off_needs_a_roll():
    assert marked(skirmish(".An .A0 . .Cn", rules=BLIND)) == [0]


@pytest.mark.parametrize("order", [None, Standby()])
def test_a_unit_at_rest_scans_once_a_turn(order):
    scene = skirmish(".A0 . .An", rules=watchful("army"))
    scene.do(GiveOrder(scene.at(0).id, order))
    scene.next_turn(3)
    assert scene.view.age(scene.side.sightings[2]) == 0


@pytest.mark.parametrize(
    ("watcher", "sees"),
    [(".C", True), ("~Y", True), ("~U", True), ("~X", False), ("~B", False), ("~S", False), ("~F", False)],
)
def test_only_cities_destroyers_and_submarines_see_a_submarine(watcher, sees):
    assert marked(skirmish(f"{watcher}0 ~Un")) == ([1] if sees else [])


def test_cargo_and_garrisons_neither_scan_nor_are_seen():
    scene = skirmish("~H0 . . .An", rules=watchful("army", "aero_fighter"), neutral="human")
    scene.add(scene.at(0), "aero_fighter")
    scene.next_turn()
    assert marked(scene) == []
    scene.end_round()
    scene.step(scene.at(3), 2)
    scene.step(scene.at(2), 1)
    assert [seen.kind for seen in scene.state.sides[1].sightings.values()] == ["hydro_porter"]


def test_a_sighting_ages_by_one_a_turn_and_only_an_old_one_can_be_erased():
    scene = skirmish(". .A0 .An", rules=BLIND)
    scene.step(scene.at(1), 0)
    assert "in sight" in scene.refusal(Forget(2))
    scene.next_turn()
    assert scene.view.age(scene.side.sightings[2]) == 1
    scene.next_turn(63)
    assert scene.view.age(scene.side.sightings[2]) == 64
    scene.do(Forget(2))
    assert (marked(scene), scene.refusal(Forget(2))) == ([], "No enemy is marked there.")


def test_a_marker_stays_where_the_enemy_was_last_seen_until_it_proves_false():
    scene = skirmish(". .A0 .An . .", rules=BLIND, neutral="human")
    scene.step(scene.at(1), 0)
    scene.end_round()
    scene.step(scene.at(2), 3)
    scene.end_round()
    assert marked(scene) == [2]
    scene.step(scene.at(0), 1)
    assert marked(scene) == []


def test_an_enemy_seen_again_has_one_marker():
    scene = skirmish(".A0 .An . .", rules=watchful("army"), neutral="human")
    scene.end_round()
    scene.step(scene.at(1), 2)
    assert (marked(scene), scene.events(Sighted)[-1].last_tile) == ([2], 1)


def test_a_citys_sighting_shows_its_guards_and_tech_levels():
    scene = skirmish(".A0 . .Cn", rules=BLIND)
    scene.at(2).lines["aero"].level = 3
    scene.step(scene.at(0), 1)
    seen = scene.side.sightings[2]
    assert (seen.owner, scene.view.guards(seen), seen.levels) == (1, 2, (1, 3, 1))


def test_scanning_crosses_the_seam_of_a_wrapped_map_only():
    picture = ".A0 . . . . . . .An"
    assert (marked(skirmish(picture, wrap=True)), marked(skirmish(picture))) == ([7], [])
    assert skirmish(picture, wrap=True, fog=True).side.terrain[6] == Surface.LAND
    assert skirmish(picture, fog=True).side.terrain[7] == UNKNOWN


def test_only_a_moving_scout_finds_deposits_and_only_within_its_range():
    rules = {"features.deposit_spotting": 100, "objects.hover_scout.scanning": 0}
    scene = skirmish(".S0 . .g . ~o .m\n.F0 . . . . .", rules=rules)
    scene.next_turn()
    scene.step(scene.at(0, 1), 1, 1)
    assert scene.events(DepositFound) == []
    scene.step(scene.at(0), 1)
    assert scene.events(DepositFound) == [DepositFound(2, "grain"), DepositFound(4, "oil")]


@pytest.mark.parametrize("percent", [0, 30, 80])
def test_each_tile_is_surveyed_at_the_flat_chance_and_the_rest_stay_unsurveyed(percent):
    rows = [[".g"] * 7 for _ in range(7)]
    rows[3][2] = ".gS0"
    found = 0
    for seed in range(8):
        rules = {"features.deposit_spotting": percent}
        scene = skirmish("\n".join(map(" ".join, rows)), rules=rules, seed=seed)
        scene.step(scene.at(2, 3), 3, 3)
        assert scene.side.surveyed == scene.side.features  # Grain is feature 1.
        found += sum(scene.side.surveyed)
    assert 100 * found / (8 * 49) == pytest.approx(percent, abs=6)
