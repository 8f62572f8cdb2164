import pytest

from rexqt.games.in_time import marching
from rexqt.games.in_time.commands import EndPhase, GiveOrder, Move
from rexqt.games.in_time.events import Halted, UnitDestroyed
from rexqt.games.in_time.rules import movement, routes
from rexqt.staff.orders import GoTo, Standby, Wait
from tests.games.in_time.scenes import RULES, Scene, along, at


def march(scene):
    while command := marching.next_command(scene.view()):
        scene.do(command)


@pytest.mark.parametrize(("pieces", "hexes"), [(4, 6), (5, 4), (8, 4), (9, 2), (12, 2)])
def test_a_larger_army_crosses_fewer_plains(pieces, hexes):
    scene = Scene()
    army = scene.put(0, at(0), pieces=pieces)
    assert "too few" in scene.refusal(Move(army.id, along(0, hexes + 1)))
    scene.do(Move(army.id, along(0, hexes)))
    assert (army.tile, army.left) == (at(hexes), 0)


def test_other_units_keep_their_pace_however_full():
    assert [movement.allowance(RULES, kind, 12) for kind in ("camouflage", "headquarters")] == [8, 8]


def test_each_ground_has_its_cost_and_roads_override_it():
    view = Scene("+ ~ . C n f r ^ =").view()
    assert [movement.entry_cost(view, at(column)) for column in range(9)] == [1, 1, 2, 2, 4, 4, 6, 8, 1]


def test_a_slow_army_enters_mountains_only_as_its_single_step():
    scene = Scene(". + ^ .")
    far, near = scene.put(0, at(0), pieces=9), scene.put(0, at(1), pieces=9)
    assert "too few" in scene.refusal(Move(far.id, along(0, 2)))
    scene.do(Move(near.id, along(1, 2)))
    assert not routes.reachable(scene.view(), near)


def test_recon_spends_all_its_points_on_two_roads_a_forest_a_river_and_plains():
    scene = Scene(". + + f r .")
    recon = scene.put(0, at(0), "recon")
    scene.do(Move(recon.id, along(0, 5)))
    assert recon.left == 0


def test_points_are_never_saved():
    scene = Scene()
    army = scene.put(0, at(0))
    scene.do(Move(army.id, along(0, 1)))
    scene.pass_turns()
    assert movement.points_left(scene.view(), army) == 12


@pytest.mark.parametrize(("ground", "hexes"), [(". + + +", 2), (". ~ ~ ~", 2), (". . + +", 1), (". ^ +", 1)])
def test_a_static_defence_goes_two_hexes_by_road_or_water_and_otherwise_one(ground, hexes):
    scene = Scene(ground)
    sdu = scene.put(0, at(0), "sdu")
    assert max(tile for tile in routes.reachable(scene.view(), sdu) if tile < at(0, 1)) == at(hexes)


def test_a_unit_that_takes_to_water_lands_next_turn_and_never_in_a_city():
    scene = Scene(". ~ C\n . .")
    army = scene.put(0, at(0))
    scene.do(Move(army.id, (at(1),)))
    assert "until next turn" in scene.refusal(Move(army.id, (at(1, 1),)))
    scene.pass_turns()
    assert "from water into a city" in scene.refusal(Move(army.id, (at(2),)))
    scene.do(Move(army.id, (at(1, 1), at(2))))


def test_no_attack_starts_from_water_or_enters_it():
    scene = Scene("~ . . ~")
    afloat, ashore = scene.put(0, at(0)), scene.put(0, at(2))
    scene.put(1, at(1)), scene.put(1, at(3))
    assert "No attack" in scene.refusal(Move(afloat.id, (at(1),)))
    assert "No attack" in scene.refusal(Move(ashore.id, (at(3),)))


def test_two_units_may_stop_in_a_hex_and_a_third_pass_through():
    scene = Scene()
    scene.put(0, at(1)), scene.put(0, at(1))
    third = scene.put(0, at(0))
    assert "No more" in scene.refusal(Move(third.id, along(0, 1)))
    scene.do(Move(third.id, along(0, 2)))


