"""What happened, in words: the lines of the log, and the summary of a turn."""

from collections.abc import Sequence

from rexqt.client.notes import Note
from rexqt.client.tau_seti import phrases
from rexqt.client.tau_seti.phrases import base_name, name_of
from rexqt.client.tau_seti.post import ENEMY_STAR_BASE, tile_at
from rexqt.core.text import Message, listed, term, translate, verbatim
from rexqt.games.tau_seti import events as seen
from rexqt.games.tau_seti.duties import Watch
from rexqt.games.tau_seti.events import Harm, TauSetiEvent
from rexqt.games.tau_seti.ships import STAR_BASE
from rexqt.games.tau_seti.space import address, distance
from rexqt.games.tau_seti.view import View
from rexqt.ui.theme import Tone
from rexqt.ui.words import sentence

_REPULSES = {
    "powered": translate("tau_seti", "{ship} could not board {target}: it still has a working reactor."),
    "in_tow": translate("tau_seti", "{ship} could not board {target}: it is in tow."),
    "fleet_full": translate("tau_seti", "{ship} could not board {target}: the fleet is full."),
    "classes_full": translate("tau_seti", "{ship} could not board {target}: there is no room for its class."),
}
_ORDER_ENDS = {
    "arrived": translate("tau_seti", "{ship} has arrived at {address}."),
    "stopped": translate("tau_seti", "{ship} has stopped at {address}."),
    "no_thrust": translate("tau_seti", "{ship} has no thrust left, and its move order has lapsed."),
    "outpaced": translate("tau_seti", "{ship} could not keep up, and has left its formation."),
    "leader_gone": translate("tau_seti", "{ship} has lost its leader."),
}
_HITCHES = {
    "enemy_near": translate("tau_seti", "{enemy} has come within {distance}"),
    "hit": translate("tau_seti", "it is under fire"),
    "no_thrust": translate("tau_seti", "it has no thrust"),
    "charge_gone": translate("tau_seti", "the ship that it escorted is lost"),
    "not_mended": translate("tau_seti", "the base is blockaded or full, or the RU have run out"),
}
_ARMY_FATES = {
    "in_battle": translate("tau_seti", "Your {army} was destroyed in ground combat."),
    "reactor_lost": translate("tau_seti", "Your {army} died with its ship’s last reactor."),
    "ship_lost": translate("tau_seti", "Your {army} was lost with its ship."),
}
_ROUTINE = seen.ResolutionBegan, seen.Moved, seen.Repaired, seen.TurnEnded


def is_eventful(view: View) -> bool:
    """Whether the last turn brought anything but flight and repairs."""
    return not all(isinstance(event, _ROUTINE) for event in view.side.resolution)


def chronicle(view: View, events: Sequence[TauSetiEvent]) -> list[Note]:
    """Each turn's lines, under its number."""
    notes: list[Note] = []
    for turn, run in by_turn(view, events):
        if lines := [note for event in run if (note := describe(view, event))]:
            heading = translate("tau_seti", "Turn {turn}").format(turn=turn)
            notes += [Note(heading, tone="muted", is_heading=True), *lines]
    return notes


def by_turn(view: View, events: Sequence[TauSetiEvent]) -> list[tuple[int, list[TauSetiEvent]]]:
    turns, run = [], list[TauSetiEvent]()
    for event in events:
        run.append(event)
        if isinstance(event, seen.TurnEnded):
            turns.append((event.turn, run))
            run = []
    return [*turns, (view.public.turn, run)]


def describe(view: View, event: TauSetiEvent) -> Note | None:
    note = _of_fighting(view, event) or _of_ships(view, event) or _of_bases(view, event)
    return note and note._replace(text=verbatim(sentence(note.text)))


