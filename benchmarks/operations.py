"""How often one order takes a defended city overseas, and how true its forecast was.

python benchmarks/operations.py [FIRST_SEED [SCENES]]
"""

import sys
from pathlib import Path
from statistics import mean, median
from time import process_time
from typing import Any, NamedTuple

sys.path.insert(0, str(Path(__file__).parents[1]))

from rexqt.staff.missions import proposals
from rexqt.staff.missions.plans import SetMission
from tests.games.beachheads import THEATRES, Theatre, reports

_MOST_TURNS = 120


class Result(NamedTuple):
    is_taken: bool
    percent: int
    turns_late: int | None
    """Turns from the forecast to the first blow at the city."""
    planning: float
    """Seconds of CPU."""


def _is_blow(event: Any, target: int) -> bool:
    victim = getattr(event, "target", None) or getattr(event, "defender", None)
    return getattr(victim, "tile", None) == target


def run(theatre: Theatre, seed: int) -> Result:
    scene, target = theatre.scene(seed)
    match, start = scene.match, process_time()
    plan = proposals.propose(theatre.forces(match.view(0)), target)
    planning, first_blow, missions = process_time() - start, None, match.view(0).side.missions
    is_taken = False
    scene.do(SetMission(1, plan))
    while match.turn < _MOST_TURNS and not match.outcome and missions and not missions[1].is_paused:
        scene.march()
        if first_blow is None and any(_is_blow(event, target) for event in match.inboxes[0].unseen):
            first_blow = match.turn
        if is_taken := theatre.forces(match.view(0)).is_shelter(target):
            break
        scene.next_turn()
    story = " ".join(dict.fromkeys(reports(scene)))
    print(
        f"{seed:4} {len(plan.units):2} units {plan.percent:3}%, due {plan.arrival:2}, came {first_blow}, "
        f"{'taken' if is_taken else 'NOT TAKEN'}: {story}"
    )
    return Result(is_taken, plan.percent, first_blow and first_blow - plan.arrival, planning)


def main(first: int = 100, count: int = 20) -> None:
    for name, theatre in THEATRES.items():
        results = [run(theatre, seed) for seed in range(first, first + count)]
        late = [result.turns_late for result in results if result.turns_late is not None]
        print(
            f"{name}: {sum(result.is_taken for result in results)} of {count} taken, "
            f"at forecast odds of {mean(result.percent for result in results):.0f}%; "
            f"first blow {min(late):+} to {max(late):+} turns from the forecast, median {median(late):+}; "
            f"a proposal takes {1000 * median(result.planning for result in results):.0f} ms"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
