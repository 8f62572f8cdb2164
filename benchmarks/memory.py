"""The client's resident memory in a big, old game, and after 500 more turns. The target is 400 MB. For Linux.

Usage: memory.py [FILE [TURNS]]. The person looks over the whole map, and then only ends each turn. If the
game ends first, it is opened again in the same client.
"""

import sys
from pathlib import Path
from resource import RUSAGE_SELF, getrusage

from PySide6.QtCore import QEvent, QPointF
from PySide6.QtWidgets import QApplication
from responsiveness import fresh_application, old_save, sit_down

from rexqt.client.app import Client
from rexqt.client.window import GameWindow
from rexqt.games.rex.commands import EndRound


def report(moment: str) -> None:
    (line,) = (line for line in Path("/proc/self/status").read_text().splitlines() if "VmRSS" in line)
    resident, peak = int(line.split()[1]), getrusage(RUSAGE_SELF).ru_maxrss
    print(f"{moment}: {resident / 1024:.0f} MB, and at most {peak / 1024:.0f} MB", flush=True)


def look_everywhere(window: GameWindow) -> None:
    """Which fills the store of painted ground."""
    camera = window.canvas.camera
    for row in range(0, camera.grid.height, int(camera.shown.height())):
        for column in range(0, camera.grid.width, int(camera.shown.width())):
            camera.look_at(QPointF(column, row))
            window.canvas.finish_painting()


def end_turn(window: GameWindow) -> bool:
    """False if the person has no more turns."""
    seat = window.seat
    if seat.act([EndRound()]):
        return False
    while window.is_busy:
        QApplication.processEvents()
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return not seat.is_over


def measure(save: Path, turns: int) -> None:
    client = Client(has_lifelines=True)
    window = sit_down(client, save)
    report("opened")
    look_everywhere(window)
    report("with the whole map seen")
    for turn in range(1, turns + 1):
        if not end_turn(window):
            print(f"the game ended on turn {window.seat.turn}, and is opened again")
            look_everywhere(window := sit_down(client, save))
        if turn % 50 == 0 or turn == turns:
            report(f"after {turn} more turns")
    window.leave()


if __name__ == "__main__":
    with fresh_application():
        measure(old_save(), int(sys.argv[2]) if sys.argv[2:] else 500)
