"""How long a route takes to find: it is asked for on every hover, and at every step of a march.

Exits 1 if one at 150x100 takes longer than a frame.
"""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from time import process_time
from timeit import repeat

sys.path.insert(0, str(Path(__file__).parents[1]))

from rexqt.core.game import Player, Setup
from rexqt.core.start import start_match
from rexqt.games.invasion.game import INVASION
from rexqt.games.invasion.ground import Terrain
from rexqt.games.invasion.rules import routes as hex_routes
from rexqt.games.invasion.rules.play import Play
from rexqt.games.rex.rules import routes, scanning
from tests.games.invasion.scenes import RULES
from tests.games.rex.scenes import Scene

FRAME_MS = 16


def foggy_world(piece: str) -> Scene:
    """Rough ground, unknown but for a strip along the top and a moat round the unit's corner."""
    rows = [[".^,*.."[(7 * x + 13 * y + x * y) % 6] for x in range(150)] for y in range(100)]
    moat = [(x, y) for x in range(11) for y in range(11) if 10 in (x, y)]
    rows[2][2], rows[2][14], rows[99][149], rows[99][0] = f".{piece}0", f".{piece}0", ".Cn", ".C0"
    for x, y in moat:
        rows[y][x] = "~"
    scene = Scene("\n".join(map(" ".join, rows)), fog=True, rules={"objects.army.fuel": 1000})
    scanning.reveal(scene.play(), scene.side, [*range(150 * 8), *(scene.tile(x, y) for x, y in moat)])
    return scene


def timed(name: str, find: Callable[[], object], times: int = 20) -> float:
    assert (find() is None) == ("no way" in name)
    ms = 1000 * min(repeat(find, timer=process_time, number=1, repeat=times))
    print(f"{name:40}{ms:8.2f} ms")
    return ms


def time_invasion(width: int, height: int) -> float:
    """The worst case: a world all but unknown, so that infantry must allow for land everywhere."""
    match = start_match(INVASION, RULES, Setup((Player("A"), Player("B")), 1, width, height))[0]
    view, play = match.view(0), Play(RULES, match.state)
    grid, side = view.grid, view.side
    unit, walled = play.create(side, "infantry", grid.at(2, 2)), grid.at(20, 20)
    side.roads[unit.tile] = 1
    for tile in grid.neighbours(walled):
        side.terrain[tile] = Terrain.OCEAN
    goals = {
        "3 hexes": grid.at(5, 2),
        "20 hexes": grid.at(22, 2),
        "corner to corner": grid.at(width - 1, height - 1),
        "no way in": walled,
    }
    finds = {name: partial(hex_routes.find_route, view, unit, goal) for name, goal in goals.items()}
    settler = play.create(side, "infantry", next(iter(side.cities)))
    corners = grid.at(0, height - 1), grid.at(width - 1, 0), grid.at(width - 1, height - 1)
    farthest = max(corners, key=partial(grid.distance, settler.tile))
    finds["out into the fog"] = partial(hex_routes.find_route, view, settler, farthest)
    finds["home"] = partial(hex_routes.route_home, view, unit)
    return max(timed(f"invasion {width}x{height}, {name}", find, 3) for name, find in finds.items())


def main() -> int:
    porters, armies = foggy_world("L"), foggy_world("A")
    cases = [
        ("3 steps", armies, (14, 2), (17, 3)),
        ("10 steps", armies, (14, 2), (24, 5)),
        ("55 steps, fuel 60", porters, (14, 2), (50, 57)),
        ("no way in, fuel 60", porters, (14, 2), (4, 5)),
        ("no way out, fuel 60", porters, (2, 2), (55, 55)),
        ("134 steps, fuel 1000", armies, (14, 2), (148, 90)),
        ("no way in, fuel 1000", armies, (14, 2), (4, 5)),
        ("no way out, fuel 1000", armies, (2, 2), (148, 90)),
    ]
    slowest = 0.0
    for name, scene, start, goal in cases:
        asked = scene.view, scene.at(*start), scene.tile(*goal)
        slowest = max(slowest, timed(f"rex, {name}", partial(routes.find_route, *asked)))
    slowest = max(slowest, time_invasion(150, 100))
    time_invasion(1000, 1000)
    return int(slowest > FRAME_MS)


if __name__ == "__main__":
    sys.exit(main())
