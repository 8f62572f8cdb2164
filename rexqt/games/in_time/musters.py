"""The default opening army: a person's with one click, and the passive player's."""

from itertools import cycle

from rexqt.core.grid import Tile
from rexqt.games.in_time.commands import Buy
from rexqt.games.in_time.rules import buying
from rexqt.games.in_time.view import View

_SCOUT_SHARE = 10
"""A scout is bought if it costs no more than one part in this many of the points."""
_LOADS = 2


def next_purchase(view: View) -> Buy | None:
    """A scout, and then Armies of mixed pieces in and beside the seat's cities, while the points last."""
    rules, side = view.rules, view.side
    sites = buying.sites(view)
    if not sites or len(side.units) >= rules.strategy.most_units:
        return None

    def gap(tile: Tile) -> int:
        return min(view.grid.distance(tile, city.tile) for city in view.cities)

    on_sale = {kind: spec for kind, spec in rules.units.items() if spec.allowed}
    scouts = [kind for kind, spec in on_sale.items() if not spec.holds]
    if scouts and not side.units and _SCOUT_SHARE * buying.price(rules, scouts[0]) <= side.buy_points:
        return Buy(scouts[0], min(sites, key=lambda tile: abs(gap(tile) - 1)))
    site = min(sites, key=lambda tile: gap(tile) + 2 * len(view.units_at(tile)))
    armies = [kind for kind, spec in on_sale.items() if spec.captures]
    pieces = mixed_roster(view, armies[0], side.buy_points) if armies else ()
    if not pieces:
        return None
    return Buy(armies[0], site, pieces, pieces if on_sale[armies[0]].bluffs else ())


def mixed_roster(view: View, kind: str, points: int) -> tuple[str, ...]:
    """Up to two loads for a new unit, within the points: the latest era's types, and more of a favourite."""
    rules = view.rules
    on_sale, favourite = rules.on_sale(view.seat), rules.player(view.seat).favourite
    eras = dict.fromkeys(rules.pieces[piece].era for piece in on_sale)
    latest = [piece for piece in on_sale if rules.pieces[piece].era == list(eras)[-1]]
    menu = [
        each for piece in latest for each in ([favourite, piece] if favourite in on_sale else [piece]) if each
    ]
    roster: tuple[str, ...] = ()
    most = min(rules.units[kind].holds, _LOADS * rules.strategy.load)
    for piece, _ in zip(cycle(menu), range(most * len(menu)), strict=False):
        if len(roster) < most and buying.price(rules, kind, (*roster, piece)) <= points:
            roster += (piece,)
    return roster
