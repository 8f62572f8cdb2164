"""The order of events in a round, and the passing of play from seat to seat."""

from rexqt.core.events import RoundBegan
from rexqt.core.text import Message
from rexqt.games.invasion.commands import EndRound, Skip
from rexqt.games.invasion.rules import charters, cities, fuel, orders, sight, steps, transport, victory, works
from rexqt.games.invasion.rules.play import Play
from rexqt.games.invasion.state import Load, Unit
from rexqt.games.invasion.view import View
from rexqt.staff.orders import Standby


def begin_round(play: Play) -> None:
    side, view, turn = play.side, play.view, play.state.public.turn
    play.tell(side.seat, RoundBegan(turn))
    sight.begin_round(play)
    built = cities.work(play) if turn > 1 else []
    for unit in side.units.values():
        unit.moves = view.allowance(unit)
        if (
            isinstance(unit.order, Standby)
            and unit.order.until_repaired
            and unit.hits == view.spec(unit).hits
        ):
            unit.order = None
    orders.end_refits(play)
    for unit in built:  # While it is still in its city: a loading ship may pull it out.
        charters.send_off(play, unit)
    for ship in [unit for unit in side.units.values() if isinstance(unit.order, Load)]:
        transport.pull_aboard(play, ship)


def check_skip(view: View, command: Skip) -> Message | None:
    return steps.check_moves(view, view.side.units[command.unit])


def skip(play: Play, command: Skip) -> None:
    _end_move(play, play.side.units[command.unit])


def end_round(play: Play, command: EndRound) -> None:
    for unit in [unit for unit in play.side.units.values() if unit.moves or play.spec(unit).flies]:
        _end_move(play, unit)
    victory.judge(play)
    _pass_on(play)


def settle(play: Play) -> None:
    """After any command: end the game if it is decided, and move on from a seat that is out."""
    victory.judge(play)
    public = play.state.public
    if public.standings[public.acting].is_out:
        _pass_on(play)


def _end_move(play: Play, unit: Unit) -> None:
    view, points = play.view, unit.moves
    was_fresh, wasted = view.is_fresh(unit), fuel.burnt_by_waiting(view, unit)
    unit.moves = 0
    if unit.tile in play.side.cities:
        if points > play.rules.cities.rest:
            cities.repair(play, unit)
    elif view.is_aloft(unit):
        if berth := view.berth(unit.kind, unit.tile):
            transport.take_aboard(play, unit, berth)
        fuel.burn(play, unit, wasted)
    elif was_fresh and unit.order:
        works.labour(play, unit)


def _pass_on(play: Play) -> None:
    public = play.state.public
    while public.outcome is None:
        public.acting = (public.acting + 1) % len(public.standings)
        public.turn += public.acting == 0
        if not public.standings[public.acting].is_out:
            begin_round(play)
            return