def test_entering_an_enemy_s_hex_ends_the_move_and_only_two_may():
    scene = Scene()
    first, second, third = scene.put(0, at(0)), scene.put(0, at(0)), scene.put(0, at(2))
    scene.put(1, at(1))
    assert "ends a unit's move" in scene.refusal(Move(first.id, along(0, 2)))
    scene.do(Move(first.id, (at(1),)), Move(second.id, (at(1),)))
    assert scene.view().side.attacks == [at(1)]
    assert not routes.reachable(scene.view(), first)
    assert "No more" in scene.refusal(Move(third.id, (at(1),)))


def test_recon_cannot_attack_and_dies_without_a_battle_if_caught_alone():
    scene = Scene()
    recon, army = scene.put(0, at(0), "recon"), scene.put(0, at(2))
    scene.put(1, at(1), "recon")
    assert "cannot attack" in scene.refusal(Move(recon.id, (at(1),)))
    scene.do(Move(army.id, (at(1),)))
    assert (scene.view(1).side.units, scene.view().side.attacks, scene.score()) == ({}, [], 4)
    assert [event.fate for event in scene.heard(1, UnitDestroyed)] == ["caught"]


def test_a_move_stops_when_an_enemy_comes_in_sight_and_cannot_be_undone():
    scene = Scene()
    army = scene.put(0, at(0))
    scene.put(1, at(5))
    scene.do(Move(army.id, along(0, 6)))
    assert (army.tile, army.left) == (at(3), 6)
    assert scene.heard(0, Halted)[0].reason == "enemy_sighted"
    assert "showed you something new" in str(scene.match.undo())


def test_an_alarmed_unit_goes_on_until_it_has_room_to_stop():
    scene = Scene()
    army = scene.put(0, at(0))
    scene.put(0, at(1), "sdu"), scene.put(0, at(1), "sdu"), scene.put(1, at(3))
    scene.do(Move(army.id, along(0, 4)))
    assert army.tile == at(2)


def test_a_hidden_enemy_changes_no_route():
    clear, ambushed = Scene(), Scene()
    ambushed.put(1, at(4))
    shown = [routes.journey(scene.view(), scene.put(0, at(0)), at(9)) for scene in (clear, ambushed)]
    assert shown[0] == shown[1] == [along(0, 6), along(6, 9)]


def test_every_hex_shown_as_reachable_is_and_a_journey_agrees():
    scene = Scene(". + f ~ ~ .\n n + ~ ~ C\n. r = ^ .")
    army = scene.put(0, at(1, 1), pieces=5)
    scene.put(0, at(1)), scene.put(0, at(1)), scene.put(1, at(2, 2))
    legs = routes.reachable(scene.view(), army)
    assert all(scene.refusal(Move(army.id, leg.route)) == "None" for leg in legs.values())
    nearby = set(scene.view().grid.within(army.tile, 5)) - {army.tile}
    assert {tile for tile in nearby if len(routes.journey(scene.view(), army, tile) or ()) == 1} == set(legs)


def test_a_march_crosses_the_sea_in_the_turns_that_were_shown():
    scene = Scene("\n".join([". ~ ~ ~ . ."] * 16))
    army = scene.put(0, at(0))
    assert routes.journey(scene.view(), army, at(5)) == [along(0, 3), along(3, 5)]
    scene.do(GiveOrder(army.id, GoTo(at(5))))
    march(scene)
    scene.pass_turns()
    march(scene)
    assert (army.tile, army.order) == (at(5), None)


def test_a_march_never_attacks_and_says_that_it_has_stopped():
    scene = Scene()
    army = scene.put(0, at(0))
    scene.put(1, at(2))
    scene.do(GiveOrder(army.id, GoTo(at(2))))
    march(scene)
    assert (army.order, scene.view().side.attacks) == (None, [])
    assert scene.heard(0, Halted)[0].reason == "enemy_ahead"


def test_waiting_lasts_a_phase_and_standby_until_an_enemy_appears():
    scene = Scene()
    waiter, sentry, enemy = scene.put(0, at(0, 9)), scene.put(0, at(0)), scene.put(1, at(3))
    scene.do(GiveOrder(waiter.id, Wait()), GiveOrder(sentry.id, Standby()))
    assert marching.idle_units(scene.view()) == []
    scene.pass_turns()
    assert marching.idle_units(scene.view()) == [waiter]
    scene.do(EndPhase(), Move(enemy.id, (at(2),)), EndPhase())
    assert marching.idle_units(scene.view()) == [waiter, sentry]
