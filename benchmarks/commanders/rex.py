"""The scripted player of Imperium Rex.

Governors build, research and trade. New troops join one group and new aircraft another, and all defend
their city. Whenever enough of a group are free, it selects the group and points at a city.
"""

from collections.abc import Sequence
from math import inf
from typing import Any

from commanders.commander import TURNS_BETWEEN_LOOKS, Commander
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.games.rex import commands as rex
from rexqt.games.rex import defending
from rexqt.games.rex.ai.normal import appraisal
from rexqt.games.rex.forces import Forces
from rexqt.games.rex.state import City, Unit
from rexqt.staff.charters import Charter, Posting, charter_of
from rexqt.staff.missions import proposals, sorties
from rexqt.staff.missions.plans import Operation
from rexqt.staff.missions.ways import way_to_fire
from rexqt.staff.orders import Defend, Explore, Standby

_TROOPS, _AIRCRAFT = 1, 2
"""The numbers of their groups."""
_POSTINGS = (
    Posting("defend", group=_TROOPS),
    Posting("defend", "aero_fighter", group=_AIRCRAFT),
    Posting("defend", "gunship", group=_AIRCRAFT),
    Posting("explore", "hover_scout", steers_round=True),
)
_ODDS, _HOST = 85, 20
_OPENING, _LONGEST_MARCH = 30, 10
_MARGIN, _MARGIN_OF_RELIEF = 1.3, 0.45
"""The strength that it sends at a city, against that of its defence; and that which follows another force."""
_ON_FOOT = 0.7
"""What troops count for after the opening, as they come late and in file."""
_ONE_WAY = 0.5
"""What aircraft count for that could not come back."""


class RexCommander(Commander):
    commands, forces_of = rex, Forces
    size, preset, policy = (80, 50), "pangaea", "expand"
    explore = Explore(steers_round=True)

    def is_scout(self, kind: str) -> bool:
        return bool(self.view.rules.objects[kind].surveys)

    def charter_for(self, city: City) -> Any:
        side, charter = self.view.side, Charter(postings=_POSTINGS, policy=self.policy)
        if side.headquarters is None and city is max(side.cities.values(), key=lambda each: each.hits):
            return rex.ChooseHeadquarters(city.id)
        return None if charter_of(city) == charter else rex.SetCharter(city.id, charter)

    def provide(self) -> None:
        """Now and then its sleeping scouts look again."""
        self.sent_exploring.clear()
        if self.match.turn % (2 * TURNS_BETWEEN_LOOKS) == 0:
            units = self.view.side.units.values()
            sleepers = (unit for unit in units if self.is_scout(unit.kind) and unit.order == Standby())
            self.give_all([rex.GiveOrder(unit.id, self.explore) for unit in sleepers if unit.fuel])

    def rest(self, id: PieceId) -> Any:
        """A defender that keeps stopping for want of fuel is left to stand by."""
        view, unit = self.view, self.view.side.units[id]
        order = rex.GiveOrder(id, Defend(defending.post_for(view, unit)))
        stands_by = self.is_scout(unit.kind) or self.tally["end turn"] > 1
        return super().rest(id) if stands_by or self.post.check(order) else order

    def is_worth_trying(self, percent: int, operation: Operation) -> bool:
        """The odds are those of one force alone, and suppose the worst of a city with many defenders."""
        return percent >= _ODDS or len(operation.units) >= _HOST or self.is_relief(operation.target)

    def is_relief(self, target: Tile, turns: float = inf) -> bool:
        """Whether another force will be there within some turns."""
        others = (mission for mission in self.view.side.missions.values() if mission.target == target)
        return any(other.arrival <= self.match.turn + turns for other in others)

    def plan_operations(self) -> None:
        for number in (_AIRCRAFT, _AIRCRAFT, _TROOPS):
            forces, group = Forces(self.view), self.view.side.groups.get(number)
            busy = {id for mission in forces.missions.values() for id in mission.members}
            members = [forces.units[id] for id in (group.members if group else ()) if id in forces.units]
            free = [unit for unit in members if forces.is_idle(unit) and unit.id not in busy]
            due = (tile for tile in forces.objectives if self.next_look.get(tile, 0) <= self.match.turn)
            is_worth_an_order = len(free) > max(1, len(self.view.side.cities) // 2)
            efforts = {tile: self.effort(forces, free, tile) for tile in due if is_worth_an_order}
            if min(efforts.values(), default=inf) < inf:
                self.tally["selection"] += 1
                target = min(efforts, key=efforts.__getitem__)
                self.launch(proposals.propose(forces, target, among=[unit.id for unit in members]))

    def effort(self, forces: Forces, free: Sequence[Unit], target: Tile) -> float:
        """The turns until enough could be there, and more for a strong city; infinite if they cannot."""
        view, walkers = self.view, {unit.kind: unit for unit in free if forces.role(unit) == "troops"}
        ways = {kind: way_to_fire(forces, unit, target) for kind, unit in walkers.items()}
        is_far = not any(sorties.can_serve(forces, unit, target) for unit in free if unit.kind not in ways)

        def arrival(unit: Unit) -> tuple[float, float]:
            strength = appraisal.strength(view, unit)
            if unit.kind in ways:
                share = _ON_FOOT if forces.turn > _OPENING else 1
                return ways[unit.kind].turns(unit.tile), share * strength
            flight = forces.grid.distance(unit.tile, target) / forces.pace(unit)
            if sorties.can_serve(forces, unit, target):
                return flight, strength
            return flight if is_far and sorties.can_reach(forces, unit, target) else inf, _ONE_WAY * strength

        defence, strength = appraisal.defence(view, target), 0.0
        for turns, more in sorted(map(arrival, free)):
            strength, is_relief = strength + more, self.is_relief(target, turns)
            if turns <= _LONGEST_MARCH and strength >= defence * (
                _MARGIN_OF_RELIEF if is_relief else _MARGIN
            ):
                return turns + defence / 4 - 4 * is_relief
        return inf
