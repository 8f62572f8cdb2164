"""How quickly are worlds made, beside Freeciv's server on the same machine? Exits 1 if a target is missed."""

import argparse
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from typing import IO, Any

from PySide6.QtWidgets import QApplication

from editors.map_generator.board import Board
from editors.map_generator.preview import make_preview, usual_rules
from rexqt.core.worldmap import Recipe
from rexqt.files.names import find_map_kit

PREVIEW_SECONDS = 0.150
SHARE_OF_FREECIV = 0.1
SIDE = 500
PATIENCE = 600

_FREECIV_GAME = f"""\
set aifill 4
set minplayers 0
set timeout -1
set gameseed 42
set mapseed 42
set mapsize XYSIZE
set xsize {SIDE}
set ysize {SIDE}
set topology ""
set generator FRACTAL
set animals 0
set autosaves ""
lua cmd function made() log.normal("world " .. "made") end signal.connect("map_generated", "made")
"""


def cpu_seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def show(board: Board, game: str, recipe: Recipe) -> None:
    """From the settings to the last painted tile."""
    board.show_preview(make_preview(game, recipe))
    board.finish_painting()
    board.grab()


def freeciv_seconds(server: str) -> float:
    """The CPU time from `start` to a finished map. The server listens on loopback, and announces nothing."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "game.serv").write_text(_FREECIV_GAME)
        account: dict[str, Any] = {}
        if os.geteuid() == 0:  # It refuses to run as root.
            account = {"user": "nobody", "group": "nogroup", "extra_groups": []}
            shutil.chown(folder, "nobody")
        with subprocess.Popen(
            [server, "--bind", "127.0.0.1", "--port", str(port), "--Announce", "none", "--read", "game.serv"],
            cwd=folder,
            env={"HOME": folder, "USER": "benchmark", "LANG": "C.UTF-8"},
            text=True,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            **account,
        ) as process:
            watchdog = threading.Timer(PATIENCE, process.kill)
            watchdog.start()
            try:
                _wait_for("accepting new client connections", process.stdout)
                began = _cpu_of(process.pid)
                print("start", file=process.stdin, flush=True)
                _wait_for("world made", process.stdout)
                return _cpu_of(process.pid) - began
            finally:
                watchdog.cancel()
                process.kill()


def _wait_for(words: str, lines: IO[str] | None) -> None:
    if not any(words in line for line in lines or ()):
        sys.exit(f"Freeciv's server ended before it said '{words}'.")


def _cpu_of(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=("rex", "invasion"), default="rex")
    game = parser.parse_args().game
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app, kit = QApplication([]), find_map_kit(game)
    board = Board()
    board.resize(760, 660)
    board.show()
    app.processEvents()
    show(board, game, Recipe(0, preset="archipelago"))  # The first world pays for importing scipy.

    previews, worlds = [], []
    for preset in kit.presets:
        small = [Recipe(seed, 150, 100, preset, seats=2 + seed % 2) for seed in range(10)]
        times = [cpu_seconds(partial(show, board, game, recipe)) for recipe in small]
        big = [Recipe(seed, SIDE, SIDE, preset, seats=3) for seed in range(3)]
        build = partial(kit.build, usual_rules(game))
        worlds.append(median(cpu_seconds(partial(build, recipe, lambda *_: None)) for recipe in big))
        previews.append(median(times))
        print(
            f"{preset:12} 150x100 preview {1000 * previews[-1]:.0f} ms (most {1000 * max(times):.0f}),"
            f" {SIDE}x{SIDE} world {worlds[-1]:.2f} s",
            flush=True,
        )

    server = shutil.which("freeciv-server") or shutil.which("/usr/games/freeciv-server")
    if server is None:
        print("Freeciv is missing, so nothing was compared with it: apt-get install freeciv-server")
        return 1
    theirs = freeciv_seconds(server)
    print(f"Freeciv {SIDE}x{SIDE} world {theirs:.1f} s; our slowest takes {max(worlds) / theirs:.1%} of that")
    targets = {
        f"a preview in {1000 * PREVIEW_SECONDS:.0f} ms": max(previews) <= PREVIEW_SECONDS,
        f"a world in {SHARE_OF_FREECIV:.0%} of Freeciv's time": max(worlds) <= SHARE_OF_FREECIV * theirs,
    }
    for target, is_met in targets.items():
        print(f"{'Met' if is_met else 'MISSED'}: {target}")
    return 0 if all(targets.values()) else 1


if __name__ == "__main__":
    raise SystemExit(main())
