"""A person's default army at the muster: the passive player's, in quicker units that stand forward."""

from rexqt.games.in_time.ai.chart import chart_of
from rexqt.games.in_time.commands import Buy
from rexqt.games.in_time.musters import next_purchase
from rexqt.games.in_time.rules import buying
from rexqt.games.in_time.view import View

_FRONTS = 2
_RAIDERS = 4
"""Armies that are kept to one load, to be first into the free cities."""


def next_forward(view: View) -> Buy | None:
    """One unit to a hex, and by turns towards each of the nearest cities that are there for the taking."""
    purchase = next_purchase(view)
    goals = [city.tile for city in view.public.cities.values() if city.owner != view.seat]
    if purchase is None or not goals or not view.public.is_mustering:
        return purchase
    pieces, load = purchase.pieces, view.rules.strategy.load
    armies = sum(bool(unit.pieces) for unit in view.side.units.values())
    if armies and len(pieces) == 1:
        return None
    if armies < _RAIDERS:
        # By turns the two halves of the roster, so that the force keeps its mix.
        pieces = pieces[load:] if armies % 2 and len(pieces) == 2 * load else pieces[:load]
    sites = buying.sites(view)
    marches = sorted(map(chart_of(view).towards, goals), key=lambda points: points[sites].min())[:_FRONTS]
    march = marches[len(view.side.units) % len(marches)]
    tile = min(sites, key=lambda tile: (len(view.units_at(tile)), march[tile]))
    return Buy(purchase.kind, tile, pieces, pieces if purchase.false_roster else ())
