"""Troops carry out their postings."""

from functools import cache

from rexqt.core.fields import FAR
from rexqt.core.grid import Tile
from rexqt.games.invasion.ai import roles, tactics
from rexqt.games.invasion.ai.admiral import charts, fighting, prospecting, ways
from rexqt.games.invasion.ai.admiral.memory import Errand, Memory
from rexqt.games.invasion.commands import Command, GiveOrder, LayMine, Step
from rexqt.games.invasion.rules import book, odds, routes
from rexqt.games.invasion.state import BuildBase, Fortify, Unit
from rexqt.games.invasion.view import View

_LANDING_RANGE = 4
"""Troops leave a passing ferry for a neutral city this near."""
_WORTH_A_STEP = 0.6
"""In hexes of good land, for an explorer who prospects."""
_WORTH_A_CLIMB = 0.08
"""In the chance of taking a city."""
_BASE_SPACING, _OUTPOST_SPACING = 8, 3
"""From any city: of an airbase, and of one at a pier, from which scouts can see what lies across."""
_CROWD = 3
"""A stack dies with its defender, so no more than this share a hex even behind the lines."""
_NEAR_THE_FRONT = _QUEUE = 8
"""In the prices of the chart: four open hexes."""


def call_up(view: View, memory: Memory) -> None:
    """All troops but those who could only wait: at sea, or in a port with no ferry or enemy beside it."""
    side, chart, kinds = view.side, memory.chart, roles.kinds_of(view.rules, "troops")

    @cache
    def is_quiet(tile: Tile) -> bool:
        return not any(
            other in side.towns or other in side.sightings or view.berth(kind, other)
            for other in view.grid.neighbours(tile)
            for kind in kinds
        )

    @cache
    def is_marooned(kind: str, tile: Tile) -> bool:
        return not any(view.entry(kind, tile, other) for other in view.grid.neighbours(tile))

    def waits(unit: Unit) -> bool:
        if unit.inside is not None:
            return is_marooned(unit.kind, unit.tile) and is_quiet(unit.tile)
        is_in_port = unit.tile in side.cities and chart.piers[unit.tile] in (0, FAR)
        return is_in_port and memory.errand(unit.id, "embark") is not None and is_quiet(unit.tile)

    memory.units = [id for id, unit in reversed(side.units.items()) if unit.kind in kinds and not waits(unit)]


def command(view: View, memory: Memory, unit: Unit) -> Command | None:
    if ferry := view.carrier(unit):
        return _go_ashore(view, memory, unit, ferry)
    errand = memory.errands.get(unit.id)
    if errand and errand.purpose == "take" and (climb := _seek_high_ground(view, memory, unit, errand)):
        return climb
    if strike := fighting.attack(view, memory, unit):
        return strike
    if errand is None or unit.order == BuildBase():
        return None
    match errand.purpose:
        case "guard" if unit.tile == errand.goal:
            return _dig_in(view, unit)
        case "take" if errand.goal not in view.side.towns:
            return _look_further(view, memory, unit)
        case "explore":
            return _look_further(view, memory, unit) or _march(view, memory, unit, errand)
        case "fight":
            front = memory.chart.front
            return ways.descend(
                view, memory, unit, front, 1 if front[unit.tile] <= _NEAR_THE_FRONT else _CROWD
            )
        case "embark":
            return _embark(view, memory, unit)
    return _march(view, memory, unit, errand)


def _seek_high_ground(view: View, memory: Memory, unit: Unit, errand: Errand) -> Command | None:
    """A step to a hex beside the city from which the odds are much better than from level ground, or here."""
    town, beside = errand.goal, view.grid.neighbours(errand.goal)
    if not memory.skills.weighs_trades or town not in view.side.towns or memory.chart.danger[unit.tile]:
        return None

    def chance_from(tile: Tile) -> float:
        fight = odds.attack_odds(view, unit, town, tile)
        return fight.chance if fight else 0

    tiles = [
        tile for tile in view.grid.neighbours(unit.tile) if tile in beside and tile not in view.side.cities
    ]
    options = [(chance_from(tile), tile) for tile in tiles if tactics.is_open(view, unit, tile)]
    if not options:
        return None
    usual = chance_from(unit.tile) if unit.tile in beside else min(options)[0]
    chance, tile = max(options)
    return ways.step(view, memory, unit, tile) if chance >= usual + _WORTH_A_CLIMB else None


