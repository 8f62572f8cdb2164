"""The order of events in a round, and the passing of play from seat to seat."""

from rexqt.core.events import RoundBegan
from rexqt.core.text import Message, translate
from rexqt.games.rex.commands import EndRound
from rexqt.games.rex.rules import (
    charters,
    cities,
    combat,
    economy,
    fuel,
    letters,
    market,
    movement,
    orders,
    production,
    repairs,
    research,
    satellites,
    scanning,
    victory,
)
from rexqt.games.rex.rules.play import Play
from rexqt.games.rex.view import View


def begin_round(play: Play) -> None:
    side = play.side
    play.tell(side.seat, RoundBegan(play.turn))
    letters.deliver(play)
    market.report(play)
    orders.begin_round(play)
    saved = movement.saved_moves(play)
    fuel.begin_round(play)
    side.round = play.turn  # This ages every sighting.
    scanning.scan_at_round_start(play)
    satellites.begin_round(play)
    cities.survey_own_ranges(play)
    economy.collect(play)
    cities.repair(play)
    repairs.begin_round(play)
    orders.end_refits(play)
    built = production.begin_round(play)
    if side.is_neutral:
        for city in side.cities.values():
            research.advance_neutral(play, city, play.turn)
    movement.issue_moves(play, saved)
    for unit in built:
        charters.send_off(play, unit)
    combat.fire_cities(play)
    combat.raise_alarms(play)
    victory.judge(play)


def check_end_round(view: View, command: EndRound) -> Message | None:
    if cities.needs_headquarters(view):
        return translate("rex", "Your headquarters has fallen. Choose another city for it first.")
    return None


def end_round(play: Play, command: EndRound) -> None:
    combat.fire_cities(play)  # At enemies spotted since the round began.
    production.take_up_queues(play)  # Research may have opened a type that waited there.
    orders.end_round(play)
    fuel.end_round(play)
    market.end_round(play)
    victory.judge(play)
    _pass_on(play)


def settle(play: Play) -> None:
    """After any command: end the game if it is decided, and move on from a seat that is out."""
    victory.judge(play)
    public = play.state.public
    if public.standings[public.acting].is_out:
        _pass_on(play)


def _pass_on(play: Play) -> None:
    public = play.state.public
    while public.outcome is None:
        if public.acting == public.neutral_seat:
            victory.end_turn(play)
            if public.outcome:
                return
            public.turn += 1
        public.acting = (public.acting + 1) % len(public.standings)
        if not public.standings[public.acting].is_out:
            begin_round(play)
            if not public.standings[public.acting].is_out:
                return
