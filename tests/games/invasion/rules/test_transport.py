import pytest

from rexqt.games.invasion.commands import Board, GiveOrder, Step, Unload
from rexqt.games.invasion.events import Loaded
from rexqt.games.invasion.state import Fortify, Load
from rexqt.staff.orders import Standby
from tests.games.invasion.scenes import NO_STACKING, Scene


@pytest.mark.parametrize(
    ("drawing", "fits"),
    [
        ("I0 T0" + "I0" * 5, True),
        ("I0 T0" + "I0" * 6, False),
        ("A0 T0A0I0I0", True),
        ("A0 T0A0A0I0", False),
        ("I0 T0A0A0A0", False),
        ("F0 V0" + "F0" * 7, True),
        ("H0 V0" + "F0" * 7, False),
        ("B0 V0F0F0F0F0H0", True),
        ("F0 V0F0F0F0F0B0B0", False),
    ],
)
def test_what_a_ship_has_room_for(drawing, fits):
    refusal = Scene(drawing, NO_STACKING).refusal(Step(1, 1))
    assert refusal == "" if fits else "no room" in refusal


def test_an_airbase_holds_twenty_aircraft_of_any_kind():
    assert len(Scene("P0" + "F0B0H0" * 7).unit().holds) == 20


def test_a_transport_with_two_hits_of_three_has_four_slots():
    for cargo in ("A0A0", "A0I0I0"):
        scene = Scene(f"T0{cargo}")
        scene.hurt(scene.unit(), 2)
        assert (scene.view().capacity(scene.unit()), scene.view().free_slots(scene.unit())) == (4, 0)


def test_surplus_cargo_stays_aboard_a_damaged_ship_and_blocks_loading():
    scene = Scene("T0A0A0A0 ~ I0")
    scene.hurt(scene.unit(), 2)
    scene.step(scene.unit(), 1)
    assert [unit.tile for unit in scene.units("armor")] == [1, 1, 1]
    assert "no room" in scene.refusal(Step(scene.unit("infantry").id, 1))


def test_boarding_ends_the_move_and_puts_troops_on_sentry():
    scene = Scene("A0 T0")
    scene.step(scene.unit(), 1)
    assert (scene.unit().inside, scene.unit().moves, scene.unit().order) == (2, 0, Standby())


@pytest.mark.parametrize(("drawing", "left"), [("T0A0 j", 0), ("V0F0 ~", 300), ("P0B0 .", 180)])
def test_leaving_costs_sixty_and_ends_the_move_of_troops(drawing, left):
    scene = Scene(drawing)
    passenger = scene.units()[1]
    scene.step(passenger, 1)
    assert (passenger.tile, passenger.inside, passenger.moves, scene.unit().holds) == (1, None, left, [])


def test_troops_change_ship_and_it_can_be_undone():
    scene = Scene("T0I0 T0", known=True)
    scene.match.begin_gesture()
    scene.step(scene.unit("infantry"), 1)
    assert [ship.holds for ship in scene.units("transport")] == [[], [2]]
    assert scene.match.undo() is None
    assert [ship.holds for ship in scene.units("transport")] == [[2], []]


def test_in_a_port_troops_board_by_choice_and_unloading_sets_them_ashore():
    scene = Scene("@0T0I0F0 ~")
    assert "cannot carry" in scene.refusal(Board(3, 1))
    scene.do(Board(2, 1))
    assert scene.unit().holds == [2]
    scene.do(Unload(1))
    assert (scene.unit().holds, scene.unit("infantry").order) == ([], None)
    assert "nothing aboard" in scene.refusal(Unload(1))


def test_unloading_at_sea_wakes_the_cargo():
    scene = Scene("T0I0 .")
    scene.do(GiveOrder(2, Standby()), Unload(1))
    assert scene.unit().holds == [2] and scene.view().needs_orders(scene.unit("infantry"))


def test_cargo_in_mid_ocean_asks_for_no_orders():
    scene = Scene("T0I0 ~")
    assert not scene.view().needs_orders(scene.unit("infantry"))


def loadings(scene):
    return [(event.count, event.is_full) for event in scene.events(Loaded)]


def test_a_loading_ship_pulls_in_neighbours_each_turn_and_stops_when_full():
    scene = Scene("A0F0 T0 I0 A0A0")
    ship = scene.unit("transport")
    scene.do(GiveOrder(ship.id, Load()))
    for armor in scene.units("armor")[1:]:
        scene.step(armor, 2)
    scene.next_turn()
    scene.add("infantry", 0, 0)
    scene.settle()
    scene.next_turn()
    assert (loadings(scene), ship.order) == ([(2, False), (1, False), (1, True)], None)
    assert "is full" in scene.refusal(GiveOrder(ship.id, Load()))


def test_a_loading_ship_says_so_when_troops_fill_it_by_walking_aboard():
    scene = Scene("T0A0A0 . A0")
    scene.do(GiveOrder(1, Load()))
    scene.step(scene.units()[-1], 1, 0)
    assert (loadings(scene), scene.unit().order) == ([(1, True)], None)


def test_a_carrier_loads_aircraft_and_nobody_loads_troops_at_work():
    scene = Scene("F0 V0 . I0 T0 D0")
    scene.do(GiveOrder(3, Fortify()), GiveOrder(2, Load()), GiveOrder(4, Load()))
    assert (scene.unit("carrier").holds, scene.unit("transport").holds) == ([1], [])
    assert "carries nothing" in scene.refusal(GiveOrder(5, Load()))


def test_a_ship_loading_beside_a_city_takes_what_it_has_just_built():
    scene = Scene("@0 T0", {"cities.industry": 3000})
    scene.do(GiveOrder(scene.unit().id, Load()))
    scene.next_turn()
    assert scene.unit("infantry").inside == scene.unit("transport").id
