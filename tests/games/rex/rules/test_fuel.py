import pytest

from rexqt.games.rex.commands import Attack, GiveOrder, Produce, Refuel, Step
from rexqt.games.rex.events import Built, Interrupted, Lost
from rexqt.staff.orders import Follow, GoTo, Standby
from tests.games.rex.scenes import deadly, skirmish


def causes(scene):
    return [event.cause for event in scene.events(Interrupted)]


def fates(scene):
    return [(event.unit.kind, event.fate) for event in scene.events(Lost)]


def test_moving_to_a_depot_fills_the_tank_and_ends_the_move():
    scene = skirmish(".L0 . .D0", rules={"objects.terra_porter.carries": []})
    porter, depot = scene.at(0), scene.at(2)
    porter.fuel = 11
    scene.follow(porter, depot)
    scene.march()
    assert (porter.fuel, porter.moves, porter.order, depot.fuel) == (60, 0, None, 400)


def test_a_short_depot_gives_what_it_has_and_vanishes_at_the_end_of_the_round():
    scene = skirmish(".A0 .D0")
    army, depot = scene.at(0), scene.at(1)
    army.fuel, depot.fuel = 10, 7
    scene.do(Refuel(army.id, depot.tile))
    assert (army.fuel, scene.at(1)) == (17, depot)
    scene.end_round()
    assert (scene.at(1), fates(scene)) == (None, [("fuel_depot", "emptied")])


def test_a_full_unit_draws_nothing_and_keeps_its_points():
    scene = skirmish(".A0 .D0")
    army, depot = scene.at(0), scene.at(1)
    assert "full already" in scene.refusal(Refuel(army.id, depot.tile))
    scene.follow(army, depot)
    scene.march()
    assert (army.moves, army.order, depot.fuel) == (2, None, 450)


def test_entering_a_city_fills_from_its_emptiest_depot_first():
    scene = skirmish(".A0 .C0")
    army = scene.at(0)
    full, low = scene.add(scene.at(1), "fuel_depot"), scene.add(scene.at(1), "fuel_depot", fuel=5)
    army.fuel = 11
    scene.step(army, 1)
    assert (army.fuel, low.fuel, full.fuel) == (30, 0, 435)


def test_depot_fuel_is_never_pooled():
    scene = skirmish(".A0 .C0 . .C0")
    army = scene.at(0)
    scene.add(scene.at(3), "fuel_depot")
    scene.step(army, 1)
    assert army.fuel == 29
    assert "no depot" in scene.refusal(Refuel(army.id, army.tile))


def test_boarding_a_porter_with_a_depot_fills_the_tank():
    scene = skirmish(".G0 ~H0")
    gunship, depot = scene.at(0), scene.add(scene.at(1), "fuel_depot")
    gunship.fuel = 1
    scene.step(gunship, 1)
    assert (gunship.fuel, depot.fuel) == (30, 420)


def test_a_type_that_the_porter_cannot_carry_needs_the_depot_unloaded_first():
    scene = skirmish("~Y0 ~H0\n~ ~")
    destroyer, depot = scene.at(0), scene.add(scene.at(1), "fuel_depot")
    destroyer.fuel = 0
    assert "no depot" in scene.refusal(Refuel(destroyer.id, depot.tile))
    scene.step(depot, 1, 1)
    scene.do(Refuel(destroyer.id, depot.tile))
    assert destroyer.fuel == 60


def test_a_porter_that_runs_dry_draws_on_its_own_depot():
    scene = skirmish(".L0 . .")
    porter = scene.at(0)
    porter.fuel, depot = 2, scene.add(porter, "fuel_depot")
    scene.step(porter, 1)
    assert depot.fuel == 450
    scene.step(porter, 2)
    assert (porter.fuel, porter.moves, depot.fuel) == (60, 0, 390)


def test_a_dry_porter_that_is_given_a_depot_fills_up_and_marches_on():
    scene = skirmish(".D0 .L0 . .")
    porter = scene.at(1)
    porter.fuel = 0
    scene.step(scene.at(0), 1)
    scene.go_to(porter, 3)
    scene.march_for(1)
    assert (scene.at(3), causes(scene)) == (porter, [])


def test_a_depot_fills_from_another():
    scene = skirmish(".D0 .D0")
    scene.at(0).fuel = 400
    scene.do(Refuel(scene.at(0).id, scene.tile(1)))
    assert (scene.at(0).fuel, scene.at(1).fuel) == (450, 400)


