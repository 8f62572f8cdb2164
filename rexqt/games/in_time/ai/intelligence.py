"""What the computer makes of its enemies, from its sightings and its battles."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rexqt.core.grid import Tile
from rexqt.games.in_time.ai.plans import Plans
from rexqt.games.in_time.rules import cities, movement
from rexqt.games.in_time.state import Piece, Sighting
from rexqt.games.in_time.tables import Rules
from rexqt.games.in_time.view import View

_FADING = 0.6
"""What is left of a piece of news after a turn."""
_PRIOR = 0.5
"""Each type on sale to a rival counts as this many pieces seen."""


class Foe(NamedTuple):
    tile: Tile
    pieces: tuple[Piece, ...]
    """As seen, or as guessed."""
    might: float
    stride: int
    """Its movement points."""
    is_seen: bool


def might_of(rules: Rules, pieces: Iterable[Piece]) -> float:
    """Their price, less something for wounds."""
    full = rules.battle.hits
    return sum(rules.pieces[piece.kind].cost * (full + 2 * piece.hits) for piece in pieces) / (3 * full)


def take_note(view: View, plans: Plans) -> None:
    """Once a phase."""
    news = Counter(view.side.record.met) - Counter(plans.met)
    for seen in view.in_sight:
        news.update(piece.kind for piece in seen.pieces or ())
        if seen.pieces is None and seen.largest:
            news[seen.largest] += 1 + seen.count // 4
    old, plans.met = plans.enemy_mix, dict(view.side.record.met)
    plans.enemy_mix = {
        kind: _FADING * old.get(kind, 0) + news[kind]
        for kind in view.rules.pieces
        if kind in old or news[kind]
    }


def rivals(view: View) -> list[int]:
    standings = view.public.standings
    return [seat for seat, standing in enumerate(standings) if seat != view.seat and not standing.is_out]


def expected_mix(view: View, plans: Plans, seats: Iterable[int]) -> dict[str, float]:
    """The odds of each type among the pieces of those seats."""
    return {
        kind: _PRIOR + plans.enemy_mix.get(kind, 0) for seat in seats for kind in view.rules.on_sale(seat)
    }


def sample(rules: Rules, mix: Mapping[str, float], count: int) -> tuple[Piece, ...]:
    """That many fresh pieces, in the mix's proportions."""
    pieces: list[Piece] = []
    total, so_far = sum(mix.values()), 0.0
    for kind, weight in mix.items():
        so_far += weight
        pieces += [Piece(kind, rules.battle.hits)] * (round(count * so_far / total) - len(pieces))
    return tuple(pieces)


def mean_cost(rules: Rules, mix: Mapping[str, float]) -> float:
    return sum(rules.pieces[kind].cost * weight for kind, weight in mix.items()) / sum(mix.values())


def sighted(view: View, plans: Plans) -> list[Foe]:
    """Those with pieces that are in sight, or lately were."""
    rules, mixes = view.rules, {seat: expected_mix(view, plans, [seat]) for seat in rivals(view)}
    foes = []
    for seen in view.side.sightings.values():
        if seen.count and (seen.lost_in is None or seen.lost_in >= view.public.turn - 1):
            pieces = seen.pieces or _guess(rules, seen, mixes[seen.owner])
            stride = movement.allowance(rules, seen.kind, seen.count)
            foes.append(Foe(seen.tile, pieces, might_of(rules, pieces), stride, seen.lost_in is None))
    return foes


def recruits(view: View, plans: Plans) -> list[Foe]:
    """What each rival's supply cities could raise in a turn, if they shared its income."""
    rules, foes = view.rules, []
    stride = max((spec.move - spec.slowing for spec in rules.units.values() if spec.holds), default=1)
    for seat in rivals(view):
        bases = [city for city in view.public.cities.values() if city.owner == seat and city.is_supply]
        if bases and (mix := expected_mix(view, plans, [seat])):
            income = cities.value_of(view.public, seat) / rules.cities.value_per_point
            count = round(income / mean_cost(rules, mix) / len(bases) ** 0.5)
            if pieces := sample(rules, mix, min(count, rules.largest_side)):
                foes += [Foe(city.tile, pieces, might_of(rules, pieces), stride, False) for city in bases]
    return foes


def _guess(rules: Rules, seen: Sighting, mix: Mapping[str, float]) -> tuple[Piece, ...]:
    assert seen.largest
    dearest = rules.pieces[seen.largest].cost
    fitting = {kind: odds for kind, odds in mix.items() if rules.pieces[kind].cost <= dearest}
    return Piece(seen.largest, rules.battle.hits), *sample(
        rules, fitting or {seen.largest: 1}, seen.count - 1
    )
