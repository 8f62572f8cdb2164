"""Troops carry out their postings."""

from functools import cache

from rexqt.core.fields import FAR
from rexqt.core.grid import Tile
from rexqt.games.invasion.ai import roles, tactics
from rexqt.games.invasion.ai.admiral import charts, fighting, orders, prospecting, ways
from rexqt.games.invasion.ai.admiral.memory import Errand, Memory
from rexqt.games.invasion.commands import Command, GiveOrder, LayMine, Step
from rexqt.games.invasion.rules import book, odds
from rexqt.games.invasion.state import BuildBase, Fortify, Unit
from rexqt.games.invasion.view import View

_LANDING_RANGE = 4
"""Troops leave a passing ferry for a neutral city this near."""
_WORTH_A_STEP = 0.6
"""In hexes of good land, for an explorer who prospects."""
_NEAR_ENOUGH = 3
"""An explorer keeps to a march that ends so near to where it is wanted."""
_WORTH_A_CLIMB = 0.08
"""In the chance of taking a city."""
_BASE_SPACING, _OUTPOST_SPACING = 8, 3
"""From any city: of an airbase, and of one at a pier, from which scouts can see what lies across."""
_BASE_REVIEW = 2
"""Troops on the march think of one every so many turns."""
_CROWD = 3
"""A stack dies with its defender, so no more than this share a hex even behind the lines."""
_JAM, _THRONG = 16, 8
"""With so many waiting to embark, so many share a hex where no enemy is near, or a defile would choke."""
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

    memory.docket.call_up(
        (id for id, unit in side.units.items() if unit.kind in kinds and not waits(unit)), {}
    )


def command(view: View, memory: Memory, unit: Unit) -> Command | None:
    if unit.inside is not None:
        return _go_ashore(view, memory, unit)
    errand = memory.errands.get(unit.id)
    if errand and errand.purpose == "take" and (climb := _seek_high_ground(view, memory, unit, errand)):
        return climb
    if strike := fighting.attack(view, memory, unit):
        return strike
    if errand is None or unit.order == BuildBase():
        return None
    match errand.purpose:
        case "guard" if unit.tile == errand.goal:
            return orders.cancel(unit) or _dig_in(view, unit)
        case "take" if errand.goal not in view.side.towns:
            return _explore(view, memory, unit) or orders.cancel(unit)
        case "explore":
            return _explore(view, memory, unit) or orders.follow(view, memory, unit, errand, _NEAR_ENOUGH)
        case "fight" | "embark" if order := orders.cancel(unit):
            return order
        case "fight":
            front = memory.chart.front
            return ways.descend(
                view, memory, unit, front, 1 if front[unit.tile] <= _NEAR_THE_FRONT else _CROWD
            )
        case "embark":
            return _embark(view, memory, unit)
    return orders.follow(view, memory, unit, errand)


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


def _explore(view: View, memory: Memory, unit: Unit) -> Command | None:
    """For as long as a step would show something."""

    def is_a_lookout(tile: Tile) -> bool:
        if not ways.unseen_from(view, tile) or charts.is_barren(view, tile):
            return False
        is_promising = not memory.chart.promise or prospecting.seen_from(view, memory, tile) >= _WORTH_A_STEP
        return is_promising and tactics.is_open(view, unit, tile)

    has_a_view = orders.is_exploring(view, unit) or any(map(is_a_lookout, view.grid.neighbours(unit.tile)))
    return orders.explore(view, memory, unit) if has_a_view and charts.has_cities_to_find(view) else None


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
    is_jammed = (
        charts.landmass_at(memory.chart, unit.tile).spare >= _JAM and not memory.chart.danger[unit.tile]
    )
    crowd = _THRONG if is_jammed else _CROWD
    return ways.descend(view, memory, unit, memory.chart.piers, crowd, sidesteps=not is_queueing)


def _needs_airbase(view: View, memory: Memory, unit: Unit) -> bool:
    """A spare unit far from any landing place makes itself one, if there are aircraft to use it."""
    distance, units = view.grid.distance, view.side.units.values()
    is_outpost = memory.chart.promise and memory.chart.piers[unit.tile] == 0
    spacing = _OUTPOST_SPACING if is_outpost else _BASE_SPACING
    if not view.is_fresh(unit) or (view.public.turn % _BASE_REVIEW and not is_outpost):
        return False
    if not view.side.cities.keys().isdisjoint(view.grid.within(unit.tile, spacing - 1)):
        return False
    fixed, flying = roles.kinds_of(view.rules, "base"), roles.kinds_of(view.rules, *roles.AIRCRAFT)
    bases = [other.tile for other in units if other.kind in fixed or isinstance(other.order, BuildBase)]
    aircraft = sum(other.kind in flying for other in units)
    is_wanted = len(bases) < aircraft and all(distance(unit.tile, base) >= _BASE_SPACING for base in bases)
    return is_wanted and not book.check(view, GiveOrder(unit.id, BuildBase()))


def _go_ashore(view: View, memory: Memory, unit: Unit) -> Command | None:
    """Whatever its ferry's mission, it storms a city beside it, and lands where one lies open."""
    chart, grid = memory.chart, view.grid
    strike = fighting.attack(view, memory, unit)
    if strike and strike.tile in view.side.towns:
        return strike
    voyage = memory.errand(unit.inside, "land") if unit.inside else None
    bound_for = charts.landmass_at(chart, voyage.goal) if voyage else None
    options = [
        (grid.distance(tile, town), tile)
        for tile in grid.neighbours(unit.tile)
        if (landmass := charts.landmass_at(chart, tile)) is not bound_for and not landmass.hostile
        for town in landmass.neutral
        if town in view.side.towns and grid.distance(tile, town) <= _LANDING_RANGE
        if charts.troops_wanted(view, landmass) > 0
        if tactics.is_open(view, unit, tile) and not ways.is_exposed(view, memory, unit, tile)
    ]
    if not options:
        return None
    charts.landmass_at(chart, min(options)[1]).troops += 1
    memory.errands.pop(unit.id, None)
    return Step(unit.id, min(options)[1])
