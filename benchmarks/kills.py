"""Kill a process while it saves, many times; then save onto a full disk. The last good save must be whole.

    kills.py [KILLS [FOLDER]]

FOLDER should be on a small file system of its own, since it is filled. Without it, a limit on files’ size
stands in for the full disk.
"""

import os
import random
import resource
import signal
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from itertools import cycle
from pathlib import Path

from rexqt.core.game import Player, Setup
from rexqt.core.start import start_match
from rexqt.core.text import BadInput
from rexqt.files.archives import write_parts
from rexqt.files.rules import load_rules
from rexqt.files.saves import parts_of, read_save
from rexqt.games import GAMES

REX = GAMES["rex"]
MATCHES = [start_match(REX, load_rules(REX), Setup((Player("A"),), seed, 150, 100))[0] for seed in (1, 2)]
PARTS = [parts_of(match) for match in MATCHES]
HASHES = [match.state_hash() for match in MATCHES]


def found_in(path):
    try:
        return f"game {HASHES.index(read_save(path).state_hash()) + 1}"
    except (BadInput, ValueError):
        return "DAMAGED"


def kill_while_saving(path, delay):
    """The child does nothing but save, so whenever it is killed it is saving."""
    started, starting = os.pipe()
    if not (child := os.fork()):
        os.close(starting)
        for parts in cycle(reversed(PARTS)):
            write_parts(parts, path)
    os.close(starting)
    os.read(started, 1)
    os.close(started)
    time.sleep(delay)
    os.kill(child, signal.SIGKILL)
    os.waitpid(child, 0)


def save_onto_full_disk(path, room, is_real):
    write_parts(PARTS[0], path)
    filler, limits = path.with_name("filler"), resource.getrlimit(resource.RLIMIT_FSIZE)
    if is_real:
        with suppress(OSError), filler.open("wb", buffering=0) as file:
            while file.write(bytes(4096)):
                pass
        os.truncate(filler, filler.stat().st_size - room)
    else:
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        write_parts(PARTS[1], path)
    except BadInput as error:
        return f"{found_in(path)}, after: {str(error).rpartition(': ')[2]}"
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        filler.unlink(missing_ok=True)
    return "SAVED ALL THE SAME"


def main(kills="200", small_disk=None):
    luck, results = random.Random(1), Counter()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "game.rexsave"
        write_parts(PARTS[0], path)
        size = path.stat().st_size
        for _ in range(int(kills)):
            kill_while_saving(path, luck.uniform(0, 0.1))
            results[found_in(path)] += 1
        print(f"{kills} kills left: {dict(results)}; other files: {len(list(Path(folder).iterdir())) - 1}")
    with tempfile.TemporaryDirectory(dir=small_disk) as folder:
        path, rooms = Path(folder) / "game.rexsave", range(0, size - 4096, size // 20)
        full = Counter(save_onto_full_disk(path, room, small_disk is not None) for room in rooms)
        print(f"A full disk left: {dict(full)}")
    return int("DAMAGED" in results or not all(found.startswith("game 1") for found in full))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
