"""Combined landings: a campaign's porters wait off the shore for each other, and for their escorts."""

from rexqt.games.rex.ai.normal import appraisal, charts, ferrying, supply
from rexqt.games.rex.ai.normal.memory import Campaign, Memory
from rexqt.games.rex.state import Unit
from rexqt.games.rex.view import View

_PATIENCE = 4
"""Turns for which the first to arrive will wait."""
_VAN = 2
"""How many tiles an escort keeps ahead of the porters."""


def set_the_day(view: View, memory: Memory, campaign: Campaign) -> None:
    """Decide whether those who could land this round are to wait for some who soon can."""
    ferrying.share_out_berths(view, memory, campaign)
    porters = [ferrying.turns_to_berth(view, memory, campaign, convoy) for convoy in campaign.convoys]
    if campaign.is_storming or min(porters, default=_PATIENCE) > 1:
        campaign.lands_by, campaign.holds_landing = 0, False
        return
    campaign.lands_by = campaign.lands_by or view.public.turn + _PATIENCE
    ships = (unit for id in campaign.troops if view.spec(unit := view.side.units[id]).is_ship)
    escorts = [_turns_to_cover(view, memory, campaign, ship) for ship in ships]
    left = campaign.lands_by - view.public.turn
    campaign.holds_landing = any(0 < turns - 1 <= left for turns in (*porters, *escorts))


def station(view: View, memory: Memory, campaign: Campaign, unit: Unit) -> int | None:
    """For a warship whose campaign has troops at sea, how near to the target it may go."""
    if campaign.is_storming or not (memory.skills.times_landings and view.spec(unit).is_ship):
        return None
    porters = (view.side.units.get(convoy.porter) for convoy in campaign.convoys if convoy.has_sailed)
    gaps = [view.grid.distance(porter.tile, campaign.target) for porter in porters if porter]
    return min(gaps) - _VAN if gaps else None


def _turns_to_cover(view: View, memory: Memory, campaign: Campaign, ship: Unit) -> int:
    if view.grid.distance(ship.tile, campaign.target) <= appraisal.standoff(view) + 1:
        return 0
    trip = supply.trip_of(view, memory, ship, charts.way_to_fire(view, memory, ship.kind, campaign.target))
    return trip.turns - 1 if trip else 0  # Its last round, from the beach to the city, is the troops' too.
