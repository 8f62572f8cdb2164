import pytest
from msgspec import msgpack

from rexqt.games.tau_seti import marching
from rexqt.games.tau_seti.commands import Assign, BuildShip, Fire, Navigate, Pause, SetQueue, SetRally
from rexqt.games.tau_seti.duties import BuildQueue, Escort, Refit, Route, Watch
from rexqt.games.tau_seti.events import Collision, DutyStopped, OrderEnded
from rexqt.games.tau_seti.forecast import Forecast
from rexqt.games.tau_seti.rules.queueing import price
from rexqt.games.tau_seti.ships import MoveTo, Stop
from rexqt.games.tau_seti.space import distance, location_of, sector_of
from rexqt.games.tau_seti.state import State
from tests.games.tau_seti.scenes import BASES, HOMES, RED, Scene

BEAT = Route(((540, 500), (500, 500)), is_patrol=True)


def march(scene, *commands, turns=1, red=()):
    """Gives what was witnessed."""
    scene.do(*commands)
    events = []
    for _ in range(turns):
        while command := marching.next_march_command(scene.view()):
            scene.do(command)
        scene.turn(red=red)
        events += scene.side().resolution
    assert not any(isinstance(event, Collision) for event in events)
    return events


def hitches(events):
    return [event.why for event in events if isinstance(event, DutyStopped)]


def test_a_route_calls_at_each_stop_and_reports_only_the_last():
    scene = Scene()
    ship, visited, events = scene.ship("frigate", (500, 500)), set(), []
    scene.do(Assign(ship.id, Route(((530, 500), (530, 530)))))
    while ship.duty:
        events += march(scene)
        visited.add(ship.location)
    assert (530, 500) in visited
    assert [event.ship.location for event in events if isinstance(event, OrderEnded)] == [(530, 530)]


