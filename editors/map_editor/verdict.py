"""What a game makes of a map. There is no Qt here, so a worker process starts quickly."""

from typing import Any, NamedTuple

from editors.map_editor.draft import Bytes, Draft
from rexqt.core.worldmap import Fairness, Problem, WorldMap


class Verdict(NamedTuple):
    problems: list[Problem]
    fairness: Fairness
    has_score: bool
    """A map without starts or cities of its own gets them from the game, so there is nothing to score."""


def judge(rules: Any, plan: WorldMap, features: Bytes) -> Verdict:
    draft = Draft(plan, features)
    world = draft.world()
    fairness = draft.kit.fairness(rules, world)
    return Verdict(draft.kit.problems(rules, world), fairness, bool(fairness.starts and world.cities))
