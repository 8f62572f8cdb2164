"""Stocks that are not pooled, and the containers that go between them."""

import pytest

from rexqt.games.rex.commands import CancelJob, Load, Pack, Produce, Step, Unpack
from tests.games.rex.scenes import deadly, skirmish


def unpooled(picture, rules=None, **options):
    return skirmish(picture, rules={"pooled": False, **(rules or {})}, **options)


def test_each_base_collects_into_its_own_stock_and_money_is_shared():
    scene = unpooled(".C0 .g . . . .o .V0")
    scene.survey()
    scene.next_turn()
    assert [list(scene.at(n).stock.values()) for n in (0, 6)] == [[21, 20, 20], [0, 0, 1]]
    assert scene.side.credits == 100 + 9 - 2


@pytest.mark.parametrize(("base", "limit"), [(".C0", 200), (".V0", 50)])
def test_a_full_base_collects_and_pays_nothing(base, limit):
    scene = unpooled(f"{base} .g", {"cities.tax": 0})
    scene.survey()
    scene.at(0).stock["grain"] = limit - 1
    scene.next_turn(3)
    assert (scene.at(0).stock["grain"], scene.side.credits) == (limit, 99)


def test_a_city_builds_from_its_own_stock_and_is_refunded_there():
    scene = unpooled(".C0 . .C0")
    scene.do(Produce(1, "army"), Produce(2, "army"))
    assert [scene.at(n).lines["terra"].job.is_paid for n in (0, 2)] == [True, False]
    scene.do(CancelJob(1, "terra"))
    assert [scene.at(n).stock["grain"] for n in (0, 2)] == [20, 0]


def test_a_captured_city_keeps_its_stock():
    scene = unpooled("~X0 .C1 . . . .A1", deadly("battle_cruiser", "guard"), players=("human",) * 2)
    scene.at(1).stock["oil"] = 77
    scene.attack(scene.at(0), 1)
    assert (scene.at(1).owner, scene.at(1).stock) == (0, {"grain": 20, "mineral": 20, "oil": 77})


def test_a_mixed_container_is_hauled_and_unpacked_and_a_waiting_job_starts():
    scene = unpooled(".C0 . .C0")
    porter = scene.add(scene.at(0), "terra_porter")
    scene.do(Produce(2, "army"), Pack(1, {"grain": 3, "mineral": 1}))
    container = scene.view.contents(scene.at(0))[-1]
    scene.do(Load(container.id, porter.id))
    assert (scene.view.load(porter), scene.at(0).stock["grain"]) == (5, 17)
    scene.go_to(porter, 2)
    scene.march()
    scene.do(Unpack(container.id))
    assert (porter.holds, scene.at(2).stock["grain"], scene.at(2).lines["terra"].job.is_paid) == ([], 1, True)


@pytest.mark.parametrize(
    "contents", [{}, {"oil": 0}, {"oil": 6}, {"oil": 3, "grain": 3}, {"oil": 3, "grain": -1}]
)
def test_a_container_holds_one_to_five_units(contents):
    assert unpooled(".C0").refusal(Pack(1, contents)) == "A container holds from 1 to 5 units."


def test_a_container_is_packed_only_in_a_base_that_has_the_goods_and_never_when_pooled():
    scene = unpooled(".V0 .L0")
    assert "has only 0 oil" in scene.refusal(Pack(1, {"oil": 1}))
    assert "packed in a city" in scene.refusal(Pack(2, {"oil": 1}))
    assert "no hauling" in skirmish(".C0").refusal(Pack(1, {"oil": 1}))


def test_a_container_counts_towards_the_ceiling():
    scene = unpooled(".C0", {"ceiling": {"objects": 13, "per_city": 0}})
    scene.do(Pack(1, {"oil": 1}))
    assert "as many units" in scene.refusal(Pack(1, {"oil": 1}))


def test_a_container_may_stand_outside_but_neither_walks_nor_is_unpacked_there():
    scene = unpooled(".C0 ~ ~")
    scene.do(Pack(1, {"oil": 5}), Step(2, 1))
    scene.next_turn()
    assert "cannot move by itself" in scene.refusal(Step(2, 2))
    assert "unpacked in a city" in scene.refusal(Unpack(2))


def test_a_container_is_unpacked_only_where_there_is_room_for_all_of_it():
    scene = unpooled(".C0")
    scene.do(Pack(1, {"oil": 5}))
    scene.at(0).stock["oil"] = 196
    assert "no room for so much oil" in scene.refusal(Unpack(2))
    scene.at(0).stock["oil"] = 195
    scene.do(Unpack(2))
    assert (scene.at(0).stock["oil"], scene.side.units) == (200, {})
