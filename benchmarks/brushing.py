"""Frame times while a brush is dragged over a 1000x1000 map in the whole editor. The target is 16 ms.

A frame is one mouse move, its edit and all the painting that it causes. Frames follow one another with no
idle time. On a busy machine, go by the CPU times.
"""

import os
from math import cos, sin
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from editors.map_editor.symmetry import Symmetry
from editors.map_editor.window import MapWindow
from rexqt.core.grid import SquareGrid, Tile
from rexqt.core.worldmap import Site, WorldMap
from rexqt.files.names import find_map_kit
from rexqt.ui.theme import apply_theme

SIDE, FRAMES = 1000, 200
CASES = (
    ((1366, 768), 48, 1, Symmetry.NONE),
    ((1366, 768), 16, 5, Symmetry.NONE),
    ((1920, 1080), 32, 3, Symmetry.FOUR_WAYS),
    ((1920, 1080), 8, 10, Symmetry.THIRDS),
    ((1920, 1080), 1, 20, Symmetry.LEFT_RIGHT),
)
"""The window, points a tile, the brush's size, and the symmetry."""


def crowded_world() -> WorldMap:
    """Coasts everywhere, with some 3,000 cities and 10,000 deposits."""
    terrains, luck = find_map_kit("rex").terrains, np.random.default_rng(1)
    rows, columns = np.mgrid[:SIDE, :SIDE]
    height = np.sin(columns / 7 + np.sin(rows / 5)) + np.cos(rows / 9 + np.sin(columns / 4))
    kinds = np.array([terrains.index(name) for name in ("water", "land", "jungle", "mountains")], np.uint8)
    terrain = kinds[np.digitize(height, [0, 1.1, 1.6])].ravel()
    is_site = (rows % 13 == 0) & (columns % 13 == 0)
    cities = [Site(Tile(int(tile)), f"City {tile}") for tile in np.flatnonzero(is_site & (height > 0))]
    deposits = luck.choice(np.flatnonzero(~is_site), 10_000, replace=False).tolist()
    return WorldMap("rex", SquareGrid(SIDE, SIDE), bytearray(terrain), dict.fromkeys(deposits, "oil"), cities)


def measure(app: QApplication, size: tuple[int, int], zoom: int, brush: int, symmetry: Symmetry) -> str:
    window = MapWindow(crowded_world())
    window.showNormal()
    window.resize(*size)
    app.processEvents()
    easel, bench, view = window.easel, window.bench, window.easel.viewport()
    easel.camera.zoom_to(zoom)
    easel.finish_painting()
    bench.set_size(brush)
    bench.set_symmetry(symmetry)
    bench.choose_ink(next(ink for ink in bench.inks if ink.name == "swamp"))
    app.processEvents()
    path = [
        view.rect().center() + QPoint(round(380 * sin(step / 19)), round(280 * cos(step / 13)))
        for step in range(FRAMES)
    ]
    times, cpu_times = [], []
    QTest.mousePress(view, Qt.MouseButton.LeftButton, pos=path[0])
    for point in path:
        start, cpu_start = perf_counter(), process_time()
        QTest.mouseMove(view, point)
        app.processEvents()
        times.append(1000 * (perf_counter() - start))
        cpu_times.append(1000 * (process_time() - cpu_start))
    QTest.mouseRelease(view, Qt.MouseButton.LeftButton, pos=path[-1])
    assert window.document.history.count() == 1
    start = process_time()
    window.document.history.undo()
    undoing = 1000 * (process_time() - start)
    window.close()
    return (
        f"{size[0]}x{size[1]} at {zoom} px, radius {brush}, {str(symmetry.value).lower()}: "
        f"median {median(times):.1f} ms, p95 {quantiles(times, n=20)[-1]:.1f} ms "
        f"(CPU {median(cpu_times):.1f} and {quantiles(cpu_times, n=20)[-1]:.1f}); undo {undoing:.0f} ms"
    )


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ.update(XDG_CONFIG_HOME=home, XDG_DATA_HOME=home)
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        application = QApplication([])
        apply_theme(application, "dark")
        for case in CASES:
            print(measure(application, *case))
