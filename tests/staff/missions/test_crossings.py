"""What happens to an operation or a ferry at sea: further crossings, raiders and repairs."""

import pytest
from msgspec import structs

from rexqt.games.invasion.forces import Forces as InvasionForces
from rexqt.games.rex.events import Attacked
from rexqt.games.rex.forces import Forces
from rexqt.games.rex.rules import scanning
from rexqt.staff.missions import proposals
from rexqt.staff.missions.forecasts import forecast
from rexqt.staff.missions.plans import Ferry, SetMission
from tests.games.beachheads import carry_on, reports
from tests.games.invasion import scenes as invasion
from tests.staff.missions.test_operations import (
    STRAIT,
    lacks,
    launch,
    propose,
    run_until,
    strait,
    takes_it,
    units,
)

SMALL_SHIP = {"objects.hydro_porter.capacity": 6}


def test_a_force_too_large_for_its_ship_crosses_in_turns_and_attacks_together():
    scene = strait(rules=SMALL_SHIP)
    scene.add(scene.at(2, 1), "fuel_depot")
    plan = propose(scene)
    ahead = forecast(Forces(scene.view), plan)
    assert ahead.crossings > 1 and not ahead.hitches and plan.percent > 90
    run_until(launch(scene), "another_crossing")
    assert not scene.events(Attacked)
    assert takes_it(scene)
    assert reports(scene).count("sail") == ahead.crossings and "left_behind" not in reports(scene)
    assert abs(scene.match.turn - plan.arrival) <= 4


def test_no_more_crossings_are_promised_than_there_is_fuel_for():
    scene = strait(rules={**SMALL_SHIP, "objects.hydro_porter.fuel": 20})
    assert forecast(Forces(scene.view), propose(scene)).crossings == 1


def test_in_invasion_force_each_landing_attacks_while_the_ship_goes_back_for_more():
    changes = {"units.transport.capacity": 2, "combat.neutral_defence": 100, "units.infantry.attack_cut": 99}
    scene = invasion.Scene("@0I0I0I0I0 T0 ~ ~ . @n", changes, known=True)
    plan = proposals.propose(InvasionForces(scene.view()), scene.at(5))
    scene.do(SetMission(1, structs.replace(plan, units=tuple(scene.view().side.units), percent=0)))
    carry_on(scene, 20)
    assert reports(scene).count("sail") == 2 and reports(scene)[-1] == "failed"


def test_a_known_raider_lowers_the_odds_and_an_escort_raises_them_again():
    scene = strait()
    calm = propose(scene).percent
    scanning.spot(scene.play(), scene.side, scene.put("destroyer", 8, 4, seat=-1))
    bare = propose(scene)
    assert "Clear the sea" in lacks(scene, bare) and "Too few" not in lacks(scene, bare)
    scene.put("destroyer", 3, 2)
    assert bare.percent + 5 < propose(scene).percent < calm


def test_an_enemy_aircraft_threatens_a_crossing_in_invasion_force():
    scene = invasion.Scene("@0 I0I0I0 T0 B1 ~ ~ @n\n. . ~ ~ ~ ~ ~", known=True)
    forces = InvasionForces(scene.view())
    ahead = forecast(forces, proposals.propose(forces, scene.at(6)))
    assert ahead.threats == 1 and ahead.chance < 1 - ahead.peril < 0.9


def test_troops_with_no_place_before_a_city_are_counted_on_to_kill_its_defenders():
    def chance(hits):
        walled = STRAIT.replace(". . . . . .   .", ". . . . ~ ~ ~").replace(". .Cn .", ". .Cn ~")
        scene = strait(walled, rules={"objects.laser_tank.hits": hits})
        scanning.spot(scene.play(), scene.side, scene.put("laser_tank", 14, 2, seat=-1))
        return Forces(scene.view).outlook(units(scene, "army"), scene.target, 1).chance

    assert chance(1) > chance(90) + 0.05


def test_a_badly_hurt_transport_is_repaired_before_the_troops_board():
    scene = strait()
    (ship,) = units(scene, "hydro_porter")
    usual, ship.hits = propose(scene).arrival, 2
    assert propose(scene).arrival > usual
    run_until(launch(scene), "board")
    assert ship.hits == scene.view.spec(ship).hits
    assert takes_it(scene)


def test_an_idle_ferry_goes_to_port_for_repair():
    scene = invasion.Scene("@0 ~ T0 ~ . @1", known=True)
    ship = scene.unit("transport")
    ship.hits = 2
    scene.do(SetMission(1, Ferry(units=(ship.id,), piers=(0, 4))))
    carry_on(scene, 3)
    assert (ship.tile, ship.hits) == (0, 3)


@pytest.mark.parametrize("kind", ["hydro_settler_unit", "settler_unit", "road_constructor"])
def test_builders_are_no_fighters(kind):
    scene = strait()
    assert Forces(scene.view).role(scene.add(scene.at(2, 1), kind)) is None
