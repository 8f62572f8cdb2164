"""Remembering the enemy: where its ships were, which seem to be hulks, and how they are armed."""

from rexqt.games.tau_seti.ai.council import Council
from rexqt.games.tau_seti.ai.memory import Lessons, Sighting
from rexqt.games.tau_seti.commands import Command
from rexqt.games.tau_seti.events import Repulsed, Scored, Volley
from rexqt.games.tau_seti.ships import STAR_BASE
from rexqt.games.tau_seti.space import distance
from rexqt.games.tau_seti.view import View

_ALARM_KEPT = 20
_RESTING_KEPT = 40
_MOVING_KEPT = 4
"""Turns for which a ship that is out of sight is taken to be where it was."""


def observe(council: Council) -> list[Command]:
    view, memory = council.view, council.memory
    _track(council)
    _learn(view, memory.lessons)
    _raise_alarms(council)
    for base, location in {STAR_BASE: view.enemy_star_base, **view.public.bases}.items():
        if view.is_scanned(location):
            memory.seen[base] = council.turn
    memory.troops.update({base: len(report.enemies) for base, report in view.side.reports.items()})
    memory.duties = {id: duty for id, duty in memory.duties.items() if id in view.side.ships}
    return []


def _track(council: Council) -> None:
    view, memory = council.view, council.memory
    alive, struck = _signs(view)
    for number, look in view.side.contacts.items():
        silence, last = 0, memory.sightings.get(number)
        if last is None:
            memory.lessons.hulls += look.size
            memory.lessons.squares += look.size**2
        elif number not in alive and look.undamaged <= last.look.undamaged < look.size + (number in struck):
            is_coasting = look.velocity == last.look.velocity
            silence = last.silence + 1 if is_coasting and (last.silence or number in struck) else 0
        memory.sightings[number] = Sighting(look, council.turn, silence)

    def is_current(each: Sighting) -> bool:
        age = council.turn - each.turn
        if age and each.look.speed:
            return age <= _MOVING_KEPT and not each.is_hulk
        is_fresh = age <= _RESTING_KEPT or each.look.is_bomb
        return not age or (is_fresh and not view.is_scanned(each.look.location))

    memory.sightings = {number: each for number, each in memory.sightings.items() if is_current(each)}


def _raise_alarms(council: Council) -> None:
    """A raider is expected until it is due, though it pass out of sight. It will brake for half the way."""
    view, memory = council.view, council.memory
    memory.alarms = {
        number: (modules, due)
        for number, (modules, due) in memory.alarms.items()
        if due >= council.turn and number not in view.side.contacts
    }
    for look in council.inbound:
        if look.number in view.side.contacts:
            turns = 2 * distance(look.location, view.star_base) / max(1.0, look.speed)
            memory.alarms[look.number] = look.undamaged, council.turn + min(round(turns), _ALARM_KEPT)


def _signs(view: View) -> tuple[set[int], set[int]]:
    """The contacts that showed power in the last resolution, and those that our fire damaged."""
    alive, struck = set(), set()
    for event in view.side.resolution:
        if isinstance(event, Volley | Scored) and event.firer and event.firer.seat == view.enemy:
            alive.add(event.firer.number)
        elif isinstance(event, Volley) and event.harm.ship.seat == view.enemy and event.harm.disabled:
            struck.add(event.harm.ship.number)
        elif isinstance(event, Repulsed):
            alive.add(event.target.number)
    return alive, struck


def _learn(view: View, lessons: Lessons) -> None:
    for event in view.side.resolution:
        if not isinstance(event, Volley):
            continue
        weapon, shots = view.rules.modules[event.weapon], len(event.shots)
        is_laser, target = weapon.role == "laser", event.harm.ship
        if target.seat != view.enemy:
            lessons.laser_damage += shots * weapon.damage * is_laser
            lessons.missile_damage += shots * weapon.damage * (not is_laser)
        elif 2 * (target.undamaged + event.harm.disabled) > target.size:  # A wreck's defences tell nothing.
            met = sum(shot.fate != "hit" for shot in event.shots)
            if is_laser:
                lessons.lasers, lessons.lasers_met = lessons.lasers + shots, lessons.lasers_met + met
            else:
                lessons.missiles, lessons.missiles_met = lessons.missiles + shots, lessons.missiles_met + met
