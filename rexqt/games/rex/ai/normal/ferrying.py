"""Convoys: a porter gathers troops in a city, crosses to their target, and lands them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rexqt.core.fields import FAR, neighbour_table
from rexqt.core.grid import Tile
from rexqt.games.rex.ai.normal import appraisal, charts, hauling, marching, supply
from rexqt.games.rex.ai.normal.memory import Campaign, Convoy, Memory, Script
from rexqt.games.rex.commands import Load, Step
from rexqt.games.rex.rules import fuel, transport
from rexqt.games.rex.state import Unit
from rexqt.games.rex.view import View
from rexqt.worldgen.layers import distances

_FARTHEST_BEACH = 18
_PORTS_TRIED = 2
_LONGEST_GATHERING = 12
_SPARE_FUEL = 6
_DETOUR, _DETOUR_UNDER_FIRE = 5, 12
"""How much farther troops will walk, to get ashore sooner."""


class Landing(NamedTuple):
    berth: Tile
    """Where the porter stands to unload."""
    turns_ashore: int
    """From there until the troops can fire."""


def find_landing(
    view: View, memory: Memory, porter: str, cargo: str, port: Tile, target: Tile, taken: Sequence[Tile] = ()
) -> Landing | None:
    """The best berth that a type of porter can reach from a city: quick, roomy and out of harm's way."""
    grid, spec = view.grid, view.rules.objects[cargo]
    afloat = charts.way_to(view, memory, porter, port)
    ashore = charts.way_to_fire(view, memory, cargo, target)
    berths = np.array(grid.within(target, _FARTHEST_BEACH if spec.is_mobile else spec.attack_range + 1))
    berths = berths[afloat.cost.over(berths) < FAR]
    beaches = neighbour_table(grid)[berths]
    longest_walk = min(FAR - 1, supply.full_range(spec) - supply.battle_reserve(spec) - 1)
    is_beach = (ashore.steps.over(beaches) <= longest_walk) & (beaches != berths[:, None])
    if not is_beach.any():
        return None
    effort = charts.effort(view, cargo, ashore).over(beaches)
    walks = np.where(is_beach, effort, np.inf).min(axis=1) / spec.allowance
    turns = walks + afloat.steps.over(berths) / view.rules.objects[porter].speed
    turns -= 0.6 * np.minimum(4, is_beach.sum(axis=1))
    turns += 8 * (distances(grid, [target], berths)[0] <= view.rules.guard.attack_range)
    turns += 4 * charts.watched(memory, berths)
    for berth in taken:
        turns += 3 * (distances(grid, [berth], berths)[0] <= 1)
    best = turns.argmin()
    return Landing(Tile(int(berths[best])), 1 + int(np.ceil(walks[best])))


def plan_convoy(view: View, memory: Memory, porter: Unit, troops: list[Unit], target: Tile) -> Convoy | None:
    """The best load that a porter could take to a target, from one of the cities nearest the troops."""
    grid, spec = view.grid, view.spec(porter)
    troops = [unit for unit in troops if unit.kind in spec.carries]
    if not troops or any(appraisal.is_fighter(view.spec(cargo)) for cargo in view.contents(porter)):
        return None
    regions = charts.regions(view, memory, porter.kind)
    ports = [city.tile for city in view.side.cities.values() if regions[city.tile] == regions[porter.tile]]

    def promise(port: Tile) -> float:
        at_hand = sum(view.spec(unit).weight / (4 + grid.distance(unit.tile, port)) for unit in troops)
        way = grid.distance(porter.tile, port) + grid.distance(port, target)
        return min(at_hand, spec.capacity / 4) / (15 + way)

    ports.sort(key=promise, reverse=True)
    convoys = [_convoy_from(view, memory, porter, troops, port, target) for port in ports[:_PORTS_TRIED]]
    return max(
        filter(None, convoys),
        key=lambda convoy: (
            appraisal.siege_strength(view, convoy.passengers)
            / (10 + convoy.sails_by - view.public.turn + convoy.crossing)
        ),
        default=None,
    )


