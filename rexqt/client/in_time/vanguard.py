"""Where a person's default army stands at the muster. The passive player keeps the same units at home."""

from msgspec import structs

from rexqt.games.in_time.ai.chart import chart_of
from rexqt.games.in_time.commands import Buy
from rexqt.games.in_time.musters import next_purchase
from rexqt.games.in_time.rules import buying
from rexqt.games.in_time.view import View

_FRONTS = 2


def next_forward(view: View) -> Buy | None:
    """One unit to a hex, and by turns towards each of the nearest cities that are there for the taking."""
    purchase = next_purchase(view)
    goals = [city.tile for city in view.public.cities.values() if city.owner != view.seat]
    if purchase is None or not goals or not view.public.is_mustering:
        return purchase
    sites = buying.sites(view)
    marches = sorted(map(chart_of(view).towards, goals), key=lambda points: points[sites].min())[:_FRONTS]
    march = marches[len(view.side.units) % len(marches)]
    return structs.replace(
        purchase, tile=min(sites, key=lambda tile: (len(view.units_at(tile)), march[tile]))
    )
