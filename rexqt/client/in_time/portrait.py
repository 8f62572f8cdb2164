"""The whole strategic map in one picture, for a time-lapse."""

from rexqt.client.in_time import board
from rexqt.client.replay.portraits import MapPortrait
from rexqt.core.grid import Tile
from rexqt.games.in_time.view import View
from rexqt.ui.counters import Counter
from rexqt.ui.ground import Ground


class TimePortrait(MapPortrait):
    def ground(self, view: View) -> Ground:
        return board.ground_of(view)

    def counters(self, view: View) -> dict[Tile, Counter]:
        seen = {each.tile: board.enemy_counter(view, each) for each in view.side.sightings.values()}
        units = sorted(view.side.units.values(), key=lambda unit: len(unit.pieces))
        return seen | {unit.tile: board.unit_counter(view, unit) for unit in units} | board.towns(view)
