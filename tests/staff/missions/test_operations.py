import pytest
from msgspec import msgpack, structs

from rexqt.games.invasion.events import Battle
from rexqt.games.invasion.forces import Forces as InvasionForces
from rexqt.games.rex.commands import GiveOrder
from rexqt.games.rex.forces import Forces
from rexqt.games.rex.rules import cities, scanning
from rexqt.staff.missions import conduct, proposals
from rexqt.staff.missions.forecasts import forecast
from rexqt.staff.missions.plans import SetMission
from rexqt.staff.orders import Standby
from tests.games.beachheads import THEATRES, carry_on, reports
from tests.games.invasion import scenes as invasion
from tests.games.rex.scenes import Scene, acting

STRAIT = """
    .A0 .A0 .   ~   ~ ~ ~ ~ ~ ~ ~ ~ . . . . . .   .
    .A0 .A0 .C0 ~H0 ~ ~ ~ ~ ~ ~ ~ ~ . . . . . .   .
    .A0 .A0 .   ~   ~ ~ ~ ~ ~ ~ ~ ~ . . . . . .Cn .
    .A0 .A0 .   ~   ~ ~ ~ ~ ~ ~ ~ ~ . . . . . .   .
    .   .   .   ~   ~ ~ ~ ~ ~ ~ ~ ~ . . . . . .   .
"""


def strait(picture=STRAIT, rules=None, **options):
    scene = Scene(picture, rules={"quick_victory": False, **(rules or {})}, **options)
    (city,) = scene.state.sides[-1].cities.values()
    scanning.spot(scene.play(), scene.side, city, is_known=True)
    scene.target = city.tile
    return scene


def propose(scene):
    return proposals.propose(Forces(scene.view), scene.target)


def launch(scene):
    scene.do(SetMission(1, propose(scene)))
    return scene


def lacks(scene, plan):
    forces = Forces(scene.view)
    return " ".join(map(str, proposals.lacks(forces, plan, forecast(forces, plan))))


def units(scene, kind):
    return [unit for unit in scene.side.units.values() if unit.kind == kind]


def takes_it(scene):
    carry_on(scene, 25)
    return Forces(scene.view).is_shelter(scene.target)


def run_until(scene, report):
    carry_on(scene, 25, lambda: report in reports(scene))
    assert report in reports(scene)


@pytest.mark.parametrize("game", THEATRES)
def test_one_order_takes_a_defended_city_overseas_at_about_the_turn_forecast(game):
    scene, target = THEATRES[game].scene(2)
    plan = proposals.propose(THEATRES[game].forces(scene.match.view(0)), target)
    scene.do(SetMission(1, plan))
    carry_on(scene, 30)
    assert THEATRES[game].forces(scene.match.view(0)).is_shelter(target)
    assert reports(scene)[:3] == ["board", "sail", "land"]
    assert plan.arrival - 3 <= scene.match.turn <= plan.arrival + 6


def test_a_city_on_the_same_land_needs_no_ship_and_the_troops_gather_out_of_range():
    scene = strait(STRAIT.replace("~H0", ".").replace("~", "."))
    plan = propose(scene)
    assert plan.beach is None
    assert scene.grid.distance(plan.rendezvous, scene.target) > scene.rules.guard.attack_range
    assert takes_it(launch(scene))
    assert reports(scene)[0] == "assault"


def test_a_wave_that_presses_on_crosses_and_takes_its_city_in_rex_too():
    scene = strait()
    scene.do(SetMission(1, proposals.propose(Forces(scene.view), scene.target, presses_on=True)))
    assert takes_it(scene)
    assert scene.match.outcome.winner == 0


def test_the_staff_goes_by_the_figures_of_edited_rules():
    usual, mighty = propose(strait()), propose(strait(rules={"objects.army.shots": 30}))
    assert len(mighty.units) < len(usual.units)


def test_it_says_that_there_is_no_transport():
    scene = strait(STRAIT.replace("~H0", "~"))
    assert "you have no transport" in lacks(scene, propose(scene))
    assert "needs a unit that can take a city" in scene.refusal(SetMission(1, propose(scene)))


def test_it_says_how_many_more_troops_it_would_take():
    scene = strait(STRAIT.replace(".A0", ".", 7))
    plan = propose(scene)
    assert plan.percent < 10
    assert "more like Army" in lacks(scene, plan)


def test_it_says_that_fuel_is_short_and_takes_a_depot_when_a_tank_will_not_do():
    scene = strait(rules={"objects.hydro_porter.fuel": 5})
    assert "lack the fuel" in lacks(scene, propose(scene))
    depot = scene.add(scene.at(2, 1), "fuel_depot")
    assert depot.id in propose(scene).units
    assert takes_it(launch(scene))


def test_it_stops_when_its_ship_has_too_little_fuel_and_says_so():
    scene = launch(strait())
    run_until(scene, "sail")
    (ship,) = units(scene, "hydro_porter")
    while ship.fuel > 1:
        scene.play().burn(ship)
    run_until(scene, "no_fuel")
    assert scene.side.missions[1].is_paused


