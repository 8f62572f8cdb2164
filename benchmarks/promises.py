"""Standing orders in random scenes of Rex and Invasion Force: `promises.py [SCENES] [FIRST_SEED]`.

In every other scene the enemy roams. Exits 1 if an aircraft is lost to fuel, or a fight is started.
"""

import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.staff.errands import InvasionErrands, RexErrands

TURNS = 20


def holds(errands: type, seeds: range) -> bool:
    total, broken = Counter[str](), []
    for seed in seeds:
        tally = errands(seed).play(TURNS, is_roaming=bool(seed % 2))
        total += tally
        if tally["crashes"] or tally["fights"]:
            broken.append(seed)
    print(f"{errands.__name__}: {len(seeds)} scenes, broken in {broken or 'none'}; {dict(total)}", flush=True)
    return not broken


if __name__ == "__main__":
    count, first = [*map(int, sys.argv[1:]), *(200, 0)[len(sys.argv) - 1 :]]
    results = [holds(errands, range(first, first + count)) for errands in (InvasionErrands, RexErrands)]
    sys.exit(not all(results))
