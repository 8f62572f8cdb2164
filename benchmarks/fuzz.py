"""Feed damaged input to one of our readers, under a cap on memory. It must give a result or a plain refusal.

    fuzz.py READER [MINUTES [FIRST_SEED]]

The minutes are of CPU. Each trial has its own seed, which is printed if it fails.
"""

import resource
import signal
import sys
import traceback
from collections import Counter
from contextlib import suppress
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time

sys.path.insert(0, str(Path(__file__).parent.parent))

from rexqt.core.text import BadInput
from rexqt.games import GAMES
from tests.files import garbling
from tests.net.test_readers import garble_reports, garble_requests

MEMORY = 2 * 1024**3
HANG = 20
"""Seconds of CPU."""
MESSAGES = 200


class Hang(BaseException):
    pass


def network_trial(folder, dice):
    """Many messages, to a host or to a guest. Their refusals are no exceptions."""
    garble, game = dice.choice((garble_requests, garble_reports)), dice.choice(list(GAMES))
    return lambda: garble(game, dice, MESSAGES)


TRIALS = garbling.TRIALS | {"network": network_trial}


def give_up(*_):
    raise Hang


def main(reader, minutes="10", first_seed="0"):
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    signal.signal(signal.SIGINT, signal.default_int_handler)  # Even in the background, it gives the count.
    signal.signal(signal.SIGVTALRM, give_up)
    ends, slowest, faults = Counter(), 0.0, set()
    with TemporaryDirectory() as folder, suppress(KeyboardInterrupt):
        for seed in count(int(first_seed)):
            read = TRIALS[reader](Path(folder), Random(seed))
            started = process_time()
            signal.setitimer(signal.ITIMER_VIRTUAL, HANG)
            try:
                read()
                ends["read"] += 1
            except BadInput as error:
                ends["refused" if str(error) else "FAILED"] += 1
                slowest = max(slowest, process_time() - started)
            except (Exception, Hang) as error:
                ends["FAILED"] += 1
                if (place := traceback.extract_tb(error.__traceback__)[-1][:2]) not in faults:
                    faults.add(place)
                    print(f"Seed {seed}: {traceback.format_exc(limit=-4)}", flush=True)
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
            if process_time() > float(minutes) * 60:
                break
    print(
        f"{reader}: {dict(ends)} in {process_time():.0f} s; the slowest refusal took {slowest * 1000:.0f} ms"
    )
    return int("FAILED" in ends)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
