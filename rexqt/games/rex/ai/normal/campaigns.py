"""Choosing cities to attack, and deciding when a force has massed and when it has failed."""

from collections import Counter

from rexqt.core.fields import FAR
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.games.rex import lookouts
from rexqt.games.rex.ai.normal import appraisal, charts, ferrying, landings, marching, supply
from rexqt.games.rex.ai.normal.memory import Campaign, Memory, Script
from rexqt.games.rex.state import Unit
from rexqt.games.rex.view import View

_PROSPECTS = 4
_CLOSE_BY = 7
"""Enemy cities this near each other share in a fight."""
_TURNS_TO_STORM = 15
_LATE = 4
"""Turns for which a force that is nearly there waits for its stragglers."""


def need(view: View, memory: Memory, target: Tile) -> float:
    caution = 1 + 0.25 * min(3, memory.setbacks.get(target, 0))
    return max(1.0, memory.skills.margin * caution * appraisal.defence(view, target))


def choose_prospects(view: View, memory: Memory) -> list[Tile]:
    """Near and weak cities first. One that has been tried in vain waits its turn."""
    homes = [city.tile for city in view.side.cities.values()] or list(view.side.board)
    if not homes:
        return []

    grid, cities = view.grid, [tile for tile, seen in view.side.sightings.items() if seen.is_city]
    troops = Counter(unit.kind for unit in view.side.units.values() if appraisal.is_fighter(view.spec(unit)))
    walkers = [kind for kind, _ in troops.most_common() if "water" not in view.rules.objects[kind].surfaces]
    walks = [charts.way_to_any(view, memory, kind, homes).cost for kind in walkers[:1]]

    def effort(target: Tile) -> float:
        by_land = min((walk[tile] for walk in walks for tile in grid.neighbours(target)), default=FAR)
        by_sea = 6 + 1.3 * min(grid.distance(home, target) for home in homes)
        neighbours = sum(grid.distance(target, other) <= _CLOSE_BY for other in cities)
        setbacks = memory.setbacks.get(target, 0)
        lure = memory.doctrine.rivalry * appraisal.is_a_rivals(view, view.side.sightings[target])
        way = min(by_land, by_sea) - lure + memory.doctrine.detour(view, target)
        return way + appraisal.defence(view, target) / 5 + 3 * neighbours + 5 * setbacks

    fresh = sorted((tile for tile in cities if not memory.campaign_at(tile)), key=effort)
    chosen, others = fresh[: _PROSPECTS + len(homes) // 6], fresh[_PROSPECTS + len(homes) // 6 :]
    # The nearest may all be out of reach, so each of the others is looked into now and then.
    return [*chosen, others[view.public.turn // 8 % len(others)]] if others else chosen


def drop_the_fallen(view: View, memory: Memory) -> None:
    """Forget dead units, and campaigns whose city has been taken."""
    units = view.side.units
    memory.campaigns = [each for each in memory.campaigns if appraisal.is_enemy_city(view, each.target)]
    for campaign in memory.campaigns:
        campaign.troops = [id for id in campaign.troops if id in units]
        campaign.convoys = [convoy for convoy in campaign.convoys if convoy.porter in units]
        for convoy in campaign.convoys:
            convoy.passengers = [id for id in convoy.passengers if id in units]


def strength_of(view: View, campaign: Campaign) -> float:
    passengers = [id for convoy in campaign.convoys for id in convoy.passengers]
    return appraisal.siege_strength(view, campaign.troops + passengers)


def review(view: View, memory: Memory, campaign: Campaign) -> None:
    """Set this round's pace, sound the charge, or call it off."""
    turn, target = view.public.turn, campaign.target
    for convoy in campaign.convoys:
        convoy.landing = None
    if memory.skills.times_landings:
        ferrying.share_out_berths(view, memory, campaign)
    arrivals = _arrivals(view, memory, campaign)
    wanted, total = need(view, memory, target), strength_of(view, campaign)
    if campaign.is_storming:
        at_hand = sum(worth for turns, _, worth in arrivals if turns <= max(0, campaign.pace) + 4)
        seen = appraisal.strength(view, view.side.sightings[target])
        is_hopeless = at_hand < 0.8 * (seen + appraisal.enemy_force_near(view, target, 3))
    else:
        is_hopeless = total < 0.55 * wanted
    if (is_hopeless and view.side.cities) or not total or turn > campaign.deadline:
        if campaign.is_storming or turn > campaign.deadline:
            memory.setbacks[target] = memory.setbacks.get(target, 0) + 1
        memory.campaigns.remove(campaign)
        return
    if memory.skills.times_landings:
        landings.set_the_day(view, memory, campaign)
    if campaign.is_storming:
        campaign.pace -= 1
        return
    enough = 0.9 * min(wanted, total)
    campaign.pace = _turns_until(
        enough, [(0 if is_there else turns, worth) for turns, is_there, worth in arrivals]
    )
    is_massed = campaign.pace <= 2 or (campaign.pace <= 5 and turn > campaign.due + _LATE)
    if campaign.holds_landing:
        return
    if (is_massed or not memory.skills.times_attacks) and (total >= 0.8 * wanted or not view.side.cities):
        campaign.is_storming = True
        campaign.pace = _turns_until(0.7 * enough, [(turns, worth) for turns, _, worth in arrivals])
        campaign.deadline = turn + campaign.pace + _TURNS_TO_STORM


def advance(view: View, memory: Memory, campaign: Campaign, unit: Unit) -> Script | None:
    """A fighter's march on the target, in step with the rest; None if it has not the fuel."""
    grid, target = view.grid, campaign.target
    way = charts.way_to_fire(view, memory, unit.kind, target)
    trip = _trip(view, memory, campaign, unit)
    if trip is None:
        return None
    if trip.stop is not None:
        return supply.fill_up(view, memory, unit, trip.stop)
    standoff = lookouts.standoff(view)
    is_early = memory.skills.times_attacks and trip.turns < campaign.pace - (0 if campaign.is_storming else 1)
    if campaign.is_storming and not is_early:
        return marching.march(view, unit, way, braving=target)
    if (script := landings.escort(view, memory, campaign, unit)) is not None:
        return script
    if is_early and view.side.cities:
        base = min((city.tile for city in view.side.cities.values()), key=lambda tile: way.steps[tile])
        is_on_the_way = grid.distance(unit.tile, base) + way.steps[base] <= way.steps[unit.tile] + 4
        if unit.tile != base and is_on_the_way and way.steps[base] < way.steps[unit.tile]:
            return supply.travel(view, memory, unit, charts.way_to(view, memory, unit.kind, base))
        if view.shelter(unit) and not supply.is_in_peril(view, unit.tile):
            return supply.top_up(view, unit)
    if way.steps[unit.tile] < standoff:
        return []

    def is_too_far_forward(tile: Tile) -> bool:
        return way.steps[tile] <= standoff > grid.distance(tile, target)

    return marching.march(view, unit, way, halts_before=is_too_far_forward)


def _trip(view: View, memory: Memory, campaign: Campaign, unit: Unit) -> supply.Trip | None:
    """Once it has left its last station, a fighter may eat into its reserve."""
    way = charts.way_to_fire(view, memory, unit.kind, campaign.target)
    reserve = supply.battle_reserve(view.spec(unit))
    if not view.shelter(unit):
        is_close = campaign.is_storming and way.steps[unit.tile] <= lookouts.standoff(view)
        reserve = 0 if is_close else reserve // 2
    return supply.trip_of(view, memory, unit, way, reserve)


def _arrivals(view: View, memory: Memory, campaign: Campaign) -> list[tuple[int, bool, float]]:
    """For each part of the force: turns until it can fire, whether it is in place, and its strength.

    Those that can no longer get there are let go.
    """
    arrivals = []
    able: list[PieceId] = []
    for id in campaign.troops:
        unit = view.side.units[id]
        if trip := _trip(view, memory, campaign, unit):
            steps = charts.way_to_fire(view, memory, unit.kind, campaign.target).steps[unit.tile]
            is_there = trip.stop is None and steps <= lookouts.standoff(view) + 1
            arrivals.append((trip.turns, is_there, appraisal.siege_strength(view, [id])))
            able.append(id)
    campaign.troops = able
    for convoy in list(campaign.convoys):
        turns = ferrying.turns_to_deliver(view, memory, campaign, convoy)
        if turns is None:
            campaign.convoys.remove(convoy)
            continue
        gap = view.grid.distance(view.side.units[convoy.porter].tile, campaign.target)
        is_there = convoy.has_sailed and gap <= lookouts.standoff(view) + 2 and turns <= 6
        arrivals.append((turns, is_there, appraisal.siege_strength(view, convoy.passengers)))
    return arrivals


def _turns_until(enough: float, arrivals: list[tuple[int, float]]) -> int:
    gathered, turns = 0.0, 0
    for turns, worth in sorted(arrivals):
        gathered += worth
        if gathered >= enough:
            return turns
    return turns
