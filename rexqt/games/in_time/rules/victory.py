"""Going out, and how a game ends."""

from rexqt.core.events import GameOver, SeatOut
from rexqt.core.game import Outcome
from rexqt.games.in_time.rules import cities, sight
from rexqt.games.in_time.rules.play import Play
from rexqt.games.in_time.state import Ending, Side
from rexqt.games.in_time.view import View

CHALLENGER = 0
"""The seat that must take the objective, in a game that has one."""


def is_beaten(view: View) -> bool:
    """Whether the seat would be out if a phase ended now: it has neither a city nor an Army on land."""
    armies = [unit for unit in view.side.units.values() if view.spec(unit).captures]
    return not view.cities and all(view.is_water(unit.tile) for unit in armies)


def judge(play: Play) -> None:
    """Put beaten seats out, and end the game if it is decided."""
    public = play.public
    for seat in seats_in(play):
        if is_beaten(play.view(play.state.sides[seat])):
            put_out(play, play.state.sides[seat], has_resigned=False)
    left = seats_in(play)
    if public.objective is None:
        if len(left) <= 1:
            _finish(play, *((left[0], "last_standing") if left else (None, "draw")))
    elif public.cities[public.objective].owner == CHALLENGER:
        _finish(play, CHALLENGER, "objective_taken")
    elif CHALLENGER not in left:
        call_time(play)


def call_time(play: Play) -> None:
    public = play.public
    marks = {seat: (public.standings[seat].score, cities.value_of(public, seat)) for seat in seats_in(play)}
    if public.objective is not None:
        marks.pop(CHALLENGER, None)
        _finish(play, max(marks, key=marks.__getitem__, default=None), "objective_held")
        return
    best, second = sorted(marks, key=marks.__getitem__, reverse=True)[:2]
    if marks[best] == marks[second]:
        _finish(play, None, "draw")
    else:
        _finish(play, best, "score" if marks[best][0] > marks[second][0] else "city_value")


def seats_in(play: Play) -> list[int]:
    return [seat for seat, standing in enumerate(play.public.standings) if not standing.is_out]


def put_out(play: Play, side: Side, has_resigned: bool) -> None:
    """Its units leave the map, scoring nothing, and any cities become neutral."""
    play.public.standings[side.seat].is_out = True
    play.tell_all(SeatOut(side.seat, has_resigned))
    for city in play.view(side).cities:
        city.owner, city.is_supply = None, False
    side.attacks.clear()
    side.occupations.clear()
    for unit in list(side.units.values()):
        sight.remove(play, unit)
    side.sightings.clear()
    for rival in play.rivals(side.seat):
        rival.sightings = {
            number: seen for number, seen in rival.sightings.items() if seen.owner != side.seat
        }


def record_scores(play: Play) -> None:
    for standing in play.public.standings:
        standing.history[play.public.turn - 1 :] = [standing.score]


def _finish(play: Play, winner: int | None, ending: Ending) -> None:
    record_scores(play)
    outcome = play.public.outcome = Outcome(winner, ending)
    play.tell_all(GameOver(outcome))
