"""The odds of taking a city, by playing the siege out many times with the rules' own figures."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from rexqt.core.grid import Tile
from rexqt.games.rex.rules import odds
from rexqt.games.rex.specs import Figures, Spec
from rexqt.games.rex.state import Unit
from rexqt.games.rex.view import View
from rexqt.staff.missions.forces import Outlook

_TRIALS, _MOST_ROUNDS = 300, 40
_DEFENDING = 4
"""An armed unit of its owner's that was last seen this near a city is counted on to defend it."""
_LONG_AGO = 10
_RECRUITS, _TURNS_A_RECRUIT = 3, 4
"""The most units that a city is expected to raise before the blow falls, each as good as a guard."""
_ABREAST = 2
"""The attackers that come into range each round."""


class _Walls(NamedTuple):
    """A city's hits, and the figures of one of its guards."""

    hits: int
    guard_hits: int
    shots: int
    hitting: int
    being_hit: int


class _Fighter(NamedTuple):
    hits: int
    shots: int
    hitting: int
    being_hit: int

    @classmethod
    def of(cls, hits: int, spec: Spec, figures: Figures) -> "_Fighter":
        return cls(hits, spec.shots, figures.hitting, figures.being_hit)


def outlook(view: View, units: Sequence[Unit], target: Tile, turns: int) -> Outlook:
    """The city fires first, with the guards that it could have by then. Only so many can stand in range."""
    rules, city = view.rules, view.side.sightings[target]
    guard = view.figures(rules.roles["guard"], target)
    grown = city.hits + rules.guard.hits * ((turns + view.age(city)) // rules.guard.build_turns)
    limit = rules.guard.hits * rules.guard_limit(city.kind, max(city.levels))
    defenders = [
        _Fighter.of(seen.hits, view.spec(seen), view.figures(seen.kind, tile))
        for tile, seen in view.side.sightings.items()
        if seen.owner == city.owner and not seen.is_city and view.spec(seen).is_armed
        if view.age(seen) < _LONG_AGO and view.grid.distance(tile, target) <= _DEFENDING
    ]
    unseen = (view.public.turn - 1 + turns) // _TURNS_A_RECRUIT
    raised = max(min(_RECRUITS, turns // _TURNS_A_RECRUIT), min(_RECRUITS, unseen) - len(defenders))
    recruits = [_Fighter.of(rules.guard.hits, rules.guard, guard)] * raised
    attackers = tuple(
        _Fighter.of(unit.hits, view.spec(unit), rules.home_figures(unit.kind)) for unit in units
    )
    walls = _Walls(
        max(city.hits, min(grown, limit)), rules.guard.hits, rules.guard.shots, guard.hitting, guard.being_hit
    )
    chance = _play_out(attackers, _places(view, units, target), walls, (*defenders, *recruits))
    return Outlook(chance, len(defenders))


@lru_cache(maxsize=256)
def _play_out(
    attackers: tuple[_Fighter, ...], places: int, walls: _Walls, defenders: tuple[_Fighter, ...]
) -> float:
    """Attackers who have come up, and find no place before the city, fire at its defenders."""
    hits, shots, aim, exposure = np.array(attackers).T
    dice, trial = np.random.RandomState(0), np.arange(_TRIALS)  # The same plan always shows the same odds.
    ours, theirs = np.tile(hits, (_TRIALS, 1)), np.full(_TRIALS, walls.hits)
    field = [np.full(_TRIALS, defender.hits) for defender in defenders]
    for wave in range(_MOST_ROUNDS):
        volleys = [(-(-theirs // walls.guard_hits) * walls.shots, walls.hitting)]
        volleys += [
            ((left > 0) * each.shots, each.hitting) for left, each in zip(field, defenders, strict=True)
        ]
        for volley, skill in volleys:
            victim = (ours > 0).argmax(axis=1)
            ours[trial, victim] -= dice.binomial(volley * (theirs > 0), skill * exposure[victim] / 10_000)
        is_up = ours > 0
        is_up[:, _ABREAST * (wave + 1) :] = False
        fires = is_up & (is_up.cumsum(axis=1) <= places)
        theirs = np.maximum(
            0, theirs - dice.binomial(shots * fires, aim * walls.being_hit / 10_000).sum(axis=1)
        )
        spare = is_up & ~fires
        if spare.any():
            for left, each in zip(field, defenders, strict=True):
                is_fired_at = (left > 0)[:, None]
                chances = aim * each.being_hit / 10_000
                left -= dice.binomial(shots * (spare & is_fired_at), chances).sum(axis=1)
                spare &= ~is_fired_at
        if not ((ours > 0).any(axis=1) & (theirs > 0)).any():
            break
    return float((theirs == 0).mean())


def _places(view: View, units: Sequence[Unit], target: Tile) -> int:
    """The tiles from which any of them could fire."""
    grid, kinds = view.grid, {unit.kind for unit in units}
    return len(
        {
            tile
            for kind in kinds
            for tile in grid.within(target, view.rules.objects[kind].attack_range)
            if view.may_enter(kind, tile)
            and 0 < grid.distance(tile, target) <= odds.attack_range(view, kind, tile)
        }
    )
