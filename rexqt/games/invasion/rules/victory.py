"""Who is out, and who has won."""

from rexqt.core.events import GameOver, SeatOut
from rexqt.core.game import Outcome
from rexqt.games.invasion.commands import Resign
from rexqt.games.invasion.rules import cities, sight
from rexqt.games.invasion.rules.play import Play
from rexqt.games.invasion.state import Side, Town

LAST_STANDING = "last_standing"


def judge(play: Play) -> None:
    """A side with no city, and no unit that could take one, is crushed."""
    public = play.state.public
    if public.outcome:
        return
    left = []
    for side in play.state.sides:
        if public.standings[side.seat].is_out:
            continue
        if side.cities or any(play.spec(unit).captures for unit in side.units.values()):
            left.append(side.seat)
        else:
            _put_out(play, side, has_resigned=False)
    if len(left) <= 1:
        public.outcome = Outcome(left[0] if left else None, LAST_STANDING)
        sight.lift_the_fog(play)
        play.witnessed += [(side.seat, GameOver(public.outcome)) for side in play.state.sides]


def resign(play: Play, command: Resign) -> None:
    _put_out(play, play.side, has_resigned=True)


def _put_out(play: Play, side: Side, has_resigned: bool) -> None:
    """Everyone is told, and so knows that its units and mines are gone and its cities neutral."""
    state, seat = play.state, side.seat
    for watcher in state.sides:
        play.tell(watcher.seat, SeatOut(seat, has_resigned))
    state.public.standings[seat].is_out = True
    while side.units:
        play.remove(next(iter(side.units.values())))
    while side.cities:
        tile, city = side.cities.popitem()
        state.neutral[tile], state.holders[tile] = cities.reset(play.rules, city), 0
        side.towns[tile] = Town(city.name, None)
    state.mines = {tile: mine for tile, mine in state.mines.items() if mine.owner != seat}
    for watcher in state.sides:
        watcher.mines = {tile: mine for tile, mine in watcher.mines.items() if mine.owner != seat}
        for tile in [tile for tile, seen in watcher.sightings.items() if seen.owner == seat]:
            sight.forget(play, watcher, tile)
        for tile, town in watcher.towns.items():
            if town.owner == seat and has_resigned:
                watcher.towns[tile] = Town(town.name, None)
