"""What does an object cost us each turn, beside a unit in Freeciv? Exits 1 if a mark is missed.

    python benchmarks/peer.py [freeciv|rex|invasion|rex-large|invasion-large]...

All play at 150x100 with four seats at `hard`, or in Rex three and the Neutral Player. Ours count turns 1
to 150, and all that a new process does before them. Freeciv counts turns 46 to 55 alone.
The large games have ten times the area and the cities.
It needs Linux and `freeciv-server`, which it starts on the loopback address and which announces nothing.
"""

import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from time import process_time

from rexqt.core.fields import warm_up
from rexqt.core.game import Player, Setup
from rexqt.core.loading import lasting_imports
from rexqt.files.rules import load_rules
from rexqt.games import GAMES
from rexqt.lab.series import Plan

SEATS, SEED, LAST_TURN = 4, 42, 150
USUAL, LARGE = (150, 100), (474, 316)
FREECIV_TURNS = (46, 56)
"""It is timed from the start of one to the start of the other."""
LEAST_LEAD, MOST_GROWTH, LONGEST_CALL_MS = 15, 2, 50

FREECIV_SETTINGS = {
    "maxplayers": SEATS,
    "aifill": SEATS,
    "minplayers": 0,
    "mapsize": "XYSIZE",
    "xsize": USUAL[0],
    "ysize": USUAL[1],
    "topology": '""',
    "generator": "FRACTAL",
    "mapseed": SEED,
    "gameseed": SEED,
    "barbarians": "DISABLED",
    "animals": 0,
    "autosaves": '""',
    "timeout": -1,
    "endturn": FREECIV_TURNS[1] + 1,
}
ROLL_CALL = """
function roll_call(turn)
  local count = 0
  for nation in players_iterate() do count = count + nation:num_units() end
  log.normal("roll call %d %d", turn, count)
end
signal.connect("turn_begin", "roll_call")
"""


def cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def freeciv_ms() -> float:
    """For each unit each turn, by the server's own CPU clock."""
    server = shutil.which("freeciv-server", path=f"{os.environ['PATH']}:/usr/games")
    if server is None:
        sys.exit("freeciv-server is not installed.")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with tempfile.TemporaryDirectory() as home:
        settings = [f"set {name} {value}" for name, value in FREECIV_SETTINGS.items()]
        Path(home, "count.lua").write_text(ROLL_CALL)
        Path(home, "peer.serv").write_text("\n".join([*settings, "hard", "lua file count.lua", "start", ""]))
        Path(home).chmod(0o777)
        with subprocess.Popen(
            [server, "-b", "127.0.0.1", "-p", str(port), "-A", "none", "-r", "peer.serv", "--exit-on-end"],
            cwd=home,
            env={"HOME": home, "USER": "peer", "LANG": "C.UTF-8"},
            user="nobody" if os.geteuid() == 0 else None,  # It refuses to run as root.
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        ) as running:
            units, clock = {}, {}
            for line in running.stdout:
                if call := re.search(r"roll call (\d+) (\d+)", line):
                    units[int(call[1])], clock[int(call[1])] = int(call[2]), cpu_seconds(running.pid)
    first, last = FREECIV_TURNS
    if last not in clock:
        sys.exit(f"Freeciv did not reach turn {last}.")
    unit_turns = sum(units[turn] for turn in range(first, last))
    cost = 1000 * (clock[last] - clock[first]) / unit_turns
    print(
        f"Freeciv: {cost:.2f} ms per unit per turn, with {unit_turns / (last - first):.0f} units", flush=True
    )
    return cost


def play(name: str, size: tuple[int, int]) -> tuple[float, float]:
    """In a process of its own. Gives the ms for each object each turn, and those of the longest call."""
    with lasting_imports():  # As the window does.
        warm_up()
    game = GAMES[name]
    seats = min(SEATS, game.seats[-1])
    players = tuple(Player(f"Seat {seat + 1}", "hard") for seat in range(seats))
    rules = load_rules(game)
    if (
        size == LARGE and name == "invasion"
    ):  # Left to itself, it gives a large map fewer cities for its area.
        rules = load_rules(game, settings=[f"world.cities={round(rules.world.cities * 10**0.25)}"])
    match, _ = Plan(game, rules, Setup(players, SEED, *size)).start()
    start_up, objects, longest = process_time(), [], 0.0
    while match.awaits_bot and (turn := match.turn) <= LAST_TURN:
        clock = process_time()
        while match.awaits_bot and match.turn == turn:
            match.call_bot()
            began, clock = clock, process_time()
            longest = max(longest, clock - began)
        objects.append(game.census(match.state).objects)
    cost = 1000 * process_time() / sum(objects)
    print(
        f"{game.title}, {size[0]}x{size[1]}: {cost:.3f} ms per object per turn;"
        f" {sum(objects) / len(objects):.0f} objects on average over {len(objects)} turns;"
        f" {process_time():.1f} s, of which start-up {start_up:.1f} s;"
        f" the longest call {1000 * longest:.0f} ms; state {match.state_hash()[:12]}",
        flush=True,
    )
    return cost, 1000 * longest


def main() -> int:
    chosen = sys.argv[1:] or ["freeciv", "rex", "invasion", "rex-large", "invasion-large"]
    costs, marks = {}, []
    for case in chosen:
        if case == "freeciv":
            costs[case] = freeciv_ms()
            continue
        name = case.removesuffix("-large")
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
            costs[case], longest = fresh.submit(play, name, USUAL if case == name else LARGE).result()
        marks.append(longest <= LONGEST_CALL_MS)
        if case == name and "freeciv" in costs:
            print(f"  1/{costs['freeciv'] / costs[case]:.1f} of Freeciv's; the mark is 1/{LEAST_LEAD}")
            marks.append(LEAST_LEAD * costs[case] <= costs["freeciv"])
        elif case != name and name in costs:
            print(f"  {costs[case] / costs[name]:.1f} times that at 150x100; the mark is {MOST_GROWTH}")
            marks.append(costs[case] <= MOST_GROWTH * costs[name])
    return int(not all(marks))


if __name__ == "__main__":
    sys.exit(main())
