"""Who does what on land this round: guard, take a city, explore, fight, or wait for a ferry."""

from collections.abc import Sequence

import numpy as np

from rexqt.core.fields import FAR, field_to, neighbour_table
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.games.invasion.ai import roles, tactics
from rexqt.games.invasion.ai.admiral import charts
from rexqt.games.invasion.ai.admiral.memory import Errand, Landmass, Memory, Purpose
from rexqt.games.invasion.state import Unit
from rexqt.games.invasion.view import View
from rexqt.worldgen.layers import distances

_LOYALTY = 1.5
"""A unit keeps to its goal unless another is nearer by so many hexes."""
_MOMENTUM = 1.4
"""How much better another goal must be, for an explorer to turn to it."""
_FOR_A_FOOTHOLD = 8
"""Troops sent against each enemy city on a landmass that is mostly its own."""
_HOMELAND, _HOME_EXPLORERS = 6, 5
"""A landmass with so many of its cities keeps no more explorers, since its ferries need the rest."""
_SCOUTS_AT_WAR, _TROOPS_A_SCOUT = 2, 6
"""Beside an enemy's cities, troops who scatter to explore are killed one by one."""
_FAR_CITY = 7
_ELBOW_ROOM = 5
"""Between the goals of two explorers."""
_SETTING_OUT = 3
"""Added to every march, so that the nearest hex does not always win."""


