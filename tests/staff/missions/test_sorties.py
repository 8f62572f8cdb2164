from msgspec import structs

from rexqt.games.invasion.events import Battle, Crashed
from rexqt.games.invasion.forces import Forces as InvasionForces
from rexqt.games.rex.events import Attacked
from rexqt.games.rex.forces import Forces
from rexqt.games.rex.rules import scanning
from rexqt.staff.missions import conduct, proposals
from rexqt.staff.missions.forecasts import forecast
from rexqt.staff.missions.plans import SetMission
from tests.games.beachheads import carry_on, reports
from tests.games.invasion import scenes as invasion
from tests.games.rex import scenes as rex
from tests.staff.missions.test_operations import launch, propose, strait, takes_it

CHANNEL = """
    @0F0I0I0 T0 ~ ~ ~ ~ ~ @1 . @1
     .       ~  ~ ~ ~ ~ ~ .  . .
    .        ~  ~ ~ ~ ~ ~ .  . .
"""


def channel(picture=CHANNEL, changes=None):
    scene = invasion.Scene(picture, invasion.SURE_TO_WIN | (changes or {}), known=True)
    scene.do(SetMission(1, proposals.propose(InvasionForces(scene.view()), scene.at(7))))
    return scene, scene.unit("fighter")


def test_in_rex_an_aircraft_fires_on_the_city():
    scene = strait(rules={"objects.aero_fighter.fuel": 60})
    scene.add(scene.at(2, 1), "fuel_depot")
    fighter = scene.add(scene.at(2, 1), "aero_fighter")
    assert fighter.id in propose(scene).units
    assert takes_it(launch(scene))
    assert any(
        e.attacker.kind == fighter.kind and e.target.tile == scene.target for e in scene.events(Attacked)
    )


def test_one_without_the_range_is_not_proposed_and_says_why_if_ticked():
    scene = strait(rules={"objects.gunship.fuel": 20})
    scene.add(scene.at(2, 1), "fuel_depot")
    gunship, plan = scene.add(scene.at(2, 1), "gunship"), propose(scene)
    assert gunship.id not in plan.units
    ahead = forecast(Forces(scene.view), structs.replace(plan, units=(*plan.units, gunship.id)))
    assert "no airfield" in str(ahead.hitches[gunship.id])


def test_it_looks_at_the_beach_before_the_ships_come_and_is_home_in_the_end():
    scene, fighter = channel(CHANNEL.replace("~ .  . .", "~ I1 . .", 1), {"units.fighter.range": 20})
    carry_on(scene, 9, lambda: scene.view().side.sightings)
    assert reports(scene)[-1] == "sail"
    carry_on(scene, 9)
    for _ in range(3):
        scene.next_turn()
        scene.march()
    assert "taken" in reports(scene) and not scene.view().is_aloft(fighter) and not scene.events(Crashed)


def test_it_attacks_a_raider_beside_the_convoy():
    scene, fighter = channel(CHANNEL.replace("~  ~ ~ ~ ~ ~ .", "~  ~ T1 ~ ~ ~ .", 1))
    carry_on(scene, 4, lambda: scene.events(Battle))
    assert [(battle.attacker.kind, battle.defender.kind) for battle in scene.events(Battle)] == [
        (fighter.kind, "transport")
    ]


def test_it_lands_although_the_operation_is_paused():
    scene, fighter = channel()
    carry_on(scene, 9, lambda: scene.view().is_aloft(fighter))
    assert scene.view().is_aloft(fighter)
    scene.do(conduct.pause(1, scene.view().side.missions[1]))
    for _ in range(3):
        scene.next_turn()
        scene.march()
    assert (fighter.tile, scene.events(Crashed)) == (0, [])


def test_aircraft_that_can_take_a_city_do_so_alone():
    scene = strait(".C0 ~ ~ ~ ~ . .Cn .\n. ~ ~ ~ ~ . . .")
    for kind in ("fuel_depot", *["gunship"] * 4):
        scene.add(scene.at(0), kind)
    assert propose(scene).percent > 90
    assert takes_it(launch(scene))


def test_an_assault_by_aircraft_alone_stops_to_ask_when_the_odds_collapse():
    scene = strait(".C0 ~ ~ ~ ~ . .Cn .\n. ~ ~ ~ ~ . . .")
    for kind in ("fuel_depot", *["gunship"] * 4):
        scene.add(scene.at(0), kind)
    operation = structs.replace(launch(scene).side.missions[1], stage="assault")
    scene.do(SetMission(1, operation))
    for id in operation.units[1:]:
        scene.play().destroy(scene.side.units[id], "shot")
    scene.side.units[operation.units[0]].hits = 1
    scene.march()
    assert scene.side.missions[1].trouble == "too_weak"


def test_in_rex_chosen_aircraft_go_one_way_to_a_city_on_land_and_the_plan_says_so():
    row = " ".join(["."] * 15)
    scene = rex.Scene(f".C0 {row} . .\n. {row} .Cn .\n. {row} . .", rules={"quick_victory": False})
    home, target = scene.at(0), scene.tile(16, 1)
    scanning.spot(scene.play(), scene.side, scene.at(16, 1), is_known=True)
    scene.add(home, "fuel_depot")
    flight = [scene.add(home, "gunship").id for _ in range(5)]
    forces = Forces(scene.view)
    assert not proposals.propose(forces, target).units
    plan = proposals.propose(forces, target, among=flight)
    assert "come back" in str(proposals.lacks(forces, plan, forecast(forces, plan))[0])
    scene.do(SetMission(1, plan))
    scene.march_for(8)
    assert scene.at(16, 1).owner == 0
