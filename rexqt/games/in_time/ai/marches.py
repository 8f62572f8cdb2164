"""Where a unit that is not attacking ends its move."""

from collections.abc import Callable
from functools import cache

from rexqt.core.grid import Tile
from rexqt.games.in_time.ai.intelligence import Foe
from rexqt.games.in_time.ai.situation import HORIZON, Situation
from rexqt.games.in_time.commands import Move
from rexqt.games.in_time.rules import buying, routes
from rexqt.games.in_time.state import Unit

_PACE = 0.25
"""Of its city's worth, for each turn's march towards it."""
_LEAST_PACE = 5
_ARRIVAL = 0.2
_IN_PASSING = 0.35
"""Of the worth of an empty city that it can walk into."""
_BLOCKADE = 0.6
"""For each turn to come, if it makes a rival's city shrink."""
_COMPANY = 2
_UNSEEN = 0.5
"""How far it believes in a foe that is out of sight."""
_WATCH = 3
"""For each city or enemy that a scout has in sight, and as much again in detail."""
_SCOUTS_LIFE = 4
"""What a scout is worth, in times its price."""
_LURKING = 0.125
"""The chance that a foe who is out of sight catches it."""
_WEIGHED = 10
"""The most battles that it imagines for one move."""


def march(situation: Situation, unit: Unit) -> Move | None:
    view, task = situation.view, situation.agenda.tasks[unit.id]
    city = view.public.cities.get(task.tile)
    if task.tile == unit.tile or situation.cup.chance(situation.level.dawdling):
        return None
    worth = situation.worth(city) if city else 0
    points = situation.chart.towards(task.tile)
    pace = max(_LEAST_PACE, _PACE * worth) / situation.stride(unit)
    legs = routes.reachable(view, unit)
    barred = {seen.tile for seen in view.in_sight if seen.count}
    merits = {tile: -pace * points[tile] for tile in (unit.tile, *legs) if tile not in barred}
    for tile, bonus in _attractions(situation, unit):
        if tile in merits:
            merits[tile] += bonus
    if task.tile in merits:
        merits[task.tile] += _ARRIVAL * worth
    if caution := situation.level.caution:
        risk = _risks(situation, unit)
        best = _safest(merits, lambda tile: caution * risk(tile))
    else:
        best = max(merits, key=merits.__getitem__)
    return Move(unit.id, legs[best].route) if best != unit.tile else None


def scout(situation: Situation, unit: Unit) -> Move | None:
    """Sit in a city until it gives supply, if nobody else is there to; or else watch the enemy's ground."""
    view, spec = situation.view, situation.view.spec(unit)
    legs = routes.reachable(view, unit)
    others = [each for each in view.side.units.values() if each is not unit]
    watchers = [each.tile for each in others if not each.pieces]
    marks = [city.tile for city in view.public.cities.values() if city.owner not in (None, view.seat)]
    marks += [foe.tile for foe in situation.foes]
    marks = [m for m in marks if all(view.grid.distance(m, at) > spec.sight for at in watchers)] or marks
    merits = dict.fromkeys((unit.tile, *legs), 0.0)
    if marks:
        points = situation.chart.towards(min(marks, key=situation.chart.away_from(unit.tile).__getitem__))
        merits = {tile: -_WATCH * points[tile] / spec.move for tile in merits}
    lures = [(tile, _WATCH) for mark in dict.fromkeys(marks) for tile in view.grid.within(mark, spec.sight)]
    lures += [(tile, _WATCH) for mark in dict.fromkeys(marks) for tile in view.grid.within(mark, spec.detail)]
    taken = {each.tile for each in others}
    for tile, bonus in *lures, *_blockades(situation):
        if tile in merits:
            merits[tile] += bonus
    for tile in merits.keys() & (taken | view.public.cities.keys()):
        merits[tile] -= 2 * _WATCH  # It would take the place of a unit that can fight.
    if situation.rules.scenario.new_supply and situation.turns_left > HORIZON + 1:
        for city in view.cities:
            if not city.is_supply and city.tile in merits and city.tile not in taken:
                merits[city.tile] += _PACE * situation.worth(city)

    def risk(tile: Tile) -> float:
        peril = max((1 if foe.is_seen else _LURKING for foe in situation.threats(tile)), default=0)
        return peril * _SCOUTS_LIFE * buying.price(situation.rules, unit.kind)

    best = _safest(merits, risk)
    return Move(unit.id, legs[best].route) if best != unit.tile else None


def _attractions(situation: Situation, unit: Unit) -> list[tuple[Tile, float]]:
    view, tasks = situation.view, situation.agenda.tasks
    found = _blockades(situation)
    found += [(seen.tile, 2.0 * view.spec(seen).price) for seen in view.in_sight if not seen.count]
    found += [
        (other.tile, _COMPANY)
        for other in view.side.units.values()
        if other.id in situation.agenda.done and tasks.get(other.id) == tasks[unit.id]
    ]
    if view.spec(unit).captures:
        found += [
            (city.tile, _IN_PASSING * situation.worth(city))
            for city in view.public.cities.values()
            if city.owner != view.seat and all(other is unit for other in view.units_at(city.tile))
        ]
    return found


def _blockades(situation: Situation) -> list[tuple[Tile, float]]:
    view, table = situation.view, situation.rules.cities
    bonus = _BLOCKADE * table.growth * min(situation.turns_left, 3 * HORIZON)
    return [
        (tile, bonus)
        for city in view.public.cities.values()
        if city.owner not in (None, view.seat)
        for tile in view.grid.within(city.tile, table.region)
        if not view.is_water(tile)
    ]


def _safest(merits: dict[Tile, float], risk: Callable[[Tile], float]) -> Tile:
    """The best hex once its risk is taken off. That is slow, so it is asked only of hexes that could win."""
    ranked = sorted(merits, key=merits.__getitem__, reverse=True)
    best, most = ranked[0], -float("inf")
    for tile in ranked:
        if merits[tile] <= most:
            break
        if (merit := merits[tile] - risk(tile)) > most:
            best, most = tile, merit
    return best


def _risks(situation: Situation, unit: Unit) -> Callable[[Tile], float]:
    """What it stands to lose on a hex. A comrade that can follow it there is counted on to."""
    view, tasks = situation.view, situation.agenda.tasks
    idle = [each for each in situation.idle if each is not unit]
    comrades = [each for each in idle if tasks.get(each.id) == tasks[unit.id]]
    staying = [each for each in view.side.units.values() if each is not unit and each not in idle]

    @cache
    def loss(foes: tuple[Foe, ...], mates: tuple[int, ...]) -> float:
        if loss.cache_info().currsize >= _WEIGHED:
            return situation.might(unit)
        own = [
            p for each in view.side.units.values() if each is unit or each.id in mates for p in each.pieces
        ]
        profit = situation.clash([piece for foe in foes for piece in foe.pieces], own, unit.tile).profit
        return max(0, profit) * (1 if foes[0].is_seen else _UNSEEN)

    def risk(tile: Tile) -> float:
        stack = situation.rules.strategy.stack
        if not (foes := situation.threats(tile)[:stack]):
            return 0
        mates = [each for each in staying if each.tile == tile]
        mates += [each for each in comrades if situation.turns_to(each, tile) <= 1]
        return loss(tuple(foes), tuple(each.id for each in mates[: stack - 1]))

    return risk
