import pytest

from rexqt.games.rex.commands import Attack, Load, Step, Unload
from rexqt.games.rex.events import Lost
from tests.games.rex.scenes import deadly, skirmish


def test_boarding_costs_the_cargo_all_its_points_and_the_carrier_may_still_move():
    scene = skirmish("^A0 ~H0 ~")
    army, porter = scene.at(0), scene.at(1)
    scene.step(army, 1)
    assert (army.inside, army.moves, porter.moves) == (porter.id, 0, 4)
    scene.step(porter, 2)
    assert (army.tile, army.fuel) == (scene.tile(2), 29)


def test_landing_costs_the_cargo_all_its_points_and_the_carrier_none():
    scene = skirmish("~H0 .")
    porter = scene.at(0)
    gunship = scene.add(porter, "gunship")
    scene.step(gunship, 1)
    assert (scene.at(1), gunship.moves, porter.moves, porter.holds) == (gunship, 0, 4, [])


def test_cargo_lands_only_on_its_own_surfaces():
    scene = skirmish("~H0 ^")
    assert "cannot enter" in scene.refusal(Step(scene.add(scene.at(0), "laser_tank").id, scene.tile(1)))


def test_an_aero_porter_takes_two_cannons_and_no_more():
    scene = skirmish(".P0 .E0 .P0\n. .P0 .")
    scene.step(scene.at(0), 1)
    scene.step(scene.at(2), 1)
    assert "has room for 2" in scene.refusal(Step(scene.at(1, 1).id, scene.tile(1)))


@pytest.mark.parametrize("picture", [".G0 .L0", ".F0 .E0", ".S0 ~H0", "~B0 ~H0", ".L0 ~H0", ".E0 ~H0"])
def test_unlisted_types_and_other_carriers_are_not_carried(picture):
    scene = skirmish(picture)
    assert "cannot carry" in scene.refusal(Step(scene.at(0).id, scene.tile(1)))


def test_loading_and_unloading_in_a_city_are_free():
    scene = skirmish(".C0")
    porter, army = scene.add(scene.at(0), "terra_porter"), scene.add(scene.at(0), "army")
    scene.do(Load(army.id, porter.id))
    assert army.inside == porter.id
    scene.do(Unload(army.id))
    assert (army.inside, army.moves, army.fuel, porter.moves) == (scene.at(0).id, 2, 30, 4)


def test_outside_a_city_there_is_no_free_loading():
    scene = skirmish(".A0 .L0")
    cargo = scene.add(scene.at(1), "army")
    assert "by moving" in scene.refusal(Load(scene.at(0).id, scene.at(1).id))
    assert "by moving" in scene.refusal(Unload(cargo.id))
    assert "not aboard" in scene.refusal(Unload(scene.at(0).id))
    assert "aboard already" in scene.refusal(Load(cargo.id, scene.at(1).id))


def test_cargo_cannot_fire():
    scene = skirmish(".L0 .An")
    assert "from inside" in scene.refusal(Attack(scene.add(scene.at(0), "army").id, scene.tile(1)))


def test_every_passenger_of_a_sunk_carrier_is_reported_lost():
    scene = skirmish("~H0 ~Xn .C0", neutral="human", rules=deadly("hydro_porter", "battle_cruiser"))
    aboard = [scene.add(scene.at(0), kind).id for kind in ("army", "gunship", "fuel_depot")]
    scene.end_round()
    scene.attack(scene.at(1), 0)
    assert [event.unit.id for event in scene.events(Lost) if event.fate == "with_carrier"] == aboard
    assert (scene.side.units, scene.side.record.units_lost) == ({}, 4)


def test_a_laden_carrier_falls_with_its_port():
    scene = skirmish(".C0 ~Xn .A0", neutral="human", rules=deadly("guard", "battle_cruiser"))
    scene.add(scene.add(scene.at(0), "hydro_porter"), "army")
    scene.end_round()
    scene.attack(scene.at(1), 0)
    assert [event.fate for event in scene.events(Lost)] == ["with_city", "with_carrier"]


def test_undoing_a_change_of_ship_puts_the_passenger_back_aboard_the_first():
    scene = skirmish("~H0 ~H0")
    army = scene.add(scene.at(0), "army")
    scene.match.begin_gesture()
    scene.step(army, 1)
    assert (scene.at(0).holds, scene.at(1).holds) == ([], [army.id])
    assert scene.match.undo() is None
    assert (scene.at(0).holds, scene.at(1).holds) == ([army.id], [])
