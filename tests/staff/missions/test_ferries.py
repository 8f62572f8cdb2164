from msgspec import structs

from rexqt.client.kit.missions import words
from rexqt.files.saves import read_save, write_save
from rexqt.games.invasion import commands as invasion_commands
from rexqt.games.invasion.forces import Forces as InvasionForces
from rexqt.games.rex.commands import GiveOrder
from rexqt.games.rex.events import Refuelled
from rexqt.games.rex.forces import Forces
from rexqt.staff.missions import conduct, lanes
from rexqt.staff.missions.plans import Ferry, MissionNews, Passenger, SetMission
from rexqt.staff.orders import GoTo
from tests.games.beachheads import carry_on, reports
from tests.games.invasion import scenes as invasion
from tests.games.rex.scenes import skirmish

SOUND = """
    .A0 .A0 .   ~   ~ ~ ~ . . .
    .A0 .   .C0 ~H0 ~ ~ ~ . . .
    .   .   .   ~   ~ ~ ~ . . .A0
"""
ONE_PLACE = {"objects.hydro_porter.carries": ["army"], "objects.hydro_porter.capacity": 2}


def sound(rules=None):
    scene = skirmish(SOUND, rules=rules)
    scene.do(SetMission(1, lanes.propose(Forces(scene.view), (scene.tile(2, 1), scene.tile(7, 1)))))
    return scene


def send(scene, moves, turns=25):
    goals = {scene.at(*start).id: scene.tile(*goal) for start, goal in moves.items()}
    scene.do(*(GiveOrder(id, GoTo(goal)) for id, goal in goals.items()))

    def have_arrived():
        return all(scene.side.units[id].tile == goal for id, goal in goals.items())

    carry_on(scene, turns, have_arrived)
    return have_arrived()


def test_a_march_overseas_is_refused_until_a_ferry_serves_it():
    scene = skirmish(SOUND)
    order = GiveOrder(scene.at(0).id, GoTo(scene.tile(9)))
    assert "knows no way" in scene.refusal(order)
    assert not sound().refusal(order)


def test_troops_cross_both_ways_and_carry_on():
    scene = sound()
    assert send(scene, {(0, 0): (9, 0), (1, 0): (9, 1), (9, 2): (0, 2)})
    assert not scene.side.missions[1].passengers
    assert not reports(scene)


def test_a_small_ship_shuttles_and_refuels():
    scene = sound({"objects.hydro_porter.fuel": 14, **ONE_PLACE})
    scene.add(scene.at(2, 1), "fuel_depot")
    assert send(scene, {(0, 0): (9, 0), (1, 0): (9, 1), (0, 1): (8, 0)})
    assert sum(event.unit.kind == "hydro_porter" for event in scene.events(Refuelled)) >= 2


def test_without_fuel_the_route_stops_and_says_so():
    scene = sound({"objects.hydro_porter.fuel": 7, **ONE_PLACE})
    assert not send(scene, {(0, 0): (9, 0), (1, 0): (9, 1)})
    assert reports(scene) == ["no_fuel"]


def test_a_route_that_loses_its_last_ship_stops():
    scene = sound()
    scene.play().destroy(scene.at(3, 1), "shot")
    scene.march()
    assert reports(scene) == ["losses", "no_ships"]


def test_a_passenger_that_is_set_down_is_told_why():
    scene = sound()
    army = scene.at(0)
    passenger = Passenger(army.id, 1, GoTo(scene.tile(9)))
    scene.do(SetMission(1, structs.replace(scene.side.missions[1], passengers=(passenger,))))
    army.fuel = 0
    scene.march()
    (news,) = scene.events(MissionNews)
    assert (news.report, news.about, news.why) == ("stranded", army.id, "no_fuel")
    assert "too little fuel" in str(words.describe(Forces(scene.view), news).text)


def test_a_march_on_the_same_shore_takes_no_ferry():
    scene = sound()
    assert send(scene, {(0, 0): (2, 2)}, turns=3)
    assert scene.at(3, 1).kind == "hydro_porter"


