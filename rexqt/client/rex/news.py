"""Events as lines of the log."""

from collections.abc import Sequence
from itertools import pairwise

from rexqt.client.kit.news import cut_short, describe_round
from rexqt.client.kit.places import place
from rexqt.client.notes import Note, Urgency
from rexqt.client.rex.phrases import enemy, side_name, who
from rexqt.core.grid import Tile
from rexqt.core.text import Message, term, translate
from rexqt.games.rex import events
from rexqt.games.rex.events import Fate, Interruption, RexEvent
from rexqt.games.rex.view import View
from rexqt.games.rex.words import GOODS, TECHNOLOGIES

_INTERRUPTIONS: dict[Interruption, Message] = {
    "no_route": translate("rex", "{unit} has stopped: it knows no way on that it has the fuel for."),
    "blocked": translate("rex", "{unit} has stopped: the way is blocked."),
    "no_rally": translate("rex", "{unit} needs orders: it cannot do what its city asks of new units."),
    "leader_gone": translate("rex", "{unit} has stopped: what it was following is gone."),
    "enemy": translate("rex", "{unit} needs orders: it has seen an enemy."),
    "low_fuel": translate("rex", "{unit} needs orders: it is low on fuel."),
    "explored": translate("rex", "{unit} has stopped: nothing is left to explore within its reach."),
    "surveyed": translate("rex", "{unit} has surveyed all of its area that it can reach."),
    "junction": translate("rex", "{unit} is at a junction, and asks the way."),
    "mine": translate("rex", "{unit} has stopped: it struck a mine."),
    "dry": translate("rex", "{unit} has stopped: it is out of fuel."),
}

_FATES: dict[Fate, Message] = {
    "crashed": translate("rex", "{unit} ran out of fuel and fell into the sea."),
    "with_carrier": translate("rex", "{unit} was lost with its porter."),
    "with_city": translate("rex", "{unit} was lost with its city."),
    "with_settlement": translate("rex", "{unit} was lost with its settlement."),
    "spent": translate("rex", "{unit} has done all its work and been dismantled."),
    "scuttled": translate("rex", "{unit} was destroyed on your order."),
    "disbanded": translate("rex", "{unit} was disbanded."),
    "emptied": translate("rex", "{unit} is empty and has been dismantled."),
}


def describe(view: View, event: RexEvent) -> Note | None:
    """None for what the map alone shows, or another event reports."""
    return _of_war(view, event) or _of_home(view, event) or _of_the_world(view, event)


def echoes(witnessed: Sequence[RexEvent]) -> set[int]:
    """The places of those that tell of a lost work whose cause is told just before or after."""
    told = [(place, event) for place, event in enumerate(witnessed) if event.is_news]
    return {
        place
        for pair in pairwise(told)
        for (place, loss), (_, cause) in (pair, pair[::-1])
        if isinstance(loss, events.FeatureLost) and _wrecked_tile(cause) == loss.tile
    }


def _wrecked_tile(event: RexEvent) -> Tile | None:
    match event:
        case events.MineHit(unit):
            return unit.tile
        case events.FeatureAttacked(tile=tile, is_destroyed=True):
            return tile
    return None


def _of_war(view: View, event: RexEvent) -> Note | None:
    match event:
        case events.Sighted(tile, sighting, is_new=True):
            if sighting.is_city:
                text = translate("rex", "Discovered {enemy}, a city of {player}.")
            elif view.is_base(sighting):
                text = translate("rex", "Discovered {enemy}.")
            else:
                text = translate("rex", "Sighted: {enemy}.")
            text = text.format(enemy=enemy(view, sighting), player=side_name(view, sighting.owner))
            return Note(text, tile, "warning", is_headline=view.is_base(sighting))
        case events.Attacked():
            return _of_attack(view, event)
        case events.Lost(unit, fate) if fate in _FATES:
            is_loss = fate not in ("disbanded", "emptied", "spent", "scuttled")
            text = _FATES[fate].format(unit=who(view, unit))
            return Note(text, unit.tile, "danger" if is_loss else "muted", is_headline=fate == "crashed")
        case events.Captured(city, loser) if loser == view.side.seat:
            text = translate("rex", "{city} has fallen to {player}.")
            text = text.format(city=who(view, city), player=side_name(view, city.owner))
            return Note(text, city.tile, "danger", True, urgency=Urgency.CITY)
        case events.Captured(city):
            text = translate("rex", "{city} is yours. It needs guards and a fuel depot.")
            return Note(text.format(city=who(view, city)), city.tile, "good", is_headline=True)
        case events.EnemyAtGates(city):
            text = translate("rex", "{city} has an enemy in range. Select it, then the target, to fire.")
            return Note(text.format(city=who(view, city)), city.tile, "danger", is_headline=True)
        case events.Interrupted(unit, _, seen, tile) if seen and tile is not None:
            text = translate("rex", "{unit} needs orders: it has seen an enemy at {place}: {enemy}.")
            text = text.format(unit=who(view, unit), enemy=enemy(view, seen), place=place(view.grid, tile))
            return cut_short(text, unit.tile, unit.id, event.was_sentry)
        case events.Interrupted(unit, cause):
            text = _INTERRUPTIONS[cause].format(unit=who(view, unit))
            return cut_short(text, unit.tile, unit.id, event.was_sentry)
    return None


