"""What each unit does with its round, by its type and the plan that it is part of."""

from rexqt.games.rex import lookouts
from rexqt.games.rex.ai.normal import (
    appraisal,
    bombing,
    campaigns,
    convoys,
    defence,
    freight,
    hauling,
    landings,
    mending,
    orders,
    raiding,
    scouting,
    settling,
    supply,
    tactics,
)
from rexqt.games.rex.ai.normal.memory import Campaign, Memory, Script
from rexqt.games.rex.rules import demolition, fuel
from rexqt.games.rex.state import Unit
from rexqt.games.rex.view import View
from rexqt.staff.orders import Refit

_QUICK = 4
_LAST_DROPS = 3
"""The fuel at which an aircraft over water breaks off any fight."""


def order_of_march(view: View, memory: Memory) -> list[Unit]:
    """Scouts and busy repair units; bombers and fighters, those in front first; porters; escorts."""
    campaign_of = {id: campaign for campaign in memory.campaigns for id in campaign.members}

    def place(unit: Unit) -> tuple[int, int]:
        spec, campaign = view.spec(unit), campaign_of.get(unit.id)
        if demolition.is_bomber(view, unit.kind):
            return 1, -1
        goal = campaign.target if campaign else memory.posts.get(unit.id, unit.tile)
        is_escort = spec.repairs or (campaign and landings.may_escort(view, memory, campaign, unit))
        if appraisal.is_scout(spec) or (spec.repairs and mending.patients(view, unit)):
            return 0, 0
        rank = 2 if appraisal.is_porter(spec) else 3 if is_escort else 1
        return rank, view.grid.distance(unit.tile, goal)

    spared = orders.spoken_for(view, memory)
    units = (unit for unit in view.side.units.values() if unit.id not in spared)
    return sorted(
        (unit for unit in units if not (view.spec(unit).supplies_fuel or view.spec(unit).explodes)), key=place
    )


def next_move(view: View, memory: Memory, unit: Unit) -> Script:
    """Nothing, once it has done all that it means to."""
    spec = view.spec(unit)
    if view.carrier(unit) or not (unit.moves or spec.carries or spec.packs):
        return []
    if demolition.is_bomber(view, unit.kind):
        return bombing.fly(view, memory, unit)
    if appraisal.is_porter(spec):
        campaigns.drop_the_fallen(view, memory)
        for campaign in memory.campaigns:
            for convoy in campaign.convoys:
                if convoy.porter == unit.id:
                    return convoys.run(view, memory, campaign, convoy)
        script = freight.carry(view, memory, unit)
        return hauling.run_errands(view, memory, unit) if script is None else script
    if spec.packs:
        return freight.unpack(view, unit)
    if appraisal.is_scout(spec):
        return scouting.scout(view, memory, unit)
    if settling.is_settler(view, spec):
        return settling.settle(view, memory, unit)
    if mending.is_repairer(spec):
        return mending.attend(view, memory, unit)
    if not appraisal.is_fighter(spec):
        return []
    return _fight(view, memory, unit) or tactics.parting_shot(view, unit) or mending.get_mended(view, unit)


def _fight(view: View, memory: Memory, unit: Unit) -> Script:
    campaign = memory.campaign_of(unit.id)
    if campaign and not appraisal.is_enemy_city(view, campaign.target):
        memory.campaigns.remove(campaign)
        campaign = None
    if unit.inside is None and supply.would_crash(view, unit):
        way_home = supply.way_home(view, memory, unit.kind).steps[unit.tile]
        if unit.fuel <= _LAST_DROPS or (campaign is None and unit.fuel <= way_home + 1):
            return supply.go_home(view, memory, unit)
    if (repair := mending.seek_repair(view, memory, unit)) is not None:
        return repair
    if _should_fall_back(view, memory, unit):
        if campaign and unit.id in campaign.troops:
            campaign.troops.remove(unit.id)
        repair = None if view.shelter(unit) else orders.give(view, memory, unit, Refit("repair"))
        return defence.stand_by(view, memory, unit) if repair is None else repair
    storming = campaign.target if campaign and _is_in_the_storm(view, campaign, unit) else None
    if script := tactics.strike(view, memory, unit, storming):
        return script
    if campaign:
        for convoy in campaign.convoys:
            if unit.id in convoy.passengers:
                return convoys.go_aboard(view, memory, convoy, unit)
        if (march := campaigns.advance(view, memory, campaign, unit)) is not None:
            memory.stranded.pop(unit.id, None)
            return march
    elif (chase := raiding.stalk(view, memory, unit)) is not None:
        return chase
    return defence.stand_by(view, memory, unit)


def _should_fall_back(view: View, memory: Memory, unit: Unit) -> bool:
    """A badly damaged fighter goes to be repaired, if it has the speed and the fuel to get away."""
    spec = view.spec(unit)
    if 3 * unit.hits > spec.hits or spec.speed < _QUICK or not view.side.cities:
        return False
    return supply.way_home(view, memory, unit.kind).steps[unit.tile] <= fuel.fuel_range(view, unit)


def _is_in_the_storm(view: View, campaign: Campaign, unit: Unit) -> bool:
    """The quick do not strike before the main body is a round away."""
    is_close = view.grid.distance(unit.tile, campaign.target) < lookouts.standoff(view)
    return campaign.is_storming and unit.id in campaign.troops and (campaign.pace <= 1 or is_close)
