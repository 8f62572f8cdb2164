"""From the command to the launcher's first painting. The target is 1 s. On a busy machine, go by the CPU.

A first run, which may have to compile the sources, is not counted.
"""

import os
import subprocess
import sys
from statistics import median
from tempfile import TemporaryDirectory
from time import time

RUNS = 5
COMMAND = """
import os, time
from PySide6.QtWidgets import QApplication

def paint(app):
    app.processEvents()
    print(time.time(), time.process_time(), flush=True)
    os._exit(0)

QApplication.exec = paint
from rexqt.cli import main
main([])
"""


def launch(home: str) -> tuple[float, float]:
    """Seconds by the clock, and of CPU."""
    folders = {f"XDG_{kind}_HOME": home for kind in ("CONFIG", "DATA", "STATE", "CACHE")}
    setting = {"QT_QPA_PLATFORM": "offscreen", **os.environ, **folders, "PYTHONDONTWRITEBYTECODE": ""}
    start = time()
    run = subprocess.run([sys.executable, "-c", COMMAND], env=setting, capture_output=True, check=True)
    painted, cpu = map(float, run.stdout.split())
    return painted - start, cpu


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        launch(folder)
        clock, cpu = zip(*(launch(folder) for _ in range(RUNS)), strict=True)
    print(
        f"median {median(clock):.2f} s, longest {max(clock):.2f} s (CPU {median(cpu):.2f} and {max(cpu):.2f})"
    )
