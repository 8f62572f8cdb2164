"""Satellites, to map what has not been seen, and defences against those of others."""

from collections.abc import Iterator

from rexqt.core.worldmap import UNKNOWN
from rexqt.games.rex.ai.normal import appraisal, economy
from rexqt.games.rex.ai.normal.memory import Memory, Script
from rexqt.games.rex.commands import Found, Intercept, Launch, Research, Steer
from rexqt.games.rex.rules import book, research, satellites
from rexqt.games.rex.rules.economy import tax
from rexqt.games.rex.specs import Spec
from rexqt.games.rex.state import City, Heading, Piece
from rexqt.games.rex.view import View

_HEADINGS: tuple[Heading, ...] = ((1, 1), (1, -1), (-1, 1), (-1, -1), (1, 0), (-1, 0), (0, 1), (0, -1))
"""Diagonals first, since they take longest to come round to the same ground."""
_TURNS_AHEAD = 6
_TURNS_ON_ALERT = 40
"""For how long after it last saw an enemy satellite it builds defences."""
_CITIES_A_DEFENCE = 6


def next_research(view: View, memory: Memory) -> Script:
    """The next level towards a satellite, in the city nearest to one, once a round's tax covers it."""
    side = view.side
    for spec in view.rules.objects.values():
        if spec.orbits and spec.tech and side.cities:
            tech = spec.tech
            city = max(side.cities.values(), key=lambda city: city.lines[tech].level)
            line, command = city.lines[tech], Research(city.id, tech)
            is_wanted = line.level < spec.level and not side.satellites and not book.check(view, command)
            is_noticed = line.research_turn + memory.skills.research_delay <= view.public.turn
            if is_wanted and is_noticed and tax(view) >= research.price(view.rules, line):
                return [command]
    return []


def types_wanted(view: View, memory: Memory, city: City, types: dict[str, Spec]) -> Iterator[str]:
    """Of the types that a city could start: one satellite, and defences while the enemy's are about."""
    objects = view.rules.objects

    def is_a_defence(spec: Spec) -> bool:
        return (objects[spec.founds] if spec.founds else spec).downs_satellites

    is_on_alert = memory.overflown is not None and view.public.turn - memory.overflown <= _TURNS_ON_ALERT
    for kind, spec in types.items():
        if spec.orbits:
            is_wanted = not view.side.satellites and not appraisal.count(view, lambda other: other.orbits)
        else:
            is_wanted = (
                is_on_alert
                and is_a_defence(spec)
                and not any(is_a_defence(view.spec(unit)) for unit in view.contents(city))
                and appraisal.count(view, is_a_defence) <= len(view.side.cities) // _CITIES_A_DEFENCE
            )
        if is_wanted and economy.can_spare(view, city, spec.cost):
            yield kind


def work_the_sky(view: View, memory: Memory) -> Script:
    """One launch, change of orbit, new defence or interception, if any is called for."""
    if view.side.overflights:
        memory.overflown = view.public.turn
    orders = Script()
    for unit in view.side.units.values():
        spec = view.spec(unit)
        if spec.orbits:
            orders.append(Launch(unit.id, _best_heading(view, unit)))
        elif spec.founds and view.rules.objects[spec.founds].downs_satellites:
            orders.append(Found(unit.id))
        elif spec.downs_satellites:
            orders += [Intercept(unit.id, tile) for tile in satellites.targets_of(view, unit)]
    for satellite in view.side.satellites.values():
        heading = _best_heading(view, satellite) if satellite.charges else satellite.heading
        ahead = _unseen_ahead(view, satellite, satellite.heading)
        if _unseen_ahead(view, satellite, heading) > 2 * ahead + view.spec(satellite).scan_range:
            orders.append(Steer(satellite.id, heading))
    return [command for command in orders if not book.check(view, command)][:1]


def _best_heading(view: View, satellite: Piece) -> Heading:
    return max(_HEADINGS, key=lambda heading: _unseen_ahead(view, satellite, heading))


def _unseen_ahead(view: View, satellite: Piece, heading: Heading) -> int:
    steps = _TURNS_AHEAD * view.spec(satellite).speed
    track = set(satellites.ground_track(view.grid, satellite.tile, heading, steps))
    return sum(view.side.terrain[tile] == UNKNOWN for tile in track)
