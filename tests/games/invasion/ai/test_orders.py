"""The fifth model gives the orders that a person gives, and the staff carries them out."""

import pytest
from msgspec import msgpack

from rexqt.games.invasion.ai.admiral import HardMemory, charts
from rexqt.games.invasion.commands import Command, GiveOrder, Step
from rexqt.staff.missions.plans import Ferry, Operation, SetMission
from rexqt.staff.orders import Escort, Explore, Refit, Waypoints
from tests.games.invasion.ai.scenes import Watched, field
from tests.games.invasion.ai.test_admiral import sea
from tests.games.invasion.scenes import SURE_TO_WIN, Scene

ISLAND = {f"x{x}y{y}": "." for x in range(9, 13) for y in range(5)}
INVASION = sea(13, **ISLAND | {"x2y2": "T0I0I0", "x1y0": "D0", "x12y2": "@1"})
both = pytest.mark.parametrize("bot", ["normal", "hard"])


def given(scene, kind):
    return [each for each in scene.match.journal.commands(Command) if isinstance(each, kind)]


def orders(scene):
    return {type(command.order) for command in given(scene, GiveOrder)}


def is_steered_by_the_staff(scene, unit):
    """Only the staff's steps are wary."""
    steps = [step for step in given(scene, Step) if step.unit == unit.id]
    return steps and all(step.is_wary for step in steps)


@both
def test_it_invades_by_an_operation_with_an_escort(bot):
    scene = Watched(bot, INVASION, SURE_TO_WIN)
    ferry, destroyer = scene.unit("transport"), scene.unit("destroyer")
    [operation] = scene.after(1).side.missions.values()
    assert isinstance(operation, Operation)
    assert (operation.target, operation.units) == (scene.at(12, 2), (ferry.id, *ferry.holds))
    assert isinstance(destroyer.order, Escort)
    assert destroyer.order.ward == ferry.id
    assert scene.after(8).match.outcome.winner == 0
    assert "land" in [command.report for command in given(scene, SetMission)]
    assert is_steered_by_the_staff(scene, ferry)
    assert not scene.side.missions


@both
def test_it_lands_by_a_ferry_route_where_it_has_seen_troops_but_no_city(bot):
    scene = Watched(bot, sea(13, **ISLAND | {"x2y2": "T0I0I0", "x11y4": "I1", "x12y4": "F0", "x0y0": "x"}))
    scene.play.remove(scene.unit("fighter"))
    scene.settle()
    ferry = scene.unit("transport")
    [route] = scene.after(1).side.missions.values()
    assert isinstance(route, Ferry)
    assert [passenger.unit for passenger in route.passengers] == ferry.holds
    assert not scene.after(4).side.missions
    assert not ferry.holds


@both
@pytest.mark.parametrize(
    "drawing", [sea(x3y2="D0", x11y4="@n"), field(9, 9, x0y0="@0", x4y4="I0", x8y8="@n")]
)
def test_ships_and_troops_are_told_to_explore(bot, drawing):
    scene = Watched(bot, drawing, known=False).after(2)
    assert Explore in orders(scene)
    assert is_steered_by_the_staff(scene, scene.unit())


@both
def test_troops_are_sent_to_a_city_and_a_damaged_ship_to_refit(bot):
    scene = Watched(bot, sea(x4y2="C0", **{f"x{x}y0": "." for x in range(6)} | {"x0y0": "I0", "x6y0": "@n"}))
    cruiser, troops = scene.unit("cruiser"), scene.unit("infantry")
    cruiser.hits = 2
    scene.after(1)
    assert (type(cruiser.order), type(troops.order)) == (Refit, Waypoints)
    assert is_steered_by_the_staff(scene, cruiser)
    assert is_steered_by_the_staff(scene, troops)


def test_a_memory_saved_after_every_call_plays_the_same_invasion():
    plain, saved = (Watched("hard", INVASION, SURE_TO_WIN) for _ in range(2))
    call = saved.match.call_bot

    def call_and_save():
        call()
        saved.match.memories[0] = msgpack.decode(msgpack.encode(saved.memory), type=HardMemory)

    saved.match.call_bot = call_and_save
    assert saved.after(5).match.state_hash() == plain.after(5).match.state_hash()


def test_a_regent_leaves_the_persons_operation_as_it_is():
    scene = Scene(INVASION, known=True)
    units = tuple(unit.id for unit in reversed(scene.units()))
    operation = Operation(
        units=units, target=scene.at(12, 2), rendezvous=scene.at(2, 2), beach=scene.at(9, 0), owner=1
    )
    assert scene.match.submit(SetMission(1, operation)) is None
    scene.match.lend_seat(0, "hard")
    while scene.match.to_act == 0:
        scene.match.call_bot()
    [kept] = scene.state.sides[0].missions.values()
    assert (kept.units, kept.beach, kept.stage) == (units, operation.beach, "sail")
    assert scene.match.refused == 0


def test_a_round_that_was_saved_with_its_units_on_a_rota_is_finished():
    scene = Watched("hard", sea(x3y2="D0", x11y4="@n"), known=False).after(1)
    ship = scene.unit()
    ship.moves, scene.state.public.acting = 60, 0
    scene.memory.turn, scene.memory.units, start = scene.state.public.turn, [ship.id], ship.tile
    charts.survey(scene.match.view(0), scene.memory)
    while scene.match.to_act == 0:
        scene.match.call_bot()
    assert ship.tile != start
