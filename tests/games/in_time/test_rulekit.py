import pytest

from rexqt.games.in_time.rulekit import RULE_KIT
from tests.games.in_time.scenes import RULES, rules_with


@pytest.mark.parametrize(
    ("setting", "key"),
    [
        ("units.army.allowed=false", ("units", "army", "captures")),
        ("players.2.buy_points=3", ("players", "2", "buy_points")),
        ("battle.artillery_nearest=7", ("pieces", "catapult", "vs_light", "one")),
    ],
)
def test_rules_that_would_spoil_a_game_draw_a_warning(setting, key):
    assert not list(RULE_KIT.warnings(RULES))
    assert key in [flaw.key for flaw in RULE_KIT.warnings(rules_with(setting))]