def test_a_depot_loses_one_fuel_only_when_set_down_in_the_open():
    scene = skirmish(".C0 .L0 ^")
    depot, fuel = scene.add(scene.at(0), "fuel_depot"), []
    for column in (1, 2, 1, 0):
        scene.step(depot, column)
        fuel.append(depot.fuel)
        scene.next_turn()
    assert fuel == [450, 449, 449, 449]


def test_only_empty_units_in_a_city_refuel_by_themselves_and_they_keep_their_points():
    scene = skirmish(".C0")
    empty, low = scene.add(scene.at(0), "army", fuel=0), scene.add(scene.at(0), "army", fuel=1)
    scene.add(scene.at(0), "fuel_depot")
    scene.next_turn()
    assert (empty.fuel, empty.moves, low.fuel) == (30, 2, 1)


def test_a_unit_in_a_city_may_refuel_by_order():
    scene = skirmish(".C0")
    army = scene.add(scene.at(0), "army", fuel=1)
    scene.add(scene.at(0), "fuel_depot")
    scene.do(Refuel(army.id, army.tile))
    assert (army.fuel, army.moves) == (30, 0)


def test_a_dry_unit_at_the_gate_is_passed_fuel_but_one_that_can_walk_in_is_not():
    scene = skirmish(".A0 .C0 .A0")
    scene.add(scene.at(1), "fuel_depot")
    scene.at(0).fuel, scene.at(2).fuel = 0, 1
    scene.do(Refuel(scene.at(0).id, scene.tile(1)))
    assert scene.at(0).fuel == 30
    assert "no depot" in scene.refusal(Refuel(scene.at(2).id, scene.tile(1)))


def test_a_unit_finished_with_a_depot_is_stranded_until_the_next_round():
    scene = skirmish(".C0 ~")
    city = scene.at(0)
    scene.do(Produce(city.id, "fuel_depot"), Produce(city.id, "gun_boat"))
    scene.next_turn(2)
    boat = next(unit for unit in scene.view.contents(city) if unit.kind == "gun_boat")
    assert [event.kind for event in scene.events(Built) if event.is_stranded] == ["gun_boat"]
    assert "out of fuel" in scene.refusal(Step(boat.id, scene.tile(1)))
    scene.next_turn()
    assert boat.fuel == 40


def test_a_stranded_unit_can_still_fire():
    scene = skirmish(".A0 .An")
    scene.at(0).fuel = 0
    assert scene.refusal(Attack(scene.at(0).id, scene.tile(1))) == ""


@pytest.mark.parametrize(
    ("cell", "burnt"), [("~G0", 1), ("~F0", 1), ("~E0", 1), (".G0", 0), ("~S0", 0), ("~B0", 0), ("~D0", 0)]
)
def test_only_the_heavy_aircraft_burn_fuel_idling_and_only_over_water(cell, burnt):
    scene = skirmish(cell)
    before = scene.at(0).fuel
    scene.next_turn()
    assert before - scene.at(0).fuel == burnt


def test_an_aircraft_under_way_or_on_deck_burns_nothing_idling():
    scene = skirmish("~G0 ~ ~ ~H0")
    flying, landed = scene.at(0), scene.add(scene.at(3), "gunship")
    scene.go_to(flying, 2)
    scene.next_turn()
    assert (flying.fuel, landed.fuel) == (30, 30)


@pytest.mark.parametrize("fuel", [0, 1])
def test_an_aircraft_left_dry_over_water_is_lost_with_its_cargo_while_the_rest_are_stranded(fuel):
    scene = skirmish("~E0 .G0 ~S0 ~B0")
    scene.add(scene.at(0), "army")
    for column in range(4):
        scene.at(column).fuel = fuel
    scene.next_turn()
    assert fates(scene) == [("aero_porter", "crashed"), ("army", "with_carrier")]


def test_an_aero_porter_is_saved_by_the_depot_that_it_carries():
    scene = skirmish("~E0")
    scene.at(0).fuel = 1
    scene.add(scene.at(0), "fuel_depot")
    scene.next_turn()
    assert scene.at(0).fuel == 50


@pytest.mark.parametrize(("rules", "alarm"), [({}, 5), ({"fuel.standby_alarm": 7}, 7)])
def test_an_aircraft_on_standby_wakes_when_its_fuel_is_low(rules, alarm):
    scene = skirmish("~G0 ~S0", rules=rules)
    gunship, scout = scene.at(0), scene.at(1)
    gunship.fuel, scout.fuel = alarm + 2, 1
    scene.do(GiveOrder(gunship.id, Standby()), GiveOrder(scout.id, Standby()))
    scene.next_turn()
    assert gunship.order == Standby()
    scene.next_turn()
    assert (gunship.order, scout.order, causes(scene)) == (None, Standby(), ["low_fuel"])


