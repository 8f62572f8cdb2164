"""Events as lines of the log."""

from functools import partial

from rexqt.client.in_time import phrases
from rexqt.client.kit.news import describe_round
from rexqt.client.notes import Note, Urgency
from rexqt.core.events import RoundBegan
from rexqt.core.text import Message, translate
from rexqt.games.in_time import events
from rexqt.games.in_time.battle.state import ATTACKER, DEFENDER
from rexqt.games.in_time.events import TimeEvent
from rexqt.games.in_time.state import Sighting
from rexqt.games.in_time.view import View
from rexqt.ui.theme import Tone

_FATES: dict[events.Fate, Message] = {
    "battle": translate("in-time", "{unit} was wiped out at {place}."),
    "caught": translate("in-time", "{unit} was caught at {place}."),
    "cut_off": translate("in-time", "{unit} had no retreat from {place}, and is lost."),
}
_HALTS = {
    "enemy_sighted": translate("in-time", "{unit} has halted: it sighted {enemy}."),
    "cornered": translate("in-time", "{unit} has stopped exploring: it has nowhere safe to go."),
    "enemy_ahead": translate(
        "in-time", "{unit} has halted: {enemy} holds its goal. It attacks only if told to."
    ),
    "no_route": translate("in-time", "{unit} has halted: there is no way on."),
}


def opens_round(view: View, event: object) -> RoundBegan | None:
    if isinstance(event, events.PhaseBegan) and event.seat == view.seat and not event.is_muster:
        return RoundBegan(event.turn)
    return None


def describe(view: View, event: TimeEvent) -> Note | None:
    name_of = partial(phrases.side_name, view)
    if isinstance(event, events.PhaseBegan):
        return describe_round(opening, name_of) if (opening := opens_round(view, event)) else None
    return (
        _of_units(view, event)
        or _of_battles(view, event)
        or _of_cities(view, event)
        or describe_round(event, name_of)
    )


def _of_units(view: View, event: TimeEvent) -> Note | None:
    match event:
        case events.SightingReport(sightings):
            text = translate(
                "in-time",
                "Sighting report: %n enemy units in sight. [[F4]] lists them.",
                None,
                len(sightings),
            )
            return Note(text, sightings[0].tile, "warning", is_headline=True)
        case events.Spotted(seen, is_new=True):
            text = translate("in-time", "Sighted at {place}: {unit}.")
            return Note(
                text.format(place=phrases.where(view, seen.tile), unit=phrases.sighting(view, seen)),
                seen.tile,
            )
        case events.Bought(id, kind, tile, pieces, price, is_new):
            text = translate("in-time", "{unit} was reinforced for {price} BP: {pieces}.")
            if not pieces:
                text = translate("in-time", "{unit} was raised for {price} BP.")
            elif is_new:
                text = translate("in-time", "{unit} was raised for {price} BP: {pieces}.")
            roster = phrases.roster(view.rules, pieces)
            return Note(text.format(unit=phrases.unit_name(view, kind, id), price=price, pieces=roster), tile)
        case events.Healed(id, kind, tile, hits):
            text = translate("in-time", "{unit} has healed %n hit points.", None, hits)
            return Note(text.format(unit=phrases.unit_name(view, kind, id)), tile, "good")
        case events.Halted(id, kind, tile, reason, seen):
            text = _HALTS[reason].format(unit=phrases.unit_name(view, kind, id), enemy=_enemy(view, seen))
            return Note(text, tile, "warning", True, urgency=Urgency.STOPPED, piece=id)
        case events.Woke(id, kind, tile, seen):
            text = translate("in-time", "{unit} has woken: it sighted {enemy}.")
            text = text.format(unit=phrases.unit_name(view, kind, id), enemy=_enemy(view, seen))
            return Note(text, tile, "warning", urgency=Urgency.WOKE, piece=id)
        case events.UnitDestroyed(owner, _, id, kind, tile, fate):
            is_own = owner == view.seat
            name = phrases.unit_name(view, kind, id) if is_own else phrases.enemy_name(view, owner, kind)
            text = _FATES[fate].format(unit=name, place=phrases.where(view, tile))
            return Note(text, tile, _tone(not is_own), is_headline=fate != "battle")
    return None


def _of_battles(view: View, event: TimeEvent) -> Note | None:
    match event:
        case events.BattleBegan(battle):
            attacker, defender = (phrases.side_name(view, seat) for seat in battle.seats)
            text = translate("in-time", "{attacker} attacks {defender} at {place}.")
            text = text.format(attacker=attacker, defender=defender, place=phrases.where(view, battle.tile))
            return Note(text, battle.tile, "warning")
        case events.BattleEnded(tile, seats, verdict):
            winner = verdict.winner
            loser = DEFENDER if winner == ATTACKER else ATTACKER
            text = translate(
                "in-time", "{winner} won at {place}, losing {lost} of {brought} pieces to {killed} of {met}."
            )
            text = text.format(
                winner=phrases.side_name(view, seats[winner]),
                place=phrases.where(view, tile),
                lost=verdict.lost[winner],
                brought=verdict.brought[winner],
                killed=verdict.lost[loser],
                met=verdict.brought[loser],
            )
            return Note(text, tile, _tone(seats[winner] == view.seat), is_headline=True)
        case events.Retreated(owner, _, to):
            text = translate("in-time", "{player} fell back to {place}.")
            return Note(text.format(player=phrases.side_name(view, owner), place=phrases.where(view, to)), to)
    return None


def _of_cities(view: View, event: TimeEvent) -> Note | None:
    match event:
        case events.Occupying(tile, name, turns, is_for_supply):
            text = translate("in-time", "{city} will be yours in %n turns.", None, turns)
            if is_for_supply:
                text = translate("in-time", "{city} will be a supply city in %n turns.", None, turns)
            return Note(text.format(city=name), tile)
        case events.CityTaken(tile, name, seat, loser):
            text = translate("in-time", "{player} has taken {city}.").format(
                player=phrases.side_name(view, seat), city=name
            )
            is_involved = view.seat in (seat, loser)
            return Note(text, tile, _tone(seat == view.seat) if is_involved else None, is_involved)
        case events.SupplyOpened(tile, name):
            return Note(
                translate("in-time", "{city} is now a supply city.").format(city=name), tile, "good", True
            )
        case events.CityShrank(tile, name, value):
            text = translate("in-time", "{city} has shrunk to {value}: an enemy is near.")
            return Note(text.format(city=name, value=value), tile, "warning")
        case events.PhaseScored(score, total, income):
            text = translate(
                "in-time", "Your cities scored {score}, making {total}, and yielded {income} BP."
            )
            return Note(text.format(score=score, total=total, income=income), tone="muted")
    return None


def _enemy(view: View, seen: Sighting | None) -> Message:
    if seen is None:
        return translate("in-time", "an enemy")
    name = phrases.enemy_name(view, seen.owner, seen.kind)
    return translate("in-time", "{enemy} at {place}").format(enemy=name, place=phrases.where(view, seen.tile))


def _tone(is_good: bool) -> Tone:
    return "good" if is_good else "danger"
