"""Losing pieces and units, and what they score."""

from rexqt.core.book import tally
from rexqt.games.in_time.events import Fate, UnitDestroyed
from rexqt.games.in_time.rules import cities, sight
from rexqt.games.in_time.rules.play import Play
from rexqt.games.in_time.state import Unit


def count(play: Play, owner: int, by: int, kind: str, cost: int) -> None:
    """A casualty scores its cost at once."""
    tally(play.state.sides[owner].record.lost, kind)
    tally(play.state.sides[by].record.destroyed, kind)
    play.public.standings[by].score += cost


def destroy(play: Play, unit: Unit, by: int, fate: Fate) -> None:
    """With any pieces left in it. Only a type that holds none scores its own price."""
    spec, pieces = play.rules.units[unit.kind], play.rules.pieces
    costs = [(kind, pieces[kind].cost) for kind in unit.roster] if spec.holds else [(unit.kind, spec.price)]
    for kind, cost in costs:
        count(play, unit.owner, by, kind, cost)
    score, number = sum(cost for _, cost in costs), sight.number_of(play, play.state.sides[by], unit) or 0
    for seat, known_as, kind in (
        (unit.owner, unit.id, unit.kind),
        (by, number, sight.apparent_kind(play, unit)),
    ):
        play.tell(seat, UnitDestroyed(unit.owner, by, known_as, kind, unit.tile, fate, score))
    sight.remove(play, unit)
    play.state.sides[by].sightings.pop(number, None)
    cities.end_vacated_occupations(play, play.state.sides[unit.owner])