def turns_to_deliver(view: View, memory: Memory, campaign: Campaign, convoy: Convoy) -> int | None:
    """Until its troops can fire; None if they never will."""
    if not convoy.passengers:
        return None
    if not convoy.has_sailed:
        is_port_held = view.side.board.get(convoy.port) in view.side.cities
        return max(1, convoy.sails_by - view.public.turn) + convoy.crossing if is_port_held else None
    porter, landing = view.side.units[convoy.porter], _landing(view, memory, campaign, convoy)
    if landing is None:
        return None
    trip = supply.trip_of(view, memory, porter, charts.way_to(view, memory, porter.kind, landing.berth))
    return trip.turns + landing.turns_ashore if trip else None


def share_out_berths(view: View, memory: Memory, campaign: Campaign) -> None:
    """So that the porters at sea are not in each other's way."""
    taken: list[Tile] = []
    for convoy in campaign.convoys:
        convoy.berths_taken = list(taken)
        if convoy.has_sailed and convoy.passengers and (landing := _landing(view, memory, campaign, convoy)):
            taken.append(landing.berth)


def turns_to_berth(view: View, memory: Memory, campaign: Campaign, convoy: Convoy) -> int:
    """Until its troops can step ashore, this round counting as 1. `FAR` if they never will."""
    porter = view.side.units[convoy.porter]
    landing = _landing(view, memory, campaign, convoy)
    turns = turns_to_deliver(view, memory, campaign, convoy)
    if landing is None or turns is None:
        return FAR
    steps = charts.way_to(view, memory, porter.kind, landing.berth).steps[porter.tile]
    is_waiting = steps <= appraisal.standoff(view) + 1 >= view.grid.distance(porter.tile, campaign.target)
    return 1 if convoy.has_sailed and is_waiting else turns - landing.turns_ashore


def go_aboard(view: View, memory: Memory, convoy: Convoy, unit: Unit) -> Script:
    """A passenger makes for the port, where the porter takes it on."""
    if unit.tile == convoy.port:
        return supply.top_up(view, unit)
    if not view.spec(unit).is_mobile:
        return [Step(unit.id, convoy.port)]
    return supply.travel(view, memory, unit, charts.way_to(view, memory, unit.kind, convoy.port)) or []


def run_convoy(view: View, memory: Memory, campaign: Campaign, convoy: Convoy) -> Script:
    porter = view.side.units[convoy.porter]
    if not convoy.has_sailed and (script := _embark(view, memory, convoy, porter)) is not None:
        return script
    campaign.troops += [id for id in convoy.passengers if id not in porter.holds]
    convoy.passengers = [id for id in convoy.passengers if id in porter.holds]
    landing = _landing(view, memory, campaign, convoy) if convoy.passengers else None
    if landing is None:
        campaign.convoys.remove(convoy)
        return hauling.leave_depot(view, memory, porter, campaign.target)

    way, standoff = charts.way_to(view, memory, porter.kind, landing.berth), appraisal.standoff(view)
    gap = view.grid.distance(porter.tile, campaign.target)
    is_there = way.steps[porter.tile] <= 2 and (campaign.is_storming or gap >= standoff)
    is_hunted = appraisal.enemy_force_near(view, porter.tile, 5) > appraisal.strength(view, porter) * 2
    if (is_there and not campaign.holds_landing) or (is_hunted and not view.shelter(porter)):
        detour = _DETOUR_UNDER_FIRE if is_hunted else _DETOUR
        if script := _land(view, memory, campaign, convoy, landing, detour):
            return script
    trip = supply.trip_of(view, memory, porter, way)
    if trip is None or trip.stop is not None:
        return supply.travel(view, memory, porter, way) or []
    if campaign.is_storming:
        return marching.march(view, porter, way)
    if view.shelter(porter) and trip.turns + landing.turns_ashore < campaign.pace - 1:
        return []
    return marching.march(
        view,
        porter,
        way,
        halts_before=lambda tile: way.steps[tile] <= standoff > view.grid.distance(tile, campaign.target),
    )


