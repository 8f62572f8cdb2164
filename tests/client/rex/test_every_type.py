"""The fighting, scouting and carrying types, each built in the window and put to its purpose.

The types that settle, build, mend, run on rail, bomb and orbit are used with their departments.
"""

import pytest

from rexqt.games.rex.events import Attacked
from tests.client.dialogs import building
from tests.client.rex.yard import built, surveyed
from tests.games.rex.scenes import deadly

ON_LAND = ".C0 . .Tn\n~ ~ ~"
AT_SEA = ".C0 ~ ~Bn\n. . ."
HOLD_FIRE = {"objects.guard.attack_range": 0}


def shots_of(scene, unit):
    fired = [event for event in scene.match.inboxes[0].news if isinstance(event, Attacked)]
    return [event.damage for event in fired if event.attacker.id == unit.id]


@pytest.mark.parametrize(
    ("kind", "picture"),
    [
        *((kind, ON_LAND) for kind in ("army", "laser_tank", "gunship", "aero_fighter")),
        *((kind, AT_SEA) for kind in ("gun_boat", "destroyer", "submarine", "battle_cruiser")),
    ],
)
def test_a_fighting_type_closes_and_fires(person, kind, picture):
    rules = {**HOLD_FIRE, **deadly(kind, "laser_tank", "gun_boat"), "objects.gun_boat.being_scanned": 100}
    scene, unit = built(
        person,
        kind,
        picture,
        {**rules, "objects.headquarters.scanning": 100, "objects.laser_tank.being_scanned": 100},
    )
    hits = scene.at(2).hits
    person.click(2)
    assert shots_of(scene, unit) == [min(hits, scene.rules.objects[kind].shots)]


def test_a_cannon_is_set_down_and_outranges_the_guards(person):
    scene, cannon = built(person, "photon_cannon", ".C0 . . . .Cn", deadly("photon_cannon", "guard"))
    person.click(1)
    person.end_turn()
    person.end_turn()
    person.click(1)
    person.click(4)
    assert (shots_of(scene, cannon), cannon.hits) == ([4], 4)


@pytest.mark.parametrize(
    ("kind", "picture"),
    [("terra_porter", ".C0 . . . ."), ("aero_porter", ".C0 ~ ^ ~ ."), ("hydro_porter", ".C0 ~ ~ ~ .")],
)
def test_a_porter_takes_a_depot_across_and_lands_it(person, kind, picture):
    _, porter = built(person, kind, picture)
    person.press("L")
    person.click(3)
    person.press("U")
    person.click(4)
    assert person.at(3) is porter and person.at(4).kind == "fuel_depot"


def test_a_scout_finds_a_deposit(person):
    scene, _ = built(person, "hover_scout", ".C0 . . . . .o", {"features.deposit_spotting": 100})
    scene.side.surveyed[5] = scene.side.features[5] = 0
    person.click(3)
    assert "Found a deposit of oil." in person.window.log.lines()


def test_a_depot_is_set_down_and_fuels_a_stranded_army(person):
    scene, depot = built(person, "fuel_depot", ".C0 . .A0")
    army = scene.at(2)
    army.fuel = 0
    person.click(1)
    person.click(2)
    person.right_click(1)
    assert (army.fuel, depot.fuel) == (30, 419)


def test_a_dry_unit_is_passed_fuel_from_the_city_beside_it(person):
    scene = surveyed(".C0 .A0")
    scene.add(scene.at(0), "fuel_depot")
    scene.at(1).fuel = 0
    person.play(scene)
    person.click(1)
    person.right_click(0)
    assert scene.at(1).fuel == 30


def test_a_guard_adds_its_shots_to_the_citys_volley(person):
    scene = surveyed(".C0 ~Xn", {"objects.guard.build_turns": 1})
    person.play(scene)
    person.press("P", answers=[building("Guard")])
    person.end_turn()
    volleys = [event.shots for event in scene.match.inboxes[0].news if isinstance(event, Attacked)]
    assert volleys == [4, 6]


@pytest.mark.parametrize(("between", "is_landlocked"), [(".", True), (".c", False)])
def test_a_ship_draws_a_warning_unless_water_or_canal_leads_to_the_ocean(person, between, is_landlocked):
    person.play(surveyed(f".C0 {between} ~ ~ ~ ~ ~\n. . ~ ~ ~ ~ ~"))
    person.press("P", answers=[building("Gun Boat")])
    assert person.was_told("ocean") == is_landlocked
