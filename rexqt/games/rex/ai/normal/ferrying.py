"""Planning convoys: which troops a porter takes, from which city, and to which beach."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

import numpy as np

from rexqt.core.fields import FAR, neighbour_table
from rexqt.core.grid import Grid, Tile
from rexqt.games.rex import lookouts
from rexqt.games.rex.ai.normal import appraisal, charts, supply
from rexqt.games.rex.ai.normal.memory import Campaign, Convoy, Landing, Memory
from rexqt.games.rex.rules import fuel, transport
from rexqt.games.rex.state import Unit
from rexqt.games.rex.view import View
from rexqt.worldgen.layers import Numbers, distances

_FARTHEST_BEACH = 18
_PORTS_TRIED = 2
_LONGEST_GATHERING = 12
_SPARE_FUEL = 6


def find_landing(
    view: View, memory: Memory, porter: str, cargo: str, port: Tile, target: Tile, taken: Sequence[Tile] = ()
) -> Landing | None:
    """The best berth that a type of porter can reach from a city: quick, roomy and out of harm's way."""
    grid, spec = view.grid, view.rules.objects[cargo]
    afloat = charts.way_to(view, memory, porter, port)
    ashore = charts.way_to_fire(view, memory, cargo, target)
    berths = _tiles_within(grid, target, _FARTHEST_BEACH if spec.is_mobile else spec.attack_range + 1)
    sea, land = charts.regions(view, memory, porter), charts.regions(view, memory, cargo)
    berths = berths[sea[berths] == sea[port]]
    berths = berths[land[neighbour_table(grid)[berths]].any(axis=1)]
    berths = berths[afloat.cost.over(berths) < FAR]
    beaches = neighbour_table(grid)[berths]
    longest_walk = min(FAR - 1, supply.full_range(spec) - supply.battle_reserve(spec) - 1)
    is_beach = (ashore.steps.over(beaches) <= longest_walk) & (beaches != berths[:, None])
    is_beach &= beaches != port
    if not spec.is_mobile:
        is_beach &= ~np.isin(beaches, [*view.side.board, *view.side.sightings])
    if not is_beach.any():
        return None
    effort = charts.effort(view, cargo, ashore).over(beaches)
    efforts = np.where(is_beach, effort, np.inf)
    walks = efforts.min(axis=1) / spec.allowance
    turns = walks + afloat.steps.over(berths) / view.rules.objects[porter].speed
    turns -= 0.6 * np.minimum(4, is_beach.sum(axis=1))
    turns += 8 * (distances(grid, [target], berths)[0] <= view.rules.guard.attack_range)
    turns += 4 * charts.watched(memory, berths)
    for berth in taken:
        turns += 3 * (distances(grid, [berth], berths)[0] <= 1)
    best = turns.argmin()
    beach = beaches[best, efforts[best].argmin()]
    return Landing(Tile(int(beach)), Tile(int(berths[best])), 1 + int(np.ceil(walks[best])))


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
    porter, landing = view.side.units[convoy.porter], landing_of(view, memory, campaign, convoy)
    if landing is None:
        return None
    trip = supply.trip_of(view, memory, porter, charts.way_to(view, memory, porter.kind, landing.berth))
    return trip.turns + landing.turns_ashore if trip else None


def landing_of(view: View, memory: Memory, campaign: Campaign, convoy: Convoy) -> Landing | None:
    """Those that can walk go ashore first, and then the guns are put in place."""
    if not convoy.passengers:
        return None
    if convoy.landing is None:
        units = view.side.units
        first = max((units[id] for id in convoy.passengers), key=lambda unit: view.spec(unit).is_mobile)
        convoy.landing = find_landing(
            view,
            memory,
            units[convoy.porter].kind,
            first.kind,
            convoy.port,
            campaign.target,
            convoy.berths_taken,
        )
    return convoy.landing


def share_out_berths(view: View, memory: Memory, campaign: Campaign) -> None:
    """So that the porters at sea are not in each other's way."""
    taken: list[Tile] = []
    for convoy in campaign.convoys:
        convoy.berths_taken = list(taken)
        if convoy.has_sailed and (landing := landing_of(view, memory, campaign, convoy)):
            taken.append(landing.berth)


def turns_to_berth(view: View, memory: Memory, campaign: Campaign, convoy: Convoy) -> int:
    """Until its troops can step ashore, this round counting as 1. `FAR` if they never will."""
    porter = view.side.units[convoy.porter]
    if not convoy.has_sailed:
        return max(2, convoy.sails_by - view.public.turn + convoy.crossing - 1)
    landing = landing_of(view, memory, campaign, convoy)
    turns = turns_to_deliver(view, memory, campaign, convoy)
    if landing is None or turns is None:
        return FAR
    steps = charts.way_to(view, memory, porter.kind, landing.berth).steps[porter.tile]
    is_waiting = steps <= lookouts.standoff(view) + 1 >= view.grid.distance(porter.tile, campaign.target)
    return 1 if is_waiting else turns - landing.turns_ashore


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
    tank = supply.full_range(view.spec(porter)) + fuel.fuel_in(view, porter)
    steps = charts.way_to(view, memory, porter.kind, port).steps[landing.berth]
    if steps + _SPARE_FUEL <= tank:
        return ceil(steps / view.spec(porter).speed) + landing.turns_ashore
    way = charts.way_to(view, memory, porter.kind, landing.berth)
    trip = supply.plan_trip(view, memory, porter.kind, port, way, _SPARE_FUEL, tank, tank)
    return trip.turns + landing.turns_ashore if trip else None


@lru_cache(maxsize=64)
def _tiles_within(grid: Grid, tile: Tile, radius: int) -> Numbers:
    return np.array(grid.within(tile, radius))
