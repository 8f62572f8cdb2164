"""How long a route takes to find at 150x100: it is asked for on every hover, and at every step of a march."""

import sys
from pathlib import Path
from timeit import repeat

sys.path.insert(0, str(Path(__file__).parents[1]))

from rexqt.games.rex.rules import routes, scanning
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
        assert (routes.find_route(*asked) is None) == name.startswith("no way")
        ms = 1000 * min(repeat(lambda asked=asked: routes.find_route(*asked), number=1, repeat=20))
        slowest = max(slowest, ms)
        print(f"{name:24}{ms:7.2f} ms")
    return int(slowest > FRAME_MS)


if __name__ == "__main__":
    sys.exit(main())
