import pytest

from rexqt.games.rex.commands import GiveOrder, Step
from rexqt.games.rex.events import Moved, Sighted
from rexqt.games.rex.rules import routes
from rexqt.staff.orders import GoTo
from tests.games.rex.scenes import skirmish


@pytest.mark.parametrize("to", [(x, y) for x in range(3) for y in range(3) if (x, y) != (1, 1)])
def test_a_step_in_any_of_eight_directions_costs_one_point_and_one_fuel(to):
    scene = skirmish(". . .\n. .A0 .\n. . .")
    army = scene.at(1, 1)
    scene.step(army, *to)
    assert (scene.at(*to), army.moves, army.fuel) == (army, 1, 29)


def test_a_step_reaches_only_a_neighbour():
    scene = skirmish(".A0 . .")
    assert "neighbouring" in scene.refusal(Step(scene.at(0).id, scene.tile(2)))


@pytest.mark.parametrize(("ground", "cost"), [(".", 1), ("^", 3), (",", 2), ("*", 2), ("^=", 1), ("*=", 1)])
def test_the_ground_left_sets_the_cost_and_a_road_makes_it_one(ground, cost):
    scene = skirmish(f"{ground}A0 ^", rules={"objects.army.speed": 5})
    scene.step(scene.at(0), 1)
    assert scene.at(1).moves == 5 - cost


@pytest.mark.parametrize(("picture", "left"), [("^G0 ^", 4), ("~G0 ~", 4), ("~Y0 ~", 4)])
def test_aircraft_and_ships_pay_one_point_from_their_whole_speed(picture, left):
    scene = skirmish(picture)
    scene.step(scene.at(0), 1)
    assert scene.at(1).moves == left


@pytest.mark.parametrize(
    ("picture", "surface"),
    [
        (".A0 ~", "water"),
        (".T0 ^", "mountains"),
        (".T0 ,", "swamp"),
        ("~B0 .", "land"),
        ("~B0 ^=", "mountains"),
    ],
)
def test_a_type_keeps_to_its_surfaces(picture, surface):
    scene = skirmish(picture)
    assert f"cannot enter {surface}" in scene.refusal(Step(scene.at(0).id, scene.tile(1)))


def test_a_road_takes_a_tank_over_mountains_where_it_has_the_mountains_figures():
    scene = skirmish(".T0 ^=")
    scene.step(scene.at(0), 1)
    assert scene.view.figures("laser_tank", scene.tile(1)).being_hit == 60


def test_a_unit_with_no_points_left_stays_put():
    scene = skirmish(".A0 . . .")
    army = scene.at(0)
    scene.step(army, 1)
    scene.step(army, 2)
    assert "no moves left" in scene.refusal(Step(army.id, scene.tile(3)))


def test_spare_points_lapse():
    scene = skirmish(".T0 * .")
    scene.step(scene.at(0), 1)
    scene.next_turn()
    assert scene.at(1).moves == 2


def test_a_tank_with_one_point_in_jungle_has_three_next_round_and_one_after_its_step():
    scene = skirmish(".T0 * .")
    tank = scene.at(0)
    scene.step(tank, 1)
    scene.step(tank, 2)
    assert (scene.at(1), tank.order, tank.fuel) == (tank, GoTo(scene.tile(2)), 35)
    scene.next_turn()
    assert tank.moves == 3
    scene.march()
    assert (scene.at(2), tank.moves, tank.order) == (tank, 1, None)


def test_a_follower_that_has_caught_up_saves_no_points():
    scene = skirmish("^A0 .A0")
    scene.follow(scene.at(0), scene.at(1))
    scene.march_for(1)
    assert scene.at(0).moves == 2


@pytest.mark.parametrize("picture", [".A0 .A0", ".G0 .A0", ".A0 .G0"])
def test_a_tile_holds_one_unit_aircraft_included(picture):
    scene = skirmish(picture)
    assert "in the way" in scene.refusal(Step(scene.at(0).id, scene.tile(1)))


@pytest.mark.parametrize("picture", [".A0 .An", ".A0 .Cn"])
def test_an_enemy_bars_its_tile(picture):
    scene = skirmish(picture)
    assert "enemy holds" in scene.refusal(Step(scene.at(0).id, scene.tile(1)))


def test_stepping_into_a_hidden_submarine_reveals_it_for_the_round_at_no_cost():
    scene = skirmish("~B0 ~Un")
    boat = scene.at(0)
    assert not scene.events(Sighted)
    scene.step(boat, 1)
    assert (scene.at(0), boat.moves, boat.fuel, scene.events(Moved)) == (boat, 3, 40, [])
    assert scene.view.enemy_at(scene.tile(1)).kind == "submarine"
    scene.next_turn()
    assert scene.view.enemy_at(scene.tile(1)) is None


@pytest.mark.parametrize("picture", [".F0 .C0", "~Y0 .C0", ".T0 ^C0", ".P0 ,C0"])
def test_any_type_may_enter_its_own_city_which_ends_its_move(picture):
    scene = skirmish(picture)
    unit = scene.at(0)
    scene.step(unit, 1)
    assert (unit.inside, unit.moves) == (scene.at(1).id, 0)


def test_leaving_a_city_costs_one_point_whatever_it_stands_on():
    scene = skirmish("^C0 .")
    army = scene.add(scene.at(0), "army")
    scene.step(army, 1)
    assert army.moves == 1


def test_a_cannon_never_moves_from_open_ground_to_open_ground():
    scene = skirmish(".P0 . .")
    cannon = scene.at(0)
    assert "cannot move by itself" in scene.refusal(Step(cannon.id, scene.tile(1)))
    assert "cannot move by itself" in scene.refusal(GiveOrder(cannon.id, GoTo(scene.tile(2))))
    assert routes.reachable(scene.view, cannon) == []


def test_a_cannon_leaves_a_city_as_its_one_action_and_needs_no_fuel():
    scene = skirmish(".C0 .")
    cannon = scene.add(scene.at(0), "photon_cannon")
    scene.step(cannon, 1)
    assert scene.at(1) is cannon
    assert "no moves left" in scene.refusal(Step(cannon.id, scene.tile(0)))


def test_a_unit_steps_across_the_seam_of_a_wrapped_map_only():
    round_world, flat = skirmish(".A0 . . .", wrap=True), skirmish(".A0 . . .")
    round_world.step(round_world.at(0), 3)
    assert round_world.at(3).kind == "army"
    assert "neighbouring" in flat.refusal(Step(flat.at(0).id, flat.tile(3)))
    assert "neighbouring" in flat.refusal(Step(flat.at(0).id, -1))
