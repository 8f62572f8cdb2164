"""The market's dock and its lines in the log."""

from collections.abc import Iterable

from rexqt.client.notes import Note
from rexqt.client.rex.department import Department
from rexqt.client.rex.market.panel import MarketPanel
from rexqt.client.rex.pointer import Pointer
from rexqt.client.rex.post import Post
from rexqt.core.text import listed, translate
from rexqt.games.rex.events import MarketMoved, RexEvent, Traded
from rexqt.games.rex.ground import RESOURCES
from rexqt.games.rex.words import GOODS
from rexqt.ui.actions import Action


class Trading(Department):
    def __init__(self, post: Post, pointer: Pointer) -> None:
        super().__init__(post, pointer)
        self._panel = MarketPanel(post)

    def actions(self) -> Iterable[Action]:
        return [self._panel.action()]

    def add_docks(self) -> None:
        self._panel.add_dock()

    def refresh(self) -> None:
        self._panel.refresh()

    def describe(self, event: RexEvent) -> Note | None:
        match event:
            case Traded():
                return _of_trade(event)
            case MarketMoved(prices):
                each = (
                    translate("rex", "{resource} {price}").format(resource=GOODS[resource], price=price)
                    for resource, price in zip(RESOURCES, prices, strict=False)
                )
                text = translate("rex", "Packs now sell at: {prices} MC.")
                return Note(text.format(prices=listed(each)), tone="muted")
        return None


def _of_trade(event: Traded) -> Note:
    if event.ordered > 0:
        text = translate("rex", "Bought %n packs of {resource} for {credits} MC.", None, event.packs)
    else:
        text = translate("rex", "Sold %n packs of {resource} for {credits} MC.", None, -event.packs)
    text = text.format(resource=GOODS[event.resource], credits=abs(event.credits))
    if event.packs == event.ordered:
        return Note(text)
    short = translate("rex", "{trade} The order for {ordered} was cut short.")
    return Note(short.format(trade=text, ordered=abs(event.ordered)), tone="warning", is_headline=True)
