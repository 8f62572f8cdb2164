from rexqt.games.tau_seti import convoys, designs
from rexqt.games.tau_seti.commands import BuildShip, DefineClass, Navigate
from rexqt.games.tau_seti.forecast import Forecast
from rexqt.games.tau_seti.ships import MoveTo
from rexqt.games.tau_seti.space import sector_of
from tests.games.tau_seti.scenes import BASES, Scene


def test_a_mixed_fleet_leaves_its_slipways_and_fills_a_bases_sector_without_a_collision():
    scene = Scene()
    scene.fund(20_000)
    scene.do(*(DefineClass(each.name, each.modules) for each in designs.starters(scene.rules).values()))
    scene.do(*(BuildShip(number % 6 + 1) for number in range(24)))
    view = scene.view()
    orders = convoys.plan(view, Forecast(view), list(view.side.ships.values()), BASES[2])
    assert any(order.wait for order in orders.values())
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