def _convoy_from(
    view: View, memory: Memory, porter: Unit, troops: list[Unit], port: Tile, target: Tile
) -> Convoy | None:
    to_port = supply.trip_of(view, memory, porter, charts.way_to(view, memory, porter.kind, port))
    if to_port is None:
        return None
    crossings = {
        kind: _crossing(view, memory, porter, kind, port, target)
        for kind in dict.fromkeys(unit.kind for unit in troops)
    }
    room, passengers, gathering, crossing = transport.room_in(view, porter), [], to_port.turns, 0
    for unit in sorted(troops, key=lambda unit: view.grid.distance(unit.tile, port))[:30]:
        spec, turns = view.spec(unit), crossings[unit.kind]
        if turns is None or spec.weight > room:
            continue
        trip = supply.trip_of(
            view, memory, unit, charts.way_to(view, memory, unit.kind, port, int(not spec.is_mobile))
        )
        if trip and trip.turns <= max(to_port.turns, _LONGEST_GATHERING):
            room -= spec.weight
            passengers.append(unit.id)
            gathering, crossing = max(gathering, trip.turns), max(crossing, turns)
    return (
        Convoy(porter.id, port, passengers, view.public.turn + gathering + 2, crossing)
        if passengers
        else None
    )


def _crossing(view: View, memory: Memory, porter: Unit, cargo: str, port: Tile, target: Tile) -> int | None:
    landing = find_landing(view, memory, porter.kind, cargo, port, target)
    if landing is None:
        return None
    way = charts.way_to(view, memory, porter.kind, landing.berth)
    tank = supply.full_range(view.spec(porter)) + fuel.fuel_in(view, porter)
    trip = supply.plan_trip(view, memory, porter.kind, port, way, _SPARE_FUEL, tank, tank)
    return trip.turns + landing.turns_ashore if trip else None


def _embark(view: View, memory: Memory, convoy: Convoy, porter: Unit) -> Script | None:
    """Fetch and load the passengers; None once it is time to sail."""
    if porter.tile != convoy.port:
        return (
            supply.travel(view, memory, porter, charts.way_to(view, memory, porter.kind, convoy.port)) or []
        )
    ashore = [view.side.units[id] for id in convoy.passengers if id not in porter.holds]
    script = supply.top_up(view, porter)
    for unit in ashore:
        if unit.tile == convoy.port:
            script += [*supply.top_up(view, unit), Load(unit.id, porter.id)]
    if script:
        return script
    if ashore and view.public.turn <= convoy.sails_by + 2:
        return []
    if script := hauling.load_depot(view, porter):
        return script
    convoy.passengers = [id for id in convoy.passengers if id in porter.holds]
    convoy.has_sailed = True
    return None


def _landing(view: View, memory: Memory, campaign: Campaign, convoy: Convoy) -> Landing | None:
    """Those that can walk go ashore first, and then the guns are put in place."""
    units = view.side.units
    first = max((units[id] for id in convoy.passengers), key=lambda unit: view.spec(unit).is_mobile)
    porter = units[convoy.porter].kind
    return find_landing(view, memory, porter, first.kind, convoy.port, campaign.target, convoy.berths_taken)


def _land(
    view: View, memory: Memory, campaign: Campaign, convoy: Convoy, landing: Landing, detour: int
) -> Script:
    """Put ashore all that there is room for, on tiles little worse for them than those by the berth."""
    porter = view.side.units[convoy.porter]
    free, script = list(view.grid.neighbours(porter.tile)), Script()
    for unit in (view.side.units[id] for id in convoy.passengers):
        way = charts.way_to_fire(view, memory, unit.kind, campaign.target)
        best = min(way.cost[tile] for tile in view.grid.neighbours(landing.berth))
        beaches = [
            tile
            for tile in free
            if way.cost[tile] < min(FAR, best + detour)
            and way.steps[tile] <= unit.fuel
            and marching.is_free(view, unit.kind, tile)
        ]
        if beaches and unit.moves and not fuel.is_dry(view, unit):
            beach = min(beaches, key=lambda tile: way.cost[tile])
            free.remove(beach)
            script.append(Step(unit.id, beach))
    return script
