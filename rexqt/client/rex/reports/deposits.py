"""The Deposits report: who collects from each, or why nobody does."""

from collections.abc import Iterator

from rexqt.client.kit.listing import Lead, Listing, Table
from rexqt.client.kit.places import coordinates
from rexqt.client.rex.post import Post
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.rex.ground import YIELDS
from rexqt.games.rex.rules import economy
from rexqt.games.rex.state import City, Unit
from rexqt.games.rex.view import View
from rexqt.games.rex.words import GOODS
from rexqt.ui.art import icon
from rexqt.ui.tables import Row
from rexqt.ui.words import say, sentence

_COLUMNS = (
    translate("rex", "Deposit"),
    translate("rex", "Place"),
    translate("rex", "Base"),
    translate("rex", "Distance"),
    translate("rex", "This round"),
)


class DepositsReport(Listing[Post]):
    name, title, key, picture = "deposits", translate("rex", "Deposits"), "Shift+F3", "survey"

    def __init__(self, post: Post) -> None:
        empty = translate("rex", "The deposits that your scouts find will be listed here.")
        super().__init__(post, Table(self.title, _COLUMNS, _rows, empty))

    def sum_up(self, view: View) -> Message:
        text = translate("rex", "{collected} collected of {known} known. A base reaches {range} tiles.")
        return text.format(
            collected=len(view.side.harvest),
            known=len(view.tiles_with(*YIELDS)),
            range=view.rules.cities.collection_range,
        )


def _rows(view: View) -> Iterator[Row]:
    """Those within reach come first. The base is the one that collects, or else the nearest."""
    side, bases, in_range = view.side, view.bases(), economy.deposits_in_range(view)
    collectors = in_range | side.harvest
    for tile in sorted(view.tiles_with(*YIELDS), key=lambda tile: tile not in collectors):
        resource = YIELDS[side.features[tile]]
        base = view.find(collectors[tile]) if tile in collectors else None
        base = base or min(bases, key=lambda base: view.grid.distance(base.tile, tile), default=None)
        if tile in side.harvest:
            state, tone = translate("rex", "Collected"), None
        else:
            state, tone = _hindrance(view, tile, base), "warning" if tile in in_range else "muted"
        by = (say(view.title(base)), view.grid.distance(base.tile, tile)) if base else ("", "")
        cells = (sentence(GOODS[resource]), coordinates(view.grid, tile), *by, say(state))
        yield Row(Lead(tile, tile=tile), cells, icon(resource), tone)


def _hindrance(view: View, tile: Tile, base: Unit | City | None) -> Message:
    if base is None or view.grid.distance(base.tile, tile) > view.rules.cities.collection_range:
        return translate("rex", "Out of reach of every base")
    if isinstance(base, Unit) and base.is_suspended:
        return translate("rex", "The settlement is suspended")
    if tile in view.side.contested:
        return translate("rex", "A rival claimed it first")
    if not economy.room(view, base, YIELDS[view.side.features[tile]]):
        return translate("rex", "The stock is full")
    if view.side.credits < view.rules.cities.collection_fee:
        return translate("rex", "No money for the fee")
    return translate("rex", "Due next round, if there is room and money")