def post_troops(view: View, memory: Memory) -> None:
    chart, armies = memory.chart, dict[int, list[Unit]]()
    kinds = roles.kinds_of(view.rules, "troops")
    for unit in view.side.units.values():
        if unit.inside is None and unit.kind in kinds:
            armies.setdefault(charts.label(chart.land, unit.tile), []).append(unit)
    threatened = tactics.threatened_cities(view, chart.invaders)
    for number, free in armies.items():
        landmass = chart.landmasses.get(number) or Landmass()
        posts = [
            post
            for city in landmass.cities
            if city in threatened
            for post in tactics.guard_posts(view, view.rules.combat.militia, city, threatened[city])
        ]
        free = _send(view, memory, free, "guard", posts, tactics.GUARD_CALL)
        free = _send(view, memory, free, "take", landmass.neutral)
        if not landmass.hostile:
            free = _send(view, memory, free, "fight", landmass.intruders * 2)
        free = _send_explorers(view, memory, free, landmass, 1)
        free = _send(view, memory, free, "take", _second_helpings(view, memory, landmass))
        explorers = charts.explorers_wanted(landmass)
        if memory.skills.prospects and len(landmass.cities) >= _HOMELAND:
            explorers = min(explorers, _HOME_EXPLORERS)
        if memory.skills.prospects and landmass.hostile:
            explorers = min(explorers, _SCOUTS_AT_WAR + landmass.troops // _TROOPS_A_SCOUT)
        free = _send_explorers(view, memory, free, landmass, explorers - 1)
        fighters = _fighters(view, memory, free, landmass)
        for unit in free:
            _give(view, memory, unit, "fight" if unit.id in fighters else "embark", unit.tile)
        landmass.spare = len(free) - len(fighters)


def draw_fields(view: View, memory: Memory) -> None:
    """After the ships have moved, since a ferry off the shore is a pier."""
    chart, side = memory.chart, view.side
    front = [tile for each in chart.landmasses.values() for tile in (*each.hostile, *each.intruders)]
    chart.front = field_to(
        view.grid, chart.land_prices, [tile for tile in front if tile not in side.board]
    ).cost
    piers = list[Tile]()
    for landmass in chart.landmasses.values():
        if landmass.pier is None:
            piers += [tile for tile in landmass.cities if charts.is_seaport(view, chart, tile)]
        else:
            piers += view.grid.neighbours(landmass.pier)
    for id, errand in memory.errands.items():
        if errand.purpose == "fetch" and errand.goal not in side.cities and id in side.units:
            piers += view.grid.neighbours(errand.goal)
    chart.piers = field_to(view.grid, chart.land_prices, piers).cost


def _fighters(view: View, memory: Memory, free: list[Unit], landmass: Landmass) -> set[PieceId]:
    """All go to the front. If it looks ahead, a mere foothold of the enemy's draws only those nearest."""
    is_foothold = memory.skills.looks_ahead and 3 * len(landmass.hostile) <= len(landmass.cities)
    if landmass.hostile and is_foothold and free and _has_war_overseas(memory, landmass):
        gaps = distances(view.grid, [unit.tile for unit in free], landmass.hostile).min(axis=1)
        enough = _FOR_A_FOOTHOLD * len(landmass.hostile) + 2 * len(landmass.intruders)
        return {free[row].id for row in gaps.argsort(kind="stable")[:enough]}
    return {unit.id for unit in free if landmass.hostile}


def _has_war_overseas(memory: Memory, home: Landmass) -> bool:
    return any(len(other.hostile) > len(home.hostile) for other in memory.chart.landmasses.values())


def _second_helpings(view: View, memory: Memory, landmass: Landmass) -> list[Tile]:
    """Militia wins half its fights, and a long way is a long wait for the next try."""
    is_far = memory.skills.looks_ahead and bool(landmass.cities)
    far = [
        town
        for town in landmass.neutral
        if is_far and min(view.grid.distance(town, city) for city in landmass.cities) >= _FAR_CITY
    ]
    return [*landmass.neutral, *far]


def _send(
    view: View, memory: Memory, free: list[Unit], purpose: Purpose, goals: Sequence[Tile], reach: int = FAR
) -> list[Unit]:
    """One unit to each goal, the nearest pairs first. Gives those still free."""
    if not (free and goals):
        return free
    gaps = distances(view.grid, [unit.tile for unit in free], goals).astype(float)
    for row, unit in enumerate(free):
        if errand := memory.errand(unit.id, purpose):
            gaps[row, np.equal(goals, errand.goal)] -= _LOYALTY
        if purpose == "take" and not view.spec(unit).captures:
            gaps[row] = np.inf
    sent = set()
    while gaps.min() <= reach:
        row, column = divmod(int(gaps.argmin()), len(goals))
        _give(view, memory, free[row], purpose, goals[column])
        sent.add(row)
        gaps[row] = gaps[:, column] = np.inf
    return [unit for row, unit in enumerate(free) if row not in sent]


def _send_explorers(
    view: View, memory: Memory, free: list[Unit], landmass: Landmass, count: int
) -> list[Unit]:
    """To where there is most to find for the march. Each leaves less for the next."""
    if not (free and landmass.frontier and count > 0):
        return free
    grid, spots = view.grid, landmass.frontier
    finds = np.ones(len(spots))
    if memory.chart.outlook:
        finds += np.frombuffer(memory.chart.outlook, np.uint8)[neighbour_table(grid)[spots]].max(axis=1)
    shares = np.minimum(1, (distances(grid, spots, spots) + 1) / _ELBOW_ROOM)
    for errand in memory.errands.values():
        if errand.purpose == "explore" and errand.since == view.public.turn and errand.goal in spots:
            finds *= shares[spots.index(errand.goal)]
    ease = 1 / (distances(grid, [unit.tile for unit in free], spots) + _SETTING_OUT)
    goals = {row: last.goal for row, unit in enumerate(free) if (last := memory.errand(unit.id, "explore"))}
    ease[list(goals)] *= np.where(distances(grid, list(goals.values()), spots) <= 1, _MOMENTUM, 1)
    sent = set()
    for _ in range(min(count, len(free))):
        row, column = divmod(int((ease * finds).argmax()), len(spots))
        _give(view, memory, free[row], "explore", spots[column]).since = view.public.turn
        sent.add(row)
        ease[row] = 0
        finds *= shares[column]
    return [unit for row, unit in enumerate(free) if row not in sent]


def _give(view: View, memory: Memory, unit: Unit, purpose: Purpose, goal: Tile) -> Errand:
    errand = memory.errand(unit.id, purpose)
    if errand is None or errand.goal != goal:
        errand = memory.errands[unit.id] = Errand(purpose, goal, view.public.turn)
    return errand