def _march(view: View, memory: Memory, unit: Unit, errand: Errand) -> Command | None:
    if not errand.route:
        if errand.waited:  # It has looked for a way already, and found none.
            return ways.wander(view, memory, unit)
        route = routes.find_route(view, unit, errand.goal)
        errand.route, errand.waited = (route or [])[::-1], int(route is None)
    return ways.follow(view, memory, unit, errand)


def _look_further(view: View, memory: Memory, unit: Unit) -> Command | None:
    """The step that shows the most, if any shows something."""
    if not charts.has_cities_to_find(view):
        return None

    def shown_from(tile: Tile) -> float:
        if not memory.chart.promise:
            return ways.unseen_from(view, tile)
        shown = prospecting.seen_from(view, memory, tile)
        return shown if shown >= _WORTH_A_STEP else 0

    options = [
        (unseen / (view.entry(unit.kind, unit.tile, tile) or 1), tile)
        for tile in view.grid.neighbours(unit.tile)
        if (unseen := shown_from(tile)) and not charts.is_barren(view, tile)
        if tactics.is_open(view, unit, tile)
    ]
    return ways.step(view, memory, unit, max(options)[1]) if options else None


def _dig_in(view: View, unit: Unit) -> Command | None:
    if unit.order:
        return None
    ideas = LayMine(unit.id), GiveOrder(unit.id, Fortify())
    return next((idea for idea in ideas if not book.check(view, idea)), None)


def _embark(view: View, memory: Memory, unit: Unit) -> Command | None:
    for tile in view.grid.neighbours(unit.tile):
        ferry = view.berth(unit.kind, tile) if tile in view.side.board else None
        if ferry and memory.errand(ferry.id, "fetch"):
            return Step(unit.id, tile)
    if _needs_airbase(view, memory, unit):
        return GiveOrder(unit.id, BuildBase())
    to_go = memory.chart.piers[unit.tile]
    if to_go in (0, FAR):
        return None
    is_queueing = memory.skills.crosses_narrows and to_go <= _QUEUE
    return ways.descend(view, memory, unit, memory.chart.piers, _CROWD, sidesteps=not is_queueing)


def _needs_airbase(view: View, memory: Memory, unit: Unit) -> bool:
    """A spare unit far from any landing place makes itself one, if there are aircraft to use it."""
    distance, units = view.grid.distance, view.side.units.values()
    is_outpost = memory.chart.promise and memory.chart.piers[unit.tile] == 0
    spacing = _OUTPOST_SPACING if is_outpost else _BASE_SPACING
    is_remote = view.side.cities.keys().isdisjoint(view.grid.within(unit.tile, spacing - 1))
    if not (is_remote and view.is_fresh(unit)):
        return False
    fixed, flying = roles.kinds_of(view.rules, "base"), roles.kinds_of(view.rules, *roles.AIRCRAFT)
    bases = [other.tile for other in units if other.kind in fixed or isinstance(other.order, BuildBase)]
    aircraft = sum(other.kind in flying for other in units)
    is_wanted = len(bases) < aircraft and all(distance(unit.tile, base) >= _BASE_SPACING for base in bases)
    return is_wanted and not book.check(view, GiveOrder(unit.id, BuildBase()))


def _go_ashore(view: View, memory: Memory, unit: Unit, ferry: Unit) -> Command | None:
    """It storms any city beside the ferry, and lands where the ferry was bound or where a city lies open."""
    chart, grid, voyage = memory.chart, view.grid, memory.errand(ferry.id, "land")
    is_there = voyage is not None and len(voyage.route) <= (1 if voyage.waited else 0)
    strike = fighting.attack(view, memory, unit)
    if strike and (is_there or strike.tile in view.side.towns):
        return strike

    def appeal(tile: Tile) -> int | None:
        """The lower the better, or None if it should stay aboard."""
        landmass = charts.landmass_at(chart, tile)
        if not tactics.is_open(view, unit, tile) or charts.troops_wanted(view, landmass) <= 0:
            return None
        if ways.is_exposed(view, memory, unit, tile):
            return None
        if voyage and landmass is charts.landmass_at(chart, voyage.goal):
            return grid.distance(tile, voyage.goal) + 2 * len(view.stack(tile)) if is_there else None
        near = [grid.distance(tile, town) for town in landmass.neutral if town in view.side.towns]
        return min(near) if near and min(near) <= _LANDING_RANGE and not landmass.hostile else None

    options = [(rank, tile) for tile in grid.neighbours(unit.tile) if (rank := appeal(tile)) is not None]
    if not options:
        return None
    charts.landmass_at(chart, min(options)[1]).troops += 1
    memory.errands.pop(unit.id, None)
    return Step(unit.id, min(options)[1])
