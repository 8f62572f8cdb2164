"""Scouts: looking where it has not looked lately, and spoiling the enemy's bases by lurking near them."""

from rexqt.games.tau_seti.ai.council import Council
from rexqt.games.tau_seti.ai.helm import Helm, toward
from rexqt.games.tau_seti.ai.memory import Watch
from rexqt.games.tau_seti.commands import Command
from rexqt.games.tau_seti.ships import STAR_BASE, Ship
from rexqt.games.tau_seti.space import QUADRANT, SECTOR, Location, distance, is_within, quadrant_of

_STAND_OFF = 0.75
"""The share of its scanner's range from which it looks."""
_WARY = 55
"""It runs from an enemy so near."""


def scout(council: Council, helm: Helm, ship: Ship) -> list[Command]:
    view, memory, watch = council.view, council.memory, council.duty(ship)
    if near := council.enemies_near(ship.location, _WARY):
        if isinstance(watch, Watch):
            memory.seen[watch.base] = council.turn
            del memory.duties[ship.id]
        chaser = min(near, key=lambda look: distance(look.location, ship.location))
        return helm.to_within(ship, SECTOR, toward(chaser.position, ship.position, 2 * _WARY))
    if not isinstance(watch, Watch) or _is_done(council, ship, watch):
        watch = memory.duties[ship.id] = _next_watch(council, ship)
    if watch.base and council.skill.blockades and memory.troops.get(watch.base):
        return helm.to_within(ship, SECTOR // 2, _far_corner(view.base_location(watch.base)))
    return helm.to_within(ship, SECTOR // 2, watch.lookout)


def _is_done(council: Council, ship: Ship, watch: Watch) -> bool:
    if council.skill.blockades and council.memory.troops.get(watch.base) and not council.posted[watch.base]:
        return False
    return is_within(SECTOR, ship.location, watch.lookout)


def _next_watch(council: Council, ship: Ship) -> Watch:
    """The place that has gone longest unseen, for the time that it takes to get there."""
    view, memory = council.view, council.memory
    places = {STAR_BASE: view.enemy_star_base, **view.public.bases}
    watched = {duty.base for duty in memory.duties.values() if isinstance(duty, Watch)}

    def interest(base: int) -> float:
        age = council.turn - memory.seen.get(base, -SECTOR) + memory.cup.roll(SECTOR)
        is_prey = council.skill.blockades and memory.troops.get(base) and not council.intruders[base]
        return 0 if base in watched else (age + 30 * bool(is_prey)) / (5 + council.eta(ship, places[base]))

    base = max(places, key=interest)
    return Watch(base, toward(places[base], ship.position, _STAND_OFF * ship.scan_range(view.rules)))


def _far_corner(base: Location) -> Location:
    """Of its quadrant, where a ship spoils it from as far off as may be."""
    x, y = (
        QUADRANT * quadrant + (SECTOR if at % QUADRANT >= QUADRANT // 2 else QUADRANT - SECTOR)
        for at, quadrant in zip(base, quadrant_of(base), strict=True)
    )
    return x, y
