"""The scripted player of Invasion Force."""

from collections.abc import Iterator
from typing import Any

from commanders.commander import TURNS_BETWEEN_LOOKS, TURNS_OF_REST, Commander
from rexqt.client.invasion.reach import is_stranded
from rexqt.core.grid import Tile
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.invasion import commands as invasion
from rexqt.games.invasion.forces import Forces as InvasionForces
from rexqt.games.invasion.rules.charters import products
from rexqt.staff.charters import Charter, Policy, Posting, charter_of
from rexqt.staff.missions import proposals
from rexqt.staff.missions.plans import Operation, mission_of
from rexqt.staff.missions.ways import way_to_fire
from rexqt.staff.orders import Explore, GoHome, Standby

_PLANS_A_TURN = 4
_ODDS, _A_TOSS = 60, 45
"""The least at which it starts a small operation: against a rival's city, and a free one."""
_HOST = 4
"""So many units are sent whatever the odds."""
_OPENING = 3
"""Until it has so many cities, and for a few turns only, its new troops explore."""
_ARMING = 14
"""With so many cities it builds armor."""
_FIRST_SHIPS = ("destroyer", "transport"), ("transport", "destroyer")
"""The queues of its first two ports."""
_FEW_CITIES = 6


class InvasionCommander(Commander):
    commands, forces_of = invasion, InvasionForces
    size, preset, policy = (60, 40), "continents", "balanced"

    def __init__(self, match: Any) -> None:
        super().__init__(match)
        self.yards: set[int] = set()

    def explores(self, unit: Any) -> bool:
        """So do troops, while it knows few cities to take."""
        forces = InvasionForces(self.view)
        is_blind = len(forces.objectives) <= len(forces.missions) + 1
        return (is_blind and forces.role(unit) == "troops") or self.is_scout(unit.kind)

    def is_scout(self, kind: str) -> bool:
        spec = self.view.rules.units[kind]
        return bool(spec.flies or (spec.is_ship and not spec.carries))

    def charter_for(self, city: Any) -> Any:
        """Most ports build transports as troops wait, and most other cities armor once the realm is large."""
        cities, charter = self.view.side.cities, charter_of(city)
        ports = [each.tile for each in cities.values() if each.is_port]
        place = ports.index(city.tile) if city.is_port else None
        policy: Policy = self.policy if place is None or place % 4 == 2 else "expand"
        postings = self.postings(products(self.view, city))
        if (
            place is not None
            and place < len(_FIRST_SHIPS)
            and len(cities) >= _OPENING
            and place not in self.yards
        ):
            self.yards.add(place)
            return invasion.SetCharter(city.tile, Charter(_FIRST_SHIPS[place], False, postings, policy))
        queue = ("armor",) if place is None and len(cities) >= _ARMING and city.tile % 4 else ()
        wanted = Charter(queue, bool(queue), postings, policy)
        is_busy = charter.queue and not charter.repeats
        return None if is_busy or charter == wanted else invasion.SetCharter(city.tile, wanted)

    def provide(self) -> None:
        """Now and then its sleeping scouts look again, and so do the troops in the field if it is blind."""
        forces, is_blind = InvasionForces(self.view), len(self.view.side.towns) < _FEW_CITIES
        if self.match.turn % TURNS_BETWEEN_LOOKS == 0:
            sleepers = [
                unit.id
                for unit in forces.units.values()
                if unit.order == Standby() and unit.inside is None
                if self.sent_exploring.get(unit.id, 0) + 2 * TURNS_OF_REST <= self.match.turn
                if self.is_scout(unit.kind) or (is_blind and self.is_by_the_unknown(forces, unit))
            ]
            self.sent_exploring |= dict.fromkeys(sleepers, self.match.turn)
            self.give_all([invasion.GiveOrder(id, Explore()) for id in sleepers])
        self.defend()

    def postings(self, kinds: list[str]) -> tuple[Posting, ...]:
        """Scouts explore, and all else stands ready for an operation."""
        is_opening = len(self.view.side.cities) < _OPENING
        scouts = (Posting("explore", kind) for kind in sorted(kinds) if self.is_scout(kind))
        return (Posting("explore" if is_opening and self.match.turn < 15 else "sentry"), *scouts)

    def defend(self) -> None:
        """The idle troops near an enemy who is at a city's gates are sent at it, as a group."""
        forces = InvasionForces(self.view)
        distance, cities = forces.grid.distance, [city.tile for city in self.view.side.cities.values()]
        for tile in [t for t in forces.enemies() if any(distance(t, city) <= 2 for city in cities)][:3]:
            party = [
                unit.id
                for unit in forces.units.values()
                if forces.role(unit) == "troops" and unit.moves and distance(unit.tile, tile) <= 2
                if forces.is_idle(unit) and mission_of(forces.missions, unit.id) is None
            ]
            if party and self.seat.is_acting and self.view.enemy_at(tile):
                self.tally.update(["selection", "order"])
                self.send_at(party, tile)

    def send_at(self, party: list[int], tile: Tile) -> None:
        pointer = self.front.pointer
        self.post.select_many(party)
        if intent := pointer.party_intent(tile) if self.post.party else pointer.intent_at(tile):
            pointer.carry_out(intent)

    def plan_operations(self) -> None:
        for _ in range(_PLANS_A_TURN):
            target = next(self.targets(), None)
            if target is None or not self.launch(proposals.propose(InvasionForces(self.view), target, True)):
                return

    def is_worth_trying(self, percent: int, operation: Operation) -> bool:
        """A shipload wears a rival down whatever the odds, and a free city is worth a toss."""
        least = _A_TOSS if operation.owner is None else _ODDS
        return percent >= least or len(operation.units) >= _HOST

    def targets(self) -> Iterator[Tile]:
        """The nearest to idle troops first."""
        forces = InvasionForces(self.view)
        busy = {id for mission in forces.missions.values() for id in mission.members}
        troops = [
            unit.tile
            for unit in forces.units.values()
            if forces.role(unit) == "troops" and forces.is_idle(unit) and unit.id not in busy
        ]
        taken = {mission.target for mission in forces.missions.values() if mission.owner is None}
        free = [
            t for t in forces.objectives if t not in taken and self.next_look.get(t, 0) <= self.match.turn
        ]
        idle = [unit for unit in forces.units.values() if forces.is_idle(unit) and unit.id not in busy]
        if not any(forces.role(unit) == "transport" and (unit.holds or forces.room(unit)) for unit in idle):
            walkers = [unit for unit in idle if forces.role(unit) == "troops"][-1:]
            ways = {tile: way_to_fire(forces, unit, tile) for tile in free for unit in walkers}
            free = [tile for tile, way in ways.items() if any(map(way.leads_from, troops))]
        if troops:
            yield from sorted(free, key=lambda tile: min(forces.grid.distance(tile, at) for at in troops))

    def is_by_the_unknown(self, forces: Any, unit: Any) -> bool:
        terrain, near = self.view.side.terrain, forces.grid.within(unit.tile, 3)
        return forces.role(unit) == "troops" and any(terrain[tile] == UNKNOWN for tile in near)

    def rest(self, id: int) -> Any:
        home = invasion.GiveOrder(id, GoHome())
        is_aloft = self.view.is_aloft(self.view.side.units[id])
        return home if is_aloft and not self.post.check(home) else super().rest(id)

    def settle_idle_units(self) -> None:
        """An aircraft whose last landing place has fallen is given up."""
        super().settle_idle_units()
        view = self.view
        lost = [id for id in self.post.needs.idle_units() if is_stranded(view, view.side.units[id])]
        self.give_all([invasion.Skip(id) for id in lost])
