import pytest

from rexqt.games.rex.commands import Produce, Research
from rexqt.games.rex.events import Researched
from tests.games.rex.scenes import skirmish

SURE = {"research.success": 100, "cities.tax": 0, "start.stock.credits": 1000}


def levels(city):
    return [line.level for line in city.lines.values()]


def test_each_level_has_its_wait_and_price_up_to_the_fifth():
    scene = skirmish(".C0", rules=SURE)
    for level, (wait, price) in enumerate([(10, 40), (15, 80), (20, 140), (25, 220)], start=2):
        assert f"in {wait} turns" in scene.refusal(Research(1, "aero"))
        scene.next_turn(wait)
        before = scene.side.credits
        scene.do(Research(1, "aero"))
        assert (levels(scene.at(0)), before - scene.side.credits) == ([1, level, 1], price)
    assert "highest level" in scene.refusal(Research(1, "aero"))


def test_technologies_advance_together_city_by_city_and_production_goes_on():
    scene = skirmish(".C0 . .C0", rules=SURE | {"research.wait": [0, 1, 1, 1]})
    scene.do(Produce(1, "army"), Research(1, "terra"), Research(1, "hydro"))
    assert (levels(scene.at(0)), levels(scene.at(2))) == ([2, 1, 2], [1, 1, 1])
    assert scene.at(0).lines["terra"].job.kind == "army"


def test_a_failure_forfeits_the_money_and_can_be_tried_again_next_turn_at_the_same_price():
    scene = skirmish(".C0", rules=SURE | {"research.success": 0, "research.wait": [0] * 4})
    scene.do(Research(1, "terra"))
    assert "in 1 turn" in scene.refusal(Research(1, "terra"))
    scene.next_turn()
    scene.do(Research(1, "terra"))
    assert (scene.side.credits, levels(scene.at(0))) == (920, [1, 1, 1])


def test_an_attempt_needs_its_whole_price():
    scene = skirmish(".C0", rules={"research.wait": [0] * 4, "research.price": [101] * 4})
    assert scene.refusal(Research(1, "terra")) == "An attempt costs 101 MC, and you have 100."


def test_every_attempt_has_its_own_three_chances_in_four_even_on_one_turn():
    scene = skirmish(" ".join([".C0"] * 70), rules={"research.wait": [0] * 4, "research.price": [0] * 4})
    for city in scene.side.cities:
        for tech in ("terra", "aero", "hydro") * 2:
            scene.match.submit(Research(city, tech))
    for level in (2, 3):
        results = [event.has_succeeded for event in scene.events(Researched) if event.level == level]
        assert sum(results) / len(results) == pytest.approx(0.75, abs=0.09)
