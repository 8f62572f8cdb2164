"""One look at the strategic map: who threatens what, and what it is all worth in points of score."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from rexqt.core.grid import Tile
from rexqt.games.in_time import estimates
from rexqt.games.in_time.ai import intelligence
from rexqt.games.in_time.ai.chart import chart_of
from rexqt.games.in_time.ai.intelligence import Foe
from rexqt.games.in_time.ai.levels import Level
from rexqt.games.in_time.ai.plans import Plans
from rexqt.games.in_time.rules import movement
from rexqt.games.in_time.rules.engagements import field_shares
from rexqt.games.in_time.rules.victory import CHALLENGER
from rexqt.games.in_time.specs import UnitSpec
from rexqt.games.in_time.state import City, March, Piece, Unit
from rexqt.games.in_time.view import View

HORIZON = 3
"""Turns for which it counts on keeping a city."""
_SUPPLY = 1.3
"""A supply city is worth this many others."""
_OBJECTIVE = 3
_LAST_CALL = 30
"""The objective is worth this many others, once there is no time for anything else."""
_SIEGE = 6
"""Turns to allow for taking the objective, besides the march."""


class Clash(NamedTuple):
    """As the attacker sees it."""

    chance: float
    profit: float
    """Of the casualties on both sides."""


def is_static(spec: UnitSpec) -> bool:
    return spec.holds > 0 and not spec.replenishes and not spec.captures


class Situation:
    def __init__(self, view: View, plans: Plans, level: Level) -> None:
        self.view, self.plans, self.level = view, plans, level
        self.rules, self.agenda, self.cup = view.rules, plans.agenda, plans.cup
        self.chart = chart_of(view)
        self.turns_left = view.rules.options.turn_limit - view.public.turn
        """After this one."""

    @cached_property
    def foes(self) -> list[Foe]:
        """The mightiest first."""
        foes = intelligence.sighted(self.view, self.plans)
        if self.level.foresight:
            foes += intelligence.recruits(self.view, self.plans)
        return sorted(foes, key=lambda foe: -foe.might)

    @cached_property
    def idle(self) -> list[Unit]:
        """The units that may yet move in this phase, but for any that a person has sent on a march."""
        units = (unit for unit in self.view.side.units.values() if not isinstance(unit.order, March))
        return [unit for unit in units if unit.id not in self.agenda.done and unit.left != 0]

    @cached_property
    def is_last_call(self) -> bool:
        """Whether it must go for the objective now, or lose."""
        objective = self.view.public.objective
        if objective is None or self.view.seat != CHALLENGER:
            return False
        marches = sorted(self.turns_to(unit, objective) for unit in self.view.side.units.values())
        return self.turns_left <= _SIEGE + (marches[len(marches) // 2] if marches else 0)

    def might(self, *units: Unit) -> float:
        return sum(intelligence.might_of(self.rules, unit.pieces) for unit in units)

    def stride(self, unit: Unit) -> int:
        return movement.allowance(self.rules, unit.kind, len(unit.pieces))

    def turns_to(self, unit: Unit, tile: Tile) -> float:
        return float(self.chart.away_from(unit.tile)[tile]) / self.stride(unit)

    def threats(self, tile: Tile, turns: int = 1) -> list[Foe]:
        """Those that could be there so soon, the mightiest first."""
        if self.view.is_water(tile):
            return []
        beside = self.view.grid.neighbours(tile)
        return [
            foe
            for foe in self.foes
            if self.chart.away_from(foe.tile)[tile] <= turns * foe.stride or foe.tile in beside
        ]

    def worth(self, city: City) -> float:
        """Of having it and not losing it. A rival's loss counts as a gain."""
        view, is_own = self.view, city.owner == self.view.seat
        if city.tile == view.public.objective:
            is_vital = self.is_last_call or view.seat != CHALLENGER
            if is_own or view.seat == CHALLENGER:
                return self.rules.cities.most * HORIZON * (_LAST_CALL if is_vital else _OBJECTIVE)
        turns = min(HORIZON, self.turns_left)
        if city.owner is None:
            return (city.value + self.turns_left) * 2 * turns
        # A rival that moves later has yet to score it in this turn.
        denied = min(HORIZON, self.turns_left + (city.owner > view.seat))
        points = (city.value + self.turns_left / 2) * (turns + denied)
        return points * (_SUPPLY if city.is_supply and self.turns_left > 1 else 1)

    def clash(
        self, attackers: Sequence[Piece], defenders: Sequence[Piece], tile: Tile, is_commanded: bool = False
    ) -> Clash:
        rules = self.rules
        shares = field_shares(rules, self.view.public, tile)
        chance, lost, killed = estimates.forecast(rules, attackers, defenders, shares, is_commanded)
        prices = [sum(rules.pieces[p.kind].cost for p in camp) / len(camp) for camp in (attackers, defenders)]
        # A casualty scores at once, and is missed for as long as the game goes on.
        weight = 1 + min(1, self.turns_left / HORIZON)
        return Clash(chance, weight * (killed * prices[1] - lost * prices[0]))
