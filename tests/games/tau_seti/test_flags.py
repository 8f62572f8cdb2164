from rexqt.games.tau_seti.commands import Fire, Navigate, Tow
from rexqt.games.tau_seti.flags import base_status, flags
from rexqt.games.tau_seti.ships import Accelerate, Follow, MoveTo, Stop
from tests.games.tau_seti.scenes import BLUE, RED, Scene


def test_flags_tell_each_ships_state_and_orders():
    scene = Scene()
    mending = scene.ship("tug", (903, 903), eng=0)
    scene.turn()
    leader, follower = scene.ship("frigate", (500, 500)), scene.ship("tug", (503, 500))
    hulk, braking = scene.ship("scout", (506, 500), rct=0), scene.ship("scout", (300, 300), velocity=(1, 0))
    runaway, enemy = scene.ship("scout", (995, 300)), scene.ship("scout", (520, 500), RED)
    scene.do(
        Navigate(leader.id, MoveTo((600, 600))),
        Fire(leader.id, "lrl", scene.number(enemy)),
        Navigate(follower.id, Follow(leader.id)),
        Tow(follower.id, hulk.id),
        Navigate(braking.id, Stop()),
        Navigate(runaway.id, Accelerate(50, 90)),
    )
    shown = [
        " ".join(flags(scene.view(), ship)) for ship in (mending, leader, follower, hulk, braking, runaway)
    ]
    assert shown == ["RPR", "EMY WPN MVT", "FLL TOW", "RCT TOW", "STP", "DNG ACC"]


def test_an_enemy_with_nothing_left_raises_no_flag():
    scene = Scene()
    ship = scene.ship("frigate", (500, 500))
    scene.ship("scout", (505, 500), RED, rct=0, eng=0, scn=0)
    assert flags(scene.view(), ship) == []


def test_a_bases_colour_needs_a_scan_or_an_army_there():
    scene = Scene()

    def colours():
        return [base_status(scene.view(seat), 1) for seat in (BLUE, RED)]

    scene.ship("scout", (355, 455))
    assert colours() == ["empty", "unknown"]
    army = scene.army(1, RED)
    assert colours() == ["wapadoop", "wapadoop"]
    scene.army(1, BLUE)
    assert colours() == ["contested", "contested"]
    army.base = 2
    scene.settle()
    assert colours() == ["eccapoop", "unknown"]
