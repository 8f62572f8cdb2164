"""The arts that only `hard` has. Where `normal` plays the same scene, it shows that the art is needed."""

import re

import pytest
from msgspec import json, structs

from rexqt.core.game import Player, Setup
from rexqt.core.start import start_match
from rexqt.files.rules import load_rules
from rexqt.games.rex.commands import Attack, Produce, Step
from rexqt.games.rex.game import REX
from rexqt.lab import headless
from tests.games.rex.ai.test_normal import NO_INCOME, garrison, plain, play, scene_of, show


def bay(level, enemy, column):
    """Two cities, with the reserves in the one farther from a rival's unit at sea."""
    land = {f"x{x}y{y}": "." for x in range(7) for y in range(3)}
    cells = land | {"x0y1": ".C0", "x6y1": ".C0", f"x{column}y1": f"~{enemy}1", "x39y1": ".C1"}
    scene = scene_of(plain(40, 3, "~", **cells), players=(level, "passive"))
    scene.at(6, 1).hits = 4
    garrison(scene, scene.at(0, 1), laser_tank=3)
    show(scene, column, 1)
    play(scene, 1)
    return scene.match.memories[0].defenders


@pytest.mark.parametrize("enemy", "HY", ids=["porter", "warship"])
def test_it_calls_defenders_while_the_enemy_is_two_rounds_away(enemy):
    assert bay("hard", enemy, 14)
    assert not bay("normal", enemy, 14)


def test_it_is_not_alarmed_by_a_porter_that_is_far_off():
    assert not bay("hard", "H", 20)


def hinterland(level, prey, **cells):
    scene = scene_of(
        plain(30, 3, x0y1=".C0", x11y1=prey, x29y1=".C1", **cells), players=(level, "passive"), seed=2
    )
    garrison(scene, scene.at(0, 1), fuel_depot=1, gunship=1)
    for column in (11, *(int(cell[1:-2]) for cell in cells)):
        show(scene, column, 1)
    return scene


@pytest.mark.parametrize(
    "prey", [".L1", ".#R1", ".D1", ".V1"], ids=["porter", "train", "depot", "settlement"]
)
@pytest.mark.parametrize(("level", "raids"), [("normal", False), ("hard", True)])
def test_it_sends_a_raider_after_supplies(level, raids, prey):
    scene = hinterland(level, prey)
    targets = {command.target for _, command in play(scene, 3) if isinstance(command, Attack)}
    assert (scene.tile(11, 1) in targets) == raids


@pytest.mark.parametrize("cover", [".T1", ".C1"], ids=["escort", "city"])
def test_it_leaves_supplies_that_are_well_covered(cover):
    scene = hinterland("hard", ".D1", x12y1=cover)
    play(scene, 1)
    assert not scene.match.memories[0].raids


def crossing(level, **cells):
    """Gives the turn in which each tank stepped ashore."""
    shore = {f"x{x}y{y}": "." for x in range(22, 30) for y in range(9)}
    scene = scene_of(plain(30, 9, "~", **shore | {"x29y4": ".Cn"} | cells), players=(level,))
    scene.at(29, 4).hits = 24
    for city in scene.side.cities.values():
        garrison(scene, city, fuel_depot=1, hydro_porter=1, laser_tank=2)
    show(scene, 29, 4)
    kinds = {unit.id: unit.kind for unit in scene.side.units.values()}
    steps = [(turn, each) for turn, each in play(scene, 9) if isinstance(each, Step)]
    ashore = {step.unit: turn for turn, step in reversed(steps) if kinds[step.unit] == "laser_tank"}
    return sorted(ashore.values())


def test_porters_from_two_ports_land_in_one_turn():
    ports = {"x12y0": ".C0", "x2y8": ".C0"}
    together, piecemeal = crossing("hard", **ports), crossing("normal", **ports)
    assert (len(together), len(set(together))) == (4, 1)
    assert len(set(piecemeal)) > 1


def test_a_warship_keeps_with_the_porter_until_the_troops_are_ashore():
    shore = {f"x{x}y{y}": "." for x in range(26, 30) for y in range(5)}
    scene = scene_of(plain(30, 5, "~", **shore | {"x0y2": ".C0", "x27y2": ".Cn"}), players=("hard",))
    scene.at(27, 2).hits = 24
    _, porter, escort, *_ = garrison(scene, scene.at(0, 2), fuel_depot=1, hydro_porter=1, destroyer=1, army=6)
    show(scene, 27, 2)
    gaps = []
    for _ in range(5):
        play(scene, 1)
        gaps.append(scene.grid.distance(porter.tile, escort.tile))
    assert scene.grid.distance(porter.tile, scene.tile(0, 2)) >= 12
    assert max(gaps) <= 3


def first_target(seed, level):
    scene = scene_of(plain(25, 1, x0y0=".Cn", x12y0=".C0", x24y0=".Cn"), players=(level,), seed=seed)
    show(scene, 0)
    show(scene, 24)
    play(scene, 1)
    return scene.match.memories[0].prospects[0]


def test_its_dice_choose_between_equal_plans():
    assert {first_target(seed, "hard") for seed in range(6)} == {0, 24}
    assert len({first_target(seed, "normal") for seed in range(6)}) == 1


def forces_after_an_opening(rules):
    match, _ = start_match(REX, rules, Setup((Player("A", "hard"),), 2, 30, 20))
    assert headless.play(match, 12).refused == 0
    kinds = list(rules.objects)
    return [(kinds.index(unit.kind), unit.tile) for unit in match.state.sides[0].units.values()]


def test_it_plays_the_same_game_when_the_types_have_swapped_names():
    rules = load_rules(REX)
    kinds = [kind for kind, spec in rules.objects.items() if spec.role == "unit"]
    swapped = dict(zip(kinds, reversed(kinds), strict=True))
    objects = {kind: structs.replace(spec, name=kind[::-1]) for kind, spec in rules.objects.items()}
    text = json.encode(structs.replace(rules, objects=objects)).decode()
    text = re.sub(r'(?<!"picture":)"(\w+)"', lambda word: f'"{swapped.get(word[1], word[1])}"', text)
    forces = forces_after_an_opening(rules)
    assert len({kind for kind, _ in forces}) >= 3
    assert forces_after_an_opening(json.decode(text, type=type(rules))) == forces


@pytest.mark.parametrize(
    ("changes", "best"),
    [
        ({}, "army"),
        ({"objects.army.cost.grain": 30}, "laser_tank"),
        ({"objects.laser_tank.shots": 24}, "laser_tank"),
    ],
)
def test_it_builds_the_fighter_that_the_edited_figures_favour(changes, best):
    stock = {f"start.stock.{name}": 200 for name in ("grain", "mineral", "oil", "credits")}
    scene = scene_of(plain(12, 1, x0y0=".C0", x11y0=".Cn"), NO_INCOME | stock | changes, ("hard",))
    scene.at(0).lines["terra"].level = 2
    garrison(scene, scene.at(0), fuel_depot=1)
    show(scene, 11)
    ordered = [command.kind for _, command in play(scene, 1) if isinstance(command, Produce)]
    assert [kind for kind in ordered if scene.rules.objects[kind].tech == "terra"] == [best]
