"""The whole map in one picture, for a time-lapse."""

from rexqt.client.invasion import board
from rexqt.client.replay.portraits import MapPortrait
from rexqt.core.grid import Tile
from rexqt.games.invasion.ground import TERRAIN_NAMES
from rexqt.games.invasion.view import View
from rexqt.ui.counters import Counter
from rexqt.ui.ground import Ground


class InvasionPortrait(MapPortrait):
    def ground(self, view: View) -> Ground:
        return Ground(view.grid, view.side.terrain, TERRAIN_NAMES)

    def counters(self, view: View) -> dict[Tile, Counter]:
        return board.counters(view)
