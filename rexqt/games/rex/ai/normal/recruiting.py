"""Raising a force for a campaign. A new one sets out only if it is strong enough from the start."""

from rexqt.core.grid import Tile
from rexqt.games.rex.ai.normal import appraisal, campaigns, charts, ferrying, orders, supply
from rexqt.games.rex.ai.normal.memory import Campaign, Draft, Memory
from rexqt.games.rex.rules import demolition, transport
from rexqt.games.rex.state import Unit
from rexqt.games.rex.view import View

_ASKED_A_CALL = 4
_LATE_FORCE = 0.6
"""What a force counts for once it is behind time, so that nearer troops stand in for its stragglers."""


def free_units(view: View, memory: Memory) -> list[Unit]:
    busy = {id for campaign in memory.campaigns for id in campaign.members}
    busy |= orders.spoken_for(view, memory)
    busy.update(memory.defenders, memory.raids, (id for id, haul in memory.hauls.items() if haul.is_loaded))
    units = view.side.units
    return [
        unit
        for unit in units.values()
        if unit.id not in busy and not (unit.inside in units and view.carrier(unit))
    ]


def is_fit(view: View, unit: Unit) -> bool:
    return 3 * unit.hits >= 2 * view.spec(unit).hits or not view.side.cities


def canvass(view: View, memory: Memory, target: Tile) -> bool:
    """Do a little of the work of raising or reinforcing the force for a target. True once it is done."""
    draft = memory.draft
    if draft is None:
        memory.draft = _open(view, memory, target)
        return memory.draft is None
    if draft.lacking > 0 and draft.unasked:
        for _ in range(_ASKED_A_CALL):
            if draft.lacking > 0 and draft.unasked:
                _ask(view, memory, draft, view.side.units[draft.unasked.pop()])
        return False
    is_lift_wanted = draft.need_a_lift and (draft.lacking > 0 or _has_guns_waiting(view, draft))
    if is_lift_wanted and draft.porters and _could_set_out(view, memory, draft):
        _charter(view, memory, draft, view.side.units[draft.porters.pop()])
        return False
    _close(view, memory, draft)
    memory.draft = None
    return True


def _open(view: View, memory: Memory, target: Tile) -> Draft | None:
    if not (memory.campaign_at(target) or target in memory.prospects):
        return None  # Its campaign has just been called off.
    under_way, wanted = memory.campaign_at(target), campaigns.need(view, memory, target)
    if not under_way and len(memory.campaigns) == memory.skills.most_campaigns:
        return None
    present = campaigns.strength_of(view, under_way) if under_way else 0
    if under_way and not under_way.is_storming and view.public.turn + under_way.pace > under_way.due:
        present *= _LATE_FORCE
    if present >= (memory.skills.surplus - 0.15) * wanted:
        return None
    free = free_units(view, memory)
    free.sort(key=lambda unit: -view.grid.distance(unit.tile, target) / max(2, view.spec(unit).speed))
    fighters = [unit.id for unit in free if appraisal.is_fighter(view.spec(unit)) and is_fit(view, unit)]
    if not under_way and view.side.cities and appraisal.siege_strength(view, fighters) < 0.6 * wanted:
        return None
    carriers = (unit for unit in free if appraisal.is_porter(view.spec(unit)) and is_fit(view, unit))
    porters = [unit.id for unit in carriers if not demolition.is_bomber(view, unit.kind)]
    return Draft(Campaign(target), memory.skills.surplus * wanted - present, fighters, porters[-4:])


def _ask(view: View, memory: Memory, draft: Draft, unit: Unit) -> None:
    spec, target = view.spec(unit), draft.campaign.target
    patience = memory.skills.longest_march * (1 if memory.campaigns else 3)
    if view.grid.distance(unit.tile, target) > 5 * patience:
        return
    way = charts.way_to_fire(view, memory, unit.kind, target)
    is_near = way.steps.at_least(unit.tile) <= patience * spec.allowance
    trip = supply.trip_of(view, memory, unit, way, supply.battle_reserve(spec)) if is_near else None
    if trip and trip.turns <= patience and (spec.is_mobile or unit.inside is None):
        draft.campaign.troops.append(unit.id)
        draft.lacking -= appraisal.siege_strength(view, [unit.id])
        draft.turns = max(draft.turns, trip.turns)
    elif any(unit.kind in other.carries for other in view.rules.objects.values()):
        draft.need_a_lift.append(unit.id)


def _has_guns_waiting(view: View, draft: Draft) -> bool:
    return any(appraisal.outranges_guards(view, view.spec(view.side.units[id])) for id in draft.need_a_lift)


def _could_set_out(view: View, memory: Memory, draft: Draft) -> bool:
    """Whether the force would be strong enough with every porter that is left as full as it could be."""
    raised, units = draft.campaign, view.side.units
    if memory.campaign_at(raised.target) or not view.side.cities:
        return True
    waiting = [
        (appraisal.siege_strength(view, [id]), view.spec(units[id]).weight) for id in draft.need_a_lift
    ]
    densest = max(strength / max(1, weight) for strength, weight in waiting)
    lifted = min(sum(strength for strength, _ in waiting), densest * _room(view, draft))
    return campaigns.strength_of(view, raised) + lifted >= campaigns.need(view, memory, raised.target)


def _room(view: View, draft: Draft) -> int:
    return sum(transport.room_in(view, view.side.units[id]) for id in draft.porters)


def _charter(view: View, memory: Memory, draft: Draft, porter: Unit) -> None:
    troops = [view.side.units[id] for id in draft.need_a_lift]
    convoy = ferrying.plan_convoy(view, memory, porter, troops, draft.campaign.target)
    if convoy:
        draft.campaign.convoys.append(convoy)
        draft.need_a_lift = [id for id in draft.need_a_lift if id not in convoy.passengers]
        draft.lacking -= appraisal.siege_strength(view, convoy.passengers)
        draft.turns = max(draft.turns, convoy.sails_by - view.public.turn + convoy.crossing)


def _close(view: View, memory: Memory, draft: Draft) -> None:
    raised, turn = draft.campaign, view.public.turn
    strength = campaigns.strength_of(view, raised)
    if under_way := memory.campaign_at(raised.target):
        under_way.troops += raised.troops
        under_way.convoys += raised.convoys
    elif strength >= _enough_to_set_out(view, memory, draft) or (strength and not view.side.cities):
        raised.due, raised.deadline = turn + draft.turns, turn + 2 * draft.turns + 10
        memory.campaigns.append(raised)

        for id in raised.members:
            memory.posts.pop(id, None)
            memory.errands.pop(id, None)
        campaigns.review(view, memory, raised)
    elif strength + appraisal.siege_strength(view, draft.need_a_lift) >= 0.8 * campaigns.need(
        view, memory, raised.target
    ):
        left_behind = (view.side.units[id] for id in draft.need_a_lift)
        memory.awaiting_lift[raised.target] = sum(view.spec(unit).weight for unit in left_behind) - _room(
            view, draft
        )


def _enough_to_set_out(view: View, memory: Memory, draft: Draft) -> float:
    """With nothing else afoot, a slow march may start short-handed: the rest are built on the way."""
    raised = draft.campaign
    is_followed_up = not memory.campaigns and not raised.convoys and raised.target in memory.prospects[:1]
    return campaigns.need(view, memory, raised.target) * (0.7 if is_followed_up else 1)
