from rexqt.games.tau_seti import convoys, designs
from rexqt.games.tau_seti.commands import BuildShip, DefineClass, Navigate
from rexqt.games.tau_seti.forecast import Forecast
from rexqt.games.tau_seti.space import sector_of
from tests.games.tau_seti.scenes import BASES, Scene


def test_a_mixed_fleet_leaves_its_slipways_and_fills_a_bases_sector_without_a_collision():
    scene = Scene()
    scene.fund(20_000)
    scene.do(*(DefineClass(each.name, each.modules) for each in designs.starters(scene.rules).values()))
    scene.do(*(BuildShip(number % 6 + 1) for number in range(24)))
    view, waves = scene.view(), 0
    waiting = list(view.side.ships.values())
    while waiting or any(ship.order for ship in view.side.ships.values()):
        orders = convoys.plan(view, Forecast(view), waiting, BASES[2]) if waiting else {}
        waiting, waves = [ship for ship in waiting if ship.id not in orders], waves + bool(orders)
        scene.turn([Navigate(id, order) for id, order in orders.items()])
    assert waves > 1
    assert [sector_of(ship.location) for ship in view.side.ships.values()] == [sector_of(BASES[2])] * 24
