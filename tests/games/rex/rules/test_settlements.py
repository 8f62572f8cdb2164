import pytest

from rexqt.games.rex.commands import Attack, Disband, Found, GiveOrder, Step, Suspend
from rexqt.games.rex.events import FeatureLost, Interrupted, Lost
from rexqt.games.rex.ground import Feature
from rexqt.games.rex.rules import routes
from rexqt.staff.orders import GoTo
from tests.games.rex.scenes import deadly, skirmish

TWO = ("human",) * 2


@pytest.mark.parametrize(
    ("ground", "kind"), [("^", "settler_unit"), (".g", "settler_unit"), ("~", "hydro_settler_unit")]
)
def test_a_settler_is_used_up_in_founding_a_settlement_even_on_a_deposit(ground, kind):
    scene = skirmish(ground)
    scene.do(Found(scene.put(kind, 0).id))
    assert [(unit.kind, unit.hits, unit.moves) for unit in scene.side.units.values()] == [
        ("settlement", 5, 0)
    ]
    assert scene.side.record.units_lost == 0


@pytest.mark.parametrize("picture", [".W0 .C0", ".W0 .V0", ".W0 .Cn", ".W0 .Vn", ".W0 . . .V0"])
def test_no_settlement_is_founded_next_to_anyones_base_even_across_the_seam(picture):
    assert "cannot stand next to" in skirmish(picture, wrap=True).refusal(Found(1))


@pytest.mark.parametrize("cell", [".cW0", ".#W0", "*=W0"])
def test_no_settlement_is_founded_on_a_canal_rail_or_road(cell):
    assert "has a feature already" in skirmish(cell).refusal(Found(1))


def test_a_settler_founds_only_in_the_open_and_with_a_move_in_hand():
    scene = skirmish(".W0 . ~H0 . .C0")
    scene.at(0).moves = 0
    assert "no moves left" in scene.refusal(Found(1))
    for holder in (scene.at(2), scene.at(4)):
        assert "in the open" in scene.refusal(Found(scene.add(holder, "settler_unit").id))


def test_a_hidden_enemy_detector_under_a_new_settlement_is_lost():
    scene = skirmish(".W0 . . . . .A1", players=TWO)
    scene.plant(Feature.DETECTOR, 0, seat=1)
    assert scene.told(Found(1))[1] == [FeatureLost(0, Feature.DETECTOR)]


def test_a_settlement_cannot_be_moved_or_disbanded():
    scene = skirmish(".V0 . .")
    assert all(map(scene.refusal, [Step(1, 1), GiveOrder(1, GoTo(2)), Disband(1)]))


def test_a_settlement_collects_within_three_for_the_fee_with_no_tax_or_upkeep():
    scene = skirmish(".gV0 . . .o .m")
    scene.survey()
    scene.next_turn()
    assert (*scene.side.stock.values(), scene.side.credits) == (21, 20, 21, 98)


def test_a_suspended_settlement_leaves_its_deposits_to_the_next_base_until_it_is_restarted():
    scene = skirmish(".gV0 . .o . .V0")
    scene.survey()
    scene.do(Suspend(1, True))
    scene.next_turn()
    assert scene.side.harvest == {2: 2}
    scene.do(Suspend(1, False))
    scene.next_turn()
    assert scene.side.harvest == {0: 1, 2: 1}


def test_only_a_settlement_can_be_suspended():
    scene = skirmish(".C0 .A0")
    assert all(map(scene.refusal, [Suspend(1, True), Suspend(2, True)]))


def test_a_settlement_holds_its_claim_against_a_rivals_city():
    scene = skirmish(".V0 . . .g . . .C1", players=TWO)
    scene.survey(0)
    scene.next_turn()
    scene.survey(1)
    scene.next_turn()
    assert (scene.side.harvest, scene.state.sides[1].contested) == ({3: 1}, [3])


def test_a_settlement_on_water_is_a_bridge_crossed_by_entering_it():
    scene = skirmish(".T0 ~V0 . .")
    tank = scene.at(0)
    assert routes.plan_journey(scene.view, tank, routes.find_route(scene.view, tank, 3)).turns == [0, 1, 1]
    scene.go_to(tank, 3)
    scene.march()
    assert (tank.inside, tank.moves) == (2, 0)
    scene.march_for(1)
    assert scene.at(3) is tank


def test_a_settlement_refuels_its_guests_but_does_not_heal_them():
    scene = skirmish(".A0 .V0")
    army = scene.at(0)
    army.fuel, army.hits = 3, 1
    scene.add(scene.at(1), "fuel_depot")
    dry = scene.add(scene.at(1), "laser_tank", fuel=0)
    scene.step(army, 1)
    scene.next_turn()
    assert (army.fuel, dry.fuel, army.hits, army.order) == (30, 36, 1, None)


def test_everything_in_a_settlement_dies_with_it_and_the_attacker_hears_of_none():
    scene = skirmish(
        ".T0 .V1 . . . .A1", players=TWO, rules=deadly("laser_tank", "settlement") | {"pooled": False}
    )
    settlement = scene.at(1)
    settlement.hits, settlement.stock["oil"] = 4, 9
    scene.add(scene.add(settlement, "rail_transport"), "army")
    scene.attack(scene.at(0), 1)
    assert [event.fate for event in scene.events(Lost, 1)] == ["shot", "with_settlement", "with_carrier"]
    assert (scene.at(1), len(scene.state.sides[1].units), scene.events(Lost, 0)) == (None, 1, [])
    assert scene.state.sides[1].record.ledger["destroyed"]["oil"] == -9


def test_a_known_settlement_can_be_shelled_at_any_age_and_never_clears_orders_again():
    scene = skirmish("~X0 ~ ~ ~Vn\n~B0 ~ ~ ~", rules={"objects.battle_cruiser.scanning": 0})
    boat = scene.at(0, 1)
    scene.step(boat, 1, 1)
    scene.step(boat, 2, 1)
    scene.step(boat, 1, 1)
    scene.next_turn()
    scene.step(boat, 0, 1)
    scene.next_turn(3)
    scene.go_to(boat, 3, 1)
    assert scene.refusal(Attack(1, 3)) == ""
    scene.march()
    assert (scene.at(3, 1), scene.events(Interrupted)) == (boat, [])
