import pytest

from rexqt.games.tau_seti import convoys, designs
from rexqt.games.tau_seti.commands import BuildShip, DefineClass, Navigate
from rexqt.games.tau_seti.forecast import Forecast
from rexqt.games.tau_seti.ships import MoveTo
from rexqt.games.tau_seti.space import sector_of
from tests.games.tau_seti.scenes import BASES, Scene


@pytest.mark.parametrize("is_paced", [False, True])
def test_a_mixed_fleet_leaves_its_slipways_and_fills_a_bases_sector_without_a_collision(is_paced):
    scene = Scene()
    scene.fund(20_000)
    scene.do(*(DefineClass(each.name, each.modules) for each in designs.starters(scene.rules).values()))
    scene.do(*(BuildShip(number % 6 + 1) for number in range(24)))
    view = scene.view()
    orders = convoys.plan(view, Forecast(view), list(view.side.ships.values()), BASES[2], is_paced)
    assert any(order.pace if is_paced else order.wait for order in orders.values())
    scene.turn([Navigate(id, order) for id, order in orders.items()])
    while any(ship.order for ship in view.side.ships.values()):
        scene.turn()
    assert [sector_of(ship.location) for ship in view.side.ships.values()] == [sector_of(BASES[2])] * 24


def test_a_ship_waits_as_it_is_told_but_not_for_ever():
    scene = Scene()
    tug = scene.ship("tug", (500, 500))
    assert "from 0 to 9 turns" in scene.refusal(Navigate(tug.id, MoveTo((600, 500), wait=10)))
    scene.turn([Navigate(tug.id, MoveTo((600, 500), wait=1))])
    assert tug.is_at_rest
    scene.turn()
    assert not tug.is_at_rest


@pytest.mark.parametrize("pace", [-1, 1e-9, float("inf"), float("nan")])
def test_an_impossible_pace_is_refused(pace):
    scene = Scene()
    assert "pace" in scene.refusal(Navigate(scene.ship("tug", (500, 500)).id, MoveTo((600, 500), pace=pace)))


def test_a_paced_convoy_arrives_together():
    scene = Scene()
    ships = [scene.ship("tug", (600, 640)), scene.ship("dreadnought", (600, 645))]
    orders = convoys.plan(scene.view(), Forecast(scene.view()), ships, BASES[2], is_paced=True)
    scene.turn([Navigate(id, order) for id, order in orders.items()])
    while all(ship.order for ship in ships):
        scene.turn()
    assert [(ship.order, ship.location) for ship in ships] == [(None, orders[id].location) for id in (1, 2)]


def test_ships_from_far_apart_are_paced_to_arrive_together():
    scene = Scene()
    ships = [scene.ship("frigate", (500, 500)), scene.ship("frigate", (900, 900))]
    ahead = Forecast(scene.view())
    tracks = ahead.under(convoys.plan(scene.view(), ahead, ships, (100, 100), is_paced=True))
    assert len(tracks[1].points) == len(tracks[2].points)