def test_a_blocked_beach_is_changed_for_another():
    scene = launch(strait())
    run_until(scene, "sail")
    beach = scene.side.missions[1].beach
    scene.next_turn()
    scanning.spot(scene.play(), scene.side, scene.put("army", *scene.grid.column_row(beach), seat=-1))
    scene.march()
    assert "new_beach" in reports(scene)
    assert scene.side.missions[1].beach != beach
    assert takes_it(scene)


def test_it_stops_to_ask_when_losses_ruin_the_odds_and_goes_on_if_told_to():
    scene = launch(strait())
    for id in scene.side.missions[1].units[1:-1]:
        scene.play().destroy(scene.side.units[id], "shot")
    scene.march()
    assert scene.side.missions[1].trouble == "too_weak"
    scene.do(conduct.resume(Forces(scene.view), 1, scene.side.missions[1]))
    run_until(scene, "sail")


def test_it_ends_when_the_troops_go_down_with_their_ship():
    scene = launch(strait())
    run_until(scene, "sail")
    scene.play().destroy(units(scene, "hydro_porter")[0], "shot")
    scene.march()
    assert reports(scene)[-1] == "failed"
    assert not scene.side.missions


def test_it_goes_on_when_a_third_side_takes_the_city():
    scene = launch(strait(STRAIT.replace(".   .   .   ~", ".C1 .   .   ~"), players=("human", "passive")))
    with acting(scene.state, 1):
        cities.capture(scene.play(), scene.play().occupant(scene.target))
    scanning.spot(scene.play(), scene.side, scene.play().occupant(scene.target), is_known=True)
    scene.march()
    assert reports(scene)[0] == "new_owner"
    assert scene.side.missions[1].owner == 1


def test_paused_it_moves_nobody_and_cancelled_it_frees_its_units():
    scene = launch(strait())
    scene.do(conduct.pause(1, scene.side.missions[1]))
    before = msgpack.encode(scene.side)
    scene.march()
    assert msgpack.encode(scene.side) == before
    scene.do(SetMission(1, None))
    assert len(propose(scene).units) > 2


def test_a_unit_given_another_order_leaves_it():
    scene = launch(strait())
    first, *others = scene.side.missions[1].units
    scene.do(GiveOrder(first, Standby()))
    assert scene.side.missions[1].units == tuple(others)


def test_a_second_proposal_leaves_the_first_its_units():
    scene = launch(strait())
    assert not set(propose(scene).units) & set(scene.side.missions[1].units)


def test_bad_plans_are_refused():
    scene = strait()
    plan = propose(scene)
    assert "not yours" in scene.refusal(SetMission(1, structs.replace(plan, target=scene.tile(2, 1))))
    assert "off the map" in scene.refusal(SetMission(1, structs.replace(plan, beach=-1)))
    assert "no such unit" in scene.refusal(SetMission(1, structs.replace(plan, units=(99,))))
    assert "no such mission" in scene.refusal(SetMission(1, None))


def test_it_fights_only_for_its_target():
    scene = invasion.Scene(
        """
        @0 I0 . . . @n . . .  . . . . @n
         . I0 . . . .  . . .  . . . . .
        .  I0 . . . .  . . .  . . . . .
         . .  . . I1 . . . .  . . . . .
        """,
        invasion.SURE_TO_WIN,
        known=True,
    )
    target = scene.at(13)
    scene.do(SetMission(1, proposals.propose(InvasionForces(scene.view()), target)))
    carry_on(scene, 20)
    assert {battle.defender.tile for battle in scene.events(Battle)} == {target}


def test_a_city_that_fills_its_island_is_stormed_from_the_ships():
    scene = invasion.Scene("@0 I0 I0 T0 ~ ~ @n ~\n . . . ~ ~ ~ ~ ~", invasion.SURE_TO_WIN, known=True)
    plan = proposals.propose(InvasionForces(scene.view()), scene.at(6))
    assert plan.beach == plan.target
    scene.do(SetMission(1, plan))
    carry_on(scene, 10)
    assert reports(scene)[-1] == "taken"


def test_enough_troops_gather_beyond_the_neutral_patrols_and_do_not_wait_for_a_straggler():
    scene = strait(
        "\n".join(
            [".A0" + " ." * 24 + " .A0" * 4 + " ." * 10 + " .Cn .", *[". " * 25 + ".A0 " * 3 + ". " * 13] * 2]
        ),
        {"objects.army.fuel": 60},
    )
    plan = propose(scene)
    assert scene.grid.distance(plan.rendezvous, scene.target) > scene.rules.neutral.home_range + 1
    straggler = scene.at(0)

    scene.do(SetMission(1, structs.replace(plan, units=tuple(scene.side.units))))
    run_until(scene, "assault")
    assert scene.match.turn < 8 and straggler.id in scene.side.missions[1].units
