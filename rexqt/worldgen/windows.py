"""Part of a map as a small map of its own, so that work on layers costs only as much as that part."""

import numpy as np
from numpy.typing import NDArray

from rexqt.core.grid import Grid
from rexqt.worldgen.layers import Mask, Value


class Window:
    """The rectangle that holds a mask's tiles and a margin round them. One that meets a seam is unbroken."""

    def __init__(self, whole: Grid, mask: Mask, margin: int) -> None:
        rows = mask.reshape(whole.height, whole.width)
        down, across = (
            _span(rows.any(axis=1), margin, whole.wraps_y),
            _span(rows.any(axis=0), margin, whole.wraps_x),
        )
        top = down.start - down.start % 2  # So that odd rows stay odd.
        width, height = across.stop - across.start, down.stop - top
        self.whole, self._part = whole, (slice(top, down.stop), across)
        self.grid = type(whole)(
            width, height, whole.wraps_x and width == whole.width, whole.wraps_y and height == whole.height
        )

    def cut(self, layer: NDArray[Value]) -> NDArray[Value]:
        return layer.reshape(self.whole.height, self.whole.width)[self._part].ravel()

    def spread(self, part: NDArray[Value], outside: int = 0) -> NDArray[Value]:
        """As a layer of the whole map."""
        rows = np.full((self.whole.height, self.whole.width), outside, part.dtype)
        rows[self._part] = part.reshape(self.grid.height, self.grid.width)
        return rows.ravel()

    def cuts(self) -> Mask:
        """Its tiles that lie along a side beyond which the map goes on."""
        (down, across), rows = self._part, np.zeros((self.grid.height, self.grid.width), bool)
        rows[0], rows[-1] = down.start > 0, down.stop < self.whole.height
        rows[:, 0] |= across.start > 0
        rows[:, -1] |= across.stop < self.whole.width
        return rows.ravel()


def _span(is_used: NDArray[np.bool_] | np.bool_, margin: int, wraps: bool) -> slice:
    used, length = np.flatnonzero(is_used), np.size(is_used)
    if not used.size:
        return slice(0, length)
    first, end = int(used[0]) - margin, int(used[-1]) + 1 + margin
    if wraps and (first <= 1 or end >= length):
        return slice(0, length)
    return slice(max(0, first), min(length, end))
