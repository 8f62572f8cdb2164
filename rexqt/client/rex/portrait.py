"""The whole map in one picture, for a time-lapse."""

from rexqt.client.replay.portraits import MapPortrait
from rexqt.client.rex import board
from rexqt.core.grid import Tile
from rexqt.games.rex.ground import SURFACE_NAMES
from rexqt.games.rex.view import View
from rexqt.ui.counters import Counter
from rexqt.ui.ground import Ground


class RexPortrait(MapPortrait):
    def ground(self, view: View) -> Ground:
        return Ground(view.grid, view.side.terrain, SURFACE_NAMES)

    def counters(self, view: View) -> dict[Tile, Counter]:
        return board.counters(view)