def test_a_crossing_survives_saving(tmp_path):
    scene = sound()
    assert not send(scene, {(0, 0): (9, 0)}, turns=1)
    write_save(scene.match, tmp_path / "ferry.rexsave")
    scene.match = read_save(tmp_path / "ferry.rexsave")
    assert scene.side.missions[1].passengers
    carry_on(scene, 6)
    assert scene.at(9).kind == "army"


def test_ends_must_be_on_one_sea():
    scene = sound()
    forces, port = Forces(scene.view), scene.tile(2, 1)
    assert "port of yours" in str(lanes.check_piers(forces, (port, scene.tile(9))))
    assert "port of yours" in str(lanes.check_piers(forces, (port, scene.tile(5))))
    assert "no part to play" in scene.refusal(SetMission(2, Ferry(units=(scene.at(0).id,), piers=(port, 7))))


def test_in_invasion_force_troops_change_ferries_on_an_island():
    scene = invasion.Scene(
        """
        I0 @0 T0 ~ . . T0 ~ . .
         A0 . ~  ~ . . ~  ~ . .
        """,
        invasion.NO_STACKING,
        known=True,
    )
    for number, piers in enumerate(((1, 4), (5, 8)), 1):
        scene.do(SetMission(number, lanes.propose(InvasionForces(scene.view()), piers)))
    infantry, armor = scene.unit("infantry"), scene.unit("armor")
    for unit, goal in ((infantry, scene.at(9)), (armor, scene.at(9, 1))):
        scene.do(invasion_commands.GiveOrder(unit.id, GoTo(goal)))
    carry_on(scene, 20, lambda: (infantry.tile, armor.tile) == (scene.at(9), scene.at(9, 1)))
    assert (infantry.tile, armor.tile) == (scene.at(9), scene.at(9, 1))


def test_a_unit_on_another_island_than_the_pier_is_told_so():
    scene = skirmish(".C0 ~H0 ~ .A0 ~ ~ . .\n. ~ ~ ~ ~ ~ . .")
    scene.do(SetMission(1, lanes.propose(Forces(scene.view), (scene.tile(0), scene.tile(6)))))
    islander = scene.at(3)
    assert "nor to the ferry's pier" in scene.refusal(GiveOrder(islander.id, GoTo(scene.tile(7))))


def test_an_air_porter_works_a_route_between_inland_places_and_never_waits_over_water():
    scene = skirmish(".A0 .C0 . ~ ~ ~ ~ ~ ~ ~ . . .")
    porter, army = scene.add(scene.at(1), "aero_porter"), scene.at(0)
    piers = scene.tile(1), scene.tile(11)
    assert not lanes.check_piers(Forces(scene.view), piers)
    assert lanes.check_pier(Forces(scene.view), scene.tile(5))
    scene.do(
        SetMission(1, lanes.propose(Forces(scene.view), piers)), GiveOrder(army.id, GoTo(scene.tile(12)))
    )
    carry_on(scene, 5, lambda: porter.inside is None)
    scene.do(conduct.pause(1, scene.side.missions[1]))
    scene.next_turn()
    scene.march()
    assert Forces(scene.view).can_rest(porter, porter.tile)
    scene.do(conduct.resume(Forces(scene.view), 1, scene.side.missions[1]))
    carry_on(scene, 5, lambda: army.tile == scene.tile(12))
    assert army.tile == scene.tile(12)


def test_a_gun_is_ferried_from_one_pier_to_the_other_and_nowhere_else():
    scene = sound()
    gun = scene.add(scene.at(2, 1), "photon_cannon")
    assert scene.refusal(GiveOrder(gun.id, GoTo(scene.tile(9, 1))))
    scene.do(GiveOrder(gun.id, GoTo(scene.tile(7, 1))))
    carry_on(scene, 6)
    assert (gun.tile, gun.inside, reports(scene)) == (scene.tile(7, 1), None, [])
