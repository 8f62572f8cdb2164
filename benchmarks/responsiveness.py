"""How a real window answers in a big, old game: frames during the computers' rounds, a step, and a hover.

Three `normal` players play the first hundred turns at 150x100, and then a person takes the first seat. Name
a save to use that in its place. On a busy machine, go by the CPU times.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, thread_time

from PySide6.QtCore import QEvent, QEventLoop, QObject, QSettings, QTimer
from PySide6.QtWidgets import QApplication

from rexqt.client.local_seat import LocalSeat
from rexqt.client.preferences import wear_theme
from rexqt.client.window import GameWindow
from rexqt.core.game import Player, Setup
from rexqt.core.match import AnyMatch
from rexqt.core.start import start_match
from rexqt.files.rules import load_rules
from rexqt.files.saves import read_save
from rexqt.games.rex.commands import EndRound, Step
from rexqt.games.rex.game import REX

AGE, ROUNDS, STEPS = 100, 5, 30
Moment = tuple[float, float]


def now() -> Moment:
    """By the clock, and in CPU time."""
    return perf_counter(), thread_time()


def report(name: str, spans: list[tuple[Moment, Moment]]) -> None:
    clock, cpu = ([1000 * (end[kind] - start[kind]) for start, end in spans] for kind in (0, 1))
    print(
        f"{name}: median {median(clock):.1f} ms, longest {max(clock):.1f} ms "
        f"(CPU {median(cpu):.1f} and {max(cpu):.1f}), of {len(spans)}"
    )


def old_match() -> AnyMatch:
    players = tuple(Player(f"Player {number}", "normal") for number in (1, 2, 3))
    match, _ = start_match(REX, load_rules(REX), Setup(players, seed=1, width=150, height=100))
    while match.awaits_bot and match.turn < AGE:
        match.call_bot()
    return match


class Paints(QObject):
    def __init__(self) -> None:
        super().__init__()
        self.moments: list[Moment] = []

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            self.moments.append(now())
        return False


def measure_rivals(window: GameWindow) -> None:
    """The map asks for 60 frames a second, as it does while it is dragged."""
    viewport, paints, loop = window.canvas.viewport(), Paints(), QEventLoop()
    frames = QTimer(interval=16)
    frames.timeout.connect(viewport.update)
    frames.start()
    viewport.installEventFilter(paints)
    window.seat.round_began.connect(loop.quit)
    window.seat.ended.connect(loop.quit)
    gaps = []
    for _ in range(ROUNDS):
        paints.moments = [now()]
        window.seat.act([EndRound()])
        loop.exec()
        gaps += pairwise([*paints.moments, now()])
        if window.seat.is_over:
            break
    seconds = sum(end[0] - start[0] for start, end in gaps)
    print(f"computers' rounds: {seconds / ROUNDS:.2f} s a turn, at {len(gaps) / seconds:.0f} frames a second")
    report("gap between paints", gaps)


def measure_gestures(window: GameWindow) -> None:
    """Each includes the painting that follows it. A hover is up to ten tiles from the selected unit."""
    post, view, steps, hovers = window.front.post, window.seat.view, [], []
    for unit in [unit for unit in view.side.units.values() if unit.inside is None]:
        ways = (Step(unit.id, tile) for tile in view.grid.neighbours(unit.tile))
        step = next((way for way in ways if not post.check(way)), None)
        if step is None or len(steps) == STEPS:
            continue
        post.select(unit.id)
        window.canvas.finish_painting()
        QApplication.processEvents()
        for tile in list(view.grid.within(unit.tile, 10))[::40]:
            start = now()
            window.canvas.hovered.emit(tile)
            QApplication.processEvents()
            hovers.append((start, now()))
        start = now()
        post.order([step])
        QApplication.processEvents()
        steps.append((start, now()))
    report("a step and its refresh", steps)
    report("a hover", hovers)


def measure(match: AnyMatch) -> None:
    match.hand_to_person(0)
    pieces = [len(side.units) + len(side.cities) for side in match.state.sides]
    print(f"turn {match.turn}, objects by side: {pieces}")
    window = GameWindow(LocalSeat(match))
    window.showNormal()
    window.resize(1366, 768)
    window.canvas.stage.speed = 0
    window.begin()
    window.canvas.finish_painting()
    QApplication.processEvents()
    measure_gestures(window)
    measure_rivals(window)
    window.leave()


@contextmanager
def fresh_application() -> Iterator[QApplication]:
    """With no settings or files of the user's."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with TemporaryDirectory() as home:
        os.environ["XDG_DATA_HOME"] = home
        QSettings.setDefaultFormat(QSettings.Format.IniFormat)
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, home)
        application = QApplication([])
        application.setOrganizationName("rexqt")
        wear_theme()
        yield application


if __name__ == "__main__":
    with fresh_application():
        measure(read_save(Path(sys.argv[1])) if sys.argv[1:] else old_match())
