"""Rex's ledger of fights, which counts hits."""

from rexqt.client.kit.ledger import Fight, Ledger, Stake
from rexqt.client.kit.places import coordinates
from rexqt.client.rex.board import livery
from rexqt.client.rex.phrases import who
from rexqt.client.rex.post import Post
from rexqt.core.text import translate
from rexqt.games.rex.events import Attacked
from rexqt.games.rex.rules import odds
from rexqt.games.rex.view import View
from rexqt.ui.art import counter_icon
from rexqt.ui.numbers import figure


class CombatLedger(Ledger[Post]):
    def __init__(self, post: Post) -> None:
        measure = translate("rex", "{actual} damage, {expected} expected")
        super().__init__(post, translate("rex", "Expected damage"), measure)

    def stake(self, view: View, event: Attacked) -> Stake | None:
        if (chances := odds.witnessed_odds(view, event)) is None:
            return None
        return Stake(
            event.target.owner != view.side.seat, chances.mean_damage, event.damage, chances.variance
        )

    def fight(self, view: View, event: Attacked) -> Fight:
        attacker, target, chances = event.attacker, event.target, odds.witnessed_odds(view, event)
        result = translate("rex", "{damage} damage")
        if event.damage >= target.hits:
            result = translate("rex", "{damage} damage, and it fell")
        is_ours = target.owner != view.side.seat
        return Fight(
            who(view, attacker) if attacker else translate("rex", "Something unseen"),
            who(view, target),
            coordinates(view.grid, target.tile),
            figure(chances.mean_damage, ".1f") if chances else "?",
            result.format(damage=event.damage),
            target.tile,
            counter_icon(view.rules.objects[attacker.kind].picture, livery(view, attacker.owner))
            if attacker
            else None,
            None if not event.damage else "good" if is_ours else "danger",
        )
