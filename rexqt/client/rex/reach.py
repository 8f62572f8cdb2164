"""How far known enemies could strike."""

from collections.abc import Iterable, Iterator

from rexqt.core.grid import Tile
from rexqt.games.rex.rules import movement, odds
from rexqt.games.rex.state import Sighting
from rexqt.games.rex.view import View
from rexqt.staff.ranges import FRESH_TURNS, flood


def known_enemies(view: View) -> Iterator[tuple[Tile, Sighting]]:
    """The armed ones that were seen lately, and all cities."""
    for tile, seen in view.side.sightings.items():
        if (view.is_base(seen) or view.age(seen) <= FRESH_TURNS) and odds.attack_range(view, seen.kind, tile):
            yield tile, seen


def of_enemy(view: View, tile: Tile, seen: Sighting) -> set[Tile]:
    """What it could fire on in one round from where it was seen, if it has the fuel and nobody bars it."""
    return {
        target
        for stand in _stands(view, tile, seen)
        for target in view.grid.within(stand, odds.attack_range(view, seen.kind, stand))
    }


def within_reach(view: View, tile: Tile, seen: Sighting, targets: Iterable[Tile]) -> list[Tile]:
    """Those of a few targets that are in `of_enemy`."""
    grid, stands = view.grid, _stands(view, tile, seen)
    longest = max(on.attack_range for on in view.rules.figures[odds.fighter(view.rules, seen.kind)])
    return [
        target
        for target in sorted(targets)
        if any(
            grid.distance(stand, target) <= odds.attack_range(view, seen.kind, stand)
            for stand in stands.intersection(grid.within(target, longest))
        )
    ]


def _stands(view: View, tile: Tile, seen: Sighting) -> set[Tile]:
    """From where it could fire. A shot takes a move."""
    spec, grid, kind = view.spec(seen), view.grid, seen.kind

    def price(origin: Tile, onward: Tile) -> int | None:
        return movement.cost_to_leave(view, kind, origin) if view.may_enter(kind, onward) else None

    left = flood(grid, tile, spec.allowance, price) if spec.is_mobile else {}
    return {tile, *(stand for stand, points in left.items() if points > 0)}
