"""Events on the strategic map as animation. The view shows how things ended, so it is wound back first."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from rexqt.client.in_time import board
from rexqt.client.in_time.board import Token
from rexqt.core.grid import Tile
from rexqt.games.in_time import events
from rexqt.games.in_time.events import TimeEvent
from rexqt.games.in_time.state import Sighting
from rexqt.games.in_time.view import View
from rexqt.ui.canvas import Burst, Call, MapCanvas, Ping, Slide, Step
from rexqt.ui.counters import Counter

_Key = tuple[bool, int]
"""Whether a unit is the seat's own, and then its id or its sighting's number."""


class Playback:
    """Play its `picture`, and then the `steps_of` each event in turn."""

    def __init__(self, canvas: MapCanvas, view: View, witnessed: Sequence[TimeEvent]) -> None:
        self._canvas, self._view, self._towns = canvas, view, board.towns(view)
        self._tokens = {(False, number): self._token(seen) for number, seen in view.side.sightings.items()}
        for id, unit in view.side.units.items():
            self._tokens[True, id] = Token(unit.tile, replace(board.unit_counter(view, unit), spent=False))
        for event in reversed(witnessed):
            self._wind_back(event)

    def picture(self) -> Call:
        """Shows the map as it is at this point of the play."""
        return Call(partial(board.lay_out, self._canvas, dict(self._towns), list(self._tokens.values())))

    def steps_of(self, event: TimeEvent) -> Iterator[Step]:
        view = self._view
        match event:
            case events.Moved(id, kind, start, to):
                yield from self._slide((True, id), start, Token(to, self._own(id, kind)))
            case events.SeenMoving(seen, start):
                yield from self._slide((False, seen.number), start, self._token(seen))
            case events.Spotted(seen) | events.LostSight(seen):
                self._tokens[False, seen.number] = self._token(seen)
                if isinstance(event, events.LostSight) and seen.lost_in is None:
                    del self._tokens[False, seen.number]
                yield self.picture()
            case events.UnitDestroyed(owner, _, number, _, tile):
                self._tokens.pop((owner == view.seat, number), None)
                yield from (self.picture(), Burst(tile))
            case events.CityTaken(tile, _, seat, loser):
                self._fly_flag(tile, seat)
                yield self.picture()
                if view.seat in (seat, loser):
                    yield Ping(tile)
            case events.BattleBegan(battle):
                yield Ping(battle.tile)

    def _slide(self, key: _Key, start: Tile, token: Token) -> Iterator[Step]:
        self._tokens.pop(key, None)
        yield from (self.picture(), Slide(token.counter, start, token.tile, lift=False, land=False))
        self._tokens[key] = token
        yield self.picture()

    def _wind_back(self, event: TimeEvent) -> None:
        match event:
            case events.Moved(id, kind, start):
                self._tokens[True, id] = Token(start, self._own(id, kind))
            case events.UnitDestroyed(owner, _, id, kind, tile) if owner == self._view.seat:
                self._tokens[True, id] = Token(tile, self._own(id, kind))
            case events.SeenMoving(seen, start):
                self._tokens[False, seen.number] = Token(start, self._token(seen).counter)
            case events.Spotted(seen, is_new=True):
                self._tokens.pop((False, seen.number), None)
            case events.LostSight(seen):
                self._tokens[False, seen.number] = Token(
                    seen.tile, replace(self._token(seen).counter, faded=False)
                )
            case events.CityTaken(tile, _, _, loser):
                self._fly_flag(tile, loser)

    def _fly_flag(self, tile: Tile, seat: int | None) -> None:
        self._towns[tile] = replace(self._towns[tile], livery=board.livery(self._view, seat))

    def _own(self, id: int, kind: str) -> Counter:
        """One that has since been destroyed is known only by its type."""
        view, token = self._view, self._tokens.get((True, id))
        return (
            token.counter
            if token
            else Counter(board.picture(view, kind, None), board.livery(view, view.seat))
        )

    def _token(self, seen: Sighting) -> Token:
        return Token(seen.tile, board.enemy_counter(self._view, seen))
