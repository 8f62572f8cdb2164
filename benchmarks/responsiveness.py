"""How a real window answers in a big, old game: files, a step, undo, a hover, and the computers' rounds.

Three `normal` players play the first 150 turns at 150x100, and then a person takes the first seat. Name
a save to use that in its place. On a busy machine, go by the CPU times.
"""

import gc
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, thread_time

from PySide6.QtCore import QEvent, QEventLoop, QObject, QSettings, QTimer
from PySide6.QtWidgets import QApplication

from rexqt.client.app import Client
from rexqt.client.preferences import ANIMATION_SPEED, wear_theme
from rexqt.client.window import GameWindow
from rexqt.core.game import Player, Setup
from rexqt.core.match import AnyMatch
from rexqt.core.start import start_match
from rexqt.files.rules import load_rules
from rexqt.files.saves import read_save, write_save
from rexqt.games.rex.commands import EndRound, Step
from rexqt.games.rex.game import REX

AGE, ROUNDS, STEPS, FILINGS = 150, 5, 15, 5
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


def timed(work: Callable[[], object]) -> tuple[Moment, Moment]:
    """With the painting that follows it."""
    start = now()
    work()
    QApplication.processEvents()
    return start, now()


def scratch_file(name: str) -> Path:
    return Path(os.environ["XDG_DATA_HOME"], name)


def old_save() -> Path:
    if sys.argv[1:]:
        return Path(sys.argv[1])
    write_save(old_match(), path := scratch_file("old.rexsave"))
    return path


def sit_down(client: Client, save: Path) -> GameWindow:
    ANIMATION_SPEED.set(0)
    match = read_save(save)
    if not match.inboxes:
        match.hand_to_person(0)
    client.play(match, scratch_file("played.rexsave"))
    return client.window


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
    gaps, endings, openings, wholes = [], [], [], []
    for _ in range(ROUNDS):
        paints.moments = [now()]
        window.seat.act([EndRound()])
        viewport.repaint()
        loop.exec()
        first, *between = pairwise(paints.moments)
        del paints.moments[:-1]
        while window.theatre.is_playing:
            QApplication.processEvents()
        viewport.repaint()
        gaps += between
        endings.append(first)
        openings += pairwise([*paints.moments, now()])
        wholes.append((paints.moments[0], now()))
        if window.seat.is_over:
            break
    seconds = sum(end[0] - start[0] for start, end in gaps)
    print(f"computers' rounds: {seconds / ROUNDS:.2f} s a turn, at {len(gaps) / seconds:.0f} frames a second")
    report("gap between paints", gaps)
    report("before them, the end of the person's round", endings)
    report("after them, gaps while its next opens, with the autosave", openings)
    report("the whole of that opening", wholes)


def measure_gestures(window: GameWindow) -> None:
    """Each includes the painting that follows it. A hover is up to ten tiles from the selected unit."""
    post, view, steps, undos, hovers = window.front.post, window.seat.view, [], [], []
    for unit in [unit for unit in view.side.units.values() if unit.inside is None]:
        ways = (Step(unit.id, tile) for tile in view.grid.neighbours(unit.tile))
        step = next((way for way in ways if not post.check(way)), None)
        if step is None or len(steps) == STEPS:
            continue
        post.select(unit.id)
        window.canvas.finish_painting()
        QApplication.processEvents()
        for tile in list(view.grid.within(unit.tile, 10))[::40]:
            hovers.append(timed(partial(window.canvas.hovered.emit, tile)))
        steps.append(timed(partial(post.order, [step])))
        if window.seat.check_undo() is None:
            undos.append(timed(post.undo))
    report("a step and its refresh", steps)
    report("undo and its refresh", undos)
    report("a hover", hovers)


def measure_files(client: Client, window: GameWindow) -> None:
    report("save", [timed(window.keeper.save) for _ in range(FILINGS)])
    path = window.keeper.path
    report("reading the save", [timed(partial(read_save, path)) for _ in range(FILINGS)])
    report("open, with a new window", [timed(partial(client.open, path)) for _ in range(FILINGS)])


def measure(save: Path) -> None:
    client = Client(has_lifelines=True)
    client.get_ready()
    report("the launcher's thinking ahead, without its imports", [timed(client.think_ahead)])
    report("the first window", [timed(partial(sit_down, client, save))])
    window = client.window
    match = window.seat.local_match
    pieces = [len(side.units) + len(side.cities) for side in match.state.sides]
    print(f"turn {match.turn}, objects by side: {pieces}")
    window.showNormal()
    window.resize(1366, 768)
    window.canvas.finish_painting()
    QApplication.processEvents()
    measure_gestures(window)
    measure_rivals(window)
    measure_files(client, window)
    client.window.leave()


@contextmanager
def fresh_application() -> Iterator[QApplication]:
    """With no settings or files of the user's."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with TemporaryDirectory() as home:
        os.environ.update({f"XDG_{kind}_HOME": home for kind in ("DATA", "STATE", "CACHE")})
        QSettings.setDefaultFormat(QSettings.Format.IniFormat)
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, home)
        application = QApplication([])
        application.setOrganizationName("rexqt")
        wear_theme()
        gc.freeze()  # As the command does.
        yield application


if __name__ == "__main__":
    with fresh_application():
        measure(old_save())
