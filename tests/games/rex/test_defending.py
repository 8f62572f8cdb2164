"""The order to defend, and how an operation's troops deal with a city's defenders."""

from rexqt.games.rex import defending
from rexqt.games.rex.commands import GiveOrder, PauseOrder, SetCharter
from rexqt.games.rex.events import Attacked, Interrupted
from rexqt.games.rex.forces import Forces
from rexqt.staff.charters import Charter, Posting
from rexqt.staff.missions import proposals
from rexqt.staff.missions.plans import SetMission
from rexqt.staff.orders import Defend, Standby
from tests.games.rex.scenes import deadly, skirmish, watchful

SURE = deadly("laser_tank", "gunship", "army") | watchful("laser_tank", "gunship", "army", "headquarters")


def garrisoned(picture, kind="laser_tank", **figures):
    scene = skirmish(picture, rules=SURE)
    city = scene.at(0)
    city.auto_fire = False
    scene.add(city, "fuel_depot")
    unit = scene.add(city, kind, **figures)
    scene.do(GiveOrder(unit.id, Defend(city.tile)))
    return scene, city, unit


def test_a_defender_sallies_kills_and_goes_back_in_to_refuel_without_asking():
    scene, city, tank = garrisoned(".C0 . . .An")
    scene.march_for(4)
    assert scene.at(3) is None and not scene.events(Interrupted)
    assert (tank.inside, tank.fuel, tank.order) == (city.id, 36, Defend(city.tile))


def test_a_defender_takes_the_route_that_is_shown_and_has_none_once_it_can_fire():
    scene, _, tank = garrisoned(".C0 . . .An")
    assert defending.route_of(scene.view, tank) == [scene.tile(1), scene.tile(2)]
    scene.march()
    scene.next_turn()
    assert (tank.tile, defending.route_of(scene.view, tank)) == (scene.tile(2), [])


def test_a_defender_lets_be_what_is_far_from_its_post_and_other_cities():
    scene, _, gunship = garrisoned(".C0 . . . .Cn .An\n. . . . .S0 .", "gunship")
    scene.march()
    assert scene.view.enemy_at(scene.tile(5)) and gunship.inside and not scene.events(Attacked)


def test_a_defender_is_not_free_for_an_operation_while_an_enemy_is_at_its_city():
    for picture, is_free in ((".C0 .An", False), (".C0 .Sn", True)):
        scene, _, tank = garrisoned(picture)
        scene.next_turn()
        assert Forces(scene.view).is_idle(tank) == is_free


def test_a_paused_defender_holds_its_fire():
    scene, _, tank = garrisoned(".C0 . .An")
    scene.do(PauseOrder(tank.id))
    scene.march_for(1)
    assert scene.at(2).hits == 4


def test_a_defender_saves_up_to_leave_mountains_and_stays_out_of_a_weak_city():
    scene = skirmish(".C0 . . . ^A0")
    city, army = scene.at(0), scene.at(4)
    city.hits = 4
    scene.do(GiveOrder(army.id, Defend(city.tile)))
    scene.march_for(4)
    assert army.tile == scene.tile(2)
    city.hits = 8
    scene.march_for(1)
    assert army.inside == city.id


def test_an_aircraft_that_defends_open_water_lands_before_it_is_dry():
    scene = skirmish(".C0 ~ ~ ~ ~ ~ ~ ~G0")
    scene.add(scene.at(0), "fuel_depot")
    gunship = scene.at(7)
    gunship.fuel = 12
    scene.do(GiveOrder(gunship.id, Defend(gunship.tile)))
    scene.march_for(14)
    assert gunship.id in scene.side.units and gunship.inside


def test_an_aircraft_that_defends_open_ground_leaves_for_fuel_only_if_a_fight_would_strand_it():
    for beyond, fuel, goes_home in ((".An", 9, True), (".", 9, False), (".An", 30, False)):
        scene = skirmish(f".C0 . . . . . . .G0 . {beyond}", rules=SURE)
        scene.add(scene.at(0), "fuel_depot")
        gunship = scene.at(7)
        gunship.fuel = fuel
        scene.do(GiveOrder(gunship.id, Defend(gunship.tile)))
        scene.march_for(3)
        assert bool(gunship.inside) == goes_home
        assert bool(scene.events(Attacked)) == (fuel == 30)


def test_only_the_armed_defend_and_only_a_place_at_hand():
    scene = skirmish(".C0 .J0 . . . . . .A0")
    assert "unarmed" in scene.refusal(GiveOrder(scene.at(1).id, Defend(scene.tile(0))))
    assert "too far" in scene.refusal(GiveOrder(scene.at(7).id, Defend(scene.tile(0))))
    assert "off the map" in scene.refusal(GiveOrder(scene.at(7).id, Defend(9999)))


def test_a_city_has_its_new_fighters_defend_it_and_its_porters_stand_by():
    scene = skirmish(".C0 ~", rules={"objects.army.build_turns": 1, "objects.hydro_porter.build_turns": 1})
    city = scene.at(0)
    scene.do(SetCharter(city.id, Charter(("army", "hydro_porter"), postings=(Posting("defend"),))))
    scene.next_turn()
    orders = {unit.kind: unit.order for unit in scene.view.contents(city)}
    assert orders == {"army": Defend(city.tile), "hydro_porter": Standby()}


def test_an_operation_kills_the_defenders_first_and_then_defends_what_it_took():
    scene = skirmish(
        """
        .C0 . . . . . .T0 .   .   .
        .   . . . . . .T0 .An .Cn .
        .   . . . . . .T0 .   .   .
        """,
        rules=SURE | watchful("city"),
    )
    target = scene.tile(8, 1)
    scene.at(8, 1).auto_fire = False
    plan = proposals.propose(Forces(scene.view), target)
    scene.do(SetMission(1, plan))
    scene.march_for(9)
    assert [event.target.kind for event in scene.events(Attacked)][:1] == ["army"]
    assert {scene.side.units[id].order for id in plan.units} == {Defend(target)}