def _of_fighting(view: View, event: TauSetiEvent) -> Note | None:
    rules = view.rules
    match event:
        case seen.Volley(firer, weapon, shots, harm):
            text = translate("tau_seti", "{firer} fired {count} {weapon} at {harm}.")
            text = text.format(
                firer=name_of(view, firer),
                count=len(shots),
                weapon=rules.modules[weapon].code,
                harm=_harm(view, harm),
            )
            return Note(
                text, tile_at(harm.ship.location), _luck(view, harm.ship.seat) if harm.disabled else None
            )
        case seen.Scored(seat, firer, weapon, target, shots, points, total):
            text = translate(
                "tau_seti", "{firer} hit {base} with {count} {weapon}: {points} VP, making {total}."
            )
            base = base_name(ENEMY_STAR_BASE if seat == view.side.seat else STAR_BASE)
            code = rules.modules[weapon].code
            text = text.format(
                firer=name_of(view, firer), base=base, count=shots, weapon=code, points=points, total=total
            )
            return Note(text, tile_at(target), _luck(view, 1 - seat))
        case seen.Blast(_, _, location, harms):
            text = translate("tau_seti", "A G Bomb went off at {address}, and caught {harms}.")
            caught = (
                listed(_harm(view, harm) for harm in harms) if harms else translate("tau_seti", "nothing")
            )
            return Note(
                text.format(address=address(location), harms=caught), tile_at(location), "warning", True
            )
        case seen.Skirmish(base, shots):
            text = translate(
                "tau_seti", "Ground combat on {base}: your armies lost {own} ER, and theirs {enemy}."
            )
            own, enemy = (
                sum(s.loss for s in shots if s.seat == seat) for seat in (view.enemy, view.side.seat)
            )
            text = text.format(base=base_name(base), own=own, enemy=enemy)
            return Note(text, tile_at(view.base_location(base)), "warning")
        case seen.ArmyLost(_, kind, location, fate):
            return Note(
                _ARMY_FATES[fate].format(army=term(rules.armies[kind].name)), tile_at(location), "danger"
            )
        case seen.Collision(location, destroyed, survivor):
            text = translate("tau_seti", "A collision at {address} destroyed {ships}.")
            if survivor:
                text = translate("tau_seti", "A collision at {address} destroyed {ships} and hit {harm}.")
            ships = listed(name_of(view, look) for look in destroyed) if destroyed else name_of(view, None)
            text = text.format(
                address=address(location), ships=ships, harm=survivor and _harm(view, survivor)
            )
            return Note(text, tile_at(location), "danger", True)
    return None


def _of_ships(view: View, event: TauSetiEvent) -> Note | None:
    match event:
        case seen.Launched(ship):
            text = translate("tau_seti", "{ship} was launched.")
            return Note(text.format(ship=name_of(view, ship)), tile_at(ship.location))
        case seen.Captured(captor, hulk, prize, is_new_class):
            if hulk.seat == view.side.seat:
                text = translate("tau_seti", "{hulk} was captured by {captor}.")
            elif is_new_class:
                text = translate(
                    "tau_seti", "{captor} captured {hulk}, now {prize}. You can build its class."
                )
            else:
                text = translate("tau_seti", "{captor} captured {hulk}, now {prize}.")
            text = text.format(
                captor=name_of(view, captor), hulk=name_of(view, hulk), prize=name_of(view, prize)
            )
            return Note(text, tile_at(hulk.location), _luck(view, hulk.seat), True)
        case seen.Repulsed(ship, target, why):
            text = _REPULSES[why].format(ship=name_of(view, ship), target=name_of(view, target))
            return Note(text, tile_at(target.location), "warning", True)
        case seen.OrderEnded(ship, why):
            text = _ORDER_ENDS[why].format(
                ship=name_of(view, ship), address=phrases.place_name(view, ship.location)
            )
            return Note(text, tile_at(ship.location), None if why in ("arrived", "stopped") else "warning")
        case seen.DutyStopped():
            return _of_duty(view, event)
        case seen.LeftMap(ship):
            text = translate("tau_seti", "{ship} left the map, and is lost.").format(ship=name_of(view, ship))
            return Note(text, tile_at(ship.location), _luck(view, ship.seat), True)
        case seen.Repaired(ship, modules, cost, _):
            text = translate("tau_seti", "{ship} took on missiles.")
            if modules:
                text = translate("tau_seti", "{ship} had {modules} repaired for {cost} RU.")
            text = text.format(ship=name_of(view, ship), modules=phrases.fit(view.rules, modules), cost=cost)
            return Note(text, tile_at(ship.location), "muted")
        case seen.Sighted(ships):
            text = translate("tau_seti", "Enemy in sight: {ships}.").format(ships=phrases.names(view, ships))
            return Note(text, tile_at(ships[0].location), "warning", True)
    return None


