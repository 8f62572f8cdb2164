"""The arithmetic of shooting. Combat rolls with the same figures that its previews show."""

from math import ceil, comb
from typing import NamedTuple

import numpy as np
from msgspec import structs
from numpy.typing import NDArray

from rexqt.core.grid import Tile
from rexqt.games.rex.events import Attacked, Look
from rexqt.games.rex.ground import Feature
from rexqt.games.rex.state import City, Piece, Sighting
from rexqt.games.rex.tables import Rules
from rexqt.games.rex.view import View

_MOST_ROUNDS_SUMMED = 5000
"""A longer duel is summed several rounds at a time."""


class Odds(NamedTuple):
    shots: int
    percent: float
    """The chance that each shot hits."""
    target_hits: int

    @property
    def damage_chances(self) -> list[float]:
        """The chance of each amount of damage, from none to all that the target can take."""
        hit, most = self.percent / 100, min(self.shots, self.target_hits)
        chances = [comb(self.shots, n) * hit**n * (1 - hit) ** (self.shots - n) for n in range(most)]
        return [*chances, max(0.0, 1 - sum(chances))]

    @property
    def mean_damage(self) -> float:
        return sum(damage * chance for damage, chance in enumerate(self.damage_chances))

    @property
    def variance(self) -> float:
        return (
            sum(damage**2 * chance for damage, chance in enumerate(self.damage_chances)) - self.mean_damage**2
        )

    @property
    def kill_chance(self) -> float:
        return self.damage_chances[-1] if self.shots >= self.target_hits else 0.0


def fighter(rules: Rules, kind: str) -> str:
    """The type whose figures count in a fight: guards fight for their city."""
    return kind if rules.objects[kind].role == "unit" else rules.roles["guard"]


def shots_of(rules: Rules, kind: str, hits: int) -> int:
    """Each of a city's guards fires; a unit fires as many shots however damaged it is."""
    spec = rules.objects[kind]
    return rules.guards(hits) * rules.guard.shots if spec.is_city else spec.shots


def attack_range(view: View, kind: str, tile: Tile) -> int:
    fights_as = fighter(view.rules, kind)
    return view.figures(fights_as, tile).attack_range if view.rules.objects[fights_as].is_armed else 0


def attack_odds(
    view: View,
    attacker: Piece | Look,
    target: Sighting | Piece | Look,
    tile: Tile,
    standing: Tile | None = None,
) -> Odds:
    """Of an attack on the target at `tile`, from where the attacker is or would be `standing`."""
    rules = view.rules
    hitting = view.figures(fighter(rules, attacker.kind), attacker.tile if standing is None else standing)
    being_hit = view.figures(fighter(rules, target.kind), tile)
    percent = hitting.hitting * being_hit.being_hit / 100
    return Odds(shots_of(rules, attacker.kind, attacker.hits), percent, target.hits)


def bombing_odds(view: View, bomb: Piece | Look, target: Sighting | Piece | Look, tile: Tile) -> Odds:
    return attack_odds(view, bomb, target, tile)._replace(target_hits=_hits_to_bomb(view, target))


def _hits_to_bomb(view: View, target: Sighting | Piece | Look) -> int:
    """A bomb never takes a city's last hit."""
    return target.hits - (view.rules.objects[target.kind].role != "unit")


def witnessed_odds(view: View, attack: Attacked) -> Odds | None:
    """Those of an attack that is over. None if the seat did not see what fired."""
    attacker, target, specs = attack.attacker, attack.target, view.rules.objects
    if attack.percent is not None:
        hits = _hits_to_bomb(view, target) if attack.is_bombing else target.hits
        return Odds(attack.shots, attack.percent, hits)
    if attacker is None:
        return None
    if not attack.is_bombing:
        return attack_odds(view, attacker, target, target.tile)
    bombs = [kind for kind in specs[attacker.kind].carries if specs[kind].explodes]
    kind = next((kind for kind in bombs if specs[kind].shots == attack.shots), None)
    return bombing_odds(view, structs.replace(attacker, kind=kind), target, target.tile) if kind else None


def demolition_odds(view: View, attacker: Piece, feature: int) -> Odds:
    """One hit destroys a tile of road, rail or canal."""
    table = view.rules.features
    being_hit = table.canal_hit if feature == Feature.CANAL else table.rail_road_hit
    return Odds(
        view.spec(attacker).shots, view.figures(attacker.kind, attacker.tile).hitting * being_hit / 100, 1
    )


def targets_of(view: View, attacker: Piece) -> list[Tile]:
    """The known enemies in its range, whether or not it can still fire."""
    if not isinstance(attacker, City) and view.side.board.get(attacker.tile) != attacker.id:
        return []
    in_range = view.grid.within(attacker.tile, attack_range(view, attacker.kind, attacker.tile))
    return [tile for tile in sorted(view.side.sightings.keys() & in_range) if view.enemy_at(tile)]


def duel(rules: Rules, first: str, second: str) -> float:
    """The chance that `first` wins when two types on their home surfaces fire in turn to the death.

    Damage weakens neither, so it wins if it needs no more rounds for the kill than the other does.
    """
    first, second = fighter(rules, first), fighter(rules, second)
    ours, theirs = _home_odds(rules, first, second), _home_odds(rules, second, first)
    if ours.shots * ours.percent == 0:
        return 0.0
    longest = ceil((2 * ours.target_hits + 40) * 100 / (ours.shots * ours.percent))
    rounds = np.arange(0, longest + 1, 1 + longest // _MOST_ROUNDS_SUMMED, dtype=float)
    return float(np.diff(_kill_chances(ours, rounds)) @ (1 - _kill_chances(theirs, rounds[:-1])))


def _kill_chances(odds: Odds, rounds: NDArray[np.float64]) -> NDArray[np.float64]:
    """The chance that the target is dead after each number of rounds: the tail of a binomial."""
    from scipy.special import betainc  # Slow to import, and only duel tables need it.

    spare_shots = rounds * odds.shots - odds.target_hits
    tail = betainc(odds.target_hits, np.maximum(spare_shots, 0) + 1, odds.percent / 100)
    return np.where(spare_shots >= 0, tail, 0.0)


def _home_odds(rules: Rules, attacker: str, target: str) -> Odds:
    percent = rules.home_figures(attacker).hitting * rules.home_figures(target).being_hit / 100
    return Odds(rules.objects[attacker].shots, percent, rules.objects[target].hits)
