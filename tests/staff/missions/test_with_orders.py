"""Where missions meet units' own orders, and cities' orders for new units."""

from rexqt.games.invasion import commands as invasion_commands
from rexqt.games.invasion.forces import Forces as InvasionForces
from rexqt.games.rex.commands import GiveOrder, PauseOrder, ResumeOrder, SetCharter
from rexqt.games.rex.events import Interrupted
from rexqt.games.rex.forces import Forces
from rexqt.games.rex.marching import next_march_command
from rexqt.staff.charters import Charter, Posting
from rexqt.staff.missions import lanes
from rexqt.staff.missions.plans import SetMission, mission_of
from rexqt.staff.orders import Circuit, GoTo, Refit
from tests.games.beachheads import carry_on
from tests.games.invasion import scenes as invasion
from tests.games.rex.scenes import skirmish
from tests.staff.missions.test_ferries import sound


def test_new_units_take_the_ferry_to_a_rally_point_in_rex():
    scene = sound()
    city, point = scene.at(2, 1), scene.tile(9)
    scene.add(city, "fuel_depot")
    scene.do(SetCharter(city.id, Charter(("army",), postings=(Posting("go", tile=point),))))
    carry_on(scene, 25, lambda: scene.view.at(point))
    assert scene.view.at(point).kind == "army" and not scene.events(Interrupted)


def test_new_units_take_the_ferry_to_a_rally_point_in_invasion_force():
    scene = invasion.Scene("@0 T0 ~ . . .", known=True)
    charter = Charter(("infantry",), postings=(Posting("go", tile=5),))
    scene.do(SetMission(1, lanes.propose(InvasionForces(scene.view()), (0, 3))))
    scene.do(invasion_commands.SetCharter(0, charter))
    carry_on(scene, 25, lambda: scene.view().stack(5))
    assert [unit.kind for unit in scene.view().stack(5)] == ["infantry"]


def test_a_paused_march_overseas_can_be_resumed():
    scene = sound()
    army, order = scene.at(0), GoTo(scene.tile(9))
    scene.do(GiveOrder(army.id, order), PauseOrder(army.id), ResumeOrder(army.id))
    assert army.order == order


def test_a_passenger_that_resumes_its_patrol_leaves_the_queue():
    scene = sound()
    army = scene.at(0)
    scene.do(GiveOrder(army.id, Circuit((0, scene.tile(0, 2)))), GiveOrder(army.id, GoTo(scene.tile(9))))
    scene.do(next_march_command(scene.view))
    assert mission_of(scene.side.missions, army.id) == 1
    scene.do(ResumeOrder(army.id))
    assert isinstance(army.order, Circuit) and mission_of(scene.side.missions, army.id) is None


def test_a_ferry_waits_for_an_aircraft_that_needs_its_deck():
    scene = skirmish(
        ".A0 " + "~ " * 9 + "~H0 ~ ~ ~ ~G0\n." + " ~" * 14 + "\n" + "~ " * 15 + "\n." + " ~" * 14
    )
    porter, gunship = scene.at(10), scene.at(14)
    scene.add(porter, "fuel_depot")
    gunship.fuel, gunship.moves = 4, 0
    scene.do(SetMission(1, lanes.propose(Forces(scene.view), (0, scene.tile(0, 3)))))
    scene.do(GiveOrder(gunship.id, Refit("fuel")), GiveOrder(scene.at(0).id, GoTo(scene.tile(0, 3))))
    scene.march()
    assert scene.side.missions[1].passengers and porter.tile == 10
    scene.march_for(3)
    assert gunship.id in scene.side.units and porter.tile != 10