def _of_attack(view: View, event: events.Attacked) -> Note:
    target = event.target
    is_ours, is_kill = target.owner == view.side.seat, event.damage >= target.hits
    if event.is_bombing and is_kill:
        text = translate("rex", "{attacker} bombed and destroyed {target}.")
    elif event.is_bombing and event.damage:
        text = translate("rex", "{attacker} bombed {target} for {damage}, leaving {left}.")
    elif event.is_bombing:
        text = translate("rex", "{attacker} bombed {target}, and did no harm.")
    elif is_kill and view.rules.objects[target.kind].role != "unit":
        text = translate("rex", "{attacker} killed the last guard of {target}.")
    elif is_kill:
        text = translate("rex", "{attacker} destroyed {target}.")
    elif event.damage:
        text = translate("rex", "{attacker} hit {target} for {damage}, leaving {left}.")
    else:
        text = translate("rex", "{attacker} fired at {target} and missed.")
    attacker = who(view, event.attacker) if event.attacker else translate("rex", "Something unseen")
    text = text.format(
        attacker=attacker, target=who(view, target), damage=event.damage, left=target.hits - event.damage
    )
    if is_ours:
        return Note(text, target.tile, "danger" if event.damage else "warning", is_headline=is_kill)
    return Note(text, target.tile, "good" if is_kill else None)


def _of_home(view: View, event: RexEvent) -> Note | None:
    match event:
        case events.Built(city, kind, is_stranded):
            if is_stranded:
                text = translate(
                    "rex", "{city} built: {type}. It cannot move until the city has a fuel depot."
                )
            else:
                text = translate("rex", "{city} built: {type}.")
            text = text.format(city=who(view, city), type=term(view.rules.objects[kind].name))
            return Note(text, city.tile, "warning" if is_stranded else None, is_headline=is_stranded)
        case events.Researched(city, tech, level, has_succeeded):
            if has_succeeded:
                text = translate("rex", "{city} has reached {tech} level {level}.")
            else:
                text = translate("rex", "{city} failed to reach {tech} level {level}. It may try next turn.")
            text = text.format(city=who(view, city), tech=TECHNOLOGIES[tech], level=level)
            return Note(text, city.tile, "good" if has_succeeded else "warning", is_headline=True)
        case events.DepositFound(tile, resource):
            return Note(
                translate("rex", "Found a deposit of {resource}.").format(resource=GOODS[resource]), tile
            )
        case events.Refuelled(unit, amount):
            text = translate("rex", "{unit} took on {amount} fuel.")
            return Note(text.format(unit=who(view, unit), amount=amount), unit.tile)
        case events.Repaired(unit):
            return Note(translate("rex", "{unit} is repaired.").format(unit=who(view, unit)), unit.tile)
        case events.HeadquartersMoved(city):
            text = translate("rex", "{city} is now your headquarters.")
            return Note(text.format(city=who(view, city)), city.tile, is_headline=True)
    return None


def _of_the_world(view: View, event: RexEvent) -> Note | None:
    match event:
        case events.Dominating(seat, left) if seat == view.side.seat:
            text = translate(
                "rex", "You hold most of the world. Keep it for %n more turns to win.", None, left
            )
            return Note(text, None, "good", is_headline=True)
        case events.Dominating(seat, left):
            text = translate("rex", "{player} holds most of the world, and will win in %n turns.", None, left)
            return Note(text.format(player=side_name(view, seat)), None, "danger", is_headline=True)
    return describe_round(event, lambda seat: side_name(view, seat))
