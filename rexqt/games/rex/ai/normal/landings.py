"""Combined landings: a campaign's porters wait off the shore for each other, and for their escorts."""

from rexqt.games.rex import lookouts
from rexqt.games.rex.ai.normal import charts, ferrying, orders, supply
from rexqt.games.rex.ai.normal.memory import Campaign, Memory, Script
from rexqt.games.rex.state import Unit
from rexqt.games.rex.view import View
from rexqt.staff.orders import Escort

_PATIENCE = 4
"""Turns for which the first to arrive will wait."""
_HAIL = 2
"""A warship escorts a porter that it could reach in so many turns."""


def set_the_day(view: View, memory: Memory, campaign: Campaign) -> None:
    """Decide whether those who could land this round are to wait for some who soon can."""
    porters = [ferrying.turns_to_berth(view, memory, campaign, convoy) for convoy in campaign.convoys]
    if campaign.is_storming or min(porters, default=_PATIENCE) > 1:
        campaign.lands_by, campaign.holds_landing = 0, False
        return
    campaign.lands_by = campaign.lands_by or view.public.turn + _PATIENCE
    ships = (unit for id in campaign.troops if view.spec(unit := view.side.units[id]).is_ship)
    escorts = [_turns_to_cover(view, memory, campaign, ship) for ship in ships]
    left = campaign.lands_by - view.public.turn
    campaign.holds_landing = any(0 < turns - 1 <= left for turns in (*porters, *escorts))


def may_escort(view: View, memory: Memory, campaign: Campaign, unit: Unit) -> bool:
    """Whether it is a warship of a campaign that has porters to guard."""
    is_due = memory.skills.times_landings and bool(campaign.convoys) and not campaign.is_storming
    return is_due and view.spec(unit).is_ship


def escort(view: View, memory: Memory, campaign: Campaign, unit: Unit) -> Script | None:
    """For a warship near one of its campaign's porters, until that is off the shore."""
    if not may_escort(view, memory, campaign, unit):
        return None
    distance, reach = view.grid.distance, _HAIL * view.spec(unit).speed
    porters = (view.side.units.get(convoy.porter) for convoy in campaign.convoys if convoy.has_sailed)
    near = [
        porter
        for porter in porters
        if porter and view.spec(porter).is_ship and distance(porter.tile, unit.tile) <= reach
        if distance(porter.tile, campaign.target) > lookouts.standoff(view) + 2
    ]
    ward = min(near, key=lambda porter: distance(porter.tile, unit.tile), default=None)
    return None if ward is None else orders.give(view, memory, unit, Escort(ward.id))


def _turns_to_cover(view: View, memory: Memory, campaign: Campaign, ship: Unit) -> int:
    if view.grid.distance(ship.tile, campaign.target) <= lookouts.standoff(view) + 1:
        return 0
    trip = supply.trip_of(view, memory, ship, charts.way_to_fire(view, memory, ship.kind, campaign.target))
    return trip.turns - 1 if trip else 0  # Its last round, from the beach to the city, is the troops' too.
