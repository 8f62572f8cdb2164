"""The ledger of fights: what the odds promised, what the dice gave, and how lucky that was."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from PySide6.QtGui import QIcon

from rexqt.client.kit.listing import Lead, Listing, Table
from rexqt.client.kit.news import dated
from rexqt.client.kit.pointer import PostT
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.staff.luck import Tally, luck, rarity
from rexqt.ui.actions import Action
from rexqt.ui.numbers import figure
from rexqt.ui.tables import Row
from rexqt.ui.words import say, sentence

_MOST_LISTED = 500
"""The totals count them all."""
_FEWEST_JUDGED = 5
_ORDINARY, _NOTABLE, _RAREST = 0.2, 0.03, 0.001
"""Shares of games that stray as far."""


class Stake(NamedTuple):
    """What a fight was worth to its attacker, in the ledger's measure."""

    is_ours: bool
    """Whether the seat attacked."""
    expected: float
    actual: float
    variance: float


class Fight(NamedTuple):
    attacker: Message
    defender: Message
    place: str
    odds: str
    result: Message
    tile: Tile | None = None
    picture: QIcon | None = None
    tone: str | None = None


class Ledger(Listing[PostT]):
    """Of the events that `is_fight`. They are the seat's own, so it can tell nothing that was not seen."""

    name, title, key, picture = "ledger", translate("client", "Combat ledger"), "Ctrl+L", "attack"

    def __init__(self, post: PostT, odds: Message, measure: Message) -> None:
        """`odds` heads their column. `measure` words a total, from the gaps {actual} and {expected}."""
        columns = (
            translate("client", "Attacker"),
            translate("client", "Defender"),
            translate("client", "Turn"),
            translate("client", "Place"),
            odds,
            translate("client", "Result"),
            translate("client", "Your luck so far"),
        )
        empty = translate("client", "Each fight will be listed here, with its odds and its result.")
        super().__init__(post, Table(self.title, columns, self._rows, empty))
        self._measure, self._ours, self._theirs = measure, Tally(), Tally()

    def furnish(self) -> None:
        super().furnish()
        self.table.confine()

    def action(self) -> Action:
        tip = translate("client", "The ledger of your fights: their odds, their results and your luck")
        return replace(super().action(), tip=tip)

    def stake(self, view: Any, event: Any) -> Stake | None:
        """None if the seat could not know the odds."""
        raise NotImplementedError

    def fight(self, view: Any, event: Any) -> Fight:
        raise NotImplementedError

    def sum_up(self, view: Any) -> Message | None:
        if not self._ours.count + self._theirs.count:
            return None
        ours, theirs = (
            self._measure.format(actual=figure(tally.actual, "g"), expected=figure(tally.expected, ".1f"))
            for tally in (self._ours, self._theirs)
        )
        text = translate("client", "Your attacks: {ours}. Attacks on you: {theirs}. {luck}")
        return text.format(ours=ours, theirs=theirs, luck=judgement(self._ours, self._theirs))

    def _rows(self, view: Any) -> Iterator[Row]:
        seat, entries = self.post.desk.seat, []
        self._ours, self._theirs = Tally(), Tally()
        for number, turn, event in dated(seat.fights, seat.turn):
            if stake := self.stake(view, event):
                (self._ours if stake.is_ours else self._theirs).add(*stake[1:])
            entries.append((number, turn, event, luck(self._ours, self._theirs)))
        for number, turn, event, so_far in reversed(entries[-_MOST_LISTED:]):
            fight = self.fight(view, event)
            sides = sentence(fight.attacker), sentence(fight.defender)
            cells = (*sides, turn, fight.place, fight.odds, say(fight.result), figure(so_far, "+.1f"))
            yield Row(Lead(number, tile=fight.tile), cells, fight.picture, fight.tone)


def judgement(ours: Tally, theirs: Tally) -> Message:
    share, is_lucky = rarity(ours, theirs), luck(ours, theirs) > 0
    if ours.count + theirs.count < _FEWEST_JUDGED:
        return translate("client", "It is too early to speak of luck.")
    if share > _ORDINARY:
        return translate("client", "Your fights have gone about as the odds said they would.")
    if is_lucky:
        word = (
            translate("client", "a little lucky") if share > _NOTABLE else translate("client", "very lucky")
        )
        text = translate("client", "You have been {how}: fair dice do this well in {share}.")
    else:
        word = (
            translate("client", "a little unlucky")
            if share > _NOTABLE
            else translate("client", "very unlucky")
        )
        text = translate("client", "You have been {how}: fair dice do this badly in {share}.")
    often = translate("client", "about one game in {games}")
    if share < _RAREST:
        often = translate("client", "less than one game in {games}")
    return text.format(how=word, share=often.format(games=round(1 / max(share, _RAREST))))
