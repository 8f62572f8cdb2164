"""Real attacks, each with fresh dice, beside the odds that were shown for them."""

from collections import Counter
from typing import NamedTuple

from rexqt.games.rex.commands import Attack
from rexqt.games.rex.events import Attacked
from rexqt.games.rex.rules import odds, scanning
from tests.games.dice import tries
from tests.games.rex.scenes import skirmish


class Case(NamedTuple):
    picture: str
    """The attacker, and the target beside it."""
    hits: tuple[int, int]
    rules: dict | None = None


CASES = {
    "army on tank": Case(".A0 .Tn", (4, 8)),
    "damaged tank in jungle on damaged army in mountains": Case("*T0 ^An", (1, 2)),
    "cruiser on damaged city": Case("~X0 ^Cn", (28, 6)),
    "damaged city on army in swamp": Case(".C0 ,An", (9, 4)),
    "edited rules": Case(
        ",A0 *Tn", (4, 5), {"objects.army.shots": 9, "objects.laser_tank.on": {"jungle": {"being_hit": 97}}}
    ),
}


def fight(case, times):
    """The odds shown, and how often each amount of damage was done."""
    scene = skirmish(case.picture, rules=case.rules)
    attacker, target = scene.at(0), scene.at(1)
    attacker.hits, target.hits = case.hits
    scanning.spot(scene.play(), scene.side, target)
    shown = odds.attack_odds(scene.view, attacker, scene.side.sightings[target.tile], target.tile)
    runs = tries(scene.match, Attack(attacker.id, target.tile), times)
    return shown, Counter(next(event.damage for event in run if isinstance(event, Attacked)) for run in runs)
