"""Which fights to pick, and with what."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice

from rexqt.core.grid import Tile
from rexqt.games.in_time.ai.plans import Attack
from rexqt.games.in_time.ai.situation import Situation, is_static
from rexqt.games.in_time.commands import Move
from rexqt.games.in_time.rules import movement, routes
from rexqt.games.in_time.state import Unit

_NERVE = 0.5
"""The least chance at which it attacks,"""
_DESPERATION = 0.1
"""or when the objective is at stake."""
_CANDIDATES = 3
_RELIEF = 0.15
"""Of a city's worth, for beating an enemy that threatens it."""
_DESERTION = 0.4
"""Of a city's worth, for leaving it to another enemy or breaking off its capture."""
_FORGOING = 0.3
"""Of the worth of an empty city that it could walk into instead."""
_ERRAND = 3
"""For taking a unit from whatever else it might do."""


def unweighed(situation: Situation) -> Tile | None:
    weighed = situation.agenda.attacks
    return next((s.tile for s in situation.view.in_sight if s.count and s.tile not in weighed), None)


def weigh(situation: Situation, tile: Tile) -> Attack | None:
    """The best attack on the enemies there, or the best help for one that has been declared."""
    view, level = situation.view, situation.level
    engaged = view.units_at(tile)
    room = situation.rules.strategy.stack - len(engaged)
    able = list(islice(_in_reach(situation, tile), _CANDIDATES)) if room else []
    if not able:
        return None
    defenders = [p for foe in situation.foes if foe.is_seen and foe.tile == tile for p in foe.pieces]
    error = (situation.cup.roll(2 * level.blur + 1) - level.blur) / 100

    def outlook(units: Sequence[Unit]) -> tuple[float, float]:
        is_commanded = view.is_commanded(tile) or any(view.spec(unit).command for unit in units)
        pieces = [piece for unit in units for piece in unit.pieces]
        chance, profit = situation.clash(pieces, defenders, tile, is_commanded)
        return chance + error, (chance + error) * _prize(situation, tile, units) + profit

    is_vital = tile == view.public.objective and (
        situation.is_last_call or tile in [c.tile for c in view.cities]
    )
    nerve, as_it_is = _DESPERATION if is_vital else _NERVE, outlook(engaged)[1] if engaged else 0
    attacks = []
    for party in (party for size in range(room) for party in combinations(able, size + 1)):
        chance, gain = outlook([*engaged, *party])
        gain -= as_it_is + _toll(situation, party, tile)
        if gain > 0 and (engaged or chance >= nerve):
            attacks.append(Attack(gain, tuple(unit.id for unit in party)))
    return max(attacks, key=lambda attack: attack.gain, default=None)


def launch(situation: Situation) -> Move | None:
    """Send in the next unit. An attack that has been begun is completed before another is."""
    view, attacks = situation.view, situation.agenda.attacks
    chosen = [(tile in view.side.attacks, each.gain, tile, each) for tile, each in attacks.items() if each]
    for _, _, tile, attack in sorted(chosen, key=lambda each: each[:3], reverse=True):
        unit = view.side.units[attack.units[0]]
        if leg := routes.reachable(view, unit).get(tile):
            return Move(unit.id, leg.route)
        attacks[tile] = None
    return None


def _in_reach(situation: Situation, tile: Tile) -> Iterator[Unit]:
    """The mightiest first. A static unit fights only for a city."""
    view, points = situation.view, situation.chart.towards(tile)
    for unit in sorted(situation.idle, key=situation.might, reverse=True):
        is_near = points[unit.tile] <= movement.points_left(view, unit) or unit.tile in view.grid.neighbours(
            tile
        )
        is_willing = unit.pieces and (tile in view.public.cities or not is_static(view.spec(unit)))
        if is_near and is_willing and tile in routes.reachable(view, unit):
            yield unit


def _prize(situation: Situation, tile: Tile, units: Sequence[Unit]) -> float:
    """For winning there."""
    view = situation.view
    if city := view.public.cities.get(tile):
        can_keep = city.owner == view.seat or any(view.spec(unit).captures for unit in units)
        return situation.worth(city) * (1 if can_keep else _RELIEF)
    reach = situation.rules.cities.region
    near = [city for city in view.public.cities.values() if view.grid.distance(city.tile, tile) <= reach]
    return _RELIEF * max(map(situation.worth, near), default=0)


def _toll(situation: Situation, party: Sequence[Unit], target: Tile) -> float:
    view, toll = situation.view, float(_ERRAND * len(party))
    for tile in dict.fromkeys(unit.tile for unit in party):
        if city := view.public.cities.get(tile):
            leaving = situation.might(*(unit for unit in party if unit.tile == tile))
            share = leaving / situation.might(*view.units_at(tile))
            is_coveted = any(foe.tile != target for foe in situation.threats(tile))
            if is_coveted or city.owner != view.seat or tile == view.public.objective:
                toll += _DESERTION * share * situation.worth(city)
    captors = [unit for unit in party if view.spec(unit).captures and unit.tile not in view.public.cities]
    empty = [
        city
        for city in view.public.cities.values()
        if city.owner != view.seat and not view.units_at(city.tile) and not view.enemies_at(city.tile)
    ]
    forgone = (situation.worth(c) for c in empty if any(situation.turns_to(u, c.tile) <= 1 for u in captors))
    return toll + _FORGOING * max(forgone, default=0)
