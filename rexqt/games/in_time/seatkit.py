"""How a computer sits in for a person, and when it knows that it is beaten."""

from collections.abc import Collection

from rexqt.core.seatkit import Fortunes, SeatKit, named
from rexqt.core.text import translate
from rexqt.games.in_time import marching
from rexqt.games.in_time.commands import Command, GiveOrder, Resign
from rexqt.games.in_time.rules import cities
from rexqt.games.in_time.view import View

_HEADINGS = (
    translate("in_time", "Score"),
    translate("in_time", "Cities"),
    translate("in_time", "Units"),
    translate("in_time", "Buy points"),
    translate("in_time", "Battles won"),
    translate("in_time", "Battles lost"),
)
_ODDS = 2
"""The leader's cities must be worth so many times its own."""


def _fortunes(view: View) -> Fortunes:
    side, rules, record = view.side, view.rules, view.side.record
    holdings = view.public.standings[view.seat].score, len(view.cities), len(side.units), side.buy_points
    built = named(record.bought, lambda kind: (rules.pieces.get(kind) or rules.units[kind]).name)
    return Fortunes((*holdings, record.victories, record.defeats), built)


def _busy(view: View) -> list[int]:
    return [unit.id for unit in marching.marchers(view)]


def _spare(view: View, command: Command, busy: Collection[int]) -> Command:
    """The computer players leave a unit on the march alone of their own accord."""
    return command


def _stand_down(view: View) -> Command | None:
    marchers = [] if view.battle else marching.marchers(view)
    return GiveOrder(marchers[0].id, None) if marchers else None


def _concedes_to(view: View) -> int | None:
    """It trails by more than twice the worth of all that it has, and falls further behind each turn.

    A fight for an objective can turn in one battle, so it is never given up.
    """
    public, side = view.public, view.side
    rivals = [seat for seat, standing in enumerate(public.standings) if not standing.is_out]
    leader = max(rivals, key=lambda seat: public.standings[seat].score)
    if public.objective is not None or leader == view.seat:
        return None
    pieces = (view.rules.pieces[kind] for unit in side.units.values() for kind in unit.roster)
    means = side.buy_points + sum(piece.cost for piece in pieces)
    lead = public.standings[leader].score - public.standings[view.seat].score
    is_outgrown = cities.value_of(public, leader) > _ODDS * cities.value_of(public, view.seat)
    return leader if is_outgrown and lead > 2 * means else None


SEAT_KIT: SeatKit[View, Command] = SeatKit(
    _HEADINGS, _fortunes, _busy, marching.next_command, _spare, _concedes_to, Resign(), stand_down=_stand_down
)
