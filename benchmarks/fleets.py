"""What do Tau Seti's rules, previews and computers cost when 100 ships a side all fire and move?"""

import sys
from collections.abc import Callable
from pathlib import Path
from statistics import median
from time import process_time

sys.path.insert(0, str(Path(__file__).parents[1]))

from rexqt.games.tau_seti import duels, flags
from rexqt.games.tau_seti.commands import EndRound, Navigate
from rexqt.games.tau_seti.forecast import Forecast
from rexqt.games.tau_seti.rules import gunnery, navigation
from rexqt.games.tau_seti.ships import MoveTo
from tests.games.tau_seti.scenes import BLUE, RED, Scene

BATTLES = 7


def cpu_ms(work: Callable[[], object]) -> float:
    began = process_time()
    work()
    return 1000 * (process_time() - began)


def battle(kind: str, seed: int) -> dict[str, float]:
    scene = Scene(seed=seed)
    for place in range(200):
        scene.ship(kind, (500 + place % 20, 500 + place // 20), place % 2)
    match, ordering = scene.match, 0.0
    for seat in (BLUE, RED):
        view, ships = scene.view(seat), list(scene.side(seat).ships.values())
        berths = navigation.berths(view, ships, view.enemy_star_base)
        orders = [*gunnery.autoshoot(view, ships), *(Navigate(id, MoveTo(at)) for id, at in berths.items())]
        ordering += cpu_ms(lambda orders=orders: [match.submit(order) for order in orders])
        if seat == BLUE:
            match.submit(EndRound())
    ahead, design = Forecast(view), ships[0].design
    return {
        "autoshoot for one fleet": cpu_ms(lambda: gunnery.autoshoot(view, ships)),
        "all its flags": cpu_ms(lambda: [flags.flags(view, ship) for ship in ships]),
        "all its tracks": cpu_ms(lambda: ahead.tracks),
        "one track under another order": cpu_ms(lambda: ahead.under({1: MoveTo((900, 100))})),
        "a trial of 200 duels": cpu_ms(lambda: duels.trial(scene.rules, design, design)),
        "the rules' share of the turn": ordering + cpu_ms(lambda: match.submit(EndRound())),
    }


def computers(kind: str, seed: int) -> dict[str, float]:
    """The worst of the first five turns, with `hard` in both seats."""
    scene, turns, calls = Scene(seed=seed, controllers=("hard", "hard")), [], []
    for place in range(200):
        scene.ship(kind, (500 + place % 20, 500 + place // 20), place % 2)
    for turn in range(1, 6):
        first = len(calls)
        while scene.match.turn == turn:
            calls.append(cpu_ms(scene.match.call_bot))
        turns.append(sum(calls[first:]))
        calls.pop()  # The last is the resolution.
    return {"a whole turn of two computers": max(turns), "their longest call": max(calls)}


def main() -> None:
    for kind in ("frigate", "dreadnought"):
        battles = [battle(kind, seed) | computers(kind, seed) for seed in range(BATTLES)]
        for work in battles[0]:
            print(f"{kind:14}{work:32}{median(each[work] for each in battles):7.1f} ms")


if __name__ == "__main__":
    main()
