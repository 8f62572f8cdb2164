"""Who is out, and who has won."""

from typing import Literal

from msgspec import structs

from rexqt.core.events import GameOver, SeatOut
from rexqt.core.game import Outcome
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.rex.commands import Resign
from rexqt.games.rex.events import Dominating
from rexqt.games.rex.ground import TRAPS
from rexqt.games.rex.rules import cities, features, scanning
from rexqt.games.rex.rules.play import Play
from rexqt.games.rex.state import Public, Side
from rexqt.games.rex.tables import Rules
from rexqt.games.rex.view import View

Ending = Literal["conquest", "last_standing", "domination", "all_out"]


def cities_to_dominate(rules: Rules, public: Public) -> int:
    return -(-public.city_count * rules.victory.city_share // 100)


def judge(play: Play) -> None:
    """Put beaten seats out, and end the game if that decides it."""
    public = play.state.public
    if public.outcome:
        return
    for side in _seats_in(play):
        if _is_beaten(play, side):
            _put_out(play, side, has_resigned=False)
    left = _seats_in(play)
    if not left:
        _finish(play, public.neutral_seat, "all_out")
    elif public.is_practice and not play.state.sides[public.neutral_seat].cities:
        _finish(play, left[0].seat, "conquest")
    elif not public.is_practice and len(left) == 1:
        _finish(play, left[0].seat, "last_standing")


def end_turn(play: Play) -> None:
    """Count the turns that quick victory counts."""
    public, table = play.state.public, play.rules.victory
    if not play.rules.options.quick_victory:
        return
    for side in _seats_in(play):
        standing = public.standings[side.seat]
        side.turns_without_city = 0 if side.cities else side.turns_without_city + 1
        is_dominant = len(side.cities) >= max(1, cities_to_dominate(play.rules, public))
        standing.turns_dominant = standing.turns_dominant + 1 if is_dominant else 0
        if standing.turns_dominant >= table.turns_running:
            _finish(play, side.seat, "domination")
            return
        if is_dominant:
            play.tell_all(Dominating(side.seat, table.turns_running - standing.turns_dominant))
    judge(play)


def check_resign(view: View, command: Resign) -> Message | None:
    return translate("rex", "The Neutral Player never resigns.") if view.side.is_neutral else None


def resign(play: Play, command: Resign) -> None:
    """The resigner's cities go to the Neutral Player with their guards and technology."""
    side, neutral = play.side, play.state.sides[play.state.public.neutral_seat]
    _put_out(play, side, has_resigned=True)
    for old in list(side.cities.values()):
        cities.give_up(play, old)
        city = cities.found(play, neutral, old.tile, old.name, guards=1)
        city.hits, city.lines = old.hits, old.lines
        for line in city.lines.values():
            line.job = None


def _seats_in(play: Play) -> list[Side]:
    standings = play.state.public.standings
    return [side for side in play.state.sides if not side.is_neutral and not standings[side.seat].is_out]


def _is_beaten(play: Play, side: Side) -> bool:
    if side.cities:
        return False
    if not play.rules.options.quick_victory:
        return not side.units
    is_armed = any(play.spec(unit).is_armed for unit in side.units.values())
    return not is_armed or side.turns_without_city >= play.rules.victory.turns_without_city


def _put_out(play: Play, side: Side, has_resigned: bool) -> None:
    """Everyone is told, and so knows that the side's units are gone and its cities neutral."""
    public = play.state.public
    play.tell_all(SeatOut(side.seat, has_resigned))
    public.standings[side.seat].is_out = True
    public.standings[side.seat].turns_dominant = 0
    while side.units:
        play.destroy(next(iter(side.units.values())), "disbanded")
    side.satellites.clear()
    play.state.post = [letter for letter in play.state.post if letter.recipient != side.seat]
    for tile in [tile for tile, seat in play.state.builders.items() if seat == side.seat]:
        if play.state.features[tile] in TRAPS:
            features.clear(play, tile)
    for watcher in play.state.sides:
        watcher.overflights = [seen for seen in watcher.overflights if seen.owner != side.seat]
        for tile, sighting in list(watcher.sightings.items()):
            if sighting.owner == side.seat and not sighting.is_city:
                scanning.unmark(play, watcher, tile)
            elif sighting.owner == side.seat and has_resigned:
                kind = play.rules.roles["city"]
                watcher.sightings[tile] = structs.replace(sighting, kind=kind, owner=public.neutral_seat)


def _finish(play: Play, winner: int, ending: Ending) -> None:
    outcome = play.state.public.outcome = Outcome(winner, ending)
    _lift_the_fog(play)
    play.witnessed += [(side.seat, GameOver(outcome)) for side in play.state.sides]


def _lift_the_fog(play: Play) -> None:
    """Everyone sees how the world stood at the end. It is no news, so nobody is told."""
    unheard = Play(play.rules, play.state)
    pieces = [side.piece(id) for side in play.state.sides for id in side.board.values()]
    for side in play.state.sides:
        side.sightings.clear()
        scanning.reveal(unheard, side, map(Tile, range(play.grid.area)))
        for piece in pieces:
            if piece.owner != side.seat:
                scanning.spot(unheard, side, piece)
