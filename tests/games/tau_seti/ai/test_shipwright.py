import pytest

from rexqt.games.tau_seti import designs
from rexqt.games.tau_seti.ai.memory import Lessons
from rexqt.games.tau_seti.ai.shipwright import Foe, design
from rexqt.games.tau_seti.rules import yard
from tests.games.tau_seti.ai.table import Table
from tests.games.tau_seti.scenes import RULES, rules_with


@pytest.mark.parametrize("purpose", ["scout", "tug", "lander", "guard", "warship", "striker"])
def test_every_design_is_allowed_and_can_move(purpose):
    modules = design(RULES, purpose, 700, Foe())
    assert yard.check_design(RULES, modules) is None
    assert designs.maxa(RULES, modules) > 0
    assert designs.cost(RULES, modules) <= 700


def test_a_lander_grows_to_carry_an_army_under_edited_rules():
    rules = rules_with("ground.modules_per_army=25")
    assert designs.capacity(rules, design(rules, "lander", 0, Foe())) == 1


def test_a_weapon_that_is_edited_to_be_poor_value_is_left_out():
    assert "srm" in design(RULES, "warship", 700, Foe())
    assert "srm" not in design(rules_with("modules.srm.cost=200"), "warship", 700, Foe())


def test_it_answers_lasers_with_shields_and_missiles_with_point_defence():
    burnt, shelled = (
        design(RULES, "warship", 700, Foe.from_lessons(lessons))
        for lessons in (Lessons(laser_damage=900), Lessons(missile_damage=900))
    )
    assert burnt.get("shd", 0) > shelled.get("shd", 0)
    assert shelled.get("pdf", 0) > burnt.get("pdf", 0)


def guard_of(bot, lessons):
    table = Table(bot, ru=700)
    table.memory.lessons = lessons
    table.orders()
    return table.built("guard")[0].design.modules


@pytest.mark.parametrize(("bot", "counters"), [("level-6", False), ("level-7", True)])
def test_only_the_higher_levels_build_to_what_they_have_seen(bot, counters):
    burnt, shelled = guard_of(bot, Lessons(laser_damage=900)), guard_of(bot, Lessons(missile_damage=900))
    assert (burnt != shelled) == counters
