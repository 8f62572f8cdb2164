import pytest

from rexqt.games.rex.commands import Attack, Lay, Step
from rexqt.games.rex.ground import Feature
from rexqt.games.rex.rules import features
from tests.games.rex.ai.neutral.worlds import (
    EAGER,
    NO_BUILDING,
    NO_PATROLS,
    gap,
    given,
    jobs,
    neutral,
    show,
    watch,
    world,
)

HOME = (7, 7)
ONLY_LAYERS = NO_PATROLS | {
    "objects.mine_layer.level": 1,
    "objects.hover_scout.neutral_builds": False,
    "objects.guard.neutral_builds": False,
    "neutral.difficulties.standard.force_factor": 0,
}


def minefield(things=None, ground=".", rules=None, turns=22, seed=1):
    scene = world({HOME: ".Cn"} | (things or {}), ground, (24, 15), ONLY_LAYERS | (rules or {}), seed=seed)
    list(watch(scene, turns))
    return scene


def mines(scene):
    return [tile for tile, feature in enumerate(scene.state.features) if feature == Feature.MINE]


def distances(scene):
    return [scene.grid.distance(tile, scene.tile(*HOME)) for tile in mines(scene)]


@pytest.mark.parametrize("count", [0, 3, 5])
def test_a_city_has_its_quota_of_mines_laid_and_then_builds_no_more_layers(count):
    scene = minefield(rules={"neutral.mines_per_city": count})
    assert len(mines(scene)) == jobs(scene).count("mine_layer") == count
    assert not neutral(scene).units


@pytest.mark.parametrize(("nearest", "farthest"), [(3, 6), (2, 2), (7, 7)])
def test_mines_lie_between_the_nearest_and_the_farthest_distance(nearest, farthest):
    rules = {
        "neutral.mines_nearest": nearest,
        "neutral.mines_farthest": farthest,
        "neutral.mines_per_city": 20,
    }
    assert set(distances(minefield(rules=rules, turns=45))) == set(range(nearest, farthest + 1))


def test_a_mine_that_has_gone_off_is_replaced():
    scene = minefield()
    features.clear(scene.play(), mines(scene)[0])
    scene.next_turn(8)
    assert len(mines(scene)) == 3


@pytest.mark.parametrize(
    ("ground", "chance", "distance", "found"),
    [("~", 100, 3, 3), ("~", 100, 4, 4), ("~", 0, 3, 6), (".", 100, 3, 6)],
)
def test_a_layer_may_mine_the_water_on_its_way_once_it_is_far_enough_out(ground, chance, distance, found):
    rules = {"neutral.water_mining_chance": chance, "neutral.water_mining_distance": distance}
    scene = minefield(ground=ground, rules=rules | {"neutral.mines_nearest": 6, "neutral.mines_per_city": 1})
    assert distances(scene) == [found]


def test_a_layer_that_digs_up_a_deposit_goes_elsewhere():
    scene = minefield({(column, row): ".m" for column in range(24) for row in range(7)}, turns=40)
    assert len(given(scene, Lay)) > len(mines(scene)) == 3


def test_it_does_not_mine_its_only_channel_to_the_sea():
    channel = {(column, 7): "~" for column in range(8, 20)}
    rules = {"neutral.water_mining_chance": 100, "neutral.mines_per_city": 25}
    scene = minefield(channel, rules=rules, turns=60)
    assert len(mines(scene)) > 20
    assert not set(mines(scene)) & {scene.tile(*place) for place in channel}


def test_it_leaves_a_gap_in_a_ring_of_mines():
    rules = {"neutral.mines_nearest": 2, "neutral.mines_farthest": 2, "neutral.mines_per_city": 16}
    scene = minefield(rules=rules | {"neutral.patrol_chance": 100}, turns=50)
    scout = scene.add(scene.at(*HOME), "hover_scout")
    assert any(gap(scene, scout, scene.at(*HOME)) > 2 for _ in watch(scene, 6))
    assert 8 < len(mines(scene)) < 16


def test_raiders_go_round_its_own_mines():
    scene = world({(4, 4): ".Cn", (14, 4): ".C0"}, rules=EAGER | {"neutral.raids_after_turn": 2})
    wall = [scene.tile(9, row) for row in range(1, 9)]
    for tile in wall:
        scene.state.features[tile] = neutral(scene).features[tile] = Feature.MINE
        scene.state.builders[tile] = neutral(scene).seat
    for _ in range(3):
        scene.add(scene.at(4, 4), "army")
    show(scene, scene.at(14, 4))
    scene.next_turn(14)
    assert given(scene, Attack)
    assert mines(scene) == wall


def test_a_layer_whose_city_needs_no_mines_waits_in_it():
    scene = world({(4, 4): ".Cn"}, rules=NO_BUILDING | {"neutral.mines_per_city": 0})
    scene.add(scene.at(4, 4), "mine_layer")
    scene.next_turn(5)
    assert not given(scene, Step)