def test_a_patrol_goes_to_and_fro_together():
    scene = Scene()
    ships, sectors = [scene.ship("scout", (500, 500)), scene.ship("troopship", (500, 503))], []
    scene.do(*(Assign(ship.id, BEAT) for ship in ships))
    for _ in range(30):
        march(scene)
        assert distance(ships[0].location, ships[1].location) < 15
        sectors += [ships[0].location[0] // 10] if ships[0].is_at_rest else []
    assert sectors[:3] == [54, 50, 54]


def test_a_patrol_brakes_for_a_new_enemy_holds_its_fire_and_can_go_on():
    scene = Scene()
    ship = scene.ship("frigate", (500, 500))
    scene.ship("tug", (510 + ship.scan_range(scene.rules), 505), RED)
    scene.do(Assign(ship.id, BEAT))
    while not ship.is_paused:
        events = march(scene)
    assert (hitches(events), ship.order, ship.targets) == (["enemy_near"], Stop(), {})
    assert not hitches(march(scene, Pause(ship.id, False), turns=2))


def test_a_watch_wakes_when_it_is_hit():
    scene = Scene()
    ship, foe = scene.ship("dreadnought", (500, 500)), scene.ship("frigate", (505, 500), RED)
    assert not hitches(march(scene, Assign(ship.id, Watch())))
    weapon = next(key for key in scene.rules.weapons if foe.ready(scene.rules, key))
    assert hitches(march(scene, red=[Fire(foe.id, weapon, scene.number(ship))])) == ["hit"]
    assert ship.duty is None


def test_an_escort_keeps_beside_its_charge_and_says_when_that_is_lost():
    scene = Scene()
    charge, escort = scene.ship("troopship", (500, 500)), scene.ship("scout", (500, 504))
    scene.do(Assign(escort.id, Escort(charge.id)), Navigate(charge.id, MoveTo((600, 500))))
    while charge.order:
        march(scene)
        assert distance(charge.location, escort.location) < 10
    assert scene.refusal(Assign(charge.id, Escort(escort.id))) == "Scout 2 is an escort itself."
    charge.velocity = 0.0, -900.0
    assert (hitches(march(scene)), escort.duty) == (["charge_gone"], None)


def test_a_refit_mends_a_ship_and_then_resumes_its_patrol():
    scene = Scene()
    ship = scene.ship("frigate", (880, 905))
    ship.intact[scene.rules.roles["engine"][0]] -= 1
    scene.do(Assign(ship.id, Refit(BEAT)))
    while isinstance(ship.duty, Refit):
        assert not hitches(march(scene))
    assert (ship.damaged, ship.duty.stops) == (0, BEAT.stops)


def test_a_refit_turns_from_a_lost_base_and_stops_if_nothing_is_mended():
    scene = Scene()
    scene.army(2)
    ship = scene.ship("frigate", (700, 700))
    ship.intact[scene.rules.roles["engine"][0]] -= 1
    scene.turn()
    march(scene, Assign(ship.id, Refit()))
    assert sector_of(ship.destination) == sector_of(BASES[2])
    for place in ((605, 605), (995, 995)):
        scene.ship("tug", place, RED)
    assert hitches(march(scene, turns=25)) == ["not_mended"]
    assert sector_of(ship.location) == sector_of(HOMES[0])


def test_a_pause_brakes_and_is_saved_and_a_move_order_overrides():
    scene = Scene()
    ship = scene.ship("frigate", (500, 500))
    march(scene, Assign(ship.id, BEAT))
    march(scene, Pause(ship.id), turns=3)
    assert (ship.is_at_rest, ship.duty) == (True, BEAT)
    assert msgpack.decode(msgpack.encode(scene.state), type=State).sides == scene.state.sides
    march(scene, Pause(ship.id, False))
    assert ship.destination == BEAT.stops[0]
    scene.do(Navigate(ship.id, Stop()))
    assert ship.duty is None


def test_the_queue_buys_in_order_as_money_comes_and_sends_ships_to_the_rally_point():
    scene = Scene()
    scene.ship("tug", (500, 500))
    scene.fund(price(scene.view(), 1))
    march(scene, SetRally((800, 800)), SetQueue(BuildQueue((1, "militia"), repeats=True)))
    assert (scene.side().ships[2].destination, scene.side().armies) == ((800, 800), {})
    scene.fund(price(scene.view(), "militia"))
    march(scene)
    assert (len(scene.side().armies), scene.side().queue.purchases) == (1, (1, "militia"))


def test_the_queue_leaves_the_money_for_repairs():
    scene = Scene()
    scene.ship("frigate", (906, 906)).intact[scene.rules.roles["engine"][0]] -= 1
    scene.fund(price(scene.view(), 1))
    scene.do(SetQueue(BuildQueue((1,))))
    assert not scene.refusal(BuildShip(1))
    assert marching.next_march_command(scene.view()) is None


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (Assign(1, Route(())), "from 1 to 20 stops"),
        (Assign(1, Route(((1000, 0),))), "outside the battle area"),
        (Assign(1, Route(((5, 5), (5, 5)), is_patrol=True)), "two different places"),
        (Assign(1, Escort(1)), "escort itself"),
        (Assign(1, Refit()), "no repairs"),
        (Pause(1), "no standing order"),
        (SetQueue(BuildQueue((7,))), "no such class"),
    ],
)
def test_an_impossible_standing_order_is_refused(command, reason):
    scene = Scene()
    scene.ship("frigate", (500, 500))
    assert reason in scene.refusal(command)


def test_a_computer_that_sits_in_carries_a_patrol_on():
    scene = Scene(controllers=("human", "passive"))
    ship = scene.ship("scout", (500, 500))
    scene.do(Assign(ship.id, BEAT))
    scene.match.lend_seat(0, "normal", turns=3, spares_orders=True)
    while scene.match.awaits_bot:
        scene.match.call_bot()
    assert (ship.duty.is_patrol, ship.location[0] > 500) == (True, True)


def test_a_ship_on_duty_steers_clear_of_a_friend_that_has_come_into_its_way():
    scene = Scene()
    scout = scene.ship("scout", (500, 500))
    march(scene, Assign(scout.id, Route(((560, 500),))))
    ahead = Forecast(scene.view()).tracks[scout.id].points[1]
    scene.ship("tug", location_of(ahead))
    march(scene, turns=14)
    assert scout.duty is None and distance(scout.location, (560, 500)) <= 2
