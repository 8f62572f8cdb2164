"""Aggressiveness: guards, odds and massing."""

import pytest

from tests.games.invasion.ai.scenes import Watched, aggressiveness, field

each_model = pytest.mark.parametrize("model", ["model-2", "model-4", "model-5", "hard"])


def besieged(model, changes):
    """An enemy city lies five hexes off, and three infantry stand between the two."""
    drawing = field(8, 5, x1y2="@0", x3y1="I0", x3y2="I0", x3y3="I0", x6y2="@1")
    return Watched(model, drawing, changes | {"players.1.attack": 1, "players.2.defence": 100}).after(6)


@each_model
@pytest.mark.parametrize(("level", "guards"), [(1, 3), (4, 2), (7, 1), (8, 0)])
def test_the_bolder_it_is_the_fewer_guard_a_threatened_city(model, level, guards):
    scene = besieged(model, aggressiveness(level))
    assert [scene.grid.distance(unit.tile, scene.at(1, 2)) for unit in scene.units()] == [1] * guards


@each_model
def test_guards_stand_inside_a_city_that_they_can_defend(model):
    scene = besieged(model, aggressiveness(4) | {"options.defend_cities": True})
    assert len(scene.view().stack(scene.at(1, 2))) == 2


@each_model
def test_a_city_under_no_threat_has_no_guard(model):
    scene = Watched(model, "@0 I0 . . @n" + " x" * 4, aggressiveness(1)).after(3)
    assert scene.attacks()


@pytest.mark.parametrize("model", ["model-2", "model-3", "model-4", "model-5"])
@pytest.mark.parametrize(
    ("level", "ground", "attacks"), [(4, ".", False), (5, ".", True), (6, "f", False), (7, "f", True)]
)
def test_the_bolder_it_is_the_worse_the_odds_that_it_takes(model, level, ground, attacks):
    """The odds are 50% on plains, and 40% into forest."""
    scene = Watched(model, f"@0 x I0 {ground}I1", aggressiveness(level)).after(1)
    assert bool(scene.attacks()) == attacks


@each_model
def test_the_odds_count_all_attackers_in_reach(model):
    assert Watched(model, "@0 x I0 I1 I0", aggressiveness(1)).after(1).attacks()


@each_model
def test_militia_alone_is_always_fair_game(model):
    assert Watched(model, "@0 x I0 m@n", aggressiveness(1)).after(1).attacks()[0].percent < 30


@pytest.mark.parametrize(("level", "sails"), [(1, False), (10, True)])
def test_a_cautious_computer_waits_for_a_fuller_ferry(level, sails):
    drawing = field(12, 3, "~", x0y1="@0T0I0I0", x10y1=".", x11y1="@1")
    scene = Watched("model-5", drawing, aggressiveness(level)).after(4)
    assert bool(scene.track("transport")) == sails
