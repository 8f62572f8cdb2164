"""What the rules allow the Neutral Player and deny it. Its seat is played by hand here."""

import pytest

from rexqt.games.rex.commands import Produce, Research, Resign
from rexqt.games.rex.events import Built
from tests.games.rex.scenes import skirmish


def neutral_round(picture, **options):
    scene = skirmish(picture, neutral="human", **options)
    scene.end_round()
    return scene


@pytest.mark.parametrize(
    ("kind", "rules", "turns"),
    [
        ("army", {}, 4),
        ("army", {"neutral.difficulties.standard.build_time_factor": 3}, 6),
        ("guard", {}, 4),
        ("hover_scout", {}, 6),
    ],
)
def test_it_builds_for_nothing_but_takes_longer_over_all_but_guards(kind, rules, turns):
    scene = neutral_round(".Cn . . . .A0", rules=rules)
    scene.do(Produce(scene.at(0).id, kind))
    scene.next_turn(turns - 1)
    assert scene.events(Built, 1) == []
    scene.next_turn()
    assert [(event.kind, event.is_stranded) for event in scene.events(Built, 1)] == [(kind, False)]


def test_it_builds_one_thing_at_a_time_of_its_own_types_and_within_its_levels():
    scene = neutral_round(".Cn . . . .A0")
    city = scene.at(0).id
    assert "does not build" in scene.refusal(Produce(city, "photon_cannon"))
    assert "needs Terra level 2" in scene.refusal(Produce(city, "laser_tank"))
    scene.do(Produce(city, "army"))
    assert "one thing at a time" in scene.refusal(Produce(city, "hover_scout"))


def test_its_cities_have_fuel_without_depots_but_its_units_burn_it_like_any_other():
    scene = neutral_round(".Cn . .An . . .A0")
    army = scene.at(2)
    scene.step(army, 1)
    assert army.fuel == 29
    scene.step(army, 0)
    assert army.fuel == 30


def test_it_knows_the_terrain_but_not_the_enemy():
    scene = neutral_round(".Cn ^ . . . .A0", fog=True)
    neutral = scene.state.sides[-1]
    assert (neutral.terrain, neutral.sightings) == (scene.state.terrain, {})


def test_it_neither_resigns_nor_pays_for_research():
    scene = neutral_round(".Cn . . . .A0")
    assert "never resigns" in scene.refusal(Resign())
    assert "by themselves" in scene.refusal(Research(scene.at(0).id, "aero"))


def test_its_cities_try_for_a_level_as_soon_as_the_wait_ends():
    scene = neutral_round(".Cn . . . .A0", rules={"research.neutral_success": 100})
    scene.next_turn(9)
    assert scene.at(0).top_level == 1
    scene.next_turn()
    assert [(line.level, line.research_turn) for line in scene.at(0).lines.values()] == [(2, 26)] * 3


def test_an_attempt_succeeds_at_its_own_chance_and_a_failure_waits_from_one_turn_to_the_levels_wait():
    scene = neutral_round(" ".join([".Cn"] * 70 + ["."] * 4 + [".A0"]))
    scene.next_turn(10)
    lines = [line for city in scene.state.sides[-1].cities.values() for line in city.lines.values()]
    waits = [line.research_turn - scene.match.turn for line in lines if line.level == 1]
    assert 1 - len(waits) / len(lines) == pytest.approx(0.35, abs=0.08)
    assert set(waits) == set(range(1, 11))
