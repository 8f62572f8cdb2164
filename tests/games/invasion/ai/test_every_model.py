"""Whatever the rules and the map, each model gives no refused command and finishes its round."""

import pytest

from rexqt.core.game import Player, Setup
from rexqt.core.start import start_match
from rexqt.files.maps import bundled_maps
from rexqt.files.rules import load_rules, override
from rexqt.games.invasion.game import INVASION
from tests.games.invasion.ai.scenes import Watched

MODELS = ("model-1", "model-2", "model-3", "model-4", "model-5", "hard")
RULES = load_rules(INVASION)
BRISK = {"cities.industry": 1500, "world.cities": 150}
MOST_CALLS = 2000
"""In a turn. A match ends a round that takes far more, which would hide the fault."""

OPTIONAL = [kind for kind, spec in RULES.units.items() if not spec.essential]
CASES = {
    "bare": {f"units.{kind}.available": False for kind in OPTIONAL}
    | {f"options.{name}": False for name in ("stacking", "fortification", "land_mines", "sea_mines")},
    "defended": {"options.defend_cities": True, "options.wrap": "east-west"},
    "unstacked": {"options.stacking": False, "options.wrap": "both"},
    "no captors": {f"units.{kind}.captures": False for kind in ("infantry", "armor", "air_cavalry")},
    "flying militia": {"combat.militia": "air_cavalry", "units.fighter.range": 1, "units.bomber.range": 250},
    "odd movers": {
        "units.infantry.speed": 3,
        "units.infantry.entry.ocean": 1000,
        "units.armor.cost": 1,
        "units.armor.entry.shallows": 60,
        "units.transport.capacity": 1,
        "units.destroyer.captures": True,
        "units.destroyer.entry.plains": 60,
    },
}


def play(match, turns):
    while match.awaits_bot and (turn := match.turn) <= turns:
        calls = 0
        while match.awaits_bot and match.turn == turn:
            match.call_bot()
            calls += 1
            assert calls < MOST_CALLS
    assert match.refused == 0
    assert INVASION.audit(match.rules, match.state) is None


@pytest.mark.parametrize("changes", CASES.values(), ids=CASES)
def test_they_play_by_any_rules(changes):
    rules = override(INVASION, RULES, BRISK | changes)
    match, _ = start_match(INVASION, rules, Setup(tuple(Player(bot, bot) for bot in MODELS), 1, 24, 18))
    play(match, 7)
    assert all(rules.units[kind].available for kind in INVASION.census(match.state).built)


@pytest.mark.parametrize("world", bundled_maps("invasion"))
def test_eight_play_on_each_bundled_map(world):
    players = tuple(Player(f"Seat {seat}", bot) for seat, bot in enumerate((*MODELS, "normal", "hard")))
    rules = override(INVASION, RULES, BRISK)
    play(start_match(INVASION, rules, Setup(players, 1), bundled_maps("invasion")[world])[0], 2)


@pytest.mark.parametrize("bot", MODELS[-2:])
@pytest.mark.parametrize(
    "drawing",
    ["@0 . @0 . . @n", "@0 T0 ~ @0 . D0 . @n", "@0I0F0 x @n"],
    ids=["no port", "lakes", "walled in"],
)
def test_with_no_sea_to_sail_they_build_no_ships(bot, drawing):
    scene = Watched(bot, drawing + " x" * 60, BRISK, known=False)
    scene.next_turn(6)
    assert not any(RULES.units[kind].is_ship for kind in scene.built())
