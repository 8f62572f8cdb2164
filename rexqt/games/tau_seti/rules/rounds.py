"""The order of a turn: each side's orders, and then combat, movement and resolution."""

from rexqt.core.events import RoundBegan
from rexqt.core.game import Outcome
from rexqt.games.tau_seti.commands import EndRound
from rexqt.games.tau_seti.events import ResolutionBegan, Sighted, TurnEnded
from rexqt.games.tau_seti.rules import (
    armies,
    combat,
    economy,
    movement,
    repairs,
    scanning,
    standing,
    towing,
    victory,
)
from rexqt.games.tau_seti.rules.play import Play
from rexqt.games.tau_seti.state import SEATS, Side, Tally


def end_round(play: Play, command: EndRound) -> None:
    public = play.state.public
    if public.acting != SEATS[-1]:
        public.acting += 1
        return
    if outcome := _resolve(play):
        victory.end(play, outcome)
    else:
        public.turn += 1
        public.acting = SEATS[0]
    for side in play.state.sides:
        side.resolution = [event for seat, event in play.witnessed if seat == side.seat]
        if not outcome:
            play.tell(side.seat, RoundBegan(public.turn))


def _resolve(play: Play) -> Outcome | None:
    state = play.state
    first = state.dice.roll(len(SEATS), state.public.turn, "initiative")
    known = [set(side.contacts) for side in state.sides]
    _begin(play, first)
    towing.take_prizes(play)
    for seat in (first, 1 - first):
        combat.open_fire(play, seat)
    if outcome := victory.on_points(play, first):
        scanning.brief(play)
        for side in state.sides:
            _tally(play, side, 0)
        return outcome
    armies.fight(play, 1 - first)
    movement.move(play)
    repairs.settle_owners(play)
    repairs.repair(play)
    armies.drill(play)
    scanning.brief(play)
    for side in state.sides:
        if new := tuple(look for number, look in side.contacts.items() if number not in known[side.seat]):
            play.tell(side.seat, Sighted(new))
        standing.review(play, side.seat)
        _collect_income(play, side)
    return victory.stalemate(play)


def _begin(play: Play, first: int) -> None:
    scanning.scan(play)
    for side in play.state.sides:
        looks = play.looks(side.seat, play.ships())
        play.tell(side.seat, ResolutionBegan(play.state.public.turn, first, looks, tuple(side.scanners)))


def _collect_income(play: Play, side: Side) -> None:
    public, income = play.state.public, economy.income(play.view_of(side.seat))
    side.ru += income
    side.record.earned += income
    _tally(play, side, income)
    play.tell(side.seat, TurnEnded(public.turn, income, tuple(each.points for each in public.standings)))


def _tally(play: Play, side: Side, income: int) -> None:
    view, modules = play.view_of(side.seat), sum(ship.undamaged for ship in side.ships.values())
    points = view.public.standings[side.seat].points
    side.record.history.append(
        Tally(points, side.ru, income, len(side.ships), modules, len(side.armies), len(view.owned_bases))
    )
