"""Real attacks, each with fresh dice, beside the odds that were shown for them."""

from typing import NamedTuple

from rexqt.games.invasion.commands import Step
from rexqt.games.invasion.events import Battle
from rexqt.games.invasion.rules import odds
from tests.games.dice import tries
from tests.games.invasion.scenes import Scene


class Case(NamedTuple):
    drawing: str
    """The attacker, and its target beside it."""
    hits: tuple[int, int] | None = None
    rules: dict | None = None


CASES = {
    "infantry in hills on armor in mountains": Case("hI0 mA1"),
    "armor on a neutral city in forest": Case("A0 f@n"),
    "damaged submarine on damaged battleship": Case("S0 W1", (1, 7)),
    "fighter on bomber, with handicaps": Case(
        "F0 B1", rules={"players.1.attack": 35, "players.2.defence": 90}
    ),
    "edited rules": Case(
        "C0 jI1", (5, 9), {"units.infantry.hits": 12, "units.infantry.cover": {"jungle": -15}}
    ),
}


def fight(case, times):
    """The chance shown, and how many of the fights were won."""
    scene = Scene(case.drawing, case.rules)
    if case.hits:
        scene.hurt(scene.unit(), case.hits[0])
        scene.hurt(scene.unit(seat=1), case.hits[1])
    shown = odds.attack_odds(scene.view(), scene.unit(), 1).chance
    runs = tries(scene.match, Step(scene.unit().id, 1), times)
    return shown, sum(event.is_won for run in runs for event in run if isinstance(event, Battle))
