"""What it costs to go over a long game, and to jump about in it. Give it a save, or it plays one first."""

import os
import sys
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

from PySide6.QtWidgets import QApplication

from rexqt.client.replay.lapse import TimeLapse
from rexqt.client.replay.seat import ReplaySeat
from rexqt.client.window import GameWindow
from rexqt.core.game import Player, Setup
from rexqt.core.start import start_match
from rexqt.files.rules import load_rules
from rexqt.files.saves import read_save
from rexqt.games import GAMES
from rexqt.lab.headless import play
from rexqt.lab.timeline import Timeline


def long_match():
    game = GAMES["rex"]
    match, _ = start_match(game, load_rules(game), Setup((Player("One", "normal"),), 1, 150, 100))
    play(match, 150)
    return match


def costs(steps):
    """Of each, in milliseconds of CPU."""
    spent, before = [], process_time()
    for _ in steps:
        spent.append((process_time() - before) * 1000)
        before = process_time()
    return spent


def main():
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = QApplication(["replay benchmark"])
    match = read_save(Path(sys.argv[1])) if sys.argv[1:] else long_match()
    started = process_time()
    timeline = Timeline(match)
    print(f"{len(timeline.log)} commands; opening takes {(process_time() - started) * 1000:.0f} ms")
    steps, size = costs(timeline.survey), sum(len(keyframe.state) for keyframe in timeline.keyframes)
    print(f"survey: {sum(steps) / 1000:.1f} s, longest step {max(steps):.0f} ms")
    print(f"{len(timeline.keyframes)} keyframes, {size / 2**20:.1f} MB")

    seat = ReplaySeat(timeline, "benchmark")
    window = GameWindow(seat)
    window.show()
    window.begin()

    def journeys(move):
        for _ in range(40):
            move()
            while seat.is_travelling:
                app.processEvents()
            yield

    dice = Random(1)
    jumps = costs(journeys(lambda: seat.go_to(dice.randrange(timeline.length))))
    costs(journeys(lambda: seat.go_to(timeline.length)))
    for name, spent in ("a jump", jumps), ("a step back at the end", costs(journeys(seat.step_back))):
        print(f"{name}: median {median(spent):.0f} ms, longest {max(spent):.0f} ms")
    steps = costs(TimeLapse(timeline, list(timeline.seats), Path("unwritten.gif")).film())
    print(f"painting a time-lapse: {sum(steps) / 1000:.1f} s, longest step {max(steps):.0f} ms")


if __name__ == "__main__":
    main()