@pytest.mark.parametrize(("rules", "stop"), [({}, 5), ({"fuel.margin": 4}, 4)])
def test_a_march_stops_once_below_the_way_back_and_the_margin(rules, stop):
    scene = skirmish(".D0 .F0 . . . . . . .", rules=rules)
    fighter = scene.at(1)
    fighter.fuel = 10
    scene.go_to(fighter, 8)
    scene.march()
    assert (scene.at(stop), causes(scene)) == (fighter, ["low_fuel"])
    scene.go_to(fighter, 8)
    scene.march()
    assert (scene.at(8), causes(scene)) == (fighter, ["low_fuel"])


def test_the_margin_does_not_stop_a_unit_on_its_way_to_fuel_unless_that_is_gone():
    def outcome(fuel_ahead):
        scene = skirmish(".D0 .F0 . . . . . . . . .C0")
        fighter, depot = scene.at(1), scene.add(scene.at(10), "fuel_depot")
        fighter.fuel = 9
        scene.follow(fighter, scene.at(10))
        depot.fuel = fuel_ahead
        scene.march()
        return fighter.fuel, causes(scene)

    assert outcome(450) == (40, [])
    assert outcome(0) == (5, ["low_fuel"])


def carrier_with_one_place(picture):
    scene = skirmish(picture, rules={"objects.hydro_porter.capacity": 7})
    carrier = next(unit for unit in scene.side.units.values() if unit.kind == "hydro_porter")
    scene.add(carrier, "fuel_depot")
    return scene, carrier


def test_two_aircraft_cannot_count_on_one_deck_place():
    scene, carrier = carrier_with_one_place("~G0 ~ ~ ~H0 ~ ~ ~G0")
    scene.follow(scene.at(0), carrier)
    for order in (Follow(carrier.id), GoTo(carrier.tile)):
        assert "will have no room" in scene.refusal(GiveOrder(scene.at(6).id, order))


@pytest.mark.parametrize("order", [Follow(2), GoTo(4)])
def test_an_aircraft_whose_place_is_taken_is_stopped_before_it_spends_fuel(order):
    scene, carrier = carrier_with_one_place("~G0 ~ ~ ~ ~H0 ~G0")
    far = scene.at(0)
    scene.do(GiveOrder(far.id, order), Step(scene.at(5).id, carrier.tile))
    scene.march()
    assert (far.fuel, causes(scene)) == (30, ["blocked"])


def test_a_carrier_that_draws_away_from_an_aircraft_low_on_fuel_warns_while_it_is_in_reach():
    scene, carrier = carrier_with_one_place("~G0 ~ ~ ~ ~H0 ~ ~")
    gunship = scene.at(0)
    gunship.fuel = 5
    scene.follow(gunship, carrier)
    scene.step(carrier, 3)
    assert causes(scene) == []
    scene.step(carrier, 4)
    assert causes(scene) == ["low_fuel"]
    scene.follow(gunship, carrier)
    scene.march()
    assert gunship.inside == carrier.id


def test_an_aircraft_sent_to_a_carriers_tile_is_stopped_when_the_carrier_leaves_it():
    scene, carrier = carrier_with_one_place("~G0 ~ ~ ~ ~H0 ~")
    scene.go_to(scene.at(0), 4)
    scene.step(carrier, 5)
    assert causes(scene) == ["leader_gone"]


def test_an_aircraft_whose_city_falls_is_stopped_before_it_spends_fuel():
    scene = skirmish("~G0 ~ ~ ~ .C0 .Tn", neutral="human", rules=deadly("laser_tank", "guard"))
    gunship, city = scene.at(0), scene.at(4)
    city.hits, city.auto_fire = 1, False
    scene.follow(gunship, city)
    scene.end_round()
    scene.attack(scene.at(5), 4)
    scene.end_round()
    scene.march()
    assert (gunship.fuel, causes(scene)) == (30, ["leader_gone"])


def test_an_aircraft_that_follows_an_idle_ship_is_idle_too():
    scene = skirmish("~Y0 ~F0 ~")
    fighter = scene.at(1)
    scene.do(GiveOrder(fighter.id, Follow(scene.at(0).id)))
    scene.next_turn(3)
    assert fighter.fuel == 37
