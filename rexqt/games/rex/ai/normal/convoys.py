"""A convoy's orders: go-tos to its port, and from there a ferry route that the staff works."""

from rexqt.core.fields import FAR
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.games.rex import lookouts
from rexqt.games.rex.ai.normal import appraisal, charts, ferrying, hauling, marching, orders, supply
from rexqt.games.rex.ai.normal.memory import Campaign, Convoy, Landing, Memory, Script
from rexqt.games.rex.commands import Command, Step
from rexqt.games.rex.state import Unit
from rexqt.games.rex.view import View
from rexqt.staff.missions.plans import Ferry, Passenger, SetMission
from rexqt.staff.orders import GoTo

_DETOUR_UNDER_FIRE = 12
"""How much farther troops will walk, to get off a porter that is hunted."""


def go_aboard(view: View, memory: Memory, convoy: Convoy, unit: Unit) -> Script:
    """A passenger makes for the port, where the porter takes it on."""
    if unit.tile == convoy.port:
        return supply.top_up(view, unit)
    if not view.spec(unit).is_mobile:
        return [Step(unit.id, convoy.port)]
    return orders.send(view, memory, unit, convoy.port) or []


def run(view: View, memory: Memory, campaign: Campaign, convoy: Convoy) -> Script:
    """Its porter's round."""
    porter = view.side.units[convoy.porter]
    if not convoy.has_sailed and (script := _gather(view, memory, convoy, porter)) is not None:
        return script
    if convoy.stopped_in == view.public.turn:
        return []
    number, ferry = orders.mission_for(view, memory, porter)
    is_stuck = isinstance(ferry, Ferry) and ferry.trouble not in (None, "blocked")
    wanted = None if is_stuck else _route(view, memory, campaign, convoy)
    if wanted is None:
        campaign.convoys.remove(convoy)
        return hauling.leave_depot(view, memory, porter, campaign.target) or orders.dismiss(
            view, memory, porter
        )
    if wanted != ferry:
        return [SetMission(number, wanted)]
    return orders.conduct(view, memory, porter)


def steer(view: View, memory: Memory, party: list[PieceId]) -> Command | None:
    """Between the staff's commands for a convoy, any change to its route."""
    for campaign in memory.campaigns:
        for convoy in campaign.convoys:
            if convoy.has_sailed and convoy.porter == party[0] and (porter := view.side.units.get(party[0])):
                number, ferry = orders.mission_for(view, memory, porter)
                if not isinstance(ferry, Ferry):
                    return None
                if ferry.trouble:
                    convoy.stopped_in = view.public.turn
                elif (wanted := _route(view, memory, campaign, convoy)) != ferry:
                    return SetMission(number, wanted)
    return None


def _gather(view: View, memory: Memory, convoy: Convoy, porter: Unit) -> Script | None:
    """None once it is time to sail, with those who have come."""
    if porter.tile != convoy.port:
        return orders.send(view, memory, porter, convoy.port) or []
    passengers = [view.side.units[id] for id in convoy.passengers]
    here = [unit for unit in passengers if unit.tile == convoy.port]
    if script := [command for unit in (porter, *here) for command in supply.top_up(view, unit)]:
        return script
    if len(here) < len(passengers) and view.public.turn <= convoy.sails_by + 2:
        return []
    weight = sum(view.spec(unit).weight for unit in here if unit.inside != porter.id)
    if script := hauling.load_depot(view, porter, leaving=weight):
        return script
    convoy.passengers, convoy.has_sailed = [unit.id for unit in here], True
    return None


def _route(view: View, memory: Memory, campaign: Campaign, convoy: Convoy) -> Ferry | None:
    """The ferry as it should now stand; None if it has done all that it can. Those ashore join the troops."""
    porter, riders = view.side.units[convoy.porter], list[Unit]()
    for unit in (view.side.units[id] for id in convoy.passengers if id in view.side.units):
        if unit.tile == porter.tile:
            riders.append(unit)
        else:
            campaign.troops.append(unit.id)
    if len(riders) < len(convoy.passengers) and not any(view.spec(unit).is_mobile for unit in riders):
        convoy.landing = None  # Each gun has a place of its own.
    convoy.passengers = [unit.id for unit in riders]
    landing = ferrying.landing_of(view, memory, campaign, convoy)
    if landing is None:
        return None
    boarding = [unit for unit in riders if unit.inside != porter.id]
    first = riders if boarding else [unit for unit in riders if view.spec(unit).is_mobile] or riders
    refuge = _refuge(view, memory, campaign, porter, first[0], landing)
    beach = landing.beach if refuge is None else refuge
    waits = not boarding and refuge is None and _must_wait(view, memory, campaign, convoy, landing)
    passengers = tuple(Passenger(unit.id, 1, GoTo(beach)) for unit in first)
    return Ferry(
        units=(porter.id,),
        piers=(convoy.port, beach),
        passengers=passengers,
        is_paused=waits,
        by_computer=True,
    )


def _must_wait(view: View, memory: Memory, campaign: Campaign, convoy: Convoy, landing: Landing) -> bool:
    """In port or off the shore, for the rest of the campaign."""
    porter, distance, standoff = view.side.units[convoy.porter], view.grid.distance, lookouts.standoff(view)
    if campaign.is_storming:
        return False
    gap, to_go = distance(porter.tile, campaign.target), distance(porter.tile, landing.beach)
    if to_go <= 1:
        return campaign.holds_landing and gap >= standoff
    if view.shelter(porter):
        turns = ferrying.turns_to_deliver(view, memory, campaign, convoy)
        return turns is not None and turns < campaign.pace - 1
    return max(gap, to_go - 2) <= standoff > distance(landing.berth, campaign.target)


def _refuge(
    view: View, memory: Memory, campaign: Campaign, porter: Unit, rider: Unit, landing: Landing
) -> Tile | None:
    """For a porter that is hunted, a tile beside it that is not much worse than its beach."""
    if view.shelter(porter):
        return None
    if appraisal.enemy_force_near(view, porter.tile, 5) <= 2 * appraisal.strength(view, porter):
        return None
    cost, steps = charts.way_to_fire(view, memory, rider.kind, campaign.target)
    places = [
        tile
        for tile in view.grid.neighbours(porter.tile)
        if cost[tile] < min(FAR, cost[landing.beach] + _DETOUR_UNDER_FIRE)
        if steps[tile] <= rider.fuel and marching.is_free(view, rider.kind, tile)
    ]
    return min(places, key=cost.__getitem__, default=None)