def _of_duty(view: View, event: seen.DutyStopped) -> Note:
    ship, enemy, is_watch = event.ship, event.enemy, isinstance(event.duty, Watch)
    apart = distance(ship.location, enemy.location) if enemy else 0
    why = _HITCHES[event.why].format(enemy=name_of(view, enemy), distance=apart)
    if is_watch:
        text = translate("tau_seti", "{ship}, on watch, reports: {why}.")
    else:
        text = translate("tau_seti", "{ship} has broken off ({duty}): {why}.")
    text = text.format(ship=name_of(view, ship), duty=phrases.duty_name(event.duty), why=why)
    return Note(text, tile_at(ship.location), "warning")


def _of_bases(view: View, event: TauSetiEvent) -> Note | None:
    match event:
        case seen.Recruited(_, kind):
            text = translate("tau_seti", "{army} was raised on your star base.")
            return Note(text.format(army=term(view.rules.armies[kind].name)), tile_at(view.star_base))
        case seen.BaseChanged(base, was, owner):
            tone: Tone = "warning"
            if owner == view.side.seat:
                text, tone = translate("tau_seti", "You now own {base}."), "good"
            elif was == view.side.seat:
                text, tone = translate("tau_seti", "You no longer own {base}."), "danger"
            elif owner is None:
                text, tone = translate("tau_seti", "The enemy no longer owns {base}."), "good"
            else:
                text = translate("tau_seti", "The enemy now owns {base}.")
            return Note(text.format(base=base_name(base)), tile_at(view.base_location(base)), tone, True)
        case seen.Blockaded():
            text = translate("tau_seti", "No repairs at your star base: a powered enemy is in its quadrant.")
            return Note(text, tile_at(view.star_base), "warning")
    return None


def _luck(view: View, sufferer: int) -> Tone:
    return "danger" if sufferer == view.side.seat else "good"


def _harm(view: View, harm: Harm) -> Message:
    if harm.is_knocked_out:
        text = translate("tau_seti", "{ship} ({disabled} disabled, now a hulk)")
    else:
        text = translate("tau_seti", "{ship} ({disabled} disabled, {left} left)")
    return text.format(ship=name_of(view, harm.ship), disabled=harm.disabled, left=harm.ship.undamaged)


def summary(view: View, events: Sequence[TauSetiEvent]) -> Message | None:
    """Of a turn in which there was fighting."""
    harms = [harm for event in events for harm in seen.harms_of(event)]
    parts = []
    if harms:
        dealt, taken = (
            sum(h.disabled for h in harms if h.ship.seat == s) for s in (view.enemy, view.side.seat)
        )
        text = translate("tau_seti", "modules lost: theirs {dealt}, yours {taken}")
        parts.append(text.format(dealt=dealt, taken=taken))
    if hulks := sum(harm.is_knocked_out for harm in harms):
        parts.append(translate("tau_seti", "%n ships of yours lost all power", None, hulks))
    for seat in (view.side.seat, view.enemy):
        if points := sum(e.points for e in events if isinstance(e, seen.Scored) and e.seat == seat):
            text = translate("tau_seti", "{side} scored {points} VP")
            parts.append(text.format(side=phrases.side_name(view, seat), points=points))
    return (
        translate("tau_seti", "{news}. [[V]] replays the turn.").format(
            news=verbatim(". ".join(map(sentence, parts)))
        )
        if parts
        else None
    )
