"""How far a seat's first troops get in the opening turns."""

from typing import NamedTuple

import numpy as np

from rexqt.core.grid import Tile
from rexqt.core.text import Message, term, translate
from rexqt.core.worldmap import FEWEST_IN_REACH
from rexqt.games.rex.specs import Spec
from rexqt.games.rex.tables import Rules
from rexqt.games.rex.world.survey import Survey
from rexqt.worldgen.balance import Tally
from rexqt.worldgen.layers import Field, Mask
from rexqt.worldgen.travel import Paces, turns_from

TURNS = 20


class Expedition(NamedTuple):
    """The types whose travel is counted, by their keys in the rules."""

    troops: str | None
    ferry: str | None

    @classmethod
    def under(cls, rules: Rules) -> "Expedition":
        """The first and cheapest armed type that walks, and the first and cheapest ship that carries it."""

        def first(specs: dict[str, Spec]) -> str | None:
            return min(specs, key=lambda kind: (specs[kind].level, specs[kind].cost.credits), default=None)

        built = {kind: spec for kind, spec in rules.objects.items() if spec.tech and spec.is_mobile}
        armed = {kind: spec for kind, spec in built.items() if spec.is_armed and "land" in spec.surfaces}
        troops = first({kind: spec for kind, spec in armed.items() if "water" not in spec.surfaces} or armed)
        return cls(
            troops, first({k: spec for k, spec in built.items() if spec.is_ship and troops in spec.carries})
        )

    def basis(self, rules: Rules) -> Message:
        if self.troops is None:
            return translate("world", "These rules have no armed type that moves over land.")
        troops = rules.objects[self.troops]
        if self.ferry is None:
            line = translate(
                "world", "Within {turns} turns for {troops} (speed {speed}, slowed by the ground)."
            )
            return line.format(turns=TURNS, troops=term(troops.name), speed=troops.speed)
        ferry = rules.objects[self.ferry]
        return translate(
            "world",
            "Within {turns} turns for {troops} (speed {speed}, slowed by the ground), with {ferry} over the"
            " ocean (speed {knots}; turns to build and board: {wait}; to land: 1).",
        ).format(
            turns=TURNS,
            troops=term(troops.name),
            speed=troops.speed,
            ferry=term(ferry.name),
            knots=ferry.speed,
            wait=ferry.build_turns + 1,
        )


def travel(
    rules: Rules, survey: Survey, starts: list[Tile], by_sea: bool = True, harbours: Mask | None = None
) -> Field:
    """The turns from each start to each tile: infinite beyond `TURNS`.

    Troops board at `harbours` or, with None, on any shore: a start that is a port sends the ferry to them.
    """
    troops, ferry = Expedition.under(rules)
    leaving = np.full(survey.grid.area, np.inf)
    afloat = np.zeros(survey.grid.area, bool)
    boarding = np.inf
    if troops:
        spec = rules.objects[troops]
        leaving = _leaving(rules, troops, survey)
        leaving[survey.roads & (np.isfinite(leaving) | spec.road_bonus)] = 1 / spec.speed
        leaving[starts] = 1 / spec.speed
    if ferry and by_sea:
        afloat = survey.seaways & ~survey.land
        leaving[afloat] = _leaving(rules, ferry, survey)[afloat]
        boarding = rules.objects[ferry].build_turns + 1
    return turns_from(
        survey.grid, Paces(leaving, afloat, boarding, landing=1, harbours=harbours), starts, TURNS
    )


def tallies(rules: Rules, survey: Survey, starts: list[Tile]) -> list[Tally]:
    """What the builder evens out: above all the score's own reach, which comes first.

    The others keep a map from scoring well while one start has its share at the door and another overseas.
    """
    turns = travel(rules, survey, starts)
    in_reach = np.isfinite(turns)
    return [
        Tally(in_reach, weight=40, least=FEWEST_IN_REACH),
        Tally(np.isfinite(travel(rules, survey, starts, by_sea=False)), weight=2, least=FEWEST_IN_REACH),
        Tally(turns <= TURNS / 2, weight=1),
        Tally(in_reach & (turns == turns.min(axis=0)), weight=2),
    ]


def _leaving(rules: Rules, kind: str, survey: Survey) -> Field:
    """The turns that a type takes to leave each tile: infinite where it may not go."""
    speed = rules.objects[kind].speed
    turns: Field = np.array([on.leave / speed if on.may_enter else np.inf for on in rules.figures[kind]])
    return turns[survey.surfaces]
