import pytest

from rexqt.games.rex.commands import Lay, SetAutoLay, Step
from rexqt.games.rex.events import DepositFound, FeatureLost, Lost
from rexqt.games.rex.ground import Feature
from tests.games.rex.scenes import GROUND, skirmish

TWO = ("human",) * 2


@pytest.mark.parametrize(
    ("letter", "grounds"), [("O", "^,*"), ("K", ".^,*"), ("N", "."), ("M", GROUND), ("Q", GROUND)]
)
def test_each_feature_goes_on_its_own_grounds(letter, grounds):
    assert "".join(g for g in GROUND if not skirmish(f"{g}{letter}0").refusal(Lay(1))) == grounds


@pytest.mark.parametrize(
    ("cell", "feature"), [("^O0", Feature.ROAD), (".K0", Feature.RAIL), (".N0", Feature.CANAL)]
)
@pytest.mark.parametrize("moves", [0, 2])
def test_a_segment_is_laid_underfoot_for_no_moves(cell, feature, moves):
    scene = skirmish(cell)
    unit = scene.at(0)
    unit.moves, charges = moves, unit.charges
    scene.do(Lay(1))
    assert (scene.state.features[0], unit.moves, unit.charges) == (feature, moves, charges - 1)


@pytest.mark.parametrize("cell", ["^=K0", "^#K0", ".cK0", "^gK0"])
def test_a_tile_holds_one_feature(cell):
    scene = skirmish(cell)
    scene.survey()
    assert scene.refusal(Lay(1))


def test_nothing_is_laid_from_inside_a_base():
    scene = skirmish(".C0")
    assert "in the open" in scene.refusal(Lay(scene.add(scene.at(0), "rail_constructor").id))


def test_building_on_an_unsurveyed_deposit_reveals_it_and_spends_nothing():
    scene = skirmish(".oM0")
    scene.do(Lay(1))
    assert (scene.events(DepositFound), scene.at(0).moves) == ([DepositFound(0, "oil")], 3)
    assert scene.state.features[0] == Feature.OIL


@pytest.mark.parametrize("cell", [".K0", ".oK0"])
def test_laying_is_no_way_to_survey_and_then_undo(cell):
    scene = skirmish(cell)
    scene.match.begin_gesture()
    scene.do(Lay(1))
    assert "cannot be undone" in str(scene.match.undo())


@pytest.mark.parametrize("trap", [Feature.MINE, Feature.DETECTOR])
def test_a_hidden_trap_under_a_new_feature_is_lost_and_only_its_owner_is_told(trap):
    plain, trapped = (skirmish(".K0 . . . . .A1", players=TWO) for _ in range(2))
    trapped.plant(trap, 0, seat=1)
    assert trapped.told(Lay(1)) == [plain.told(Lay(1))[0], [FeatureLost(0, trap)]]
    assert trapped.state.features[0] == Feature.RAIL


def test_auto_mode_lays_on_each_bare_tile_arrived_at_and_not_the_one_left():
    scene = skirmish(".K0 . .g *= ^ .")
    scene.do(SetAutoLay(1, True))
    scene.go_to(scene.at(0), 5)
    scene.march_for(4)
    rail = Feature.RAIL
    assert list(scene.state.features[:6]) == [0, rail, Feature.GRAIN, Feature.ROAD, rail, rail]


def test_a_constructor_is_dismantled_after_its_last_segment():
    scene = skirmish(".N0 . . . . . . . .A0")
    scene.do(SetAutoLay(1, True))
    scene.go_to(scene.at(0), 7)
    scene.march_for(3)
    assert (scene.state.features.count(Feature.CANAL), [event.fate for event in scene.events(Lost)]) == (
        6,
        ["spent"],
    )


def test_only_constructors_have_an_auto_mode():
    assert "lays no road" in skirmish(".M0").refusal(SetAutoLay(1, True))


@pytest.mark.parametrize(("ground", "left"), [(".#", 3), ("^#", 3), (".", 0), ("*=", 0)])
def test_a_rail_constructor_pays_one_from_rail_and_everything_from_any_other_tile(ground, left):
    scene = skirmish(f"{ground}K0 .")
    scene.step(scene.at(0), 1)
    assert scene.at(1).moves == left


def test_a_new_road_opens_mountains_to_tanks_and_anything_leaves_it_for_one():
    scene = skirmish(".T0 ^O0 .")
    tank = scene.at(0)
    scene.do(Lay(2), Step(2, 2))
    scene.step(tank, 1)
    assert (scene.at(2).moves, scene.view.figures("laser_tank", 1).scan_range) == (1, 3)
    scene.step(tank, 0)
    assert tank.moves == 0


def test_a_rival_sees_new_rail_when_it_next_looks_and_the_neutral_player_at_once():
    scene = skirmish(".K0 . . . .A1", players=TWO)
    scene.do(Lay(1))
    scene.end_round()
    assert [side.features[0] for side in scene.state.sides[1:]] == [Feature.NONE, Feature.RAIL]
    scene.do(Step(1, 3), Step(1, 2))
    assert scene.state.sides[1].features[0] == Feature.RAIL


@pytest.mark.parametrize(
    "kind", ["gun_boat", "hydro_porter", "hydro_settler_unit", "destroyer", "submarine", "battle_cruiser"]
)
def test_a_ship_enters_a_canal_for_one_and_leaves_it_for_all_its_moves(kind):
    scene = skirmish("~ .c ~ .")
    ship = scene.put(kind, 0)
    scene.step(ship, 1)
    assert ship.moves == scene.view.spec(ship).speed - 1
    scene.step(ship, 2)
    assert ship.moves == 0


def test_land_units_cross_a_canal_freely():
    scene = skirmish(".L0 .c .")
    scene.do(Step(1, 1), Step(1, 2))
    assert scene.at(2).moves == 2
