"""Events as lines of the log."""

from collections.abc import Sequence

from rexqt.client.invasion.phrases import ground, side_name, where, who
from rexqt.client.kit.news import cut_short, describe_round
from rexqt.client.notes import Note, Urgency
from rexqt.core.events import RoundBegan
from rexqt.core.text import Message, listed, term, translate
from rexqt.games.invasion import events
from rexqt.games.invasion.events import Battle, Interruption, InvasionEvent, Look
from rexqt.games.invasion.view import View
from rexqt.staff.charters import is_planned
from rexqt.ui.theme import Tone
from rexqt.ui.words import worded

_INTERRUPTIONS: dict[Interruption, Message] = {
    "no_route": translate("invasion", "{unit} has stopped: it knows no way on."),
    "blocked": translate("invasion", "{unit} has stopped: the way is blocked."),
    "low_fuel": translate("invasion", "{unit} has stopped: it needs its fuel to get home."),
    "enemy": translate("invasion", "{unit} needs orders: it has seen an enemy."),
    "city": translate("invasion", "{unit} has stopped: it has found a city."),
    "explored": translate("invasion", "{unit} has stopped: nothing is left to explore within its reach."),
    "surveyed": translate("invasion", "{unit} has stopped: it can see no more of its area."),
    "leader_gone": translate("invasion", "{unit} has stopped: the unit that it was escorting is gone."),
    "landfall": translate("invasion", "{unit} has woken: its ship is beside an enemy or a city to take."),
    "no_rally": translate("invasion", "{unit} needs orders: it cannot do what its city asks of new units."),
    "mine": translate("invasion", "{unit} has stopped: it has found a mine."),
}


def describe(view: View, event: InvasionEvent) -> Note | None:
    """None for what the map alone shows."""
    return _of_war(view, event) or _of_scouting(view, event) or _of_home(view, event)


def wants_notice(view: View, built: events.Built) -> bool:
    """Not from a city that finds its own work, nor of troops and aircraft that it gives orders to."""
    city = view.side.cities.get(built.unit.tile)
    if city is None or city.charter is None:
        return True
    return not is_planned(city) and (
        view.spec(built.unit).is_ship or not city.charter.gives_orders_to(built.unit.kind)
    )


def is_worth_a_look(view: View, happened: Sequence[InvasionEvent]) -> bool:
    """Whether turns should stop being passed."""
    notes = filter(None, (describe(view, event) for event in happened))
    return any(note.tone in ("warning", "danger") for note in notes) or any(
        isinstance(event, events.Built) and wants_notice(view, event) for event in happened
    )


def this_round(news: Sequence[InvasionEvent]) -> Sequence[InvasionEvent]:
    """What has happened since the seat's turn began."""
    starts = [place for place, event in enumerate(news) if isinstance(event, RoundBegan)]
    return news[starts[-1] :] if starts else news


def summary(report: Sequence[InvasionEvent]) -> Message | None:
    """Of a combat report."""
    battles = [event for event in report if isinstance(event, Battle)]
    if not battles:
        return None
    lost = sum(len(battle.others) + (not battle.is_militia) for battle in battles if battle.is_won)
    attacks = translate("invasion", "%n attacks on you", None, len(battles))
    losses = translate("invasion", "%n units lost", None, lost) if lost else None
    text = translate("invasion", "{attacks}, and {losses}. [[F7]] replays the report.")
    return text.format(attacks=attacks, losses=losses or translate("invasion", "no unit lost"))


def combat_report(view: View, news: Sequence[InvasionEvent]) -> list[InvasionEvent]:
    """What the other sides did to this one between its last turn and this."""
    seat, earlier = view.side.seat, news[: len(news) - len(this_round(news))]
    return [
        event
        for event in this_round(earlier)
        if (isinstance(event, Battle) and event.attacker.owner != seat)
        or (isinstance(event, events.Captured) and event.taker != seat)
        or (isinstance(event, events.MineStruck) and event.unit.owner != seat)
    ]


def defender_of(view: View, battle: Battle) -> Message:
    if battle.is_militia:
        return translate("invasion", "the militia of {city}").format(city=battle.city)
    return who(view, battle.defender)


def is_victory(view: View, battle: Battle) -> bool:
    return battle.is_won == (battle.attacker.owner == view.side.seat)


def _battle(view: View, battle: Battle) -> Note:
    if battle.is_won:
        text = translate("invasion", "{attacker} destroyed {defender}.")
    else:
        text = translate("invasion", "{attacker} attacked {defender}, and was destroyed.")
    text = text.format(attacker=who(view, battle.attacker), defender=defender_of(view, battle))
    is_own_attack = battle.attacker.owner == view.side.seat
    is_headline = is_own_attack and not (battle.is_won and battle.manner == "assault")
    return Note(
        _with_losses(view, text, battle.others),
        battle.defender.tile,
        "good" if is_victory(view, battle) else "danger",
        is_headline,
    )


