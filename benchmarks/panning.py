"""Frame times while the map pans, or pans and zooms, over ground that has not been painted yet.

The targets are 16 ms at the median and 50 ms at the 99th percentile. `panning.py zoom` runs only the zooming.

Frames follow one another with no idle time, so every chunk is painted within a frame that is measured.
On a busy machine, go by the CPU times.
"""

import os
import sys
from itertools import cycle
from random import Random
from statistics import median, quantiles
from time import perf_counter, process_time

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

from rexqt.core.grid import Grid, HexGrid, SquareGrid, Tile
from rexqt.core.worldmap import UNKNOWN
from rexqt.ui.canvas import MapCanvas
from rexqt.ui.counters import Counter
from rexqt.ui.ground import Ground
from rexqt.ui.liveries import LIVERIES
from rexqt.worldgen.landscape import shape_landscape
from rexqt.worldgen.noise import seeded
from rexqt.worldgen.presets import PRESETS

FRAMES = 300
STRIDE = QPointF(14, 8)
"""Points a frame: about 1,000 a second."""
NOTCHES = [-1] * 12 + [1] * 16 + [-1] * 4
"""Of the wheel: from the usual size out to the whole map, in as far as it goes, and back."""
FRAMES_A_NOTCH = 5
TERRAINS = ("water", "mountains", "swamp", "jungle", "land")
FEATURES = ("grain", "mineral", "oil", "road")
CASES = (
    (SquareGrid(150, 100), (1366, 768), 48),
    (SquareGrid(150, 100), (1920, 1080), 48),
    (SquareGrid(150, 100, wraps_x=True), (1920, 1080), 20),
    (HexGrid(150, 100), (1920, 1080), 48),
    (SquareGrid(1000, 1000), (1920, 1080), 48),
)
ZOOMING = (SquareGrid(1000, 1000), (1920, 1080), 48, True)


def explored_ground(grid: Grid) -> Ground:
    """A generated world with a band of every thirty columns unknown."""
    land = shape_landscape(grid, PRESETS["continents"], seeded(1, "ground"))
    terrain = np.select([land.mountains, land.swamp, land.forest, land.land], [1, 2, 3, 4]).astype(np.uint8)
    terrain[np.arange(grid.area) % grid.width % 30 < 5] = UNKNOWN
    features = np.random.default_rng(1).choice(5, grid.area, p=[0.92, 0.02, 0.02, 0.02, 0.02])
    return Ground(grid, terrain.tobytes(), TERRAINS, features.astype(np.uint8).tobytes(), FEATURES)


def populate(canvas: MapCanvas, grid: Grid, count: int) -> None:
    """Counters in the corner that the view crosses."""
    dice = Random(1)
    tiles = dice.sample(
        [Tile(row * grid.width + column) for row in range(100) for column in range(150)], count
    )
    counters = {}
    for number, tile in enumerate(tiles):
        livery = dice.choice(list(LIVERIES))
        if number % 6:
            counters[tile] = Counter("laser_tank", livery, health=dice.random(), fuel=dice.random())
        else:
            counters[tile] = Counter("city", livery, is_city=True, label=f"City {number}", stat="4")
    watched = bytearray(grid.area)
    for tile in tiles[:150]:
        for near in grid.within(tile, 3):
            watched[near] = 1
    canvas.set_counters(counters)
    canvas.set_watched(watched)


def measure(app: QApplication, grid: Grid, size: tuple[int, int], zoom: int, is_zooming: bool = False) -> str:
    ground, canvas = explored_ground(grid), MapCanvas()
    canvas.resize(*size)
    canvas.show()
    app.processEvents()
    canvas.show_rulers(True)
    canvas.set_ground(ground)
    populate(canvas, grid, 1000 if is_zooming else 600)
    canvas.camera.zoom_to(zoom)
    canvas.camera.look_at(QPointF(25, 25))
    canvas.finish_painting()
    painted, times, cpu_times = canvas.ground_layer.chunks_painted, [], []
    notches = cycle(NOTCHES)
    for frame in range(FRAMES):
        start, cpu_start = perf_counter(), process_time()
        if is_zooming and frame % FRAMES_A_NOTCH == 0:
            canvas.camera.step_zoom(next(notches))
        # A zooming view keeps to one speed over the ground, so as to stay among the counters.
        canvas.camera.pan(STRIDE * (canvas.camera.zoom / 64 if is_zooming else (zoom / 48) ** 0.5))
        canvas.viewport().repaint()
        times.append(1000 * (perf_counter() - start))
        cpu_times.append(1000 * (process_time() - cpu_start))
    painted = canvas.ground_layer.chunks_painted - painted
    start = perf_counter()
    canvas.set_ground(ground)
    refresh = 1000 * (perf_counter() - start)
    canvas.close()
    return (
        f"{grid.kind:6} {grid.width}x{grid.height} in {size[0]}x{size[1]} at {zoom} px"
        f"{', zooming' * is_zooming}: "
        f"median {median(times):.1f} ms, p99 {quantiles(times, n=100)[-1]:.1f} ms "
        f"(CPU {median(cpu_times):.1f} and {quantiles(cpu_times, n=100)[-1]:.1f}), "
        f"{painted} cold chunks; set_ground {refresh:.1f} ms"
    )


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication([])
    for case in [ZOOMING] if sys.argv[1:] else [*CASES, ZOOMING]:
        print(measure(application, *case))
