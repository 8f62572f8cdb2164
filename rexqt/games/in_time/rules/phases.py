"""The order of play: the muster, and then each seat's phase in turn."""

from rexqt.games.in_time.commands import EndPhase, Resign
from rexqt.games.in_time.events import Healed, PhaseBegan, PhaseScored, SightingReport
from rexqt.games.in_time.rules import buying, cities, engagements, sight, victory
from rexqt.games.in_time.rules.play import Play
from rexqt.staff.orders import Wait


def end_phase(play: Play, command: EndPhase) -> None:
    if play.public.is_mustering:
        _pass_on(play)
    else:
        carry_on(play)


def carry_on(play: Play) -> None:
    """Fight the seat's next battle or, with none left, count up its phase."""
    public, side = play.public, play.side
    if side.attacks:
        engagements.begin(play, side.attacks.pop(0))
        return
    standing, city_score = public.standings[side.seat], cities.value_of(public, side.seat)
    standing.score += city_score
    cities.occupy(play)
    income = cities.income(play.view(side)) if public.turn >= play.rules.cities.first_income else 0
    side.buy_points += income
    cities.grow(play)
    for unit in side.units.values():
        unit.left, unit.has_embarked = None, False
    play.tell(side.seat, PhaseScored(city_score, standing.score, income))
    victory.judge(play)
    _pass_on(play)


def resign(play: Play, command: Resign) -> None:
    victory.put_out(play, play.side, has_resigned=True)
    victory.judge(play)
    _pass_on(play)


def begin_phase(play: Play) -> None:
    public, side = play.public, play.side
    play.tell_all(PhaseBegan(public.turn, side.seat, public.is_mustering))
    view = play.view(side)
    for unit in side.units.values():
        if isinstance(unit.order, Wait):
            unit.order = None
        lacking = sum(play.rules.battle.hits - piece.hits for piece in unit.pieces)
        if lacking and view.spec(unit).replenishes and buying.is_supply_city(view, unit.tile):
            unit.pieces = play.fresh(unit.roster)
            play.tell(side.seat, Healed(unit.id, unit.kind, unit.tile, lacking))
            sight.show(play, unit)
    sight.forget(play, side)
    if seen := view.in_sight:
        play.tell(side.seat, SightingReport(tuple(seen)))


def _pass_on(play: Play) -> None:
    public = play.public
    if public.outcome:
        return
    seats = victory.seats_in(play)
    later = [seat for seat in seats if seat > public.phasing]
    if not later and public.is_mustering:
        public.is_mustering = False
        for side in play.state.sides:
            sight.look_round(play, side)
    elif not later:
        if public.turn >= play.rules.options.turn_limit:
            victory.call_time(play)
            return
        victory.record_scores(play)
        public.turn += 1
    public.phasing = (later or seats)[0]
    begin_phase(play)