def _with_losses(view: View, text: Message, others: Sequence[Look]) -> Message:
    if not others:
        return text
    lost = listed(who(view, look) for look in others)
    return translate("invasion", "{news} Lost with it: {units}.").format(news=text, units=lost)


def _why_stopped(view: View, stop: events.Interrupted) -> Message:
    if stop.enemy is None or stop.enemy_tile is None:
        return _INTERRUPTIONS[stop.cause].format(unit=view.title(stop.unit))
    text = translate("invasion", "{unit} needs orders: it has seen an enemy {type} at {place}.")
    name = worded(view.spec(stop.enemy).name)
    return text.format(unit=view.title(stop.unit), type=name, place=where(view, stop.enemy_tile))


def _of_war(view: View, event: InvasionEvent) -> Note | None:
    seat = view.side.seat
    match event:
        case Battle():
            return _battle(view, event)
        case events.Captured(tile, name, taker) if taker == seat:
            return Note(translate("invasion", "You have taken {city}!").format(city=name), tile, "good", True)
        case events.Captured(tile, name, taker):
            text = translate("invasion", "{city} has fallen to {player}.")
            urgency = Urgency.CITY if event.former == seat else None
            text = text.format(city=name, player=side_name(view, taker))
            return Note(text, tile, "danger", True, urgency=urgency)
        case events.StruckNothing(unit, tile):
            text = translate("invasion", "{unit} struck at {place}, and found nothing to hit.")
            return Note(text.format(unit=who(view, unit), place=where(view, tile)), tile, None, True)
        case events.MineStruck(unit, _, damage, others):
            if damage >= unit.hits:
                text = translate("invasion", "{unit} struck a mine, and was destroyed.")
            elif damage:
                text = translate("invasion", "{unit} struck a mine, and lost %n hits.", None, damage)
            else:
                text = translate("invasion", "{unit} set off a mine, and was unharmed.")
            text = _with_losses(view, text.format(unit=who(view, unit)), others)
            return Note(text, unit.tile, "warning" if unit.owner == seat else "good", True)
        case events.MineCleared(tile, mine):
            text = translate("invasion", "The enemy mine at {place} has been cleared.")
            if mine.owner == seat:
                text = translate("invasion", "Your mine at {place} has been cleared.")
            return Note(text.format(place=where(view, tile)), tile, None, True)
    return describe_round(event, lambda other: side_name(view, other))


def _of_scouting(view: View, event: InvasionEvent) -> Note | None:
    match event:
        case events.Sighted(tile, _, seen) if seen and event.is_news:
            text = translate("invasion", "Sighted {enemy} at {place}.")
            return Note(text.format(enemy=who(view, seen), place=where(view, tile)), tile, "warning")
        case events.MineSeen(tile) if event.is_news:
            text = translate("invasion", "Found an enemy mine at {place}.")
            return Note(text.format(place=where(view, tile)), tile, "warning", True)
        case events.TownSeen(tile, before, town) if before is None or before.owner != town.owner:
            text = translate("invasion", "{city} is held by {player}.")
            if town.owner is None:
                text = translate("invasion", "Found the neutral city of {city}.")
            return Note(text.format(city=town.name, player=side_name(view, town.owner)), tile)
        case events.TownSeen(tile, _, town) if town.product:
            text = translate("invasion", "{city} is building {type}.")
            return Note(text.format(city=town.name, type=term(view.rules.units[town.product].name)), tile)
    return None


def _of_home(view: View, event: InvasionEvent) -> Note | None:
    tone: Tone
    match event:
        case events.Built(unit, city):
            text = translate("invasion", "{city} has built {unit}.")
            return Note(text.format(city=city, unit=view.title(unit)), unit.tile)
        case events.BaseBuilt(unit):
            text, tone = translate("invasion", "{unit} is ready."), "good"
        case events.Repaired(unit):
            text, tone = translate("invasion", "{unit} is whole again."), "good"
        case events.Crashed(unit):
            text, tone = translate("invasion", "{unit} ran out of fuel and crashed."), "danger"
        case events.Interrupted(unit):
            text = _why_stopped(view, event)
            return cut_short(text, unit.tile, unit.id, event.was_sentry)
        case events.Bogged(unit, tile) if not event.is_under_orders:
            text = translate("invasion", "{unit} was short of movement, and did not get in ({ground}).")
            text = text.format(unit=view.title(unit), ground=ground(view, tile))
            return Note(text, unit.tile, "warning", is_headline=True)
        case events.MineLaid(unit):
            text, tone = translate("invasion", "{unit} has laid a mine."), "good"
        case events.Loaded(unit, count, True):
            text, tone = (
                translate("invasion", "{unit} took %n units aboard, and is full.", None, count),
                "good",
            )
        case events.Loaded(unit, count):
            text, tone = translate("invasion", "{unit} took %n units aboard.", None, count), "good"
        case _:
            return None
    return Note(text.format(unit=view.title(unit)), unit.tile, tone, is_headline=True)
