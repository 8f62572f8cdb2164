"""A battle of the campaign: a bundled map, the rules of the same name, and what is told of it."""

from collections.abc import Sequence
from typing import NamedTuple

from rexqt.core.game import Player, Setup
from rexqt.core.text import Message, translate
from rexqt.core.worldmap import WorldMap
from rexqt.files.bundled import bundled
from rexqt.files.maps import SUFFIX, read_map
from rexqt.files.rule_sets import scenario_sets
from rexqt.files.rules import load_rules, override
from rexqt.games.in_time.game import IN_TIME
from rexqt.games.in_time.tables import Rules
from rexqt.lab.series import Plan

LEVELS = {
    "easy": translate("campaign", "easy"),
    "normal": translate("campaign", "normal"),
    "hard": translate("campaign", "hard"),
}
"""Of the foes, from the weakest."""
USUAL_LEVEL = "normal"


class Battle(NamedTuple):
    key: str
    title: Message
    date: Message
    sides: Sequence[Message]
    """By seat. The player's is the first."""
    story: Message
    choice: Message
    """The decision on which it turns."""
    novelty: Message
    """What it is the first to use."""
    advice: Sequence[Message]
    aftermath: Message
    """Told on winning."""

    def world(self) -> WorldMap:
        return read_map(bundled("maps") / IN_TIME.name / f"{self.key}{SUFFIX}")

    def rules(self) -> Rules:
        return load_rules(IN_TIME, scenario_sets(IN_TIME)[self.key])

    def plan(self, player: str, foes: str, seed: int, in_campaign: bool = False) -> Plan:
        """`player` and `foes` are controllers."""
        rules = override(IN_TIME, self.rules(), {"scenario.in_campaign": in_campaign})
        seats = (Player(str(side), foes if seat else player) for seat, side in enumerate(self.sides))
        return Plan(IN_TIME, rules, Setup(tuple(seats), seed), self.world())


def goal(rules: Rules) -> Message:
    if rules.scenario.objective:
        line = translate("campaign", "Capture the {city} by the end of turn {turn}. Nothing else wins.")
    else:
        line = translate("campaign", "Have the top score after turn {turn}, or be the last side standing.")
    return line.format(city=rules.scenario.objective, turn=rules.options.turn_limit)
