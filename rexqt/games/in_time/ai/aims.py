"""Which cities want units, and which unit goes to which."""

from collections.abc import Iterator, Sequence
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from rexqt.core.grid import Tile
from rexqt.games.in_time.ai.intelligence import Foe
from rexqt.games.in_time.ai.plans import Task
from rexqt.games.in_time.ai.situation import HORIZON, Situation, is_static
from rexqt.games.in_time.rules import buying
from rexqt.games.in_time.state import City, Unit

_MARGIN = 1.4
"""The might to bring, for each of the enemy's."""
_WAVES = 4
"""Full hexes of units to send against the objective."""
_HOLDING = 0.7
"""Of a city's worth, for guarding it."""
_DISTANT = 0.4
"""What a threat that is two turns away counts for."""
_OPENING = 0.45
"""Of a city's worth, for making it a supply city."""
_SURPLUS = 0.1
"""What a unit is good for where there are enough already."""
_LOYALTY = 1.25
_HURT = 0.65
"""The share of its hits below which a unit goes to be healed."""
_CHOICES = 12
"""The most aims that are considered for one unit."""


class Aim(NamedTuple):
    task: Task
    worth: float
    need: float
    """The might that it calls for."""


def aims_of(situation: Situation) -> list[Aim]:
    return [aim for city in situation.view.public.cities.values() for aim in _aims_at(situation, city)]


def menace(situation: Situation, foes: Sequence[Foe]) -> float:
    """The might of as many as can fight together."""
    return sum(foe.might for foe in foes[: situation.rules.strategy.stack])


def assign(situation: Situation) -> None:
    """Give a task to every idle unit with pieces that has none, the best match first."""
    view, tasks = situation.view, situation.agenda.tasks
    waiting = [unit for unit in situation.idle if unit.pieces and unit.id not in tasks]
    for unit in waiting:
        if task := _own_business(situation, unit):
            tasks[unit.id] = task
    aims, sent = aims_of(situation), dict.fromkeys(view.public.cities, 0.0)
    for unit in view.side.units.values():
        tile = tasks[unit.id].tile if unit.id in tasks else None if unit in waiting else unit.tile
        if tile in sent:
            sent[tile] += situation.might(unit)
    waiting = [unit for unit in waiting if unit.id not in tasks]
    _match(situation, [unit for unit in waiting if view.spec(unit).captures], aims, sent)
    escorted = [aim for aim in aims if aim.task.purpose != "take" or sent[aim.task.tile]]
    _match(situation, [unit for unit in waiting if not view.spec(unit).captures], escorted or aims, sent)
    for unit in waiting:
        tasks.setdefault(unit.id, Task("hold", unit.tile))


def urgency(situation: Situation, aim: Aim, turns: float) -> float:
    """Of an aim that is so many turns' march away."""
    is_too_late = aim.task.purpose == "take" and turns > situation.turns_left + 1
    delay: float = (1 + max(turns, 0.5 + turns / 2)) ** 1.5
    return aim.worth / delay * (_SURPLUS if is_too_late else 1)


def _aims_at(situation: Situation, city: City) -> Iterator[Aim]:
    view, rules, worth = situation.view, situation.rules, situation.worth(city)
    near = menace(situation, situation.threats(city.tile))
    if city.owner != view.seat:
        guard = menace(situation, [foe for foe in situation.foes if foe.tile == city.tile])
        need = _WAVES * _full_stack(situation) if city.tile == view.public.objective else 1
        yield Aim(Task("take", city.tile), worth, max(need, _MARGIN * guard, near))
        return
    if city.tile == view.public.objective:
        yield Aim(Task("hold", city.tile), worth, _full_stack(situation))
    elif near:
        yield Aim(Task("hold", city.tile), _HOLDING * worth, near)
    elif far := menace(situation, situation.threats(city.tile, turns=2)):
        yield Aim(Task("hold", city.tile), _HOLDING * _DISTANT * worth, _DISTANT * far)
    to_go = rules.cities.supply_turns - view.side.occupations.get(city.tile, 0)
    if rules.scenario.new_supply and not city.is_supply and situation.turns_left > to_go + 1:
        yield Aim(Task("open", city.tile), _OPENING * worth * (1 + 1 / max(1, to_go)), 1)


def _full_stack(situation: Situation) -> float:
    rules = situation.rules
    costs = [rules.pieces[kind].cost for kind in rules.on_sale(situation.view.seat)]
    return rules.largest_side * sum(costs) / max(1, len(costs))


def _own_business(situation: Situation, unit: Unit) -> Task | None:
    """A static unit keeps its post, or steps back into a city. One that is badly hurt goes to be healed."""
    view = situation.view
    if is_static(view.spec(unit)):
        homes = [city.tile for city in view.cities if view.grid.distance(city.tile, unit.tile) == 1]
        empty = [tile for tile in homes if not view.units_at(tile) and unit.tile not in view.public.cities]
        return Task("hold", empty[0] if empty else unit.tile)
    health = sum(piece.hits for piece in unit.pieces) / len(unit.pieces) / situation.rules.battle.hits
    is_free = unit.tile not in view.public.cities and not situation.is_last_call
    if health < _HURT and is_free and view.spec(unit).replenishes and situation.turns_left > HORIZON:
        bases = [c.tile for c in view.cities if buying.is_supply_city(view, c.tile) and view.has_room(c.tile)]
        base = min(bases, key=lambda tile: situation.turns_to(unit, tile), default=None)
        if base is not None and situation.turns_to(unit, base) <= 1:
            return Task("heal", base)
    return None


def _match(situation: Situation, units: Sequence[Unit], aims: Sequence[Aim], sent: dict[Tile, float]) -> None:
    tasks, mights = situation.agenda.tasks, {unit.id: situation.might(unit) for unit in units}

    def usefulness(might: float, aim: Aim) -> float:
        lack = aim.need - sent[aim.task.tile]
        if lack <= 0:
            return _SURPLUS * (1 if aim.task.purpose == "take" else _SURPLUS)
        # The strong are wasted where little is lacking, and the weak are of little use where much is.
        fit: float = (min(might, lack) / max(might, lack)) ** 0.15
        return max(_SURPLUS, fit)

    offers = []
    for unit in units:
        points, stride = situation.chart.away_from(unit.tile), situation.stride(unit)
        former = situation.plans.former.get(unit.id)
        pulls = [
            (
                urgency(situation, aim, points[aim.task.tile] / stride)
                * (_LOYALTY if aim.task == former else 1),
                n,
            )
            for n, aim in enumerate(aims)
        ]
        for pull, n in sorted(pulls, reverse=True)[:_CHOICES]:
            offers.append((-pull * usefulness(mights[unit.id], aims[n]), unit.id, n, pull))
    heapify(offers)
    while offers:
        merit, id, n, pull = heappop(offers)
        if id in tasks:
            continue
        if (now := -pull * usefulness(mights[id], aims[n])) > merit:
            heappush(offers, (now, id, n, pull))
        else:
            tasks[id] = aims[n].task
            sent[aims[n].task.tile] += mights[id]
